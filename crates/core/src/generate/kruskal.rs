//! Kruskal's algorithm: take the walls in random order, and open each that parts two sets of cells.
//!
//! Nearly linear time, and four bytes a cell for the sets.

use super::carver::{Carver, Plot, Step};
use super::sets::Sets;
use super::shuffle::Shuffle;
use crate::Cell;
use crate::bits::Bits;
use crate::grid::Edge;
use crate::grid::Lattice;
use crate::watch::{Action, Event, Watch};

#[derive(Clone)]
pub(super) struct Kruskal {
    walls: ShuffledWalls,
    sets: Sets,
    set_count: u32,
}

impl Carver for Kruskal {
    fn new(mut plot: Plot<'_>) -> Self {
        let sets = Sets::new(plot.layers.grid.slots());
        Self { walls: ShuffledWalls::new(&mut plot), sets, set_count: plot.cell_count() }
    }

    #[inline(always)]
    fn step(&mut self, lattice: impl Lattice, passages: &mut Bits, watch: &mut impl Watch) -> Step {
        if self.set_count == 1 {
            return Step::Done;
        }
        let Some(Wall { edge, a, b }) = self.walls.next(lattice, &self.sets) else { return Step::Done };
        if self.sets.merge(a.index(), b.index()) {
            passages.insert(edge);
            self.set_count -= 1;
            watch.step(Action::Merge, a);
            watch.see(Event::Carved(a, b));
            watch.see(Event::Merged(a, b));
        } else {
            watch.step(Action::Reject, a);
            watch.see(Event::Rejected(a, b));
        }
        Step::Taken
    }

    fn progress(&self) -> Option<f32> {
        Some(self.walls.order.progress())
    }
}

#[derive(Clone, Copy)]
struct Wall {
    edge: Edge,
    a: Cell,
    b: Cell,
}

/// Every wall once, in random order, a batch at a time.
#[derive(Clone)]
struct ShuffledWalls {
    grid: crate::Grid,
    all: Bits,
    order: Shuffle,
    batch: Vec<Wall>,
}

impl ShuffledWalls {
    const BATCH: usize = 128;

    fn new(plot: &mut Plot<'_>) -> Self {
        let grid = *plot.layers.grid;
        let order = Shuffle::new(grid.edge_slots().max(Self::BATCH), &mut plot.rng);
        Self { grid, all: plot.layers.all_edges(&plot.cells()), order, batch: Vec::new() }
    }

    #[inline(always)]
    fn next(&mut self, lattice: impl Lattice, sets: &Sets) -> Option<Wall> {
        while self.batch.is_empty() {
            self.refill(lattice, sets)?;
        }
        self.batch.pop()
    }

    #[inline(never)]
    fn refill(&mut self, lattice: impl Lattice, sets: &Sets) -> Option<()> {
        let mut edges = self.order.next_batch::<{ Self::BATCH }>()?;
        let (mut kept, past_the_end) = (0, self.grid.edge_slots() as u32);
        for index in 0..Self::BATCH {
            edges[kept] = edges[index].min(past_the_end);
            kept += usize::from(self.all.has(Edge(edges[kept])));
        }
        self.batch.extend(edges[..kept].iter().map(|&edge| {
            let (a, way) = self.grid.edge_owner(Edge(edge));
            Wall { edge: Edge(edge), a, b: lattice.step(a, way) }
        }));
        // In a large maze each set is a cache miss. Reading a batch ahead lets the misses overlap.
        let parents = self.batch.iter().map(|wall| sets.up(wall.a.index()) ^ sets.up(wall.b.index()));
        std::hint::black_box(parents.fold(0, |sum, parent| sum ^ parent));
        Some(())
    }
}
