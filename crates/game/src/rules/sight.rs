//! What can be seen from a cell.

use std::collections::HashSet;

use mazewing_core::{Cell, Maze, Way};

use crate::steering::degrees_between;

const FARTHEST: usize = 60;
/// How many blocks one sees in any direction on open ground.
const ACROSS_A_ROOM: i32 = 8;
/// A passage may stray this many degrees from a line of sight, as a row of triangles does.
const STRAY: u32 = 30;

/// The cells down every straight passage from `from`, those that open off them, and the near part
/// of a room.
pub fn in_sight(maze: &Maze, from: Cell) -> HashSet<Cell> {
    let mut seen = HashSet::from([from]);
    for line in (0..360).step_by(15) {
        let stray = |here: Cell, way: Way| {
            Some((degrees_between(maze.grid().bearing(here, way)?, line), way))
        };
        let onward = |&here: &Cell| {
            let (off, way) = maze.exits(here).iter().filter_map(|way| stray(here, way)).min()?;
            maze.step(here, way).filter(|_| off <= STRAY)
        };
        for here in std::iter::successors(Some(from), onward).take(FARTHEST) {
            let exits = maze.exits(here).iter().filter(|way| !way.is_stairs());
            seen.extend(exits.filter_map(|way| maze.step(here, way)));
        }
    }
    if maze.is_blocks() {
        let rim = (-ACROSS_A_ROOM..=ACROSS_A_ROOM)
            .flat_map(|along| [(along, ACROSS_A_ROOM), (ACROSS_A_ROOM, along)]);
        seen.extend(rim.flat_map(|(down, across)| {
            ray(maze, from, down, across).chain(ray(maze, from, -down, -across))
        }));
    }
    seen
}

/// The blocks on a straight line from `from` to the block that far away, up to the first wall.
fn ray(maze: &Maze, from: Cell, down: i32, across: i32) -> impl Iterator<Item = Cell> {
    let mut here = from;
    let mut rows = 0;
    let mut cols = 0;
    (0..down.abs() + across.abs()).map_while(move |_| {
        // The line leaves a block by whichever side it meets first.
        let way = if (2 * cols + 1) * down.abs() < (2 * rows + 1) * across.abs() {
            cols += 1;
            if across > 0 { Way::EAST } else { Way::WEST }
        } else {
            rows += 1;
            if down > 0 { Way::SOUTH } else { Way::NORTH }
        };
        here = maze.step(here, way)?;
        Some(here)
    })
}
