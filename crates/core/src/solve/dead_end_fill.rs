//! Dead-end filling: find each dead end and fill it back to a junction. What is left is the route
//! and any loops, and a breadth-first search picks its way through those.
//!
//! It finds a route if there is one, and looks at every cell to do so. Linear time.

use super::breadth_first::BreadthFirst;
use super::driver::{SearchStatus, SolverImpl};
use super::graph::Graph;
use super::problem::Problem;
use crate::Cell;
use crate::bit_set::BitSet;
use crate::event::{Action, Event, Observer};

#[derive(Clone)]
pub(super) struct DeadEndFill {
    unfilled: BitSet,
    /// The scan for dead ends has passed the cells before this.
    scan_from: usize,
    /// The cell beside the one that was filled last, which may now be a dead end itself.
    exposed: Option<Cell>,
    filled_count: u64,
    /// Set once no dead end is left.
    search: Option<BreadthFirst>,
}

impl SolverImpl for DeadEndFill {
    #[inline(always)]
    fn step(
        &mut self,
        graph: impl Graph,
        problem: &Problem<'_>,
        observer: &mut impl Observer,
    ) -> SearchStatus {
        if self.search.is_none()
            && let Some(cell) = self.next_dead_end(graph, problem)
        {
            self.unfilled.remove(cell);
            self.filled_count += 1;
            let exit = graph.exits_to(&self.unfilled, cell).first();
            self.exposed = exit.map(|way| graph.step(cell, way));

            observer.begin_step(Action::Fill, cell);
            observer.emit(Event::Filled(cell));
            return SearchStatus::Running;
        }
        let begin_search = || BreadthFirst::within(std::mem::take(&mut self.unfilled), problem);
        let search = self.search.get_or_insert_with(begin_search);
        search.step(graph, problem, observer)
    }

    fn new(problem: &Problem<'_>) -> Self {
        let unfilled = problem.maze.open_cells();
        Self { unfilled, scan_from: 0, exposed: None, filled_count: 0, search: None }
    }

    fn visited(&self) -> u64 {
        self.filled_count + self.search.as_ref().map_or(0, BreadthFirst::visited)
    }
}

impl DeadEndFill {
    #[inline(always)]
    fn next_dead_end(&mut self, graph: impl Graph, problem: &Problem<'_>) -> Option<Cell> {
        if let Some(cell) = self.exposed.take()
            && self.is_dead_end(graph, problem, cell)
        {
            return Some(cell);
        }
        loop {
            let cell = Cell::at(self.unfilled.next_from(self.scan_from)?);
            self.scan_from = cell.index() + 1;
            if self.is_dead_end(graph, problem, cell) {
                return Some(cell);
            }
        }
    }

    #[inline(always)]
    fn is_dead_end(&self, graph: impl Graph, problem: &Problem<'_>, cell: Cell) -> bool {
        graph.exits_to(&self.unfilled, cell).len() <= 1
            && cell != problem.start()
            && !problem.is_goal(cell)
    }
}
