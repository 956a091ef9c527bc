//! Small copies of pictures, for a preview.

use super::decode::{Backdrop, decode};
use crate::Error;

/// A small copy of an upright picture.
#[derive(Clone, Debug)]
pub struct Thumbnail {
    /// Its width and height.
    pub size: [u32; 2],
    /// The width and height of the upright picture.
    pub picture_size: [u32; 2],
    /// Four bytes a pixel, all opaque.
    pub rgba: Vec<u8>,
}

/// A copy of a picture with no side over `longest` pixels. A smaller picture keeps its size.
///
/// # Errors
/// If the bytes are no picture, or one that is damaged or past a limit.
pub fn thumbnail(bytes: &[u8], longest: u32) -> Result<Thumbnail, Error> {
    let whole = decode(bytes, Backdrop::Contrasting)?;
    let small = whole.reduced(longest as usize);
    Ok(Thumbnail {
        size: [small.width as u32, small.height as u32],
        picture_size: [whole.width as u32, whole.height as u32],
        rgba: small
            .data
            .as_chunks()
            .0
            .iter()
            .flat_map(|&[red, green, blue]| [red, green, blue, u8::MAX])
            .collect(),
    })
}
