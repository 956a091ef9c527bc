//! Thin-walled mazes drawn with `+--+`, with underscores and bars, or with box drawing, at any
//! pitch.

mod drawing;
mod glyph;
mod labels;

use mazewing_core::internal::Plane;
use mazewing_core::{Grid, Maze, Position, Shape, phrase};

use super::header::Header;
use super::lines::Lines;
use super::lost_spaces::{Row, ShortRows};
use crate::read::micromouse_ends;
use crate::read::parsed::ParsedMaze;
use crate::read::sides::{EAST, NORTH, SOUTH, WEST};
use crate::{Error, limits};
use drawing::{Drawing, Pitch};
use glyph::{Glyph, arms, glyph};

/// How many stretches of strokes are tried, since a boxed title or a table may come before the
/// maze.
const MOST_TRIES: usize = 8;

pub(crate) fn read(lines: &Lines) -> Result<Option<ParsedMaze>, Error> {
    let drawings = std::iter::successors(Drawing::find(lines, 0), |last| {
        Drawing::find(lines, last.bottom + 1)
    });
    let drawings: Vec<Drawing> = drawings.take(MOST_TRIES).collect();
    let height = |drawing: &Drawing| drawing.bottom - drawing.top;
    let tallest = drawings.iter().map(height).max().unwrap_or(0);
    let mut large = drawings.into_iter().filter(|drawing| height(drawing) * 2 >= tallest);
    let Some(narrow) = large.next().filter(|drawing| !drawing.is_frame_round_blocks()) else {
        return Ok(None);
    };
    let mut wide = narrow;
    wide.is_wide = true;
    let Some((drawing, pitch)) =
        [narrow, wide].into_iter().find_map(|drawing| Some((drawing, drawing.pitch()?)))
    else {
        return Ok(None);
    };
    limits::check_backed(pitch.rows, pitch.cols, lines.text().len())?;

    let (mut parsed, short_rows) = trace(&drawing, &pitch)?;
    labels::state(&mut parsed, &drawing, &pitch)?;
    short_rows.warn(&mut parsed);
    let header = Header::around(lines, drawing.top, drawing.bottom);
    let size = header.size(pitch.rows, pitch.cols).filter(|size| size.cols == pitch.cols as u64);
    let used = size.map_or(header.numbers.len(), |size| size.used);
    header.state_ends(&mut parsed, used, size.and_then(|size| size.order));
    if pitch.corner == 'o' && pitch.across == 4 && parsed.openings.len() != 2 {
        micromouse_ends::state_usual_ends(&mut parsed);
    } else if parsed.openings.is_empty() {
        micromouse_ends::state_ends_if_contest_size(&mut parsed);
    }
    if let Some(next) = large.next() {
        parsed.warn_left_out(next.top);
    }
    Ok(Some(parsed))
}

/// What fills a cell that is no part of the maze.
fn is_fill(symbol: char) -> bool {
    matches!(symbol, '#' | '░' | '▒' | '▓' | '█')
}

/// The lines of one row of cells.
struct Band<'a> {
    pitch: &'a Pitch,
    has_floors: bool,
    above: Vec<char>,
    middle: Vec<char>,
    below: Vec<char>,
}

impl Band<'_> {
    fn at(line: &[char], column: usize) -> char {
        line.get(column).copied().unwrap_or(' ')
    }

    fn post(&self, col: usize) -> usize {
        self.pitch.left + col * self.pitch.across
    }

    fn has_wall_across(&self, line: &[char], col: usize) -> bool {
        let post = self.post(col);
        let across = self.pitch.across;
        if across == 1 {
            return arms(Self::at(line, post)) & EAST != 0
                && arms(Self::at(line, post + 1)) & WEST != 0;
        }
        let wall = if self.has_floors { Glyph::Floor } else { Glyph::Level };
        [across / 2, across.div_ceil(2)]
            .iter()
            .any(|half| glyph(Self::at(line, post + half)) == wall)
    }

    /// Whether a wall stands to the left of a column of cells.
    fn has_wall_down(&self, col: usize) -> bool {
        let post = self.post(col);
        if self.pitch.down == 1 && !self.has_floors {
            return arms(Self::at(&self.above, post)) & SOUTH != 0
                && arms(Self::at(&self.below, post)) & NORTH != 0;
        }
        glyph(Self::at(&self.middle, post)) == Glyph::Upright
    }

    fn is_left_out(&self, col: usize) -> bool {
        (self.post(col) + 1..self.post(col + 1))
            .all(|column| is_fill(Self::at(&self.middle, column)))
            && self.pitch.across > 2
            && (self.has_wall_down(col) && self.has_wall_down(col + 1))
            && (self.has_wall_across(&self.above, col) && self.has_wall_across(&self.below, col))
    }
}

fn trace(drawing: &Drawing, pitch: &Pitch) -> Result<(ParsedMaze, ShortRows), Error> {
    let &Pitch { rows, cols, across, down, .. } = pitch;
    let grid = Grid::new(Shape::Square, limits::side(rows), limits::side(cols))?;
    let note = phrase!("read-thin", across = across, down = down);
    let mut parsed = ParsedMaze::new(Maze::walled(grid)?, note);
    let mut band = Band {
        pitch,
        has_floors: drawing.has_floors,
        above: vec![],
        middle: vec![],
        below: vec![],
    };
    let (mut words, mut left_out) = (vec![0; cols.div_ceil(64)], Vec::new());
    let mut open_below = 0;
    let mut short_rows = ShortRows::default();
    drawing.load(drawing.top, &mut band.below);
    for row in 0..rows {
        std::mem::swap(&mut band.above, &mut band.below);
        let middle = drawing.top + row * down + down.div_ceil(2);
        drawing.load(middle, &mut band.middle);
        short_rows.add(Row {
            line: middle + 1,
            is_short: band.middle.len() <= band.post(cols),
            had_spaces: drawing.lines.get(middle).ends_with(char::is_whitespace),
            walled: [
                band.has_wall_down(0),
                band.middle.last().is_some_and(|&last| glyph(last) == Glyph::Upright),
            ],
        });
        drawing.load(drawing.top + (row + 1) * down, &mut band.below);
        let mut open_row = |plane: Plane, has_wall: &dyn Fn(usize) -> bool| {
            words.fill(0);
            (0..cols).for_each(|col| words[col / 64] |= u64::from(!has_wall(col)) << (col % 64));
            parsed.reading.maze.open_row(plane, row as u32, &words);
        };
        open_row(Plane::East, &|col| band.has_wall_down(col + 1));
        open_row(Plane::South, &|col| band.has_wall_across(&band.below, col));

        let place = |col: usize| Position::new(row as u32, col as u32);
        let open_along = |line, is_outer: bool| {
            (0..if is_outer { cols } else { 0 })
                .filter(|&col| !band.has_wall_across(line, col))
                .collect::<Vec<_>>()
        };
        let north = open_along(&band.above, row == 0);
        let south = open_along(&band.below, row + 1 == rows);
        let sides = [(0, 0), (cols, cols - 1)]
            .into_iter()
            .filter(|side| !band.has_wall_down(side.0))
            .map(|side| side.1);
        open_below = south.len();
        parsed.openings.extend(north.into_iter().chain(sides).chain(south).map(place));
        left_out.extend(
            (0..cols).filter(|&col| band.is_left_out(col)).filter_map(|col| grid.cell(place(col))),
        );
    }
    parsed.openings.dedup();
    left_out.into_iter().for_each(|cell| parsed.reading.maze.set_solid(cell, true));
    if drawing.is_cut_short || (open_below > 2 && open_below * 4 > cols) {
        let line = drawing.bottom + 1;
        parsed.warn(phrase!("no-bottom-wall", line = line));
    }
    Ok((parsed, short_rows))
}
