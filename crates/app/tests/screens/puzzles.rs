//! Ice, portals, the spider and terrain in the window.

use eframe::egui::Key;
use mazewing_core::Position;
use mazewing_game::journey;

use crate::mazes::drawn;
use crate::window::{PHONE, Setup, Window};

#[test]
fn the_last_level_of_each_rule_is_won_in_par_by_keys() {
    for (level, par) in [(70, 70), (80, 56), (90, 75)] {
        let mut window = Window::playing(journey::maze(level).unwrap());
        window.win();
        assert_eq!(*window.wins.borrow(), [par]);
    }
}

#[test]
fn on_a_phone_buttons_wait_and_step_back_from_the_spider() {
    let mut maze = drawn(&["#######", "#S    #", "#E#####", "#######"]);
    maze.set_spider(maze.grid().cell(Position::new(1, 5))).unwrap();
    let mut window = Setup { maze: Some(maze), size: PHONE, ..Setup::default() }.open();
    window.frames(40);
    window.click("Wait");
    window.click("Wait");
    assert!(window.says("The spider has caught you."));
    window.until(|window| window.shows("Caught!"));
    window.click("Step back");
    assert_eq!((window.game().moves(), window.game().is_caught()), (1, false));
}

#[test]
fn custom_makes_a_small_spider_puzzle_with_loops() {
    let mut window = Window::new();
    window.click("Custom");
    window.click("Ice, portals, spider and terrain");
    window.frames(20);
    window.click("Spider");
    window.until(|window| window.shows("6 × 7"));
    window.click("Play");
    let maze = window.game().maze();
    assert!(maze.spider().is_some() && maze.measure().unwrap().loops > 0);
}

#[test]
fn the_daily_puzzle_has_a_rule_and_keeps_its_own_record() {
    let mut window = Window::new();
    window.click("Daily puzzle");
    assert!(window.game().maze().has_rules());
    window.win();
    window.press(Key::Escape);
    let records = String::from_utf8(window.storage.files()["records"].clone()).unwrap();
    assert!(records.starts_with("mazewing records 2") && records.contains("puzzle:2027-01-31"));
}
