//! Kruskal's algorithm: the minimum spanning tree of a grid whose walls have random weights.
//!
//! It makes a perfect maze with many short dead ends and no grain, in nearly linear time and four
//! bytes a cell.
//!
//! ```text
//! put each cell in a set of its own
//! for each wall, in random order:
//!     if the cells on its two sides are in different sets:
//!         remove the wall, and unite the two sets
//! ```

use super::driver::{GeneratorImpl, GeneratorInput};
use super::shuffled_walls::ShuffledWalls;
use crate::bit_set::BitSet;
use crate::event::{Action, Event, Observer};
use crate::grid::Lattice;
use crate::step::StepResult;
use crate::union_find::UnionFind;

#[derive(Clone)]
pub(super) struct Kruskal {
    walls: ShuffledWalls,
    /// Cells are in one set when passages join them.
    sets: UnionFind,
    set_count: u32,
}

impl GeneratorImpl for Kruskal {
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
        let Some(wall) = self.walls.next(lattice, &mut self.sets) else { return StepResult::Done };

        let [set_a, set_b] = wall.sets;
        if set_a != set_b {
            passages.insert(wall.edge);
            self.sets.union_roots(set_a, set_b);
            self.set_count -= 1;

            observer.begin_step(Action::Merge, wall.a);
            observer.emit(Event::Carved(wall.a, wall.b));
            observer.emit(Event::Merged(wall.a, wall.b));
        } else {
            // A route joins these cells already, so a passage here would make a loop.
            observer.begin_step(Action::Reject, wall.a);
            observer.emit(Event::Rejected(wall.a, wall.b));
        }
        StepResult::Taken
    }

    fn new(input: GeneratorInput<'_>) -> Self {
        Self {
            walls: ShuffledWalls::new(&input),
            sets: UnionFind::new(input.grid().slots()),
            set_count: input.cell_count(),
        }
    }

    fn progress(&self) -> Option<f32> {
        Some(self.walls.progress())
    }
}
