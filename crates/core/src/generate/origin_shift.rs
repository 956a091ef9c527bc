//! Origin shift: every cell points to a neighbour, and following the pointers leads to one cell,
//! the origin. In each step the origin points at a random neighbour, which drops its own pointer
//! and becomes the origin. The maze is perfect after every step.
//!
//! It begins with a breadth-first tree, and stops when every cell has been the origin. That takes
//! as long as Aldous-Broder: about n log² n steps, and n² in a maze only a few cells wide.

use std::collections::VecDeque;

use super::driver::{GeneratorImpl, GeneratorInput};
use crate::bit_set::BitSet;
use crate::event::{Action, Event, Observer};
use crate::grid::Lattice;
use crate::random::RandomBits;
use crate::step::StepResult;
use crate::{Cell, Way};

#[derive(Clone)]
pub(super) struct OriginShift {
    cells: BitSet,
    cell_count: u32,
    pointers: Vec<Way>,
    origin: Cell,
    never_origin: BitSet,
    never_origin_count: u32,
    /// The queue of the breadth-first search that builds the first tree.
    queue: VecDeque<Cell>,
    not_in_tree: BitSet,
    random: RandomBits,
}

impl GeneratorImpl for OriginShift {
    #[inline(always)]
    fn step(
        &mut self,
        lattice: impl Lattice,
        passages: &mut BitSet,
        observer: &mut impl Observer,
    ) -> StepResult {
        if let Some(cell) = self.queue.pop_front() {
            self.extend_first_tree(lattice, cell, passages, observer);
            return StepResult::Taken;
        }
        if self.never_origin_count == 0 {
            return StepResult::Done;
        }

        let old = self.origin;
        let (way, new) =
            lattice.random_step(old, &mut self.random, |cell| self.cells.contains(cell));
        let dropped = self.pointers[new.index()];
        passages.remove(lattice.edge(new, dropped));
        passages.insert(lattice.edge(old, way));
        self.pointers[old.index()] = way;
        self.origin = new;
        self.never_origin_count -= u32::from(self.never_origin.contains(new));
        self.never_origin.remove(new);

        observer.begin_step(Action::Shift, new);
        observer.emit(Event::Walled(new, lattice.step(new, dropped)));
        observer.emit(Event::Carved(old, new));
        observer.emit(Event::Pointed(old, Some(new)));
        observer.emit(Event::Visited { cell: new, from: None });
        observer.emit(Event::Pointed(new, None));
        StepResult::Taken
    }

    fn new(mut input: GeneratorInput<'_>) -> Self {
        let mut others = input.cells();
        let origin = input.take_random(&mut others);
        Self {
            cells: input.cells(),
            cell_count: input.cell_count(),
            pointers: vec![Way(0); input.grid().slots()],
            origin,
            never_origin: others.clone(),
            never_origin_count: input.cell_count() - 1,
            queue: VecDeque::from([origin]),
            not_in_tree: others,
            random: RandomBits::new(input.rng),
        }
    }

    fn progress(&self) -> Option<f32> {
        Some(1.0 - self.never_origin_count as f32 / self.cell_count as f32)
    }
}

impl OriginShift {
    /// Makes the new neighbours of `cell` point to it.
    #[inline(always)]
    fn extend_first_tree(
        &mut self,
        lattice: impl Lattice,
        cell: Cell,
        passages: &mut BitSet,
        observer: &mut impl Observer,
    ) {
        observer.begin_step(Action::Prepare, cell);
        for way in lattice.ways_to(&self.not_in_tree, cell) {
            let next = lattice.step(cell, way);
            self.not_in_tree.remove(next);
            self.pointers[next.index()] = lattice.back(cell, way);
            passages.insert(lattice.edge(cell, way));
            self.queue.push_back(next);

            observer.emit(Event::Carved(cell, next));
            observer.emit(Event::Pointed(next, Some(cell)));
        }
    }
}
