//! One screenful of characters, and the fewest bytes that turn the last one into it.

use std::io::{self, Write};

use anstyle::{Reset, Style};
use crossterm::cursor::MoveTo;
use crossterm::queue;
use crossterm::terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use unicode_width::UnicodeWidthChar;

/// The right half of a wide character.
const COVERED: char = '\0';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub rows: i32,
    pub cols: i32,
}

impl Size {
    pub fn area(self) -> Area {
        Area { top: 0, left: 0, rows: self.rows, cols: self.cols }
    }
}

/// Part of the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub top: i32,
    pub left: i32,
    pub rows: i32,
    pub cols: i32,
}

impl Area {
    /// An area of this size in the middle, cut to fit.
    pub fn middle(self, rows: i32, cols: i32) -> Self {
        let (rows, cols) = (rows.min(self.rows), cols.min(self.cols));
        Self {
            top: self.top + (self.rows - rows) / 2,
            left: self.left + (self.cols - cols) / 2,
            rows,
            cols,
        }
    }

    pub fn bottom(self) -> i32 {
        self.top + self.rows
    }

    pub fn right(self) -> i32 {
        self.left + self.cols
    }
}

/// Pieces of text, each in its style.
#[derive(Clone, Debug, Default)]
pub struct Line(Vec<(String, Style)>);

impl Line {
    pub fn of(text: impl Into<String>, style: Style) -> Self {
        Self::default().and(text, style)
    }

    pub fn and(mut self, text: impl Into<String>, style: Style) -> Self {
        self.0.push((text.into(), style));
        self
    }

    pub fn then(mut self, more: Self) -> Self {
        self.0.extend(more.0);
        self
    }

    pub fn width(&self) -> i32 {
        self.0.iter().map(|(text, _)| width(text)).sum()
    }
}

pub fn width(text: &str) -> i32 {
    text.chars().filter_map(UnicodeWidthChar::width).sum::<usize>() as i32
}

/// `text` with spaces after it, or cut short, to fill `cols` columns of which the last is a space.
pub fn padded(text: &str, cols: i32) -> String {
    let mut shown = text.to_owned();
    while width(&shown) >= cols && shown.pop().is_some() {}
    if shown.len() < text.len() && shown.pop().is_some() {
        shown.push('…');
    }
    let spaces = " ".repeat((cols - width(&shown)).max(0) as usize);
    shown + &spaces
}

/// Lines of at most `most` columns, broken at spaces where there are any.
pub fn wrapped(text: &str, most: i32) -> Vec<String> {
    let mut lines = Vec::new();
    let mut line = String::new();
    for symbol in text.chars() {
        line.push(symbol);
        if width(&line) > most && line.chars().count() > 1 {
            let rest = line.split_off(line.rfind(' ').unwrap_or(line.len() - symbol.len_utf8()));
            lines.push(std::mem::replace(&mut line, rest.trim_start().into()));
        }
    }
    lines.push(line);
    lines
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Spot {
    symbol: char,
    style: Style,
}

const BLANK: Spot = Spot { symbol: ' ', style: Style::new() };

pub struct Frame {
    size: Size,
    spots: Vec<Spot>,
}

impl Frame {
    pub fn new(size: Size) -> Self {
        Self { size, spots: vec![BLANK; (size.rows * size.cols) as usize] }
    }

    pub fn area(&self) -> Area {
        self.size.area()
    }

    /// Writes what fits, and returns the column after it. Control characters are left out, so that
    /// a file's name cannot drive the terminal.
    pub fn put(&mut self, row: i32, mut col: i32, text: &str, style: Style) -> i32 {
        for symbol in text.chars() {
            let Some(width @ 1..=2) = symbol.width().map(|width| width as i32) else { continue };
            if (0..self.size.rows).contains(&row) && col >= 0 && col + width <= self.size.cols {
                let first = (row * self.size.cols + col) as usize;
                let after = (row * self.size.cols + col + width) as usize;
                // Half of a wide character cannot stay.
                if self.spots[first].symbol == COVERED {
                    self.spots[first - 1].symbol = ' ';
                }
                if let Some(next) = self.spots.get_mut(after).filter(|next| next.symbol == COVERED)
                {
                    next.symbol = ' ';
                }
                self.spots[first..after].fill(Spot { symbol: COVERED, style });
                self.spots[first].symbol = symbol;
            }
            col += width;
        }
        col
    }

    pub fn put_line(&mut self, row: i32, col: i32, line: &Line) -> i32 {
        line.0.iter().fold(col, |col, (text, style)| self.put(row, col, text, *style))
    }

    pub fn put_centred(&mut self, row: i32, within: Area, line: &Line) {
        self.put_line(row, within.middle(1, line.width()).left, line);
    }

    pub fn fill(&mut self, area: Area, style: Style) {
        for row in area.top..area.bottom() {
            self.put(row, area.left, &" ".repeat(area.cols.max(0) as usize), style);
        }
    }

    /// Puts `simpler(symbol)`, which must be as wide, in place of each symbol.
    pub fn replace_symbols(&mut self, simpler: fn(char) -> char) {
        for spot in self.spots.iter_mut() {
            spot.symbol = simpler(spot.symbol);
        }
    }

    /// What makes a terminal that shows `shown` show this instead.
    pub fn changes_from(&self, shown: Option<&Self>) -> io::Result<Vec<u8>> {
        let mut out = Vec::new();
        let blank = Self::new(self.size);
        let shown = shown.filter(|shown| shown.size == self.size);
        queue!(out, BeginSynchronizedUpdate)?;
        if shown.is_none() {
            queue!(out, Clear(ClearType::All))?;
        }
        let mut pen = Style::new();
        let mut cursor = None;
        let pairs = self.spots.iter().zip(&shown.unwrap_or(&blank).spots).enumerate();
        for (index, (spot, _)) in
            pairs.filter(|(_, (new, old))| new != old && new.symbol != COVERED)
        {
            let (row, col) =
                ((index as i32 / self.size.cols) as u16, (index as i32 % self.size.cols) as u16);
            if cursor != Some((row, col)) {
                queue!(out, MoveTo(col, row))?;
            }
            if std::mem::replace(&mut pen, spot.style) != pen {
                write!(out, "{Reset}{pen}")?;
            }
            write!(out, "{}", spot.symbol)?;
            // Terminals disagree on the width of other symbols, and a wrong guess must not shift
            // the rest of the row.
            cursor = spot.symbol.is_ascii().then_some((row, col + 1));
        }
        write!(out, "{pen:#}")?;
        queue!(out, EndSynchronizedUpdate)?;
        Ok(out)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_wraps_at_spaces_or_else_anywhere() {
        assert_eq!(wrapped("no way is open", 6), ["no way", "is", "open"]);
        assert_eq!(wrapped("迷宫游戏", 5), ["迷宫", "游戏"]);
        assert_eq!(wrapped("迷宫", 0), ["迷", "宫"]);
    }

    #[cfg(unix)]
    #[test]
    fn changes_bring_a_terminal_to_each_new_frame() {
        let side = std::num::NonZeroU16::new(8).unwrap();
        let mut terminal = vt100::Parser::new(side, side, 0);
        let mut shown = None;
        for round in 0..500 {
            let mut frame = Frame::new(Size { rows: 8, cols: 8 });
            for piece in 0..40 {
                let draw = mazewing_core::internal::mix(round * 40 + piece) as usize;
                let text = ["ab", "迷宫", "🦋", "·\x1b\x07", " "][draw % 5];
                let style = [Style::new(), Style::new().bold()][draw / 5 % 2];
                frame.put((draw / 10 % 10) as i32 - 1, (draw / 100 % 10) as i32 - 1, text, style);
            }
            terminal.process(&frame.changes_from(shown.as_ref()).unwrap());
            for (index, spot) in
                frame.spots.iter().enumerate().filter(|(_, spot)| spot.symbol != COVERED)
            {
                let cell = terminal.screen().cell(index as u16 / 8, index as u16 % 8).unwrap();
                assert_eq!(
                    cell.contents().chars().next().unwrap_or(' '),
                    spot.symbol,
                    "round {round}"
                );
                assert!(
                    spot.symbol == ' ' || cell.bold() == (spot.style != Style::new()),
                    "round {round}"
                );
            }
            shown = Some(frame);
        }
    }
}
