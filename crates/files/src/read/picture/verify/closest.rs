//! Where the two sides of a maze with no route come closest.

use mazewing_core::{Cell, Maze, Position, Way};

use crate::read::picture::plane::{Plane, X, Y, beside};

const WAYS: [Way; 4] = [Way::NORTH, Way::WEST, Way::EAST, Way::SOUTH];
/// Bounds the work where a long wall parts the two sides.
const MOST_PAIRS: usize = 2000;

const UNSEEN: u8 = 0;
const START_SIDE: u8 = 1;
const GOAL_SIDE: u8 = 2;
/// This and the next three values tell which neighbour a square was reached from.
const FROM: u8 = 3;

/// The pairs of squares, one that the start can reach and one that a goal can, with the least
/// between them. There are none if the maze has a route.
pub fn nearest_pairs(maze: &Maze) -> Vec<[Position; 2]> {
    let grid = maze.grid();
    let mut sides = Plane::new(grid.cols() as usize, grid.rows() as usize);
    let square = |cell: Cell| [grid.position(cell).col as usize, grid.position(cell).row as usize];
    let mut fill = |ends: &[Cell], side: u8| {
        let mut pending = ends.to_vec();
        while let Some(cell) = pending.pop() {
            let [x, y] = square(cell);
            if sides.at(x, y) == UNSEEN {
                sides.set(x, y, side);
                pending.extend(WAYS.iter().filter_map(|&way| maze.step(cell, way)));
            }
        }
    };
    fill(&[maze.start()], START_SIDE);
    fill(maze.goals(), GOAL_SIDE);
    if maze.goals().iter().map(|&goal| square(goal)).any(|[x, y]| sides.at(x, y) == START_SIDE) {
        return Vec::new();
    }

    // A breadth-first search through the walls, from all of the start's side at once.
    let is_on_rim = |&[x, y]: &[usize; 2]| {
        sides.at(x, y) == START_SIDE
            && beside([x, y])
                .iter()
                .any(|&[x, y]| sides.get(x, y).is_some_and(|side| side != START_SIDE))
    };
    let mut frontier: Vec<[usize; 2]> = sides.bounds().pixels().filter(is_on_rim).collect();
    let mut pairs = Vec::new();
    while pairs.is_empty() && !frontier.is_empty() {
        for here in std::mem::take(&mut frontier) {
            for (way, next @ [x, y]) in beside(here).into_iter().enumerate() {
                match sides.get(x, y) {
                    Some(GOAL_SIDE) if pairs.len() < MOST_PAIRS => {
                        pairs.push([origin(&sides, here), next])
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
    let position = |square: [usize; 2]| Position::new(square[Y] as u32, square[X] as u32);
    pairs.into_iter().map(|pair| pair.map(position)).collect()
}

/// The square of the start's side that the search came from.
fn origin(sides: &Plane, mut square: [usize; 2]) -> [usize; 2] {
    while let way @ FROM.. = sides.at(square[X], square[Y]) {
        square = beside(square)[usize::from(way - FROM)];
    }
    square
}
