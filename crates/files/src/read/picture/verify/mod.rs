//! The last stage: holding a reading against the pixels that it came from.
//!
//! Ink is all or nothing, so a wall that is pale enough is lost in it. [`lines`] looks at the
//! picture itself for any line across a way that was read as open, and [`steps`] at the sides of
//! doubtful blocks. [`glare`] finds where a wall may have left no trace, and [`closest`] where a
//! maze with no route comes nearest to having one.

pub mod closest;
pub mod glare;
pub mod lines;
pub mod route;
pub mod steps;
