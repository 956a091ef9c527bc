//! The sizes of a solid, worked out from those that were given.

use mazewing_core::Maze;
use mazewing_draw::border::Border;
use mazewing_draw::geometry::Geometry;

use crate::error::failure;
use crate::write::print::length::POINTS_IN_A_MM;
use crate::write::print::{Length, WallWidth};
use crate::{Error, WriteOptions};

/// Cells are as large as lets the maze fit a common printer's bed, within these bounds.
const USUAL_CELL: [f64; 2] = [5.5, 10.0];
const BED: f64 = 200.0;
const USUAL_BASE: f64 = 2.0;
/// Of the narrowest passage, before the wall takes its part.
const USUAL_WALL_SHARE: f64 = 1.0 / 6.0;
/// Higher than the middle of a marble, so that it cannot jump out.
const USUAL_HEIGHT_SHARE: f64 = 0.7;
/// A marble rolls freely with this share of its width to spare, and a printer's error besides.
const CLEARANCE: f64 = 0.06;
const PRINTING_ERROR: f64 = 0.4;

/// In millimetres.
pub(super) struct Measures {
    pub cell: f64,
    pub wall: f64,
    /// The width of the narrowest one.
    pub passage: f64,
    pub wall_height: f64,
    pub base: f64,
}

impl Measures {
    /// `narrowest` is the [`narrowest_passage`].
    pub fn new(
        maze: &Maze,
        border: &Border,
        narrowest: f64,
        options: &WriteOptions,
    ) -> Result<Self, Error> {
        options.style.check()?;
        let dpi = options.style.resolution(false);
        let in_mm = |length: Length| {
            let millimetres = length.in_points(dpi) / POINTS_IN_A_MM;
            let is_sound = (0.1999..=1000.0).contains(&millimetres);
            is_sound.then_some(millimetres).ok_or_else(|| failure!(Invalid, "solid-range"))
        };
        let given = |length: Option<Length>| length.map(in_mm).transpose();

        // A wall is `fixed + share * cell` thick.
        let (fixed, share) = match options.style.wall_width {
            Some(WallWidth::Fixed(width)) => (in_mm(width)?, 0.0),
            Some(WallWidth::Percent(percent)) => (0.0, percent / 100.0),
            None => (0.0, USUAL_WALL_SHARE * narrowest.max(0.9)),
        };
        // How much of a wall's thickness a passage loses. Blocks take none, but their edge does.
        let loss = match (maze.is_blocks(), border.open_edges(maze).is_empty()) {
            (true, true) => 0.0,
            (true, false) => 0.5,
            (false, _) => 1.0,
        };
        let needed =
            given(options.solid.marble)?.map(|marble| marble * (1.0 + CLEARANCE) + PRINTING_ERROR);
        let for_the_marble =
            needed.map(|needed| (needed + loss * fixed) / (narrowest - loss * share).max(0.01));
        let size = maze.grid().bounds().size();
        let usual = (BED / size.x.max(size.y)).clamp(USUAL_CELL[0], USUAL_CELL[1]);
        let cell = given(options.style.cell_size)?.or(for_the_marble).unwrap_or(usual);
        let wall = fixed + share * cell;
        let passage = narrowest * cell - loss * wall;
        if passage < 0.1 * cell {
            return Err(failure!(Unsupported, "solid-walls-too-thick"));
        }
        if let Some(needed) = needed.filter(|&needed| passage < needed - 1e-6) {
            let [width, least] = [passage, needed].map(|length| (length * 10.0).round() / 10.0);
            return Err(failure!(Unsupported, "marble-too-large", width = width, least = least)
                .with_remedy("larger-cells"));
        }
        Ok(Self {
            cell,
            wall,
            passage,
            wall_height: given(options.solid.wall_height)?.unwrap_or(USUAL_HEIGHT_SHARE * passage),
            base: given(options.solid.base)?.unwrap_or(USUAL_BASE),
        })
    }
}

/// In cells, between the middles of the walls: the least of the cells and of the doors between.
pub(super) fn narrowest_passage(maze: &Maze) -> f64 {
    let grid = maze.grid();
    let doors =
        grid.cells().flat_map(|cell| grid.sides(cell).iter().map(move |way| grid.side(cell, way)));
    doors.map(|door| (door.at(1.0) - door.at(0.0)).length()).fold(grid.room(), f64::min)
}
