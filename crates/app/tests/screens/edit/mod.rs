//! The Edit screen. Places are in cells from the top left of the grid: (2.5, 1.0) is the top side
//! of row 1, column 2.

mod saving;
mod strokes;
mod tools;

use eframe::egui::{
    Event, Key, Modifiers, PointerButton, Pos2, TouchDeviceId, TouchId, TouchPhase, pos2, vec2,
};
use egui_kittest::kittest::Queryable;
use mazewing_core::{Cell, Item, Key as Sign, Maze, Recipe, Shape, Way};
use mazewing_draw::geometry::Geometry;
use mazewing_game::{Language, MemoryStorage};

use crate::window::{PHONE, Setup, Window};

/// On an empty field of 12 rows and 16 columns.
fn editor() -> Window {
    let mut window = Window::new();
    window.click("Edit");
    window
}

fn editing(maze: Maze) -> Window {
    let mut window = Window::playing(maze);
    window.menu(&["Game", "Edit this maze"]);
    window
}

/// A field of blocks, from its first to its last.
fn blocks() -> Window {
    editing(Maze::from_blocks(9, 11, |_, _| false).unwrap())
}

fn maze(window: &mut Window) -> Maze {
    window.clipboard.clear();
    window.send(Event::Copy);
    window.settle();
    Maze::from_code(&window.clipboard).unwrap()
}

fn cell(maze: &Maze, row: u32, col: u32) -> Cell {
    maze.grid().cell((row, col)).unwrap()
}

/// The whole grid is in view, with half a cell to spare.
fn on_screen(window: &mut Window, places: &[(f32, f32)]) -> Vec<Pos2> {
    let size = maze(window).grid().bounds().size();
    let size = vec2(size.x as f32, size.y as f32);
    let canvas = window.get_by_label_contains("being drawn").rect();
    let scale = (canvas.size() / (size + vec2(1.0, 1.0))).min_elem();
    places.iter().map(|&(x, y)| canvas.center() + (vec2(x, y) - size / 2.0) * scale).collect()
}

fn draw(window: &mut Window, places: &[(f32, f32)]) -> Maze {
    let points = on_screen(window, places);
    window.drag(&points);
    maze(window)
}

/// Each inner wall as the row and column of a cell, and `E` or `S` for its side; each block with
/// `#`.
fn walls(maze: &Maze) -> String {
    let grid = maze.grid();
    let mut walls = Vec::new();
    for cell in grid.cells() {
        let stands = |way| {
            !maze.is_blocks()
                && grid.neighbour(cell, way).is_some()
                && maze.step(cell, way).is_none()
        };
        let found =
            [("#", !maze.is_open(cell)), ("E", stands(Way::EAST)), ("S", stands(Way::SOUTH))];
        walls.extend(
            found.iter().filter(|it| it.1).map(|it| format!("{}{}", grid.position(cell), it.0)),
        );
    }
    walls.join(" ")
}

fn command(window: &mut Window, key: Key) {
    window.press_with(Modifiers::COMMAND, key);
}

fn wait_for(window: &mut Window, text: &str) {
    window.until(|window| window.shows(text));
}

fn set_number(window: &mut Window, label: &str, number: u32) {
    window.get_all_by_label(label).last().unwrap().focus();
    window.settle();
    command(window, Key::A);
    window.type_text(&number.to_string());
    window.press(Key::Enter);
}
