//! Silhouettes for a maze to fill.

use std::fmt;
use std::sync::Arc;

use crate::bit_set::BitSet;
use crate::error::refusal;
use crate::event::Unwatched;
use crate::generate::join_regions::RegionJoiner;
use crate::grid::{AnyLattice, Point};
use crate::phrase::grouped;
use crate::step::StepResult;
use crate::{Cell, Error, Grid, Position, Shape, limits};

/// A black-and-white picture of where a maze has cells.
///
/// With as many rows and columns as the grid, each dot is one cell. Otherwise it is centred on the
/// grid, as large as it fits. Separate islands are joined by short corridors.
#[derive(Clone, PartialEq, Eq)]
pub struct Mask {
    rows: u32,
    cols: u32,
    inside: Arc<BitSet>,
}

impl Mask {
    /// A mask that keeps the dots for which `is_inside(row, col)`, asked in reading order.
    ///
    /// # Errors
    /// If it keeps none, or has more dots than [`limits::MAX_MASK_DOTS`].
    pub fn from_fn(
        rows: u32,
        cols: u32,
        mut is_inside: impl FnMut(u32, u32) -> bool,
    ) -> Result<Self, Error> {
        let dots = u64::from(rows) * u64::from(cols);
        if dots > limits::MAX_MASK_DOTS {
            let most = grouped(limits::MAX_MASK_DOTS);
            return Err(refusal!(Limit, "mask-too-large", most = most));
        }
        let mut inside = BitSet::new(dots as usize);
        for dot in 0..dots as u32 {
            inside.insert_if(dot as usize, is_inside(dot / cols, dot % cols));
        }
        if inside.next_from(0).is_none() {
            return Err(refusal!(Invalid, "mask-empty").with_remedy("fill-mask"));
        }
        Ok(Self { rows, cols, inside: Arc::new(inside) })
    }

    /// Its height in dots.
    pub fn rows(&self) -> u32 {
        self.rows
    }

    /// Its width in dots.
    pub fn cols(&self) -> u32 {
        self.cols
    }

    /// Whether it keeps a dot. False past its edges.
    pub fn contains(&self, row: u32, col: u32) -> bool {
        row < self.rows && col < self.cols && self.inside.contains((row * self.cols + col) as usize)
    }

    /// The mask without its empty margins.
    #[must_use]
    pub fn trimmed(&self) -> Self {
        let (mut top, mut bottom) = (self.rows, 0);
        let (mut left, mut right) = (self.cols, 0);
        for (row, col) in self.dots() {
            top = top.min(row);
            bottom = bottom.max(row);
            left = left.min(col);
            right = right.max(col);
        }
        Self::from_fn(bottom - top + 1, right - left + 1, |row, col| {
            self.contains(top + row, left + col)
        })
        .unwrap_or_else(|_| self.clone())
    }

    fn dots(&self) -> impl Iterator<Item = (u32, u32)> + '_ {
        self.inside.iter().map(|dot| (dot as u32 / self.cols, dot as u32 % self.cols))
    }

    /// A mask that keeps the same cells of `grid`, in no more dots than the grid has cells.
    pub(crate) fn reduced_for(&self, grid: &Grid) -> Result<Self, Error> {
        if u64::from(self.rows) * u64::from(self.cols)
            <= u64::from(grid.rows()) * u64::from(grid.cols())
        {
            return Ok(self.clone());
        }
        let keeps = self.sampler(grid);
        Self::from_fn(grid.rows(), grid.cols(), |row, col| {
            col < grid.row_len(row) && keeps(Position::new(row, col))
        })
        .map_err(|_| too_few_cells())
    }

    /// Whether it keeps each position of `grid`, before islands are joined.
    #[doc(hidden)]
    pub fn sampler<'a>(&'a self, grid: &'a Grid) -> impl Fn(Position) -> bool + 'a {
        let extent = grid.extent();
        let (rows, cols) = (i64::from(self.rows), i64::from(self.cols));
        // The scale, as a ratio: so many `dots` of the mask span this `length` of the grid.
        let (dots, length) = if grid.shape() == Shape::Circle {
            // The dot that is farthest from the centre must lie within the rim. Distances are in
            // half dots, so that radius is also the diameter in whole dots.
            let corner = |dot: u32, count: i64| (2 * i64::from(dot) + 1 - count).abs() + 1;
            let reach = self
                .dots()
                .map(|(row, col)| corner(row, rows).pow(2) + corner(col, cols).pow(2))
                .max();
            (reach.unwrap_or(1).isqrt(), extent.x)
        } else if cols * extent.y > rows * extent.x {
            (cols, extent.x)
        } else {
            (rows, extent.y)
        };
        move |position| {
            if (self.rows, self.cols) == (grid.rows(), grid.cols()) {
                return self.contains(position.row, position.col);
            }
            let Point { x, y } = grid.point(position);
            // The centres of the mask and the grid coincide.
            let dot = |at: i64, extent: i64, count: i64| {
                let dot = ((2 * at - extent) * dots + count * length).div_euclid(2 * length);
                u32::try_from(dot).unwrap_or(u32::MAX)
            };
            self.contains(dot(y, extent.y, rows), dot(x, extent.x, cols))
        }
    }

    /// The cells of `grid` that it keeps, in one piece and the same on every floor.
    pub(crate) fn cells_of(&self, grid: &Grid) -> Result<BitSet, Error> {
        let floor = Grid::new(grid.shape(), grid.rows(), grid.cols())?;
        let keeps = self.sampler(&floor);
        let mut kept = BitSet::new(floor.slots());
        for cell in floor.cells() {
            kept.insert_if(cell, keeps(floor.position(cell)));
        }
        if kept.count() < 2 {
            return Err(too_few_cells());
        }
        let lattice = AnyLattice::of(&floor);
        let mut joiner = RegionJoiner::new(&floor, floor.all_cells(), lattice);
        while joiner.step(lattice, &mut kept, &mut Unwatched) != StepResult::Done {}

        let mut cells = BitSet::new(grid.slots());
        for position in kept.iter().map(|cell| floor.position(Cell::at(cell))) {
            for cell in (0..grid.floors()).filter_map(|up| grid.cell(position.on_floor(up))) {
                cells.insert(cell);
            }
        }
        Ok(cells)
    }
}

fn too_few_cells() -> Error {
    refusal!(Invalid, "mask-too-fine").with_remedy("larger-size")
}

impl fmt::Debug for Mask {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "Mask({} × {})", self.rows, self.cols)
    }
}
