//! The maze makers' Prim: take a random cell of the frontier and join it to a random neighbour in
//! the maze.
//!
//! Linear time. For the algorithm with edge weights, see `true_prim`.

use super::driver::{GeneratorImpl, GeneratorInput, StepResult};
use crate::Cell;
use crate::bit_set::BitSet;
use crate::event::{Action, Event, Observer};
use crate::grid::Lattice;
use crate::random::Rng;

#[derive(Clone)]
pub(super) struct Prim {
    /// In neither the maze nor the frontier.
    unseen: BitSet,
    in_maze: BitSet,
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

impl GeneratorImpl for Prim {
    fn new(mut input: GeneratorInput<'_>) -> Self {
        let (mut unseen, mut frontier) = (input.cells(), Frontier::default());
        frontier.push_if(input.take_random(&mut unseen), true);
        Self { unseen, in_maze: BitSet::new(input.layers.grid.slots()), frontier, rng: input.rng }
    }

    #[inline(always)]
    fn step(
        &mut self,
        lattice: impl Lattice,
        passages: &mut BitSet,
        observer: &mut impl Observer,
    ) -> StepResult {
        let Some(here) = self.frontier.take_random(&mut self.rng) else { return StepResult::Done };
        let choices = lattice.ways_to(&self.in_maze, here);
        self.in_maze.insert(here);
        if choices.is_empty() {
            observer.begin_step(Action::Prepare, here);
            observer.emit(Event::Visited { cell: here, from: None });
        } else {
            let way = choices.pick(&mut self.rng);
            passages.insert(lattice.edge(here, way));
            observer.begin_step(Action::Carve, here);
            observer.emit(Event::Dequeued(here));
            observer.carved_into(lattice.step(here, way), here);
        }
        lattice.each_neighbour(here, |next| {
            let new = self.unseen.take(next);
            self.frontier.push_if(next, new);
            if new {
                observer.queued(next, None);
            }
        });
        StepResult::Taken
    }
}
