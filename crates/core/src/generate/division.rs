//! Recursive division: begin with one open chamber, split it by a wall with one door, and go on
//! with each half. A stack of chambers takes the place of the recursion.
//!
//! Linear time. It is the only generator that adds walls rather than removing them.

use std::ops::Range;

use super::driver::{GeneratorInput, SquareGeneratorImpl};
use crate::bit_set::BitSet;
use crate::event::{Action, Event, Observer};
use crate::grid::{AnyLattice, Lattice};
use crate::random::Rng;
use crate::step::{StepResult, take_steps};
use crate::{Grid, Way};

/// Its rows and its columns, indexed by [`ROWS`] and [`COLS`]. It has at least two of each.
type Chamber = [Range<u32>; 2];
const ROWS: usize = 0;
const COLS: usize = 1;

#[derive(Clone)]
pub(super) struct Division {
    chambers: Vec<Chamber>,
    /// Whether the first step has removed all the inner walls.
    is_cleared: bool,
    walls_built: u64,
    walls_needed: u64,
    rng: Rng,
}

impl Division {
    #[inline(always)]
    fn step<O: Observer>(
        &mut self,
        grid: &Grid,
        passages: &mut BitSet,
        observer: &mut O,
    ) -> StepResult {
        let lattice = AnyLattice::of(grid);
        if !self.is_cleared {
            self.is_cleared = true;
            *passages = lattice.all_edges(&grid.all_cells());
            observer.emit(Event::Step(Action::Prepare));
            return StepResult::Long;
        }
        let Some(chamber) = self.chambers.pop() else { return StepResult::Done };

        // The wall splits the longer side. It follows the row or column `line`.
        let (height, width) = (chamber[ROWS].len(), chamber[COLS].len());
        let axis = if height == width {
            self.rng.index(2)
        } else if height > width {
            ROWS
        } else {
            COLS
        };
        let across = chamber[axis].clone();
        let along = chamber[1 - axis].clone();
        let line = across.start + self.rng.below(across.len() as u32 - 1);
        let door = along.start + self.rng.below(along.len() as u32);
        let cell = |place| if axis == ROWS { grid.at(line, place) } else { grid.at(place, line) };
        let way = if axis == ROWS { Way::SOUTH } else { Way::EAST };

        observer.begin_step(Action::Divide, cell(door));
        self.walls_built += along.len() as u64 - 1;
        // Building the whole wall and then opening the door spares a branch in this loop.
        for place in along {
            passages.remove(grid.owned_edge(cell(place), way.0));
            if O::WATCHING && place != door {
                observer.emit(Event::Walled(cell(place), lattice.step(cell(place), way)));
            }
        }
        passages.insert(grid.owned_edge(cell(door), way.0));

        for half in [line + 1..across.end, across.start..line + 1] {
            if half.len() > 1 {
                let mut smaller = chamber.clone();
                smaller[axis] = half;
                self.chambers.push(smaller);
            }
        }
        StepResult::Taken
    }
}

impl SquareGeneratorImpl for Division {
    fn new(input: GeneratorInput<'_>) -> Self {
        let (rows, cols) = (input.grid().rows(), input.grid().cols());
        let walls_needed = u64::from(rows - 1) * u64::from(cols - 1);
        Self {
            chambers: vec![[0..rows, 0..cols]],
            is_cleared: false,
            walls_built: 0,
            walls_needed,
            rng: input.rng,
        }
    }

    fn advance(
        &mut self,
        grid: &Grid,
        passages: &mut BitSet,
        budget: &mut u64,
        observer: &mut impl Observer,
    ) -> bool {
        take_steps(budget, || self.step(grid, passages, observer))
    }

    fn progress(&self) -> f32 {
        self.walls_built as f32 / self.walls_needed as f32
    }
}
