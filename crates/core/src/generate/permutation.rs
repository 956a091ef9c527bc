//! Numbers in a random order, without a list of them.

use crate::random::Rng;

/// Counts through a power of two and scrambles each count. Every round of the scramble can be
/// undone, so no number comes twice.
#[derive(Clone)]
pub(super) struct RandomPermutation {
    count: u64,
    width: u32,
    keys: [(u32, u32); 4],
}

impl RandomPermutation {
    /// Yields every number below `len`, and some above it.
    pub fn new(len: usize, rng: &mut Rng) -> Self {
        let keys = std::array::from_fn(|_| (rng.word() as u32, rng.word() as u32 | 1));
        Self { count: 0, width: (len as u64).next_power_of_two().ilog2(), keys }
    }

    pub fn progress(&self) -> f32 {
        self.count as f32 / (1u64 << self.width) as f32
    }

    /// How many numbers have gone before, and the next `N`. `N` must divide the power of two.
    #[inline(always)]
    pub fn next_batch<const N: usize>(&mut self) -> Option<(u32, [u32; N])> {
        if self.count >> self.width != 0 {
            return None;
        }
        let (mask, half) = (((1u64 << self.width) - 1) as u32, self.width / 2);
        let mut batch: [u32; N] = std::array::from_fn(|offset| self.count as u32 + offset as u32);
        for (add, multiply) in self.keys {
            for number in &mut batch {
                *number = number.wrapping_add(add).wrapping_mul(multiply) & mask;
                *number ^= *number >> half;
            }
        }
        self.count += N as u64;
        Some(((self.count - N as u64) as u32, batch))
    }
}
