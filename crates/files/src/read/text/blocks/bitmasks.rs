//! Thin-walled mazes with a number for each cell, whose four bits are its sides.
//!
//! Authors agree neither on which bit is which side, nor on whether a set bit is a wall. But
//! neighbours must agree about the side that they share, which leaves one order of the bits, and
//! the border tells the rest.

use mazewing_core::phrase;

use crate::Error;
use crate::read::parsed::ParsedMaze;
use crate::read::sides;
use crate::read::sides::{EAST, NORTH, SOUTH, WEST};
use crate::read::text::header::{Header, Order};
use crate::read::text::symbol_grid::{BySymbol, SymbolGrid};

/// Block mazes have fewer kinds of symbol.
const FEWEST_CODES: usize = 5;

pub(crate) fn read(sheet: &SymbolGrid, header: &Header) -> Result<Option<ParsedMaze>, Error> {
    let Some(walls) = walls_by_symbol(sheet) else { return Ok(None) };
    let (rows, cols) = (sheet.row_count(), sheet.width());
    let note = phrase!("read-coded");
    let mut parsed =
        sides::parse(rows, cols, note, |row, col| walls[usize::from(sheet.at(row, col))])?;
    let size = header.size(rows, cols).filter(|size| size.cols == cols as u64);
    // Rows of hexadecimal digits come with `x,y` below them.
    let order =
        if sheet.is_packed { Some(Order::ColumnFirst) } else { size.and_then(|size| size.order) };
    header.state_ends(&mut parsed, size.map_or(0, |size| size.used), order);
    Ok(Some(parsed))
}

fn walls_by_symbol(sheet: &SymbolGrid) -> Option<BySymbol<u8>> {
    let (rows, cols) = (sheet.row_count(), sheet.width());
    if sheet.symbols().count() <= FEWEST_CODES
        || rows.min(cols) < 2
        || sheet.cell_count() != rows * cols
    {
        return None;
    }
    let (counts, mut codes) = (sheet.counts(), [0; 256]);
    for symbol in sheet.symbols().filter(|&symbol| counts[usize::from(symbol)] > 0) {
        let name = sheet.name(symbol);
        let code = u8::from_str_radix(name, if name.len() == 1 { 16 } else { 10 }).ok()?;
        codes[usize::from(symbol)] = Some(code).filter(|&code| code < 16)?;
    }
    let has = |row: usize, col: usize, bit: u8| codes[usize::from(sheet.at(row, col))] & bit != 0;
    let pairs = || {
        [1, 2, 4, 8].into_iter().flat_map(|a| [1, 2, 4, 8].map(|b| (a, b))).filter(|(a, b)| a != b)
    };
    let is_used = |bit: u8| codes.iter().any(|code| code & bit != 0);
    let (east, west) = pairs().filter(|&(east, _)| is_used(east)).find(|&(east, west)| {
        (0..rows).all(|row| (1..cols).all(|col| has(row, col - 1, east) == has(row, col, west)))
    })?;
    let (south, north) = pairs().filter(|&(a, b)| a | b | east | west == 15 && is_used(a)).find(
        |&(south, north)| {
            (1..rows)
                .all(|row| (0..cols).all(|col| has(row - 1, col, south) == has(row, col, north)))
        },
    )?;
    let set_on_border = (0..cols).filter(|&col| has(0, col, north)).count()
        + (0..rows).filter(|&row| has(row, 0, west)).count();
    let set_is_wall = set_on_border * 2 > rows + cols;
    let sides = [(north, NORTH), (east, EAST), (south, SOUTH), (west, WEST)];
    Some(codes.map(|code| {
        sides.iter().filter(|(bit, _)| (code & bit != 0) == set_is_wall).map(|side| side.1).sum()
    }))
}
