//! What brings a player back: saves, the journey, the daily maze, records and runs.

use eframe::egui::{Event, Key};
use mazewing_app::Opening;
use mazewing_game::{Origin, Run, Source};

use crate::mazes::{corridor, winning_keys};
use crate::window::{Setup, Window};

#[test]
fn continue_resumes_the_square_time_and_undo_history_after_a_crash() {
    let mut window = Window::playing(corridor());
    window.frames(200);
    window.rush(&[Key::D, Key::D, Key::D, Key::Z]);
    window.until(|window| window.storage.files().keys().any(|name| name.starts_with("save-")));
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
    friend.win();
    assert!(friend.shows("1-day streak"));
}

#[test]
fn copied_is_said_only_when_the_clipboard_took_it() {
    let mut window = Window::playing(corridor());
    window.has_clipboard = false;
    window.menu(&["Game", "Copy share code"]);
    assert!(window.shows(&corridor().code().unwrap()) && !window.shows("Copied"));
    window.click("OK");
    window.has_clipboard = true;
    window.menu(&["Game", "Copy share code"]);
    assert_eq!(window.state().announcement(), "Copied");
}

#[test]
fn the_best_run_is_raced_watched_and_passed_on() {
    let mut window = Window::playing(corridor());
    let folder = tempfile::tempdir().unwrap();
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
        .map(|run| Opening::Game(Source::Run(run)));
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
    assert!(window.state().announcement().starts_with("Start again, and lose your moves?"));
    window.click("Restart");
    assert_eq!(window.game().moves(), 0);
    assert!(!window.reopened().shows("Continue"));

    for (answer, is_kept) in [("Keep it for later", true), ("Give it up", false)] {
        let mut window = Window::playing(corridor());
        window.rush(&[Key::D, Key::A].repeat(20));
        window.press(Key::N);
        window.click(answer);
        assert_ne!(**window.game().maze(), corridor());
        window.click("Start screen");
        assert_eq!(window.shows("Continue"), is_kept);
    }
}

#[test]
fn a_damaged_save_gives_one_notice() {
    let window = Window::new();
    window.storage.files().insert("save".into(), b"nonsense".into());
    assert!(window.reopened().shows("set aside"));
    assert!(!window.reopened().shows("set aside"));
}

#[test]
fn opening_a_maze_again_resumes_it_and_offers_a_fresh_start() {
    let mut window = Window::new();
    window.click("Daily maze");
    window.rush(&winning_keys(window.game())[..3]);
    window.click("Start screen");
    [Key::Num2, Key::H].into_iter().for_each(|key| window.press(key));
    window.click("Start screen");
    window.click("Daily maze");
    assert!(
        window.game().moves() == 3 && window.state().announcement().starts_with("Resumed at 0:00.")
    );
    window.click("Start afresh");
    assert!(window.game().moves() == 0 && !window.shows("Start afresh"));
}

#[test]
fn continue_takes_what_another_window_has_played_since() {
    let mut first = Window::playing(corridor());
    first.rush(&[Key::D, Key::Escape]);
    let mut second = first.reopened();
    first.rush(&[Key::D, Key::D, Key::Escape]);
    second.click("Continue");
    assert_eq!(second.place(), (1, 4));
}

#[test]
fn with_storage_full_the_game_says_so_and_offers_no_keeping() {
    let mut window = Window::playing(corridor());
    window.is_full.set(true);
    window.rush(&[Key::D, Key::A].repeat(20));
    assert!(window.shows("There is no room left"));
    window.click("Cancel");
    window.press(Key::N);
    assert!(window.shows("not saved") && window.shows("Give it up") && !window.shows("Keep it"));
}

#[test]
fn an_answer_on_another_screen_is_asked_about_and_only_then_a_hint() {
    let ways_to_it = [
        ("Watch it being solved", &[][..]),
        ("Edit this maze", &["View", "Shortest route"]),
        ("Print…", &["On the maze"]),
    ];
    for (line, steps) in ways_to_it {
        for (answer, is_hinted) in [("Cancel", false), ("Show it", true)] {
            let mut window = Window::playing(corridor());
            window.press(Key::D);
            window.menu(&["Game", line]);
            assert_eq!(window.shows("Show the answer?"), steps.is_empty(), "{line}");
            steps.iter().for_each(|label| window.click(label));
            window.click(answer);
            window.click("Start screen");
            window.click("Continue");
            assert_eq!(window.game().is_hinted(), is_hinted, "{line}");
        }
    }
}
