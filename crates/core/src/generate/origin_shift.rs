//! Origin shift: every cell points toward one origin. The origin points at a random neighbour,
//! which stops pointing and becomes the origin. The maze is perfect after every step.
//!
//! It begins with the plainest of trees, and stops when every cell has been the origin. That takes
//! as long as Aldous-Broder: about n log² n steps, and n² in a maze only a few cells wide.

use std::collections::VecDeque;

use super::driver::{GeneratorImpl, GeneratorInput, StepResult};
use crate::bit_set::BitSet;
use crate::event::{Action, Event, Observer};
use crate::grid::Lattice;
use crate::random::RandomBits;
use crate::{Cell, Way};

#[derive(Clone)]
pub(super) struct OriginShift {
    cells: BitSet,
    pointers: Vec<Way>,
    /// The edge of the first tree, which grows breadth first, and the cells beyond it.
    sprouts: VecDeque<Cell>,
    unplanted: BitSet,
    never_origin: BitSet,
    never_origin_count: u32,
    cell_count: u32,
    origin: Cell,
    random: RandomBits,
}

impl GeneratorImpl for OriginShift {
    fn new(mut input: GeneratorInput<'_>) -> Self {
        let (mut others, cell_count) = (input.cells(), input.cell_count());
        let origin = input.take_random(&mut others);
        Self {
            cells: input.cells(),
            pointers: vec![Way(0); input.layers.grid.slots()],
            sprouts: VecDeque::from([origin]),
            unplanted: others.clone(),
            never_origin: others,
            never_origin_count: cell_count - 1,
            cell_count,
            origin,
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
        if let Some(here) = self.sprouts.pop_front() {
            observer.begin_step(Action::Prepare, here);
            for way in lattice.ways_to(&self.unplanted, here) {
                let next = lattice.step(here, way);
                self.unplanted.remove(next);
                self.pointers[next.index()] = lattice.back(here, way);
                passages.insert(lattice.edge(here, way));
                self.sprouts.push_back(next);
                observer.emit(Event::Carved(here, next));
                observer.emit(Event::Pointed(next, Some(here)));
            }
            return StepResult::Taken;
        }
        if self.never_origin_count == 0 {
            return StepResult::Done;
        }
        let old = self.origin;
        let (way, new) =
            lattice.random_step(old, &mut self.random, |next| self.cells.contains(next));
        let dropped = self.pointers[new.index()];
        passages.remove(lattice.edge(new, dropped));
        passages.insert(lattice.edge(old, way));
        self.pointers[old.index()] = way;
        self.origin = new;
        self.never_origin_count -= u32::from(self.never_origin.take(new));
        observer.begin_step(Action::Shift, new);
        observer.emit(Event::Walled(new, lattice.step(new, dropped)));
        observer.emit(Event::Carved(old, new));
        observer.emit(Event::Pointed(old, Some(new)));
        observer.emit(Event::Visited { cell: new, from: None });
        observer.emit(Event::Pointed(new, None));
        StepResult::Taken
    }

    fn progress(&self) -> Option<f32> {
        Some(1.0 - self.never_origin_count as f32 / self.cell_count as f32)
    }
}
