//! The quick way through rows of `#` and space, which is what large mazes come as.
//!
//! It takes only files that leave no doubt, and reads them as the general reader would. Anything
//! else, every fault included, is left to that reader.

use mazewing_core::internal::Plane;
use mazewing_core::{Maze, Position};

use super::walls::note_walls;
use crate::limits;
use crate::read::parsed::{Ends, ParsedMaze};
use crate::read::text::lost_spaces::{Row, ShortRows};
use crate::read::text::marks;
use crate::read::text::symbols::shown;

const LOW_BIT_OF_EACH_BYTE: u64 = 0x0101_0101_0101_0101;

pub(crate) fn read(bytes: &[u8]) -> Option<ParsedMaze> {
    let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
    let mut rest = bytes;
    let first = next_line(&mut rest)?;
    let header = size_header(first);
    let (rows, cols) = match header {
        Some(size) => size,
        None if first.first() == Some(&b'#') => {
            rest = bytes;
            (memchr::memchr_iter(b'\n', bytes.trim_ascii_end()).count() + 1, first.len())
        }
        None => return None,
    };
    if rows > rest.len() || !limits::is_backed(rows, cols, rest.len()) {
        return None;
    }

    let mut maze = Maze::solid(limits::side(rows), limits::side(cols)).ok()?;
    let mut words = vec![0; cols.div_ceil(64)];
    let mut starts = Vec::new();
    let mut goals = Vec::new();
    let mut widest = 0;
    let mut short_rows = ShortRows::default();
    for row in 0..rows as u32 {
        let line = next_line(&mut rest).filter(|line| line.len() <= cols)?;
        if header.is_none() && (line.len() + 1 < cols || !line.contains(&b'#')) {
            return None;
        }
        widest = widest.max(line.len());
        if (1..rows - 1).contains(&(row as usize)) {
            let text = line.trim_ascii_end();
            short_rows.add(Row {
                line: row as usize + 1 + usize::from(header.is_some()),
                is_short: text.len() < cols,
                had_spaces: text.len() < line.len(),
                walled: [text.starts_with(b"#"), text.ends_with(b"#")],
            });
        }
        if !pack_plain(line, &mut words) {
            pack_marked(line, row, &mut words, &mut starts, &mut goals)?;
        }
        maze.open_row(Plane::Open, row, &words);
    }
    let plain = header.is_some() || is_one_symbol_a_block(bytes, cols);
    if !plain || widest < cols || starts.len() > 1 || !rest.trim_ascii().is_empty() {
        return None;
    }

    let walls = memchr::memchr(b'#', bytes).map(|_| shown("#")).unwrap_or_default();
    let mut parsed = ParsedMaze::new(maze, note_walls(&walls));
    if header.is_some() {
        parsed.note_size_header();
    }
    parsed.stated = Ends { start: marks::start_at(starts, "S"), goal: marks::goals_at(goals, "E") };
    short_rows.warn_if_framed(&mut parsed);
    Some(parsed)
}

fn next_line<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8]> {
    if rest.is_empty() {
        return None;
    }
    let end = memchr::memchr(b'\n', rest).unwrap_or(rest.len());
    let line = &rest[..end];
    *rest = rest.get(end + 1..).unwrap_or_default();
    Some(line.strip_suffix(b"\r").unwrap_or(line))
}

fn size_header(line: &[u8]) -> Option<(usize, usize)> {
    let (rows, cols) =
        str::from_utf8(line.get(..line.len().min(64))?).ok()?.trim_end().split_once(' ')?;
    Some((rows.parse().ok()?, cols.parse().ok()?)).filter(|_| line.len() < 64)
}

/// With no header, blocks may be spaced out, doubled or indented. A top row that begins with two
/// walls and ends with one, above a wall that stands alone, rules those out.
fn is_one_symbol_a_block(bytes: &[u8], cols: usize) -> bool {
    cols > 4
        && bytes.starts_with(b"##")
        && bytes[cols - 1] == b'#'
        && memchr::memmem::find(bytes, b" # ").is_some()
}

/// Sets a bit for each road, past the end of the line too. False if the line has more than `#` and
/// space.
fn pack_plain(line: &[u8], words: &mut [u64]) -> bool {
    let (chunks, tail) = line.as_chunks::<64>();
    let mut last = [b' '; 64];
    last[..tail.len()].copy_from_slice(tail);
    words[chunks.len()..].fill(!0);
    let mut strays = 0;
    for (word, chunk) in words.iter_mut().zip(chunks.iter().chain([&last])) {
        let mut walls = 0;
        for (index, &bytes) in chunk.as_chunks::<8>().0.iter().enumerate() {
            // '#' is a space with its two lowest bits set.
            let bytes = u64::from_le_bytes(bytes) ^ (LOW_BIT_OF_EACH_BYTE * u64::from(b' '));
            let low = bytes & LOW_BIT_OF_EACH_BYTE;
            strays |= bytes ^ (low | low << 1);
            walls |= low << index;
        }
        *word = !transposed(walls);
    }
    strays == 0
}

/// Mirrors an 8 × 8 matrix of bits in its diagonal.
fn transposed(mut matrix: u64) -> u64 {
    for (distance, mask) in
        [(7, 0x00aa_00aa_00aa_00aa), (14, 0x0000_cccc_0000_cccc), (28, 0x0000_0000_f0f0_f0f0)]
    {
        let swapped = (matrix ^ matrix >> distance) & mask;
        matrix ^= swapped ^ swapped << distance;
    }
    matrix
}

/// Like [`pack_plain`], for a line that may hold the ends or the dots of a route.
fn pack_marked(
    line: &[u8],
    row: u32,
    words: &mut [u64],
    starts: &mut Vec<Position>,
    goals: &mut Vec<Position>,
) -> Option<()> {
    words.fill(!0);
    for (col, &byte) in line.iter().enumerate() {
        words[col / 64] ^= u64::from(byte == b'#') << (col % 64);
        if !((byte == b'#') | (byte == b' ') | (byte == b'.')) {
            match byte {
                b'S' => starts.push(Position::new(row, col as u32)),
                b'E' => goals.push(Position::new(row, col as u32)),
                _ => return None,
            }
        }
    }
    limits::check_marks(starts.len() + goals.len()).ok()
}
