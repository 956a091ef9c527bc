//! Numbers in a random order, without a list of them.

use crate::random::Rng;

const ROUNDS: usize = 4;

/// Counts through a power of two and scrambles each count. Every round of the scramble could be
/// undone, so no number comes twice.
#[derive(Clone)]
pub(super) struct RandomPermutation {
    drawn: u64,
    /// The numbers have this many bits.
    width: u32,
    keys: [RoundKey; ROUNDS],
}

#[derive(Clone, Copy)]
struct RoundKey {
    addend: u32,
    /// Odd, so that multiplying by it can be undone.
    factor: u32,
}

impl RandomPermutation {
    /// Yields every number below `len`, and those from there up to the next power of two.
    pub fn new(len: usize, rng: &mut Rng) -> Self {
        let key = |_| RoundKey { addend: rng.word() as u32, factor: rng.word() as u32 | 1 };
        let width = (len as u64).next_power_of_two().ilog2();
        Self { drawn: 0, width, keys: std::array::from_fn(key) }
    }

    pub fn count_drawn(&self) -> u32 {
        self.drawn as u32
    }

    pub fn progress(&self) -> f32 {
        self.drawn as f32 / (1u64 << self.width) as f32
    }

    /// The next `N` numbers, which the compiler can scramble side by side. `N` must divide the
    /// power of two.
    #[inline(always)]
    pub fn next_batch<const N: usize>(&mut self) -> Option<[u32; N]> {
        if self.drawn >> self.width != 0 {
            return None;
        }
        let mask = ((1u64 << self.width) - 1) as u32;
        let mut batch = std::array::from_fn(|offset| self.drawn as u32 + offset as u32);
        for RoundKey { addend, factor } in self.keys {
            for number in &mut batch {
                *number = number.wrapping_add(addend).wrapping_mul(factor) & mask;
                *number ^= *number >> (self.width / 2);
            }
        }
        self.drawn += N as u64;
        Some(batch)
    }
}
