//! Breadth-first search: take the oldest waiting cell, and queue its new neighbours.
//!
//! Cells come in order of distance, so the route is shortest. Linear time, and three bits a square
//! cell.

use super::Outcome;
use super::paths::Paths;
use super::seeker::{Seeker, Task, Verdict, conclude};
use super::wave::Wave;
use crate::bits::Bits;
use crate::event::{Action, Event, Watch};
use crate::grid::WayMap;

#[derive(Clone)]
pub(super) struct Bfs {
    queue: Wave,
    ways_back: WayMap,
    visited: u64,
}

impl Bfs {
    /// A search that keeps to `cells`.
    pub fn within(cells: Bits, task: &Task<'_>) -> Self {
        Self { queue: Wave::new(cells, &[task.start()]), ways_back: task.ways_back(), visited: 0 }
    }
}

impl Seeker for Bfs {
    fn new(task: &Task<'_>) -> Self {
        Self::within(task.maze.open_cells(), task)
    }

    #[inline(always)]
    fn step(&mut self, paths: impl Paths, task: &Task<'_>, watch: &mut impl Watch) -> Verdict {
        let Some(here) = self.queue.take() else {
            watch.see(Event::Step(Action::Finish));
            return conclude(Outcome::NoRoute);
        };
        self.visited += 1;
        let cost = f64::from(self.queue.depth());
        watch.taken(if task.is_goal(here) { Action::Finish } else { Action::Expand }, here);
        watch.see(Event::Scored { cell: here, cost, estimate: None });
        if task.is_goal(here) {
            return conclude(Outcome::Solved(task.route_to(paths, &self.ways_back, here)));
        }
        self.queue.spread(paths, here, |next, back| {
            self.ways_back.record(next, back, paths.packed_bits());
            watch.queued(next, Some(here));
            watch.see(Event::Scored { cell: next, cost: cost + 1.0, estimate: None });
        });
        None
    }

    fn visited(&self) -> u64 {
        self.visited
    }
}
