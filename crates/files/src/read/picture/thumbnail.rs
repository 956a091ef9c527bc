//! Small copies of pictures, for a preview.

use super::decode::{Backdrop, decode_in_slices};
use super::slices::pause_after_row;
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

/// A copy of a picture, smaller by the least whole factor that leaves no side over `longest`.
///
/// # Errors
/// If the bytes are no picture, or one that is damaged or past a limit.
pub async fn thumbnail(bytes: &[u8], longest: u32) -> Result<Thumbnail, Error> {
    let whole = decode_in_slices(bytes, Backdrop::Contrasting).await?;
    let picture_size = whole.size().map(|side| side as u32);
    let factor = whole.width.max(whole.height).div_ceil(longest.max(1) as usize);
    let small = if factor > 1 { whole.shrunk(factor).await } else { whole };
    let mut rgba = Vec::with_capacity(4 * small.width * small.height);
    for y in 0..small.height {
        for x in 0..small.width {
            let [red, green, blue] = small.rgb(x, y);
            rgba.extend_from_slice(&[red, green, blue, u8::MAX]);
        }
        pause_after_row(y, small.width).await;
    }
    Ok(Thumbnail { size: small.size().map(|side| side as u32), picture_size, rgba })
}
