//! A route as rows of bits.

use mazewing_core::internal::ensure_memory;
use mazewing_core::{Maze, Position, Route};

use crate::Error;

/// What a bit says about a cell.
#[derive(Clone, Copy)]
pub(super) enum Part {
    /// The route passes through it.
    Middle,
    /// It crosses the cell's east side.
    East,
    /// It crosses the cell's north side.
    North,
}

pub(super) struct Track {
    words: Vec<u64>,
    words_in_row: usize,
}

impl Track {
    /// The route must be the maze's own, with no diagonal move.
    pub fn new(maze: &Maze, route: &Route) -> Result<Self, Error> {
        let words_in_row = maze.grid().cols().div_ceil(64) as usize;
        // A spare row lets the last look at the one below.
        let count = 3 * words_in_row * (maze.grid().rows() as usize + 1);
        ensure_memory(8 * count as u64)?;
        let mut words = vec![0; count];
        let mut set = |part: Part, at: Position| {
            words[(3 * at.row as usize + part as usize) * words_in_row + at.col as usize / 64] |=
                1 << (at.col % 64);
        };
        let mut last: Option<Position> = None;
        for here in route.positions() {
            set(Part::Middle, here);
            match last.replace(here) {
                Some(last) if last.row == here.row => set(Part::East, last.min(here)),
                Some(last) => set(Part::North, last.max(here)),
                None => {}
            }
        }
        Ok(Self { words, words_in_row })
    }

    pub fn row(&self, part: Part, row: u32) -> &[u64] {
        &self.words[(3 * row as usize + part as usize) * self.words_in_row..][..self.words_in_row]
    }
}
