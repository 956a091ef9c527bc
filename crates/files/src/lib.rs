//! Reads mazes from text, contest files and pictures; writes them as text, data, SVG, PNG, PDF and GIF.

mod error;
mod picture;
mod reading;
mod text;

pub use error::{Error, ErrorKind, Warning};
pub use reading::{ReadOptions, Reading, read};
