//! One screenful of characters, in ratatui's buffer, and the bytes that turn the last one into it.
//!
//! The bytes are written here because ratatui's backends give the sixteen colours in the codes of
//! the 256, and trust the width of every symbol.

use std::io::{self, Write};

use anstyle::{Reset, Style};
use crossterm::cursor::MoveTo;
use crossterm::queue;
use crossterm::terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use ratatui_core::buffer::{Buffer, Cell};
use ratatui_core::layout::Rect;
use ratatui_core::style::Color;
use unicode_width::UnicodeWidthChar;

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

pub struct Frame(Buffer);

fn style_of(cell: &Cell) -> Style {
    let colour = |colour: Color| (colour != Color::Reset).then(|| anstyle::Color::from(colour));
    Style::new().fg_color(colour(cell.fg)).bg_color(colour(cell.bg)).effects(cell.modifier.into())
}

impl Frame {
    pub fn new(size: Size) -> Self {
        Self(Buffer::empty(Rect::new(0, 0, size.cols as u16, size.rows as u16)))
    }

    pub fn area(&self) -> Area {
        Size { rows: self.0.area.height.into(), cols: self.0.area.width.into() }.area()
    }

    /// Writes what fits, and returns the column after it. The buffer leaves out control
    /// characters, so a file's name cannot drive the terminal.
    pub fn put(&mut self, row: i32, col: i32, text: &str, style: Style) -> i32 {
        let screen = self.area();
        let end = col + width(text);
        if (0..screen.rows).contains(&row) && (0..screen.cols).contains(&col) {
            let y = row as u16;
            // Half of a wide character cannot stay.
            if let Some(before) = self.0.cell_mut(((col as u16).wrapping_sub(1), y))
                && width(before.symbol()) == 2
            {
                before.set_char(' ');
            }
            for x in col..end.min(screen.cols) {
                self.0[(x as u16, y)].reset();
            }
            self.0.set_string(col as u16, y, text, style);
        }
        end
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
        for cell in self.0.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
            let symbol: String = cell.symbol().chars().map(simpler).collect();
            cell.set_symbol(&symbol);
        }
    }

    /// What makes a terminal that shows `shown` show this instead.
    pub fn changes_from(&self, shown: Option<&Self>) -> io::Result<Vec<u8>> {
        let mut out = Vec::new();
        queue!(out, BeginSynchronizedUpdate)?;
        let blank = Buffer::empty(self.0.area);
        let shown = shown.map(|shown| &shown.0).filter(|shown| shown.area == self.0.area);
        if shown.is_none() {
            queue!(out, Clear(ClearType::All))?;
        }
        let mut pen = Style::new();
        let mut cursor = None;
        for (col, row, cell) in shown.unwrap_or(&blank).diff(&self.0) {
            if cursor != Some((col, row)) {
                queue!(out, MoveTo(col, row))?;
            }
            if pen != style_of(cell) {
                pen = style_of(cell);
                write!(out, "{Reset}{pen}")?;
            }
            write!(out, "{}", cell.symbol())?;
            // Terminals disagree on the width of other symbols, and a wrong guess must not shift
            // the rest of the row.
            cursor = cell.symbol().is_ascii().then_some((col + 1, row));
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
            for (index, wanted) in frame.0.content.iter().enumerate() {
                let cell = terminal.screen().cell(index as u16 / 8, index as u16 % 8).unwrap();
                assert_eq!(cell.contents().trim(), wanted.symbol().trim(), "round {round}");
                let is_bold = style_of(wanted) != Style::new();
                assert!(wanted.symbol() == " " || cell.bold() == is_bold, "round {round}");
            }
            shown = Some(frame);
        }
    }
}
