//! Two ways to name a cell: the one people use, and the one that is quick.

use std::fmt;
use std::str::FromStr;

use crate::Error;
use crate::bit_set::BitIndex;
use crate::error::refusal;

/// A handle to a cell of one [`Grid`](crate::Grid), from [`Grid::cell`](crate::Grid::cell).
///
/// Cells compare in reading order. With a grid of another shape or size, a handle means nothing and
/// may cause a panic; to store or show a cell, use its [`Position`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[doc(alias = "Node", alias = "Vertex")]
pub struct Cell(pub(crate) u32);

impl Cell {
    /// A number below [`Grid::slots`](crate::Grid::slots), for keeping a value for each cell in a
    /// `Vec`.
    #[inline(always)]
    pub fn index(self) -> usize {
        self.0 as usize
    }

    #[inline(always)]
    pub(crate) fn at(index: usize) -> Self {
        Self(index as u32)
    }
}

impl BitIndex for Cell {
    #[inline(always)]
    fn bit(self) -> usize {
        self.index()
    }
}

/// Where a cell is, counted from 0 at the top left. In a circle, `row` is the ring and `col` the
/// place in it, clockwise from the top. It is written `row,col`, or `row,col,floor` above the
/// ground floor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
#[doc(alias = "Coordinates")]
pub struct Position {
    /// The floor.
    pub floor: u32,
    /// The row, or the ring.
    pub row: u32,
    /// The column, or the place in the ring.
    pub col: u32,
}

impl Position {
    /// A position on the ground floor.
    pub const fn new(row: u32, col: u32) -> Self {
        Self { floor: 0, row, col }
    }

    /// The same row and column on another floor.
    #[must_use]
    pub const fn on_floor(self, floor: u32) -> Self {
        Self { floor, ..self }
    }
}

impl From<(u32, u32)> for Position {
    fn from((row, col): (u32, u32)) -> Self {
        Self::new(row, col)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{},{}", self.row, self.col)?;
        if self.floor > 0 { write!(out, ",{}", self.floor) } else { Ok(()) }
    }
}

impl FromStr for Position {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let numbers: Result<Vec<u32>, _> =
            text.split(',').map(|number| number.trim().parse()).collect();
        match numbers.as_deref() {
            Ok(&[row, col]) => Ok(Self::new(row, col)),
            Ok(&[row, col, floor]) => Ok(Self { floor, row, col }),
            _ => Err(refusal!(Invalid, "bad-position", text = text.escape_debug())
                .with_remedy("write-position")),
        }
    }
}
