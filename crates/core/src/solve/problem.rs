//! What a solver is asked: a maze, a start and some goals.

use super::Solver;
use super::cost::{Cost, DIAGONAL, STRAIGHT};
use crate::{Action, Cell, Maze, Position};

/// Past this many goals, working out the heuristic costs more than it saves.
const MOST_GOALS_TO_AIM_AT: usize = 64;

/// A [`Query`](super::Query) with the maze's own ends filled in. By the time a solver sees it, the
/// start is open and is not a goal.
#[derive(Clone)]
pub(crate) struct ResolvedQuery {
    pub solver: Solver,
    pub diagonal: bool,
    pub seed: u64,
    pub start: Cell,
    /// Open cells, sorted.
    pub goals: Vec<Cell>,
    pub goal_positions: Vec<Position>,
}

/// A query and its maze.
#[derive(Clone, Copy)]
pub(crate) struct Problem<'a> {
    pub maze: &'a Maze,
    pub query: &'a ResolvedQuery,
}

impl Problem<'_> {
    #[inline(always)]
    pub fn start(&self) -> Cell {
        self.query.start
    }

    #[inline(always)]
    pub fn is_goal(&self, cell: Cell) -> bool {
        match self.query.goals[..] {
            [only] => cell == only,
            ref goals => goals.binary_search(&cell).is_ok(),
        }
    }

    /// What a step that visits `cell` reports that it does.
    #[inline(always)]
    pub fn action_at(&self, cell: Cell) -> Action {
        if self.is_goal(cell) { Action::Finish } else { Action::Expand }
    }

    /// The cost from `cell` to the nearest goal if there were no walls, known as h. On squares that
    /// is the Manhattan distance, or the octile distance with diagonal moves.
    ///
    /// It is *admissible*: no route costs less. It is also *consistent*: one move changes it by no
    /// more than that move costs.
    #[inline]
    pub fn heuristic(&self, cell: Cell) -> Cost {
        let goals = &self.query.goal_positions;
        if goals.len() > MOST_GOALS_TO_AIM_AT {
            return 0;
        }
        let from = self.maze.grid.position(cell);
        goals.iter().map(|&goal| self.cost_without_walls(from, goal)).min().unwrap_or(0)
    }

    /// The [`heuristic`](Self::heuristic), in whole moves.
    #[inline]
    pub fn heuristic_moves(&self, cell: Cell) -> u32 {
        (self.heuristic(cell) / STRAIGHT) as u32
    }

    #[inline(always)]
    fn cost_without_walls(&self, from: Position, to: Position) -> Cost {
        let moves = u64::from(self.maze.grid.fewest_moves(from, to));
        if self.query.diagonal {
            // Each diagonal move takes the place of two straight ones.
            let diagonals = u64::from(from.row.abs_diff(to.row).min(from.col.abs_diff(to.col)));
            (moves - 2 * diagonals) * STRAIGHT + diagonals * DIAGONAL
        } else if self.maze.is_woven() {
            // A move under a crossing covers two cells.
            moves.div_ceil(2) * STRAIGHT
        } else {
            moves * STRAIGHT
        }
    }
}
