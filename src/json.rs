//! Positions and routes in JSON. They are written as they come, since a path can have more cells
//! than would fit in memory as JSON values.

use std::io::{self, Write};

use mazewing_core::{Cell, Maze};
use serde_json::Value;

/// The numbers of a position: the floor comes only in a maze that has several.
pub fn coordinates(maze: &Maze, cell: Cell) -> impl Iterator<Item = u32> + use<> {
    let at = maze.grid().position(cell);
    [at.row, at.col, at.floor].into_iter().take(if maze.grid().floors() > 1 { 3 } else { 2 })
}

pub fn position(maze: &Maze, cell: Cell) -> Value {
    coordinates(maze, cell).collect()
}

pub fn write_path(
    out: &mut dyn Write,
    maze: &Maze,
    cells: impl Iterator<Item = Cell>,
) -> io::Result<()> {
    let mut text = String::new();
    let mut digits = itoa::Buffer::new();
    out.write_all(b"[")?;
    for (index, cell) in cells.enumerate() {
        text.clear();
        text.push_str(if index == 0 { "" } else { "," });
        for (index, number) in coordinates(maze, cell).enumerate() {
            text.push(if index == 0 { '[' } else { ',' });
            text.push_str(digits.format(number));
        }
        text.push(']');
        out.write_all(text.as_bytes())?;
    }
    out.write_all(b"]")
}

/// A cost, with no decimal point if it is whole.
pub fn number(value: f64) -> Value {
    if value.fract() == 0.0 { (value as u64).into() } else { value.into() }
}
