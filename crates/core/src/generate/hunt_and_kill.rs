//! Hunt-and-kill: walk at random until stuck, then hunt in reading order for a cell that can still
//! grow.
//!
//! Linear time: a cell that was found spent is never looked at again, where the textbook hunt
//! rescans the grid.

use super::driver::{GeneratorImpl, GeneratorInput, StepResult};
use crate::Cell;
use crate::bit_set::BitSet;
use crate::event::{Action, Observer};
use crate::grid::Lattice;
use crate::random::Rng;

#[derive(Clone)]
pub(super) struct HuntAndKill {
    unvisited: BitSet,
    /// Visited cells that had another unvisited neighbour when the walk left them.
    worth_a_look: BitSet,
    /// Nothing before this is worth a look.
    hunt_from: Cell,
    here: Cell,
    rng: Rng,
}

impl GeneratorImpl for HuntAndKill {
    fn new(mut input: GeneratorInput<'_>) -> Self {
        let mut unvisited = input.cells();
        let here = input.take_random(&mut unvisited);
        Self {
            unvisited,
            worth_a_look: BitSet::new(input.layers.grid.slots()),
            hunt_from: here,
            here,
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
        let here = self.here;
        let choices = lattice.ways_to(&self.unvisited, here);
        if choices.is_empty() {
            while let Some(cell) = self.worth_a_look.next_from(self.hunt_from.index()).map(Cell::at)
            {
                self.worth_a_look.remove(cell);
                self.hunt_from = cell;
                if !lattice.ways_to(&self.unvisited, cell).is_empty() {
                    self.here = cell;
                    observer.begin_step(Action::Hunt, cell);
                    return StepResult::Taken;
                }
            }
            return StepResult::Done;
        }
        let way = choices.pick(&mut self.rng);
        self.worth_a_look.insert_if(here, choices.only().is_none());
        self.hunt_from = self.hunt_from.min(here);
        self.here = lattice.step(here, way);
        self.unvisited.remove(self.here);
        passages.insert(lattice.edge(here, way));
        observer.begin_step(Action::Carve, self.here);
        observer.carved_into(here, self.here);
        StepResult::Taken
    }
}
