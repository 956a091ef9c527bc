//! Micromouse: the binary `.maz` format, and the same bytes as an array in C.

use mazewing_core::phrase;

use crate::Error;
use crate::read::micromouse_ends::{SIDES, state_usual_ends};
use crate::read::parsed::ParsedMaze;
use crate::read::sides;
use crate::read::sides::{SOUTH, WEST};
use crate::read::text::tokens::{Token, Tokens};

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

/// Reads the bytes of a `.maz` file from between braces. Other tables of bits go row by row from the
/// top, so only a whole west and south wall in the places where `.maz` has them will do as a sign.
pub(crate) fn read_c_array(text: &str) -> Result<Option<ParsedMaze>, Error> {
    const LONGEST_FILE: usize = 64 << 10;
    let braces = text.find('{').zip(text.rfind('}')).filter(|_| text.len() <= LONGEST_FILE);
    let Some(body) = braces.and_then(|(first, last)| text.get(first..=last)) else {
        return Ok(None);
    };
    let byte = |number: &str| match number.to_ascii_lowercase().strip_prefix("0x") {
        Some(digits) => u8::from_str_radix(digits, 16).ok(),
        None => number.parse().ok(),
    };
    let values = Tokens::new(body).filter_map(|token| match token {
        Token::Value(number) => Some(byte(number)),
        Token::Name(_) | Token::Text(_) => Some(None),
        _ => None,
    });
    // The upper bits are a mouse's own notes.
    let Some(bytes) = values.map(|byte| Some(byte? & 15)).collect::<Option<Vec<u8>>>() else {
        return Ok(None);
    };
    let side = bytes.len().isqrt();
    let is_walled =
        (0..side).all(|along| bytes[along] & WEST != 0 && bytes[along * side] & SOUTH != 0);
    if is_walled { read_binary(&bytes) } else { Ok(None) }
}
