//! A maze a row of bits at a time, for readers, writers and pictures that cannot afford a call for
//! each cell.
//!
//! Column `c` is bit `c % 64` of word `c / 64`. All of this is for square grids with one floor and
//! no crossings.

use super::Maze;
use crate::bit_set::low_bits;

/// One bit about each cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plane {
    /// The cell is open.
    Open,
    /// A thin-walled cell has a passage to the east.
    East,
    /// A thin-walled cell has a passage to the south.
    South,
}

impl Maze {
    /// Whether it is square, on one floor, with no crossings: what text formats and rows of bits
    /// can hold.
    #[doc(hidden)]
    pub fn is_plain_square(&self) -> bool {
        self.grid.squares().is_some() && !self.is_woven()
    }

    /// Copies one row into the first `cols.div_ceil(64)` words of `out`.
    #[doc(hidden)]
    pub fn read_row(&self, plane: Plane, row: u32, out: &mut [u64]) {
        let first = self.grid.row_start(0, row).index();
        let cols = self.grid.cols() as usize;
        let (bits, at) = match plane {
            Plane::Open => (&self.open, first),
            Plane::East => (&self.passages, first),
            Plane::South => (&self.passages, first + self.grid.slots()),
        };
        match bits {
            Some(bits) => bits.read_range(at, cols, out),
            None => {
                for (index, word) in out[..cols.div_ceil(64)].iter_mut().enumerate() {
                    *word = if plane == Plane::Open { low_bits(cols - index * 64) } else { 0 };
                }
            }
        }
    }

    /// Opens what the set bits of `words` name: `Open` in a block maze, the others in a thin-walled
    /// maze with no mask. Bits that would lead off the grid are ignored.
    #[doc(hidden)]
    pub fn open_row(&mut self, plane: Plane, row: u32, words: &[u64]) {
        let first = self.grid.row_start(0, row).index();
        let cols = self.grid.cols() as usize;
        match (plane, &mut self.passages, &mut self.open) {
            (Plane::Open, None, Some(open)) => open.insert_words(first, cols, words),
            (Plane::East, Some(passages), None) => passages.insert_words(first, cols - 1, words),
            (Plane::South, Some(passages), None) if row + 1 < self.grid.rows() => {
                passages.insert_words(first + self.grid.slots(), cols, words);
            }
            _ => {}
        }
        self.recipe = None;
    }
}
