//! A maze as solvers see it: a graph whose nodes are the open cells, and whose edges are their
//! exits.

use super::cost::{Cost, DIAGONAL, STRAIGHT};
use crate::bit_set::BitSet;
use crate::grid::{Edge, Lattice, Squares};
use crate::{Cell, Maze, Way, Ways};

/// Solvers are generic over it, so each is written once and compiled for each kind of maze.
pub(crate) trait Graph: Copy {
    /// Whether ways 4 to 7 are diagonals; see [`diagonal_parts`].
    const HAS_DIAGONALS: bool = false;

    /// Which cell lies next to which, wall or no wall.
    fn lattice(self) -> impl Lattice;

    /// The ways by which an open cell can be left.
    fn exits(self, cell: Cell) -> Ways;

    /// The exits that lead to a member of `cells`, all of which are open.
    #[inline(always)]
    fn exits_to(self, cells: &BitSet, cell: Cell) -> Ways {
        self.exits(cell).iter().filter(|&way| cells.contains(self.step(cell, way))).collect()
    }

    /// At least the exits that lead to a member of `cells`, and no way through a thin wall. It is for
    /// a loop that tests each neighbour itself.
    #[inline(always)]
    fn ways_to_try(self, cells: &BitSet, cell: Cell) -> Ways {
        self.exits_to(cells, cell)
    }

    /// The neighbour that an exit leads to.
    #[inline(always)]
    fn step(self, cell: Cell, way: Way) -> Cell {
        self.lattice().step(cell, way)
    }

    /// The exit by which that neighbour leads back to `cell`.
    #[inline(always)]
    fn back(self, cell: Cell, way: Way) -> Way {
        self.lattice().back(cell, way)
    }

    #[inline(always)]
    fn edge(self, cell: Cell, way: Way) -> Edge {
        self.lattice().edge(cell, way)
    }

    /// The bits that it takes to store a way.
    #[inline(always)]
    fn packed_bits(self) -> u32 {
        if Self::HAS_DIAGONALS { 4 } else { self.lattice().packed_bits() }
    }

    #[inline(always)]
    fn has_diagonals(self) -> bool {
        Self::HAS_DIAGONALS
    }

    /// The cost of one move, terrain aside.
    #[inline(always)]
    fn cost(self, way: Way) -> Cost {
        if Self::HAS_DIAGONALS && is_diagonal(way) { DIAGONAL } else { STRAIGHT }
    }
}

/// A block maze.
#[derive(Clone, Copy)]
pub(crate) struct BlockGraph<'a> {
    pub squares: &'a Squares,
    pub roads: &'a BitSet,
}

impl<'a> BlockGraph<'a> {
    /// `None` if the maze has thin walls.
    pub fn of(maze: &'a Maze) -> Option<Self> {
        let roads = maze.open.as_ref().filter(|_| maze.is_blocks())?;
        Some(Self { squares: maze.grid.squares()?, roads })
    }

    #[inline(always)]
    pub fn is_road(self, block: Cell) -> bool {
        self.roads.contains(block)
    }

    /// Where a diagonal move leads, unless it would cut a corner or end in a wall.
    #[inline(always)]
    pub fn diagonal_step(self, cell: Cell, way: Way) -> Option<Cell> {
        let [a, b] = diagonal_parts(way).map(|part| self.step(cell, part));
        let next = WithDiagonals(self).step(cell, way);
        (self.is_road(a) & self.is_road(b) & self.is_road(next)).then_some(next)
    }
}

impl Graph for BlockGraph<'_> {
    #[inline(always)]
    fn lattice(self) -> impl Lattice {
        self.squares
    }

    #[inline(always)]
    fn exits(self, cell: Cell) -> Ways {
        self.squares.ways_to(self.roads, cell)
    }

    #[inline(always)]
    fn exits_to(self, cells: &BitSet, cell: Cell) -> Ways {
        self.squares.ways_to(cells, cell)
    }

    /// Always the same four, so that the compiler unrolls the loop.
    #[inline(always)]
    fn ways_to_try(self, _: &BitSet, cell: Cell) -> Ways {
        self.squares.ways(cell)
    }
}

/// A thin-walled maze.
#[derive(Clone, Copy)]
pub(crate) struct ThinWallGraph<'a, L> {
    pub lattice: L,
    pub passages: &'a BitSet,
}

impl<L: Lattice> Graph for ThinWallGraph<'_, L> {
    #[inline(always)]
    fn lattice(self) -> impl Lattice {
        self.lattice
    }

    #[inline(always)]
    fn exits(self, cell: Cell) -> Ways {
        self.lattice.ways_through(self.passages, cell)
    }

    #[inline(always)]
    fn exits_to(self, cells: &BitSet, cell: Cell) -> Ways {
        self.exits(cell).and(self.lattice.ways_to(cells, cell))
    }
}

/// Any maze. It asks what kind the maze is at every cell, so it is slower than the others.
#[derive(Clone, Copy)]
pub(crate) struct AnyGraph<'a>(pub &'a Maze);

impl Graph for AnyGraph<'_> {
    #[inline(always)]
    fn lattice(self) -> impl Lattice {
        self.0.lattice()
    }

    fn exits(self, cell: Cell) -> Ways {
        self.0.exits(cell)
    }
}

/// A square maze with diagonal moves, which need both ways round the corner to be open.
#[derive(Clone, Copy)]
pub(crate) struct WithDiagonals<G>(pub G);

#[inline(always)]
pub(crate) fn is_diagonal(way: Way) -> bool {
    way.0 >= 4
}

/// The two straight ways that make up a diagonal one. Ways 4 to 7 are south-east, south-west,
/// north-west and north-east.
#[inline(always)]
pub(crate) fn diagonal_parts(way: Way) -> [Way; 2] {
    [Way(way.0 & 3), Way((way.0 + 1) & 3)]
}

impl<G: Graph> Graph for WithDiagonals<G> {
    const HAS_DIAGONALS: bool = true;

    #[inline(always)]
    fn lattice(self) -> impl Lattice {
        self.0.lattice()
    }

    #[inline(always)]
    fn exits(self, cell: Cell) -> Ways {
        let straight = self.0.exits(cell);
        let turns = |first, second| {
            straight.contains(first) && self.0.exits(self.0.step(cell, first)).contains(second)
        };
        let cuts_no_corner = |&way: &Way| {
            let [a, b] = diagonal_parts(way);
            straight.contains(b) && turns(a, b) && turns(b, a)
        };
        (4..8).map(Way).filter(cuts_no_corner).fold(straight, Ways::with)
    }

    #[inline(always)]
    fn step(self, cell: Cell, way: Way) -> Cell {
        let [first, second] = diagonal_parts(way);
        let next = self.0.step(cell, first);
        if is_diagonal(way) { self.0.step(next, second) } else { next }
    }

    #[inline(always)]
    fn back(self, _: Cell, way: Way) -> Way {
        // Straight or diagonal, opposite ways are two apart.
        Way(way.0 ^ 2)
    }
}

/// Evaluates `$body` with `$graph` bound to the quickest [`Graph`] for a maze.
macro_rules! with_graph {
    ($maze:expr, |$graph:ident| $body:expr) => {{
        use $crate::solve::graph::{BlockGraph, ThinWallGraph};
        let maze: &$crate::Maze = $maze;
        match (BlockGraph::of(maze), &maze.passages) {
            (Some($graph), _) => $body,
            (None, Some(passages)) => $crate::grid::with_lattice!(maze.lattice(), |lattice| {
                let $graph = ThinWallGraph { lattice, passages };
                $body
            }),
            (None, None) => unreachable!("a maze with no passages is a square grid of blocks"),
        }
    }};
}
pub(crate) use with_graph;
