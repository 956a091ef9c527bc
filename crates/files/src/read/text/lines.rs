//! The lines of a text by number, whatever ends them.

use mazewing_core::internal::grouped;
use mazewing_core::limits::MAX_SIDE;

use crate::Error;
use crate::error::failure;

/// Thin walls take two lines a row, and some programs put an empty line after each.
const MAX_LINES: usize = 4 * MAX_SIDE as usize;

pub(crate) struct Lines<'a> {
    text: &'a str,
    /// Where each line starts, and then the end of the text. The limit on a file's size keeps these
    /// in range.
    starts: Vec<u32>,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Result<Self, Error> {
        let bytes = text.as_bytes();
        let mut starts = vec![0];
        for at in memchr::memchr2_iter(b'\n', b'\r', bytes) {
            // Text that was converted to Windows line ends twice has two returns before each line
            // feed.
            if bytes[at] == b'\n' || !matches!(bytes[at..], [_, b'\n', ..] | [_, b'\r', b'\n', ..])
            {
                starts.push(at as u32 + 1);
            }
            if starts.len() > MAX_LINES {
                let most = grouped(MAX_LINES as u64);
                return Err(failure!(Limit, "too-many-lines", most = most));
            }
        }
        if starts.last() != Some(&(text.len() as u32)) {
            starts.push(text.len() as u32);
        }
        Ok(Self { text, starts })
    }

    pub fn text(&self) -> &'a str {
        self.text
    }

    pub fn len(&self) -> usize {
        self.starts.len() - 1
    }

    /// The line with this index, counted from 0, without its ending. Past the end, lines are empty.
    pub fn get(&self, index: usize) -> &'a str {
        match self.starts.get(index..) {
            Some(&[start, end, ..]) => {
                self.text[start as usize..end as usize].trim_end_matches(['\n', '\r'])
            }
            _ => "",
        }
    }

    /// The lines that are not blank, trimmed, with their indexes.
    pub fn filled(&self) -> impl Iterator<Item = (usize, &'a str)> + Clone {
        (0..self.len())
            .map(|index| (index, self.get(index).trim()))
            .filter(|(_, line)| !line.is_empty())
    }
}

/// The character in each column, with tabs widened to the next stop.
pub(crate) fn columns(line: &str, tab: usize) -> impl Iterator<Item = char> {
    let mut column = 0;
    line.chars().flat_map(move |symbol| {
        let (symbol, count) = if symbol == '\t' { (' ', tab - column % tab) } else { (symbol, 1) };
        column += count;
        std::iter::repeat_n(symbol, count)
    })
}

/// The greatest common divisor, which gives the pitch of columns or lines.
pub(crate) fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
