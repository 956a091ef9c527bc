//! Kruskal's algorithm: take the walls in random order, and open each that parts two sets of cells.
//!
//! Nearly linear time, and four bytes a cell for the sets. A very large maze is taken a band at a
//! time, which gives the same maze and is several times quicker; `shuffled_walls` tells how.

use super::driver::{GeneratorImpl, GeneratorInput, StepResult};
use super::shuffled_walls::ShuffledWalls;
use crate::bit_set::BitSet;
use crate::event::{Action, Event, Observer};
use crate::grid::Lattice;
use crate::union_find::UnionFind;

#[derive(Clone)]
pub(super) struct Kruskal {
    walls: ShuffledWalls,
    sets: UnionFind,
    set_count: u32,
}

impl Kruskal {
    pub(super) fn with_walls(input: &GeneratorInput<'_>, walls: ShuffledWalls) -> Self {
        Self {
            walls,
            sets: UnionFind::new(input.layers.grid.slots()),
            set_count: input.cell_count(),
        }
    }
}

impl GeneratorImpl for Kruskal {
    fn new(input: GeneratorInput<'_>) -> Self {
        Self::with_walls(&input, ShuffledWalls::new(&input))
    }

    #[inline(always)]
    fn step(
        &mut self,
        lattice: impl Lattice,
        passages: &mut BitSet,
        observer: &mut impl Observer,
    ) -> StepResult {
        if self.set_count == 1 {
            return StepResult::Done;
        }
        let Some(wall) = self.walls.next(lattice, &self.sets) else { return StepResult::Done };
        let (a, b) = (wall.a, wall.b);
        let roots = [self.sets.find(a.index()), self.sets.find(b.index())];
        if roots[0] == roots[1] {
            observer.begin_step(Action::Reject, a);
            observer.emit(Event::Rejected(a, b));
        } else if self.walls.put_off_if_too_soon(wall, roots) {
            observer.begin_step(Action::Prepare, a);
        } else {
            self.sets.union_roots(roots);
            self.set_count -= 1;
            passages.insert(wall.edge);
            observer.begin_step(Action::Merge, a);
            observer.emit(Event::Carved(a, b));
            observer.emit(Event::Merged(a, b));
        }
        StepResult::Taken
    }

    fn progress(&self) -> Option<f32> {
        Some(self.walls.progress())
    }
}
