//! Files that hold a share code and nothing else.

use mazewing_core::{Maze, looks_like_code, phrase};

use super::text::decode::decode;
use crate::{Error, ReadOptions, Reading};

/// No share code has more characters.
const LONGEST_CODE: usize = 1 << 20;

pub(crate) fn is_code(text: &str) -> bool {
    text.len() <= LONGEST_CODE && looks_like_code(text.trim())
}

/// The share code that a file holds, if that is all that it holds. A few bytes may stand for a vast
/// maze, so a caller can check the memory and show progress while it makes that itself.
pub fn code_in(bytes: &[u8]) -> Option<String> {
    // UTF-16 takes two bytes for a character.
    if bytes.len() > 2 * LONGEST_CODE {
        return None;
    }
    let text = decode(bytes).ok()?.text;
    is_code(&text).then(|| text.trim().to_owned())
}

/// What [`read`](crate::read) gives for a file that holds the code of `maze`.
///
/// # Errors
/// If an option does not fit the maze.
pub fn reading_of_code(maze: Maze, options: &ReadOptions) -> Result<Reading, Error> {
    Reading::of_stored(maze, phrase!("read-code"), options)
}
