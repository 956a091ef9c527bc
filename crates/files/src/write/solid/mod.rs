//! A maze to hold: a [`Plan`] of its base and walls, written as a solid or as outlines to cut.

mod measures;
mod outlines;
mod preview;
mod stl;

use std::io::{self, Write};

use mazewing_core::internal::{Phrase, grouped};
use mazewing_core::{Maze, phrase};
use mazewing_draw::border::Border;
use mazewing_draw::geometry::Geometry;
use mazewing_draw::{Artwork, Path, Point, Region, RegionIndex};

use super::print::MAX_SOLID_CELLS;
use crate::error::failure;
use crate::{Error, Format, WriteOptions};
use measures::{Measures, narrowest_passage};
pub use preview::preview_solid;

/// How far the base goes on past the walls, in millimetres.
const LIP: f64 = 1.0;
/// Two lines of a common nozzle.
const THINNEST_WALL: f64 = 0.8;

/// A maze from above, in millimetres, with the top left of its base at the origin.
pub(super) struct Plan {
    /// One piece with no holes.
    base: Region,
    /// All within the base.
    walls: Region,
    /// What is sunk into the base, clear of the walls: a disc at the start, a star at each goal, and
    /// the lines of any picture.
    marks: Region,
    measures: Measures,
    pub warning: Option<Phrase>,
}

impl Plan {
    pub fn new(maze: &Maze, options: &WriteOptions) -> Result<Self, Error> {
        if maze.grid().cell_count() > MAX_SOLID_CELLS {
            return Err(failure!(Limit, "too-large-for-a-solid", most = grouped(MAX_SOLID_CELLS)));
        }
        let artwork = options.subject(maze).artwork.filter(|artwork| artwork.suits(maze));
        let border = match artwork {
            Some(artwork) => Border::of_artwork(maze, artwork),
            None => Border::of_cells(maze, false),
        };
        let border = if options.solid.closed { border.closed() } else { border };
        let (measures, walls) = measured_walls(maze, &border, artwork.is_some(), options)?;

        // Like the walls, these are in cells.
        let base = base_under(maze, artwork, &walls, measures.cell);
        let mut marks = marks_of(maze, measures.passage / measures.cell);
        if let Some(artwork) = artwork {
            marks = marks.union(&engraving(artwork, &base, measures.cell));
        }
        let marks = marks.minus(&walls.grown(0.03));

        let offset = base.bounds().min * -measures.cell;
        let [base, walls, marks] =
            [base, walls, marks].map(|region| region.placed(offset, measures.cell));
        let is_fragile = measures.wall < THINNEST_WALL && !maze.is_blocks();
        let width = (measures.wall * 100.0).floor() / 100.0;
        let warning =
            is_fragile.then(|| phrase!("solid-walls-thin", width = width, least = THINNEST_WALL));
        Ok(Self { base, walls, marks, measures, warning })
    }

    pub fn write(&self, format: Format, out: &mut dyn Write) -> io::Result<()> {
        match format {
            Format::Stl => stl::write(self, out),
            Format::Dxf => outlines::write_dxf(self, out),
            _ => outlines::write_svg(self, out),
        }
    }
}

/// The measures, and the walls in cells. An outline pinches the passages at the edge by an amount
/// that only trying a marble can tell.
fn measured_walls(
    maze: &Maze,
    border: &Border,
    has_outline: bool,
    options: &WriteOptions,
) -> Result<(Measures, Region), Error> {
    const USUAL_AT_AN_OUTLINE: f64 = 0.8;
    let mut narrowest =
        narrowest_passage(maze).min(if has_outline { USUAL_AT_AN_OUTLINE } else { 1.0 });
    loop {
        // This fails once the passages are too narrow for their walls, which ends the loop.
        let measures = Measures::new(maze, border, narrowest, options)?;
        let walls = border.wall_region(maze, measures.wall / measures.cell);
        let is_in_doubt = has_outline && options.solid.marble.is_some();
        if !is_in_doubt || lets_pass(maze, border, &walls, 0.99 * measures.passage / measures.cell)
        {
            return Ok((measures, walls));
        }
        narrowest *= 0.93;
    }
}

/// Whether a ball of this width can go in at the entrances, and is shut out of no part of the maze.
fn lets_pass(maze: &Maze, border: &Border, walls: &Region, width: f64) -> bool {
    let grid = maze.grid();
    let centres: Vec<Point> =
        grid.cells().filter(|&cell| maze.is_open(cell)).map(|cell| grid.centre(cell)).collect();
    let floor = border.clone().closed().wall_region(maze, 0.02).without_holes();
    let rooms = |walls: &Region| {
        let has_a_cell = |part: &Region| {
            let index = RegionIndex::new(part);
            centres.iter().any(|&centre| index.contains(centre))
        };
        floor.minus(walls).parts().filter(has_a_cell).count()
    };
    let out_of_reach = walls.grown(width / 2.0);
    let index = RegionIndex::new(&out_of_reach);
    let mut entrances =
        [maze.start(), maze.goals()[0]].into_iter().filter_map(|end| border.entrance(end));
    rooms(&out_of_reach) <= rooms(walls)
        && entrances.all(|entrance| !index.contains(entrance.middle))
}

/// A plate in the shape of the maze, or of the whole picture that it is part of.
fn base_under(maze: &Maze, artwork: Option<&Artwork>, walls: &Region, cell: f64) -> Region {
    /// In millimetres: half the width of a part that would snap off, such as a whisker.
    const FRAGILE: f64 = 1.5;
    let grid = maze.grid();
    let mut floor = Path::new();
    if let Some(artwork) = artwork {
        floor = artwork.outline.path();
    } else if maze.is_blocks() {
        floor.rect(grid.bounds());
    } else {
        grid.cells()
            .filter(|&cell| maze.is_open(cell))
            .for_each(|cell| grid.outline(cell, &mut floor));
    }
    let mut covered = Region::filled(&floor, 0.08).union(walls);
    // The lip goes on across the entrances.
    let bridging = 0.6;
    covered = covered.without_holes().grown(bridging).grown(-bridging).union(&covered);
    if let Some(artwork) = artwork {
        covered = covered.union(&artwork.cover.grown(-FRAGILE / cell).grown(FRAGILE / cell));
    }
    let plate = covered.grown(LIP / cell).without_holes();
    let mut with_walls = plate.parts().filter(|part| part.intersection(walls).area() > 0.0);
    match (with_walls.next(), with_walls.next()) {
        (Some(only), None) => only,
        // The dot of an i needs something to stand on.
        _ => Region::filled(Path::new().rounded_rect(plate.bounds().grown(0.3), 0.6), 0.08),
    }
}

fn marks_of(maze: &Maze, passage: f64) -> Region {
    let centre = |cell| maze.is_open(cell).then(|| maze.grid().centre(cell));
    let mut marks = Path::new();
    if let Some(start) = centre(maze.start()) {
        marks.circle(start, 0.3 * passage);
    }
    let goals: Vec<Point> = maze.goals().iter().copied().filter_map(centre).collect();
    for goal in goals {
        marks.star(goal, 0.4 * passage, 0.2 * passage, 5);
    }
    Region::filled(&marks, 0.05)
}

/// The lines of a picture, such as its face, where they lie on the base and outside the maze.
fn engraving(artwork: &Artwork, base: &Region, cell: f64) -> Region {
    /// In millimetres: a groove that a common nozzle leaves open.
    const THINNEST_LINE: f64 = 0.7;
    let lines = artwork.drawing.dark_region(THINNEST_LINE / cell, 0.08);
    let room = base.grown(-0.3 * LIP / cell).minus(&artwork.outline.grown(0.15));
    // Slivers are too fine to print, and could touch each other.
    let sliver = 0.1 / cell;
    lines.intersection(&room).grown(-sliver).grown(sliver)
}
