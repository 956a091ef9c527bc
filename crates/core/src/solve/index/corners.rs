//! The corners of a block maze, and which of them a block has in plain view.

use crate::bit_set::{BitSet, ones};
use crate::solve::graph::{BlockGraph, DIAGONAL, Graph, STRAIGHT, diagonal_parts};
use crate::{Cell, Grid, Way};

/// A corner is a road from which a shortest route can turn round the corner of a wall.
pub(super) struct Corners<'a> {
    pub roads: BlockGraph<'a>,
    pub cells: BitSet,
    /// For each road and straight way, how many plain roads follow before a wall or a corner; at
    /// most 255.
    runs: Vec<[u8; 4]>,
}

impl<'a> Corners<'a> {
    pub fn new(grid: &Grid, roads: BlockGraph<'a>) -> Self {
        let mut cells = BitSet::new(grid.slots());
        let (first, end) = (grid.at(0, 0).index(), grid.row_start(0, grid.rows()).index());
        for at in (first..end).step_by(64) {
            let beyond = |ways: &[Way]| {
                roads
                    .1
                    .word_at(ways.iter().fold(Cell::at(at), |at, &way| roads.step(at, way)).index())
            };
            let turns = (4..8).map(|way| diagonal_parts(Way(way)));
            let turns =
                turns.fold(0, |all, [a, b]| all | beyond(&[a]) & beyond(&[b]) & !beyond(&[a, b]));
            ones(turns & beyond(&[])).for_each(|bit| cells.insert(at + bit));
        }
        let mut runs = vec![[0u8; 4]; grid.slots()];
        let mut measure = |at: usize, ways: [Way; 2]| {
            for way in ways {
                let next = roads.step(Cell::at(at), way);
                if roads.1.contains(next) && !cells.contains(next) {
                    runs[at][way.index()] = runs[next.index()][way.index()].saturating_add(1);
                }
            }
        };
        (first..end).for_each(|at| measure(at, [Way::WEST, Way::NORTH]));
        (first..end).rev().for_each(|at| measure(at, [Way::EAST, Way::SOUTH]));
        Self { roads, cells, runs }
    }

    /// How many plain roads follow `from` along a straight way, and the block that ends them.
    fn run(&self, from: Cell, way: Way) -> (u32, Cell) {
        let (mut here, mut length) = (from, 0);
        loop {
            let stretch = self.runs[here.index()][way.index()];
            here = self.roads.0.leap(here, way, stretch.into());
            length += u32::from(stretch);
            if stretch < u8::MAX {
                return (length, self.roads.step(here, way));
            }
        }
    }

    /// Gives `found` each corner that `from` reaches by a diagonal and a straight line with no
    /// other corner or wall in the parallelogram between them, and the cost of that.
    pub fn in_view(&self, from: Cell, mut found: impl FnMut(Cell, u64)) {
        let clear = [0, 1, 2, 3].map(|way| {
            let (length, end) = self.run(from, Way(way));
            if self.cells.contains(end) {
                found(end, u64::from(length + 1) * STRAIGHT);
            }
            length
        });
        for diagonal in (4..8).map(Way) {
            let mut widths = diagonal_parts(diagonal).map(|way| (way, clear[way.index()]));
            let (mut here, mut cost) = (from, 0);
            while let Some(next) = self.roads.diagonal_step(here, diagonal) {
                (here, cost) = (next, cost + DIAGONAL);
                if self.cells.contains(here) {
                    found(here, cost);
                    break;
                }
                for (way, width) in &mut widths {
                    let (length, end) = self.run(here, *way);
                    if length < *width && self.cells.contains(end) {
                        found(end, cost + u64::from(length + 1) * STRAIGHT);
                    }
                    *width = length.min(*width);
                }
            }
        }
    }
}
