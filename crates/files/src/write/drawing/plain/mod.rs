//! A square maze straight to the pixels of a PNG, a row of cells at a time. Walls fall on whole
//! pixels, nothing is rasterised, and the maze need not be held.

mod paint;
mod route_pixels;

use std::io::{self, Write};

use mazewing_core::internal::{BlockRows, CellRows, ensure_memory};
use mazewing_core::{Maze, Position, RowStream, Way};
use mazewing_draw::border::Border;
use mazewing_draw::gap;
use mazewing_draw::page::EndMarks;
use png::{BitDepth, ColorType, Encoder};

use super::png::{checked_size, encode};
use crate::stamp::{Frame, Stamp};
use crate::write::print::setup::thinned;
use crate::write::print::single::{cell_pixels, margin_pixels};
use crate::write::print::{MAX_PLAIN_PIXELS, Style};
use crate::{Error, Warning, WriteOptions};
use paint::{Metrics, Painter, Palette, Row};
use route_pixels::Track;

pub(super) fn can_draw(maze: &Maze, options: &WriteOptions) -> bool {
    let has_diagonals =
        options.route.as_ref().is_some_and(|route| route.length() > route.moves() as f64 + 0.1);
    let has_only_walls = maze.items().is_empty() && !maze.has_rules() && !maze.has_terrain();
    options.is_plain()
        && maze.is_plain_square()
        && has_only_walls
        && !has_diagonals
        && !needs_an_edge(maze, options)
}

/// Whether a road runs along the edge of a picture that is for people. With a size given or with
/// many blocks, it may be for a program that wants only blocks.
fn needs_an_edge(maze: &Maze, options: &WriteOptions) -> bool {
    const MOST_BLOCKS_ON_A_SIDE: u32 = 250;
    maze.is_blocks()
        && options.style.cell_size.is_none()
        && maze.grid().rows().max(maze.grid().cols()) <= MOST_BLOCKS_ON_A_SIDE
        && !Border::of_cells(maze, false).open_edges(maze).is_empty()
}

pub(super) enum Source<'a> {
    /// With the gaps in the outer wall.
    Thin(CellRows<'a>, Vec<(Position, Way)>),
    Blocks(BlockRows<'a>),
}

impl Source<'_> {
    pub fn from_stream(stream: RowStream) -> Self {
        if stream.is_blocks() {
            return Self::Blocks(BlockRows::from_stream(stream));
        }
        let rows = CellRows::from_stream(stream);
        let gaps = vec![(rows.start(), Way::WEST), (rows.goals()[0], Way::EAST)];
        Self::Thin(rows, gaps)
    }

    pub fn cell_count(&self) -> u64 {
        match self {
            Self::Thin(cells, _) => u64::from(cells.rows()) * u64::from(cells.cols()),
            Self::Blocks(blocks) => u64::from(blocks.rows()) * u64::from(blocks.cols()),
        }
    }
}

pub(super) fn write(
    maze: &Maze,
    options: &WriteOptions,
    out: &mut dyn Write,
) -> Result<Vec<Warning>, Error> {
    let gap_of = |cell| Some((maze.grid().position(cell), gap(maze, cell)?));
    let source = match maze.is_blocks() {
        true => Source::Blocks(BlockRows::from_maze(maze)),
        false => Source::Thin(
            CellRows::from_maze(maze),
            [maze.start(), maze.goals()[0]].into_iter().filter_map(gap_of).collect(),
        ),
    };
    let track = options.route.as_ref().map(|route| Track::new(maze, route)).transpose()?;
    write_rows(source, Some(maze), track.as_ref(), &options.style, out)
}

pub(super) fn write_streamed(
    source: Source<'_>,
    style: &Style,
    out: &mut dyn Write,
) -> Result<Vec<Warning>, Error> {
    write_rows(source, None, None, style, out)
}

fn write_rows(
    source: Source<'_>,
    held: Option<&Maze>,
    track: Option<&Track>,
    style: &Style,
    out: &mut dyn Write,
) -> Result<Vec<Warning>, Error> {
    style.check()?;
    let (rows, cols, start, goals, is_blocks) = match &source {
        Source::Thin(cells, _) => {
            (cells.rows(), cells.cols(), cells.start(), cells.goals().to_vec(), false)
        }
        Source::Blocks(blocks) => {
            (blocks.rows(), blocks.cols(), blocks.start(), blocks.goals().to_vec(), true)
        }
    };
    let (look, background) = style.look(false);
    let cell = cell_pixels(style, rows.max(cols), is_blocks, true)?.round();
    let wanted = (look.wall_share(cell) * cell).round().max(1.0);
    let wall = if is_blocks { 0.0 } else { wanted.min((cell / 2.0).ceil()) };
    let margin = margin_pixels(style, cell);
    let size = checked_size(
        [cols, rows].map(|count| f64::from(count) * cell + wall + 2.0 * margin),
        MAX_PLAIN_PIXELS,
    )?;
    ensure_memory(6 * u64::from(size[0]))?;

    let metrics = Metrics {
        cell: cell as usize,
        wall: wall as usize,
        margin: margin as usize,
        cols: cols as usize,
    };
    let palette = Palette::new(&look.theme, background, track.is_some(), metrics);
    let describe = |encoder: &mut Encoder<'_, &mut dyn Write>| {
        encoder.set_color(ColorType::Indexed);
        encoder.set_depth(if palette.pixels_in_a_byte() == 4 {
            BitDepth::Two
        } else {
            BitDepth::Four
        });
        encoder.set_palette(
            palette.colours.iter().flat_map(|colour| colour.0[..3].to_vec()).collect::<Vec<u8>>(),
        );
        if background.0[3] < 255 {
            encoder.set_trns(palette.colours.iter().map(|colour| colour.0[3]).collect::<Vec<u8>>());
        }
    };
    let ends = (look.marks == EndMarks::Discs).then_some((start, &goals[..]));
    let frame = Frame { origin: [margin + wall / 2.0; 2], cell, corridor: cell - wall };
    encode(
        size,
        style.resolution(false),
        held.and_then(|maze| Stamp::new(maze, frame)),
        out,
        describe,
        |out| {
            let mut painter = Painter::new(metrics, &palette, track, ends, out);
            painter.margin()?;
            match source {
                Source::Thin(cells, gaps) => paint_thin(cells, &gaps, &mut painter)?,
                Source::Blocks(blocks) => paint_blocks(blocks, &mut painter)?,
            }
            painter.margin()
        },
    )?;
    Ok((!is_blocks && wall < wanted).then(|| thinned(wall / cell)).into_iter().collect())
}

fn paint_blocks(mut blocks: BlockRows<'_>, painter: &mut Painter<'_>) -> io::Result<()> {
    for row in 0..blocks.rows() {
        let Some(open) = blocks.next_row() else { break };
        painter.cells(&Row { index: row, open, upright: &[] })?;
    }
    Ok(())
}

fn paint_thin(
    mut cells: CellRows<'_>,
    gaps: &[(Position, Way)],
    painter: &mut Painter<'_>,
) -> io::Result<()> {
    // One more bit than there are cells, for the wall at the right.
    let rows = cells.rows();
    let words = cells.cols() as usize / 64 + 1;
    let [mut open, mut east, mut south, mut level, mut upright, mut posts] =
        [(); 6].map(|()| vec![0u64; words]);
    let mut floor = vec![0; words];
    for row in 0..=rows {
        // The line above this row: its walls stand wherever either side is open and no passage
        // joins them.
        floor.copy_from_slice(&open);
        level.copy_from_slice(&south);
        posts.copy_from_slice(&upright);
        match cells.next_row() {
            Some(next) => {
                [(&mut open, next.open), (&mut east, next.east), (&mut south, next.south)]
                    .into_iter()
                    .for_each(|(words, given)| words[..given.len()].copy_from_slice(given));
            }
            None => open.fill(0),
        }
        let shifted = |words: &[u64], at: usize| {
            words[at] << 1 | at.checked_sub(1).map_or(0, |before| words[before] >> 63)
        };
        for at in 0..words {
            floor[at] |= open[at];
            level[at] = floor[at] & !level[at];
            upright[at] = (open[at] | shifted(&open, at)) & !shifted(&east, at);
        }
        for &(end, way) in gaps {
            let (words, line, col) = match way {
                Way::NORTH => (&mut level, end.row, end.col),
                Way::SOUTH => (&mut level, end.row + 1, end.col),
                Way::WEST => (&mut upright, end.row, end.col),
                _ => (&mut upright, end.row, end.col + 1),
            };
            if line == row {
                words[col as usize / 64] &= !(1 << (col % 64));
            }
        }
        for at in 0..words {
            posts[at] |= upright[at] | level[at] | shifted(&level, at);
        }
        painter.line(&Row { index: row, open: &floor, upright: &posts }, &level)?;
        if row < rows {
            painter.cells(&Row { index: row, open: &open, upright: &upright })?;
        }
    }
    Ok(())
}
