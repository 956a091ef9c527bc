//! Mazes written as text, in no format that names itself.
//!
//! | Stage | Takes | Gives |
//! |---|---|---|
//! | [`decode`] | Bytes | [`Decoded`](decode::Decoded) text, which is cut into [`Lines`] |
//! | [`arrays`] | Text with brackets or quotes | An [`Array`]: rows of values or of strings |
//! | [`thin`] | [`Lines`] with drawn walls | A [`ParsedMaze`] |
//! | [`layout`], [`split`] | Any other [`Lines`] | A [`SymbolGrid`](symbol_grid::SymbolGrid) |
//! | [`blocks`] | A grid of symbols, and its [`Header`] | A [`ParsedMaze`] |
//! | [`plausibility`] | The finished reading | The same, or what the file seems to be instead |
//!
//! The other modules hold what several stages share.

pub(crate) mod arrays;
pub(crate) mod blocks;
pub(crate) mod decode;
pub(crate) mod header;
pub(crate) mod lines;
mod lost_spaces;
pub(crate) mod marks;
pub(crate) mod plausibility;
mod string_literals;
pub(crate) mod symbol_grid;
pub(crate) mod symbols;
mod thin;
pub(crate) mod tokens;

use super::parsed::ParsedMaze;
use super::unsupported::no_maze;
use crate::error::failure;
use crate::{Error, ReadOptions};
use arrays::{Array, Rows, objects};
use blocks::{fit, layout, split};
use header::Header;
use lines::Lines;
use lost_spaces::ShortRows;

pub(crate) fn read(lines: &Lines, options: &ReadOptions) -> Result<ParsedMaze, Error> {
    let text = lines.text();
    let Array { rows, header, left_out } = arrays::find(text)?;
    if options.wall.is_none()
        && let Some(parsed) = objects::read(text, &header)?
    {
        return Ok(parsed);
    }
    let mut parsed = match rows {
        Some(Rows::Lists(sheet)) => blocks::read(*sheet, &header, options),
        Some(Rows::Strings(strings)) => read_strings(&strings, &header, options),
        None => match string_literals::unwrapped(text) {
            Some(text) => read_lines(&Lines::new(&text)?, options),
            None => read_lines(lines, options),
        },
    }?;
    if let Some(line) = left_out {
        parsed.warn_left_out(line - 1);
    }
    Ok(parsed)
}

fn read_thin(lines: &Lines, options: &ReadOptions) -> Result<Option<ParsedMaze>, Error> {
    if options.wall.is_none() { thin::read(lines) } else { Ok(None) }
}

fn read_lines(lines: &Lines, options: &ReadOptions) -> Result<ParsedMaze, Error> {
    if let Some(parsed) = read_thin(lines, options)? {
        return Ok(parsed);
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
    fit::refuse_mistyped_size(lines, &layout.rows)?;
    let header = Header::around(lines, first as usize, last as usize);
    let size = header.size(layout.rows.len(), lines.get(first as usize).len());
    let sheet = split::sheet(lines, &layout.rows, size.map(|size| size.cols));
    let is_json = lines.text().trim_start().starts_with(['{', '[']) && lines.text().contains("\":");
    if is_json && (sheet.is_packed || sheet.width() < 3) {
        return Err(failure!(Malformed, "json-without-rows"));
    }
    let is_packed = sheet.is_packed;
    let mut parsed = blocks::read(sheet, &header, options)?;
    if is_packed {
        let rows = layout.rows.iter().map(|&index| (index as usize + 1, lines.get(index as usize)));
        ShortRows::of_lines(rows).warn_if_framed(&mut parsed);
    }
    if let Some(index) = layout.left_out {
        parsed.warn_left_out(index);
    }
    Ok(parsed)
}

/// Reads rows that stood in quotes, where every line is a row and every space counts.
fn read_strings(
    strings: &str,
    header: &Header,
    options: &ReadOptions,
) -> Result<ParsedMaze, Error> {
    let lines = Lines::new(strings)?;
    if let Some(parsed) = read_thin(&lines, options)? {
        return Ok(parsed);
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
