//! Maze grids, generators, solvers, measures and share codes.
#![allow(dead_code, unused_imports)]

mod bits;
mod error;
mod grid;
pub mod limits;
mod maze;
mod memory;
mod named;
mod phrase;
mod random;

pub use error::{Error, ErrorKind};
pub use grid::{Cell, Grid, Position, Shape, Way, Ways, WaysIter};
pub use maze::{Item, Key, Maze};

/// What the other Mazewing crates share. It may change in any release, as may methods that are hidden from the docs.
#[doc(hidden)]
pub mod internal {
    pub use crate::bits::{low_bits, ones};
    pub use crate::maze::Plane;
    pub use crate::memory::{ensure_memory, out_of_memory};
    pub use crate::phrase::{Phrase, grouped, listed};
    pub use crate::random::{Rng, Stream, mix};
}
