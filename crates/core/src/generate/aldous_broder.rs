//! The Aldous-Broder algorithm: walk at random, and carve a passage each time the walk enters a
//! cell for the first time.
//!
//! Every perfect maze is equally likely. The walk must cover the grid, which takes about n log² n
//! steps, and n² in a maze only a few cells wide.

use super::driver::{GeneratorImpl, GeneratorInput};
use crate::Cell;
use crate::bit_set::BitSet;
use crate::event::{Action, Observer};
use crate::grid::Lattice;
use crate::random::RandomBits;
use crate::step::StepResult;

#[derive(Clone)]
pub(super) struct AldousBroder {
    cells: BitSet,
    unvisited: BitSet,
    unvisited_count: u32,
    current: Cell,
    random: RandomBits,
}

impl GeneratorImpl for AldousBroder {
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
        let current = self.current;
        let (way, next) =
            lattice.random_step(current, &mut self.random, |cell| self.cells.contains(cell));
        self.current = next;
        if self.unvisited.contains(next) {
            self.unvisited.remove(next);
            self.unvisited_count -= 1;
            passages.insert(lattice.edge(current, way));

            observer.begin_step(Action::Carve, next);
            observer.carved_into(current, next);
        } else {
            observer.begin_step(Action::Walk, next);
        }
        StepResult::Taken
    }

    fn new(mut input: GeneratorInput<'_>) -> Self {
        let mut unvisited = input.cells();
        let current = input.take_random(&mut unvisited);
        Self {
            cells: input.cells(),
            unvisited,
            unvisited_count: input.cell_count() - 1,
            current,
            random: RandomBits::new(input.rng),
        }
    }
}
