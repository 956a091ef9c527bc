//! The sizes past which a file is refused. The size of a maze is bounded by
//! [`mazewing_core::limits`].

use mazewing_core::internal::{ensure_memory, grouped};

use crate::Error;
use crate::error::failure;

/// The most bytes of a file.
pub const MAX_FILE_BYTES: u64 = 4_000_000_000;
/// The deepest nesting of brackets.
pub const MAX_NESTING: usize = 64;
/// The most different symbols in a block maze.
pub const MAX_SYMBOLS: usize = 255;
/// The most marks of a start or a goal.
pub const MAX_MARKS: usize = 1_000_000;
/// The most pixels of a picture that is read.
pub const MAX_PICTURE_PIXELS: u64 = 150_000_000;
/// The most pixels along one of its sides.
pub const MAX_PICTURE_SIDE: u32 = 1_000_000;
/// The most bytes of an SVG or a Tiled map, which take many times that once parsed.
pub const MAX_MARKUP_BYTES: u64 = 200_000_000;
/// The most cells of a maze that is stored in its PNG. A larger one is read back from the pixels.
pub const MAX_STAMPED_CELLS: u64 = 1_000_000;

pub(crate) fn check_file_size(bytes: usize) -> Result<(), Error> {
    if bytes as u64 <= MAX_FILE_BYTES {
        return Ok(());
    }
    Err(failure!(Limit, "file-too-large", most = grouped(MAX_FILE_BYTES)))
}

pub(crate) fn check_symbols(count: usize) -> Result<(), Error> {
    if count <= MAX_SYMBOLS {
        return Ok(());
    }
    Err(failure!(Limit, "too-many-symbols", most = MAX_SYMBOLS))
}

pub(crate) fn check_markup_size(bytes: usize) -> Result<(), Error> {
    /// A generous guess, for a file with an element for each wall.
    const PARSED_BYTES_A_BYTE: u64 = 20;
    if bytes as u64 > MAX_MARKUP_BYTES {
        return Err(failure!(Limit, "file-too-large", most = grouped(MAX_MARKUP_BYTES)));
    }
    Ok(ensure_memory(bytes as u64 * PARSED_BYTES_A_BYTE)?)
}

pub(crate) fn check_marks(count: usize) -> Result<(), Error> {
    if count <= MAX_MARKS {
        return Ok(());
    }
    Err(failure!(Limit, "too-many-marks", most = grouped(MAX_MARKS as u64)))
}

/// Short rows are filled out, so a small file could claim a vast maze. True if the text pays for
/// the size.
pub(crate) fn is_backed(rows: usize, cols: usize, written: usize) -> bool {
    (rows as u64).saturating_mul(cols as u64) <= (written as u64 * 16).max(1 << 24)
}

pub(crate) fn check_backed(rows: usize, cols: usize, written: usize) -> Result<(), Error> {
    if is_backed(rows, cols, written) {
        return Ok(());
    }
    Err(failure!(
        Malformed,
        "mostly-missing",
        rows = grouped(rows as u64),
        cols = grouped(cols as u64)
    ))
}

/// A count of rows or columns as the core takes it. One that does not fit stays past every limit.
pub(crate) fn side(count: usize) -> u32 {
    u32::try_from(count).unwrap_or(u32::MAX)
}
