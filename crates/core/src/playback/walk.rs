//! A walk that forgets its loops.

use super::cell_map::CellMap;
use crate::Cell;

/// The walk under way, and what has been erased from it.
#[derive(Clone, Debug, PartialEq)]
pub struct LoopErasedWalk {
    cells: Vec<Cell>,
    /// The cells before this have been carved.
    first: usize,
    /// For each cell, the last walk to reach it and its place in that walk.
    stamps: CellMap<(u32, u32)>,
    /// Which walk this is, counted from 1.
    number: u32,
    erased: Vec<Cell>,
}

impl LoopErasedWalk {
    pub(super) fn new(slots: usize) -> Self {
        Self {
            cells: Vec::new(),
            first: 0,
            stamps: CellMap::new(slots),
            number: 1,
            erased: Vec::new(),
        }
    }

    /// Its cells, oldest first.
    pub fn cells(&self) -> &[Cell] {
        &self.cells[self.first..]
    }

    /// The loop that the last step erased, which begins and ends on the walk. Empty if there was
    /// none.
    pub fn erased_loop(&self) -> &[Cell] {
        &self.erased
    }

    /// Whether it runs through a cell.
    #[inline]
    pub fn holds(&self, cell: Cell) -> bool {
        self.place(cell).is_some_and(|place| place >= self.first)
    }

    /// Whether it once ran through a cell, and no longer does.
    #[inline]
    pub fn has_erased(&self, cell: Cell) -> bool {
        self.stamps.get(cell).0 == self.number && self.place(cell).is_none()
    }

    #[inline]
    fn place(&self, cell: Cell) -> Option<usize> {
        let place = self.stamps.get(cell).1 as usize;
        (self.cells.get(place) == Some(&cell)).then_some(place)
    }

    pub(super) fn begin_step(&mut self) {
        self.erased.clear();
    }

    pub(super) fn clear(&mut self) {
        self.cells.clear();
        self.first = 0;
        self.number += 1;
    }

    pub(super) fn reach(&mut self, cell: Cell) {
        if let Some(place) = self.place(cell) {
            self.erased.extend(self.cells.drain(place..).chain([cell]));
        }
        *self.stamps.get_mut(cell) = (self.number, self.cells.len() as u32);
        self.cells.push(cell);
    }

    /// Drops the oldest cell, and ends the walk when no move is left of it.
    pub(super) fn shorten(&mut self) {
        self.first += 1;
        if self.first + 1 >= self.cells.len() {
            self.clear();
        }
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.cells[..]) + size_of_val(&self.erased[..]) + self.stamps.bytes()
    }
}
