//! A route as rows of bits, for writers that go a row at a time.

use mazewing_core::internal::ensure_memory;
use mazewing_core::{Maze, Position, Route};

use crate::Error;
use crate::error::failure;

/// The blocks that a route covers. For thin walls these are blocks of the expansion, so passages
/// have one too.
pub(crate) struct Trail {
    words: Vec<u64>,
    words_in_row: usize,
}

impl Trail {
    pub fn new(maze: &Maze, route: &Route) -> Result<Self, Error> {
        let (grid, border) = (maze.grid(), usize::from(!maze.is_blocks()));
        let block = |cell: u32| ((cell as usize) << border) + border;
        let (rows, words_in_row) = (block(grid.rows()), block(grid.cols()).div_ceil(64));
        ensure_memory(rows as u64 * words_in_row as u64 * 8)?;
        let mut words = vec![0; rows * words_in_row];
        let mut cover =
            |row: usize, col: usize| words[row * words_in_row + col / 64] |= 1 << (col % 64);
        let mut last: Option<Position> = None;
        for here in route.positions() {
            if maze.locate(here).is_err() {
                return Err(failure!(Invalid, "foreign-route"));
            }
            cover(block(here.row), block(here.col));
            let is_beside =
                |last: &Position| last.row.abs_diff(here.row) + last.col.abs_diff(here.col) == 1;
            if let Some(last) = last.replace(here).filter(|last| border == 1 && is_beside(last)) {
                cover(
                    block(here.row).midpoint(block(last.row)),
                    block(here.col).midpoint(block(last.col)),
                );
            }
        }
        Ok(Self { words, words_in_row })
    }

    pub fn row(&self, row: usize) -> &[u64] {
        &self.words[row * self.words_in_row..][..self.words_in_row]
    }
}

pub(crate) fn has_bit(words: &[u64], at: usize) -> bool {
    words.get(at / 64).is_some_and(|word| word >> (at % 64) & 1 != 0)
}
