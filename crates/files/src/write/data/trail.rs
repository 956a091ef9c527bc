//! A route as rows of bits, for writers that go a row at a time.

use mazewing_core::internal::ensure_memory;
use mazewing_core::{Maze, Route};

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
        let grid = maze.grid();
        let border = usize::from(!maze.is_blocks());
        let block = |cell: u32| ((cell as usize) << border) + border;
        let rows = block(grid.rows());
        let words_in_row = block(grid.cols()).div_ceil(64);
        ensure_memory(rows as u64 * words_in_row as u64 * 8)?;
        let mut words = vec![0; rows * words_in_row];
        let mut cover =
            |row: usize, col: usize| words[row * words_in_row + col / 64] |= 1 << (col % 64);
        let is_here = |(cell, position)| maze.locate(position) == Ok(cell);
        if !route.cells().zip(route.positions()).all(is_here) {
            return Err(failure!(Invalid, "foreign-route"));
        }
        let start = grid.position(route.start());
        cover(block(start.row), block(start.col));
        for (from, to) in route.steps() {
            let [from, to] = [from, to].map(|cell| grid.position(cell));
            cover(block(from.row), block(from.col));
            cover(block(to.row), block(to.col));
            let is_beside = from.row.abs_diff(to.row) + from.col.abs_diff(to.col) == 1;
            if border == 1 && is_beside {
                cover(
                    block(from.row).midpoint(block(to.row)),
                    block(from.col).midpoint(block(to.col)),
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
