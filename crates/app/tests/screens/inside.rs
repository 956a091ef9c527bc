//! Playing from inside the maze.

use eframe::egui::Key::{self, ArrowDown, ArrowLeft, ArrowRight, ArrowUp};
use eframe::egui::{Event, Modifiers, PointerButton, pos2};
use egui_kittest::kittest::{NodeT, Queryable};
use mazewing_app::Opening;
use mazewing_core::{Maze, Recipe, Shape};
use mazewing_game::{Facing, Game, MemoryStorage, Move, Rotation};

use crate::mazes::corridor;
use crate::window::{PHONE, Setup, Window};

const MAP: &str = "A map of what you have seen";

fn inside(maze: Maze) -> Window {
    let mut window = Window::playing(maze);
    window.press(Key::B);
    window
}

fn heard(window: &Window) -> &str {
    window.state().announcement().trim_end()
}

fn cells_seen(window: &Window) -> usize {
    let label = window.get_by_label_contains(MAP).accesskit_node().label().unwrap();
    label.rsplit(' ').next().unwrap().trim_matches(|c: char| !c.is_ascii_digit()).parse().unwrap()
}

/// Right turns, steps forward and stairs that take the shortest route.
fn winning_keys(game: &Game) -> Vec<Key> {
    let mut game = game.clone();
    let mut facing = Facing::at_first(&game);
    let mut keys = Vec::new();
    for action in game.best_route().unwrap().unwrap().actions().collect::<Vec<_>>() {
        let mazewing_core::rules::Move::Go(way) = action else {
            keys.push(Key::T);
            game.apply(Move::Wait);
            continue;
        };
        while !way.is_stairs() && facing.way_ahead(&game) != Some(way) {
            facing = facing.turned(&game, Rotation::Right);
            keys.push(ArrowRight);
        }
        keys.push(match way {
            mazewing_core::Way::UP => Key::F,
            mazewing_core::Way::DOWN => Key::V,
            _ => ArrowUp,
        });
        game.apply(Move::Go(way));
        facing = facing.after_moving(&game);
    }
    keys
}

#[test]
fn one_key_goes_inside_and_back_in_the_same_game() {
    let mut window = Window::playing(corridor());
    window.rush(&[ArrowRight, ArrowRight, Key::B, ArrowUp, ArrowUp, ArrowUp]);
    window.until(|window| window.shows(MAP));
    window.rush(&[ArrowUp, ArrowRight, ArrowUp, Key::B, ArrowDown, ArrowDown]);
    assert_eq!(*window.wins.borrow(), [9]);
}

#[test]
fn every_kind_of_maze_is_won_at_par_with_all_the_presses_in_one_frame() {
    let shapes = [Shape::Square, Shape::Hex, Shape::Triangle, Shape::Octagon, Shape::Circle];
    let recipes = shapes.map(|shape| Recipe::new(7, 7).shape(shape));
    let others = [Recipe::new(8, 8).weave(80), Recipe::new(5, 5).floors(3)];
    for recipe in recipes.into_iter().chain(others) {
        let mut window = inside(recipe.seed(2).generate().unwrap());
        window.rush(&winning_keys(window.game()));
        assert_eq!(*window.wins.borrow(), [window.game().par().unwrap()]);
    }
}

#[test]
fn ways_and_hints_are_spoken_from_where_the_player_faces() {
    let mut window = inside(corridor());
    assert!(
        heard(&window).ends_with("You are inside the maze. Open: ahead."),
        "{}",
        heard(&window)
    );
    window.rush(&[ArrowUp; 6]);
    assert!(heard(&window).starts_with("Open: ahead, right, behind (visited)."));
    window.press(ArrowLeft);
    assert_eq!(heard(&window), "Open: left (visited), right, behind.");
    window.press(ArrowUp);
    assert!(heard(&window).starts_with("Wall. Open: left"));
    window.press(Key::H);
    window.until(|window| heard(window).contains("Hint"));
    assert_eq!(heard(&window), "Hint: the way is behind.");
    window.rush(&[ArrowDown, ArrowUp, ArrowRight, Key::Z]);
    assert!(heard(&window).contains("Open: ahead, left, right (visited)."), "{}", heard(&window));
}

#[test]
fn a_turn_pressed_early_in_flight_is_taken_at_the_next_opening() {
    let mut window = inside(corridor());
    window.send_key(ArrowUp, true, Modifiers::NONE);
    window.until(|window| window.game().moves() == 3);
    window.press(ArrowRight);
    window.until(|window| window.game().is_won());
    assert_eq!(*window.wins.borrow(), [9]);
}

#[test]
fn a_turn_pressed_early_that_finds_no_opening_is_still_made() {
    let mut window = inside(corridor());
    window.send_key(ArrowUp, true, Modifiers::NONE);
    window.until(|window| window.game().moves() == 2);
    window.press(ArrowLeft);
    window.send_key(ArrowUp, false, Modifiers::NONE);
    window.frames(1);
    assert_eq!(heard(&window), "Open: left (visited), right.");
}

#[test]
fn a_phone_steers_by_buttons_taps_and_swipes() {
    let mut window = Setup { maze: Some(corridor()), size: PHONE, ..Setup::default() }.open();
    window.frames(30);
    window.click("Inside");
    let pos = window.get_by_label("Fly forward").rect().center();
    for pressed in [true, false, true, false] {
        let button = PointerButton::Primary;
        window.send(Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE });
    }
    window.settle();
    assert_eq!(window.game().moves(), 2);
    window.drag(&[pos2(200.0, 500.0), pos2(200.0, 470.0), pos2(200.0, 400.0)]);
    assert_eq!(window.game().moves(), 6);
    window.drag(&[pos2(350.0, 400.0)]);
    window.drag(&[pos2(195.0, 400.0)]);
    window.click("Fly forward");
    window.click("Fly forward");
    assert_eq!(*window.wins.borrow(), [9]);
}

#[test]
fn the_map_grows_only_with_what_comes_into_sight() {
    let mut window = inside(corridor());
    window.until(|window| window.shows(MAP));
    // The twelve of the corridor, and the first of the turning.
    assert_eq!(cells_seen(&window), 13);
    window.rush(&[ArrowUp; 6]);
    window.until(|window| cells_seen(window) == 15);
}

#[test]
fn reduced_motion_cuts_and_lets_the_window_sleep() {
    let storage = MemoryStorage::default();
    let settings = b"mazewing settings 1\n{\"reduced_motion\": true}";
    storage.files().insert("settings".into(), settings.into());
    let mut window = Setup { maze: Some(corridor()), storage, ..Setup::default() }.open();
    window.press(Key::B);
    window.frames(10);
    assert!(window.shows(MAP));
    window.rush(&[ArrowUp, ArrowLeft]);
    let mut delays = window.output().viewport_output.values().map(|view| view.repaint_delay);
    assert!(delays.all(|delay| !delay.is_zero()));
}

#[test]
fn the_last_garden_has_no_view_from_above_until_it_is_won() {
    let opening = Some(Opening::Text("journey:91".into()));
    let mut window = Setup { opening, ..Setup::default() }.open();
    window.press(Key::B);
    assert!(window.shows(MAP) && heard(&window).contains("only once it is won"));
    assert!(!window.shows("From above"));
    window.rush(&winning_keys(window.game()));
    window.until(|window| window.shows("From inside"));
    assert_eq!(window.wins.borrow().len(), 1);
}
