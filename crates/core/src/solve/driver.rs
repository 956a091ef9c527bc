//! What a solver must provide, and the loop that drives it.

use super::graph::{AnyGraph, BlockGraph, DIAGONAL, Graph, STRAIGHT, WithDiagonals, with_graph};
use super::{Outcome, Route, Solver};
use crate::event::{Callback, Observer, Unwatched};
use crate::grid::WayMap;
use crate::{Cell, Maze, Position};

/// Past this many goals, working out a guess for each costs more than it saves.
const MOST_GOALS_TO_AIM_AT: usize = 64;

/// The ends of a search. The start is open and is not a goal; the goals are open and sorted.
#[derive(Clone)]
pub(crate) struct ResolvedQuery {
    pub solver: Solver,
    pub diagonal: bool,
    pub seed: u64,
    pub start: Cell,
    pub goals: Vec<Cell>,
    pub goal_positions: Vec<Position>,
}

/// A search and its maze.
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

    /// A cost that no route from `cell` to a goal can beat.
    #[inline]
    pub fn estimate(&self, cell: Cell) -> u64 {
        let (grid, goals) = (&self.maze.grid, &self.query.goal_positions);
        if goals.len() > MOST_GOALS_TO_AIM_AT {
            return 0;
        }
        let from = grid.position(cell);
        let to_goal = |&to: &Position| {
            let moves = u64::from(grid.fewest_moves(from, to));
            if self.query.diagonal {
                let corners = u64::from(from.row.abs_diff(to.row).min(from.col.abs_diff(to.col)));
                (moves - 2 * corners) * STRAIGHT + corners * DIAGONAL
            } else if self.maze.is_woven() {
                moves.div_ceil(2) * STRAIGHT
            } else {
                moves * STRAIGHT
            }
        };
        goals.iter().map(to_goal).min().unwrap_or(0)
    }

    /// An empty record of the way back from each cell.
    pub fn parents(&self) -> WayMap {
        let width = if self.query.diagonal { 4 } else { AnyGraph(self.maze).packed_bits() };
        WayMap::new(self.maze.grid.slots(), width)
    }

    /// The route from the start to `cell`.
    #[cold]
    pub fn route_to(&self, graph: impl Graph, parents: &WayMap, cell: Cell) -> Route {
        Route::empty_at(&self.maze.grid, self.start()).extend_to(graph, parents, cell)
    }
}

/// How a step of a solver ended. The outcome is boxed so that the usual answer fits a register.
pub(crate) type Conclusion = Option<Box<Outcome>>;

#[cold]
pub(super) fn conclude(outcome: Outcome) -> Conclusion {
    Some(Box::new(outcome))
}

/// A solver: cloneable state and one step.
pub(crate) trait SolverImpl: Clone + Send + Sync + 'static {
    const TAKES_DIAGONALS: bool = false;

    fn new(problem: &Problem<'_>) -> Self;

    fn step(
        &mut self,
        graph: impl Graph,
        problem: &Problem<'_>,
        observer: &mut impl Observer,
    ) -> Conclusion;

    /// How many different cells it has examined.
    fn visited(&self) -> u64;
}

/// Any solver at work.
pub(crate) trait DynSolver: Send + Sync {
    fn advance(
        &mut self,
        problem: &Problem<'_>,
        budget: &mut u64,
        callback: Option<Callback<'_>>,
    ) -> Conclusion;
    fn visited(&self) -> u64;
    fn boxed_clone(&self) -> Box<dyn DynSolver>;
}

impl Clone for Box<dyn DynSolver> {
    fn clone(&self) -> Self {
        self.boxed_clone()
    }
}

pub(super) fn begin<S: SolverImpl>(problem: &Problem<'_>) -> Box<dyn DynSolver> {
    Box::new(S::new(problem))
}

/// The hot loop. As a function of its own, its arguments cannot alias, so the state stays in
/// registers.
#[inline(never)]
fn run(
    solver: &mut impl SolverImpl,
    graph: impl Graph,
    problem: &Problem<'_>,
    budget: &mut u64,
    mut observer: impl Observer,
) -> Conclusion {
    let (mut left, mut conclusion) = (*budget, None);
    while left > 0 && conclusion.is_none() {
        conclusion = solver.step(graph, problem, &mut observer);
        left -= 1;
    }
    *budget = left;
    conclusion
}

impl<S: SolverImpl> DynSolver for S {
    fn advance(
        &mut self,
        problem: &Problem<'_>,
        budget: &mut u64,
        callback: Option<Callback<'_>>,
    ) -> Conclusion {
        let any = AnyGraph(problem.maze);
        if S::TAKES_DIAGONALS && problem.query.diagonal {
            return match (callback, BlockGraph::of(problem.maze)) {
                (Some(callback), _) => run(self, WithDiagonals(any), problem, budget, callback),
                (None, Some(roads)) => run(self, WithDiagonals(roads), problem, budget, Unwatched),
                (None, None) => run(self, WithDiagonals(any), problem, budget, Unwatched),
            };
        }
        match callback {
            Some(callback) => run(self, any, problem, budget, callback),
            None => with_graph!(problem.maze, |graph| run(self, graph, problem, budget, Unwatched)),
        }
    }

    fn visited(&self) -> u64 {
        SolverImpl::visited(self)
    }

    fn boxed_clone(&self) -> Box<dyn DynSolver> {
        Box::new(self.clone())
    }
}
