//! Ways stored in two bits each on a square grid and four elsewhere, which is what lets a billion
//! cells fit.

use std::mem;

use super::{Cell, Lattice, Way};

/// A stack of ways. The lattice tells how many bits each takes, and must be the same in every call.
/// The top word is kept apart so that it can stay in a register.
#[derive(Clone, Default)]
pub(crate) struct WayStack {
    full_words: Vec<u64>,
    top: u64,
    bits_in_top: u32,
}

impl WayStack {
    #[inline(always)]
    pub fn push(&mut self, lattice: impl Lattice, way: Way) {
        let width = lattice.packed_bits();
        if self.bits_in_top == 64 {
            self.full_words = with_word(mem::take(&mut self.full_words), self.top);
            self.bits_in_top = 0;
        }
        self.top = self.top << width | u64::from(way.0);
        self.bits_in_top += width;
    }

    #[inline(always)]
    pub fn pop(&mut self, lattice: impl Lattice) -> Option<Way> {
        let width = lattice.packed_bits();
        if self.bits_in_top == 0 {
            self.top = self.full_words.pop()?;
            self.bits_in_top = 64;
        }
        let way = Way((self.top & ((1 << width) - 1)) as u8);
        self.top >>= width;
        self.bits_in_top -= width;
        Some(way)
    }
}

/// The list goes in and out by value. A call that borrowed it would oblige the compiler to keep
/// every field of the stack's owner in memory, which slows the backtracker by a third.
#[cold]
#[inline(never)]
fn with_word(mut words: Vec<u64>, word: u64) -> Vec<u64> {
    words.push(word);
    words
}

/// A way for each cell, which may be written only once. `width` is the bits for each, and must be
/// the same in every call. It is an argument rather than a field so that it is a compile-time
/// constant.
#[derive(Clone)]
pub(crate) struct WayMap {
    words: Vec<u64>,
}

impl WayMap {
    pub fn new(slots: usize, width: u32) -> Self {
        Self { words: vec![0; slots.div_ceil(64 / width as usize)] }
    }

    #[inline(always)]
    pub fn record(&mut self, cell: Cell, way: Way, width: u32) {
        let bit = u64::from(cell.0) * u64::from(width);
        self.words[(bit >> 6) as usize] |= u64::from(way.0) << (bit & 63);
    }

    #[inline(always)]
    pub fn get(&self, cell: Cell, width: u32) -> Way {
        let bit = u64::from(cell.0) * u64::from(width);
        Way((self.words[(bit >> 6) as usize] >> (bit & 63) & ((1 << width) - 1)) as u8)
    }
}
