//! Laid-out pages as the bytes of a vector format. Nothing here knows the options or a maze.

pub(crate) mod pdf;
pub(crate) mod svg;
