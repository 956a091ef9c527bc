//! Micromouse: the binary `.maz` format, and where a contest starts and ends.

use mazewing_core::{Maze, Position, Way, phrase};

use crate::Error;
use crate::read::ends::{Draft, Ends};
use crate::read::sides;
use crate::read::sides::{SOUTH, WEST};

/// The side of a classic maze, and of a half-size one.
const SIDES: [usize; 2] = [16, 32];

/// Reads a byte for each cell, column by column from the bottom left. The upper four bits are a
/// mouse's own notes.
pub(crate) fn read_binary(bytes: &[u8]) -> Result<Option<Draft>, Error> {
    let Some(side) = SIDES.into_iter().find(|side| side * side == bytes.len()) else {
        return Ok(None);
    };
    let walled = (0..side)
        .filter(|&along| bytes[along] & WEST != 0 && bytes[along * side] & SOUTH != 0)
        .count();
    let is_text = bytes.iter().all(|&byte| byte >= b' ' || b"\t\n\r\x1b".contains(&byte))
        && str::from_utf8(bytes).is_ok();
    // Where the upper bits vary, as in text, only a whole west and south wall will do as a sign.
    let has_one_kind_of_note = bytes.iter().all(|byte| byte >> 4 == bytes[0] >> 4);
    if is_text || walled < if has_one_kind_of_note { side / 2 } else { side } {
        return Ok(None);
    }
    let note = phrase!("read-maz");
    let mut draft = sides::draft(side, side, note, |row, col| bytes[col * side + side - 1 - row])?;
    state_usual_ends(&mut draft);
    Ok(Some(draft))
}

/// From the bottom left to the centre, unless the file has said otherwise.
pub(crate) fn state_usual_ends(draft: &mut Draft) {
    draft.stated.fill_from(usual_ends(&draft.reading.maze));
}

/// For a drawing that does not say what it is. It is surely a contest's if its start cell has one
/// way out and its centre is an open room, as the rules demand.
pub(crate) fn state_ends_if_contest_size(draft: &mut Draft) {
    let (maze, grid) = (&draft.reading.maze, draft.reading.maze.grid());
    let side = grid.rows();
    if !SIDES.contains(&(side as usize)) || grid.cols() != side {
        return;
    }
    let exits = |row, col| grid.cell((row, col)).map(|cell| maze.exits(cell)).unwrap_or_default();
    let leads = |at: u32, ways: [Way; 2]| ways.iter().all(|&way| exits(at, at).contains(way));
    let is_by_the_rules = exits(side - 1, 0).len() == 1
        && leads(side / 2 - 1, [Way::EAST, Way::SOUTH])
        && leads(side / 2, [Way::WEST, Way::NORTH]);
    let doubt = phrase!("micromouse-guessed").with_remedy("choose-ends");
    draft.stated.fill_from(usual_ends(maze).doubted((!is_by_the_rules).then_some(doubt)));
}

fn usual_ends(maze: &Maze) -> Ends {
    let (rows, cols) = (maze.grid().rows(), maze.grid().cols());
    let middle = |side: u32| (side - 1) / 2..=side / 2;
    let centre = middle(rows).flat_map(|row| middle(cols).map(move |col| Position::new(row, col)));
    let note = phrase!("ends-micromouse");
    Ends::new(Position::new(rows - 1, 0), centre, note)
}
