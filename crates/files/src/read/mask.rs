//! Silhouettes from pictures and text.

use mazewing_core::Mask;

use super::picture;
use super::picture::Backdrop;
use super::text;
use crate::Error;

/// A larger picture is reduced to this many dots a side.
const LONGEST_SIDE: usize = 2048;
/// A picture with less between its darkest and lightest has no shape in it.
const LEAST_CONTRAST: u8 = 24;

/// Reads a mask that is inside where a picture is dark, or where text has `#`.
///
/// Dark is nearer to the picture's darkest than to its lightest, and transparent is white. A
/// picture with a side over 2,048 pixels is reduced to that. In text each character is one dot, and
/// short lines end in blanks.
///
/// ```
/// use mazewing_core::Recipe;
///
/// let ring = mazewing_files::read_mask(b"#####\n#   #\n#####")?;
/// let maze = Recipe::new(6, 10).mask(ring).seed(1).generate()?;
/// assert!(maze.is_masked());
/// # Ok::<(), mazewing_files::Error>(())
/// ```
///
/// # Errors
/// If the content is damaged or past a limit, or if nothing in it is inside.
pub fn read_mask(bytes: &[u8]) -> Result<Mask, Error> {
    if picture::is_picture(bytes) { from_picture(bytes) } else { from_text(bytes) }
}

fn from_picture(bytes: &[u8]) -> Result<Mask, Error> {
    let raster = picture::decode(bytes, Backdrop::White)?.reduced(LONGEST_SIDE);
    let levels: Vec<u8> =
        raster.data.as_chunks().0.iter().map(|&pixel| picture::luma(pixel)).collect();
    let (darkest, lightest) =
        levels.iter().fold((u8::MAX, 0), |(low, high), &level| (low.min(level), high.max(level)));
    let middle = if lightest - darkest < LEAST_CONTRAST { 127 } else { darkest.midpoint(lightest) };
    let is_dark = |row: u32, col: u32| levels[row as usize * raster.width + col as usize] <= middle;
    Ok(Mask::from_fn(raster.height as u32, raster.width as u32, is_dark)?)
}

fn from_text(bytes: &[u8]) -> Result<Mask, Error> {
    let text = text::decode::decode(bytes)?.text.replace("\r\n", "\n");
    let lines = text.trim_matches(['\r', '\n']).split(['\r', '\n']);
    let count = |count: usize| u32::try_from(count).unwrap_or(u32::MAX);
    let (rows, cols) =
        (lines.clone().count(), lines.clone().map(|line| line.chars().count()).max().unwrap_or(0));
    let mut lines = lines;
    let mut line = "".chars();
    Ok(Mask::from_fn(count(rows), count(cols), |_, col| {
        if col == 0 {
            line = lines.next().unwrap_or_default().chars();
        }
        line.next() == Some('#')
    })?)
}
