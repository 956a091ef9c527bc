//! Where the cells of a maze lie in the picture that it was read from.

use mazewing_core::Position;

use super::grid::lattice::Lattice;
use super::grid::plan::Door;
use super::grid::straighten::Tilt;
use super::plane::{Point, X, Y};

/// Maps between cells and points of the upright picture, which are `[x, y]` in pixels from its top
/// left corner.
#[derive(Clone, Debug)]
pub struct Placement {
    pub(crate) picture: [usize; 2],
    /// Columns and rows.
    pub(crate) cells: [usize; 2],
    pub(crate) lattice: Lattice,
    pub(crate) tilt: Tilt,
    /// The width of a corridor, in pixels.
    pub(crate) corridor: f64,
    pub(crate) doors: Vec<Door>,
    /// Whether corridors are many cells wide, each cell being a pixel.
    pub(crate) freehand: bool,
}

impl Placement {
    /// The width and height of the upright picture.
    pub fn picture_size(&self) -> [u32; 2] {
        self.picture.map(|side| side as u32)
    }

    /// Whether no grid was used, so that positions are pixels and corridors are many of them wide.
    pub fn is_pixels(&self) -> bool {
        self.freehand
    }

    /// The width of a corridor, in pixels.
    pub fn corridor(&self) -> f64 {
        self.corridor
    }

    /// The middle of a cell.
    pub fn centre(&self, cell: Position) -> [f64; 2] {
        self.point([f64::from(cell.col) + 0.5, f64::from(cell.row) + 0.5])
    }

    /// The point that lies `[columns, rows]` from the top left corner of the first cell.
    pub fn point(&self, grid: [f64; 2]) -> [f64; 2] {
        self.tilt.apply(self.lattice.to_pixels(grid))
    }

    /// The cell under a point, wall or road; `None` beyond the maze.
    pub fn cell_at(&self, point: [f64; 2]) -> Option<Position> {
        let grid = self.grid(point);
        (self.beyond(grid) < 0.0).then(|| Position::new(grid[Y] as u32, grid[X] as u32))
    }

    pub(crate) fn grid(&self, point: Point) -> Point {
        self.lattice.to_grid(self.tilt.inverse().apply(point))
    }

    /// How many cells a point of the grid lies outside the maze; below 0 within it.
    pub(crate) fn beyond(&self, grid: Point) -> f64 {
        let [across, down] =
            [X, Y].map(|axis| (-grid[axis]).max(grid[axis] - self.cells[axis] as f64));
        if across.is_nan() || down.is_nan() { f64::INFINITY } else { across.max(down) }
    }
}
