//! Block mazes whose corridors are many blocks wide, such as the pixels of a round maze.
//!
//! All that lay outside such a maze was read as wall, and would print as a black square round it.

use std::collections::VecDeque;

use mazewing_core::{Cell, Maze};

/// A smaller maze was drawn block by block, and its masses are meant.
const FEWEST_BLOCKS: u64 = 10_000;
const LEAST_WIDTH: f64 = 5.0;

/// How many blocks wide a maze's corridors typically are, if that is many.
pub fn corridor_in_blocks(maze: &Maze) -> Option<f64> {
    let grid = maze.grid();
    if !maze.is_blocks() || grid.cell_count() < FEWEST_BLOCKS {
        return None;
    }
    // A corridor's area is its width times its length, and its two sides are twice that length.
    let roads = grid.cells().filter(|&cell| maze.is_open(cell));
    let sides: usize = roads.map(|cell| 4 - maze.exits(cell).len()).sum();
    Some(2.0 * maze.open_count() as f64 / sides.max(1) as f64).filter(|&width| width >= LEAST_WIDTH)
}

/// The maze with the wall round it only `thickness` blocks thick.
pub(super) fn without_surroundings(maze: &Maze, thickness: u8) -> Maze {
    let grid = maze.grid();
    let neighbours =
        |cell: Cell| grid.sides(cell).iter().filter_map(move |way| grid.neighbour(cell, way));

    let mut is_near_a_road = vec![false; grid.slots()];
    let mut frontier: Vec<Cell> = grid.cells().filter(|&cell| maze.is_open(cell)).collect();
    frontier.iter().for_each(|cell| is_near_a_road[cell.index()] = true);
    for _ in 0..thickness {
        let is_new = |cell: &Cell| !std::mem::replace(&mut is_near_a_road[cell.index()], true);
        frontier = frontier.into_iter().flat_map(neighbours).filter(is_new).collect();
    }

    let mut cleared = maze.clone();
    let mut queue: VecDeque<Cell> =
        grid.cells().filter(|&cell| neighbours(cell).count() < 4).collect();
    while let Some(cell) = queue.pop_front() {
        if !is_near_a_road[cell.index()] && !cleared.is_open(cell) {
            cleared.set_solid(cell, false);
            queue.extend(neighbours(cell));
        }
    }
    cleared
}
