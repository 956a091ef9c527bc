//! Caves, in blocks: begin with random rock, let each block side with its neighbours a few times,
//! and dig short tunnels between the hollows until they are one.
//!
//! Linear time.

use super::driver::{GeneratorInput, SquareGeneratorImpl, StepResult, take_steps};
use super::join_regions::RegionJoiner;
use crate::Grid;
use crate::bit_set::{BitSet, low_bits};
use crate::event::{Action, Observer};
use crate::grid::Squares;
use crate::random::Rng;

const OPEN_PERCENT: u8 = 53;
const SMOOTHINGS: u32 = 3;
/// The side of the hollow that is kept in the first and last corners, so that there is always a way
/// to go.
const PORCH: u32 = 3;

#[derive(Clone)]
pub(super) struct Cave {
    /// Pass 0 scatters the rock.
    pass: u32,
    row: u32,
    rows: u32,
    /// The roads as the last pass left them.
    before: BitSet,
    hollows: Option<RegionJoiner>,
    rng: Rng,
}

impl Cave {
    fn step(
        &mut self,
        grid: &Grid,
        squares: &Squares,
        roads: &mut BitSet,
        observer: &mut impl Observer,
    ) -> StepResult {
        if let Some(hollows) = &mut self.hollows {
            return hollows.step(squares, roads, observer);
        }
        let row = self.row;
        observer.begin_step(
            if self.pass == 0 { Action::Prepare } else { Action::Smooth },
            grid.at(row, 1),
        );
        let (first, width) = (grid.at(row, 1).index(), grid.cols() as usize - 2);
        for done in (0..width).step_by(64) {
            let open = match self.pass {
                0 => (0..64.min(width - done))
                    .fold(0, |open, bit| open | u64::from(self.rng.chance(OPEN_PERCENT)) << bit),
                _ => mostly_open(&self.before, first + done, grid.stride()),
            };
            roads.replace_word(first + done, open, low_bits(width - done));
        }
        for (is_porch, col) in
            [(row <= PORCH, 1), (row + PORCH + 1 >= grid.rows(), grid.cols() - 1 - PORCH)]
        {
            if is_porch {
                roads.insert_range(grid.at(row, col).index(), PORCH as usize);
            }
        }
        self.row += 1;
        if self.row + 1 == grid.rows() {
            (self.pass, self.row) = (self.pass + 1, 1);
            self.before.clone_from(roads);
        }
        if self.pass > SMOOTHINGS {
            let mut inside_the_frame = std::mem::take(&mut self.before);
            inside_the_frame.clear();
            for row in 1..grid.rows() - 1 {
                inside_the_frame.insert_range(grid.at(row, 1).index(), grid.cols() as usize - 2);
            }
            self.hollows = Some(RegionJoiner::new(grid, inside_the_frame, squares));
        }
        StepResult::Long
    }
}

/// For the 64 blocks from `at` on, whether five or more of the nine round each are open.
fn mostly_open(open: &BitSet, at: usize, stride: usize) -> u64 {
    // Bit `n` of `at_least[count]` tells whether block `n` has met that many so far.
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

impl SquareGeneratorImpl for Cave {
    fn new(input: GeneratorInput<'_>) -> Self {
        Self {
            pass: 0,
            row: 1,
            rows: input.layers.grid.rows(),
            before: BitSet::default(),
            hollows: None,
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
        grid.squares()
            .is_none_or(|squares| take_steps(budget, || self.step(grid, squares, roads, observer)))
    }

    /// Joining the hollows counts as two more passes.
    fn progress(&self) -> f32 {
        (self.pass as f32 + self.row as f32 / self.rows as f32) / (SMOOTHINGS + 3) as f32
    }
}
