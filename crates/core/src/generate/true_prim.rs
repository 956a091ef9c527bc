//! Prim's algorithm as Prim gave it: every wall has a random weight, and the lightest on the
//! frontier opens next.
//!
//! The heap makes it n log n. The mazes have the same distribution as Kruskal's.

use super::carver::{Carver, Plot, Step};
use super::wall_heap::{Wall, WallHeap};
use crate::Cell;
use crate::bits::Bits;
use crate::event::{Action, Event, Watch};
use crate::grid::Lattice;
use crate::random::Rng;

#[derive(Clone)]
pub(super) struct TruePrim {
    unvisited: Bits,
    unvisited_count: u32,
    walls: WallHeap,
    first: Option<Cell>,
    rng: Rng,
}

impl Carver for TruePrim {
    fn new(mut plot: Plot<'_>) -> Self {
        let mut unvisited = plot.cells();
        let first = Some(plot.take_random(&mut unvisited));
        Self {
            unvisited,
            unvisited_count: plot.cell_count() - 1,
            walls: WallHeap::new(plot.cell_count()),
            first,
            rng: plot.rng,
        }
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
            let Some(wall) = self.walls.pop(|wall| self.unvisited.has(wall.cell())) else {
                return Step::Done;
            };
            let (here, way) = (wall.cell(), wall.way());
            self.unvisited.remove(here);
            self.unvisited_count -= 1;
            passages.insert(lattice.edge(here, way));
            watch.step(Action::Carve, here);
            watch.see(Event::Dequeued(here));
            watch.grown(lattice.step(here, way), here);
            here
        };
        for way in lattice.toward(&self.unvisited, here) {
            let (cell, weight) = (lattice.step(here, way), self.rng.below(Wall::WEIGHTS));
            self.walls.push(Wall::new(weight, cell, lattice.back(here, way)), |wall| {
                self.unvisited.has(wall.cell())
            });
            let priority = Some(f64::from(weight) / f64::from(Wall::WEIGHTS));
            watch.see(Event::Queued { cell, from: Some(here), priority });
        }
        Step::Taken
    }
}
