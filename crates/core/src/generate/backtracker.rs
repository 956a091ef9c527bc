//! The recursive backtracker: a depth-first search that picks its turns at random.
//!
//! It makes a perfect maze with long, winding corridors and few dead ends, in linear time. An
//! explicit stack takes the place of the recursion, so no size can overflow the call stack.
//!
//! ```text
//! start at a random cell
//! repeat:
//!     mark the current cell as visited
//!     if it has unvisited neighbours:
//!         push it on the stack, carve a passage to a random one of them, and move there
//!     else:
//!         pop a cell from the stack and move back to it; if the stack is empty, stop
//! ```

use super::driver::{GeneratorImpl, GeneratorInput};
use crate::Cell;
use crate::bit_set::BitSet;
use crate::event::{Action, Event, Observer};
use crate::grid::{Lattice, WayStack};
use crate::random::LookaheadRng;
use crate::step::StepResult;

#[derive(Clone)]
pub(super) struct Backtracker {
    current: Cell,
    unvisited: BitSet,
    /// Each entry is the direction back to the cell before, which is smaller than the cell itself.
    stack: WayStack,
    rng: LookaheadRng,
}

impl GeneratorImpl for Backtracker {
    #[inline(always)]
    fn step(
        &mut self,
        lattice: impl Lattice,
        passages: &mut BitSet,
        observer: &mut impl Observer,
    ) -> StepResult {
        let current = self.current;
        let choices = lattice.ways_to(&self.unvisited, current);
        self.unvisited.remove(current);

        if !choices.is_empty() {
            let way = choices.pick_by(self.rng.draw());
            let neighbour = lattice.step(current, way);
            passages.insert(lattice.edge(current, way));
            self.stack.push(lattice, lattice.back(current, way));
            self.current = neighbour;

            observer.begin_step(Action::Carve, neighbour);
            observer.queued(current, None);
            observer.carved_into(current, neighbour);
        } else if let Some(way_back) = self.stack.pop(lattice) {
            self.current = lattice.step(current, way_back);

            observer.begin_step(Action::Backtrack, self.current);
            observer.emit(Event::Dequeued(self.current));
        } else {
            return StepResult::Done;
        }
        StepResult::Taken
    }

    fn new(mut input: GeneratorInput<'_>) -> Self {
        let mut unvisited = input.cells();
        let current = input.take_random(&mut unvisited);
        Self { current, unvisited, stack: WayStack::default(), rng: LookaheadRng::new(input.rng) }
    }
}
