//! A collection of cells that gives them back in random order: the frontier of Prim's algorithm.

use crate::Cell;
use crate::random::Rng;

#[derive(Clone)]
pub(super) struct RandomBag {
    /// Only the first `len` count.
    cells: Vec<Cell>,
    len: usize,
    /// Indices are drawn below this, and drawn again if they are past the end. It is a little more
    /// than `len` and seldom changes, so the processor can fetch the next cell before it knows how
    /// many the last step added.
    draw_bound: usize,
}

impl RandomBag {
    pub fn of(cell: Cell) -> Self {
        Self { cells: vec![cell], len: 1, draw_bound: 0 }
    }

    /// Adds `cell` if it is `wanted`. That is a matter of chance, so a branch on it could not be
    /// predicted. Instead the cell is always written past the end, and then counted or not.
    #[inline(always)]
    pub fn insert_if(&mut self, cell: Cell, wanted: bool) {
        match self.cells.get_mut(self.len) {
            Some(slot) => *slot = cell,
            None => self.cells.push(cell),
        }
        self.len += usize::from(wanted);
    }

    /// Removes a cell, each with the same chance.
    #[inline(always)]
    pub fn take_random(&mut self, rng: &mut Rng) -> Option<Cell> {
        let last = self.len.checked_sub(1)?;
        let is_too_low = self.draw_bound <= last;
        let is_wasteful = self.draw_bound > last + last / 32 + 1;
        if is_too_low || is_wasteful {
            self.draw_bound = last + last / 64 + 1;
        }
        let mut chosen = rng.index(self.draw_bound);
        while chosen > last {
            chosen = rng.index(self.draw_bound);
        }
        let cell = self.cells[chosen];
        self.cells[chosen] = self.cells[last];
        self.len = last;
        Some(cell)
    }
}
