//! Wilson's algorithm: loop-erased random walks.
//!
//! It makes a uniform spanning tree, which is to say that every perfect maze is equally likely. On
//! a flat grid it takes about n log n steps, most of them in the first few walks. In a maze that is
//! only a few cells wide it takes n².
//!
//! ```text
//! add one cell to the maze
//! for each cell that is not in the maze yet:
//!     walk at random from it until the walk meets the maze, noting the way out of each cell
//!     follow those ways from the same start, carving passages and adding the cells to the maze
//! ```
//!
//! When a walk comes back to a cell, the new way out replaces the old one. That erases the loop.

use super::driver::{GeneratorImpl, GeneratorInput};
use super::walk_map::WalkMap;
use crate::Cell;
use crate::bit_set::BitSet;
use crate::event::{Action, Event, Observer};
use crate::grid::Lattice;
use crate::random::RandomBits;
use crate::step::StepResult;

#[derive(Clone)]
pub(super) struct Wilson {
    phase: Phase,
    /// Which cells are in the maze, and the way by which a walk last left each of the others.
    map: WalkMap,
    walk_start: Cell,
    current: Cell,
    random: RandomBits,
}

/// What the next step does.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    AddFirstCell,
    StartWalk,
    Walk,
    Carve,
}

impl GeneratorImpl for Wilson {
    #[inline(always)]
    fn step(
        &mut self,
        lattice: impl Lattice,
        passages: &mut BitSet,
        observer: &mut impl Observer,
    ) -> StepResult {
        let current = self.current;
        match self.phase {
            Phase::AddFirstCell => {
                self.map.add_to_maze(current);
                self.phase = Phase::StartWalk;

                observer.begin_step(Action::Prepare, current);
                observer.emit(Event::Visited { cell: current, from: None });
            }
            Phase::StartWalk => {
                let Some(start) = self.map.next_outside_maze(self.walk_start) else {
                    return StepResult::Done;
                };
                self.walk_start = start;
                self.current = start;
                self.phase = Phase::Walk;

                observer.begin_step(Action::StartWalk, start);
                observer.emit(Event::Walked(start));
            }
            Phase::Walk => self.walk(lattice, &mut 1, observer),
            Phase::Carve => {
                let way = self.map.way_out(current);
                let next = lattice.step(current, way);
                passages.insert(lattice.edge(current, way));
                self.map.add_to_maze(current);
                self.current = next;
                if self.map.is_in_maze(next) {
                    self.phase = Phase::StartWalk;
                }

                observer.begin_step(Action::Carve, next);
                observer.carved_into(next, current);
            }
        }
        StepResult::Taken
    }

    /// Nearly every step is a move of a walk, so those are taken many at a time.
    #[inline(always)]
    fn advance(
        &mut self,
        lattice: impl Lattice,
        passages: &mut BitSet,
        budget: &mut u64,
        observer: &mut impl Observer,
    ) -> bool {
        while *budget > 0 {
            if self.phase == Phase::Walk {
                self.walk(lattice, budget, observer);
            } else if self.step(lattice, passages, observer) == StepResult::Done {
                return true;
            } else {
                *budget -= 1;
            }
        }
        false
    }

    fn new(input: GeneratorInput<'_>) -> Self {
        // Any first cell gives the same distribution, and walks find one in the middle soonest.
        let cells = input.cells();
        let first = cells.next_from(input.grid().middle().index()).or(cells.last());
        Self {
            phase: Phase::AddFirstCell,
            map: WalkMap::new(&input),
            walk_start: Cell::at(0),
            current: Cell::at(first.unwrap_or_default()),
            random: RandomBits::new(input.rng),
        }
    }
}

impl Wilson {
    /// Walks at random until the walk meets the maze, or the `budget` of moves runs out.
    #[inline(always)]
    fn walk(&mut self, lattice: impl Lattice, budget: &mut u64, observer: &mut impl Observer) {
        // Copies stay in registers, where fields would be written back at every move.
        let mut current = self.current;
        let mut random = self.random.clone();
        while *budget > 0 {
            *budget -= 1;
            let (way, next) =
                lattice.random_step(current, &mut random, |cell| self.map.is_cell(cell));
            let has_met_maze = self.map.is_in_maze(next);
            self.map.set_way_out(current, way);
            current = next;

            observer.begin_step(Action::Walk, next);
            observer.emit(Event::Walked(next));

            if has_met_maze {
                current = self.walk_start;
                self.phase = Phase::Carve;
                break;
            }
        }
        self.current = current;
        self.random = random;
    }
}
