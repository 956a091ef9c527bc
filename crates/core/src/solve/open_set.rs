//! The priority queue of A* and greedy search.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use super::bucket_queue::BucketQueue;
use super::cost::{Cost, STRAIGHT, in_moves};
use super::graph::Graph;
use super::problem::Problem;
use super::search_tree::SearchTree;
use crate::event::{Event, Observer};
use crate::{Cell, Way};

/// The cells that a search has reached but not yet visited.
///
/// There is no "decrease key". A cell that is reached again is pushed again, and whichever of its
/// entries comes out first is the one that counts. So no table of costs is needed, which would take
/// eight bytes for every cell of the maze.
#[derive(Clone)]
pub(super) enum OpenSet {
    /// For priorities in whole moves that never fall. It holds each entry's g, cell and way back.
    Buckets(BucketQueue<(Cost, Cell, Way)>),
    /// For any others. It takes about twice as long.
    Heap(BinaryHeap<OpenEntry>),
}

impl OpenSet {
    /// The quickest queue that suits the problem.
    pub fn of(problem: &Problem<'_>, first: OpenEntry) -> Self {
        let mut open = match problem.query.suits_buckets() {
            true => Self::Buckets(BucketQueue::new(first.priority / STRAIGHT)),
            false => Self::Heap(BinaryHeap::new()),
        };
        open.push(first);
        open
    }

    #[inline(always)]
    pub fn push(&mut self, entry: OpenEntry) {
        match self {
            Self::Buckets(buckets) => {
                buckets.push(entry.priority / STRAIGHT, (entry.g, entry.cell, entry.way_back));
            }
            Self::Heap(heap) => heap.push(entry),
        }
    }

    /// Removes the entry with the lowest priority, passing over cells that are `closed` already.
    #[inline(always)]
    pub fn pop_lowest(&mut self, closed: &SearchTree) -> Option<OpenEntry> {
        loop {
            let entry = match self {
                Self::Buckets(buckets) => {
                    let (moves, (g, cell, way_back)) = buckets.pop()?;
                    OpenEntry { priority: moves * STRAIGHT, g, cell, way_back }
                }
                Self::Heap(heap) => heap.pop()?,
            };
            if !closed.contains(entry.cell) {
                return Some(entry);
            }
        }
    }
}

/// One way of reaching a cell.
#[derive(Clone, Copy)]
pub(super) struct OpenEntry {
    /// The lowest goes first.
    pub priority: Cost,
    /// The cost of getting here from the start.
    pub g: Cost,
    pub cell: Cell,
    /// The way to the cell that it was reached from.
    pub way_back: Way,
}

impl OpenEntry {
    pub fn start(problem: &Problem<'_>, priority: Cost) -> Self {
        Self { priority, g: 0, cell: problem.start(), way_back: Way(0) }
    }

    /// The cell next to this one that it was reached from.
    #[inline(always)]
    pub fn parent(&self, graph: impl Graph, problem: &Problem<'_>) -> Option<Cell> {
        (self.cell != problem.start()).then(|| graph.step(self.cell, self.way_back))
    }

    /// Tells an observer that this entry was pushed. `h` is the heuristic, if the search has one.
    #[inline(always)]
    pub fn report_pushed(&self, parent: Cell, h: Option<Cost>, observer: &mut impl Observer) {
        let priority = Some(in_moves(self.priority));
        observer.emit(Event::Queued { cell: self.cell, from: Some(parent), priority });
        self.report_score(h, observer);
    }

    /// Tells an observer that a step begins with this entry.
    #[inline(always)]
    pub fn report_popped(
        &self,
        problem: &Problem<'_>,
        parent: Option<Cell>,
        h: Option<Cost>,
        observer: &mut impl Observer,
    ) {
        observer.begin_visit(problem.action_at(self.cell), self.cell);
        observer.emit(Event::Pointed(self.cell, parent));
        self.report_score(h, observer);
    }

    #[inline(always)]
    fn report_score(&self, h: Option<Cost>, observer: &mut impl Observer) {
        let cost = in_moves(self.g);
        observer.emit(Event::Scored { cell: self.cell, cost, estimate: h.map(in_moves) });
    }

    /// In a heap, the highest key goes first. That is the one with the lowest priority; among
    /// equals, the one with the highest g, which is likely to be nearest the goal; and then the
    /// last in reading order.
    ///
    /// As one number, the three compare without a branch. From the top, it has 52 bits for the
    /// inverted priority, 44 for g and 32 for the cell. Costs are under 2⁵¹, so g loses its lowest
    /// 7 bits, which come to less than a thousandth of a move.
    #[inline(always)]
    fn sort_key(&self) -> u128 {
        let high = !self.priority << 12 | self.g >> 39;
        let low = self.g >> 7 << 32 | u64::from(self.cell.0);
        u128::from(high) << 64 | u128::from(low)
    }
}

impl Ord for OpenEntry {
    #[inline(always)]
    fn cmp(&self, other: &Self) -> Ordering {
        self.sort_key().cmp(&other.sort_key())
    }
}

impl PartialOrd for OpenEntry {
    #[inline(always)]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }

    /// This is the one test that a heap makes, and it is quicker than a three-way comparison.
    #[inline(always)]
    fn le(&self, other: &Self) -> bool {
        self.sort_key() <= other.sort_key()
    }
}

impl PartialEq for OpenEntry {
    fn eq(&self, other: &Self) -> bool {
        self.sort_key() == other.sort_key()
    }
}

impl Eq for OpenEntry {}
