//! Mazes in pictures.

use crate::{Error, ReadOptions, Reading};

#[derive(Clone, Debug)]
pub(crate) struct Placement;

pub(crate) fn is_picture(_: &[u8]) -> bool {
    false
}

pub(crate) fn read(bytes: &[u8], options: &ReadOptions) -> Result<Reading, Error> {
    crate::text::read(bytes, options)
}
