//! Priority queues for Dijkstra's algorithm on costs that need not be whole.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

const BUCKETS: usize = 1024;
/// The most that a push is ahead of the last pop, in greatest costs: √2 - 1 times one cost, and
/// the whole of another.
const REACH: f64 = 1.5;

/// Gives cells in an order in which none can be improved by a later one.
pub trait CostQueue: Send {
    fn push(&mut self, priority: f64, cell: u32);

    /// Replaces `cells` with the next cells, of which none can improve another. It leaves none only
    /// if the queue is empty.
    fn pop_into(&mut self, cells: &mut Vec<u32>);
}

/// Buckets of one width, which are used again after each turn.
struct Ring<T> {
    buckets: Box<[Vec<T>; BUCKETS]>,
    buckets_for_a_unit: f64,
    current: u64,
}

impl<T> Ring<T> {
    /// The least width at which no priority lies more than one turn ahead.
    fn least_width(greatest_cost: f64) -> f64 {
        REACH * greatest_cost / (BUCKETS - 3) as f64
    }

    fn new(width: f64) -> Self {
        let buckets_for_a_unit = (1.0 / width).min(f64::MAX);
        Self { buckets: Box::new([const { Vec::new() }; BUCKETS]), buckets_for_a_unit, current: 0 }
    }

    #[inline(always)]
    fn number(&self, priority: f64) -> u64 {
        // The signed conversion is one instruction.
        (priority * self.buckets_for_a_unit) as i64 as u64
    }

    #[inline(always)]
    fn bucket(&mut self, number: u64) -> &mut Vec<T> {
        &mut self.buckets[(number % BUCKETS as u64) as usize]
    }

    /// Moves on to the first bucket that holds anything.
    fn first_filled(&mut self) -> Option<&mut Vec<T>> {
        let mut turn = self.current..self.current + BUCKETS as u64;
        self.current = turn.find(|&number| !self.bucket(number).is_empty())?;
        Some(self.bucket(self.current))
    }
}

/// Each bucket is as wide as the least cost. No cell can then improve another in its own bucket,
/// so a bucket needs no sorting (Dinitz).
pub struct UnsortedBuckets(Ring<u32>);

impl UnsortedBuckets {
    /// Unless the costs are too far apart.
    pub fn new(least_cost: f64, greatest_cost: f64) -> Option<Self> {
        let fits = least_cost.is_normal() && least_cost >= Ring::<u32>::least_width(greatest_cost);
        fits.then(|| Self(Ring::new(least_cost)))
    }
}

impl CostQueue for UnsortedBuckets {
    #[inline(always)]
    fn push(&mut self, priority: f64, cell: u32) {
        self.0.bucket(self.0.number(priority)).push(cell);
    }

    fn pop_into(&mut self, cells: &mut Vec<u32>) {
        cells.clear();
        if let Some(bucket) = self.0.first_filled() {
            std::mem::swap(cells, bucket);
        }
    }
}

/// A priority and a cell. The bits of a positive float sort as it does.
type Entry = Reverse<u128>;

/// For any costs. The current bucket is a heap, and the others keep that small.
pub struct SortedBuckets {
    ring: Ring<Entry>,
    current: BinaryHeap<Entry>,
}

impl SortedBuckets {
    pub fn new(greatest_cost: f64) -> Self {
        let ring = Ring::new(Ring::<Entry>::least_width(greatest_cost));
        Self { ring, current: BinaryHeap::new() }
    }
}

impl CostQueue for SortedBuckets {
    #[inline(always)]
    fn push(&mut self, priority: f64, cell: u32) {
        let entry = Reverse((u128::from(priority.to_bits()) << 64) | u128::from(cell));
        match self.ring.number(priority) {
            number if number == self.ring.current => self.current.push(entry),
            number => self.ring.bucket(number).push(entry),
        }
    }

    #[inline(always)]
    fn pop_into(&mut self, cells: &mut Vec<u32>) {
        if self.current.is_empty()
            && let Some(bucket) = self.ring.first_filled()
        {
            self.current.extend(bucket.drain(..));
        }
        cells.clear();
        cells.extend(self.current.pop().map(|Reverse(entry)| entry as u32));
    }
}
