//! Hunt-and-kill: walk at random into unvisited cells until stuck, then hunt in reading order for a
//! visited cell that still has an unvisited neighbour, and walk on from there.
//!
//! The textbook's hunt scans the whole grid each time. This one keeps a set of the cells that may
//! still qualify, which makes it linear time.

use super::driver::{GeneratorImpl, GeneratorInput};
use crate::Cell;
use crate::bit_set::BitSet;
use crate::event::{Action, Observer};
use crate::grid::Lattice;
use crate::random::Rng;
use crate::step::StepResult;

#[derive(Clone)]
pub(super) struct HuntAndKill {
    current: Cell,
    unvisited: BitSet,
    /// The visited cells that had another unvisited neighbour when the walk left them.
    candidates: BitSet,
    /// No candidate comes before this cell.
    hunt_from: Cell,
    rng: Rng,
}

impl GeneratorImpl for HuntAndKill {
    #[inline(always)]
    fn step(
        &mut self,
        lattice: impl Lattice,
        passages: &mut BitSet,
        observer: &mut impl Observer,
    ) -> StepResult {
        let current = self.current;
        let choices = lattice.ways_to(&self.unvisited, current);
        if choices.is_empty() {
            let Some(found) = self.hunt(lattice) else { return StepResult::Done };
            self.current = found;
            observer.begin_step(Action::Hunt, found);
            return StepResult::Taken;
        }

        let way = choices.pick(&mut self.rng);
        let next = lattice.step(current, way);
        self.candidates.insert_if(current, choices.only().is_none());
        self.hunt_from = self.hunt_from.min(current);
        self.unvisited.remove(next);
        passages.insert(lattice.edge(current, way));
        self.current = next;

        observer.begin_step(Action::Carve, next);
        observer.carved_into(current, next);
        StepResult::Taken
    }

    fn new(mut input: GeneratorInput<'_>) -> Self {
        let mut unvisited = input.cells();
        let current = input.take_random(&mut unvisited);
        Self {
            current,
            unvisited,
            candidates: BitSet::new(input.grid().slots()),
            hunt_from: current,
            rng: input.rng,
        }
    }
}

impl HuntAndKill {
    /// The first visited cell with an unvisited neighbour.
    #[inline(always)]
    fn hunt(&mut self, lattice: impl Lattice) -> Option<Cell> {
        loop {
            let cell = Cell::at(self.candidates.next_from(self.hunt_from.index())?);
            self.candidates.remove(cell);
            self.hunt_from = cell;
            if !lattice.ways_to(&self.unvisited, cell).is_empty() {
                return Some(cell);
            }
        }
    }
}
