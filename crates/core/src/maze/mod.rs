//! The one model of a maze.

mod convert;
mod edit;
pub(crate) mod features;
pub(crate) mod item;
mod row_bits;
pub(crate) mod terrain;

use std::fmt;

pub(crate) use convert::expand;
pub use item::{Item, Key};
pub use row_bits::Plane;
pub use terrain::Ground;

use crate::bit_set::BitSet;
use crate::error::refusal;
use crate::grid::{AnyLattice, Lattice, with_lattice};
use crate::memory::ensure_memory;
use crate::{Cell, Error, Grid, Position, Recipe, Shape, Way, Ways};

/// A grid with walls, a start, and one or more goals.
///
/// A *thin-walled* maze has walls between its cells, and may leave cells out to form a silhouette.
/// A *block* maze is a square grid whose cells are either road or solid. Both answer
/// [`exits`](Self::exits) and [`step`](Self::step), which is all that solving or playing needs.
///
/// Two mazes are equal when their walls, ends, items, rules and terrain are, however they were made.
#[derive(Clone)]
pub struct Maze {
    pub(crate) grid: Grid,
    /// The edges with no wall; both of their cells are open. A block maze has none.
    pub(crate) passages: Option<BitSet>,
    /// The cells that are not solid; with `None`, all. A block maze always has them.
    pub(crate) open: Option<BitSet>,
    /// As in [`AnyLattice`]. A crossing's tunnel and both ends of its bridge are passages, and
    /// crossings never touch.
    pub(crate) tunnels: Option<BitSet>,
    pub(crate) start: Cell,
    /// Sorted, and never empty.
    pub(crate) goals: Vec<Cell>,
    pub(crate) items: Vec<(Cell, Item)>,
    pub(crate) night: bool,
    pub(crate) features: features::Features,
    pub(crate) terrain: Option<terrain::Terrain>,
    pub(crate) recipe: Option<Box<Recipe>>,
}

impl Maze {
    /// A thin-walled maze with every wall standing, from its first cell to its last.
    ///
    /// # Errors
    /// If there is not the memory for it.
    pub fn walled(grid: Grid) -> Result<Self, Error> {
        ensure_memory(grid.edge_slots() as u64 / 8)?;
        Ok(Self::from_planes(grid, Some(BitSet::new(grid.edge_slots())), None))
    }

    /// A block maze that is solid throughout, from its first block to its last.
    ///
    /// # Errors
    /// As for [`Grid::new`], or if there is not the memory for it.
    pub fn solid(rows: u32, cols: u32) -> Result<Self, Error> {
        let grid = Grid::new(Shape::Square, rows, cols)?;
        ensure_memory(grid.slots() as u64 / 8)?;
        Ok(Self::from_planes(grid, None, Some(BitSet::new(grid.slots()))))
    }

    /// A block maze whose walls are where `is_wall(row, col)` says.
    ///
    /// # Errors
    /// As for [`solid`](Self::solid).
    pub fn from_blocks(
        rows: u32,
        cols: u32,
        mut is_wall: impl FnMut(u32, u32) -> bool,
    ) -> Result<Self, Error> {
        let mut maze = Self::solid(rows, cols)?;
        if let Some(open) = &mut maze.open {
            for row in 0..rows {
                let first = maze.grid.row_start(0, row).index();
                for col in 0..cols {
                    open.insert_if(first + col as usize, !is_wall(row, col));
                }
            }
        }
        Ok(maze)
    }

    pub(crate) fn from_planes(grid: Grid, passages: Option<BitSet>, open: Option<BitSet>) -> Self {
        let last_row = grid.rows() - 1;
        let last = Cell(grid.row_start(grid.floors() - 1, last_row).0 + grid.row_len(last_row) - 1);

        Self {
            grid,
            passages,
            open,
            tunnels: None,
            start: grid.row_start(0, 0),
            goals: vec![last],
            items: Vec::new(),
            night: false,
            features: features::Features::default(),
            terrain: None,
            recipe: None,
        }
    }

    /// Its cells.
    #[inline]
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// True for a block maze, false for a thin-walled one.
    #[inline]
    pub fn is_blocks(&self) -> bool {
        self.passages.is_none()
    }

    /// Whether a thin-walled maze leaves cells out.
    pub fn is_masked(&self) -> bool {
        self.passages.is_some() && self.open.is_some()
    }

    /// Whether any passage runs under another.
    pub fn is_woven(&self) -> bool {
        self.tunnels.is_some()
    }

    /// Where a route begins.
    pub fn start(&self) -> Cell {
        self.start
    }

    /// Where a route may end, in reading order. There is at least one, and the nearest counts.
    pub fn goals(&self) -> &[Cell] {
        &self.goals
    }

    /// Whether a route may end in this cell.
    #[inline]
    pub fn is_goal(&self, cell: Cell) -> bool {
        self.goals.binary_search(&cell).is_ok()
    }

    pub(crate) fn is_end(&self, cell: Cell) -> bool {
        cell == self.start || self.is_goal(cell)
    }

    /// False for a solid block, and for a cell that a mask leaves out.
    #[inline]
    pub fn is_open(&self, cell: Cell) -> bool {
        self.open.as_ref().is_none_or(|open| open.contains(cell))
    }

    /// How many cells are open.
    pub fn open_count(&self) -> u64 {
        self.open.as_ref().map_or_else(|| self.grid.cell_count(), BitSet::count)
    }

    /// The open cell at a position.
    ///
    /// # Errors
    /// If the position is outside the maze or inside a wall.
    pub fn locate(&self, position: impl Into<Position>) -> Result<Cell, Error> {
        let position = position.into();
        match self.grid.locate(position)? {
            cell if self.is_open(cell) => Ok(cell),
            _ if self.is_blocks() => Err(refusal!(Invalid, "inside-wall", position = position)),
            _ => Err(refusal!(Invalid, "outside-mask", position = position)),
        }
    }

    /// The ways by which a cell can be left. Gates are the player's concern, and do not count here.
    #[inline]
    #[doc(alias = "successors", alias = "neighbors")]
    pub fn exits(&self, cell: Cell) -> Ways {
        match (&self.passages, &self.open, self.grid.squares()) {
            (Some(passages), ..) => {
                with_lattice!(self.lattice(), |lattice| lattice.ways_through(passages, cell))
            }
            (None, Some(open), Some(squares)) if open.contains(cell) => squares.ways_to(open, cell),
            _ => Ways::NONE,
        }
    }

    /// Where one move leads, unless a wall is in the way. Passing under a crossing is one move.
    #[inline]
    pub fn step(&self, cell: Cell, way: Way) -> Option<Cell> {
        self.exits(cell).contains(way).then(|| self.lattice().step(cell, way))
    }

    /// The exit of `from` that leads to `to`.
    pub fn way_between(&self, from: Cell, to: Cell) -> Option<Way> {
        self.exits(from).iter().find(|&way| self.lattice().step(from, way) == to)
    }

    /// If a passage runs under this cell, the line that it follows: [`Way::EAST`] or
    /// [`Way::SOUTH`].
    #[inline]
    pub fn tunnel_under(&self, cell: Cell) -> Option<Way> {
        let tunnels = self.tunnels.as_ref()?;
        [Way::EAST, Way::SOUTH]
            .into_iter()
            .find(|line| tunnels.contains(self.grid.owned_edge(cell, line.0)))
    }

    #[inline(always)]
    pub(crate) fn lattice(&self) -> AnyLattice<'_> {
        AnyLattice { grid: &self.grid, stairs: None, tunnels: self.tunnels.as_ref() }
    }

    /// A copy of the set of open cells.
    pub(crate) fn open_cells(&self) -> BitSet {
        self.open.clone().unwrap_or_else(|| self.grid.all_cells())
    }
}

impl PartialEq for Maze {
    fn eq(&self, other: &Self) -> bool {
        self.grid == other.grid
            && self.start == other.start
            && self.goals == other.goals
            && self.night == other.night
            && self.items == other.items
            && self.passages == other.passages
            && self.open == other.open
            && self.tunnels == other.tunnels
            && self.features == other.features
            && self.terrain == other.terrain
    }
}

impl Eq for Maze {}

impl fmt::Debug for Maze {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let grid = &self.grid;
        out.debug_struct("Maze")
            .field("shape", &grid.shape())
            .field("size", &(grid.rows(), grid.cols(), grid.floors()))
            .field("blocks", &self.is_blocks())
            .field("start", &grid.position(self.start))
            .field("goal", &grid.position(self.goals[0]))
            .finish_non_exhaustive()
    }
}
