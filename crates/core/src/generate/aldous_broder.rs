//! The Aldous-Broder algorithm: walk at random, and carve each time the walk enters a cell for the
//! first time.
//!
//! Every perfect maze is equally likely. The walk must cover the grid, which takes about n log² n
//! steps, and n² in a maze only a few cells wide.

use super::carver::{Carver, Plot, Step};
use crate::Cell;
use crate::bits::Bits;
use crate::event::{Action, Watch};
use crate::grid::Lattice;
use crate::random::Dice;

#[derive(Clone)]
pub(super) struct AldousBroder {
    cells: Bits,
    unvisited: Bits,
    unvisited_count: u32,
    here: Cell,
    dice: Dice,
}

impl Carver for AldousBroder {
    fn new(mut plot: Plot<'_>) -> Self {
        let mut unvisited = plot.cells();
        let here = plot.take_random(&mut unvisited);
        Self {
            cells: plot.cells(),
            unvisited,
            unvisited_count: plot.cell_count() - 1,
            here,
            dice: Dice::new(plot.rng),
        }
    }

    #[inline(always)]
    fn step(&mut self, lattice: impl Lattice, passages: &mut Bits, watch: &mut impl Watch) -> Step {
        if self.unvisited_count == 0 {
            return Step::Done;
        }
        let here = self.here;
        let (way, next) = lattice.wander(here, &mut self.dice, |next| self.cells.has(next));
        self.here = next;
        if self.unvisited.has(next) {
            self.unvisited.remove(next);
            self.unvisited_count -= 1;
            passages.insert(lattice.edge(here, way));
            watch.step(Action::Carve, next);
            watch.grown(here, next);
        } else {
            watch.step(Action::Walk, next);
        }
        Step::Taken
    }
}
