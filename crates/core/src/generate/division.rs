//! Recursive division, without the recursion: split a chamber by a wall with one door, and go on
//! with each half.
//!
//! Linear time. It is the only generator that adds walls rather than removing them.

use std::ops::Range;

use super::driver::{GeneratorInput, SquareGeneratorImpl, StepResult, take_steps};
use crate::bit_set::BitSet;
use crate::event::{Action, Event, Observer};
use crate::grid::{AnyLattice, Lattice};
use crate::random::Rng;
use crate::{Grid, Way};

/// Rows, then columns.
type Chamber = [Range<u32>; 2];

#[derive(Clone)]
pub(super) struct Division {
    chambers: Vec<Chamber>,
    cleared: bool,
    walls_built: u64,
    walls_needed: u64,
    rng: Rng,
}

impl Division {
    #[inline(always)]
    fn step<W: Observer>(
        &mut self,
        grid: &Grid,
        passages: &mut BitSet,
        observer: &mut W,
    ) -> StepResult {
        if !std::mem::replace(&mut self.cleared, true) {
            *passages = AnyLattice::of(grid).all_edges(&grid.all_cells());
            observer.emit(Event::Step(Action::Prepare));
            return StepResult::Long;
        }
        let Some(chamber) = self.chambers.pop() else { return StepResult::Done };
        let [height, width] = [chamber[0].len(), chamber[1].len()];
        let cut = if height == width { self.rng.index(2) } else { usize::from(width > height) };
        let (across, along) = (chamber[cut].clone(), chamber[1 - cut].clone());
        let line = across.start + self.rng.below(across.len() as u32 - 1);
        let door = along.start + self.rng.below(along.len() as u32);
        let cell = |place| if cut == 0 { grid.at(line, place) } else { grid.at(place, line) };
        let way = if cut == 0 { Way::SOUTH } else { Way::EAST };

        observer.begin_step(Action::Divide, cell(door));
        self.walls_built += along.len() as u64 - 1;
        for place in along {
            passages.remove(grid.owned_edge(cell(place), way.0));
            if W::WATCHING && place != door {
                observer
                    .emit(Event::Walled(cell(place), AnyLattice::of(grid).step(cell(place), way)));
            }
        }
        passages.insert(grid.owned_edge(cell(door), way.0));
        for half in [line + 1..across.end, across.start..line + 1] {
            if half.len() > 1 {
                let mut smaller = chamber.clone();
                smaller[cut] = half;
                self.chambers.push(smaller);
            }
        }
        StepResult::Taken
    }
}

impl SquareGeneratorImpl for Division {
    fn new(input: GeneratorInput<'_>) -> Self {
        let (rows, cols) = (input.layers.grid.rows(), input.layers.grid.cols());
        let walls_needed = u64::from(rows - 1) * u64::from(cols - 1);
        Self {
            chambers: vec![[0..rows, 0..cols]],
            cleared: false,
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
