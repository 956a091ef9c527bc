//! Kruskal's algorithm: take the walls in random order, and open each that parts two sets of cells.
//!
//! Nearly linear time, and four bytes a cell for the sets. A very large maze is taken a band at a
//! time, which gives the same maze and is several times quicker; `shuffled_walls` tells how.

use super::carver::{Carver, Plot, Step};
use super::shuffled_walls::ShuffledWalls;
use crate::bits::Bits;
use crate::event::{Action, Event, Watch};
use crate::grid::Lattice;
use crate::union_find::UnionFind;

#[derive(Clone)]
pub(super) struct Kruskal {
    walls: ShuffledWalls,
    sets: UnionFind,
    set_count: u32,
}

impl Kruskal {
    pub(super) fn with_walls(plot: &Plot<'_>, walls: ShuffledWalls) -> Self {
        Self { walls, sets: UnionFind::new(plot.layers.grid.slots()), set_count: plot.cell_count() }
    }
}

impl Carver for Kruskal {
    fn new(plot: Plot<'_>) -> Self {
        Self::with_walls(&plot, ShuffledWalls::new(&plot))
    }

    #[inline(always)]
    fn step(&mut self, lattice: impl Lattice, passages: &mut Bits, watch: &mut impl Watch) -> Step {
        if self.set_count == 1 {
            return Step::Done;
        }
        let Some(wall) = self.walls.next(lattice, &self.sets) else { return Step::Done };
        let (a, b) = (wall.a, wall.b);
        let roots = [self.sets.find(a.index()), self.sets.find(b.index())];
        if roots[0] == roots[1] {
            watch.step(Action::Reject, a);
            watch.see(Event::Rejected(a, b));
        } else if self.walls.put_off_if_too_soon(wall, roots) {
            watch.step(Action::Prepare, a);
        } else {
            self.sets.union_roots(roots);
            self.set_count -= 1;
            passages.insert(wall.edge);
            watch.step(Action::Merge, a);
            watch.see(Event::Carved(a, b));
            watch.see(Event::Merged(a, b));
        }
        Step::Taken
    }

    fn progress(&self) -> Option<f32> {
        Some(self.walls.progress())
    }
}
