//! Prim's algorithm as Prim gave it: every wall has a random weight, and the lightest on the
//! frontier opens next.
//!
//! The heap makes it n log n. The mazes have the same distribution as Kruskal's.

use super::driver::{GeneratorImpl, GeneratorInput, StepResult};
use super::wall_heap::{WallHeap, WeightedWall};
use crate::Cell;
use crate::bit_set::BitSet;
use crate::event::{Action, Event, Observer};
use crate::grid::Lattice;
use crate::random::Rng;

#[derive(Clone)]
pub(super) struct TruePrim {
    unvisited: BitSet,
    unvisited_count: u32,
    walls: WallHeap,
    first: Option<Cell>,
    rng: Rng,
}

impl GeneratorImpl for TruePrim {
    fn new(mut input: GeneratorInput<'_>) -> Self {
        let mut unvisited = input.cells();
        let first = Some(input.take_random(&mut unvisited));
        Self {
            unvisited,
            unvisited_count: input.cell_count() - 1,
            walls: WallHeap::new(input.cell_count()),
            first,
            rng: input.rng,
        }
    }

    #[inline(always)]
    fn step(
        &mut self,
        lattice: impl Lattice,
        passages: &mut BitSet,
        observer: &mut impl Observer,
    ) -> StepResult {
        let here = if let Some(first) = self.first.take() {
            observer.begin_step(Action::Prepare, first);
            observer.emit(Event::Visited { cell: first, from: None });
            first
        } else if self.unvisited_count == 0 {
            return StepResult::Done;
        } else {
            // A wall whose cell has since joined by a lighter one is passed over.
            let Some(wall) = self.walls.pop(|wall| self.unvisited.contains(wall.cell())) else {
                return StepResult::Done;
            };
            let (here, way) = (wall.cell(), wall.way());
            self.unvisited.remove(here);
            self.unvisited_count -= 1;
            passages.insert(lattice.edge(here, way));
            observer.begin_step(Action::Carve, here);
            observer.emit(Event::Dequeued(here));
            observer.carved_into(lattice.step(here, way), here);
            here
        };
        for way in lattice.ways_to(&self.unvisited, here) {
            let (cell, weight) = (lattice.step(here, way), self.rng.below(WeightedWall::WEIGHTS));
            self.walls.push(WeightedWall::new(weight, cell, lattice.back(here, way)), |wall| {
                self.unvisited.contains(wall.cell())
            });
            let priority = Some(f64::from(weight) / f64::from(WeightedWall::WEIGHTS));
            observer.emit(Event::Queued { cell, from: Some(here), priority });
        }
        StepResult::Taken
    }
}
