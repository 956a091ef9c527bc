//! Dijkstra's algorithm, A* and greedy search, which differ only in which waiting cell they take
//! next.
//!
//! With g the cost so far and h a guess at the cost still to go, Dijkstra's takes the lowest g, A*
//! the lowest g + h, and greedy search the lowest h. The guess is never too high and changes by no
//! more than a move costs, so the first two find shortest routes and never revisit a cell. The heap
//! makes them n log n.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use super::driver::{Conclusion, Problem, SolverImpl, conclude};
use super::graph::{Graph, STRAIGHT};
use super::{Outcome, Solver};
use crate::bit_set::BitSet;
use crate::event::{Action, Event, Observer};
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
        problem: &Problem<'_>,
        from: Option<Cell>,
        cell: Cell,
        way_back: Way,
        cost: u64,
        observer: &mut impl Observer,
    ) -> Self {
        let estimate = (problem.query.solver != Solver::Dijkstra).then(|| problem.estimate(cell));
        let priority =
            estimate.unwrap_or(0) + if problem.query.solver == Solver::Greedy { 0 } else { cost };
        observer.emit(Event::Queued { cell, from, priority: Some(in_moves(priority)) });
        observer.emit(Event::Scored {
            cell,
            cost: in_moves(cost),
            estimate: estimate.map(in_moves),
        });
        Self { priority, cost, cell, way_back }
    }

    /// Reports the step that takes it from the heap.
    #[inline(always)]
    pub fn report_taken<O: Observer>(
        &self,
        problem: &Problem<'_>,
        from: Option<Cell>,
        observer: &mut O,
    ) {
        if O::WATCHING {
            let estimate = (problem.query.solver != Solver::Dijkstra)
                .then(|| in_moves(problem.estimate(self.cell)));
            observer.begin_visit(
                if problem.is_goal(self.cell) { Action::Finish } else { Action::Expand },
                self.cell,
            );
            observer.emit(Event::Pointed(self.cell, from));
            observer.emit(Event::Scored { cell: self.cell, cost: in_moves(self.cost), estimate });
        }
    }

    pub fn start(problem: &Problem<'_>) -> Self {
        Self { priority: 0, cost: 0, cell: problem.start(), way_back: Way(0) }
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
    unvisited: BitSet,
    parents: WayMap,
    visited: u64,
}

impl SolverImpl for BestFirst {
    const TAKES_DIAGONALS: bool = true;

    fn new(problem: &Problem<'_>) -> Self {
        let heap = BinaryHeap::from([Waiting::start(problem)]);
        Self { heap, unvisited: problem.maze.open_cells(), parents: problem.parents(), visited: 0 }
    }

    #[inline(always)]
    fn step(
        &mut self,
        graph: impl Graph,
        problem: &Problem<'_>,
        observer: &mut impl Observer,
    ) -> Conclusion {
        let Some(best) = std::iter::from_fn(|| self.heap.pop())
            .find(|waiting| self.unvisited.take(waiting.cell))
        else {
            observer.emit(Event::Step(Action::Finish));
            return conclude(Outcome::NoRoute);
        };
        let here = best.cell;
        self.visited += 1;
        self.parents.record(here, best.way_back, graph.packed_bits());
        best.report_taken(
            problem,
            (here != problem.start()).then(|| graph.step(here, best.way_back)),
            observer,
        );
        if problem.is_goal(here) {
            return conclude(Outcome::Solved(problem.route_to(graph, &self.parents, here)));
        }
        for way in graph.exits_to(&self.unvisited, here) {
            let (next, cost) = (graph.step(here, way), best.cost + graph.cost(way));
            self.heap.push(Waiting::new(
                problem,
                Some(here),
                next,
                graph.back(here, way),
                cost,
                observer,
            ));
        }
        None
    }

    fn visited(&self) -> u64 {
        self.visited
    }
}
