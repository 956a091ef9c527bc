//! Rows of pixels, as numbers in a small palette.

use std::io::{self, Write};
use std::ops::Range;

use mazewing_core::Position;
use mazewing_core::internal::ones;
use mazewing_draw::{Colour, Theme};

use super::route_pixels::{Part, Track};

/// The edge of a disc has this many shades, the last being its full colour.
const SHADES: usize = 4;
/// In a narrower passage a disc or a route is as wide as the floor.
const LEAST_FOR_DETAIL: usize = 4;

/// In pixels. A cell is a wall and then its floor; blocks have walls of no width.
#[derive(Clone, Copy)]
pub(super) struct Metrics {
    pub cell: usize,
    pub wall: usize,
    pub margin: usize,
    pub cols: usize,
}

impl Metrics {
    fn floor(self) -> usize {
        self.cell - self.wall
    }

    /// Where a route runs across a floor.
    fn lane(self) -> Range<usize> {
        let beside = if self.floor() < LEAST_FOR_DETAIL { 0 } else { self.floor() * 32 / 100 };
        beside..self.floor() - beside
    }
}

pub(super) struct Palette {
    pub colours: Vec<Colour>,
    page: u8,
    ground: u8,
    wall: u8,
    route: u8,
    /// For the start and for a goal.
    discs: [[u8; SHADES]; 2],
}

impl Palette {
    pub fn new(theme: &Theme, background: Colour, has_route: bool, metrics: Metrics) -> Self {
        let mut colours = Vec::new();
        let mut number = |colour: Colour| {
            if !colours.contains(&colour) {
                colours.push(colour);
            }
            colours.iter().position(|&known| known == colour).unwrap_or(0) as u8
        };
        let floor = if theme.ground == theme.page { background } else { theme.ground };
        let page = number(background);
        let ground = number(floor);
        let wall = number(theme.wall);
        let route = if has_route { number(theme.route) } else { ground };
        let discs = [theme.start, theme.goal].map(|colour| {
            let behind = if floor.0[3] == 0 { colour.alpha(0) } else { floor };
            let share = |shade: usize| {
                if metrics.floor() < LEAST_FOR_DETAIL {
                    1.0
                } else {
                    (shade + 1) as f64 / SHADES as f64
                }
            };
            std::array::from_fn(|shade| number(behind.toward(colour, share(shade))))
        });
        Self { colours, page, ground, wall, route, discs }
    }

    pub fn pixels_in_a_byte(&self) -> usize {
        if self.colours.len() <= 4 { 4 } else { 2 }
    }
}

/// One row of cells, or the line above it.
pub(super) struct Row<'a> {
    pub index: u32,
    /// The cells that have a floor.
    pub open: &'a [u64],
    /// The cells that have a wall, or a post, at their left.
    pub upright: &'a [u64],
}

pub(super) struct Painter<'a> {
    metrics: Metrics,
    palette: &'a Palette,
    track: Option<&'a Track>,
    /// The start, and the goals in reading order.
    ends: Option<(Position, &'a [Position])>,
    out: &'a mut dyn Write,
    /// A byte for each pixel, and a few more to fill the last byte of `packed`.
    pixels: Vec<u8>,
    packed: Vec<u8>,
}

impl<'a> Painter<'a> {
    pub fn new(
        metrics: Metrics,
        palette: &'a Palette,
        track: Option<&'a Track>,
        ends: Option<(Position, &'a [Position])>,
        out: &'a mut dyn Write,
    ) -> Self {
        let bytes = (metrics.cols * metrics.cell + metrics.wall + 2 * metrics.margin)
            .div_ceil(palette.pixels_in_a_byte());
        let pixels = vec![palette.page; bytes * palette.pixels_in_a_byte()];
        let packed = vec![0; bytes];
        Self { metrics, palette, track, ends, out, pixels, packed }
    }

    /// The rows above or below the maze.
    pub fn margin(&mut self) -> io::Result<()> {
        self.pixels.fill(self.palette.page);
        self.emit(self.metrics.margin)
    }

    /// The line above a row of thin-walled cells. `level` are the cells with a wall there.
    pub fn line(&mut self, row: &Row<'_>, level: &[u64]) -> io::Result<()> {
        self.ground(row);
        self.paint(level, self.metrics.wall..self.metrics.cell, self.palette.wall);
        self.route(Part::North, row.index);
        self.emit(self.metrics.wall)
    }

    /// A row of cells.
    pub fn cells(&mut self, row: &Row<'_>) -> io::Result<()> {
        let floor = self.metrics.floor();
        let lane = self.metrics.lane();
        let discs = self.discs_in(row.index);
        let mut y = 0;
        while y < floor {
            self.ground(row);
            let same_until = match y {
                _ if self.track.is_none() => floor,
                _ if y < lane.start => {
                    self.route(Part::North, row.index);
                    lane.start
                }
                _ if y < lane.end => {
                    self.route(Part::Middle, row.index);
                    self.route(Part::East, row.index);
                    lane.end
                }
                _ => {
                    self.route(Part::North, row.index + 1);
                    floor
                }
            };
            for &(col, shades) in &discs {
                self.disc(col, y, shades);
            }
            let count = if discs.is_empty() { same_until - y } else { 1 };
            self.emit(count)?;
            y += count;
        }
        Ok(())
    }

    fn discs_in(&self, row: u32) -> Vec<(usize, [u8; SHADES])> {
        let Some((start, goals)) = self.ends else { return Vec::new() };
        let goals = goals[goals.partition_point(|goal| goal.row < row)..]
            .iter()
            .take_while(|goal| goal.row == row);
        let [start_shades, goal_shades] = self.palette.discs;
        let start = (start.row == row).then_some((start.col as usize, start_shades));
        goals.map(|goal| (goal.col as usize, goal_shades)).chain(start).collect()
    }

    /// Floors, and the walls or blocks between them.
    fn ground(&mut self, row: &Row<'_>) {
        let Metrics { cell, wall, margin, cols } = self.metrics;
        let palette = self.palette;
        if wall == 0 {
            self.pixels[margin..][..cols * cell].fill(palette.wall);
            return self.paint(row.open, 0..cell, palette.ground);
        }
        self.pixels.fill(palette.page);
        if palette.ground != palette.page {
            self.paint(row.open, 0..cell + wall, palette.ground);
        }
        self.paint(row.upright, 0..wall, palette.wall);
    }

    fn route(&mut self, part: Part, row: u32) {
        let (Some(track), Metrics { cell, wall, .. }, lane) =
            (self.track, self.metrics, self.metrics.lane())
        else {
            return;
        };
        let span = match part {
            Part::East => wall + lane.end..cell + wall + lane.start,
            _ => wall + lane.start..wall + lane.end,
        };
        self.paint(track.row(part, row), span, self.palette.route);
    }

    /// Fills `span`, which is measured from the left of a cell, in each cell whose bit is set.
    fn paint(&mut self, words: &[u64], span: Range<usize>, colour: u8) {
        let cell = self.metrics.cell;
        let pixels = &mut self.pixels[self.metrics.margin + span.start..];
        for (at, &word) in words.iter().enumerate() {
            let lefts = ones(word).map(|bit| (64 * at + bit) * cell);
            match span.len() {
                // Huge mazes have spans of one pixel, for which a call to fill would be most of the
                // work.
                1 => lefts.for_each(|left| pixels[left] = colour),
                length => lefts.for_each(|left| pixels[left..left + length].fill(colour)),
            }
        }
    }

    fn disc(&mut self, col: usize, y: usize, shades: [u8; SHADES]) {
        let Metrics { cell, wall, margin, .. } = self.metrics;
        let floor = self.metrics.floor();
        let middle = floor as f64 / 2.0;
        let radius = floor as f64 * if floor < LEAST_FOR_DETAIL { 2.0 } else { 0.36 };
        for (x, pixel) in self.pixels[margin + col * cell + wall..][..floor].iter_mut().enumerate()
        {
            let (across, down) = (x as f64 + 0.5 - middle, y as f64 + 0.5 - middle);
            let cover = (radius + 0.5 - (across * across + down * down).sqrt()).clamp(0.0, 1.0);
            match (cover * SHADES as f64).round() as usize {
                0 => {}
                shade if *pixel == self.palette.ground => *pixel = shades[shade - 1],
                shade if 2 * shade >= SHADES => *pixel = shades[SHADES - 1],
                _ => {}
            }
        }
    }

    fn emit(&mut self, times: usize) -> io::Result<()> {
        if self.palette.pixels_in_a_byte() == 4 {
            for (byte, &[a, b, c, d]) in self.packed.iter_mut().zip(self.pixels.as_chunks::<4>().0)
            {
                *byte = a << 6 | b << 4 | c << 2 | d;
            }
        } else {
            for (byte, &[a, b]) in self.packed.iter_mut().zip(self.pixels.as_chunks::<2>().0) {
                *byte = a << 4 | b;
            }
        }
        (0..times).try_for_each(|_| self.out.write_all(&self.packed))
    }
}
