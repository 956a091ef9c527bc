//! A heap of walls with random weights, for Prim's algorithm.
//!
//! Most heavy walls never have a turn. So only the lightest are kept in order, and the rest wait in
//! bins by weight.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::bit_set::BitSet;
use crate::{Cell, Way};

/// A weight, the cell behind the wall and the way from it into the maze, in one word that orders by
/// weight.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct WeightedWall(u64);

impl WeightedWall {
    /// Weights are below this, which leaves 32 bits for the cell and 4 for the way.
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
    /// The bins before this one have been emptied into `lightest`.
    next_bin: usize,
    /// A wall's top bits are the number of its bin. This shift leaves only those.
    shift: u32,
}

impl WallHeap {
    pub fn new(cells: u32) -> Self {
        // About √n bins, and at most 512.
        let bin_bits = cells.ilog2().div_ceil(2).clamp(1, 9);
        Self {
            lightest: BinaryHeap::new(),
            bins: vec![Vec::new(); 1 << bin_bits],
            next_bin: 0,
            shift: 64 - bin_bits,
        }
    }

    /// Adds a wall. To make room, it may forget walls whose cells are no longer `unvisited`.
    #[inline(always)]
    pub fn push(&mut self, wall: WeightedWall, unvisited: &BitSet) {
        let number = (wall.0 >> self.shift) as usize;
        if number < self.next_bin {
            self.lightest.push(Reverse(wall));
            return;
        }
        let bin = &mut self.bins[number];
        if bin.len() == bin.capacity() {
            bin.retain(|wall| unvisited.contains(wall.cell()));
            bin.reserve(bin.len() + 16);
        }
        bin.push(wall);
    }

    /// Removes the lightest wall whose cell is `unvisited`, and forgets any that are lighter.
    #[inline(always)]
    pub fn pop_lightest(&mut self, unvisited: &BitSet) -> Option<WeightedWall> {
        let matters = |wall: &WeightedWall| unvisited.contains(wall.cell());
        loop {
            match self.lightest.pop() {
                Some(Reverse(wall)) if matters(&wall) => return Some(wall),
                Some(_) => {}
                None => {
                    let bin = std::mem::take(self.bins.get_mut(self.next_bin)?);
                    self.lightest.extend(bin.into_iter().filter(matters).map(Reverse));
                    self.next_bin += 1;
                }
            }
        }
    }
}
