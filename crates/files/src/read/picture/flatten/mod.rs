//! Finding the maze on the page, and undoing turn and perspective.

pub(crate) mod frames;
pub(crate) mod tilt;
