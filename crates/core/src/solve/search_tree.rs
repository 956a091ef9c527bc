//! What a search remembers in order to give its route: each cell's parent, which is the cell that
//! it was reached from.

use super::Route;
use super::graph::{AnyGraph, Graph};
use super::problem::Problem;
use crate::bit_set::BitSet;
use crate::grid::WayMap;
use crate::{Cell, Maze, Way, Ways};

/// The parent of each cell, stored as the way back to it in two or four bits.
#[derive(Clone)]
pub(super) struct Parents(WayMap);

impl Parents {
    pub fn new(problem: &Problem<'_>) -> Self {
        let width = Self::bits_for_a_cell(problem.maze, problem.query.diagonal);
        Self(WayMap::new(problem.maze.grid.slots(), width))
    }

    /// For a maze with no diagonal moves.
    pub fn for_maze(maze: &Maze) -> Self {
        Self(WayMap::new(maze.grid.slots(), Self::bits_for_a_cell(maze, false)))
    }

    pub fn bits_for_a_cell(maze: &Maze, diagonal: bool) -> u32 {
        if diagonal { 4 } else { AnyGraph(maze).packed_bits() }
    }

    /// A cell's parent may be set only once.
    #[inline(always)]
    pub fn set(&mut self, graph: impl Graph, cell: Cell, way_back: Way) {
        self.0.record(cell, way_back, graph.packed_bits());
    }

    /// The way from a cell to its parent. It means nothing at the start.
    #[inline(always)]
    pub fn way_back(&self, graph: impl Graph, cell: Cell) -> Way {
        self.0.get(cell, graph.packed_bits())
    }

    /// The route from the start to `cell`, found by following the parents back.
    #[cold]
    pub fn route_to(&self, graph: impl Graph, problem: &Problem<'_>, cell: Cell) -> Route {
        let mut route = Route::empty_at(&problem.maze.grid, problem.start());
        route.extend_to(graph, self, cell);
        route
    }
}

/// The cells that a search has visited, each with its parent. Textbooks call it the closed set.
#[derive(Clone)]
pub(super) struct SearchTree {
    /// The complement is stored because it leaves out solid blocks too, which spares a test.
    outside: BitSet,
    parents: Parents,
    len: u64,
}

impl SearchTree {
    /// A tree with no cell in it, not even the start.
    pub fn new(problem: &Problem<'_>) -> Self {
        Self { outside: problem.maze.open_cells(), parents: Parents::new(problem), len: 0 }
    }

    pub fn len(&self) -> u64 {
        self.len
    }

    /// Whether an open cell is in the tree.
    #[inline(always)]
    pub fn contains(&self, cell: Cell) -> bool {
        !self.outside.contains(cell)
    }

    /// Adds a cell that is not in the tree. For the start, any `way_back` will do.
    #[inline(always)]
    pub fn insert(&mut self, graph: impl Graph, cell: Cell, way_back: Way) {
        self.outside.remove(cell);
        self.parents.set(graph, cell, way_back);
        self.len += 1;
    }

    /// The exits of `cell` that lead to cells outside the tree.
    #[inline(always)]
    pub fn exits_to_new_cells(&self, graph: impl Graph, cell: Cell) -> Ways {
        graph.exits_to(&self.outside, cell)
    }

    /// As for [`Parents::way_back`].
    #[inline(always)]
    pub fn way_back(&self, graph: impl Graph, cell: Cell) -> Way {
        self.parents.way_back(graph, cell)
    }

    /// As for [`Parents::route_to`].
    #[inline(always)]
    pub fn route_to(&self, graph: impl Graph, problem: &Problem<'_>, cell: Cell) -> Route {
        self.parents.route_to(graph, problem, cell)
    }
}
