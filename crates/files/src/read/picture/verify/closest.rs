//! Where the two sides of a maze with no route come closest.

use std::collections::VecDeque;

use mazewing_core::{Cell, Maze, Position, Way};

use crate::read::picture::plane::{Plane, X, Y, beside, position};
use crate::read::picture::slices::{pause, pause_after_row};

const WAYS: [Way; 4] = [Way::NORTH, Way::WEST, Way::EAST, Way::SOUTH];
/// Bounds the work where a long wall parts the two sides.
const MOST_PAIRS: usize = 2000;

const UNSEEN: u8 = 0;
const START_SIDE: u8 = 1;
const GOAL_SIDE: u8 = 2;
/// This and the next three values tell which neighbour a square was reached from.
const FROM: u8 = 3;

/// The pairs of squares, one that the start can reach and one that a goal can, with the least
/// between them. The maze must have no route.
pub async fn nearest_pairs(maze: &Maze) -> Vec<[Position; 2]> {
    let mut sides = Plane::new(maze.grid().cols() as usize, maze.grid().rows() as usize);
    fill(&mut sides, maze, &[maze.start()], START_SIDE).await;
    fill(&mut sides, maze, maze.goals(), GOAL_SIDE).await;

    // A breadth-first search through the walls, from all of the start's side at once.
    let mut frontier: Vec<[usize; 2]> = Vec::new();
    for y in 0..sides.height {
        let is_other =
            |&[x, y]: &[usize; 2]| sides.get(x, y).is_some_and(|side| side != START_SIDE);
        let own = memchr::memchr_iter(START_SIDE, sides.row(y)).map(|x| [x, y]);
        frontier.extend(own.filter(|&square| beside(square).iter().any(is_other)));
        pause_after_row(y, sides.width).await;
    }
    let mut pairs = Vec::new();
    while pairs.is_empty() && !frontier.is_empty() {
        pause().await;
        for here in std::mem::take(&mut frontier) {
            for (way, next @ [x, y]) in beside(here).into_iter().enumerate() {
                match sides.get(x, y) {
                    Some(GOAL_SIDE) if pairs.len() < MOST_PAIRS => {
                        pairs.push([origin(&sides, here), next]);
                    }
                    Some(UNSEEN) => {
                        sides.set(x, y, FROM + 3 - way as u8);
                        frontier.push(next);
                    }
                    _ => {}
                }
            }
        }
    }
    pairs.into_iter().map(|pair| pair.map(position)).collect()
}

/// Gives `side` to every square that can be reached from `ends`.
async fn fill(sides: &mut Plane, maze: &Maze, ends: &[Cell], side: u8) {
    let mut pending = VecDeque::from(ends.to_vec());
    let mut filled = 0;
    while let Some(cell) = pending.pop_front() {
        let Position { row, col, .. } = maze.grid().position(cell);
        if sides.at(col as usize, row as usize) == UNSEEN {
            sides.set(col as usize, row as usize, side);
            pending.extend(WAYS.iter().filter_map(|&way| maze.step(cell, way)));
            pause_after_row(filled, WAYS.len()).await;
            filled += 1;
        }
    }
}

/// The square of the start's side that the search came from.
fn origin(sides: &Plane, mut square: [usize; 2]) -> [usize; 2] {
    while let way @ FROM.. = sides.at(square[X], square[Y]) {
        square = beside(square)[usize::from(way - FROM)];
    }
    square
}
