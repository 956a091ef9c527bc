//! The recursive backtracker, without the recursion: a depth-first search that picks its turns at
//! random.
//!
//! Linear time. The stack holds the way back from each cell rather than the cell, so two bits an
//! entry do.

use super::driver::{GeneratorImpl, GeneratorInput, StepResult};
use crate::Cell;
use crate::bit_set::BitSet;
use crate::event::{Action, Event, Observer};
use crate::grid::{Lattice, WayStack};
use crate::random::{RandomFraction, Rng};

#[derive(Clone)]
pub(super) struct Backtracker {
    unvisited: BitSet,
    way_back: WayStack,
    here: Cell,
    rng: Rng,
    /// Drawn a turn early, so that a turn never waits for it.
    next_draw: RandomFraction,
}

impl GeneratorImpl for Backtracker {
    fn new(mut input: GeneratorInput<'_>) -> Self {
        let mut unvisited = input.cells();
        let here = input.take_random(&mut unvisited);
        let next_draw = RandomFraction::draw(&mut input.rng);
        Self { unvisited, way_back: WayStack::default(), here, rng: input.rng, next_draw }
    }

    #[inline(always)]
    fn step(
        &mut self,
        lattice: impl Lattice,
        passages: &mut BitSet,
        observer: &mut impl Observer,
    ) -> StepResult {
        let here = self.here;
        let choices = lattice.ways_to(&self.unvisited, here);
        self.unvisited.remove(here);
        if choices.is_empty() {
            let Some(way) = self.way_back.pop(lattice.packed_bits()) else {
                return StepResult::Done;
            };
            self.here = lattice.step(here, way);
            observer.begin_step(Action::Backtrack, self.here);
            observer.emit(Event::Dequeued(self.here));
        } else {
            let way = choices.pick_by(self.next_draw);
            self.next_draw = RandomFraction::draw(&mut self.rng);
            self.here = lattice.step(here, way);
            passages.insert(lattice.edge(here, way));
            self.way_back.push(lattice.back(here, way), lattice.packed_bits());
            observer.begin_step(Action::Carve, self.here);
            observer.queued(here, None);
            observer.carved_into(here, self.here);
        }
        StepResult::Taken
    }
}
