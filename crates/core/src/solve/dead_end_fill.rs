//! Dead-end filling: find each dead end and fill it back to a junction. What is left is the route
//! and any loops, and a breadth-first search picks its way through those.
//!
//! It finds a route if there is one, and looks at every cell to do so. Linear time.

use super::breadth_first::BreadthFirst;
use super::driver::{Conclusion, Problem, SolverImpl};
use super::graph::Graph;
use crate::Cell;
use crate::bit_set::BitSet;
use crate::event::{Action, Event, Observer};

#[derive(Clone)]
pub(super) struct DeadEndFill {
    unfilled: BitSet,
    scan_from: usize,
    /// The next cell of the corridor being filled.
    exposed: Option<Cell>,
    filled: u64,
    search: Option<BreadthFirst>,
}

impl DeadEndFill {
    #[inline(always)]
    fn next_dead_end(&mut self, graph: impl Graph, problem: &Problem<'_>) -> Option<Cell> {
        let unfilled = &self.unfilled;
        let is_dead = |&cell: &Cell| {
            graph.exits_to(unfilled, cell).len() <= 1
                && cell != problem.start()
                && !problem.is_goal(cell)
        };
        self.exposed.take().filter(is_dead).or_else(|| {
            let scan = std::iter::from_fn(|| {
                unfilled.next_from(self.scan_from).inspect(|cell| self.scan_from = cell + 1)
            });
            scan.map(Cell::at).find(is_dead)
        })
    }
}

impl SolverImpl for DeadEndFill {
    fn new(problem: &Problem<'_>) -> Self {
        Self {
            unfilled: problem.maze.open_cells(),
            scan_from: 0,
            exposed: None,
            filled: 0,
            search: None,
        }
    }

    #[inline(always)]
    fn step(
        &mut self,
        graph: impl Graph,
        problem: &Problem<'_>,
        observer: &mut impl Observer,
    ) -> Conclusion {
        if self.search.is_none()
            && let Some(here) = self.next_dead_end(graph, problem)
        {
            self.unfilled.remove(here);
            self.filled += 1;
            self.exposed =
                graph.exits_to(&self.unfilled, here).first().map(|way| graph.step(here, way));
            observer.begin_step(Action::Fill, here);
            observer.emit(Event::Filled(here));
            return None;
        }
        self.search
            .get_or_insert_with(|| {
                BreadthFirst::within(std::mem::take(&mut self.unfilled), problem)
            })
            .step(graph, problem, observer)
    }

    fn visited(&self) -> u64 {
        self.filled + self.search.as_ref().map_or(0, BreadthFirst::visited)
    }
}
