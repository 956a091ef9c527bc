//! Micromouse: the binary `.maz` format, and where a contest starts and ends.

use mazewing_core::{Position, Way, phrase};

use crate::Error;
use crate::ends::{Draft, Ends};
use crate::sides::{self, SOUTH, WEST};

/// The side of a classic maze, and of a half-size one.
const SIDES: [usize; 2] = [16, 32];

/// Reads a byte for each cell, column by column from the bottom left. The upper four bits are a mouse's own notes.
pub(crate) fn read_binary(bytes: &[u8]) -> Result<Option<Draft>, Error> {
    let Some(side) = SIDES.into_iter().find(|side| side * side == bytes.len()) else { return Ok(None) };
    let is_framed = (0..side).all(|along| bytes[along] & WEST != 0 && bytes[along * side] & SOUTH != 0);
    let is_text =
        str::from_utf8(bytes).is_ok() && bytes.iter().all(|&byte| byte >= b' ' || b"\t\n\r\x1b".contains(&byte));
    let has_one_kind_of_note = bytes.iter().all(|byte| byte >> 4 == bytes[0] >> 4);
    if is_text || !(is_framed && (has_one_kind_of_note || str::from_utf8(bytes).is_err() || bytes[0] < b' ')) {
        return Ok(None);
    }
    let note = phrase!("read-maz", "a binary micromouse maze");
    let mut draft = sides::draft(side, side, note, |row, col| bytes[col * side + side - 1 - row])?;
    state_usual_ends(&mut draft);
    Ok(Some(draft))
}

/// Whether a maze has a contest's size, a start cell with one way out, and an open room in the centre.
pub(crate) fn is_by_the_rules(draft: &Draft) -> bool {
    let (maze, grid) = (&draft.reading.maze, draft.reading.maze.grid());
    let side = grid.rows();
    let exits = |row, col| grid.cell((row, col)).map(|cell| maze.exits(cell)).unwrap_or_default();
    let leads = |at: u32, ways: [Way; 2]| ways.iter().all(|&way| exits(at, at).contains(way));
    SIDES.contains(&(side as usize))
        && grid.cols() == side
        && exits(side - 1, 0).len() == 1
        && leads(side / 2 - 1, [Way::EAST, Way::SOUTH])
        && leads(side / 2, [Way::WEST, Way::NORTH])
}

/// From the bottom left to the centre, unless the file has said otherwise.
pub(crate) fn state_usual_ends(draft: &mut Draft) {
    let (rows, cols) = (draft.reading.maze.grid().rows(), draft.reading.maze.grid().cols());
    let middle = |side: u32| (side - 1) / 2..=side / 2;
    let centre = middle(rows).flat_map(|row| middle(cols).map(move |col| Position::new(row, col)));
    let note = phrase!("ends-micromouse", "ends as in micromouse, from the bottom left to the centre");
    draft.stated.fill_from(Ends::new(Position::new(rows - 1, 0), centre, note));
}
