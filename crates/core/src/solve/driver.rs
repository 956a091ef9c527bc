//! What a solver must provide, and the loop that drives it.
//!
//! A solver implements [`SolverImpl`], which is generic so that the compiler makes a fast loop for
//! each kind of maze. A [`Search`](super::Search) holds it as a [`DynSolver`], and pays for dynamic
//! dispatch once for a whole batch of steps.

use super::graph::{AnyGraph, BlockGraph, Graph, WithDiagonals, with_graph};
use super::problem::Problem;
use super::{Outcome, Route};
use crate::event::{Action, Callback, Event, Observer, Unwatched};

/// How a search stands after a step.
pub(crate) enum SearchStatus {
    Running,
    /// The box keeps this enum small enough for a register.
    Finished(Box<Outcome>),
}

impl SearchStatus {
    #[cold]
    pub fn finished(outcome: Outcome) -> Self {
        Self::Finished(Box::new(outcome))
    }

    #[cold]
    pub fn solved(route: Route) -> Self {
        Self::finished(Outcome::Solved(route))
    }

    /// Reports the step that finds nothing left to search, which proves that there is no route.
    #[inline(always)]
    pub fn exhausted(observer: &mut impl Observer) -> Self {
        observer.emit(Event::Step(Action::Finish));
        Self::finished(Outcome::NoRoute)
    }
}

/// A solver. It is all of its own state, so a clone is a checkpoint.
pub(crate) trait SolverImpl: Clone + Send + Sync + 'static {
    /// Loops for diagonal moves are compiled only if this is set.
    const TAKES_DIAGONALS: bool = false;

    fn new(problem: &Problem<'_>) -> Self;

    /// Runs the body of the algorithm's loop once.
    fn step(
        &mut self,
        graph: impl Graph,
        problem: &Problem<'_>,
        observer: &mut impl Observer,
    ) -> SearchStatus;

    /// How many different cells it has examined.
    fn visited(&self) -> u64;
}

/// Any solver, as a trait object.
pub(crate) trait DynSolver: Send + Sync {
    /// Takes up to `budget` steps, and deducts them from it.
    fn advance(
        &mut self,
        problem: &Problem<'_>,
        budget: &mut u64,
        callback: Option<Callback<'_>>,
    ) -> SearchStatus;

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

impl<S: SolverImpl> DynSolver for S {
    fn advance(
        &mut self,
        problem: &Problem<'_>,
        budget: &mut u64,
        callback: Option<Callback<'_>>,
    ) -> SearchStatus {
        // The callback costs more than a slow graph does, so one watched loop serves every maze.
        let any = AnyGraph(problem.maze);
        if S::TAKES_DIAGONALS && problem.query.diagonal {
            return match (callback, BlockGraph::of(problem.maze)) {
                (Some(callback), _) => run(self, WithDiagonals(any), problem, budget, callback),
                (None, Some(blocks)) => {
                    run(self, WithDiagonals(blocks), problem, budget, Unwatched)
                }
                (None, None) => run(self, WithDiagonals(any), problem, budget, Unwatched),
            };
        }
        match callback {
            Some(callback) => run(self, any, problem, budget, callback),
            None => with_graph!(problem.maze, |fast| run(self, fast, problem, budget, Unwatched)),
        }
    }

    fn visited(&self) -> u64 {
        SolverImpl::visited(self)
    }

    fn boxed_clone(&self) -> Box<dyn DynSolver> {
        Box::new(self.clone())
    }
}

/// The hot loop. It is never inlined, because the compiler knows that the `&mut` arguments of a
/// function do not overlap, and can then keep the solver's state in registers.
#[inline(never)]
fn run(
    solver: &mut impl SolverImpl,
    graph: impl Graph,
    problem: &Problem<'_>,
    budget: &mut u64,
    mut observer: impl Observer,
) -> SearchStatus {
    take_search_steps(
        budget,
        #[inline(always)]
        || solver.step(graph, problem, &mut observer),
    )
}

/// Calls `step` until the search has finished or `budget` is spent.
#[inline(always)]
pub(super) fn take_search_steps(
    budget: &mut u64,
    mut step: impl FnMut() -> SearchStatus,
) -> SearchStatus {
    // A local copy can stay in a register.
    let mut left = *budget;
    let mut status = SearchStatus::Running;
    while left > 0 && matches!(status, SearchStatus::Running) {
        status = step();
        left -= 1;
    }
    *budget = left;
    status
}
