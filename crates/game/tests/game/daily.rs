//! The daily maze, and streaks.

use std::collections::HashSet;

use jiff::ToSpan;
use jiff::civil::{Date, date};
use mazewing_game::{MemoryStorage, Origin, Profile, Records, daily};

use crate::oracle;
use crate::play::{game_from, won};

fn days_from(first: Date) -> impl Iterator<Item = Date> {
    first.series(1.day())
}

#[test]
fn every_day_has_a_maze_of_its_own_that_is_won_in_par() {
    let mut seen = HashSet::new();
    for day in
        days_from(date(2027, 12, 20)).take(77).chain([Date::MIN, date(1970, 1, 1), Date::MAX])
    {
        let game = won(game_from(Origin::Daily(day)), 100);
        assert_eq!(oracle::par(game.maze()), Some(game.moves()), "{day}");
        assert!(game.moves() >= 50, "{day} is over too soon");
        assert!(seen.insert(game.fingerprint()), "{day} repeats a maze");
    }
}

#[test]
fn the_kind_varies_through_the_week_and_comes_round_again() {
    let kind = |day| Records::key_for(daily::maze(day).unwrap().recipe().unwrap());
    let kinds: Vec<String> = days_from(date(2027, 3, 1)).take(14).map(kind).collect();
    assert_eq!(kinds[..7].iter().collect::<HashSet<_>>().len(), 7);
    assert_eq!(kinds[..7], kinds[7..]);
}

#[test]
fn daily_means_today() {
    let today = date(2027, 1, 31);
    assert_eq!(Origin::parse("daily", || today), Some(Ok(Origin::Daily(today))));
    assert_eq!(Origin::parse("daily:2027-01-31", Date::default), Some(Ok(Origin::Daily(today))));
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let mut profile = Profile::open(Box::new(MemoryStorage::default()));
    for day in [date(2028, 2, 26), date(2028, 2, 28), date(2028, 2, 29), date(2028, 3, 1)] {
        profile.record_win(&won(game_from(Origin::Daily(day)), 100));
    }
    let streaks: Vec<u32> =
        days_from(date(2028, 2, 25)).take(8).map(|today| profile.records().streak(today)).collect();
    assert_eq!(streaks, [0, 1, 1, 1, 2, 3, 3, 0]);
    assert_eq!(daily::streak(Date::MIN, |_| true), 1);
}
