//! Prim's algorithm, in the simplified form that maze makers use: it picks a random cell of the
//! frontier instead of the lightest edge. For the form with weights, see `true_prim.rs`.
//!
//! It makes a perfect maze of short branches that radiate from where it began, in linear time.
//!
//! ```text
//! put a random cell in the frontier
//! while the frontier is not empty:
//!     take a random cell from it
//!     carve a passage to a random neighbour that is in the maze, and add the cell to the maze
//!     add the cell's unseen neighbours to the frontier
//! ```

use super::driver::{GeneratorImpl, GeneratorInput};
use super::random_bag::RandomBag;
use crate::bit_set::BitSet;
use crate::event::{Action, Event, Observer};
use crate::grid::Lattice;
use crate::random::Rng;
use crate::step::StepResult;

#[derive(Clone)]
pub(super) struct Prim {
    in_maze: BitSet,
    /// The cells that touch the maze, but are not in it yet.
    frontier: RandomBag,
    /// The cells in neither the maze nor the frontier.
    unseen: BitSet,
    rng: Rng,
}

impl GeneratorImpl for Prim {
    #[inline(always)]
    fn step(
        &mut self,
        lattice: impl Lattice,
        passages: &mut BitSet,
        observer: &mut impl Observer,
    ) -> StepResult {
        let Some(current) = self.frontier.take_random(&mut self.rng) else {
            return StepResult::Done;
        };

        let choices = lattice.ways_to(&self.in_maze, current);
        self.in_maze.insert(current);
        let way_to_maze = (!choices.is_empty()).then(|| choices.pick(&mut self.rng));
        if let Some(way) = way_to_maze {
            observer.begin_step(Action::Carve, current);
            observer.emit(Event::Dequeued(current));
            observer.carved_into(lattice.step(current, way), current);
        } else {
            // This is the first cell, so there is no maze to join it to.
            observer.begin_step(Action::Prepare, current);
            observer.emit(Event::Visited { cell: current, from: None });
        }

        lattice.each_neighbour(current, |neighbour| {
            let is_new = self.unseen.contains(neighbour);
            self.unseen.remove(neighbour);
            self.frontier.insert_if(neighbour, is_new);
            if is_new {
                observer.queued(neighbour, None);
            }
        });
        // Carving comes last, so that the neighbours are fetched while the way is being chosen.
        if let Some(way) = way_to_maze {
            passages.insert(lattice.edge(current, way));
        }
        StepResult::Taken
    }

    fn new(mut input: GeneratorInput<'_>) -> Self {
        let mut unseen = input.cells();
        let frontier = RandomBag::of(input.take_random(&mut unseen));
        Self { in_maze: BitSet::new(input.grid().slots()), frontier, unseen, rng: input.rng }
    }
}
