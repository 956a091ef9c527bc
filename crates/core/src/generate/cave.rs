//! Caves, in blocks, by a cellular automaton. Linear time.
//!
//! 1. Make each block rock or road at random.
//! 2. Smooth it a few times: a block becomes what most of the nine blocks round it are.
//! 3. Dig short tunnels between the hollows until they are one.

use super::driver::{GeneratorInput, SquareGeneratorImpl};
use super::join_regions::RegionJoiner;
use crate::Grid;
use crate::bit_set::{BitSet, low_bits};
use crate::event::{Action, Observer};
use crate::grid::Squares;
use crate::random::Rng;
use crate::step::{StepResult, take_steps};

const OPEN_PERCENT: u8 = 53;
const SMOOTHINGS: u32 = 3;
/// A square of this side stays open in the first and last corners, for the start and the goal.
const CORNER_SIDE: u32 = 3;

#[derive(Clone)]
pub(super) struct Cave {
    /// Pass 0 scatters the rock, and the others smooth it.
    pass: u32,
    row: u32,
    rows: u32,
    /// The roads as the last pass left them.
    before: BitSet,
    /// Set once the passes are over.
    joiner: Option<RegionJoiner>,
    rng: Rng,
}

impl Cave {
    /// In the passes, a step is one row.
    fn step(
        &mut self,
        grid: &Grid,
        squares: &Squares,
        roads: &mut BitSet,
        observer: &mut impl Observer,
    ) -> StepResult {
        if let Some(joiner) = &mut self.joiner {
            return joiner.step(squares, roads, observer);
        }
        let action = if self.pass == 0 { Action::Prepare } else { Action::Smooth };
        observer.begin_step(action, grid.at(self.row, 1));
        self.write_row(grid, roads);

        self.row += 1;
        if self.row + 1 == grid.rows() {
            self.pass += 1;
            self.row = 1;
            self.before.clone_from(roads);
        }
        if self.pass > SMOOTHINGS {
            self.before = BitSet::default();
            self.joiner = Some(RegionJoiner::new(grid, inside_the_frame(grid), squares));
        }
        StepResult::Long
    }

    /// Decides the blocks of one row, 64 at a time.
    fn write_row(&mut self, grid: &Grid, roads: &mut BitSet) {
        let row = self.row;
        let first = grid.at(row, 1).index();
        let width = grid.cols() as usize - 2;
        for done in (0..width).step_by(64) {
            let count = (width - done).min(64);
            let open = match self.pass {
                0 => self.random_blocks(count),
                _ => mostly_open(&self.before, first + done, grid.stride()),
            };
            roads.replace_word(first + done, open, low_bits(count));
        }
        if row <= CORNER_SIDE {
            roads.insert_range(first, CORNER_SIDE as usize);
        }
        if row + CORNER_SIDE + 1 >= grid.rows() {
            let col = grid.cols() - 1 - CORNER_SIDE;
            roads.insert_range(grid.at(row, col).index(), CORNER_SIDE as usize);
        }
    }

    fn random_blocks(&mut self, count: usize) -> u64 {
        let mut open = 0;
        for bit in 0..count {
            open |= u64::from(self.rng.chance(OPEN_PERCENT)) << bit;
        }
        open
    }
}

/// For each of the 64 blocks from `at` on, whether five or more of the nine round it are open.
fn mostly_open(open: &BitSet, at: usize, stride: usize) -> u64 {
    // Bit `n` of `at_least[count]` tells whether block `n` has met that many open blocks so far.
    let mut at_least = [!0, 0, 0, 0, 0, 0];
    for middle in [at - stride, at, at + stride] {
        for word in [middle - 1, middle, middle + 1].map(|near| open.word_at(near)) {
            for count in [5, 4, 3, 2, 1] {
                at_least[count] |= at_least[count - 1] & word;
            }
        }
    }
    at_least[5]
}

fn inside_the_frame(grid: &Grid) -> BitSet {
    let mut inside = BitSet::new(grid.slots());
    for row in 1..grid.rows() - 1 {
        inside.insert_range(grid.at(row, 1).index(), grid.cols() as usize - 2);
    }
    inside
}

impl SquareGeneratorImpl for Cave {
    fn new(input: GeneratorInput<'_>) -> Self {
        let rows = input.grid().rows();
        Self { pass: 0, row: 1, rows, before: BitSet::default(), joiner: None, rng: input.rng }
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

    /// Joining the hollows counts as two more passes.
    fn progress(&self) -> f32 {
        (self.pass as f32 + self.row as f32 / self.rows as f32) / (SMOOTHINGS + 3) as f32
    }
}
