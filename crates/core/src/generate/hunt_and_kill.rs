//! Hunt-and-kill: walk at random until stuck, then hunt in reading order for a cell that can still
//! grow.
//!
//! Linear time: a cell that was found spent is never looked at again, where the textbook hunt
//! rescans the grid.

use super::carver::{Carver, Plot, Step};
use crate::Cell;
use crate::bits::Bits;
use crate::event::{Action, Watch};
use crate::grid::Lattice;
use crate::random::Rng;

#[derive(Clone)]
pub(super) struct HuntAndKill {
    unvisited: Bits,
    /// Visited cells that had another unvisited neighbour when the walk left them.
    worth_a_look: Bits,
    /// Nothing before this is worth a look.
    hunt_from: Cell,
    here: Cell,
    rng: Rng,
}

impl Carver for HuntAndKill {
    fn new(mut plot: Plot<'_>) -> Self {
        let mut unvisited = plot.cells();
        let here = plot.take_random(&mut unvisited);
        Self {
            unvisited,
            worth_a_look: Bits::new(plot.layers.grid.slots()),
            hunt_from: here,
            here,
            rng: plot.rng,
        }
    }

    #[inline(always)]
    fn step(&mut self, lattice: impl Lattice, passages: &mut Bits, watch: &mut impl Watch) -> Step {
        let here = self.here;
        let choices = lattice.toward(&self.unvisited, here);
        if choices.is_empty() {
            while let Some(cell) = self.worth_a_look.next_from(self.hunt_from.index()).map(Cell::at)
            {
                self.worth_a_look.remove(cell);
                self.hunt_from = cell;
                if !lattice.toward(&self.unvisited, cell).is_empty() {
                    self.here = cell;
                    watch.step(Action::Hunt, cell);
                    return Step::Taken;
                }
            }
            return Step::Done;
        }
        let way = choices.pick(&mut self.rng);
        self.worth_a_look.insert_if(here, choices.only().is_none());
        self.hunt_from = self.hunt_from.min(here);
        self.here = lattice.step(here, way);
        self.unvisited.remove(self.here);
        passages.insert(lattice.edge(here, way));
        watch.step(Action::Carve, self.here);
        watch.grown(here, self.here);
        Step::Taken
    }
}
