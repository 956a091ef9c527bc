//! Trémaux's method: mark each passage as you take it, and never take one a third time. Prefer an
//! unmarked passage; if one leads somewhere you have been, turn round; with none left, leave the
//! way you first came.
//!
//! A person with chalk can follow it, and it finds a route if there is one. Linear time.

use super::Outcome;
use super::driver::{Conclusion, Problem, SolverImpl};
use super::graph::Graph;
use super::walker::Walker;
use crate::bit_set::BitSet;
use crate::event::{Action, Event, Observer};
use crate::grid::Lattice;

#[derive(Clone)]
pub(super) struct Tremaux {
    walker: Walker,
    marked: BitSet,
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
    ) -> Conclusion {
        let here = self.walker.here;
        let unmarked = graph.exits(here).except(graph.lattice().ways_through(&self.marked, here));
        let (way, action, marks) =
            match (self.walker.behind.filter(|_| self.must_turn_round), unmarked.first()) {
                (Some(behind), _) => (behind, Action::TurnBack, 2),
                (None, Some(way)) => (way, Action::Walk, 1),
                (None, None) if here == problem.start() => {
                    return self.walker.stop(Outcome::NoRoute, observer);
                }
                (None, None) => (self.walker.first_way_back(graph), Action::Backtrack, 2),
            };
        let next = graph.step(here, way);
        self.must_turn_round = marks == 1 && !self.walker.unvisited.contains(next);
        self.marked.insert(graph.edge(here, way));
        let conclusion = self.walker.walk(graph, problem, way, action, observer);
        observer.emit(Event::Marked(here, next, marks));
        conclusion
    }

    fn visited(&self) -> u64 {
        self.walker.visited
    }
}
