//! The walls in random order, for Kruskal's algorithm.
//!
//! Hopping about a huge maze would miss the cache at every wall, so a maze of more than some
//! 250,000 cells is cut into bands, each shuffled by itself. A wall's rank in its band is its
//! weight. Taking one band before the next changes nothing for a set that lies wholly inside it:
//! its lightest wall opens, whatever happens elsewhere. Only a wall between two sets that both
//! reach a border depends on other bands, and those few are put off and taken last, in order.
//!
//! What is shuffled is the numbers of edges, so how a [`Grid`] numbers them is part of what a share
//! code restores.

use super::driver::GeneratorInput;
use super::permutation::RandomPermutation;
use crate::bit_set::BitSet;
use crate::grid::{AnyLattice, Edge, Lattice};
use crate::random::Rng;
use crate::union_find::UnionFind;
use crate::{Cell, Grid};

const BATCH: usize = 128;
const LEAST_BAND_SLOTS: usize = 1 << 18;
const LEAST_BAND_ROWS: usize = 128;

#[derive(Clone, Copy)]
pub(super) struct Wall {
    rank: u32,
    pub edge: Edge,
    pub a: Cell,
    pub b: Cell,
}

#[derive(Clone)]
pub(super) struct ShuffledWalls {
    grid: Grid,
    all: BitSet,
    /// A power of two.
    band_slots: usize,
    /// The first slot of the band under way; past the last slot once the bands are done.
    band: usize,
    order: RandomPermutation,
    /// The next walls, last first.
    batch: Vec<Wall>,
    /// The roots of the sets that have a wall into another band.
    at_a_border: BitSet,
    /// Each is a rank and then an edge.
    put_off: Vec<u64>,
    rng: Rng,
}

impl ShuffledWalls {
    pub fn new(input: &GeneratorInput<'_>) -> Self {
        let grid = input.layers.grid;
        let band_slots =
            (grid.stride() * LEAST_BAND_ROWS).clamp(LEAST_BAND_SLOTS, 1 << 29).min(grid.slots());
        Self::in_bands(input, band_slots.max(BATCH).next_power_of_two())
    }

    fn in_bands(input: &GeneratorInput<'_>, band_slots: usize) -> Self {
        let (grid, cells, mut rng) = (*input.layers.grid, input.cells(), input.rng.clone());
        Self {
            grid,
            all: input.layers.all_edges(&cells),
            band_slots,
            band: 0,
            order: RandomPermutation::new(band_slots * usize::from(grid.planes()), &mut rng),
            batch: Vec::new(),
            at_a_border: border_cells(input.layers, &cells, band_slots),
            put_off: Vec::new(),
            rng,
        }
    }

    pub fn progress(&self) -> f32 {
        ((self.band as f32 + self.order.progress() * self.band_slots as f32)
            / self.grid.slots() as f32)
            .min(1.0)
    }

    #[inline(always)]
    pub fn next(&mut self, lattice: impl Lattice, sets: &UnionFind) -> Option<Wall> {
        while self.batch.is_empty() {
            self.refill(lattice, sets)?;
        }
        self.batch.pop()
    }

    /// Puts off a wall between the sets of two roots if other bands could yet join them, and tells
    /// whether it did. Otherwise the sets are taken to merge.
    #[inline(always)]
    pub fn put_off_if_too_soon(&mut self, wall: Wall, roots: [usize; 2]) -> bool {
        match roots.map(|root| self.at_a_border.contains(root)) {
            [false, false] => return false,
            [true, true] => {
                self.put_off.push(u64::from(wall.rank) << 32 | u64::from(wall.edge.0));
                return true;
            }
            _ => roots.into_iter().for_each(|root| self.at_a_border.insert(root)),
        }
        false
    }

    #[inline(never)]
    fn refill(&mut self, lattice: impl Lattice, sets: &UnionFind) -> Option<()> {
        if self.band < self.grid.slots() {
            self.draw_from_the_band(lattice);
        } else {
            let (grid, rest) =
                (&self.grid, self.put_off.len().checked_sub(1)?.saturating_sub(BATCH));
            self.batch.extend(
                self.put_off.drain(rest..).map(|wall| wall_at(grid, lattice, 0, Edge(wall as u32))),
            );
        }
        // Reading the sets a batch ahead lets their cache misses overlap.
        let parents =
            self.batch.iter().map(|wall| sets.parent(wall.a.index()) ^ sets.parent(wall.b.index()));
        std::hint::black_box(parents.fold(0, |sum, parent| sum ^ parent));
        Some(())
    }

    #[inline(always)]
    fn draw_from_the_band(&mut self, lattice: impl Lattice) {
        let (slots, planes) = (self.grid.slots(), usize::from(self.grid.planes()));
        let Some((first_rank, numbers)) = self.order.next_batch::<BATCH>() else {
            self.band += self.band_slots;
            self.order = RandomPermutation::new(self.band_slots * planes, &mut self.rng);
            if self.band >= slots {
                self.at_a_border.clear();
                self.put_off.sort_unstable_by(|a, b| b.cmp(a));
            }
            return;
        };
        // Many numbers name no wall. Writing each and then deciding whether it counts spares a
        // branch.
        let (mut walls, mut kept, plane_shift) =
            ([(0, Edge(0)); BATCH], 0, self.band_slots.ilog2());
        for (offset, &number) in numbers.iter().enumerate().rev() {
            let (plane, slot) = (
                number as usize >> plane_shift,
                self.band + (number as usize & (self.band_slots - 1)),
            );
            let is_in_grid = (plane < planes) & (slot < slots);
            let edge = Edge(std::hint::select_unpredictable(
                is_in_grid,
                plane.wrapping_mul(slots).wrapping_add(slot),
                0,
            ) as u32);
            walls[kept] = (first_rank + offset as u32, edge);
            kept += usize::from(is_in_grid & self.all.contains(edge));
        }
        self.batch.extend(
            walls[..kept].iter().map(|&(rank, edge)| wall_at(&self.grid, lattice, rank, edge)),
        );
    }
}

#[inline(always)]
fn wall_at(grid: &Grid, lattice: impl Lattice, rank: u32, edge: Edge) -> Wall {
    let (a, way) = grid.edge_owner(edge);
    Wall { rank, edge, a, b: lattice.step(a, way) }
}

/// The cells with a neighbour in another band.
fn border_cells(layers: AnyLattice<'_>, cells: &BitSet, band_slots: usize) -> BitSet {
    let (slots, mut found) = (layers.grid.slots(), BitSet::new(layers.grid.slots()));
    // No way is longer than two rows, except stairs.
    let reach = if layers.grid.floors() > 1 { band_slots } else { 2 * layers.grid.stride() };
    for border in (band_slots..slots).step_by(band_slots) {
        for cell in (border.saturating_sub(reach)..border)
            .filter(|&slot| cells.contains(slot))
            .map(Cell::at)
        {
            for beyond in layers.ways_to(cells, cell).iter().map(|way| layers.step(cell, way)) {
                if beyond.index() >= border {
                    found.insert(cell);
                    found.insert(beyond);
                }
            }
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::super::driver::{GeneratorImpl, StepResult};
    use super::super::kruskal::Kruskal;
    use super::*;
    use crate::event::Unwatched;
    use crate::random::Stream;
    use crate::{Rule, Shape};

    #[test]
    fn bands_give_the_maze_that_one_sorted_list_gives() {
        for (&shape, floors) in Shape::ALL.iter().flat_map(|shape| [(shape, 1), (shape, 3)]) {
            let grid = Grid::with_floors(shape, 40, 25, floors).unwrap();
            let layers = AnyLattice::of(&grid);
            let input = GeneratorInput {
                layers,
                mask: None,
                rng: Rng::new(1, Stream::Carving),
                rule: Rule::Mixed,
            };
            let (mut walls, mut sets) =
                (ShuffledWalls::in_bands(&input, 256), UnionFind::new(grid.slots()));

            let (mut kruskal, mut banded) =
                (Kruskal::with_walls(&input, walls.clone()), BitSet::new(grid.edge_slots()));
            while kruskal.step(layers, &mut banded, &mut Unwatched) != StepResult::Done {}

            let mut sorted: Vec<Wall> = std::iter::from_fn(|| walls.next(layers, &sets)).collect();
            sorted.sort_by_key(|wall| (wall.rank, wall.edge));
            assert_eq!(sorted.len() as u64, walls.all.count());
            sorted.retain(|wall| sets.union(wall.a.index(), wall.b.index()));
            assert!(
                banded.count() == sorted.len() as u64
                    && sorted.iter().all(|wall| banded.contains(wall.edge)),
                "{shape}"
            );
        }
    }
}
