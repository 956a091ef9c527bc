//! The growing tree: keep a list of cells, grow from one of them, and drop it when it has no room left.
//!
//! Linear time. The rule that picks the cell sets the texture.

use std::collections::VecDeque;

use super::carver::{Carver, Plot, Step};
use crate::Cell;
use crate::bits::Bits;
use crate::grid::Lattice;
use crate::named::named_choices;
use crate::random::Rng;
use crate::watch::{Action, Event, Watch};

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
    unvisited: Bits,
    active: VecDeque<Cell>,
    rule: Rule,
    rng: Rng,
}

impl Carver for GrowingTree {
    fn new(mut plot: Plot<'_>) -> Self {
        let mut unvisited = plot.cells();
        let active = VecDeque::from([plot.take_random(&mut unvisited)]);
        Self { unvisited, active, rule: plot.rule, rng: plot.rng }
    }

    #[inline(always)]
    fn step(&mut self, lattice: impl Lattice, passages: &mut Bits, watch: &mut impl Watch) -> Step {
        let Some(newest) = self.active.len().checked_sub(1) else { return Step::Done };
        let chosen = match self.rule {
            Rule::Oldest => 0,
            Rule::Newest => newest,
            Rule::Mixed if self.rng.chance(75) => newest,
            Rule::Mixed | Rule::Random => self.rng.index(newest + 1),
        };
        let here = self.active[chosen];
        let choices = lattice.toward(&self.unvisited, here);
        if choices.is_empty() {
            // Filling the gap from the old end leaves the newest cells in order.
            if chosen == newest {
                self.active.pop_back()
            } else {
                self.active.swap_remove_front(chosen)
            };
            watch.step(Action::Retire, here);
            watch.see(Event::Dequeued(here));
        } else {
            let way = choices.pick(&mut self.rng);
            let next = lattice.step(here, way);
            self.unvisited.remove(next);
            passages.insert(lattice.edge(here, way));
            self.active.push_back(next);
            watch.step(Action::Carve, next);
            watch.grown(here, next);
            watch.queued(next, Some(here));
        }
        Step::Taken
    }
}
