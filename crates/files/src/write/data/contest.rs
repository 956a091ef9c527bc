//! The `.maz` and `.num` files of micromouse contests. Both list the cells column by column, from
//! the bottom left, and neither has a place for the ends.

use std::io::{self, Write};

use mazewing_core::micromouse::{centre_cells, start_cell};
use mazewing_core::{Maze, Way};

/// Calls `each` with every cell's x and y, and whether it has a wall to the north, east, south and
/// west.
fn for_each_cell(
    maze: &Maze,
    mut each: impl FnMut(u32, u32, [u8; 4]) -> io::Result<()>,
) -> io::Result<()> {
    let grid = maze.grid();
    for x in 0..grid.cols() {
        for y in 0..grid.rows() {
            let cell = grid.cell((grid.rows() - 1 - y, x));
            let exits = cell.map(|cell| maze.exits(cell)).unwrap_or_default();
            let sides = [Way::NORTH, Way::EAST, Way::SOUTH, Way::WEST];
            each(x, y, sides.map(|way| u8::from(!exits.contains(way))))?;
        }
    }
    Ok(())
}

pub(crate) fn write_maz(maze: &Maze, out: &mut dyn Write) -> io::Result<()> {
    for_each_cell(maze, |_, _, [north, east, south, west]| {
        out.write_all(&[north | (east << 1) | (south << 2) | (west << 3)])
    })
}

pub(crate) fn write_num(maze: &Maze, out: &mut dyn Write) -> io::Result<()> {
    for_each_cell(maze, |x, y, [north, east, south, west]| {
        writeln!(out, "{x} {y} {north} {east} {south} {west}")
    })
}

/// Whether its ends are those that a reader will assume.
pub(crate) fn has_usual_ends(maze: &Maze) -> bool {
    maze.start() == start_cell(maze.grid()) && maze.goals() == centre_cells(maze.grid())
}
