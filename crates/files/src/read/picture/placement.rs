//! Where the cells of a maze lie in the picture that it was read from.

use mazewing_core::Position;

use super::grid::lattice::Lattice;
use super::grid::plan::Gap;
use super::plane::{Point, X, Y, position_at};
use crate::read::picture::homography::{Homography, Quad};

/// Maps between cells and points of the upright picture, which are `[x, y]` in pixels from its top
/// left corner.
#[derive(Clone, Debug)]
pub struct Placement {
    pub(crate) picture: [usize; 2],
    /// Columns and rows.
    pub(crate) cells: [usize; 2],
    pub(crate) lattice: Lattice,
    /// From the pixels of the lattice to those of the picture.
    pub(crate) to_picture: Homography,
    /// The width of a corridor, in pixels.
    pub(crate) corridor: f64,
    pub(crate) gaps: Vec<Gap>,
    /// Whether corridors are many cells wide, each cell being a pixel.
    pub(crate) freehand: bool,
    /// The corners of the maze, clockwise from its top left.
    pub(crate) corners: Quad,
    pub(crate) doubts: Vec<Point>,
    pub(crate) closest: Option<[Point; 2]>,
}

impl Placement {
    /// Cells on a lattice, with nothing in doubt.
    pub(crate) fn new(
        picture: [usize; 2],
        cells: [usize; 2],
        lattice: Lattice,
        to_picture: Homography,
        corridor: f64,
    ) -> Self {
        let [cols, rows] = cells.map(|side| side as f64);
        let corners = [[0.0, 0.0], [cols, 0.0], [cols, rows], [0.0, rows]];
        Self {
            picture,
            cells,
            corners: corners.map(|corner| to_picture.apply(lattice.to_pixels(corner))),
            lattice,
            to_picture,
            corridor,
            gaps: Vec::new(),
            freehand: false,
            doubts: Vec::new(),
            closest: None,
        }
    }

    /// The corners of the maze as it was read, clockwise from its top left. They are where the
    /// handles for [`ReadOptions::corners`](crate::ReadOptions::corners) begin.
    pub fn corners(&self) -> [[f64; 2]; 4] {
        self.corners
    }

    /// Every place that a warning is about.
    pub fn doubts(&self) -> &[[f64; 2]] {
        &self.doubts
    }

    /// If there is no route, the point on the start's side and the one on the goal's that come
    /// closest.
    pub fn closest(&self) -> Option<[[f64; 2]; 2]> {
        self.closest
    }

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
        self.to_picture.apply(self.lattice.to_pixels(grid))
    }

    /// The cell under a point, wall or road; `None` beyond the maze.
    pub fn cell_at(&self, point: [f64; 2]) -> Option<Position> {
        let grid = self.grid(point);
        (self.beyond(grid) < 0.0).then(|| position_at(grid))
    }

    /// The inverse of [`point`](Self::point).
    pub fn grid(&self, point: Point) -> Point {
        self.lattice.to_grid(self.to_picture.inverse().apply(point))
    }

    /// How many cells a point of the grid lies outside the maze; below 0 within it.
    pub(crate) fn beyond(&self, grid: Point) -> f64 {
        let [across, down] =
            [X, Y].map(|axis| (-grid[axis]).max(grid[axis] - self.cells[axis] as f64));
        if across.is_nan() || down.is_nan() { f64::INFINITY } else { across.max(down) }
    }
}
