//! The menu.

use crate::reader::{BUTTERFLY, keys_for};
use crate::terminal::{Home, Terminal};

const ENTER: &str = "\r";

/// In blocks.
fn size_shown(game: &Terminal) -> (usize, usize) {
    let (rows, cols) = game.inside_outline();
    (rows.len(), cols.len() / 2)
}

#[test]
fn each_classic_size_is_won_at_par_and_gets_its_record() {
    let home = Home::new();
    let mut game = Terminal::of_size(home.mazewing(""), 50, 100);
    for (key, side) in [("1", 25), ("2", 35), ("3", 45)] {
        game.sees("Other size").press(key).sees("? Help");
        assert_eq!(size_shown(&game), (side, side));
        let keys = game.way_through();
        game.press(&keys).sees(&format!("{0} moves - par {0}", keys.len()));
        game.press("m").sees(&format!("{side} x {side}         Best 0:"));
    }
}

#[test]
fn enter_after_a_win_begins_another_maze_of_that_size() {
    let home = Home::new();
    let mut game = home.menu();
    let first = game.press(ENTER).sees("? Help").corner(25, 25);
    let keys = game.way_through();
    game.press(&keys).sees("You reached").press(ENTER).sees(" 0 moves");
    assert_eq!(size_shown(&game), (25, 25));
    assert_ne!(game.corner(25, 25), first);
}

#[test]
fn a_wrong_size_is_explained_and_can_be_mended() {
    let home = Home::new();
    let mut game = home.menu();
    game.press("4quite big\r").sees("Type rows and columns");
    game.press(&"\x7f".repeat(9)).press("99999x99999\r").sees("9,999,800,001 cells");
    game.press(&"\x7f".repeat(11)).press("20 3\r").sees("start at 6");
    game.press("4\r").sees("? Help").sees("20 x 34");
    assert_eq!(size_shown(&game), (20, 34));
}

#[test]
fn a_fitted_maze_is_all_in_view() {
    let home = Home::new();
    let mut game = Terminal::of_size(home.mazewing("play --terminal"), 24, 80);
    let keys = game.sees("22 x 39").press("5").sees("? Help").way_through();
    assert_eq!(size_shown(&game), (22, 39));
    game.press(&keys).sees("You reached");
}

#[test]
fn a_share_code_can_be_typed_and_keys_may_run_ahead_of_its_making() {
    let home = Home::new();
    home.output("generate --size 9 --seed 4 -o maze.mzw");
    let info: serde_json::Value =
        serde_json::from_str(&home.output("info maze.mzw --json")).unwrap();
    let code = info["code"].as_str().unwrap();
    let keys = keys_for(&home.output("solve maze.mzw --json"));
    home.menu().press(&format!("4{code}\r{keys}")).sees("You reached").sees(code);
    home.menu()
        .press(&format!("4{code}X\r"))
        .sees("Enter Close")
        .press(ENTER)
        .sees_no("Enter Close")
        .sees("Other size");
}

#[test]
fn a_huge_maze_shows_progress_and_can_be_cancelled() {
    let home = Home::new();
    let mut game = home.menu();
    game.press("420000\r")
        .sees("Making the maze")
        .press("\x1b")
        .sees_no("Making the maze")
        .sees("20000_");
}

#[test]
fn the_journey_goes_from_level_to_level_and_passes_over_other_shapes() {
    let home = Home::new();
    let keys = |level: u8| keys_for(&home.output(&format!("solve journey:{level} --json")));
    let mut game = home.menu();
    game.sees("Level 1 ").press("sssss\r").sees("? Help").press(&keys(1)).sees("You reached");
    game.press(ENTER)
        .sees("Level 2 ")
        .press("m")
        .sees("Level 2 -")
        .press("sssssa")
        .sees("Level 1 - ***");

    let mut game = home.play("journey:20");
    game.press(&keys(20)).sees("You reached").press(ENTER).sees("Topiary Park").sees(BUTTERFLY);
}

#[test]
fn play_with_no_maze_begins_at_once() {
    assert_eq!(size_shown(&Home::new().play("")), (25, 25));
}

#[test]
fn a_short_screen_scrolls_to_the_choice() {
    let home = Home::new();
    let mut game = Terminal::of_size(home.mazewing(""), 6, 30);
    assert!(game.sees("> 1  25 x 25").press("w").sees(">    Quit").press(ENTER).ends().success());
}
