//! The formats that draw thin walls, four characters and two lines a cell: `lines`, `unicode` and
//! micromouse.

use std::io::{self, Write};

use mazewing_core::Position;
use mazewing_core::internal::{CellRow, CellRows};

use super::trail::{Trail, has_bit};
use crate::Format;

struct Pen {
    /// By the walls that meet there: 1 north, 2 east, 4 south, 8 west.
    posts: [&'static str; 16],
    level: &'static str,
    upright: &'static str,
    /// A cell that a mask leaves out.
    fill: &'static str,
    step: &'static str,
    goal: &'static str,
    /// Whether corner ends are drawn as gaps in the border.
    has_gaps: bool,
}

const ASCII: Pen = Pen {
    posts: ["+"; 16],
    level: "---",
    upright: "|",
    fill: "###",
    step: "*",
    goal: "E",
    has_gaps: true,
};
const MICROMOUSE: Pen = Pen { posts: ["o"; 16], goal: "G", has_gaps: false, ..ASCII };
const BOX: Pen = Pen {
    posts: ["·", "╵", "╶", "└", "╷", "│", "┌", "├", "╴", "┘", "─", "┴", "┐", "┤", "┬", "┼"],
    level: "───",
    upright: "│",
    fill: "░░░",
    step: "•",
    ..ASCII
};

/// Draws line by line, remembering the row above.
struct Artist<'a> {
    pen: &'a Pen,
    cols: usize,
    /// Whether a wall stands left of each cell, and right of the last.
    uprights: Vec<bool>,
    uprights_above: Vec<bool>,
    /// The passages down from the row above.
    south: Vec<u64>,
    text: String,
}

pub(crate) fn write(
    mut rows: CellRows,
    format: Format,
    trail: Option<&Trail>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let pen = match format {
        Format::Unicode => &BOX,
        Format::Micromouse => &MICROMOUSE,
        _ => &ASCII,
    };
    let height = rows.rows();
    let cols = rows.cols() as usize;
    let has_gaps = pen.has_gaps && rows.has_corner_ends();
    let is_marked = !has_gaps || trail.is_some();
    let start = is_marked.then_some(rows.start());
    let goals = if is_marked { rows.goals().to_vec() } else { Vec::new() };
    let steps = |line: u32| trail.map_or(&[][..], |trail| trail.row(line as usize));

    let no_walls = vec![false; cols + 1];
    let mut artist = Artist {
        pen,
        cols,
        uprights: no_walls.clone(),
        uprights_above: no_walls,
        south: vec![],
        text: String::new(),
    };
    for row in 0..height {
        let Some(cells) = rows.next_row() else { break };
        artist.begin_row(|col| match col {
            0 => !(has_gaps && row == 0 && has_bit(cells.open, 0)),
            _ if col == cols => !(has_gaps && row + 1 == height && has_bit(cells.open, col - 1)),
            _ => !has_bit(cells.east, col - 1),
        });
        artist.draw_walls_above(steps(2 * row));
        artist.draw_cells(&cells, steps(2 * row + 1), |col| {
            let place = Position::new(row, col as u32);
            (start == Some(place), goals.binary_search(&place).is_ok())
        });
        out.write_all(artist.text.as_bytes())?;
        artist.south.clear();
        artist.south.extend(cells.south.iter().filter(|_| row + 1 < height));
    }
    artist.begin_row(|_| false);
    artist.draw_walls_above(&[]);
    out.write_all(artist.text.as_bytes())
}

impl Artist<'_> {
    fn begin_row(&mut self, has_upright: impl Fn(usize) -> bool) {
        std::mem::swap(&mut self.uprights, &mut self.uprights_above);
        self.uprights.iter_mut().enumerate().for_each(|(col, upright)| *upright = has_upright(col));
        self.text.clear();
    }

    fn draw_walls_above(&mut self, steps: &[u64]) {
        let mut west = false;
        for col in 0..=self.cols {
            let east = col < self.cols && !has_bit(&self.south, col);
            let arms = [self.uprights_above[col], east, self.uprights[col], west];
            self.text +=
                self.pen.posts[arms.iter().rfold(0, |bits, &arm| bits << 1 | usize::from(arm))];
            match east {
                true => self.text += self.pen.level,
                false if col == self.cols => self.text += "\n",
                false => self.text.extend([" ", self.step_or_space(steps, 2 * col + 1), " "]),
            }
            west = east;
        }
    }

    /// `ends` tells whether a column is the start, and whether it is a goal.
    fn draw_cells(&mut self, cells: &CellRow, steps: &[u64], ends: impl Fn(usize) -> (bool, bool)) {
        for col in 0..self.cols {
            self.text += if self.uprights[col] {
                self.pen.upright
            } else {
                self.step_or_space(steps, 2 * col)
            };
            self.text.extend(match ends(col) {
                _ if !has_bit(cells.open, col) => ["", self.pen.fill, ""],
                (true, true) => ["S", " ", self.pen.goal],
                (true, false) => [" ", "S", " "],
                (false, true) => [" ", self.pen.goal, " "],
                (false, false) => [" ", self.step_or_space(steps, 2 * col + 1), " "],
            });
        }
        self.text.extend([if self.uprights[self.cols] { self.pen.upright } else { " " }, "\n"]);
    }

    fn step_or_space(&self, steps: &[u64], block: usize) -> &'static str {
        if has_bit(steps, block) { self.pen.step } else { " " }
    }
}
