//! Fitting rows of symbols to a grid of blocks: indents, blocks several characters wide, uneven
//! rows, and the header.

use mazewing_core::internal::{Phrase, grouped};
use mazewing_core::phrase;

use crate::Error;
use crate::error::failure;
use crate::read::text::header::{Header, Size};
use crate::read::text::sheet::{BLANK, BySymbol, Sheet, Symbol};

/// The most characters that one block takes.
const WIDEST_BLOCK: usize = 4;

pub(crate) fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// The pitch that all these columns fit, if it is that of a wide block.
fn pitch_of(mut columns: impl Iterator<Item = usize>) -> Option<usize> {
    let pitch = columns
        .try_fold(0, |pitch, column| Some(gcd(column, pitch)).filter(|&pitch| pitch != 1))?;
    (2..=WIDEST_BLOCK).contains(&pitch).then_some(pitch)
}

/// Removes an indent, and spaces between the blocks. `claimed_cols` is the width that a header
/// gives.
pub(crate) fn close_up(sheet: &mut Sheet, claimed_cols: Option<usize>) {
    let indent = sheet
        .rows()
        .filter_map(|row| row.iter().position(|&symbol| symbol != BLANK))
        .min()
        .unwrap_or(0);
    let filled =
        sheet.rows().flat_map(|row| row.iter().enumerate().filter(|&(_, &symbol)| symbol != BLANK));
    let pitch = pitch_of(filled.map(|(column, _)| column - indent)).unwrap_or(1);
    // What the header counts as part of the maze is not an indent.
    let is_too_narrow = |cols: usize| pitch == 1 && sheet.width() - indent < cols;
    let left = claimed_cols
        .filter(|&cols| is_too_narrow(cols))
        .map_or(indent, |cols| sheet.width().saturating_sub(cols));
    if left > 0 || pitch > 1 {
        sheet.squeeze(left, usize::MAX, pitch);
    }
}

/// Makes blocks that are drawn several characters wide, to look square, one symbol each. Returns
/// their width.
pub(crate) fn narrow_blocks(sheet: &mut Sheet, is_wall: &BySymbol<bool>) -> Option<usize> {
    let edges = |row: &[Symbol]| {
        let wall_at =
            |column: usize| row.get(column).is_some_and(|&symbol| is_wall[usize::from(symbol)]);
        (1..=row.len()).filter(|&column| wall_at(column - 1) != wall_at(column)).collect::<Vec<_>>()
    };
    let pitch = pitch_of(sheet.rows().flat_map(edges)).filter(|pitch| sheet.width() > 2 * pitch)?;
    // Where the rows repeat too, the maze is only drawn large, and a move is a character either
    // way.
    let rows = sheet.row_count();
    if rows.is_multiple_of(pitch)
        && (0..rows).all(|row| edges(sheet.row(row)) == edges(sheet.row(row - row % pitch)))
    {
        return None;
    }
    sheet.squeeze(0, usize::MAX, pitch);
    Some(pitch)
}

/// The width that most rows have, if they agree.
fn usual_width(sheet: &Sheet) -> Option<usize> {
    let mut widths: Vec<u32> = sheet.rows().map(|row| row.len() as u32).collect();
    let middle = widths.len() / 2;
    let usual = *widths.select_nth_unstable(middle).1;
    (widths.iter().filter(|&&width| width == usual).count() * 4 >= widths.len() * 3)
        .then_some(usual as usize)
}

/// The count of columns. Rows that run past it are cut if they only have a label there, and refused
/// otherwise.
pub(crate) fn settle_width(
    sheet: &mut Sheet,
    is_wall: &BySymbol<bool>,
    size: Option<Size>,
) -> Result<usize, Error> {
    let has_wall = |symbols: &[Symbol]| symbols.iter().any(|&symbol| is_wall[usize::from(symbol)]);
    let is_walled_at = |cols: usize| {
        let walled =
            sheet.rows().filter(|row| cols > 0 && row.get(cols - 1..cols).is_some_and(has_wall));
        walled.count() * 4 >= sheet.row_count() * 3
    };
    let may_be_trimmed = sheet.counts()[usize::from(BLANK)] > 0;
    let usual = usual_width(sheet).filter(|&cols| !may_be_trimmed || is_walled_at(cols));
    let claimed = size.map(|size| usize::try_from(size.cols).unwrap_or(usize::MAX));
    let cols = claimed.or(usual).unwrap_or(sheet.width());

    let is_label = |excess: &[Symbol]| sheet.is_packed && may_be_trimmed && !has_wall(excess);
    let is_too_long = |row: &[Symbol]| row.len() > cols && !is_label(&row[cols..]);
    let is_too_short = |row: &[Symbol]| row.len() < cols && !may_be_trimmed && !sheet.is_packed;
    let all_short = !may_be_trimmed
        && sheet.width() < cols
        && sheet.symbols().filter(|&s| !has_wall(&[s])).count() > 3;
    if let Some(row) =
        sheet.rows().position(|row| is_too_long(row) || is_too_short(row) || all_short)
    {
        let (found, cols) = (grouped(sheet.row(row).len() as u64), grouped(cols as u64));
        let error = match size {
            Some(_) => failure!(Malformed, "row-against-header", found = found, cols = cols),
            None => failure!(Malformed, "row-against-others", found = found, cols = cols),
        };
        return Err(error.at_line(sheet.line_of(row)));
    }
    if sheet.width() > cols {
        sheet.squeeze(0, cols, 1);
    }
    Ok(cols)
}

/// Judges numbers above a maze that are not its size in blocks. Returns how many of them count
/// something else, and a warning if they should have been its size.
pub(crate) fn judge_header(
    header: &Header,
    rows: usize,
    cols: usize,
) -> Result<(usize, Option<Phrase>), Error> {
    let (rows, cols) = (rows as u64, cols as u64);
    let (first, second) = match header.numbers[..] {
        [] => return Ok((0, None)),
        [side] if side == cols && side > rows => (side, side),
        [_] | [_, _, _, _, _] => return Ok((1, None)),
        [first, second, ..] => (first, second),
    };
    let counts_cells =
        |a: u64, b: u64| (rows, cols) == (a.saturating_mul(2) | 1, b.saturating_mul(2) | 1);
    let omits_frame = |a: u64, b: u64| (rows, cols) == (a.saturating_add(2), b.saturating_add(2));
    if [(first, second), (second, first)]
        .iter()
        .any(|&(a, b)| counts_cells(a, b) || omits_frame(a, b))
    {
        return Ok((header.numbers.len(), None));
    }
    if header.numbers.len() == 4 && header.numbers.iter().all(|&number| number < rows.max(cols)) {
        return Ok((0, None));
    }
    let promised = if first == cols && second != cols { second } else { first };
    if promised > rows {
        let error = failure!(
            Malformed,
            "rows-missing",
            promised = grouped(promised),
            found = grouped(rows)
        );
        return Err(error.at_line(header.line));
    }
    let warning = phrase!(
        "header-ignored",
        line = header.line,
        first = first,
        second = second,
        rows = rows,
        cols = cols
    );
    Ok((header.numbers.len(), Some(warning)))
}
