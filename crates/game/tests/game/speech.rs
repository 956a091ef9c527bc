//! The game in words.

use std::collections::HashMap;

use mazewing_game::steering::exit_toward;
use mazewing_game::{
    Direction, Effect, Game, Language, Move, Text, clock, describe_effect, describe_place,
};

use crate::play::{aimless_move, drawn, every_kind, game_in, press};

const ENGLISH: Text = Text(Language::English);

#[test]
fn each_move_is_told_with_the_open_directions() {
    let mut game = game_in(drawn(&["kSGEn"]));
    assert_eq!(
        describe_place(&game, &ENGLISH),
        "Open: right (star gate), left (star key). You are at row 1, column 2. The diamond is at row 1, column 4."
    );
    for (moves, beginning) in [
        ("N", "Wall. Open:"),
        ("E", "The gate needs the star key."),
        ("W", "You have the star key. Open: right (visited)."),
        ("f", "Open: right (visited). There is a flag here."),
        (
            "EEE",
            "The diamond opens after one more drop of nectar. Open: right (nectar), left (visited).",
        ),
        ("E", "That was the last nectar. The diamond is open. Open: left (the diamond)."),
        ("W", "You reached the diamond in 6 moves and 0:00."),
    ] {
        let effect = press(&mut game, moves);
        let said = describe_effect(&game, effect, &ENGLISH);
        assert!(said.starts_with(beginning), "{said}");
    }
}

/// Each direction that is said to be open, and what is said of it.
fn heard(game: &Game) -> Vec<(Direction, String)> {
    let said = describe_place(game, &ENGLISH);
    let exits = said.strip_prefix("Open: ").unwrap().split('.').next().unwrap().split(", ");
    let exit = |words: &str| {
        let (name, remark) = words.split_once(' ').unwrap_or((words, ""));
        let all = Direction::FLAT.into_iter().chain([Direction::Upstairs, Direction::Downstairs]);
        let mut named = all.filter(|direction| {
            format!("{direction:?}").eq_ignore_ascii_case(&name.replace('-', ""))
        });
        (named.next().unwrap(), remark.to_owned())
    };
    exits.map(exit).collect()
}

#[test]
fn every_kind_of_maze_can_be_won_by_ear() {
    for mut game in every_kind(4).into_iter().map(game_in) {
        // A listener who takes the open direction that they have taken least from this place.
        let mut taken = HashMap::new();
        for _ in 0..20_000 {
            let said = describe_place(&game, &ENGLISH);
            let place =
                said.split_once("You are at").unwrap().1.split('.').next().unwrap().to_owned();
            let open = heard(&game)
                .into_iter()
                .filter(|(_, remark)| !remark.contains("gate"))
                .map(|exit| exit.0);
            let direction = open
                .min_by_key(|&direction| taken.get(&(place.clone(), direction)).copied())
                .unwrap();
            *taken.entry((place, direction)).or_insert(0) += 1;
            if game.apply(Move::Go(exit_toward(&game, direction).unwrap())) == Effect::Won {
                break;
            }
        }
        assert!(game.is_won(), "{:?}", game.code());
    }
}

#[test]
fn in_chinese_nothing_is_left_in_english() {
    let chinese = Text(Language::Chinese);
    for mut game in every_kind(5).into_iter().map(game_in) {
        for draw in 0..200 {
            let effect = game.apply(aimless_move(&game, draw));
            let said =
                describe_effect(&game, effect, &chinese) + &chinese.hint_toward(Direction::UpLeft);
            assert!(!said.contains(|symbol: char| symbol.is_ascii_alphabetic()), "{said}");
        }
    }
}

#[test]
fn times_read_as_on_a_clock() {
    assert_eq!([0, 42_999, 3_599_999, 3_723_000].map(clock), ["0:00", "0:42", "59:59", "1:02:03"]);
}
