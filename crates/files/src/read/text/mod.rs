//! Mazes written as text.
//!
//! Formats with a sure sign go first, then array literals, then thin walls. Whatever is left is
//! searched for rows of blocks: [`layout`] finds them, [`split`] cuts them into a [`sheet`] of
//! symbols, and [`blocks`] gives those meaning.

pub(crate) mod arrays;
mod blocks;
pub(crate) mod decode;
mod header;
pub(crate) mod lines;
pub(crate) mod lost_spaces;
mod marks;
mod sheet;
pub(crate) mod string_literals;
pub(crate) mod symbols;
mod thin;
pub(crate) mod unsupported;

use mazewing_core::{Maze, looks_like_code, phrase};

use super::contest::{cell_list, movingai};
use super::ends::Draft;
use crate::error::failure;
use crate::{Error, ReadOptions, Reading};
use arrays::objects;
use arrays::{Array, Rows};
use blocks::{fast_path, fit, layout, split};
use header::{Header, Order};
use lines::Lines;
use lost_spaces::Ragged;

/// No share code has more characters.
const LONGEST_CODE: usize = 1 << 20;

fn is_code(text: &str) -> bool {
    text.len() <= LONGEST_CODE && looks_like_code(text.trim())
}

/// The share code that a file holds, if that is all that it holds. A few bytes may stand for a vast
/// maze, so a caller can check the memory and show progress while it makes that itself.
pub fn code_in(bytes: &[u8]) -> Option<String> {
    // UTF-16 takes two bytes for a character.
    if bytes.len() > 2 * LONGEST_CODE {
        return None;
    }
    let (text, _) = decode::decode(bytes).ok()?;
    is_code(&text).then(|| text.trim().to_owned())
}

/// What [`read`](crate::read) gives for a file that holds the code of `maze`.
///
/// # Errors
/// If an option does not fit the maze.
pub fn reading_of_code(maze: Maze, options: &ReadOptions) -> Result<Reading, Error> {
    crate::read::whole(maze, phrase!("read-code"), options)
}

pub(crate) fn read(bytes: &[u8], options: &ReadOptions) -> Result<Reading, Error> {
    if options.wall.as_deref().is_none_or(|wall| wall == "#")
        && !options.invert
        && let Some(draft) = fast_path::read(bytes)
    {
        return draft.finish(options);
    }
    let (text, encoding) = decode::decode(bytes)?;
    if text.trim().is_empty() {
        return Err(empty_file());
    }
    if is_code(&text) {
        return reading_of_code(Maze::from_code(text.trim())?, options);
    }
    unsupported::refuse(&text)?;
    let mut draft = read_text(&text, options)?;
    if let Some(encoding) = encoding {
        draft.note(phrase!("read-encoding", encoding = encoding));
    }
    draft.finish(options)
}

fn read_text(text: &str, options: &ReadOptions) -> Result<Draft, Error> {
    let lines = Lines::new(text)?;
    if let Some(draft) = movingai::read(&lines, options)? {
        return Ok(draft);
    }
    if options.wall.is_none()
        && let Some(draft) = cell_list::read(&lines)?
    {
        return Ok(draft);
    }
    let Array { rows, header, left_out } = arrays::find(text)?;
    if options.wall.is_none()
        && let Some(draft) = objects::read(text, &header)?
    {
        return Ok(draft);
    }
    let mut draft = match rows {
        Some(Rows::Lists(sheet)) => blocks::read(*sheet, &header, options),
        Some(Rows::Strings(strings)) => read_strings(&strings, &header, options),
        None => match string_literals::unwrapped(text) {
            Some(text) => read_lines(&Lines::new(&text)?, options),
            None => read_lines(&lines, options),
        },
    }?;
    if let Some(line) = left_out {
        warn_left_out(&mut draft, line - 1);
    }
    Ok(draft)
}

fn read_thin(lines: &Lines, options: &ReadOptions) -> Result<Option<Draft>, Error> {
    if options.wall.is_none() { thin::read(lines) } else { Ok(None) }
}

fn read_lines(lines: &Lines, options: &ReadOptions) -> Result<Draft, Error> {
    if let Some(draft) = read_thin(lines, options)? {
        return Ok(draft);
    }
    let Some(layout) = layout::find(lines) else {
        if lines.filled().count() == 1 {
            fit::judge_header(&Header::around(lines, lines.len(), lines.len()), 0, 0)?;
        }
        return Err(no_maze());
    };
    let (Some(&first), Some(&last)) = (layout.rows.first(), layout.rows.last()) else {
        return Err(no_maze());
    };
    let header = Header::around(lines, first as usize, last as usize);
    let size = header.size(layout.rows.len(), lines.get(first as usize).len());
    let sheet = split::sheet(lines, &layout.rows, size.map(|size| size.cols));
    let is_json = lines.text().trim_start().starts_with(['{', '[']) && lines.text().contains("\":");
    if is_json && (sheet.is_packed || sheet.width() < 3) {
        return Err(failure!(Malformed, "json-without-rows"));
    }
    let is_packed = sheet.is_packed;
    let mut draft = blocks::read(sheet, &header, options)?;
    if is_packed {
        let rows = layout.rows.iter().map(|&index| (index as usize + 1, lines.get(index as usize)));
        Ragged::of_lines(rows).warn_if_framed(&mut draft);
    }
    if let Some(index) = layout.left_out {
        warn_left_out(&mut draft, index);
    }
    Ok(draft)
}

/// Reads rows that stood in quotes, where every line is a row and every space counts.
fn read_strings(strings: &str, header: &Header, options: &ReadOptions) -> Result<Draft, Error> {
    let lines = Lines::new(strings)?;
    if let Some(draft) = read_thin(&lines, options)? {
        return Ok(draft);
    }
    let rows = (0..lines.len())
        .map(|index| (index + 1, lines.get(index)))
        .skip_while(|(_, line)| line.is_empty());
    let has_commas = rows.clone().all(|(_, line)| line.contains(','));
    let sheet = if has_commas {
        split::sheet(&lines, &rows.map(|(number, _)| number as u32 - 1).collect::<Vec<_>>(), None)
    } else {
        split::packed(
            rows.clone(),
            &rows.map(|(_, line)| line).take(split::SAMPLE).collect::<Vec<_>>(),
        )
    };
    blocks::read(sheet, header, options)
}

pub(crate) fn empty_file() -> Error {
    failure!(Malformed, "empty-file")
}

fn no_maze() -> Error {
    failure!(Malformed, "no-maze").with_remedy("name-walls")
}

pub(crate) fn warn_left_out(draft: &mut Draft, index: usize) {
    let line = index + 1;
    draft.warn(phrase!("maze-left-out", line = line));
}

/// Takes the ends that no mark shows from the header's coordinates, after the first `used` of its
/// numbers.
fn state_coordinates(draft: &mut Draft, header: &Header, used: usize, order: Option<Order>) {
    let ends = header.ends(&draft.reading.maze, used, order);
    let is_unusable = header.gives_ends(used) && !ends.start.is_known() && !ends.goal.is_known();
    draft.stated.fill_from(ends);
    if is_unusable {
        draft.doubt_unless_stated =
            Some(phrase!("coordinates-unusable").with_remedy("choose-ends"));
    }
}
