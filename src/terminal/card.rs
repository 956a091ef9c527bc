//! Boxes of text over the screen, and the row of keys at its foot.

use anstyle::AnsiColor;

use super::frame::{Area, Frame, Line, wrapped};
use super::palette::{FAINT, PLAIN, STRONG, TerminalPalette};

const WIDEST_TEXT: i32 = 56;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
}

/// A frame round `lines`, in the middle of the screen. On a small screen the empty lines go first.
pub fn draw(frame: &mut Frame, palette: TerminalPalette, mut lines: Vec<Line>, align: Align) {
    if lines.len() as i32 + 2 > frame.area().rows {
        lines.retain(|line| line.width() > 0);
    }
    let widest = lines.iter().map(Line::width).max().unwrap_or(0);
    let area = frame.area().middle(lines.len() as i32 + 2, widest + 6);
    let border = palette.tinted(AnsiColor::Green);
    let rule = "─".repeat((area.cols - 2).max(0) as usize);
    frame.fill(area, PLAIN);
    for (row, line) in (area.top + 1..area.bottom() - 1).zip(&lines) {
        let inside = area.middle(1, if align == Align::Left { widest } else { line.width() });
        frame.put_line(row, inside.left.max(area.left + 1), line);
        frame.put(row, area.left, "│", border);
        frame.put(row, area.right() - 1, "│", border);
    }
    frame.put(area.top, area.left, &format!("╭{rule}╮"), border);
    frame.put(area.bottom() - 1, area.left, &format!("╰{rule}╯"), border);
}

/// A message, and a line under it on what to do.
pub fn draw_message(frame: &mut Frame, palette: TerminalPalette, message: &str, footer: String) {
    let text = wrapped(message, WIDEST_TEXT.min(frame.area().cols - 4))
        .into_iter()
        .map(|line| Line::of(line, PLAIN));
    draw(
        frame,
        palette,
        text.chain([Line::default(), Line::of(footer, FAINT)]).collect(),
        Align::Left,
    );
}

/// Keys with what they do. The last is always there, and the others as far as `most` columns allow.
pub fn keys(mut pairs: Vec<(String, String)>, most: i32) -> Line {
    loop {
        let add = |line: Line, (key, label): &(String, String)| {
            let gap = if line.width() == 0 { "" } else { "  " };
            line.and(gap, PLAIN).and(key, STRONG).and(format!(" {label}"), FAINT)
        };
        let line = pairs.iter().fold(Line::default(), add);
        if line.width() <= most || pairs.len() < 2 {
            return line;
        }
        pairs.remove(pairs.len() - 2);
    }
}

/// The screen without its first and last rows.
pub fn between_bars(screen: Area) -> Area {
    screen.middle((screen.rows - 2).max(0), screen.cols)
}
