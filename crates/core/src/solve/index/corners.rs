//! The corners of a block maze, and which of them a block has in plain view.

use crate::bit_set::{BitSet, ones};
use crate::solve::cost::{Cost, DIAGONAL, STRAIGHT};
use crate::solve::graph::{BlockGraph, Graph, diagonal_parts};
use crate::{Cell, Grid, Way};

/// A *corner* is a road at which a shortest route can turn round the corner of a wall. The paper
/// calls it a subgoal.
pub(super) struct Corners<'a> {
    pub blocks: BlockGraph<'a>,
    pub cells: BitSet,
    /// For each block and straight way, how many roads follow before a wall or a corner. It stops
    /// counting at 255.
    clearances: Vec<[u8; 4]>,
}

/// A straight line of roads that are not corners.
struct Stretch {
    length: u32,
    /// The wall or corner that comes after it.
    end: Cell,
}

impl<'a> Corners<'a> {
    pub fn new(grid: &Grid, blocks: BlockGraph<'a>) -> Self {
        let slots = grid.at(0, 0).index()..grid.row_start(0, grid.rows()).index();
        let mut cells = BitSet::new(grid.slots());
        for first in slots.clone().step_by(64) {
            for bit in ones(corners_from(blocks, Cell::at(first))) {
                cells.insert(first + bit);
            }
        }

        // A block's clearance is one more than its neighbour's, so that neighbour must come first.
        let mut clearances = vec![[0u8; 4]; grid.slots()];
        let mut measure = |at: usize, ways: [Way; 2]| {
            for way in ways {
                let next = blocks.step(Cell::at(at), way);
                if blocks.is_road(next) && !cells.contains(next) {
                    let beyond = clearances[next.index()][way.index()];
                    clearances[at][way.index()] = beyond.saturating_add(1);
                }
            }
        };
        for at in slots.clone() {
            measure(at, [Way::WEST, Way::NORTH]);
        }
        for at in slots.rev() {
            measure(at, [Way::EAST, Way::SOUTH]);
        }
        Self { blocks, cells, clearances }
    }

    /// Gives `found` each corner that is in plain view of `from`, and the cost of going there.
    ///
    /// In plain view means that some diagonal moves and then some straight ones lead there, with no
    /// wall or other corner in the parallelogram that those two lines span.
    pub fn in_view(&self, from: Cell, mut found: impl FnMut(Cell, Cost)) {
        let mut straight_lengths = [0; 4];
        for way in (0..4).map(Way) {
            let Stretch { length, end } = self.stretch(from, way);
            straight_lengths[way.index()] = length;
            if self.cells.contains(end) {
                found(end, u64::from(length + 1) * STRAIGHT);
            }
        }
        for diagonal in (4..8).map(Way) {
            // How far one can see along each part of the diagonal. It only ever narrows.
            let parts = diagonal_parts(diagonal);
            let mut widths = parts.map(|way| straight_lengths[way.index()]);
            let mut here = from;
            let mut cost = 0;
            while let Some(next) = self.blocks.diagonal_step(here, diagonal) {
                here = next;
                cost += DIAGONAL;
                if self.cells.contains(here) {
                    found(here, cost);
                    break;
                }
                for (way, width) in parts.into_iter().zip(&mut widths) {
                    let Stretch { length, end } = self.stretch(here, way);
                    if length < *width && self.cells.contains(end) {
                        found(end, cost + u64::from(length + 1) * STRAIGHT);
                    }
                    *width = length.min(*width);
                }
            }
        }
    }

    /// The stretch that follows `from` along a straight way.
    fn stretch(&self, from: Cell, way: Way) -> Stretch {
        let mut here = from;
        let mut length = 0;
        loop {
            let clearance = self.clearances[here.index()][way.index()];
            here = self.blocks.squares.leap(here, way, clearance.into());
            length += u32::from(clearance);
            if clearance < u8::MAX {
                return Stretch { length, end: self.blocks.step(here, way) };
            }
        }
    }
}

/// A bit for each of the 64 blocks from `first` on, which is set if that block is a corner: a road
/// with a wall diagonally beside it, and roads on both sides of that wall.
fn corners_from(blocks: BlockGraph<'_>, first: Cell) -> u64 {
    let roads_from = |block: Cell| blocks.roads.word_at(block.index());
    let mut corners = 0;
    for [a, b] in (4..8).map(Way).map(diagonal_parts) {
        let sides = roads_from(blocks.step(first, a)) & roads_from(blocks.step(first, b));
        let diagonal = roads_from(blocks.step(blocks.step(first, a), b));
        corners |= sides & !diagonal;
    }
    corners & roads_from(first)
}
