//! Grids: which cells there are, and which lie next to which.

mod any_lattice;
mod cell;
mod edges;
mod geometry;
mod lattice;
mod packed_ways;
pub(crate) mod rings;
mod tiling;
mod way;

pub(crate) use any_lattice::{AnyLattice, FloorLattice};
pub use cell::{Cell, Position};
pub(crate) use geometry::Point;
pub(crate) use lattice::{Edge, Lattice, with_lattice};
pub(crate) use packed_ways::{WayMap, WayStack};
pub(crate) use tiling::Squares;
pub use way::{Way, Ways, WaysIter};

use crate::Error;
use crate::bit_set::BitSet;
use crate::error::refusal;
use crate::limits;
use crate::named_choices;
use crate::phrase::grouped;
use rings::{Rings, cells_in_ring};
use tiling::Tiling;

named_choices! {
    /// The shape of a maze's cells.
    pub enum Shape {
        /// Rows and columns of squares
        #[default]
        Square = "square",
        /// Hexagons, with every other row shifted right
        Hex = "hex",
        /// Triangles that point up and down in turn
        Triangle = "triangle",
        /// Rings round a centre cell; the size counts rings
        Circle = "circle",
        /// Octagons with small squares between them
        Octagon = "octagon",
    }
}

/// The cells of a maze, without its walls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    shape: Shape,
    rows: u32,
    cols: u32,
    floors: u32,
    /// From the start of one row to the start of the next.
    stride: u32,
    /// The padding before a floor's first row.
    origin: u32,
    floor_slots: u32,
    slots: u32,
    flat: FloorLattice,
}

impl Grid {
    /// A grid with one floor. A circle has `rows` rings, its centre included, and ignores `cols`.
    ///
    /// # Errors
    /// If a side is 0, or the size is past the [`limits`].
    pub fn new(shape: Shape, rows: u32, cols: u32) -> Result<Self, Error> {
        Self::with_floors(shape, rows, cols, 1)
    }

    /// Like [`new`](Self::new), with any number of floors.
    ///
    /// # Errors
    /// Also if `floors` is 0 or past the limit.
    pub fn with_floors(shape: Shape, rows: u32, cols: u32, floors: u32) -> Result<Self, Error> {
        let least = if shape == Shape::Square { 1 } else { 2 };
        let cols = if shape == Shape::Circle { rows } else { cols };
        limits::check_sides(rows, cols, least)?;
        limits::check_floors(floors)?;
        let cols = if shape == Shape::Circle { cells_in_ring(rows - 1) } else { cols };
        let stride = match shape {
            Shape::Square | Shape::Hex => cols + 1,
            // With an odd stride, the parity of an index is its colour on a chessboard.
            Shape::Triangle | Shape::Octagon => (cols + 1) | 1,
            Shape::Circle => cols.next_power_of_two(),
        };
        let origin = if shape == Shape::Circle { 0 } else { (stride + 2) & !1 };
        let floor_slots = match shape {
            Shape::Circle if floors > 1 => u64::from(rows.next_power_of_two()) * u64::from(stride),
            Shape::Hex => {
                u64::from(rows) * u64::from(stride) + u64::from(2 * origin + rows / 2 + 2)
            }
            _ => u64::from(rows) * u64::from(stride) + u64::from(2 * origin),
        };
        let floor_slots =
            if shape == Shape::Circle { floor_slots } else { floor_slots.next_multiple_of(2) };
        let slots = (floor_slots * u64::from(floors)).next_multiple_of(64);

        let most = if shape == Shape::Square && floors == 1 {
            limits::MAX_SQUARE_CELLS
        } else {
            limits::MAX_CELLS
        };
        let planes = u64::from(flat_planes(shape)) + u64::from(floors > 1);
        if cell_count(shape, rows, cols, floors) > most
            || slots * planes > u64::from(u32::MAX) - 128
        {
            return Err(refusal!(
                Limit,
                "too-many-cells",
                cells = grouped(cell_count(shape, rows, cols, floors)),
                most = grouped(most)
            ));
        }
        let (floor_slots, slots) = (floor_slots as u32, slots as u32);
        let flat = match shape {
            Shape::Square => FloorLattice::Square(Tiling::new(&[1, stride], slots)),
            Shape::Hex => FloorLattice::Hex(Tiling::new(&[1, stride + 1, stride], slots)),
            Shape::Triangle => FloorLattice::Triangle(Tiling::new(&[1, stride], slots)),
            Shape::Circle => FloorLattice::Circle(Rings::new(rows, stride, slots)),
            Shape::Octagon => {
                FloorLattice::Octagon(Tiling::new(&[1, stride + 1, stride, stride - 1], slots))
            }
        };
        Ok(Self { shape, rows, cols, floors, stride, origin, floor_slots, slots, flat })
    }

    /// The shape of its cells.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// Rows, or rings.
    pub fn rows(&self) -> u32 {
        self.rows
    }

    /// Columns, or the cells of the outer ring.
    pub fn cols(&self) -> u32 {
        self.cols
    }

    /// Floors.
    pub fn floors(&self) -> u32 {
        self.floors
    }

    /// The cells in one row: [`cols`](Self::cols), except in the inner rings of a circle.
    #[inline]
    pub fn row_len(&self, row: u32) -> u32 {
        if self.shape == Shape::Circle { cells_in_ring(row) } else { self.cols }
    }

    /// How many cells there are.
    pub fn cell_count(&self) -> u64 {
        cell_count(self.shape, self.rows, self.cols, self.floors)
    }

    /// The length of a `Vec` that every [`Cell::index`] fits.
    #[inline]
    pub fn slots(&self) -> usize {
        self.slots as usize
    }

    /// The cell at a position, unless that is outside the grid.
    #[inline]
    pub fn cell(&self, position: impl Into<Position>) -> Option<Cell> {
        let Position { floor, row, col } = position.into();
        (floor < self.floors && row < self.rows && col < self.row_len(row))
            .then(|| Cell(self.row_start(floor, row).0 + col))
    }

    /// Where a cell is.
    #[inline]
    pub fn position(&self, cell: Cell) -> Position {
        let floor = if self.floors == 1 { 0 } else { cell.0 / self.floor_slots };
        let offset = (cell.0 - floor * self.floor_slots).wrapping_sub(self.origin);
        if self.shape == Shape::Hex {
            let (pair, rest) = (offset / (2 * self.stride + 1), offset % (2 * self.stride + 1));
            let odd = u32::from(rest > self.stride);
            return Position { floor, row: 2 * pair + odd, col: rest - odd * (self.stride + 1) };
        }
        Position { floor, row: offset / self.stride, col: offset % self.stride }
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.row_spans().flat_map(|(first, len)| (first.0..first.0 + len as u32).map(Cell))
    }

    /// The sides of a cell, those on the border included. Stairs are not sides.
    #[inline]
    pub fn sides(&self, cell: Cell) -> Ways {
        let sides = AnyLattice::of(self).ways(cell).without(Way::UP).without(Way::DOWN);
        if self.shape == Shape::Circle { sides.with(rings::OUTWARD) } else { sides }
    }

    /// The cell on the other side of `way`, wall or no wall.
    #[inline]
    pub fn neighbour(&self, cell: Cell, way: Way) -> Option<Cell> {
        let layers = AnyLattice::of(self);
        layers
            .ways(cell)
            .contains(way)
            .then(|| layers.step(cell, way))
            .filter(|&next| self.contains(next))
    }

    /// The way by which the [`neighbour`](Self::neighbour) behind `way` leads back to `cell`.
    #[inline]
    pub fn way_back(&self, cell: Cell, way: Way) -> Way {
        AnyLattice::of(self).back(cell, way)
    }

    /// The cell at a position on the ground floor that is known to exist.
    #[inline]
    pub(crate) fn at(&self, row: u32, col: u32) -> Cell {
        Cell(self.row_start(0, row).0 + col)
    }

    /// The cell in the middle of the last floor.
    pub(crate) fn middle(&self) -> Cell {
        let (row, col) =
            if self.shape == Shape::Circle { (0, 0) } else { (self.rows / 2, self.cols / 2) };
        Cell(self.row_start(self.floors - 1, row).0 + col)
    }

    /// The slots from the start of one row to the start of the next.
    pub(crate) fn stride(&self) -> usize {
        self.stride as usize
    }

    /// False for padding.
    #[inline]
    pub(crate) fn contains(&self, cell: Cell) -> bool {
        self.cell(self.position(cell)).is_some()
    }

    /// Hexagons shift by half a slot a row, which makes all six neighbours a fixed distance away.
    #[inline]
    pub(crate) fn row_start(&self, floor: u32, row: u32) -> Cell {
        let shift = if self.shape == Shape::Hex { row.div_ceil(2) } else { 0 };
        Cell(floor * self.floor_slots + self.origin + row * self.stride + shift)
    }

    /// The first cell and the length of each row of each floor.
    pub(crate) fn row_spans(&self) -> impl Iterator<Item = (Cell, usize)> + use<> {
        let grid = *self;
        (0..grid.floors * grid.rows).map(move |line| {
            let (floor, row) = (line / grid.rows, line % grid.rows);
            (grid.row_start(floor, row), grid.row_len(row) as usize)
        })
    }

    pub(crate) fn all_cells(&self) -> BitSet {
        let mut cells = BitSet::new(self.slots());
        self.row_spans().for_each(|(first, len)| cells.insert_range(first.index(), len));
        cells
    }

    /// The lattice of a square grid with one floor.
    #[inline]
    pub(crate) fn squares(&self) -> Option<&Squares> {
        match &self.flat {
            FloorLattice::Square(squares) if self.floors == 1 => Some(squares),
            _ => None,
        }
    }

    #[inline]
    pub(crate) fn flat_planes(&self) -> u8 {
        flat_planes(self.shape)
    }

    /// Edges come in planes: each cell owns one edge in each. The plane of stairs is last.
    #[inline]
    pub(crate) fn planes(&self) -> u8 {
        self.flat_planes() + u8::from(self.floors > 1)
    }

    pub(crate) fn edge_slots(&self) -> usize {
        self.slots() * usize::from(self.planes())
    }

    #[inline]
    pub(crate) fn owned_edge(&self, cell: Cell, plane: u8) -> Edge {
        Edge(u32::from(plane) * self.slots + cell.0)
    }

    /// The slot that owns an edge, and its way to the other end. Neither need exist.
    #[inline]
    pub(crate) fn edge_owner(&self, edge: Edge) -> (Cell, Way) {
        let plane = (edge.0 / self.slots) as u8;
        (Cell(edge.0 % self.slots), if plane == self.flat_planes() { Way::UP } else { Way(plane) })
    }
}

#[inline]
fn flat_planes(shape: Shape) -> u8 {
    match shape {
        Shape::Square | Shape::Triangle | Shape::Circle => 2,
        Shape::Hex => 3,
        Shape::Octagon => 4,
    }
}

fn cell_count(shape: Shape, rows: u32, cols: u32, floors: u32) -> u64 {
    let floor = match shape {
        Shape::Circle => (0..rows).map(|ring| u64::from(cells_in_ring(ring))).sum(),
        _ => u64::from(rows) * u64::from(cols),
    };
    floor * u64::from(floors)
}
