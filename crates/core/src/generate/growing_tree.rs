//! The growing tree: keep a list of active cells. Pick one, carve from it to an unvisited neighbour
//! and add that to the list. If it has no such neighbour, drop it from the list.
//!
//! Linear time. The [`Rule`] that picks the cell sets the texture.

use std::collections::VecDeque;

use super::driver::{GeneratorImpl, GeneratorInput};
use crate::bit_set::BitSet;
use crate::event::{Action, Event, Observer};
use crate::grid::Lattice;
use crate::random::Rng;
use crate::step::StepResult;
use crate::{Cell, Ways, named_choices};

const NEWEST_PERCENT_WHEN_MIXED: u8 = 75;
/// A list this long no longer fits the cache.
const LONG_LIST: usize = 1 << 14;
const DRAWN_AHEAD: usize = 32;

named_choices! {
    /// Which cell of its list the growing tree grows from.
    #[doc(alias = "Strategy")]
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

impl GeneratorImpl for GrowingTree {
    #[inline(always)]
    fn step(
        &mut self,
        lattice: impl Lattice,
        passages: &mut BitSet,
        observer: &mut impl Observer,
    ) -> StepResult {
        let Some(newest) = self.active.cells.len().checked_sub(1) else { return StepResult::Done };
        let choices_from = |cell| lattice.ways_to(&self.unvisited, cell);
        let index = match self.rule {
            Rule::Oldest => 0,
            Rule::Newest => newest,
            Rule::Mixed if self.rng.chance(NEWEST_PERCENT_WHEN_MIXED) => newest,
            Rule::Mixed | Rule::Random => self.active.random_index(&mut self.rng, choices_from),
        };
        let current = self.active.cells[index];

        let choices = choices_from(current);
        if choices.is_empty() {
            self.active.remove(index);

            observer.begin_step(Action::Retire, current);
            observer.emit(Event::Dequeued(current));
        } else {
            let way = choices.pick(&mut self.rng);
            let next = lattice.step(current, way);
            self.unvisited.remove(next);
            passages.insert(lattice.edge(current, way));
            self.active.cells.push_back(next);

            observer.begin_step(Action::Carve, next);
            observer.carved_into(current, next);
            observer.queued(next, Some(current));
        }
        StepResult::Taken
    }

    fn new(mut input: GeneratorInput<'_>) -> Self {
        let mut unvisited = input.cells();
        let cells = VecDeque::from([input.take_random(&mut unvisited)]);
        let active = ActiveCells { cells, upcoming: Vec::new(), shifted: 0 };
        Self { unvisited, active, rule: input.rule, rng: input.rng }
    }
}

/// The cells that may still have room to grow, oldest first.
#[derive(Clone)]
struct ActiveCells {
    cells: VecDeque<Cell>,
    /// Random indices that were drawn ahead.
    upcoming: Vec<usize>,
    /// How far the cells have moved toward the front since those were drawn.
    shifted: usize,
}

impl ActiveCells {
    /// A random index. In a long list each would miss the cache, so several are drawn at once, and
    /// `prefetch` reads what their cells will need. Those misses then overlap.
    #[inline(always)]
    fn random_index(&mut self, rng: &mut Rng, prefetch: impl Fn(Cell) -> Ways) -> usize {
        let len = self.cells.len();
        if let Some(index) = self.upcoming.pop() {
            return index.saturating_sub(self.shifted).min(len - 1);
        }
        if len >= LONG_LIST {
            self.shifted = 0;
            self.upcoming.extend((0..DRAWN_AHEAD).map(|_| rng.index(len)));
            let cells: [Cell; DRAWN_AHEAD] = std::array::from_fn(|n| self.cells[self.upcoming[n]]);
            std::hint::black_box(cells.map(prefetch));
        }
        rng.index(len)
    }

    /// The oldest cell fills the gap, which leaves the newest cells in order.
    #[inline(always)]
    fn remove(&mut self, index: usize) {
        if index + 1 == self.cells.len() {
            self.cells.pop_back();
        } else {
            self.cells.swap_remove_front(index);
            self.shifted += 1;
        }
    }
}
