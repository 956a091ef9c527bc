//! Bytes to maze. The content decides the format.
//!
//! | Content | Reader | Gives |
//! |---|---|---|
//! | Our own format | [`native`] | A whole maze |
//! | A picture or an SVG | [`picture`] | A [`Reading`] |
//! | A NumPy array, a Tiled map | [`npy`], [`tiled`] | A [`ParsedMaze`] |
//! | The format of a contest | [`contest`] | A [`ParsedMaze`] |
//! | Text that the options say has costs | [`costs`] | A [`ParsedMaze`] |
//! | Any other text | [`text`] | A [`ParsedMaze`] |
//!
//! [`ParsedMaze::finish`] settles the ends and gives a [`Reading`]. A reading of other text is a
//! guess at an unknown format, so it must also pass the test of [`text::plausibility`].

pub(crate) mod contest;
mod costs;
pub(crate) mod mask;
mod micromouse_ends;
mod npy;
pub(crate) mod options;
mod parsed;
pub(crate) mod picture;
pub(crate) mod reading;
pub(crate) mod share_code;
mod sides;
pub(crate) mod text;
mod tiled;
pub(crate) mod unsupported;

use mazewing_core::{Maze, phrase};

use crate::{Error, limits, native};
use contest::{cell_list, micromouse, movingai};
use options::ReadOptions;
use parsed::ParsedMaze;
use picture::slices;
use reading::Reading;
use text::blocks::fast_path;
use text::decode::decode;
use text::lines::Lines;
use text::plausibility;

/// Reads a maze from the content of a file.
///
/// Where the file leaves a doubt, the likeliest reading comes with a [warning](Reading::warnings).
///
/// ```
/// use mazewing_files::{ReadOptions, read};
///
/// let reading = read(b"[[0, 0, 1], [1, 0, 1], [1, 0, 0]]", &ReadOptions::default())?;
/// assert_eq!(reading.maze().grid().rows(), 3);
/// println!("{}", reading.description());
/// for warning in reading.warnings() {
///     println!("warning: {warning}");
/// }
///
/// let error = read(b"9 5\n#####\n# # #\n#####\n", &ReadOptions::default()).unwrap_err();
/// assert_eq!(error.to_string(), "line 1: the header promises a maze of 9 rows, but only 3 follow");
/// # Ok::<(), mazewing_files::Error>(())
/// ```
///
/// # Errors
/// If the content is no maze, is damaged or past a limit, or if an option does not fit it.
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Reading, Error> {
    slices::finish(read_in_slices(bytes, options))
}

/// [`read`], with pauses in a picture. Any other file is one slice.
///
/// # Errors
/// As for [`read`].
pub async fn read_in_slices(bytes: &[u8], options: &ReadOptions) -> Result<Reading, Error> {
    limits::check_file_size(bytes.len())?;
    if native::is_native(bytes) {
        return Reading::of_stored(native::read(bytes)?, phrase!("read-native"), options);
    }
    if picture::is_picture(bytes) {
        return picture::read(bytes, options)
            .await
            .map(|reading| reading.warning_of_unused_costs(options));
    }
    unsupported::refuse_document(bytes)?;
    let mut reading = match parse_bytes(bytes, options)? {
        Some(parsed) => parsed.finish(options)?,
        None => read_text(bytes, options)?,
    };
    let is_blocks = reading.maze.is_blocks();
    reading.warn_of_unused(options, is_blocks);
    Ok(reading)
}

/// The formats that need no decoding as text.
fn parse_bytes(bytes: &[u8], options: &ReadOptions) -> Result<Option<ParsedMaze>, Error> {
    if npy::is_npy(bytes) {
        return npy::read(bytes, options).map(Some);
    }
    if let Some(parsed) = micromouse::read_binary(bytes)? {
        return Ok(Some(parsed));
    }
    let has_usual_walls = options.wall.as_deref().is_none_or(|wall| wall == "#") && !options.invert;
    Ok(if has_usual_walls && options.costs.is_none() { fast_path::read(bytes) } else { None })
}

fn read_text(bytes: &[u8], options: &ReadOptions) -> Result<Reading, Error> {
    let decoded = decode(bytes)?;
    let text = &*decoded.text;
    if text.trim().is_empty() {
        return Err(unsupported::empty_file());
    }
    if let Some(code) = share_code::code_of(text)? {
        return share_code::reading_of_code(Maze::from_code(&code)?, options);
    }
    unsupported::refuse_text(text)?;
    let finish = |mut parsed: ParsedMaze| {
        if let Some(encoding) = decoded.encoding {
            parsed.note(phrase!("read-encoding", encoding = encoding));
        }
        parsed.finish(options)
    };
    let lines = Lines::new(text)?;
    match parse_known_format(&lines, options)? {
        Some(parsed) => finish(parsed),
        None => plausibility::check(text, text::read(&lines, options).and_then(finish), options),
    }
}

/// The text formats that have a sure sign.
fn parse_known_format(lines: &Lines, options: &ReadOptions) -> Result<Option<ParsedMaze>, Error> {
    if let Some(parsed) = tiled::read(lines.text(), options)? {
        return Ok(Some(parsed));
    }
    if let Some(costs) = &options.costs {
        return costs::read(lines, costs).map(Some);
    }
    if let Some(parsed) = micromouse::read_c_array(lines.text())? {
        return Ok(Some(parsed));
    }
    match movingai::read(lines, options)? {
        None if options.wall.is_none() => cell_list::read(lines),
        parsed => Ok(parsed),
    }
}
