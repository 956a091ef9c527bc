//! Files that hold a share code: alone, or in a line of a dataset.

use mazewing_core::{Maze, looks_like_code, phrase};
use serde_json::Value;

use super::text::decode::decode;
use crate::error::failure;
use crate::{Error, ReadOptions, Reading};

/// No share code has more characters.
const LONGEST_CODE: usize = 1 << 20;

pub(crate) fn code_of(text: &str) -> Result<Option<String>, Error> {
    let text = text.trim();
    if text.len() <= LONGEST_CODE && looks_like_code(text) {
        return Ok(Some(text.to_owned()));
    }
    // The blocks of a dataset lack its terrain and rules, and its ends count cells.
    let Some((first, rest)) = first_of_dataset(text) else { return Ok(None) };
    match first["code"].as_str().filter(|code| first["blocks"].is_array() && looks_like_code(code))
    {
        Some(_) if !rest.is_empty() => Err(failure!(Unsupported, "dataset-not-maze")),
        code => Ok(code.map(str::to_owned)),
    }
}

/// Whether `mazewing dataset` wrote this.
pub fn is_dataset(text: &str) -> bool {
    first_of_dataset(text.trim()).is_some()
}

/// A dataset's first maze, and the text after it. Its blocks are `null` unless its cells are square.
fn first_of_dataset(text: &str) -> Option<(Value, &str)> {
    if !(text.starts_with('{') && text.contains("\"code\"")) {
        return None;
    }
    let mut objects = serde_json::Deserializer::from_str(text).into_iter::<Value>();
    let first = objects.next()?.ok()?;
    let is_maze = first.get("code").is_some() && first.get("blocks").is_some();
    is_maze.then(|| (first, &text[objects.byte_offset()..]))
}

/// The share code that a file holds. A few bytes may stand for a vast maze, so a caller can check
/// the memory and show progress while it makes that itself.
pub fn code_in(bytes: &[u8]) -> Option<String> {
    // UTF-16 takes two bytes for a character.
    if bytes.len() > 2 * LONGEST_CODE {
        return None;
    }
    let text = decode(bytes).ok()?.text;
    code_of(&text).ok()?
}

/// What [`read`](crate::read) gives for a file that holds the code of `maze`.
///
/// # Errors
/// If an option does not fit the maze.
pub fn reading_of_code(maze: Maze, options: &ReadOptions) -> Result<Reading, Error> {
    Reading::of_stored(maze, phrase!("read-code"), options)
}
