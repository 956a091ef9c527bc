//! What every decoder must refuse, before it takes any memory.

use mazewing_core::internal::grouped;
use mazewing_core::phrase;

use crate::limits::{MAX_PICTURE_PIXELS, MAX_PICTURE_SIDE};
use crate::{Error, ErrorKind};

/// What reading needs beside the decoded picture.
pub const WORKING_BYTES_A_PIXEL: u64 = 5;

pub fn check_size(width: u32, height: u32) -> Result<u64, Error> {
    let pixels = u64::from(width) * u64::from(height);
    if pixels > MAX_PICTURE_PIXELS || width.max(height) > MAX_PICTURE_SIDE {
        let phrase = phrase!(
            "picture-too-large",
            width = grouped(width.into()),
            height = grouped(height.into()),
            most = grouped(MAX_PICTURE_PIXELS),
            side = grouped(MAX_PICTURE_SIDE.into())
        );
        return Err(Error::new(ErrorKind::Limit, phrase));
    }
    if pixels == 0 {
        return Err(Error::new(ErrorKind::Malformed, phrase!("picture-empty")));
    }
    Ok(pixels)
}

/// Refuses a header that promises more than the bytes can hold, which decoders would fill in.
pub fn check_backed(bytes: &[u8], pixels: u64, most_pixels_a_byte: u64) -> Result<(), Error> {
    /// So few pixels do no harm, however few the bytes.
    const ALWAYS_BACKED: u64 = 4_000_000;
    if pixels > (bytes.len() as u64 * most_pixels_a_byte).max(ALWAYS_BACKED) {
        return Err(cut_short());
    }
    Ok(())
}

pub fn cut_short() -> Error {
    Error::new(ErrorKind::Malformed, phrase!("picture-cut-short"))
}

pub fn damaged(error: &dyn std::error::Error) -> Error {
    let cause: String = error.to_string().chars().filter(|letter| !letter.is_control()).collect();
    Error::new(ErrorKind::Malformed, phrase!("picture-damaged", cause = cause))
}
