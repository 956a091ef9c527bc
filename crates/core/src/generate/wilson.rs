//! Wilson's algorithm: walk at random from a cell until the maze is met, erase the loops, and carve
//! what is left.
//!
//! Every perfect maze is equally likely. On a flat grid it takes about n log n steps, most of them
//! in the first walks, and n² in a maze only a few cells wide.

use super::driver::{GeneratorImpl, GeneratorInput, StepResult};
use crate::bit_set::BitSet;
use crate::event::{Action, Event, Observer};
use crate::grid::Lattice;
use crate::random::RandomBits;
use crate::{Cell, Way};

/// A cell outside the maze holds the way by which a walk last left it. Overwriting that is what
/// erases a loop.
const IN_MAZE: u8 = 16;
const NO_CELL: u8 = 17;

#[derive(Clone, Copy)]
enum Phase {
    Choosing,
    Walking,
    Carving,
}

#[derive(Clone)]
pub(super) struct Wilson {
    states: Vec<u8>,
    root: Option<Cell>,
    phase: Phase,
    walk_start: Cell,
    here: Cell,
    random: RandomBits,
}

impl Wilson {
    /// Walks until the maze is met or `steps` run out, and returns the steps that are left.
    #[inline(always)]
    fn walk(&mut self, lattice: impl Lattice, mut steps: u64, observer: &mut impl Observer) -> u64 {
        let (states, mut here, mut random) = (&mut self.states[..], self.here, self.random.clone());
        while steps > 0 {
            let (way, next) =
                lattice.random_step(here, &mut random, |next| states[next.index()] != NO_CELL);
            let has_arrived = states[next.index()] == IN_MAZE;
            states[here.index()] = way.0;
            (here, steps) = (next, steps - 1);
            observer.begin_step(Action::Walk, next);
            observer.emit(Event::Walked(next));
            if has_arrived {
                (self.phase, here) = (Phase::Carving, self.walk_start);
                break;
            }
        }
        (self.here, self.random) = (here, random);
        steps
    }
}

impl GeneratorImpl for Wilson {
    fn new(input: GeneratorInput<'_>) -> Self {
        let (grid, cells) = (input.layers.grid, input.cells());
        let mut states = vec![NO_CELL; grid.slots()];
        match input.mask {
            Some(mask) => mask.iter().for_each(|cell| states[cell] = 0),
            None => {
                grid.row_spans().for_each(|(first, len)| states[first.index()..][..len].fill(0))
            }
        }
        // Any root gives the same distribution, and one in the middle is found soonest.
        let root = cells.next_from(grid.middle().index()).or(cells.last()).map(Cell::at);
        Self {
            states,
            root,
            phase: Phase::Choosing,
            walk_start: Cell(0),
            here: Cell(0),
            random: RandomBits::new(input.rng),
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
        match self.phase {
            Phase::Walking => _ = self.walk(lattice, 1, observer),
            Phase::Carving => {
                let way = Way(std::mem::replace(&mut self.states[here.index()], IN_MAZE));
                passages.insert(lattice.edge(here, way));
                self.here = lattice.step(here, way);
                if self.states[self.here.index()] == IN_MAZE {
                    self.phase = Phase::Choosing;
                }
                observer.begin_step(Action::Carve, self.here);
                observer.carved_into(self.here, here);
            }
            Phase::Choosing => {
                if let Some(root) = self.root.take() {
                    self.states[root.index()] = IN_MAZE;
                    observer.begin_step(Action::Prepare, root);
                    observer.emit(Event::Visited { cell: root, from: None });
                    return StepResult::Taken;
                }
                let rest = &self.states[self.walk_start.index()..];
                let Some(skipped) = rest.iter().position(|&state| state < IN_MAZE) else {
                    return StepResult::Done;
                };
                self.walk_start = Cell::at(self.walk_start.index() + skipped);
                (self.phase, self.here) = (Phase::Walking, self.walk_start);
                observer.begin_step(Action::StartWalk, self.here);
                observer.emit(Event::Walked(self.here));
            }
        }
        StepResult::Taken
    }

    /// Nearly every step is a walk, so walks get a loop of their own.
    #[inline(always)]
    fn advance(
        &mut self,
        lattice: impl Lattice,
        passages: &mut BitSet,
        budget: &mut u64,
        observer: &mut impl Observer,
    ) -> bool {
        while *budget > 0 {
            if let Phase::Walking = self.phase {
                *budget = self.walk(lattice, *budget, observer);
            } else if self.step(lattice, passages, observer) == StepResult::Done {
                return true;
            } else {
                *budget -= 1;
            }
        }
        false
    }
}
