//! Finding the lines of a thin-walled drawing, and the pitch of its cells.

use super::glyph::{Glyph, arms, glyph, is_box_drawing};
use crate::read::text::lines::Lines;
use crate::read::text::lines::columns;
use crate::read::text::lines::gcd;
use crate::read::text::symbols::has_word;
use crate::read::text::symbols::{Meaning, meaning, plain_char};

/// The most characters across one cell, and the most lines down it.
const LARGEST_CELL: (usize, usize) = (16, 8);

/// The lines of a text that draw one maze.
#[derive(Clone, Copy)]
pub(crate) struct Drawing<'a> {
    pub lines: &'a Lines<'a>,
    /// The indexes of its top and bottom walls.
    pub top: usize,
    pub bottom: usize,
    /// Whether more of it follows the last wall that runs across.
    pub is_cut_short: bool,
    /// Whether underscores draw the walls that run across.
    pub has_floors: bool,
    /// What stands for a bar: that itself, or what programs used before terminals had one.
    bar: char,
    /// Whether each character outside ASCII takes two columns.
    pub is_wide: bool,
}

/// Where the posts of a drawing stand.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pitch {
    pub left: usize,
    pub across: usize,
    pub down: usize,
    pub rows: usize,
    pub cols: usize,
    /// The character in the top left corner.
    pub corner: char,
}

/// How many characters of each kind a line has.
#[derive(Clone, Copy)]
struct Tally {
    levels: usize,
    floors: usize,
    uprights: usize,
    posts: usize,
    others: usize,
}

impl Tally {
    fn of(line: &str, bar: char) -> Self {
        let mut counts = [0; 5];
        for symbol in
            line.chars().map(|symbol| if symbol.is_ascii() { symbol } else { plain_char(symbol) })
        {
            let kind = if symbol == bar { Glyph::Upright } else { glyph(symbol) };
            counts[kind as usize] += usize::from(symbol > ' ');
        }
        let [levels, floors, uprights, posts, others] =
            [Glyph::Level, Glyph::Floor, Glyph::Upright, Glyph::Post, Glyph::Other]
                .map(|kind| counts[kind as usize]);
        Self { levels, floors, uprights, posts, others }
    }

    fn strokes(self) -> usize {
        self.levels + self.floors + self.uprights + self.posts
    }

    fn is_rule(self) -> bool {
        (self.levels + self.floors >= 2 || (self.levels == 1 && self.posts > 2))
            && (self.strokes() + 1) * 3 >= self.others * 2 + self.uprights * 6
    }
}

/// The character that draws the walls that run down, if the text has any.
fn bar_of(lines: &Lines) -> Option<char> {
    let has = |bytes: &[u8]| memchr::memmem::find(lines.text().as_bytes(), bytes).is_some();
    // Box drawing and the full-width bar begin with these bytes.
    if [&b"|"[..], b"\xe2\x94", b"\xe2\x95", b"\xef\xbd", b"\xc2\xa6"].into_iter().any(has) {
        return Some('|');
    }
    let is_bar = |&bar: &char| {
        lines
            .filled()
            .filter(|(_, line)| line.starts_with(bar) && !line.contains('-'))
            .nth(1)
            .is_some()
    };
    has(b"I  ").then_some('I').or_else(|| ['!', ':'].into_iter().filter(|_| has(b"-")).find(is_bar))
}

impl<'a> Drawing<'a> {
    /// The first drawing that begins at or after the line with index `from`.
    pub fn find(lines: &'a Lines<'a>, from: usize) -> Option<Self> {
        let bar = bar_of(lines)?;
        let tally = |index: usize| Tally::of(lines.get(index), bar);
        let is_drawn = |index: usize| {
            let tally = tally(index);
            tally.strokes() > 0
                && (tally.uprights >= 2 || tally.is_rule() || !has_word(lines.get(index)))
        };
        let is_top = |&index: &usize| {
            let is_double_spaced =
                [1, 3].iter().all(|below| lines.get(index + below).trim().is_empty());
            let next = index + 1 + usize::from(is_double_spaced);
            let opens_box = || lines.get(next).trim_start().starts_with(['┌', '┏', '╔', '╭']);
            let goes_down =
                || tally(next).uprights > 0 || lines.get(next).contains(['╵', '╷', '╴', '╶']);
            tally(index).is_rule() && goes_down() && is_drawn(next) && !opens_box()
        };
        let top = (from..lines.len()).find(is_top)?;
        let has_floors = tally(top).floors > tally(top).levels;

        // A line of a drawing may have no stroke at all, but an empty line after a closed wall ends
        // it.
        let is_closed = |index: usize| {
            let line = tally(index);
            has_floors
                || (index > top
                    && line.is_rule()
                    && line.levels * 4 >= tally(top).levels * 3
                    && is_top(&(index + 2)))
        };
        let continues = |index: usize| {
            let parts = lines.get(index).trim().is_empty() && is_closed(index - 1);
            is_drawn(index) || (is_drawn(index + 1) && !parts && !has_word(lines.get(index)))
        };
        let end = (top + 1..lines.len()).find(|&index| !continues(index)).unwrap_or(lines.len());
        let bottom = (top + 1..end).rfind(
            |&index| if has_floors { tally(index).floors } else { tally(index).levels } > 0,
        )?;
        let is_cut_short = (bottom + 1..end).any(|index| tally(index).uprights > 1);
        Some(Self { lines, top, bottom, is_cut_short, has_floors, bar, is_wide: false })
    }

    /// Whether it is a box with no stroke inside it, round rows that have blocks for their walls.
    pub fn is_frame_round_blocks(&self) -> bool {
        let is_wall =
            |symbol: char| matches!(meaning(&symbol.to_string()), Meaning::Solid | Meaning::Wall);
        let mut inner = (self.top + 1..self.bottom).map(|index| self.lines.get(index));
        let is_boxed = |line: &str| {
            let tally = Tally::of(line, self.bar);
            tally.uprights <= 2 && tally.strokes() == tally.uprights
        };
        inner.clone().all(is_boxed) && inner.any(|line| line.matches(is_wall).count() >= 2)
    }

    /// Fills `out` with the character in each column of a line.
    pub fn load(&self, index: usize, out: &mut Vec<char>) {
        out.clear();
        let line = self.lines.get(index).trim_end();
        if line.is_ascii() && !line.contains('\t') && self.bar == '|' {
            return out.extend(line.bytes().map(char::from));
        }
        for symbol in columns(line, 8) {
            out.push(if symbol == self.bar { '|' } else { plain_char(symbol) });
            if self.is_wide && !symbol.is_ascii() {
                out.push(' ');
            }
        }
    }

    /// Calls `visit` with the line, counted from the top wall, the column and the character of all
    /// that is not blank.
    fn scan(&self, mut visit: impl FnMut(usize, usize, char)) {
        let mut symbols = Vec::new();
        for index in self.top..=self.bottom {
            self.load(index, &mut symbols);
            let filled = symbols.iter().enumerate().filter(|&(_, &symbol)| symbol != ' ');
            filled.for_each(|(column, &symbol)| visit(index - self.top, column, symbol));
        }
    }

    /// The largest cell that every stroke fits, unless that is no cell at all.
    pub fn pitch(&self) -> Option<Pitch> {
        let mut left = usize::MAX;
        let mut right = 0;
        let mut first = None;
        let mut across = 0;
        let mut is_box = false;
        let mut has_wall_ends = false;
        self.scan(|_, column, symbol| {
            if matches!(glyph(symbol), Glyph::Upright | Glyph::Post) {
                (left, right) = (left.min(column), right.max(column));
                across = gcd(column.abs_diff(*first.get_or_insert(column)), across);
                is_box |= is_box_drawing(symbol);
                has_wall_ends |= arms(symbol).is_power_of_two();
            }
        });
        let mut top_wall = Vec::new();
        self.load(self.top, &mut top_wall);
        let corner = top_wall.get(left).copied().unwrap_or(' ');

        // Posts that are letters or dots could be a route too, so they count only where strokes are
        // too few to tell.
        let mut down = 0;
        let mut last_ruled = 0;
        let mut fine = (across, 0);
        self.scan(|line, column, symbol| match glyph(symbol) {
            _ if !(left..=right).contains(&column) => {}
            Glyph::Floor | Glyph::Level | Glyph::Post if line == last_ruled => {}
            Glyph::Floor if self.has_floors => (down, last_ruled) = (gcd(line, down), line),
            Glyph::Level | Glyph::Post if !self.has_floors => {
                down = gcd(line, down);
                last_ruled = line;
            }
            Glyph::Other if symbol == corner || (is_box && symbol == '·') => {
                fine = (gcd(column - left, fine.0), gcd(line, fine.1));
            }
            _ => {}
        });
        if across > 4 && fine.0 > 1 {
            across = fine.0;
        }
        if down > 2 && gcd(down, fine.1) > 1 {
            down = gcd(down, fine.1);
        }
        let has_no_bar = |index: usize| Tally::of(self.lines.get(index), self.bar).uprights == 0;
        // Narrow cells are never tall, and a box-drawn wall that runs straight through a post hides
        // it.
        match (across, down) {
            (8.., 2) if is_box && across.is_multiple_of(4) => across = 4,
            (2, 2) if self.has_floors && (self.top..=self.bottom).step_by(2).all(has_no_bar) => {}
            (2, _) if self.has_floors => down = 1,
            (4, 4..) if is_box && down.is_multiple_of(2) => down = 2,
            _ => {}
        }

        let least = match (self.has_floors, has_wall_ends && down == 1) {
            (true, _) => (2, 1),
            (false, true) => (1, 1),
            (false, false) => (2, 2),
        };
        if !(least.0..=LARGEST_CELL.0).contains(&across)
            || !(least.1..=LARGEST_CELL.1).contains(&down)
        {
            return None;
        }
        let (rows, cols) = ((self.bottom - self.top) / down, (right - left) / across);
        (rows * cols >= 2).then_some(Pitch { left, across, down, rows, cols, corner })
    }
}
