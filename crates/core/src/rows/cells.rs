//! The cells of a square maze, a row at a time, whether it is held or streamed.

use super::RowStream;
use crate::bit_set::low_bits;
use crate::maze::Plane;
use crate::{Maze, Position};

enum Source<'a> {
    Held(&'a Maze),
    Streamed(RowStream),
}

/// One row of cells.
pub struct CellRow<'a> {
    /// The cells that are not solid.
    pub open: &'a [u64],
    /// Those with a passage to the east.
    pub east: &'a [u64],
    /// Those with a passage to the south.
    pub south: &'a [u64],
}

/// The rows of a maze for which [`Maze::is_plain_square`] holds. A stream gives its thin walls even
/// if it is of blocks.
pub struct CellRows<'a> {
    source: Source<'a>,
    /// Rows and columns.
    size: (u32, u32),
    start: Position,
    goals: Vec<Position>,
    next_row: u32,
    // The row that was read last, as in `CellRow`.
    open: Vec<u64>,
    east: Vec<u64>,
    south: Vec<u64>,
}

impl<'a> CellRows<'a> {
    /// The rows of a maze that is held.
    pub fn from_maze(maze: &'a Maze) -> Self {
        let goals = maze.goals.iter().map(|&goal| maze.grid.position(goal)).collect();
        Self::new(
            Source::Held(maze),
            (maze.grid.rows(), maze.grid.cols()),
            maze.grid.position(maze.start),
            goals,
        )
    }

    /// The rows of a maze that is being made.
    pub fn from_stream(stream: RowStream) -> Self {
        let (rows, cols) = (stream.rows, stream.cols);
        Self::new(
            Source::Streamed(stream),
            (rows, cols),
            Position::new(0, 0),
            vec![Position::new(rows - 1, cols - 1)],
        )
    }

    fn new(source: Source<'a>, size: (u32, u32), start: Position, goals: Vec<Position>) -> Self {
        let cols = size.1 as usize;
        // A stream has no solid cells, and never writes `open`.
        let open: Vec<u64> = (0..cols).step_by(64).map(|col| low_bits(cols - col)).collect();
        Self {
            source,
            size,
            start,
            goals,
            next_row: 0,
            east: open.clone(),
            south: open.clone(),
            open,
        }
    }

    /// How many rows there are in all.
    pub fn rows(&self) -> u32 {
        self.size.0
    }

    /// How many cells each has.
    pub fn cols(&self) -> u32 {
        self.size.1
    }

    /// The start.
    pub fn start(&self) -> Position {
        self.start
    }

    /// The goals.
    pub fn goals(&self) -> &[Position] {
        &self.goals
    }

    /// Whether it runs from the top-left cell to the bottom-right one.
    pub fn has_corner_ends(&self) -> bool {
        self.start == Position::new(0, 0)
            && self.goals == [Position::new(self.size.0 - 1, self.size.1 - 1)]
    }

    /// The south passages of the row that was read last.
    pub(super) fn last_south(&self) -> &[u64] {
        &self.south
    }

    /// The next row down.
    pub fn next_row(&mut self) -> Option<CellRow<'_>> {
        let row = self.next_row;
        if row == self.rows() {
            return None;
        }
        self.next_row += 1;
        let Self { open, east, south, .. } = self;
        match &mut self.source {
            Source::Held(maze) => {
                maze.read_row(Plane::Open, row, open);
                maze.read_row(Plane::East, row, east);
                maze.read_row(Plane::South, row, south);
            }
            Source::Streamed(stream) => stream.carve_row(row, east, south),
        }
        Some(CellRow { open, east, south })
    }
}
