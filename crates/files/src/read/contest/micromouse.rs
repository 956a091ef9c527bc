//! Micromouse: the binary `.maz` format.

use mazewing_core::phrase;

use crate::Error;
use crate::read::micromouse_ends::{SIDES, state_usual_ends};
use crate::read::parsed::ParsedMaze;
use crate::read::sides;
use crate::read::sides::{SOUTH, WEST};

/// Reads a byte for each cell, column by column from the bottom left. The upper four bits are a
/// mouse's own notes.
pub(crate) fn read_binary(bytes: &[u8]) -> Result<Option<ParsedMaze>, Error> {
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
    let mut parsed = sides::parse(side, side, note, |row, col| bytes[col * side + side - 1 - row])?;
    state_usual_ends(&mut parsed);
    Ok(Some(parsed))
}
