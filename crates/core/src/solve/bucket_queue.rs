//! Dial's bucket queue: a priority queue with no comparisons.

/// A list for each priority, in a ring. It needs whole priorities that never fall below the last
/// one popped, nor rise far above it. Among equals, the newest goes first.
#[derive(Clone)]
pub(super) struct BucketQueue<T> {
    /// Their number is a power of two.
    buckets: Vec<Vec<T>>,
    /// No entry has a lower priority.
    lowest: u64,
}

impl<T> BucketQueue<T> {
    /// For priorities from `lowest`, none of which is ever more than `reach` above the last popped.
    pub fn new(lowest: u64, reach: usize) -> Self {
        let buckets = (0..(reach + 1).next_power_of_two()).map(|_| Vec::new()).collect();
        Self { buckets, lowest }
    }

    #[inline(always)]
    pub fn push(&mut self, priority: u64, entry: T) {
        debug_assert!((self.lowest..self.lowest + self.buckets.len() as u64).contains(&priority));
        self.bucket(priority).push(entry);
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<(u64, T)> {
        for _ in 0..self.buckets.len() {
            if let Some(entry) = self.bucket(self.lowest).pop() {
                return Some((self.lowest, entry));
            }
            self.lowest += 1;
        }
        None
    }

    #[inline(always)]
    fn bucket(&mut self, priority: u64) -> &mut Vec<T> {
        let place = priority as usize & (self.buckets.len() - 1);
        &mut self.buckets[place]
    }
}
