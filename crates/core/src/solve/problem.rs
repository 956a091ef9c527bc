//! What a solver is asked: a maze, a start and some goals.

use super::cost::{Cost, DIAGONAL, STRAIGHT};
use super::graph::Graph;
use super::{Heuristic, Solver};
use crate::{Action, Cell, Maze, Position, Way};

/// Past this many goals, working out the heuristic costs more than it saves.
const MOST_GOALS_TO_AIM_AT: usize = 64;

/// The weight that leaves a heuristic as it is.
pub(super) const UNWEIGHTED: u32 = 1000;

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
    /// With `None`, the best guess that is never too high.
    pub heuristic: Option<Heuristic>,
    /// In thousandths.
    pub weight: u32,
    pub minds_terrain: bool,
    /// The goal, if the heuristic is simply the Manhattan distance to one cell of a plain grid.
    pub manhattan_goal: Option<Position>,
}

impl ResolvedQuery {
    /// Whether the priorities of the open set are whole moves, and never fall.
    pub fn suits_buckets(&self) -> bool {
        let is_usual_guess = self.heuristic.is_none() && self.weight == UNWEIGHTED;
        matches!(self.solver, Solver::Dijkstra | Solver::AStar) && is_usual_guess && !self.diagonal
    }
}

/// A query and its maze.
#[derive(Clone, Copy)]
pub(crate) struct Problem<'a> {
    pub maze: &'a Maze,
    pub query: &'a ResolvedQuery,
    /// The cost of each slot; empty unless there is terrain and the solver minds it.
    costs: &'a [u8],
}

impl<'a> Problem<'a> {
    pub fn new(maze: &'a Maze, query: &'a ResolvedQuery) -> Self {
        let terrain = maze.terrain.as_ref().filter(|_| query.minds_terrain);
        Self { maze, query, costs: terrain.map_or(&[], |terrain| &terrain.costs) }
    }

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

    /// The cost of a move by `way` into the cell `to`.
    #[inline(always)]
    pub fn move_cost(&self, graph: impl Graph, way: Way, to: Cell) -> Cost {
        let terrain = self.costs.get(to.index()).copied().unwrap_or(1);
        graph.cost(way) * u64::from(terrain)
    }

    /// A guess at the cost from `cell` to the nearest goal, known as h.
    ///
    /// Unless the query chooses otherwise, it is the cost if there were no walls and no terrain. On
    /// squares that is the Manhattan distance, or the octile distance with diagonal moves. It is
    /// *admissible*: no route costs less. It is also *consistent*: one move changes it by no more
    /// than that move costs.
    #[inline(always)]
    pub fn heuristic(&self, cell: Cell) -> Cost {
        match self.query.manhattan_goal {
            Some(goal) => {
                let (row, col) = self.maze.grid.row_and_col(cell);
                u64::from(row.abs_diff(goal.row) + col.abs_diff(goal.col)) * STRAIGHT
            }
            None => self.any_heuristic(cell),
        }
    }

    fn any_heuristic(&self, cell: Cell) -> Cost {
        let grid = &self.maze.grid;
        let goals = &self.query.goal_positions;
        if goals.len() > MOST_GOALS_TO_AIM_AT {
            return 0;
        }
        let from = grid.position(cell);
        let guess = |&goal: &Position| match self.query.heuristic {
            Some(heuristic) => heuristic.between(grid, from, goal),
            None => self.cost_without_walls(from, goal),
        };
        let nearest = goals.iter().map(guess).min().unwrap_or(0);
        nearest * u64::from(self.query.weight) / u64::from(UNWEIGHTED)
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
