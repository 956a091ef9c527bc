//! Depth-first search: take the newest waiting cell, and stack its new neighbours.
//!
//! It finds a route if there is one, seldom the shortest. Linear time. The stack needs no memory of
//! its own: the cells that wait are the unvisited neighbours of the cells on the way back to the
//! start.

use super::Outcome;
use super::paths::Paths;
use super::seeker::{Seeker, Task, Verdict, conclude};
use crate::Cell;
use crate::bits::Bits;
use crate::event::{Action, Event, Watch};
use crate::grid::WayMap;

#[derive(Clone)]
pub(super) struct Dfs {
    here: Cell,
    depth: u32,
    unvisited: Bits,
    ways_back: WayMap,
    visited: u64,
}

impl Dfs {
    /// Moves to the newest waiting cell, and returns the cell that stacked it.
    #[inline(always)]
    fn take_newest(&mut self, paths: impl Paths) -> Option<Cell> {
        loop {
            let here = self.here;
            if let Some(way) = paths.exits_to(&self.unvisited, here).last() {
                (self.here, self.depth) = (paths.step(here, way), self.depth + 1);
                self.ways_back.record(self.here, paths.back(here, way), paths.packed_bits());
                return Some(here);
            }
            self.depth = self.depth.checked_sub(1)?;
            self.here = paths.step(here, self.ways_back.get(here, paths.packed_bits()));
        }
    }
}

impl Seeker for Dfs {
    fn new(task: &Task<'_>) -> Self {
        Self {
            here: task.start(),
            depth: 0,
            unvisited: task.maze.open_cells(),
            ways_back: task.ways_back(),
            visited: 0,
        }
    }

    #[inline(always)]
    fn step(&mut self, paths: impl Paths, task: &Task<'_>, watch: &mut impl Watch) -> Verdict {
        let from = if self.visited == 0 { None } else { self.take_newest(paths) };
        if from.is_none() && self.visited > 0 {
            watch.see(Event::Step(Action::Finish));
            return conclude(Outcome::NoRoute);
        }
        let (here, depth) = (self.here, self.depth);
        self.unvisited.remove(here);
        self.visited += 1;
        watch.taken(if task.is_goal(here) { Action::Finish } else { Action::Expand }, here);
        watch.see(Event::Pointed(here, from));
        watch.see(Event::Scored { cell: here, cost: depth.into(), estimate: None });
        if task.is_goal(here) {
            return conclude(Outcome::Solved(task.route_to(paths, &self.ways_back, here)));
        }
        for way in paths.exits_to(&self.unvisited, here) {
            watch.queued(paths.step(here, way), Some(here));
        }
        None
    }

    fn visited(&self) -> u64 {
        self.visited
    }
}
