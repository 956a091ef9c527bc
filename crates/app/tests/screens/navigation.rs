//! Going from screen to screen, and what arrives from outside.

use eframe::egui::{
    Event, Key, Modifiers, PointerButton, TouchDeviceId, TouchId, TouchPhase, pos2, vec2,
};
use egui_kittest::kittest::Queryable;
use mazewing_app::Opening;

use crate::mazes::corridor;
use crate::window::{PHONE, Setup, Window};

const TEXT_MAZE: &str = "#####\n#E S#\n#####\n";

fn drop_maze(window: &mut Window) {
    window.state_mut().open(Opening::File("dropped.txt".into(), TEXT_MAZE.into()));
    window.settle();
}

#[test]
fn back_leads_to_where_the_player_has_just_been() {
    let mut window = Window::new();
    window.click("Print");
    drop_maze(&mut window);
    window.menu(&["Game", "Print…"]);
    for screen in ["play", "start"] {
        window.state_mut().go_back();
        window.settle();
        assert_eq!(window.screen(), screen);
    }
}

#[test]
fn a_file_opens_over_a_message() {
    let mut window = Window::new();
    window.send(Event::Paste("MZ nonsense".into()));
    window.settle();
    assert!(window.shows("That cannot be done"));
    drop_maze(&mut window);
    assert_eq!((window.place(), window.shows("That cannot be done")), ((1, 3), false));
}

#[test]
fn a_maze_pasted_into_the_code_field_opens() {
    let mut window = Window::new();
    window.click("Open");
    window.press(Key::Tab);
    window.send(Event::Paste(TEXT_MAZE.into()));
    window.settle();
    assert_eq!(window.place(), (1, 3));
}

fn touch(window: &mut Window, phase: TouchPhase) {
    let pos = pos2(1.0, 1.0);
    window.send(Event::Touch {
        device_id: TouchDeviceId(0),
        id: TouchId(0),
        phase,
        pos,
        force: None,
    });
}

#[test]
fn a_mouse_that_moves_and_presses_in_one_frame_scrolls_nothing() {
    let mut window = Setup { size: vec2(360.0, 640.0), ..Setup::default() }.open();
    let before = window.get_by_label("Journey").rect();
    window.send(Event::PointerMoved(pos2(3.0, 600.0)));
    window.settle();
    let pos = pos2(3.0, 100.0);
    window.send(Event::PointerMoved(pos));
    window.send(Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed: true,
        modifiers: Modifiers::NONE,
    });
    window.frames(2);
    window.button(pos, false);
    assert_eq!(window.get_by_label("Journey").rect(), before);
}

#[test]
fn a_screen_opens_at_its_top_and_the_first_touch_scrolls() {
    let mut window = Setup { size: vec2(360.0, 640.0), ..Setup::default() }.open();
    let before = window.get_by_label("Journey").rect().top();
    touch(&mut window, TouchPhase::Start);
    window.drag(&[pos2(180.0, 600.0), pos2(180.0, 400.0), pos2(180.0, 100.0)]);
    touch(&mut window, TouchPhase::End);
    assert!(window.get_by_label("Journey").rect().top() < before - 200.0);
    window.click("Help");
    assert!((40.0..100.0).contains(&window.get_by_label("Back").rect().top()));
}

#[test]
fn on_a_touch_screen_the_words_are_for_touch() {
    let mut window = Setup { size: PHONE, maze: Some(corridor()), ..Setup::default() }.open();
    window.press_with(Modifiers::NONE, Key::Escape);
    assert!(window.shows("Any direction key"));
    touch(&mut window, TouchPhase::Start);
    touch(&mut window, TouchPhase::End);
    window.settle();
    assert!(window.shows("Tap the maze") && !window.shows("Any direction key"));
}

#[test]
fn on_a_phone_on_its_side_the_maze_has_the_height_and_the_win_fits() {
    let size = vec2(740.0, 360.0);
    let mut window = Setup { size, maze: Some(corridor()), ..Setup::default() }.open();
    let maze = window.get_by_label("The maze").rect();
    assert!(maze.height() > 280.0 && maze.right() < window.get_by_label("Undo").rect().left());
    window.win();
    for label in ["A perfect flight!", "Next maze", "Copy result", "Save run"] {
        let place = window.get_by_label(label).rect();
        assert!(place.top() > 40.0 && place.bottom() < size.y - 10.0, "{label}: {place:?}");
    }
    window.menu(&["Game"]);
    window.click("Print…");
    window.until(|window| window.shows("Next page"));
    assert!(window.get_by_label_contains("Preview").rect().height() > 220.0);
}

#[test]
fn a_problem_with_a_size_is_announced() {
    let mut window = Window::new();
    window.click("Custom");
    window.get_all_by_label("Columns").last().unwrap().focus();
    window.settle();
    window.press_with(Modifiers::COMMAND, Key::A);
    window.type_text("3");
    assert!(window.state().announcement().contains("Must be more than 5"));
    window.type_text("3");
    let mut again = window.reopened();
    again.click("Custom");
    again.until(|window| window.shows("31 × 33"));
}
