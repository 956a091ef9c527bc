//! What a move does. Nothing here knows a screen, a clock or a disk.

pub(crate) mod facing;
pub(crate) mod game;
pub(crate) mod run;
pub mod sight;
pub mod steering;
