//! The guesses that lead A* and greedy search.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::cost::{Cost, DIAGONAL, STRAIGHT};
use super::graph::{AnyGraph, Graph, WithDiagonals};
use super::problem::Problem;
use crate::{Cell, Grid, Maze, Position, Shape, named_choices};

named_choices! {
    /// A guess at the cost from a cell to the goal, from how far across and down it lies.
    pub enum Heuristic {
        /// Across plus down: exact on an empty square grid, and too high with diagonal moves
        #[default]
        Manhattan = "manhattan",
        /// Diagonally as far as that helps, then straight: exact with diagonal moves
        Octile = "octile",
        /// The straight line
        Euclidean = "euclidean",
        /// The greater of across and down
        Chebyshev = "chebyshev",
        /// Always 0, which makes A* into Dijkstra's algorithm
        Zero = "zero",
    }
}

impl Heuristic {
    pub(super) fn between(self, grid: &Grid, from: Position, to: Position) -> Cost {
        // Points are in thousandths of a cell.
        let gap = |a: i64, b: i64| a.abs_diff(b) * STRAIGHT / 1000;
        let across = gap(grid.point(from).x, grid.point(to).x);
        let down = gap(grid.point(from).y, grid.point(to).y);
        let longer = across.max(down);
        let shorter = across.min(down);
        let on_the_floor = match self {
            Self::Manhattan => across + down,
            Self::Octile => {
                let diagonal = u128::from(shorter) * u128::from(DIAGONAL) / u128::from(STRAIGHT);
                longer - shorter + diagonal as Cost
            }
            // Unlike `hypot`, a square root is the same on every platform.
            Self::Euclidean => ((across as f64).powi(2) + (down as f64).powi(2)).sqrt() as Cost,
            Self::Chebyshev => longer,
            Self::Zero => return 0,
        };
        on_the_floor + u64::from(from.floor.abs_diff(to.floor)) * STRAIGHT
    }

    /// Whether it is sure never to guess too high in this maze.
    pub(super) fn is_admissible(self, maze: &Maze, diagonal: bool) -> bool {
        match (self, maze.grid.shape()) {
            (Self::Zero, _) => true,
            // A move under a crossing covers two cells.
            _ if maze.is_woven() => false,
            (Self::Manhattan, Shape::Square) => !diagonal,
            // A diagonal move costs √2, and not the 1 by which Chebyshev's guess falls.
            (_, Shape::Square) | (Self::Euclidean | Self::Chebyshev, Shape::Hex) => true,
            _ => false,
        }
    }
}

/// The cells whose heuristic is above the true cost to a goal, in reading order.
pub(super) fn overestimated_cells(problem: &Problem<'_>) -> Vec<Cell> {
    let graph = AnyGraph(problem.maze);
    let mut cells = match problem.query.diagonal {
        true => overestimated_in(WithDiagonals(graph), problem),
        false => overestimated_in(graph, problem),
    };
    cells.sort_unstable();
    cells
}

/// Dijkstra's algorithm, backward from the goals.
fn overestimated_in(graph: impl Graph, problem: &Problem<'_>) -> Vec<Cell> {
    let mut unsettled = problem.maze.open_cells();
    let mut open: BinaryHeap<_> = problem.query.goals.iter().map(|&it| Reverse((0, it))).collect();
    let mut cells = Vec::new();
    while let Some(Reverse((cost, cell))) = open.pop() {
        if !unsettled.contains(cell) {
            continue;
        }
        unsettled.remove(cell);
        if problem.heuristic(cell) > cost {
            cells.push(cell);
        }
        for way in graph.exits_to(&unsettled, cell) {
            open.push(Reverse((cost + problem.move_cost(graph, way, cell), graph.step(cell, way))));
        }
    }
    cells
}
