//! A maze to hold: a [`Plan`] of its base and walls, written as a solid or as outlines to cut.

mod measures;
mod outlines;
mod stl;

use std::io::{self, Write};

use mazewing_core::internal::{Phrase, grouped};
use mazewing_core::{Maze, phrase};
use mazewing_draw::border::Border;
use mazewing_draw::geometry::Geometry;
use mazewing_draw::{Artwork, Path, Point, Region};

use super::print::MAX_SOLID_CELLS;
use crate::error::failure;
use crate::{Error, Format, WriteOptions};
use measures::Measures;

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
    /// A disc at the start and a star at each goal, clear of the walls.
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
        let measures = Measures::new(maze, &border, artwork.is_some(), options)?;

        // These three are in cells.
        let walls = border.wall_region(maze, measures.wall / measures.cell);
        let base = base_under(maze, artwork, &walls, measures.cell);
        let marks = marks_of(maze, measures.passage / measures.cell).minus(&walls.grown(0.03));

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

/// A plate in the shape of the maze, or of the whole picture that it is part of.
fn base_under(maze: &Maze, artwork: Option<&Artwork>, walls: &Region, cell: f64) -> Region {
    /// In millimetres: half the width of a part that would snap off, such as a whisker.
    const FRAGILE: f64 = 1.5;
    let grid = maze.grid();
    let mut floor = Path::new();
    if maze.is_blocks() {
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
    let mut with_walls = plate.parts().filter(|part| part.minus(walls).area() < part.area() - 1e-4);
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
