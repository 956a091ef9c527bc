//! A heap of walls with random weights, for Prim's algorithm.
//!
//! Most heavy walls never have a turn. So only the lightest are kept in order, and the rest wait in
//! bins by weight.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::{Cell, Way};

/// A weight, the cell behind the wall and the way from it into the maze, in one word that orders by
/// weight.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct WeightedWall(u64);

impl WeightedWall {
    pub const WEIGHTS: u32 = 1 << 28;

    #[inline(always)]
    pub fn new(weight: u32, cell: Cell, way: Way) -> Self {
        Self(u64::from(weight) << 36 | u64::from(way.0) << 32 | u64::from(cell.0))
    }

    #[inline(always)]
    pub fn cell(self) -> Cell {
        Cell(self.0 as u32)
    }

    #[inline(always)]
    pub fn way(self) -> Way {
        Way((self.0 >> 32) as u8 & 15)
    }
}

#[derive(Clone)]
pub(super) struct WallHeap {
    lightest: BinaryHeap<Reverse<WeightedWall>>,
    bins: Vec<Vec<WeightedWall>>,
    /// The bins before this one have been poured into `lightest`.
    next_bin: usize,
    /// From a wall's bits to its bin.
    shift: u32,
}

impl WallHeap {
    pub fn new(cells: u32) -> Self {
        let bin_bits = cells.ilog2().div_ceil(2).clamp(1, 9);
        Self {
            lightest: BinaryHeap::new(),
            bins: vec![Vec::new(); 1 << bin_bits],
            next_bin: 0,
            shift: 64 - bin_bits,
        }
    }

    /// Adds a wall. To make room, it may forget walls that no longer `matter`.
    #[inline(always)]
    pub fn push(&mut self, wall: WeightedWall, matters: impl Fn(&WeightedWall) -> bool) {
        let number = (wall.0 >> self.shift) as usize;
        if number < self.next_bin {
            return self.lightest.push(Reverse(wall));
        }
        let bin = &mut self.bins[number];
        if bin.len() == bin.capacity() {
            bin.retain(matters);
            bin.reserve(bin.len() + 16);
        }
        bin.push(wall);
    }

    /// Removes the lightest wall that still `matters`, and any lighter.
    #[inline(always)]
    pub fn pop(&mut self, matters: impl Fn(&WeightedWall) -> bool) -> Option<WeightedWall> {
        loop {
            match self.lightest.pop() {
                Some(Reverse(wall)) if matters(&wall) => return Some(wall),
                Some(_) => {}
                None => {
                    let bin = std::mem::take(self.bins.get_mut(self.next_bin)?);
                    self.lightest.extend(bin.into_iter().filter(&matters).map(Reverse));
                    self.next_bin += 1;
                }
            }
        }
    }
}
