//! A maze as solvers see it: cells with exits.

use crate::bit_set::BitSet;
use crate::grid::{Edge, Lattice, Squares};
use crate::{Cell, Maze, Way, Ways};

/// The cost of a move. With [`DIAGONAL`] it gives √2 to twelve places, so lengths compare exactly
/// in whole numbers.
pub(crate) const STRAIGHT: u64 = 470_832;
pub(crate) const DIAGONAL: u64 = 665_857;

/// Solvers are generic over it, so each is written once and compiled for each kind of maze.
pub(crate) trait Graph: Copy {
    /// Whether ways 4 to 7 are diagonals: each lies between the way four below it and the next one
    /// clockwise.
    const HAS_DIAGONALS: bool = false;

    fn lattice(self) -> impl Lattice;

    /// The ways by which an open cell can be left.
    fn exits(self, cell: Cell) -> Ways;

    /// The exits that lead to a member of `cells`, all of which are open.
    #[inline(always)]
    fn exits_to(self, cells: &BitSet, cell: Cell) -> Ways {
        self.exits(cell).iter().filter(|&way| cells.contains(self.step(cell, way))).collect()
    }

    #[inline(always)]
    fn step(self, cell: Cell, way: Way) -> Cell {
        self.lattice().step(cell, way)
    }

    #[inline(always)]
    fn back(self, cell: Cell, way: Way) -> Way {
        self.lattice().back(cell, way)
    }

    #[inline(always)]
    fn edge(self, cell: Cell, way: Way) -> Edge {
        self.lattice().edge(cell, way)
    }

    #[inline(always)]
    fn packed_bits(self) -> u32 {
        if Self::HAS_DIAGONALS { 4 } else { self.lattice().packed_bits() }
    }

    #[inline(always)]
    fn cost(self, way: Way) -> u64 {
        if Self::HAS_DIAGONALS && way.0 >= 4 { DIAGONAL } else { STRAIGHT }
    }
}

/// A block maze.
#[derive(Clone, Copy)]
pub(crate) struct BlockGraph<'a>(pub &'a Squares, pub &'a BitSet);

impl<'a> BlockGraph<'a> {
    pub fn of(maze: &'a Maze) -> Option<Self> {
        Some(Self(maze.grid.squares()?, maze.open.as_ref().filter(|_| maze.is_blocks())?))
    }

    /// Where a diagonal move leads, unless it would cut a corner or end in a wall.
    #[inline(always)]
    pub fn diagonal_step(self, cell: Cell, way: Way) -> Option<Cell> {
        let (next, [a, b]) = (WithDiagonals(self).step(cell, way), diagonal_parts(way));
        (self.1.contains(self.step(cell, a))
            & self.1.contains(self.step(cell, b))
            & self.1.contains(next))
        .then_some(next)
    }
}

impl Graph for BlockGraph<'_> {
    #[inline(always)]
    fn lattice(self) -> impl Lattice {
        self.0
    }

    #[inline(always)]
    fn exits(self, cell: Cell) -> Ways {
        self.0.ways_to(self.1, cell)
    }

    #[inline(always)]
    fn exits_to(self, cells: &BitSet, cell: Cell) -> Ways {
        self.0.ways_to(cells, cell)
    }
}

/// A thin-walled maze.
#[derive(Clone, Copy)]
pub(crate) struct ThinWallGraph<'a, L>(pub L, pub &'a BitSet);

impl<L: Lattice> Graph for ThinWallGraph<'_, L> {
    #[inline(always)]
    fn lattice(self) -> impl Lattice {
        self.0
    }

    #[inline(always)]
    fn exits(self, cell: Cell) -> Ways {
        self.0.ways_through(self.1, cell)
    }

    #[inline(always)]
    fn exits_to(self, cells: &BitSet, cell: Cell) -> Ways {
        self.exits(cell).and(self.0.ways_to(cells, cell))
    }
}

/// Any maze, asking for each cell what kind it is.
#[derive(Clone, Copy)]
pub(crate) struct AnyGraph<'a>(pub &'a Maze);

impl Graph for AnyGraph<'_> {
    #[inline(always)]
    fn lattice(self) -> impl Lattice {
        self.0.layers()
    }

    fn exits(self, cell: Cell) -> Ways {
        self.0.exits(cell)
    }
}

/// A square maze with diagonal moves, which need both ways round the corner to be open.
#[derive(Clone, Copy)]
pub(crate) struct WithDiagonals<P>(pub P);

/// The two straight ways that make up a diagonal one.
#[inline(always)]
pub(crate) fn diagonal_parts(way: Way) -> [Way; 2] {
    [Way(way.0 & 3), Way((way.0 + 1) & 3)]
}

impl<P: Graph> Graph for WithDiagonals<P> {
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
        if way.0 >= 4 { self.0.step(next, second) } else { next }
    }

    #[inline(always)]
    fn back(self, _: Cell, way: Way) -> Way {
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
            (None, Some(passages)) => $crate::grid::with_lattice!(maze.layers(), |lattice| {
                let $graph = ThinWallGraph(lattice, passages);
                $body
            }),
            (None, None) => unreachable!("a maze with no passages is a square grid of blocks"),
        }
    }};
}
pub(crate) use with_graph;
