//! Trémaux's method: mark each passage as you take it, and never take one a third time. Prefer an
//! unmarked passage; if one leads somewhere you have been, turn round; with none left, leave the
//! way you first came.
//!
//! A person with chalk can follow it, and it finds a route if there is one. Linear time.

use super::Outcome;
use super::driver::{SearchStatus, SolverImpl};
use super::graph::Graph;
use super::problem::Problem;
use super::walker::Walker;
use crate::bit_set::BitSet;
use crate::event::{Action, Event, Observer};
use crate::grid::Lattice;

#[derive(Clone)]
pub(super) struct Tremaux {
    walker: Walker,
    /// The passages that have been taken.
    marked: BitSet,
    /// The last move took a new passage to a cell that was known.
    must_turn_round: bool,
}

impl SolverImpl for Tremaux {
    fn new(problem: &Problem<'_>) -> Self {
        Self {
            walker: Walker::new(problem),
            marked: BitSet::new(problem.maze.grid.edge_slots()),
            must_turn_round: false,
        }
    }

    #[inline(always)]
    fn step(
        &mut self,
        graph: impl Graph,
        problem: &Problem<'_>,
        observer: &mut impl Observer,
    ) -> SearchStatus {
        let here = self.walker.here;
        let unmarked = graph.exits(here).except(graph.lattice().ways_through(&self.marked, here));
        let (way, action) = if self.must_turn_round
            && let Some(behind) = self.walker.behind
        {
            (behind, Action::TurnBack)
        } else if let Some(way) = unmarked.first() {
            (way, Action::Walk)
        } else if here != problem.start() {
            (self.walker.first_way_back(graph), Action::Backtrack)
        } else {
            return self.walker.stop(Outcome::NoRoute, observer);
        };

        let next = graph.step(here, way);
        let marks = if action == Action::Walk { 1 } else { 2 };
        self.must_turn_round = marks == 1 && !self.walker.unvisited.contains(next);
        self.marked.insert(graph.edge(here, way));
        let status = self.walker.walk(graph, problem, way, action, observer);
        observer.emit(Event::Marked(here, next, marks));
        status
    }

    fn visited(&self) -> u64 {
        self.walker.visited
    }
}
