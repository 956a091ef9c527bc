//! Depth-first search: take the newest waiting cell, and stack its new neighbours.
//!
//! It finds a route if there is one, seldom the shortest. Linear time. The stack needs no memory of
//! its own: the cells that wait are the unvisited neighbours of the cells on the way back to the
//! start.

use super::Outcome;
use super::driver::{Conclusion, Problem, SolverImpl, conclude};
use super::graph::Graph;
use crate::Cell;
use crate::bit_set::BitSet;
use crate::event::{Action, Event, Observer};
use crate::grid::WayMap;

#[derive(Clone)]
pub(super) struct DepthFirst {
    here: Cell,
    depth: u32,
    unvisited: BitSet,
    parents: WayMap,
    visited: u64,
}

impl DepthFirst {
    /// Moves to the newest waiting cell, and returns the cell that stacked it.
    #[inline(always)]
    fn take_newest(&mut self, graph: impl Graph) -> Option<Cell> {
        loop {
            let here = self.here;
            if let Some(way) = graph.exits_to(&self.unvisited, here).last() {
                (self.here, self.depth) = (graph.step(here, way), self.depth + 1);
                self.parents.record(self.here, graph.back(here, way), graph.packed_bits());
                return Some(here);
            }
            self.depth = self.depth.checked_sub(1)?;
            self.here = graph.step(here, self.parents.get(here, graph.packed_bits()));
        }
    }
}

impl SolverImpl for DepthFirst {
    fn new(problem: &Problem<'_>) -> Self {
        Self {
            here: problem.start(),
            depth: 0,
            unvisited: problem.maze.open_cells(),
            parents: problem.parents(),
            visited: 0,
        }
    }

    #[inline(always)]
    fn step(
        &mut self,
        graph: impl Graph,
        problem: &Problem<'_>,
        observer: &mut impl Observer,
    ) -> Conclusion {
        let from = if self.visited == 0 { None } else { self.take_newest(graph) };
        if from.is_none() && self.visited > 0 {
            observer.emit(Event::Step(Action::Finish));
            return conclude(Outcome::NoRoute);
        }
        let (here, depth) = (self.here, self.depth);
        self.unvisited.remove(here);
        self.visited += 1;
        observer
            .begin_visit(if problem.is_goal(here) { Action::Finish } else { Action::Expand }, here);
        observer.emit(Event::Pointed(here, from));
        observer.emit(Event::Scored { cell: here, cost: depth.into(), estimate: None });
        if problem.is_goal(here) {
            return conclude(Outcome::Solved(problem.route_to(graph, &self.parents, here)));
        }
        for way in graph.exits_to(&self.unvisited, here) {
            observer.queued(graph.step(here, way), Some(here));
        }
        None
    }

    fn visited(&self) -> u64 {
        self.visited
    }
}
