//! Depth-first search: take the newest waiting cell, and stack its new neighbours.
//!
//! It finds a route if there is one, seldom the shortest. Linear time.

use super::Outcome;
use super::paths::Paths;
use super::seeker::{Seeker, Task, Verdict, conclude};
use crate::bits::Bits;
use crate::grid::WayMap;
use crate::watch::{Action, Event, Watch};
use crate::{Cell, Way};

#[derive(Clone)]
pub(super) struct Dfs {
    /// Cells with their way back and depth. A cell may wait more than once; its newest turn counts.
    stack: Vec<(Cell, Way, u32)>,
    unvisited: Bits,
    ways_back: WayMap,
    visited: u64,
}

impl Seeker for Dfs {
    fn new(task: &Task<'_>) -> Self {
        let stack = vec![(task.start(), Way(0), 0)];
        Self { stack, unvisited: task.maze.open_cells(), ways_back: task.ways_back(), visited: 0 }
    }

    #[inline(always)]
    fn step(&mut self, paths: impl Paths, task: &Task<'_>, watch: &mut impl Watch) -> Verdict {
        let mut newest_first = std::iter::from_fn(|| self.stack.pop());
        let Some((here, back, depth)) = newest_first.find(|&(cell, ..)| self.unvisited.take(cell)) else {
            watch.see(Event::Step(Action::Finish));
            return conclude(Outcome::NoRoute);
        };
        self.visited += 1;
        self.ways_back.record(here, back, paths.packed_bits());
        watch.taken(if task.is_goal(here) { Action::Finish } else { Action::Expand }, here);
        watch.see(Event::Pointed(here, (depth > 0).then(|| paths.step(here, back))));
        watch.see(Event::Scored { cell: here, cost: depth.into(), estimate: None });
        if task.is_goal(here) {
            return conclude(Outcome::Solved(task.route_to(paths, &self.ways_back, here)));
        }
        for way in paths.exits_to(&self.unvisited, here) {
            self.stack.push((paths.step(here, way), paths.back(here, way), depth + 1));
            watch.queued(paths.step(here, way), Some(here));
        }
        None
    }

    fn visited(&self) -> u64 {
        self.visited
    }
}
