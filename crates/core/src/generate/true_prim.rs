//! Prim's algorithm as Prim gave it: every wall has a random weight, and the lightest on the frontier opens next.
//!
//! The heap makes it n log n. The mazes have the same distribution as Kruskal's.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::carver::{Carver, Plot, Step};
use crate::Cell;
use crate::Way;
use crate::bits::Bits;
use crate::grid::Lattice;
use crate::random::Rng;
use crate::watch::{Action, Event, Watch};

/// A weight, the cell behind the wall and the way from it into the maze, in one word that orders by weight.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Wall(u64);

impl Wall {
    const WEIGHTS: u32 = 1 << 28;

    fn new(weight: u32, cell: Cell, way: Way) -> Self {
        Self(u64::from(weight) << 36 | u64::from(way.0) << 32 | u64::from(cell.0))
    }

    fn cell_and_way(self) -> (Cell, Way) {
        (Cell(self.0 as u32), Way((self.0 >> 32) as u8 & 15))
    }
}

#[derive(Clone)]
pub(super) struct TruePrim {
    unvisited: Bits,
    unvisited_count: u32,
    walls: BinaryHeap<Reverse<Wall>>,
    first: Option<Cell>,
    rng: Rng,
}

impl Carver for TruePrim {
    fn new(mut plot: Plot<'_>) -> Self {
        let mut unvisited = plot.cells();
        let first = Some(plot.take_random(&mut unvisited));
        Self { unvisited, unvisited_count: plot.cell_count() - 1, walls: BinaryHeap::new(), first, rng: plot.rng }
    }

    #[inline(always)]
    fn step(&mut self, lattice: impl Lattice, passages: &mut Bits, watch: &mut impl Watch) -> Step {
        let here = if let Some(first) = self.first.take() {
            watch.step(Action::Prepare, first);
            watch.see(Event::Visited { cell: first, from: None });
            first
        } else if self.unvisited_count == 0 {
            return Step::Done;
        } else {
            // A wall whose cell has since joined by a lighter one is passed over.
            let mut lightest = std::iter::from_fn(|| self.walls.pop()).map(|Reverse(wall)| wall.cell_and_way());
            let Some((here, way)) = lightest.find(|&(cell, _)| self.unvisited.take(cell)) else { return Step::Done };
            self.unvisited_count -= 1;
            passages.insert(lattice.edge(here, way));
            watch.step(Action::Carve, here);
            watch.see(Event::Dequeued(here));
            watch.grown(lattice.step(here, way), here);
            here
        };
        if self.walls.len() == self.walls.capacity() {
            // Sweeping out the walls that would be passed over keeps the heap small enough for the cache.
            self.walls.retain(|Reverse(wall)| self.unvisited.has(wall.cell_and_way().0));
            self.walls.reserve(self.walls.len());
        }
        for way in lattice.toward(&self.unvisited, here) {
            let (cell, weight) = (lattice.step(here, way), self.rng.below(Wall::WEIGHTS));
            self.walls.push(Reverse(Wall::new(weight, cell, lattice.back(here, way))));
            let priority = Some(f64::from(weight) / f64::from(Wall::WEIGHTS));
            watch.see(Event::Queued { cell, from: Some(here), priority });
        }
        Step::Taken
    }
}
