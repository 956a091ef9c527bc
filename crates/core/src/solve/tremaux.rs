//! Trémaux's method: mark each passage as you take it, and never take one a third time. Prefer an
//! unmarked passage; if one leads somewhere you have been, turn round; with none left, leave the
//! way you first came.
//!
//! A person with chalk can follow it, and it finds a route if there is one. Linear time.

use super::Outcome;
use super::footprints::Footprints;
use super::paths::Paths;
use super::seeker::{Seeker, Task, Verdict};
use crate::bits::Bits;
use crate::event::{Action, Event, Watch};
use crate::grid::Lattice;

#[derive(Clone)]
pub(super) struct Tremaux {
    feet: Footprints,
    marked: Bits,
    must_turn_round: bool,
}

impl Seeker for Tremaux {
    fn new(task: &Task<'_>) -> Self {
        Self {
            feet: Footprints::new(task),
            marked: Bits::new(task.maze.grid.edge_slots()),
            must_turn_round: false,
        }
    }

    #[inline(always)]
    fn step(&mut self, paths: impl Paths, task: &Task<'_>, watch: &mut impl Watch) -> Verdict {
        let here = self.feet.here;
        let unmarked = paths.exits(here).except(paths.lattice().through(&self.marked, here));
        let (way, action, marks) =
            match (self.feet.behind.filter(|_| self.must_turn_round), unmarked.first()) {
                (Some(behind), _) => (behind, Action::TurnBack, 2),
                (None, Some(way)) => (way, Action::Walk, 1),
                (None, None) if here == task.start() => {
                    return self.feet.stop(Outcome::NoRoute, watch);
                }
                (None, None) => (self.feet.first_way_back(paths), Action::Backtrack, 2),
            };
        let next = paths.step(here, way);
        self.must_turn_round = marks == 1 && !self.feet.untrodden.has(next);
        self.marked.insert(paths.edge(here, way));
        let verdict = self.feet.walk(paths, task, way, action, watch);
        watch.see(Event::Marked(here, next, marks));
        verdict
    }

    fn visited(&self) -> u64 {
        self.feet.visited
    }
}
