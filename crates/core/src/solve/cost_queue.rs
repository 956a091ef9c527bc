//! The priority queue of Dijkstra's algorithm.

use std::collections::BinaryHeap;

use super::bucket_queue::BucketQueue;
use super::cost::STRAIGHT;
use super::graph::Graph;
use super::open_set::OpenEntry;
use super::problem::Problem;
use crate::bit_set::BitSet;
use crate::{Cell, Way};

/// Far above the cost of any route, in whole moves.
const COST_BOUND: u64 = 1 << 40;

/// The cells that have been reached but not yet visited, by their cost. Each comes out only once.
///
/// Without diagonal moves, a cell costs the same from every side, so the first way to it is the
/// cheapest and it is pushed only once. Costs are whole then, so buckets can hold them. With
/// diagonal moves it takes a heap, in which a cell may be more than once.
#[derive(Clone)]
pub(super) struct CostQueue {
    improvable: BitSet,
    buckets: BucketQueue<(Cell, Way)>,
    heap: BinaryHeap<OpenEntry>,
}

impl CostQueue {
    /// A queue with only the start in it.
    pub fn new(problem: &Problem<'_>) -> Self {
        let start = OpenEntry::start(problem, 0);

        let mut queue = Self {
            improvable: problem.maze.open_cells(),
            buckets: BucketQueue::new(0),
            heap: BinaryHeap::new(),
        };
        match problem.query.diagonal {
            true => queue.heap.push(start),
            false => queue.push_once(start),
        }
        queue
    }

    /// The cells to which a cheaper way may yet be found.
    #[inline(always)]
    pub fn improvable(&self) -> &BitSet {
        &self.improvable
    }

    #[inline(always)]
    pub fn push(&mut self, graph: impl Graph, entry: OpenEntry) {
        match graph.has_diagonals() {
            true => self.heap.push(entry),
            false => self.push_once(entry),
        }
    }

    #[inline(always)]
    fn push_once(&mut self, entry: OpenEntry) {
        self.improvable.remove(entry.cell);
        self.buckets.push(entry.g / STRAIGHT, (entry.cell, entry.way_back));
    }

    #[inline(always)]
    pub fn pop_cheapest(&mut self, graph: impl Graph) -> Option<OpenEntry> {
        if !graph.has_diagonals() {
            let (cost, (cell, way_back)) = self.buckets.pop()?;
            // With this bound, the compiler sees that `push_once` only undoes the multiplication.
            let g = cost % COST_BOUND * STRAIGHT;
            return Some(OpenEntry { priority: g, g, cell, way_back });
        }
        loop {
            let entry = self.heap.pop()?;
            if self.improvable.contains(entry.cell) {
                self.improvable.remove(entry.cell);
                return Some(entry);
            }
        }
    }
}
