//! SVG, PNG, PDF and GIF.

use std::io;

use mazewing_core::{Maze, RowStream};

use crate::error::failure;
use crate::{Error, Format, Warning, WriteOptions};

pub(crate) fn write(_: &Maze, format: Format, _: &WriteOptions, _: &mut dyn io::Write) -> Result<Vec<Warning>, Error> {
    Err(failure!(Unsupported, "cannot-draw", "{format} cannot be written yet", format = format))
}

pub(crate) fn write_streamed(_: RowStream, _: &WriteOptions, _: &mut dyn io::Write) -> Result<Vec<Warning>, Error> {
    Err(failure!(Unsupported, "cannot-draw", "{format} cannot be written yet", format = Format::Png))
}
