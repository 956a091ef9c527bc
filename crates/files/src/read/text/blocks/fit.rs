//! Fitting rows of symbols to a grid of blocks: indents, blocks several characters wide, uneven
//! rows, and the header.

use mazewing_core::internal::{Phrase, grouped};
use mazewing_core::phrase;

use crate::Error;
use crate::error::failure;
use crate::read::text::header::{Header, Size};
use crate::read::text::lines::{Lines, gcd};
use crate::read::text::symbol_grid::{BLANK, BySymbol, Symbol, SymbolGrid};
use crate::read::text::symbols::{Meaning, meaning, shown};

/// The most characters that one block takes.
const WIDEST_BLOCK: usize = 4;

/// The pitch that all these columns fit, if it is that of a wide block.
fn pitch_of(mut columns: impl Iterator<Item = usize>) -> Option<usize> {
    let pitch = columns
        .try_fold(0, |pitch, column| Some(gcd(column, pitch)).filter(|&pitch| pitch != 1))?;
    (2..=WIDEST_BLOCK).contains(&pitch).then_some(pitch)
}

/// Removes an indent, and spaces between the blocks. `claimed_cols` is the width that a header
/// gives.
pub(crate) fn close_up(sheet: &mut SymbolGrid, claimed_cols: Option<usize>) {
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

/// A frame of strokes is one character thick, however wide the blocks in it are. If they are wider,
/// this makes them one symbol each, and returns their width.
pub(crate) fn narrow_framed_blocks(
    sheet: &mut SymbolGrid,
    is_wall: &BySymbol<bool>,
) -> Option<usize> {
    let width = sheet.width();
    let is_stroke = |symbol: Symbol| meaning(sheet.name(symbol)) == Meaning::Stroke;
    if width < 6 || !is_stroke(sheet.at(0, 0)) || !is_stroke(sheet.at(0, width - 1)) {
        return None;
    }
    let edges = |row: &[Symbol]| {
        let inner = row.get(1..row.len().min(width - 1)).unwrap_or_default();
        wall_edges(inner, is_wall)
    };
    let pitch = pitch_of(sheet.rows().flat_map(edges).chain([width - 2]))?;
    sheet.repeat_first_column(pitch - 1);
    sheet.squeeze(0, usize::MAX, pitch);
    Some(pitch)
}

/// The columns of a row at which wall turns to road, or road to wall.
fn wall_edges(row: &[Symbol], is_wall: &BySymbol<bool>) -> Vec<usize> {
    let wall_at =
        |column: usize| row.get(column).is_some_and(|&symbol| is_wall[usize::from(symbol)]);
    (1..=row.len()).filter(|&column| wall_at(column - 1) != wall_at(column)).collect()
}

/// Makes blocks that are drawn several characters wide, to look square, one symbol each. Returns
/// their width.
pub(crate) fn narrow_blocks(sheet: &mut SymbolGrid, is_wall: &BySymbol<bool>) -> Option<usize> {
    let edges = |row: &[Symbol]| wall_edges(row, is_wall);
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
fn usual_width(sheet: &SymbolGrid) -> Option<usize> {
    let mut widths: Vec<u32> = sheet.rows().map(|row| row.len() as u32).collect();
    let middle = widths.len() / 2;
    let usual = *widths.select_nth_unstable(middle).1;
    (widths.iter().filter(|&&width| width == usual).count() * 4 >= widths.len() * 3)
        .then_some(usual as usize)
}

/// The count of columns. Rows that run past it are cut if they only have a label there, and refused
/// otherwise.
pub(crate) fn settle_width(
    sheet: &mut SymbolGrid,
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
        let found = grouped(sheet.row(row).len() as u64);
        let cols = grouped(cols as u64);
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

/// Refuses a header that is wider than a maze whose right-hand wall is plain to see. Filling the
/// rows out with road would open a way round the outside.
pub(crate) fn refuse_wider_header(
    sheet: &SymbolGrid,
    is_wall: &BySymbol<bool>,
    header: &Header,
    cols: u64,
) -> Result<(), Error> {
    let (rows, width) = (sheet.row_count(), sheet.width());
    let is_wall = |symbol: &&Symbol| is_wall[usize::from(**symbol)];
    let has_right_wall = |row: &&[Symbol]| row.get(width.wrapping_sub(1)).filter(is_wall).is_some();
    let gaps = rows - sheet.rows().filter(has_right_wall).count();
    let has_top_wall = sheet.row(0).iter().filter(is_wall).count() + 2 >= width;
    let is_padded = sheet.is_packed && header.first_row_width as u64 == cols;
    if cols > width as u64 && !is_padded && width >= 3 && has_top_wall && gaps <= rows.div_ceil(4) {
        let (cols, found) = (grouped(cols), grouped(width as u64));
        let error = failure!(Malformed, "header-too-wide", cols = cols, found = found);
        return Err(error.at_line(header.line));
    }
    Ok(())
}

/// Refuses a size with a typing error, such as `5 x`, which would pass for a row or a title.
/// `rows` are the indexes of the lines that were taken for the maze.
pub(crate) fn refuse_mistyped_size(lines: &Lines, rows: &[u32]) -> Result<(), Error> {
    let Some((index, line)) = lines.filled().next() else { return Ok(()) };
    let fields: Vec<&str> =
        line.split([' ', '\t', ',']).filter(|f| !f.is_empty()).take(3).collect();
    let [first, second] = fields[..] else { return Ok(()) };
    let is_row = rows[0] as usize == index;
    let below = &rows[usize::from(is_row)..];
    let Some(top) = below.first().map(|&top| lines.get(top as usize).trim_end()) else {
        return Ok(());
    };
    let sides = [below.len(), top.chars().count(), top.split([' ', '\t', ',']).count()];
    let is_side = |field: &str| field.parse().is_ok_and(|side| side > 2 && sides.contains(&side));
    // One character of a number is wrong. A title, such as "Level 5" or "P1 5", is not so.
    let is_mistyped = |field: &str| field.chars().filter(|c| !c.is_ascii_digit()).count() == 1;
    let begins_like_number =
        first.starts_with(|c: char| c.is_ascii_digit() || "-xlIoO".contains(c));
    let is_size = is_side(first) && is_mistyped(second)
        || is_side(second) && is_mistyped(first) && begins_like_number;
    if is_size && below[0] as usize == index + 1 {
        return Err(failure!(Malformed, "header-mistyped", header = shown(line)).at_line(index + 1));
    }
    Ok(())
}
