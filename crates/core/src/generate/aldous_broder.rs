//! The Aldous-Broder algorithm: walk at random, and carve each time the walk enters a cell for the
//! first time.
//!
//! Every perfect maze is equally likely. The walk must cover the grid, which takes about n log² n
//! steps, and n² in a maze only a few cells wide.

use super::driver::{GeneratorImpl, GeneratorInput, StepResult};
use crate::Cell;
use crate::bit_set::BitSet;
use crate::event::{Action, Observer};
use crate::grid::Lattice;
use crate::random::RandomBits;

#[derive(Clone)]
pub(super) struct AldousBroder {
    cells: BitSet,
    unvisited: BitSet,
    unvisited_count: u32,
    here: Cell,
    random: RandomBits,
}

impl GeneratorImpl for AldousBroder {
    fn new(mut input: GeneratorInput<'_>) -> Self {
        let mut unvisited = input.cells();
        let here = input.take_random(&mut unvisited);
        Self {
            cells: input.cells(),
            unvisited,
            unvisited_count: input.cell_count() - 1,
            here,
            random: RandomBits::new(input.rng),
        }
    }

    #[inline(always)]
    fn step(
        &mut self,
        lattice: impl Lattice,
        passages: &mut BitSet,
        observer: &mut impl Observer,
    ) -> StepResult {
        if self.unvisited_count == 0 {
            return StepResult::Done;
        }
        let here = self.here;
        let (way, next) =
            lattice.random_step(here, &mut self.random, |next| self.cells.contains(next));
        self.here = next;
        if self.unvisited.contains(next) {
            self.unvisited.remove(next);
            self.unvisited_count -= 1;
            passages.insert(lattice.edge(here, way));
            observer.begin_step(Action::Carve, next);
            observer.carved_into(here, next);
        } else {
            observer.begin_step(Action::Walk, next);
        }
        StepResult::Taken
    }
}
