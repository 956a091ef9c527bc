//! A way through a maze.

use std::f64::consts::SQRT_2;
use std::fmt;

use super::graph::{Graph, diagonal_parts, is_diagonal};
use super::search_tree::Parents;
use crate::grid::{AnyLattice, Lattice, with_lattice};
use crate::{Cell, Grid, Position, Way};

/// One move in a byte. The low four bits are a way. A flag above them says that the move has a
/// second half: the same way again, under a crossing, or the next way clockwise, which makes a
/// diagonal.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Move(u8);

impl Move {
    const UNDER: u8 = 16;
    const DIAGONAL: u8 = 32;

    #[inline(always)]
    pub fn new<G: Graph>(graph: G, from: Cell, way: Way) -> Self {
        if G::HAS_DIAGONALS && is_diagonal(way) {
            Self(way.0 & 3 | Self::DIAGONAL)
        } else if graph.lattice().passes_under(from, way) {
            Self(way.0 | Self::UNDER)
        } else {
            Self(way.0)
        }
    }

    #[inline(always)]
    fn first(self) -> Way {
        Way(self.0 & 15)
    }

    #[inline(always)]
    fn apply(self, lattice: impl Lattice, cell: Cell) -> Cell {
        let next = lattice.step(cell, self.first());
        match self.0 & (Self::UNDER | Self::DIAGONAL) {
            0 => next,
            Self::UNDER => lattice.step(next, self.first()),
            _ => lattice.step(next, diagonal_parts(self.first())[1]),
        }
    }
}

/// A way through a maze, in one byte a move.
#[derive(Clone, PartialEq, Eq)]
#[doc(alias = "path")]
pub struct Route {
    grid: Grid,
    start: Cell,
    end: Cell,
    moves: Vec<Move>,
}

impl Route {
    /// How many moves it takes.
    pub fn moves(&self) -> usize {
        self.moves.len()
    }

    /// Its length, counting √2 for a diagonal move and 1 for any other.
    pub fn length(&self) -> f64 {
        let diagonals = self.moves.iter().filter(|step| step.0 & Move::DIAGONAL != 0).count();
        (self.moves.len() - diagonals) as f64 + diagonals as f64 * SQRT_2
    }

    /// Its first cell.
    pub fn start(&self) -> Cell {
        self.start
    }

    /// Its last cell.
    pub fn end(&self) -> Cell {
        self.end
    }

    /// Its cells from start to end: one more than its moves.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        let after_each_move = self.moves.iter().scan(self.start, |here, step| {
            *here = with_lattice!(AnyLattice::of(&self.grid), |lattice| step.apply(lattice, *here));
            Some(*here)
        });
        std::iter::once(self.start).chain(after_each_move)
    }

    /// The positions of its [`cells`](Self::cells).
    pub fn positions(&self) -> impl Iterator<Item = Position> + '_ {
        self.cells().map(|cell| self.grid.position(cell))
    }

    pub(crate) fn empty_at(grid: &Grid, start: Cell) -> Self {
        Self { grid: *grid, start, end: start, moves: Vec::new() }
    }

    pub(super) fn of_moves(grid: &Grid, start: Cell, end: Cell, moves: Vec<Move>) -> Self {
        Self { grid: *grid, start, end, moves }
    }

    /// Goes on from the end by one move.
    #[inline(always)]
    pub(crate) fn push(&mut self, graph: impl Graph, way: Way) {
        self.moves.push(Move::new(graph, self.end, way));
        self.end = graph.step(self.end, way);
    }

    /// Goes on from the end to `to`, whose `parents` lead back to the end.
    pub(super) fn extend_to(&mut self, graph: impl Graph, parents: &Parents, to: Cell) {
        let old_len = self.moves.len();
        let mut here = to;
        while here != self.end {
            let back = parents.way_back(graph, here);
            let parent = graph.step(here, back);
            self.moves.push(Move::new(graph, parent, graph.back(here, back)));
            here = parent;
        }
        self.moves[old_len..].reverse();
        self.end = to;
    }
}

impl fmt::Debug for Route {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [start, end] = [self.start, self.end].map(|cell| self.grid.position(cell));
        write!(out, "Route({start} to {end} in {} moves)", self.moves())
    }
}
