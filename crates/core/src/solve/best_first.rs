//! Dijkstra's algorithm, A* and greedy search, which differ only in which waiting cell they take
//! next.
//!
//! With g the cost so far and h a guess at the cost still to go, Dijkstra's takes the lowest g, A*
//! the lowest g + h, and greedy search the lowest h. The guess is never too high and changes by no
//! more than a move costs, so the first two find shortest routes and never revisit a cell. The heap
//! makes them n log n.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use super::paths::{Paths, STRAIGHT};
use super::seeker::{Seeker, Task, Verdict, conclude};
use super::{Outcome, Solver};
use crate::bits::Bits;
use crate::event::{Action, Event, Watch};
use crate::grid::WayMap;
use crate::{Cell, Way};

/// Ordered so that a heap gives the lowest priority first and, among equals, the cell farthest
/// along, and then the last.
#[derive(Clone, Copy)]
pub(super) struct Waiting {
    priority: u64,
    pub cost: u64,
    pub cell: Cell,
    pub way_back: Way,
}

impl Ord for Waiting {
    #[inline(always)]
    fn cmp(&self, other: &Self) -> Ordering {
        self.urgency().cmp(&other.urgency())
    }
}

impl PartialOrd for Waiting {
    #[inline(always)]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }

    /// The one test that a heap makes.
    #[inline(always)]
    fn le(&self, other: &Self) -> bool {
        self.urgency() <= other.urgency()
    }
}

impl PartialEq for Waiting {
    fn eq(&self, other: &Self) -> bool {
        self.urgency() == other.urgency()
    }
}

impl Eq for Waiting {}

impl Waiting {
    /// As one number, the priority, cost and cell compare without a branch. The first two are under
    /// 2⁵¹, and the bits of the cost that are dropped come to less than a thousandth of a move.
    #[inline(always)]
    fn urgency(&self) -> u128 {
        u128::from(!self.priority << 12 | self.cost >> 39) << 64
            | u128::from(self.cost >> 7 << 32 | u64::from(self.cell.0))
    }

    /// Scores `cell`, reached from `from` at `cost`.
    #[inline(always)]
    pub fn new(
        task: &Task<'_>,
        from: Option<Cell>,
        cell: Cell,
        way_back: Way,
        cost: u64,
        watch: &mut impl Watch,
    ) -> Self {
        let estimate = (task.targets.solver != Solver::Dijkstra).then(|| task.estimate(cell));
        let priority =
            estimate.unwrap_or(0) + if task.targets.solver == Solver::Greedy { 0 } else { cost };
        watch.see(Event::Queued { cell, from, priority: Some(in_moves(priority)) });
        watch.see(Event::Scored { cell, cost: in_moves(cost), estimate: estimate.map(in_moves) });
        Self { priority, cost, cell, way_back }
    }

    /// Reports the step that takes it from the heap.
    #[inline(always)]
    pub fn report_taken<W: Watch>(&self, task: &Task<'_>, from: Option<Cell>, watch: &mut W) {
        if W::WATCHING {
            let estimate = (task.targets.solver != Solver::Dijkstra)
                .then(|| in_moves(task.estimate(self.cell)));
            watch.taken(
                if task.is_goal(self.cell) { Action::Finish } else { Action::Expand },
                self.cell,
            );
            watch.see(Event::Pointed(self.cell, from));
            watch.see(Event::Scored { cell: self.cell, cost: in_moves(self.cost), estimate });
        }
    }

    pub fn start(task: &Task<'_>) -> Self {
        Self { priority: 0, cost: 0, cell: task.start(), way_back: Way(0) }
    }
}

fn in_moves(cost: u64) -> f64 {
    cost as f64 / STRAIGHT as f64
}

#[derive(Clone)]
pub(super) struct BestFirst {
    /// A cell may wait more than once. Only its first turn counts, which saves keeping a cost for
    /// each.
    heap: BinaryHeap<Waiting>,
    unvisited: Bits,
    ways_back: WayMap,
    visited: u64,
}

impl Seeker for BestFirst {
    const TAKES_DIAGONALS: bool = true;

    fn new(task: &Task<'_>) -> Self {
        let heap = BinaryHeap::from([Waiting::start(task)]);
        Self { heap, unvisited: task.maze.open_cells(), ways_back: task.ways_back(), visited: 0 }
    }

    #[inline(always)]
    fn step(&mut self, paths: impl Paths, task: &Task<'_>, watch: &mut impl Watch) -> Verdict {
        let Some(best) = std::iter::from_fn(|| self.heap.pop())
            .find(|waiting| self.unvisited.take(waiting.cell))
        else {
            watch.see(Event::Step(Action::Finish));
            return conclude(Outcome::NoRoute);
        };
        let here = best.cell;
        self.visited += 1;
        self.ways_back.record(here, best.way_back, paths.packed_bits());
        best.report_taken(
            task,
            (here != task.start()).then(|| paths.step(here, best.way_back)),
            watch,
        );
        if task.is_goal(here) {
            return conclude(Outcome::Solved(task.route_to(paths, &self.ways_back, here)));
        }
        for way in paths.exits_to(&self.unvisited, here) {
            let (next, cost) = (paths.step(here, way), best.cost + paths.cost(way));
            self.heap.push(Waiting::new(
                task,
                Some(here),
                next,
                paths.back(here, way),
                cost,
                watch,
            ));
        }
        None
    }

    fn visited(&self) -> u64 {
        self.visited
    }
}
