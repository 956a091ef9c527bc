//! Dial's bucket queue: a priority queue with no comparisons.

/// More than one move can add to a priority: 255 for terrain, and 1 for a heuristic.
const BUCKETS: usize = 512;

/// A list for each priority, in a ring. It needs whole priorities that never fall below the last
/// one popped, nor rise far above it. Among equals, the newest goes first.
#[derive(Clone)]
pub(super) struct BucketQueue<T> {
    buckets: Box<[Vec<T>; BUCKETS]>,
    /// No entry has a lower priority.
    lowest: u64,
}

impl<T> BucketQueue<T> {
    /// For priorities from `lowest`.
    pub fn new(lowest: u64) -> Self {
        Self { buckets: Box::new([const { Vec::new() }; BUCKETS]), lowest }
    }

    #[inline(always)]
    pub fn push(&mut self, priority: u64, entry: T) {
        debug_assert!((self.lowest..self.lowest + BUCKETS as u64).contains(&priority));
        self.buckets[priority as usize % BUCKETS].push(entry);
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<(u64, T)> {
        let whole_turn = self.lowest + BUCKETS as u64;
        loop {
            if let Some(entry) = self.buckets[self.lowest as usize % BUCKETS].pop() {
                return Some((self.lowest, entry));
            }
            self.lowest += 1;
            if self.lowest == whole_turn {
                return None;
            }
        }
    }
}
