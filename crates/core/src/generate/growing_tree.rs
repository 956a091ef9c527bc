//! The growing tree: keep a list of cells, grow from one of them, and drop it when it has no room
//! left.
//!
//! Linear time. The rule that picks the cell sets the texture.

use std::collections::VecDeque;

use super::driver::{GeneratorImpl, GeneratorInput, StepResult};
use crate::bit_set::BitSet;
use crate::event::{Action, Event, Observer};
use crate::grid::Lattice;
use crate::named_choices;
use crate::random::Rng;
use crate::{Cell, Ways};

named_choices! {
    /// Which cell of its list the growing tree grows from.
    pub enum Rule {
        /// The newest three times in four, else any: corridors with many side turnings
        #[default]
        Mixed = "mixed",
        /// The newest, like the backtracker
        Newest = "newest",
        /// The oldest: long straight passages
        Oldest = "oldest",
        /// Any, much like Prim's
        Random = "random",
    }
}

#[derive(Clone)]
pub(super) struct GrowingTree {
    unvisited: BitSet,
    active: ActiveCells,
    rule: Rule,
    rng: Rng,
}

/// The cells that may still have room to grow, oldest first.
#[derive(Clone)]
struct ActiveCells {
    cells: VecDeque<Cell>,
    /// How far the cells have moved toward the front since `upcoming` was drawn.
    shifted: usize,
    upcoming: Vec<usize>,
}

impl ActiveCells {
    /// A random place. A long list misses the cache, so it draws a few places at once and reads
    /// them early.
    #[inline(always)]
    fn random(&mut self, rng: &mut Rng, read: impl Fn(Cell) -> Ways) -> usize {
        if let Some(place) = self.upcoming.pop() {
            return place.saturating_sub(self.shifted).min(self.cells.len() - 1);
        }
        let len = self.cells.len();
        if len >= 1 << 14 {
            self.shifted = 0;
            self.upcoming.extend((0..32).map(|_| rng.index(len)));
            let cells: [Cell; 32] = std::array::from_fn(|n| self.cells[self.upcoming[n]]);
            std::hint::black_box(cells.map(read));
        }
        rng.index(len)
    }

    /// Filling a gap from the old end leaves the newest cells in order.
    #[inline(always)]
    fn remove(&mut self, place: usize) {
        if place + 1 == self.cells.len() {
            self.cells.pop_back();
        } else {
            self.cells.swap_remove_front(place);
            self.shifted += 1;
        }
    }
}

impl GeneratorImpl for GrowingTree {
    fn new(mut input: GeneratorInput<'_>) -> Self {
        let mut unvisited = input.cells();
        let cells = VecDeque::from([input.take_random(&mut unvisited)]);
        let active = ActiveCells { cells, shifted: 0, upcoming: Vec::new() };
        Self { unvisited, active, rule: input.rule, rng: input.rng }
    }

    #[inline(always)]
    fn step(
        &mut self,
        lattice: impl Lattice,
        passages: &mut BitSet,
        observer: &mut impl Observer,
    ) -> StepResult {
        let Some(newest) = self.active.cells.len().checked_sub(1) else { return StepResult::Done };
        let chosen = match self.rule {
            Rule::Oldest => 0,
            Rule::Newest => newest,
            Rule::Mixed if self.rng.chance(75) => newest,
            Rule::Mixed | Rule::Random => {
                self.active.random(&mut self.rng, |cell| lattice.ways_to(&self.unvisited, cell))
            }
        };
        let here = self.active.cells[chosen];
        let choices = lattice.ways_to(&self.unvisited, here);
        if choices.is_empty() {
            self.active.remove(chosen);
            observer.begin_step(Action::Retire, here);
            observer.emit(Event::Dequeued(here));
        } else {
            let way = choices.pick(&mut self.rng);
            let next = lattice.step(here, way);
            self.unvisited.remove(next);
            passages.insert(lattice.edge(here, way));
            self.active.cells.push_back(next);
            observer.begin_step(Action::Carve, next);
            observer.carved_into(here, next);
            observer.queued(next, Some(here));
        }
        StepResult::Taken
    }
}
