//! A list of words, such as the names of a class.

use mazewing_core::internal::grouped;

use super::word::check_length;
use crate::error::failure;
use crate::read::text::decode::is_invisible;
use crate::write::print::MAX_MAZES;
use crate::{Error, limits};

/// The words of a list such as a class's names: one on a line, in UTF-8, or UTF-16 with its mark.
/// Empty lines and a heading such as "First name" are skipped, and the cells of a row are joined.
///
/// # Errors
/// If the bytes are in another encoding, a line is too long for a word, or there are too many for a
/// book.
pub fn read_words(bytes: &[u8]) -> Result<Vec<String>, Error> {
    limits::check_file_size(bytes.len())?;
    // A few names are too little to tell the old encodings apart: "Jürgen" is also valid GBK.
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    if text.contains('\0') {
        return Err(failure!(Malformed, "not-text"));
    }
    let text = text.replace("\r\n", "\n");
    let lines = || text.split(['\r', '\n']);
    if let Some(index) = lines().position(|line| line.contains(char::REPLACEMENT_CHARACTER)) {
        return Err(failure!(Malformed, "list-not-unicode").at_line(index + 1));
    }
    // Excel may begin a file by naming its separator.
    let rows = lines().filter(|line| !line.starts_with("sep="));
    let words = rows.map(joined).filter(|word| !word.is_empty());
    let mut words: Vec<String> = words.take(MAX_MAZES as usize + 2).collect();
    if words.len() > 1 && is_heading(&words[0]) {
        words.remove(0);
    }
    if words.len() > MAX_MAZES as usize {
        return Err(failure!(Limit, "list-too-long", most = grouped(MAX_MAZES.into())));
    }
    words.iter().try_for_each(|word| check_length(word))?;
    Ok(words)
}

fn joined(row: &str) -> String {
    let is_separator = |letter: char| letter.is_whitespace() || matches!(letter, ',' | ';' | '"');
    let shown = row.replace(is_invisible, "");
    shown.split(is_separator).filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
}

fn is_heading(row: &str) -> bool {
    const HEADINGS: [&str; 8] =
        ["name", "names", "surname", "forename", "firstname", "lastname", "姓名", "名字"];
    row.to_lowercase().split([' ', '_']).any(|word| HEADINGS.contains(&word))
}
