//! Prim's algorithm as the textbooks give it: the minimum spanning tree of a grid whose walls have
//! random weights.
//!
//! Its mazes have the same distribution as Kruskal's. The priority queue makes it n log n.
//!
//! ```text
//! add a random cell to the maze, and queue its walls
//! until every cell is in the maze:
//!     take the lightest queued wall that has a new cell behind it
//!     remove that wall, add the cell to the maze, and queue the cell's walls
//! ```

use super::driver::{GeneratorImpl, GeneratorInput};
use super::wall_heap::{WallHeap, WeightedWall};
use crate::Cell;
use crate::bit_set::BitSet;
use crate::event::{Action, Event, Observer};
use crate::grid::Lattice;
use crate::random::Rng;
use crate::step::StepResult;

#[derive(Clone)]
pub(super) struct TruePrim {
    /// Where the maze begins, until the first step has been taken.
    first: Option<Cell>,
    unvisited: BitSet,
    unvisited_count: u32,
    walls: WallHeap,
    rng: Rng,
}

impl GeneratorImpl for TruePrim {
    #[inline(always)]
    fn step(
        &mut self,
        lattice: impl Lattice,
        passages: &mut BitSet,
        observer: &mut impl Observer,
    ) -> StepResult {
        let current = if let Some(first) = self.first.take() {
            observer.begin_step(Action::Prepare, first);
            observer.emit(Event::Visited { cell: first, from: None });
            first
        } else if self.unvisited_count > 0
            && let Some(wall) = self.walls.pop_lightest(&self.unvisited)
        {
            let cell = wall.cell();
            passages.insert(lattice.edge(cell, wall.way()));
            self.unvisited.remove(cell);
            self.unvisited_count -= 1;

            observer.begin_step(Action::Carve, cell);
            observer.emit(Event::Dequeued(cell));
            observer.carved_into(lattice.step(cell, wall.way()), cell);
            cell
        } else {
            return StepResult::Done;
        };

        // Each wall is met only once, so its weight can be drawn when it is met.
        for way in lattice.ways_to(&self.unvisited, current) {
            let neighbour = lattice.step(current, way);
            let weight = self.rng.below(WeightedWall::WEIGHTS);
            let wall = WeightedWall::new(weight, neighbour, lattice.back(current, way));
            self.walls.push(wall, &self.unvisited);

            let priority = Some(f64::from(weight) / f64::from(WeightedWall::WEIGHTS));
            observer.emit(Event::Queued { cell: neighbour, from: Some(current), priority });
        }
        StepResult::Taken
    }

    fn new(mut input: GeneratorInput<'_>) -> Self {
        let mut unvisited = input.cells();
        Self {
            first: Some(input.take_random(&mut unvisited)),
            unvisited,
            unvisited_count: input.cell_count() - 1,
            walls: WallHeap::new(input.cell_count()),
            rng: input.rng,
        }
    }
}
