//! What brings a player back: saves, the journey, the daily maze, records and runs.

use eframe::egui::{Event, Key};
use mazewing_app::Opening;
use mazewing_game::{Origin, Run};

use crate::mazes::corridor;
use crate::window::{Setup, Window};

#[test]
fn continue_resumes_the_square_time_and_undo_history_after_a_crash() {
    let mut window = Window::playing(corridor());
    window.frames(200);
    window.rush(&[Key::D, Key::D, Key::D, Key::Z]);
    window.until(|window| window.storage.files().contains_key("save"));
    let mut again = window.reopened();
    again.press(Key::Enter);
    assert_eq!(again.place(), (1, 3));
    assert!((4000..4600).contains(&again.game().elapsed_ms()));
    again.press(Key::Y);
    assert_eq!(again.place(), (1, 4));
}

#[test]
fn a_win_is_set_against_par_and_enter_starts_the_next_level() {
    let mut window = Window::new();
    window.click("Journey");
    assert!(window.shows("Level 1, 0 of 3 stars") && !window.shows("Level 2,"));
    window.press(Key::Enter);
    window.win();
    let par = window.game().par().unwrap();
    assert!(window.shows(&format!("{par} moves, {par} par")) && window.shows("3 of 3 stars"));
    window.press(Key::Enter);
    assert_eq!(*window.game().origin(), Origin::Journey(2));
    window.press(Key::Escape);
    window.click("Leave");
    assert!(window.shows("Level 1, 3 of 3 stars") && window.shows("Level 2, 0 of 3 stars"));
}

#[test]
fn the_daily_line_holds_a_code_that_a_friend_can_paste_whole() {
    let mut window = Window::new();
    window.click("Daily maze");
    window.win();
    assert!(window.shows("1-day streak"));
    window.click("Copy result");
    let mut friend = Window::new();
    friend.send(Event::Paste(window.clipboard.clone()));
    friend.settle();
    assert_eq!(friend.game().maze(), window.game().maze());
}

#[test]
fn the_best_run_is_raced_watched_and_passed_on() {
    let (mut window, folder) = (Window::playing(corridor()), tempfile::tempdir().unwrap());
    window.frames(100);
    window.win();
    window.click("Play again");
    window.win();
    assert!(window.shows("You beat the ghost") && window.shows("A new best time"));
    window.click("Save run");
    window.give_path(&folder.path().join("best.mzrun"));

    let mut friend = Window::new();
    friend.open_file(&folder.path().join("best.mzrun"));
    friend.click("Watch");
    friend.until(|window| window.game().is_won());
    friend.click("Race");
    friend.frames(100);
    friend.win();
    assert!(friend.shows("The ghost won"));

    let opening = Run::from_bytes(&std::fs::read(folder.path().join("best.mzrun")).unwrap())
        .ok()
        .map(Opening::Run);
    let mut from_the_command = Setup { opening, ..Setup::default() }.open();
    from_the_command.win();
    assert!(from_the_command.shows("ghost"));
}

#[test]
fn records_mark_hinted_runs() {
    let mut window = Window::playing(corridor());
    window.press(Key::H);
    window.win();
    let mut window = window.reopened();
    window.click("Records");
    assert!(window.shows("9 moves (hinted)"));
    window.click("Race");
    assert_eq!(**window.game().maze(), corridor());
}

#[test]
fn a_long_game_is_not_lost_to_one_stray_key() {
    let mut window = Window::playing(corridor());
    window.press(Key::D);
    window.frames(2300);
    window.press(Key::R);
    window.press(Key::Escape);
    assert_eq!(window.game().moves(), 1);
    window.press(Key::R);
    window.click("Give up");
    assert_eq!(window.game().moves(), 0);
}

#[test]
fn a_damaged_save_gives_one_notice() {
    let window = Window::new();
    window.storage.files().insert("save".into(), b"nonsense".into());
    assert!(window.reopened().shows("set aside"));
    assert!(!window.reopened().shows("set aside"));
}

#[test]
fn a_game_with_no_move_leaves_the_saved_one_alone() {
    let mut window = Window::playing(corridor());
    window.press(Key::D);
    window.click("Start screen");
    [Key::Num2, Key::H, Key::G].into_iter().for_each(|key| window.press(key));
    window.click("Start screen");
    window.click("Continue");
    assert_eq!((window.place(), &**window.game().maze()), ((1, 2), &corridor()));
}

#[test]
fn looking_at_the_answer_on_another_screen_is_a_hint() {
    for door in ["Watch it being solved", "Edit this maze", "Print…"] {
        let mut window = Window::playing(corridor());
        window.press(Key::D);
        window.menu(&["Game", door]);
        let mut again = window.reopened();
        again.click("Continue");
        assert!(again.game().is_hinted(), "{door}");
    }
}
