//! Square mazes a row of bits at a time, for the writers of large files.
//!
//! Column `c` is bit `c % 64` of word `c / 64`.

mod blocks;
mod cells;
mod stream;

pub use blocks::BlockRows;
pub use cells::{CellRow, CellRows};
pub use stream::RowStream;
