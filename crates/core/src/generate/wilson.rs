//! Wilson's algorithm: walk at random from a cell until the maze is met, erase the loops, and carve
//! what is left.
//!
//! Every perfect maze is equally likely. On a flat grid it takes about n log n steps, most of them
//! in the first walks, and n² in a maze only a few cells wide.

use super::carver::{Carver, Plot, Step};
use crate::bits::Bits;
use crate::event::{Action, Event, Watch};
use crate::grid::Lattice;
use crate::random::Dice;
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
    dice: Dice,
}

impl Wilson {
    /// Walks until the maze is met or `steps` run out, and returns the steps that are left.
    #[inline(always)]
    fn walk(&mut self, lattice: impl Lattice, mut steps: u64, watch: &mut impl Watch) -> u64 {
        let (states, mut here, mut dice) = (&mut self.states[..], self.here, self.dice.clone());
        while steps > 0 {
            let (way, next) =
                lattice.wander(here, &mut dice, |next| states[next.index()] != NO_CELL);
            let has_arrived = states[next.index()] == IN_MAZE;
            states[here.index()] = way.0;
            (here, steps) = (next, steps - 1);
            watch.step(Action::Walk, next);
            watch.see(Event::Walked(next));
            if has_arrived {
                (self.phase, here) = (Phase::Carving, self.walk_start);
                break;
            }
        }
        (self.here, self.dice) = (here, dice);
        steps
    }
}

impl Carver for Wilson {
    fn new(plot: Plot<'_>) -> Self {
        let (grid, cells) = (plot.layers.grid, plot.cells());
        let mut states = vec![NO_CELL; grid.slots()];
        match plot.mask {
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
            dice: Dice::new(plot.rng),
        }
    }

    #[inline(always)]
    fn step(&mut self, lattice: impl Lattice, passages: &mut Bits, watch: &mut impl Watch) -> Step {
        let here = self.here;
        match self.phase {
            Phase::Walking => _ = self.walk(lattice, 1, watch),
            Phase::Carving => {
                let way = Way(std::mem::replace(&mut self.states[here.index()], IN_MAZE));
                passages.insert(lattice.edge(here, way));
                self.here = lattice.step(here, way);
                if self.states[self.here.index()] == IN_MAZE {
                    self.phase = Phase::Choosing;
                }
                watch.step(Action::Carve, self.here);
                watch.grown(self.here, here);
            }
            Phase::Choosing => {
                if let Some(root) = self.root.take() {
                    self.states[root.index()] = IN_MAZE;
                    watch.step(Action::Prepare, root);
                    watch.see(Event::Visited { cell: root, from: None });
                    return Step::Taken;
                }
                let rest = &self.states[self.walk_start.index()..];
                let Some(skipped) = rest.iter().position(|&state| state < IN_MAZE) else {
                    return Step::Done;
                };
                self.walk_start = Cell::at(self.walk_start.index() + skipped);
                (self.phase, self.here) = (Phase::Walking, self.walk_start);
                watch.step(Action::StartWalk, self.here);
                watch.see(Event::Walked(self.here));
            }
        }
        Step::Taken
    }

    /// Nearly every step is a walk, so walks get a loop of their own.
    #[inline(always)]
    fn advance(
        &mut self,
        lattice: impl Lattice,
        passages: &mut Bits,
        budget: &mut u64,
        watch: &mut impl Watch,
    ) -> bool {
        while *budget > 0 {
            if let Phase::Walking = self.phase {
                *budget = self.walk(lattice, *budget, watch);
            } else if self.step(lattice, passages, watch) == Step::Done {
                return true;
            } else {
                *budget -= 1;
            }
        }
        false
    }
}
