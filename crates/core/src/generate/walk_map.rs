//! All that Wilson's algorithm knows about a cell, in one byte, so that a move of its walk reads
//! and writes memory only once.

use super::driver::GeneratorInput;
use crate::{Cell, Way};

/// Any lower byte is a cell outside the maze, and is the way by which a walk last left it.
const IN_MAZE: u8 = 16;
/// Padding, or a cell that a mask leaves out.
const NO_CELL: u8 = 17;

#[derive(Clone)]
pub(super) struct WalkMap {
    slots: Vec<u8>,
}

impl WalkMap {
    /// Every cell is outside the maze.
    pub fn new(input: &GeneratorInput<'_>) -> Self {
        let mut slots = vec![NO_CELL; input.grid().slots()];
        if let Some(mask) = input.mask {
            for cell in mask.iter() {
                slots[cell] = 0;
            }
        } else {
            for (first, len) in input.grid().row_spans() {
                slots[first.index()..][..len].fill(0);
            }
        }
        Self { slots }
    }

    #[inline(always)]
    pub fn is_cell(&self, cell: Cell) -> bool {
        self.slots[cell.index()] != NO_CELL
    }

    #[inline(always)]
    pub fn is_in_maze(&self, cell: Cell) -> bool {
        self.slots[cell.index()] == IN_MAZE
    }

    #[inline(always)]
    pub fn add_to_maze(&mut self, cell: Cell) {
        self.slots[cell.index()] = IN_MAZE;
    }

    /// The way by which a walk last left a cell outside the maze.
    #[inline(always)]
    pub fn way_out(&self, cell: Cell) -> Way {
        Way(self.slots[cell.index()])
    }

    #[inline(always)]
    pub fn set_way_out(&mut self, cell: Cell, way: Way) {
        self.slots[cell.index()] = way.0;
    }

    /// The first cell outside the maze, in reading order from `from` on.
    #[inline(always)]
    pub fn next_outside_maze(&self, from: Cell) -> Option<Cell> {
        let skipped = self.slots[from.index()..].iter().position(|&slot| slot < IN_MAZE)?;
        Some(Cell::at(from.index() + skipped))
    }
}
