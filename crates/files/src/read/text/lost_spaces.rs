//! Telling rows that lost their trailing spaces, which does no harm, from rows that lost others and
//! slid to the left.
//!
//! Either way the row stops at a wall short of the frame, and reads as a gap on the right. Only the
//! other rows can show that no gap was meant.

use mazewing_core::phrase;

use crate::read::parsed::ParsedMaze;

/// The most gaps that a framed maze needs: one for each end.
const ENDS: usize = 2;

/// What the rows between the top and the bottom wall show.
#[derive(Default)]
pub(crate) struct ShortRows {
    rows: usize,
    /// How many stop short at a wall with nothing after it, and the line of the first.
    stopped: usize,
    first_stopped: Option<usize>,
    /// Whether some short row has kept its trailing spaces.
    is_padded: bool,
    /// Whether the first row, where the entrance usually is, begins with a wall and stops short.
    is_entrance_shut: bool,
    is_last_short: bool,
}

/// One row, without its trailing spaces.
#[derive(Clone, Copy)]
pub(crate) struct Row {
    /// Counted from 1.
    pub line: usize,
    pub is_short: bool,
    pub had_spaces: bool,
    /// Whether it begins with a wall, and whether it ends with one.
    pub walled: [bool; 2],
}

impl ShortRows {
    pub fn add(&mut self, Row { line, is_short, had_spaces, walled: [left, right] }: Row) {
        if is_short && right && !had_spaces {
            self.stopped += 1;
            self.first_stopped.get_or_insert(line);
            self.is_entrance_shut |= self.rows == 0 && left;
        }
        self.is_padded |= is_short && had_spaces;
        self.is_last_short = is_short && self.rows > 0;
        self.rows += 1;
    }

    /// For a maze with a wall above and below, once its marks are stated.
    pub fn warn(&self, parsed: &mut ParsedMaze) {
        let marked = usize::from(parsed.stated.start.is_known())
            + usize::from(parsed.stated.goal.is_known());
        let has_slid = self.is_padded
            || self.stopped + marked > ENDS
            || (self.is_entrance_shut && self.is_last_short);
        if let Some(line) = self.first_stopped.filter(|_| has_slid) {
            parsed.warn(phrase!("row-stops-short", line = line));
        }
    }

    /// Like [`warn`](Self::warn), for blocks that may have no frame.
    pub fn warn_if_framed(&self, parsed: &mut ParsedMaze) {
        let maze = &parsed.reading.maze;
        let grid = parsed.reading.maze.grid();
        let is_open =
            |row: u32, col: u32| grid.cell((row, col)).is_some_and(|cell| maze.is_open(cell));
        let is_wall = |row: u32| {
            let gaps = (0..grid.cols()).filter(|&col| is_open(row, col)).count();
            gaps <= ENDS && gaps * 4 <= grid.cols() as usize
        };
        // Rows that were filled out with wall have a warning of their own.
        let opens_right = || (0..grid.rows()).any(|row| is_open(row, grid.cols() - 1));
        if self.stopped > 0 && is_wall(0) && is_wall(grid.rows() - 1) && opens_right() {
            self.warn(parsed);
        }
    }

    /// Of packed rows, with their line numbers, from the top wall to the bottom one.
    pub fn of_lines<'a>(mut lines: impl DoubleEndedIterator<Item = (usize, &'a str)>) -> Self {
        let mut short_rows = Self::default();
        let (Some((_, top)), Some((_, bottom))) = (lines.next(), lines.next_back()) else {
            return short_rows;
        };
        let width = |text: &str| text.trim_end().chars().count();
        let full = width(top).min(width(bottom));
        let wall = top.trim_end().chars().next_back();
        for (line, whole) in lines {
            let text = whole.trim_end();
            short_rows.add(Row {
                line,
                is_short: width(text) < full && !text.contains('\t'),
                had_spaces: text.len() < whole.len(),
                walled: [text.chars().next() == wall, text.chars().next_back() == wall],
            });
        }
        short_rows
    }
}
