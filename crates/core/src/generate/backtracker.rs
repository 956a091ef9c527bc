//! The recursive backtracker: a depth-first search that picks its turns at random.
//!
//! It makes a perfect maze with long, winding corridors and few dead ends, in linear time. An
//! explicit stack takes the place of the recursion, so no size can overflow the call stack.
//!
//! ```text
//! start at a random cell, and mark it as visited
//! repeat:
//!     if the current cell has unvisited neighbours:
//!         push it on the stack, carve a passage to a random one, mark that, and move there
//!     else:
//!         pop a cell from the stack and move back to it; if the stack is empty, stop
//! ```

use super::driver::{DynGenerator, GeneratorImpl, GeneratorInput, on_any_grid};
use super::unvisited::{NeighbourBytes, Unvisited};
use crate::Cell;
use crate::bit_set::BitSet;
use crate::event::{Action, Event, Observer};
use crate::grid::{Lattice, WayStack};
use crate::random::LookaheadRng;
use crate::step::StepResult;

#[derive(Clone)]
struct Backtracker<U> {
    current: Cell,
    unvisited: U,
    /// Each entry is the direction back to the cell before, which is smaller than the cell itself.
    stack: WayStack,
    rng: LookaheadRng,
}

impl<U: Unvisited> GeneratorImpl for Backtracker<U> {
    #[inline(always)]
    fn step(
        &mut self,
        lattice: impl Lattice,
        passages: &mut BitSet,
        observer: &mut impl Observer,
    ) -> StepResult {
        let current = self.current;
        let choices = self.unvisited.ways_from(lattice, current);

        if !choices.is_empty() {
            let (way, neighbour) = self.unvisited.pick(lattice, current, choices, self.rng.draw());
            self.stack.push(lattice, lattice.back(current, way));
            passages.insert(lattice.edge(current, way));
            self.unvisited.mark_visited(neighbour);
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
        let current = input.take_random(&mut input.cells());
        let mut unvisited = U::all(&input);
        unvisited.mark_visited(current);
        Self { current, unvisited, stack: WayStack::default(), rng: LookaheadRng::new(input.rng) }
    }
}

/// Starts it with the quickest set of unvisited cells that suits the grid.
pub(super) fn begin(input: GeneratorInput<'_>) -> Box<dyn DynGenerator> {
    let is_whole = input.mask.is_none() && input.lattice.tunnels.is_none();
    if is_whole && NeighbourBytes::suits(input.grid()) {
        on_any_grid::<Backtracker<NeighbourBytes>>(input)
    } else {
        on_any_grid::<Backtracker<BitSet>>(input)
    }
}
