//! The classic game's maze, in blocks. A third of the border is opened at random, and then a
//! depth-first search carves right up to the edge, two blocks at a time. The squares that were
//! already open make the loops; if by chance they make none, one more hedge is opened.
//!
//! Linear time. The search begins at the bottom-right block, so that block is road whether the size
//! is odd or even.

use super::driver::{GeneratorInput, SquareGeneratorImpl, StepResult, take_steps};
use crate::bit_set::BitSet;
use crate::event::{Action, Event, Observer};
use crate::grid::{AnyLattice, Lattice, Squares, WayStack};
use crate::random::Rng;
use crate::{Cell, Grid, Way, Ways};

#[derive(Clone)]
pub(super) struct Garden {
    /// The squares of the border still to open.
    gaps: Vec<Cell>,
    /// Those opened, which must end up joined to the rest.
    opened: Vec<Cell>,
    /// The blocks that the search stops at and has not reached.
    unvisited: BitSet,
    nodes: u64,
    nodes_reached: u64,
    way_back: WayStack,
    here: Cell,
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
        if let Some(gap) = self.gaps.pop() {
            roads.insert(gap);
            self.opened.push(gap);
            observer.begin_step(Action::OpenBorder, gap);
            return StepResult::Taken;
        }
        let here = self.here;
        let choices = ways_to_nodes(squares, &self.unvisited, here);
        if !choices.is_empty() {
            let way = choices.pick(&mut self.rng);
            let between = squares.step(here, way);
            self.here = squares.step(between, way);
            self.unvisited.remove(self.here);
            self.nodes_reached += 1;
            [here, between, self.here].into_iter().for_each(|block| roads.insert(block));
            self.way_back.push(squares.back(here, way), 2);
            observer.begin_step(Action::Carve, self.here);
            observer.queued(here, None);
            observer.carved_into(here, between);
            observer.carved_into(between, self.here);
        } else if let Some(way) = self.way_back.pop(2) {
            self.here = squares.step(squares.step(here, way), way);
            observer.begin_step(Action::Backtrack, self.here);
            observer.emit(Event::Dequeued(self.here));
        } else {
            return self.join_a_gap(grid, squares, roads, observer);
        }
        StepResult::Taken
    }

    /// An even size leaves a first row or column that the search never enters. A gap there may be
    /// shut in.
    fn join_a_gap(
        &mut self,
        grid: &Grid,
        squares: &Squares,
        roads: &mut BitSet,
        observer: &mut impl Observer,
    ) -> StepResult {
        while let Some(gap) = self.opened.pop() {
            let at = grid.position(gap);
            let (on_top, on_left) = (
                at.row == 0 && grid.rows().is_multiple_of(2),
                at.col == 0 && grid.cols().is_multiple_of(2),
            );
            let behind = squares.step(gap, if on_top { Way::SOUTH } else { Way::EAST });
            let joined = match (on_top, on_left) {
                (false, false) => true,
                (true, true) => !squares.ways_to(roads, gap).is_empty(),
                // Each square beside it faces a stop, so if one is open it leads in.
                _ => squares
                    .ways_to(roads, gap)
                    .iter()
                    .any(|way| squares.step(gap, way) != grid.at(0, 0)),
            };
            if !joined {
                roads.insert(behind);
                observer.begin_step(Action::Merge, behind);
                observer.carved_into(gap, behind);
                return StepResult::Taken;
            }
        }
        self.ensure_a_loop(grid, squares, roads, observer)
    }

    fn ensure_a_loop(
        &mut self,
        grid: &Grid,
        squares: &Squares,
        roads: &mut BitSet,
        observer: &mut impl Observer,
    ) -> StepResult {
        // The roads are in one piece, so they are a tree just when they have fewer joins than
        // blocks.
        let mut joins = 0;
        AnyLattice::of(grid).edges_among(roads, |_, edges| joins += u64::from(edges.count_ones()));
        if joins >= roads.count() {
            return StepResult::Done;
        }
        let parts_two_roads = |&block: &Cell| {
            let sides = squares.ways_to(roads, block);
            !roads.contains(block)
                && sides.len() == 2
                && sides.iter().all(|way| sides.contains(squares.back(block, way)))
        };
        let hedges: Vec<Cell> = grid.cells().filter(parts_two_roads).collect();
        let Some(&hedge) = hedges.get(self.rng.index(hedges.len())) else {
            return StepResult::Done;
        };
        roads.insert(hedge);
        observer.begin_step(Action::OpenLoop, hedge);
        StepResult::Taken
    }
}

/// The ways to a member of `nodes` that is two blocks away.
#[inline(always)]
pub(super) fn ways_to_nodes(squares: &Squares, nodes: &BitSet, here: Cell) -> Ways {
    // Two blocks past the border is outside the padding, or wraps to a row that has no stops.
    let reaches = |way| nodes.get(squares.step(squares.step(here, way), way)) == Some(true);
    (0..4).map(Way).fold(Ways::NONE, |ways, way| Ways(ways.0 | u16::from(reaches(way)) << way.0))
}

impl SquareGeneratorImpl for Garden {
    fn new(mut input: GeneratorInput<'_>) -> Self {
        let grid = input.layers.grid;
        let (bottom, right) = (grid.rows() - 1, grid.cols() - 1);
        let mut gaps: Vec<Cell> =
            (0..=right).flat_map(|col| [grid.at(0, col), grid.at(bottom, col)]).collect();
        gaps.extend((1..bottom).flat_map(|row| [grid.at(row, 0), grid.at(row, right)]));
        input.rng.shuffle(&mut gaps);
        gaps.truncate(gaps.len().div_ceil(3));

        let mut unvisited = BitSet::new(grid.slots());
        for row in (0..=bottom).rev().step_by(2) {
            (0..=right).rev().step_by(2).for_each(|col| unvisited.insert(grid.at(row, col)));
        }
        let (here, nodes) = (grid.at(bottom, right), unvisited.count());
        unvisited.remove(here);
        let (opened, way_back) = (Vec::new(), WayStack::default());
        Self { gaps, opened, unvisited, nodes, nodes_reached: 0, way_back, here, rng: input.rng }
    }

    fn advance(
        &mut self,
        grid: &Grid,
        roads: &mut BitSet,
        budget: &mut u64,
        observer: &mut impl Observer,
    ) -> bool {
        grid.squares()
            .is_none_or(|squares| take_steps(budget, || self.step(grid, squares, roads, observer)))
    }

    fn progress(&self) -> f32 {
        self.nodes_reached as f32 / self.nodes as f32
    }
}
