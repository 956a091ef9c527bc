//! A picture of the working that follows it by repainting only what has changed.
//!
//! Between two frames of an animation a few cells change, and painting the rest again would be
//! nearly all of the work. So each cell gets a hash of everything that is drawn in it. The tiles of
//! pixels round the cells whose hash has changed are painted afresh, by the same code that paints a
//! whole picture.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, Hash};
use std::ops::Range;

use mazewing_core::{Cell, Event, Grid};
use rustc_hash::FxBuildHasher;

use super::overlay::{Overlay, Paths};
use super::{AlgorithmView, LegendSymbol, numbers};
use crate::geometry::Geometry;
use crate::{Raster, Rect, point};

/// The side of a tile, in pixels. Smaller tiles repaint less, but each costs the cells round it.
const TILE: u32 = 16;
/// How far a cell's walls and signs reach past its outline, in units.
const REACH_IN_UNITS: f64 = 0.3;
/// How far the ring round the current cell reaches from its middle, in pixels, however small it is.
const REACH_IN_PIXELS: f64 = 8.0;
/// A line between two cells that are farther apart than this, in units, crosses other cells.
const LONGEST_STEP: f64 = 1.5;

/// A rectangle of pixels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Patch {
    /// Its columns.
    pub cols: Range<u32>,
    /// Its rows.
    pub rows: Range<u32>,
}

/// An opaque picture of the last [`AlgorithmView`] that it was shown.
pub struct Repainter {
    picture: Raster,
    shown: Option<Appearance>,
}

impl Repainter {
    /// One that paints on `picture`.
    pub fn new(picture: Raster) -> Self {
        Self { picture, shown: None }
    }

    /// The picture as it stands.
    pub fn picture(&self) -> &Raster {
        &self.picture
    }

    /// Brings the picture up to date, and tells outside which patches no pixel has changed.
    pub fn show(&mut self, view: &AlgorithmView<'_>) -> Vec<Patch> {
        let paths = Paths::of(view.snapshot);
        let appearance = Appearance::of(view, &paths, self.picture.scale());
        let grid = view.snapshot.maze().grid();
        let mut tiles = DirtyTiles::over(&self.picture);
        match &self.shown {
            Some(shown) if shown.whole == appearance.whole => {
                appearance.mark_changes(shown, grid, &mut tiles);
            }
            _ => tiles.mark(self.picture.region()),
        }
        self.shown = Some(appearance);

        let patches = tiles.into_patches();
        for patch in &patches {
            let mut part = self.picture.blank_part(patch.cols.clone(), patch.rows.clone());
            view.paint_with(&paths, &mut part);
            part.put_on(view.palette.theme.ground);
            self.picture.paste(&part, patch.cols.start, patch.rows.start);
        }
        patches
    }
}

/// All that decides how a [`AlgorithmView`] looks.
struct Appearance {
    /// A hash of what may change any part of the picture.
    whole: u64,
    /// A hash for each cell, by its index.
    cells: Vec<u64>,
    /// The moves of the trace that pass over other cells.
    jumps: BTreeSet<(Cell, Cell)>,
}

fn hash(value: impl Hash) -> u64 {
    FxBuildHasher.hash_one(value)
}

impl Appearance {
    fn of(view: &AlgorithmView<'_>, paths: &Paths, scale: f64) -> Self {
        let snapshot = view.snapshot;
        let maze = snapshot.maze();
        let has_numbers = Overlay::has_numbers(view, scale / view.density);
        let ends = (maze.start(), maze.goals());
        let whole =
            hash((has_numbers, snapshot.is_over(), maze.is_woven(), maze.is_masked(), ends));
        let mut appearance =
            Self { whole, cells: vec![0; maze.grid().slots()], jumps: BTreeSet::new() };
        for cell in maze.grid().cells() {
            appearance.cells[cell.index()] = hash_of_cell(view, cell, has_numbers);
        }
        appearance.add_step(view, paths);
        appearance
    }

    /// Adds what [`Overlay::draw_step`] draws.
    fn add_step(&mut self, view: &AlgorithmView<'_>, paths: &Paths) {
        let grid = view.snapshot.maze().grid();
        let state = view.snapshot.state();
        for (name, line) in [("route", &paths.route), ("erased", &paths.erased_loop)] {
            for &(from, to) in &line.moves {
                self.add(from, (name, to));
                self.add(to, (name, from));
                if (grid.centre(to) - grid.centre(from)).length() > LONGEST_STEP {
                    self.jumps.insert((from, to));
                }
            }
        }
        if let Some(cell) = state.current() {
            self.add(cell, "current");
        }
        for &event in state.events() {
            match event {
                Event::Carved(from, to) => self.add(from, ("opened", to)),
                Event::Walled(from, to) | Event::Rejected(from, to) => self.add(from, ("wall", to)),
                Event::Filled(cell) => self.add(cell, "filled"),
                _ => {}
            }
        }
    }

    fn add(&mut self, cell: Cell, detail: impl Hash) {
        let sum = &mut self.cells[cell.index()];
        *sum = sum.wrapping_add(hash(detail));
    }

    fn mark_changes(&self, before: &Self, grid: &Grid, tiles: &mut DirtyTiles) {
        let reach = REACH_IN_PIXELS / tiles.scale;
        let round = |cell: Cell| {
            let ring = Rect::around(grid.centre(cell), point(2.0 * reach, 2.0 * reach));
            grid.cell_bounds(cell).grown(REACH_IN_UNITS).union(ring)
        };
        for cell in grid.cells() {
            if self.cells[cell.index()] != before.cells[cell.index()] {
                tiles.mark(round(cell));
            }
        }
        for &(from, to) in self.jumps.symmetric_difference(&before.jumps) {
            tiles.mark(round(from).union(round(to)));
        }
    }
}

/// A hash of the walls, the tint and the signs of one cell.
fn hash_of_cell(view: &AlgorithmView<'_>, cell: Cell, has_numbers: bool) -> u64 {
    let snapshot = view.snapshot;
    let maze = snapshot.maze();
    let state = snapshot.state();
    let walls = (maze.is_open(cell), maze.exits(cell), maze.tunnel_under(cell));
    let frontier = state.frontier().get(cell).map(|_| state.is_from_goal(cell));
    let signs =
        (frontier, state.walk().has_erased(cell), state.is_filled(cell), state.parent(cell));
    let passage_marks =
        LegendSymbol::used_by(state.algorithm()).contains(&LegendSymbol::PassageMarks).then(|| {
            let sides = maze.grid().sides(cell).iter();
            sides.fold(0_u64, |marks, way| marks << 2 | u64::from(state.marks(cell, way)))
        });
    let shown_numbers = has_numbers.then(|| numbers::of_cell(snapshot, cell));
    hash((walls, view.tint(cell), signs, passage_marks, shown_numbers))
}

/// Which tiles of a picture have to be painted again.
struct DirtyTiles {
    region: Rect,
    scale: f64,
    size: [u32; 2],
    across: usize,
    is_marked: Vec<bool>,
}

impl DirtyTiles {
    fn over(picture: &Raster) -> Self {
        let size = picture.size();
        let [across, down] = size.map(|side| side.div_ceil(TILE) as usize);
        let is_marked = vec![false; across * down];
        Self { region: picture.region(), scale: picture.scale(), size, across, is_marked }
    }

    /// Marks the tiles that touch a part of the plane.
    fn mark(&mut self, area: Rect) {
        let tiles_in_a_unit = self.scale / f64::from(TILE);
        let min = (area.min - self.region.min) * tiles_in_a_unit;
        let max = (area.max - self.region.min) * tiles_in_a_unit;
        let cols = (min.x as usize).min(self.across)..(max.x.ceil() as usize).min(self.across);
        let rows = self.is_marked.chunks_mut(self.across);
        for row in rows.take(max.y.ceil() as usize).skip(min.y as usize) {
            row[cols.clone()].fill(true);
        }
    }

    /// Covers the marked tiles with rectangles: each run along a row is taken as far down as it is
    /// marked all across.
    fn into_patches(mut self) -> Vec<Patch> {
        let in_pixels = |tiles: Range<usize>, side: u32| {
            tiles.start as u32 * TILE..(tiles.end as u32 * TILE).min(side)
        };
        let mut patches = Vec::new();
        for first in 0..self.is_marked.len() {
            if !self.is_marked[first] {
                continue;
            }
            let top = first / self.across;
            let left = first % self.across;
            let rest_of_row = &self.is_marked[first..(top + 1) * self.across];
            let cols = left..left + rest_of_row.iter().take_while(|&&marked| marked).count();
            let mut bottom = top;
            for row in self.is_marked.chunks_mut(self.across).skip(top) {
                if row[cols.clone()].contains(&false) {
                    break;
                }
                row[cols.clone()].fill(false);
                bottom += 1;
            }
            let [width, height] = self.size;
            patches
                .push(Patch { cols: in_pixels(cols, width), rows: in_pixels(top..bottom, height) });
        }
        patches
    }
}
