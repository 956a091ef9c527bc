//! Ice, portals, the spider and terrain in a drawing.

use mazewing_core::{Cell, Error, Maze};

use crate::marks::{Mark, is_end};
use crate::picking::nearest;

/// Freezes or thaws a cell. One that can never be ice is passed over, so that a drag can go on.
pub fn paint_ice(maze: &mut Maze, cell: Cell, is_ice: bool) -> Result<(), Error> {
    let can_freeze = maze.is_open(cell) && !is_end(maze, cell) && maze.portal_twin(cell).is_none();
    if can_freeze { maze.set_ice(cell, is_ice) } else { Ok(()) }
}

pub fn paint_terrain(maze: &mut Maze, cell: Cell, cost: u8) -> Result<(), Error> {
    if maze.is_open(cell) { maze.set_cost(cell, cost) } else { Ok(()) }
}

pub fn is_free_for_a_portal(maze: &Maze, cell: Cell) -> bool {
    maze.is_open(cell) && Mark::at(maze, cell).is_none() && !maze.is_ice(cell)
}

/// A place for the twin of a new portal: the free cell nearest to the one across the maze.
pub fn place_for_twin(maze: &Maze, cell: Cell) -> Option<Cell> {
    let grid = maze.grid();
    let place = grid.cells().position(|other| other == cell)?;
    let across = grid.cells().nth(grid.cell_count() as usize - 1 - place)?;
    nearest(grid, across, |other| other != cell && is_free_for_a_portal(maze, other))
}

/// Gives `new` what `old` has in the cells that `moved` finds there. What no longer fits is left
/// out.
pub fn carry_over(old: &Maze, new: &mut Maze, moved: impl Fn(Cell) -> Option<Cell>) {
    for cell in old.grid().cells().filter(|&cell| old.is_ice(cell) || old.cost(cell) > 1) {
        if let Some(there) = moved(cell) {
            let _ = paint_terrain(new, there, old.cost(cell));
            if old.is_ice(cell) {
                let _ = paint_ice(new, there, true);
            }
        }
    }
    for &[first, second] in old.portals() {
        if let Some((first, second)) = moved(first).zip(moved(second)) {
            let _ = new.add_portals(first, second);
        }
    }
    if let Some(spider) = old.spider().and_then(moved) {
        let _ = new.set_spider(Some(spider));
    }
}
