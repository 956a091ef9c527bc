//! Mazes written as text.

use mazewing_core::{Maze, phrase};

use crate::{Error, ReadOptions, Reading};

pub(crate) fn read(_: &[u8], _: &ReadOptions) -> Result<Reading, Error> {
    Ok(Reading::new(Maze::solid(1, 1)?, phrase!("scaffold", "scaffold")))
}
