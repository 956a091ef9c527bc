//! The recursive backtracker, without the recursion: a depth-first search that picks its turns at
//! random.
//!
//! Linear time. The stack holds the way back from each cell rather than the cell, so two bits an
//! entry do.

use super::carver::{Carver, Plot, Step};
use crate::Cell;
use crate::bits::Bits;
use crate::event::{Action, Event, Watch};
use crate::grid::{Lattice, WayStack};
use crate::random::{Fraction, Rng};

#[derive(Clone)]
pub(super) struct Backtracker {
    unvisited: Bits,
    way_back: WayStack,
    here: Cell,
    rng: Rng,
    /// Drawn a turn early, so that a turn never waits for it.
    next_draw: Fraction,
}

impl Carver for Backtracker {
    fn new(mut plot: Plot<'_>) -> Self {
        let mut unvisited = plot.cells();
        let here = plot.take_random(&mut unvisited);
        let next_draw = Fraction::draw(&mut plot.rng);
        Self { unvisited, way_back: WayStack::default(), here, rng: plot.rng, next_draw }
    }

    #[inline(always)]
    fn step(&mut self, lattice: impl Lattice, passages: &mut Bits, watch: &mut impl Watch) -> Step {
        let here = self.here;
        let choices = lattice.toward(&self.unvisited, here);
        self.unvisited.remove(here);
        if choices.is_empty() {
            let Some(way) = self.way_back.pop(lattice.packed_bits()) else { return Step::Done };
            self.here = lattice.step(here, way);
            watch.step(Action::Backtrack, self.here);
            watch.see(Event::Dequeued(self.here));
        } else {
            let way = choices.pick_by(self.next_draw);
            self.next_draw = Fraction::draw(&mut self.rng);
            self.here = lattice.step(here, way);
            passages.insert(lattice.edge(here, way));
            self.way_back.push(lattice.back(here, way), lattice.packed_bits());
            watch.step(Action::Carve, self.here);
            watch.queued(here, None);
            watch.grown(here, self.here);
        }
        Step::Taken
    }
}
