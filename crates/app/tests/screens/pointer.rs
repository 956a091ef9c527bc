//! Flying by mouse and touch.

use eframe::egui::{Event, Key, Pos2, Role, TouchDeviceId, TouchId, TouchPhase, vec2};
use egui_kittest::kittest::{NodeT, Queryable};

use crate::mazes::corridor;
use crate::window::{PHONE, Setup, Window};

/// The middle of a block of the corridor, which fills the board's width with a quarter of a block
/// to spare each side.
fn block(window: &Window, row: u8, col: u8) -> Pos2 {
    let board = window.get_by_label("The maze").rect();
    board.center() + vec2(f32::from(col) - 6.5, f32::from(row) - 2.0) * board.width() / 14.5
}

fn tap(window: &mut Window, row: u8, col: u8) {
    window.drag(&[block(window, row, col)]);
}

#[test]
fn a_tap_goes_to_a_place_in_sight_and_nowhere_else() {
    let mut window = Window::playing(corridor());
    tap(&mut window, 4, 7);
    assert_eq!(window.place(), (1, 1));
    tap(&mut window, 1, 7);
    assert_eq!(window.place(), (1, 7));
    tap(&mut window, 4, 7);
    assert_eq!(*window.wins.borrow(), [9]);
}

#[test]
fn a_dragged_butterfly_follows_but_never_through_a_wall() {
    let mut window = Window::playing(corridor());
    window.drag(&[(1, 1), (1, 2), (3, 3), (4, 4)].map(|(row, col)| block(&window, row, col)));
    assert_eq!(window.place().0, 1);
    let from = window.place().1 as u8;
    window.drag(&[(1, from), (1, 6), (2, 7), (4, 7)].map(|(row, col)| block(&window, row, col)));
    assert_eq!(*window.wins.borrow(), [9]);
}

#[test]
fn on_a_phone_swipes_fly_and_buttons_stand_for_keys() {
    let mut window = Setup { size: PHONE, maze: Some(corridor()), ..Setup::default() }.open();
    let from = Pos2::new(150.0, 620.0);
    window.send(Event::Touch {
        device_id: TouchDeviceId(0),
        id: TouchId(0),
        phase: TouchPhase::Start,
        pos: from,
        force: None,
    });
    window.drag(&[from, from + vec2(20.0, 0.0), from + vec2(50.0, 3.0)]);
    assert_eq!(window.place(), (1, 7));
    window.frames(25);
    window.click("Undo");
    assert_eq!(window.place(), (1, 6));
}

#[test]
fn on_a_phone_on_its_side_the_first_screen_opens_at_its_top() {
    let mut window = Setup { size: vec2(740.0, 360.0), ..Setup::default() }.open();
    window.frames(30);
    // The title, 80 points high, is painted above this button.
    assert!(window.get_by_label_contains("My mazes").rect().top() >= 80.0);
}

#[test]
fn on_a_phone_a_passing_line_keeps_off_a_game() {
    for size in [vec2(360.0, 640.0), vec2(740.0, 360.0)] {
        let mut window = Setup { size, maze: Some(corridor()), ..Setup::default() }.open();
        window.press(Key::ArrowRight);
        window.click("Start screen");
        window.press(Key::Enter);
        window.frames(5);
        let board = window.get_by_label("The maze").rect();
        let mut lines = window.get_all_by_label_contains("Resumed at");
        let line = lines.find(|line| line.accesskit_node().role() != Role::Status).unwrap();
        assert!(!line.rect().intersects(board), "{size}");
    }
}
