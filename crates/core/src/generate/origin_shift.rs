//! Origin shift: every cell points toward one origin. The origin points at a random neighbour,
//! which stops pointing and becomes the origin. The maze is perfect after every step.
//!
//! It begins with the plainest of trees, and stops when every cell has been the origin. That takes
//! as long as Aldous-Broder: about n log² n steps, and n² in a maze only a few cells wide.

use std::collections::VecDeque;

use super::carver::{Carver, Plot, Step};
use crate::bits::Bits;
use crate::event::{Action, Event, Watch};
use crate::grid::Lattice;
use crate::random::Dice;
use crate::{Cell, Way};

#[derive(Clone)]
pub(super) struct OriginShift {
    cells: Bits,
    pointers: Vec<Way>,
    /// The edge of the first tree, which grows breadth first, and the cells beyond it.
    sprouts: VecDeque<Cell>,
    unplanted: Bits,
    never_origin: Bits,
    never_origin_count: u32,
    cell_count: u32,
    origin: Cell,
    dice: Dice,
}

impl Carver for OriginShift {
    fn new(mut plot: Plot<'_>) -> Self {
        let (mut others, cell_count) = (plot.cells(), plot.cell_count());
        let origin = plot.take_random(&mut others);
        Self {
            cells: plot.cells(),
            pointers: vec![Way(0); plot.layers.grid.slots()],
            sprouts: VecDeque::from([origin]),
            unplanted: others.clone(),
            never_origin: others,
            never_origin_count: cell_count - 1,
            cell_count,
            origin,
            dice: Dice::new(plot.rng),
        }
    }

    #[inline(always)]
    fn step(&mut self, lattice: impl Lattice, passages: &mut Bits, watch: &mut impl Watch) -> Step {
        if let Some(here) = self.sprouts.pop_front() {
            watch.step(Action::Prepare, here);
            for way in lattice.toward(&self.unplanted, here) {
                let next = lattice.step(here, way);
                self.unplanted.remove(next);
                self.pointers[next.index()] = lattice.back(here, way);
                passages.insert(lattice.edge(here, way));
                self.sprouts.push_back(next);
                watch.see(Event::Carved(here, next));
                watch.see(Event::Pointed(next, Some(here)));
            }
            return Step::Taken;
        }
        if self.never_origin_count == 0 {
            return Step::Done;
        }
        let old = self.origin;
        let (way, new) = lattice.wander(old, &mut self.dice, |next| self.cells.has(next));
        let dropped = self.pointers[new.index()];
        passages.remove(lattice.edge(new, dropped));
        passages.insert(lattice.edge(old, way));
        self.pointers[old.index()] = way;
        self.origin = new;
        self.never_origin_count -= u32::from(self.never_origin.take(new));
        watch.step(Action::Shift, new);
        watch.see(Event::Walled(new, lattice.step(new, dropped)));
        watch.see(Event::Carved(old, new));
        watch.see(Event::Pointed(old, Some(new)));
        watch.see(Event::Visited { cell: new, from: None });
        watch.see(Event::Pointed(new, None));
        Step::Taken
    }

    fn progress(&self) -> Option<f32> {
        Some(1.0 - self.never_origin_count as f32 / self.cell_count as f32)
    }
}
