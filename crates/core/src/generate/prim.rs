//! The maze makers' Prim: take a random cell of the frontier and join it to a random neighbour in
//! the maze.
//!
//! Linear time. For the algorithm with edge weights, see `true_prim`.

use super::carver::{Carver, Plot, Step};
use crate::Cell;
use crate::bits::Bits;
use crate::event::{Action, Event, Watch};
use crate::grid::Lattice;
use crate::random::Rng;

#[derive(Clone)]
pub(super) struct Prim {
    /// In neither the maze nor the frontier.
    unseen: Bits,
    in_maze: Bits,
    frontier: Frontier,
    rng: Rng,
}

/// A bag of cells. It writes past its end and then decides whether that counts, which spares a
/// branch.
#[derive(Clone, Default)]
struct Frontier {
    cells: Vec<Cell>,
    len: usize,
    /// A little more than `len`, and seldom changed. Drawing below this, and again on a miss, lets
    /// the processor fetch the next cell before it knows what the last one added.
    span: usize,
}

impl Frontier {
    #[inline(always)]
    fn push_if(&mut self, cell: Cell, wanted: bool) {
        match self.cells.get_mut(self.len) {
            Some(slot) => *slot = cell,
            None => self.cells.push(cell),
        }
        self.len += usize::from(wanted);
    }

    #[inline(always)]
    fn take_random(&mut self, rng: &mut Rng) -> Option<Cell> {
        self.len = self.len.checked_sub(1)?;
        if self.span <= self.len || self.span > self.len + self.len / 32 + 1 {
            self.span = self.len + self.len / 64 + 1;
        }
        let chosen =
            std::iter::repeat_with(|| rng.index(self.span)).find(|&chosen| chosen <= self.len)?;
        let last = self.cells[self.len];
        Some(std::mem::replace(&mut self.cells[chosen], last))
    }
}

impl Carver for Prim {
    fn new(mut plot: Plot<'_>) -> Self {
        let (mut unseen, mut frontier) = (plot.cells(), Frontier::default());
        frontier.push_if(plot.take_random(&mut unseen), true);
        Self { unseen, in_maze: Bits::new(plot.layers.grid.slots()), frontier, rng: plot.rng }
    }

    #[inline(always)]
    fn step(&mut self, lattice: impl Lattice, passages: &mut Bits, watch: &mut impl Watch) -> Step {
        let Some(here) = self.frontier.take_random(&mut self.rng) else { return Step::Done };
        let choices = lattice.toward(&self.in_maze, here);
        self.in_maze.insert(here);
        if choices.is_empty() {
            watch.step(Action::Prepare, here);
            watch.see(Event::Visited { cell: here, from: None });
        } else {
            let way = choices.pick(&mut self.rng);
            passages.insert(lattice.edge(here, way));
            watch.step(Action::Carve, here);
            watch.see(Event::Dequeued(here));
            watch.grown(lattice.step(here, way), here);
        }
        lattice.each_neighbour(here, |next| {
            let new = self.unseen.take(next);
            self.frontier.push_if(next, new);
            if new {
                watch.queued(next, None);
            }
        });
        Step::Taken
    }
}
