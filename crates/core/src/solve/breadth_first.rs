//! Breadth-first search: take the oldest waiting cell, and queue its new neighbours.
//!
//! Cells come in order of distance, so the route is shortest. Linear time, and three bits a square
//! cell.

use super::Outcome;
use super::bfs_queue::BfsQueue;
use super::driver::{Conclusion, Problem, SolverImpl, conclude};
use super::graph::Graph;
use crate::bit_set::BitSet;
use crate::event::{Action, Event, Observer};
use crate::grid::WayMap;

#[derive(Clone)]
pub(super) struct BreadthFirst {
    queue: BfsQueue,
    parents: WayMap,
    visited: u64,
}

impl BreadthFirst {
    /// A search that keeps to `cells`.
    pub fn within(cells: BitSet, problem: &Problem<'_>) -> Self {
        Self {
            queue: BfsQueue::new(cells, &[problem.start()]),
            parents: problem.parents(),
            visited: 0,
        }
    }
}

impl SolverImpl for BreadthFirst {
    fn new(problem: &Problem<'_>) -> Self {
        Self::within(problem.maze.open_cells(), problem)
    }

    #[inline(always)]
    fn step(
        &mut self,
        graph: impl Graph,
        problem: &Problem<'_>,
        observer: &mut impl Observer,
    ) -> Conclusion {
        let Some(here) = self.queue.pop() else {
            observer.emit(Event::Step(Action::Finish));
            return conclude(Outcome::NoRoute);
        };
        self.visited += 1;
        let cost = f64::from(self.queue.depth());
        observer
            .begin_visit(if problem.is_goal(here) { Action::Finish } else { Action::Expand }, here);
        observer.emit(Event::Scored { cell: here, cost, estimate: None });
        if problem.is_goal(here) {
            return conclude(Outcome::Solved(problem.route_to(graph, &self.parents, here)));
        }
        self.queue.push_neighbours(graph, here, |next, back| {
            self.parents.record(next, back, graph.packed_bits());
            observer.queued(next, Some(here));
            observer.emit(Event::Scored { cell: next, cost: cost + 1.0, estimate: None });
        });
        None
    }

    fn visited(&self) -> u64 {
        self.visited
    }
}
