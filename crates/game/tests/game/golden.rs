//! Levels and days keep their mazes for ever.

use jiff::civil::Date;
use mazewing_core::internal::fingerprint;
use mazewing_game::{Origin, journey};

fn entries() -> impl Iterator<Item = (Origin, &'static str)> {
    let lines = include_str!("../golden.txt")
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'));
    let entry = |(name, hash)| (Origin::parse(name, Date::default).unwrap().unwrap(), hash);
    lines.map(|line| line.split_once(" -> ").unwrap()).map(entry)
}

#[test]
fn every_name_gives_the_maze_that_it_always_gave() {
    for (origin, hash) in entries() {
        assert_eq!(format!("{:016x}", fingerprint(&origin.maze().unwrap())), hash, "{origin:?}");
    }
}

#[test]
fn every_level_and_every_day_of_the_week_has_an_entry() {
    let origins: Vec<Origin> = entries().map(|(origin, _)| origin).collect();
    assert!(journey::LEVELS.into_iter().all(|level| origins.contains(&Origin::Journey(level))));
    for weekday in Date::default().weekday().cycle_forward().take(7) {
        assert!(
            origins
                .iter()
                .any(|origin| matches!(origin, Origin::Daily(day) if day.weekday() == weekday))
        );
        assert!(
            origins
                .iter()
                .any(|origin| matches!(origin, Origin::Puzzle(day) if day.weekday() == weekday))
        );
    }
}
