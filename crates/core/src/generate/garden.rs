//! The classic game's maze, in blocks. Linear time.
//!
//! 1. Open a third of the border, at random.
//! 2. Carve depth first, two blocks at a time, right up to the edge. The gaps in the border make
//!    loops. The search begins at the bottom-right block, so that block is road whether the size is
//!    odd or even.
//! 3. Connect any gap that is still shut in.
//! 4. If by chance there is no loop, open one more block.

use super::block_nodes::{next_node, ways_to_nodes};
use super::driver::{GeneratorInput, SquareGeneratorImpl};
use crate::bit_set::BitSet;
use crate::event::{Action, Event, Observer};
use crate::grid::{AnyLattice, Lattice, Squares, WayStack};
use crate::random::Rng;
use crate::step::{StepResult, take_steps};
use crate::{Cell, Grid, Way};

#[derive(Clone)]
pub(super) struct Garden {
    gaps_to_open: Vec<Cell>,
    /// The open gaps that may still be shut in.
    gaps_to_check: Vec<Cell>,
    current: Cell,
    /// The nodes that the search has not reached.
    unvisited: BitSet,
    stack: WayStack,
    node_count: u64,
    nodes_reached: u64,
    rng: Rng,
}

impl Garden {
    #[inline(always)]
    fn step(
        &mut self,
        grid: &Grid,
        squares: &Squares,
        roads: &mut BitSet,
        observer: &mut impl Observer,
    ) -> StepResult {
        if let Some(gap) = self.gaps_to_open.pop() {
            roads.insert(gap);
            self.gaps_to_check.push(gap);
            observer.begin_step(Action::OpenBorder, gap);
            return StepResult::Taken;
        }

        let current = self.current;
        let choices = ways_to_nodes(squares, &self.unvisited, current);
        if !choices.is_empty() {
            let way = choices.pick(&mut self.rng);
            let between = squares.step(current, way);
            let next = squares.step(between, way);
            for block in [current, between, next] {
                roads.insert(block);
            }
            self.unvisited.remove(next);
            self.nodes_reached += 1;
            self.stack.push(squares, squares.back(current, way));
            self.current = next;

            observer.begin_step(Action::Carve, next);
            observer.queued(current, None);
            observer.carved_into(current, between);
            observer.carved_into(between, next);
        } else if let Some(way_back) = self.stack.pop(squares) {
            self.current = next_node(squares, current, way_back);

            observer.begin_step(Action::Backtrack, self.current);
            observer.emit(Event::Dequeued(self.current));
        } else {
            return self.finishing_step(grid, squares, roads, observer);
        }
        StepResult::Taken
    }

    /// Stages 3 and 4.
    fn finishing_step(
        &mut self,
        grid: &Grid,
        squares: &Squares,
        roads: &mut BitSet,
        observer: &mut impl Observer,
    ) -> StepResult {
        while let Some(gap) = self.gaps_to_check.pop() {
            if let Some(block) = block_that_frees(grid, squares, roads, gap) {
                roads.insert(block);
                observer.begin_step(Action::Merge, block);
                observer.carved_into(gap, block);
                return StepResult::Taken;
            }
        }
        if has_a_loop(grid, roads) {
            return StepResult::Done;
        }
        let hedges: Vec<Cell> =
            grid.cells().filter(|&block| parts_two_roads(squares, roads, block)).collect();
        let Some(&hedge) = hedges.get(self.rng.index(hedges.len())) else {
            return StepResult::Done;
        };
        roads.insert(hedge);
        observer.begin_step(Action::OpenLoop, hedge);
        StepResult::Taken
    }
}

/// The block to open if `gap` is shut in. That can happen only with an even size, which leaves a
/// first row or column that the search never enters.
fn block_that_frees(grid: &Grid, squares: &Squares, roads: &BitSet, gap: Cell) -> Option<Cell> {
    let at = grid.position(gap);
    let in_spare_row = at.row == 0 && grid.rows().is_multiple_of(2);
    let in_spare_col = at.col == 0 && grid.cols().is_multiple_of(2);
    let to_roads = squares.ways_to(roads, gap);
    let is_connected = match (in_spare_row, in_spare_col) {
        (false, false) => true,
        (true, true) => !to_roads.is_empty(),
        // Each block beside it faces a node, so an open one leads in. The corner is the exception.
        _ => to_roads.iter().any(|way| squares.step(gap, way) != grid.at(0, 0)),
    };
    let inward = if in_spare_row { Way::SOUTH } else { Way::EAST };
    (!is_connected).then(|| squares.step(gap, inward))
}

/// The roads are in one piece, so they are a tree just when they have fewer edges than blocks.
fn has_a_loop(grid: &Grid, roads: &BitSet) -> bool {
    let mut edge_count = 0;
    AnyLattice::of(grid).edges_among(roads, |_, edges| edge_count += u64::from(edges.count_ones()));
    edge_count >= roads.count()
}

/// Whether a block is solid, with roads on two opposite sides and on no other.
fn parts_two_roads(squares: &Squares, roads: &BitSet, block: Cell) -> bool {
    let sides = squares.ways_to(roads, block);
    !roads.contains(block)
        && sides.len() == 2
        && sides.iter().all(|way| sides.contains(squares.back(block, way)))
}

impl SquareGeneratorImpl for Garden {
    fn new(mut input: GeneratorInput<'_>) -> Self {
        let grid = input.grid();
        let (bottom, right) = (grid.rows() - 1, grid.cols() - 1);

        let mut border: Vec<Cell> =
            (0..=right).flat_map(|col| [grid.at(0, col), grid.at(bottom, col)]).collect();
        border.extend((1..bottom).flat_map(|row| [grid.at(row, 0), grid.at(row, right)]));
        input.rng.shuffle(&mut border);
        border.truncate(border.len().div_ceil(3));

        let mut unvisited = BitSet::new(grid.slots());
        for row in (0..=bottom).rev().step_by(2) {
            for col in (0..=right).rev().step_by(2) {
                unvisited.insert(grid.at(row, col));
            }
        }
        let node_count = unvisited.count();
        let current = grid.at(bottom, right);
        unvisited.remove(current);
        Self {
            gaps_to_open: border,
            gaps_to_check: Vec::new(),
            current,
            unvisited,
            stack: WayStack::default(),
            node_count,
            nodes_reached: 0,
            rng: input.rng,
        }
    }

    fn advance(
        &mut self,
        grid: &Grid,
        roads: &mut BitSet,
        budget: &mut u64,
        observer: &mut impl Observer,
    ) -> bool {
        let Some(squares) = grid.squares() else { return true };
        take_steps(budget, || self.step(grid, squares, roads, observer))
    }

    fn progress(&self) -> f32 {
        self.nodes_reached as f32 / self.node_count as f32
    }
}
