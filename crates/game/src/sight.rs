//! What can be seen from a cell.

use std::collections::HashSet;

use mazewing_core::{Cell, Maze, Way};

use crate::steering::degrees_between;

const FARTHEST: usize = 60;
/// A passage may stray this many degrees from a line of sight, as a row of triangles does.
const STRAY: u32 = 30;

/// The cells down every straight passage from `from`, and those that open off them.
pub fn in_sight(maze: &Maze, from: Cell) -> HashSet<Cell> {
    let mut seen = HashSet::from([from]);
    for line in (0..360).step_by(15) {
        let stray = |here: Cell, way: Way| Some((degrees_between(maze.grid().bearing(here, way)?, line), way));
        let onward = |&here: &Cell| {
            let (off, way) = maze.exits(here).iter().filter_map(|way| stray(here, way)).min()?;
            maze.step(here, way).filter(|_| off <= STRAY)
        };
        for here in std::iter::successors(Some(from), onward).take(FARTHEST) {
            let exits = maze.exits(here).iter().filter(|way| !way.is_stairs());
            seen.extend(exits.filter_map(|way| maze.step(here, way)));
        }
    }
    seen
}
