//! The journey.

use std::ops::RangeInclusive;

use mazewing_core::{Error, Maze, Recipe};

/// The numbers of the levels.
pub const LEVELS: RangeInclusive<u8> = 1..=60;

/// The maze of a level.
pub fn maze(level: u8) -> Result<Maze, Error> {
    Recipe::new(level.into(), level.into()).generate()
}
