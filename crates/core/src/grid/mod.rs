//! Grids: which cells there are, and which lie next to which.
//!
//! These words are used all through the engine:
//!
//! - A *way* is a direction out of a cell: through a side, or by stairs.
//! - An *edge* is the place between two neighbours. It is a *passage* if no wall stands there.
//! - A *slot* is an index in memory. Each cell has one, and the others are padding round the rows,
//!   so that looking past the border needs no test.
//! - A *plane* is one edge for each slot. On squares, a cell owns its east edge in the first plane
//!   and its south edge in the second.
//! - A *lattice* tells where each way leads, whatever the walls.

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
        limits::check_sides(rows, if shape == Shape::Circle { rows } else { cols }, least)?;
        limits::check_floors(floors)?;
        let cols = if shape == Shape::Circle { cells_in_ring(rows - 1) } else { cols };
        let Layout { stride, origin, floor_slots } = Layout::of(shape, rows, cols, floors);
        let slots = (floor_slots * u64::from(floors)).next_multiple_of(64);

        let cells = cell_count(shape, rows, cols, floors);
        let is_plain = shape == Shape::Square && floors == 1;
        let most = if is_plain { limits::MAX_SQUARE_CELLS } else { limits::MAX_CELLS };
        // An edge's number must fit 32 bits, with room for the spare words of a set.
        let planes = u64::from(flat_planes(shape)) + u64::from(floors > 1);
        if cells > most || slots * planes > u64::from(u32::MAX) - 128 {
            let (cells, most) = (grouped(cells), grouped(most));
            return Err(refusal!(Limit, "too-many-cells", cells = cells, most = most));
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
            // Two rows and their shift of one slot make a unit that repeats.
            let pair_slots = 2 * self.stride + 1;
            let (pair, rest) = (offset / pair_slots, offset % pair_slots);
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
        let lattice = AnyLattice::of(self);
        lattice
            .ways(cell)
            .contains(way)
            .then(|| lattice.step(cell, way))
            .filter(|&next| self.contains(next))
    }

    /// The way by which the [`neighbour`](Self::neighbour) behind `way` leads back to `cell`.
    #[inline]
    pub fn way_back(&self, cell: Cell, way: Way) -> Way {
        AnyLattice::of(self).back(cell, way)
    }

    /// The [`position`](Self::position) of a square on the only floor, which is quicker to find.
    #[inline(always)]
    pub(crate) fn row_and_col(&self, cell: Cell) -> (u32, u32) {
        let offset = cell.0 - self.origin;
        (offset / self.stride, offset % self.stride)
    }

    /// Like [`cell`](Self::cell), with a refusal that says how far the grid runs.
    pub(crate) fn locate(&self, position: Position) -> Result<Cell, Error> {
        self.cell(position).ok_or_else(|| {
            let is_in_a_ring = self.shape == Shape::Circle && position.row < self.rows;
            let row = if is_in_a_ring { position.row } else { self.rows - 1 };
            let last = Position::new(row, self.row_len(row) - 1).on_floor(self.floors - 1);
            refusal!(Invalid, "outside-maze", position = position, last = last)
        })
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

    /// The first cell of a row. Hexagons shift by half a slot a row, which makes all six neighbours
    /// a fixed distance away.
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
        for (first, len) in self.row_spans() {
            cells.insert_range(first.index(), len);
        }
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

    /// The crossing that a member of a set of tunnels stands for, and the line of its tunnel.
    pub(crate) fn tunnel_site(&self, member: usize) -> (Cell, Way) {
        (Cell::at(member % self.slots()), Way((member / self.slots()) as u8))
    }

    /// The slot that owns an edge, and its way to the other end. Neither need exist.
    #[inline]
    pub(crate) fn edge_owner(&self, edge: Edge) -> (Cell, Way) {
        let plane = (edge.0 / self.slots) as u8;
        (Cell(edge.0 % self.slots), if plane == self.flat_planes() { Way::UP } else { Way(plane) })
    }
}

/// How one floor lies in memory. The fields are as in [`Grid`].
struct Layout {
    stride: u32,
    origin: u32,
    floor_slots: u64,
}

impl Layout {
    fn of(shape: Shape, rows: u32, cols: u32, floors: u32) -> Self {
        if shape == Shape::Circle {
            // Floor, ring and place are bit fields of a slot, so each takes a power of two.
            let stride = cols.next_power_of_two();
            let rings = if floors > 1 { rows.next_power_of_two() } else { rows };
            return Self { stride, origin: 0, floor_slots: u64::from(rings) * u64::from(stride) };
        }
        // A slot of padding follows each row. Where two kinds of cell alternate like the colours of
        // a chessboard, an odd stride lets the parity of a slot tell its kind.
        let alternates = matches!(shape, Shape::Triangle | Shape::Octagon);
        let stride = if alternates { (cols + 1) | 1 } else { cols + 1 };
        // A row and a slot of padding lie above and below. Even amounts keep that parity.
        let origin = (stride + 1).next_multiple_of(2);
        // Hexagons shift by half a slot a row; see `Grid::row_start`.
        let shift = if shape == Shape::Hex { rows / 2 + 2 } else { 0 };
        let slots = u64::from(rows) * u64::from(stride) + u64::from(2 * origin + shift);
        Self { stride, origin, floor_slots: slots.next_multiple_of(2) }
    }
}

/// The planes of one floor: half the sides of a cell, since two cells share each edge.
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
