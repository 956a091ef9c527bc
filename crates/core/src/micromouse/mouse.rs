//! Where the mouse is, and what blocks it.

use crate::{Cell, Grid, Maze, Way};

/// One of eight directions, in eighths of a turn clockwise from north.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Heading(u8);

impl Heading {
    /// From 0 to 7.
    pub fn eighths(self) -> u8 {
        self.0
    }

    pub(super) fn turned(self, eighths: i8) -> Self {
        Self(self.0.wrapping_add_signed(eighths) % 8)
    }

    /// One half-step, to the right and up.
    fn offset(self) -> [i32; 2] {
        [[0, 1], [1, 1], [1, 0], [1, -1], [0, -1], [-1, -1], [-1, 0], [-1, 1]][usize::from(self.0)]
    }
}

/// A mouse in the middle of a cell or of an edge. It counts in half cells from the bottom left post,
/// so both numbers are odd in the middle of a cell, and both would be even at a post.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mouse {
    /// Rightward.
    pub x: i32,
    /// Upward.
    pub y: i32,
    /// The way it faces.
    pub heading: Heading,
}

impl Mouse {
    /// In the middle of the start, facing north.
    pub(super) fn at_start(maze: &Maze) -> Self {
        let at = maze.grid.position(maze.start);
        let y = maze.grid.rows() - 1 - at.row;
        Self { x: 2 * at.col as i32 + 1, y: 2 * y as i32 + 1, heading: Heading::default() }
    }

    /// Its cell. An edge belongs to the cell above it or to its right.
    pub fn cell(self, grid: &Grid) -> Option<Cell> {
        cell_at(grid, [self.x.div_euclid(2), self.y.div_euclid(2)])
    }

    /// The mouse after a half-step, unless a wall or a post is there.
    pub(super) fn advanced(self, maze: &Maze) -> Option<Self> {
        let [right, up] = self.heading.offset();
        let next = Self { x: self.x + right, y: self.y + up, ..self };
        let exits = maze.exits(next.cell(&maze.grid)?);
        let is_free = match (next.x % 2 == 0, next.y % 2 == 0) {
            (true, true) => false,
            (true, false) => exits.contains(Way::WEST),
            (false, true) => exits.contains(Way::SOUTH),
            (false, false) => true,
        };
        is_free.then_some(next)
    }
}

/// The cell at `[x, y]`, counted from the bottom left.
pub(super) fn cell_at(grid: &Grid, [x, y]: [i32; 2]) -> Option<Cell> {
    let row = (grid.rows() - 1).checked_sub(y.try_into().ok()?)?;
    grid.cell((row, u32::try_from(x).ok()?))
}
