//! The generators, and the one table that says what each can do.
//!
//! Each generator has a file of its name. `driver.rs` says what a generator must provide, and the
//! other files are data structures that they use. `CONTRIBUTING.md` shows how to add one.

mod aldous_broder;
mod backtracker;
mod binary_tree;
mod block_nodes;
mod cave;
mod division;
pub(crate) mod driver;
mod dungeon;
mod eller;
mod garden;
mod growing_forest;
mod growing_tree;
mod hunt_and_kill;
pub(crate) mod join_regions;
mod kruskal;
mod micromouse;
mod origin_shift;
mod prim;
mod random_bag;
pub(crate) mod row_by_row;

mod permutation;
mod shuffled_walls;
mod sidewinder;
mod true_prim;
mod unvisited;
mod walk_map;
mod wall_heap;
mod wilson;

pub use growing_tree::Rule;

use crate::{Grid, Shape, named_choices};
use driver::{DynGenerator, GeneratorInput, on_any_grid, on_squares};
use row_by_row::{DynRowGenerator, RowByRow, streamed};

named_choices! {
    /// A way of making a maze.
    pub enum Generator {
        /// Depth-first search: long winding corridors and few dead ends
        #[default]
        Backtracker = "backtracker",
        /// Walks until stuck, then hunts for a new start: winding, with no stack
        HuntAndKill = "hunt-and-kill",
        /// Grows from a list of cells; a rule picks which, and sets the texture
        GrowingTree = "growing-tree",
        /// Several depth-first trees that grow at once and merge
        GrowingForest = "growing-forest",
        /// Adds a random frontier cell: short branches that radiate from the start
        Prim = "prim",
        /// Prim's minimum spanning tree over random weights
        TruePrim = "true-prim",
        /// Opens walls in random order unless that makes a loop
        Kruskal = "kruskal",
        /// Loop-erased random walks: every maze is equally likely
        Wilson = "wilson",
        /// One random walk: every maze is equally likely, but it is slow
        AldousBroder = "aldous-broder",
        /// Moves the root of a finished maze about, so it is perfect at every step
        OriginShift = "origin-shift",
        /// One row at a time, with sets: any height in the memory of a row
        Eller = "eller",
        /// Runs along each row with one way down from each; very fast
        Sidewinder = "sidewinder",
        /// Each cell opens east or south: the fastest, and easy to solve
        BinaryTree = "binary-tree",
        /// Splits chambers with walls: long straight lines
        Division = "division",
        /// The classic game's hedges: blocks with no frame, and loops
        Garden = "garden",
        /// Rooms joined by corridors, in blocks
        Dungeon = "dungeon",
        /// Cellular caves joined into one, in blocks
        Cave = "cave",
        /// By the rules of the robot contests: from a corner to an open centre, by several routes
        Micromouse = "micromouse",
    }
}

/// The grids that a generator works on.
#[derive(Clone, Copy, PartialEq, Eq)]
enum GridSupport {
    /// Every shape, with masks, floors and crossings.
    AnyGrid,
    /// A whole square grid on one floor.
    Squares,
    /// The same, and it carves blocks rather than thin walls.
    Blocks,
}

/// Begins a stream, given its rows, columns and seed.
type BeginStream = fn(u32, u32, u64) -> Box<dyn DynRowGenerator>;

pub(crate) struct GeneratorInfo {
    support: GridSupport,
    /// Working memory, in bits for each slot of a square grid.
    working_bits: u64,
    pub begin: fn(GeneratorInput<'_>) -> Box<dyn DynGenerator>,
}

impl Generator {
    /// Its working memory on a grid of this size, in bits for each slot, if the cells are squares.
    pub(crate) fn working_bits(self, grid: &Grid) -> u64 {
        let has_bytes = self == Self::Backtracker && unvisited::NeighbourBytes::suits(grid);
        self.info().working_bits + if has_bytes { 7 } else { 0 }
    }

    pub(crate) fn info(self) -> GeneratorInfo {
        use GridSupport::{AnyGrid, Blocks, Squares};
        let info = |support, working_bits, begin| GeneratorInfo { support, working_bits, begin };
        match self {
            Self::Backtracker => info(AnyGrid, 2, backtracker::begin),
            Self::HuntAndKill => info(AnyGrid, 3, on_any_grid::<hunt_and_kill::HuntAndKill>),
            Self::GrowingTree => info(AnyGrid, 20, on_any_grid::<growing_tree::GrowingTree>),
            Self::GrowingForest => info(AnyGrid, 12, on_any_grid::<growing_forest::GrowingForest>),
            Self::Prim => info(AnyGrid, 4, on_any_grid::<prim::Prim>),
            Self::TruePrim => info(AnyGrid, 76, on_any_grid::<true_prim::TruePrim>),
            Self::Kruskal => info(AnyGrid, 50, on_any_grid::<kruskal::Kruskal>),
            Self::Wilson => info(AnyGrid, 10, on_any_grid::<wilson::Wilson>),
            Self::AldousBroder => info(AnyGrid, 3, on_any_grid::<aldous_broder::AldousBroder>),
            Self::OriginShift => info(AnyGrid, 13, on_any_grid::<origin_shift::OriginShift>),
            Self::Eller => info(Squares, 1, on_squares::<RowByRow<eller::Eller>>),
            Self::Sidewinder => info(Squares, 1, on_squares::<RowByRow<sidewinder::Sidewinder>>),
            Self::BinaryTree => info(Squares, 1, on_squares::<RowByRow<binary_tree::BinaryTree>>),
            Self::Division => info(Squares, 3, on_squares::<division::Division>),
            Self::Garden => info(Blocks, 2, on_squares::<garden::Garden>),
            Self::Dungeon => info(Blocks, 8, on_squares::<dungeon::Dungeon>),
            Self::Cave => info(Blocks, 64, on_squares::<cave::Cave>),
            Self::Micromouse => info(Squares, 100, on_squares::<micromouse::Micromouse>),
        }
    }

    pub(crate) fn begin_stream(self) -> Option<BeginStream> {
        match self {
            Self::Eller => Some(streamed::<eller::Eller>),
            Self::Sidewinder => Some(streamed::<sidewinder::Sidewinder>),
            Self::BinaryTree => Some(streamed::<binary_tree::BinaryTree>),
            _ => None,
        }
    }

    /// Whether it works on a grid of this shape.
    pub fn supports(self, shape: Shape) -> bool {
        shape == Shape::Square || self.supports_any_grid()
    }

    /// Whether it works on every shape, and with masks, floors and crossings.
    pub fn supports_any_grid(self) -> bool {
        self.info().support == GridSupport::AnyGrid
    }

    /// Whether it makes only block mazes.
    pub fn makes_blocks(self) -> bool {
        self.info().support == GridSupport::Blocks
    }
}
