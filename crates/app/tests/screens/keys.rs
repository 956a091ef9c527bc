//! Flying by keys.

use eframe::egui::{Event, Key, Modifiers};
use mazewing_core::{Recipe, Shape};

use crate::mazes::{corridor, drawn, winning_keys};
use crate::window::Window;

fn hold(window: &mut Window, key: Key, frames: usize) {
    window.send_key(key, true, Modifiers::NONE);
    window.frames(frames);
}

fn let_go(window: &mut Window, key: Key) {
    window.send_key(key, false, Modifiers::NONE);
    window.frames(1);
}

#[test]
fn no_press_is_lost_and_every_shape_can_be_won() {
    let shapes = Shape::ALL
        .iter()
        .flat_map(|&shape| [1, 2].map(|floors| Recipe::new(9, 9).shape(shape).floors(floors)));
    for recipe in
        shapes.chain([Recipe::new(9, 9).weave(100).loops(20).nectar(3).keys(2).night(true)])
    {
        let mut window = Window::playing(recipe.generate().unwrap());
        let keys = winning_keys(window.game());
        window.rush(&keys);
        assert_eq!(*window.wins.borrow(), [keys.len() as u32], "{recipe:?}");
    }
}

#[test]
fn arrows_wasd_and_ijkl_each_move_one_square() {
    let mut window = Window::playing(drawn(&["######", "#S   #", "#    #", "#   E#", "######"]));
    let arrows = [Key::ArrowRight, Key::ArrowDown, Key::ArrowLeft, Key::ArrowUp];
    for keys in [arrows, [Key::D, Key::S, Key::A, Key::W], [Key::L, Key::K, Key::J, Key::I]] {
        let places = keys.map(|key| {
            window.press(key);
            window.place()
        });
        assert_eq!(places, [(1, 2), (2, 2), (2, 1), (1, 1)]);
    }
    window.press(Key::ArrowUp);
    assert_eq!(window.game().moves(), 12, "a bump is no move");
}

#[test]
fn a_tap_is_one_square_and_a_held_key_goes_on_at_its_own_pace() {
    let mut window = Window::playing(corridor());
    hold(&mut window, Key::ArrowRight, 7);
    assert_eq!(window.place(), (1, 2), "120 ms is still a tap");
    // The system's repeats add nothing.
    (0..5).for_each(|_| window.send_key(Key::ArrowRight, true, Modifiers::NONE));
    window.frames(16);
    assert_eq!(window.place(), (1, 6), "moves at 150, 225, 300 and 375 ms");
    let_go(&mut window, Key::ArrowRight);
    window.frames(20);
    assert_eq!(window.place(), (1, 6));
}

#[test]
fn a_turn_held_early_is_taken_at_the_next_opening() {
    for keeps_holding in [true, false] {
        let mut window = Window::playing(corridor());
        hold(&mut window, Key::ArrowRight, 17);
        assert_eq!(window.place(), (1, 5));
        if !keeps_holding {
            let_go(&mut window, Key::ArrowRight);
        }
        hold(&mut window, Key::ArrowDown, 40);
        assert_eq!(*window.wins.borrow(), [9]);
    }
}

#[test]
fn a_key_held_against_a_wall_does_not_move_after_a_tap() {
    let mut window = Window::playing(corridor());
    window.press(Key::ArrowRight);
    hold(&mut window, Key::ArrowDown, 30);
    assert_eq!(window.place(), (1, 2));
}

#[test]
fn shift_flies_to_the_next_junction_and_a_setting_swaps_them() {
    let mut window = Window::playing(corridor());
    window.press_with(Modifiers::SHIFT, Key::ArrowRight);
    assert_eq!(window.place(), (1, 7));
    window.menu(&["View", "Settings"]);
    window.click("A key flies to the next junction");
    window.press(Key::Escape);
    window.press_with(Modifiers::SHIFT, Key::ArrowRight);
    assert_eq!(window.place(), (1, 8));
    window.press(Key::ArrowRight);
    assert_eq!(window.place(), (1, 12));
}

#[test]
fn a_flight_round_a_ring_ends() {
    let mut window =
        Window::playing(drawn(&["#######", "#S  #E#", "# # ###", "#   ###", "#######"]));
    assert!(window.shows("no route"));
    window.press(Key::ArrowRight);
    window.press_with(Modifiers::SHIFT, Key::ArrowRight);
    assert!(window.game().moves() <= 9);
}

#[test]
fn undo_redo_and_flags() {
    let mut window = Window::playing(corridor());
    window.rush(&[Key::D, Key::D, Key::G, Key::D, Key::Z, Key::Z, Key::Y]);
    assert_eq!((window.place(), window.game().moves()), ((1, 3), 2));
    assert!(window.game().flags().contains(&window.game().here()));
}

#[test]
fn a_pause_stops_the_clock_and_sleeps_and_a_direction_resumes_and_moves() {
    for pause in [
        Event::Key {
            key: Key::Escape,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers: Modifiers::NONE,
        },
        Event::WindowFocused(false),
    ] {
        let mut window = Window::playing(corridor());
        window.frames(50);
        window.input_mut().focused = !matches!(pause, Event::WindowFocused(_));
        window.send(pause);
        window.frames(30);
        let time = window.game().elapsed_ms();
        assert!((1000..1400).contains(&time), "{time}");
        window.frames(50);
        assert!(window.shows("Paused") && window.is_asleep());
        assert_eq!(window.game().elapsed_ms(), time);
        window.press(Key::ArrowRight);
        assert_eq!((window.place(), window.shows("Resume")), ((1, 2), false));
    }
}

#[test]
fn hints_lead_from_where_the_player_is_and_mark_the_run() {
    let mut window = Window::playing(corridor());
    window.rush(&[Key::D; 8]);
    window.press(Key::H);
    window.until(|window| window.state().announcement().starts_with("Hint: go left"));
    window.rush(&[Key::A; 2]);
    window.press(Key::Space);
    window.until(|window| window.state().announcement().starts_with("Hint: go down"));
    window.win();
    assert!(window.game().is_hinted() && window.shows("1 of 3 stars"));
}

#[test]
fn a_screen_reader_hears_the_open_directions() {
    let mut window = Window::playing(corridor());
    window.rush(&[Key::D; 6]);
    assert!(window.says("Open: right, down, left (visited). You are at row 2, column 8."));
}

#[test]
fn a_rebound_key_works_and_is_kept() {
    let mut window = Window::new();
    window.click("Settings");
    window.click("Right: add a key (+)");
    window.press(Key::H);
    window.click("Right: remove D");
    let mut window = crate::window::Setup {
        storage: window.storage.clone(),
        maze: Some(corridor()),
        ..Default::default()
    }
    .open();
    window.rush(&[Key::H, Key::D]);
    assert_eq!((window.place(), window.game().is_hinted()), ((1, 2), false));
}
