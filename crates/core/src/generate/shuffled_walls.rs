//! The walls in random order, for Kruskal's algorithm.
//!
//! No list of walls is kept. A [`RandomPermutation`] gives the numbers of the edges, so how a
//! [`Grid`] numbers its edges is part of what a share code restores.
//!
//! # Bands
//!
//! Hopping about a huge maze would miss the cache at every wall. So a maze of more than some
//! 250,000 cells is cut into bands of rows, and each band is shuffled and finished in turn. A
//! wall's rank within its band is its weight.
//!
//! This gives the same tree as sorting all the walls by weight. If a set lies wholly inside a band,
//! its lightest wall belongs to the minimum spanning tree, whatever happens in other bands. Only a
//! wall between two sets that both reach a border is in doubt, because another band may join those
//! sets more cheaply. Those few walls are deferred, and taken last in order of weight.

use std::hint::{black_box, select_unpredictable};

use super::driver::GeneratorInput;
use super::permutation::RandomPermutation;
use crate::bit_set::BitSet;
use crate::grid::{AnyLattice, Edge, Lattice};
use crate::random::Rng;
use crate::union_find::UnionFind;
use crate::{Cell, Grid};

/// How many numbers are drawn at once.
const BATCH: usize = 128;
const LEAST_BAND_SLOTS: usize = 1 << 18;
const MOST_BAND_SLOTS: usize = 1 << 29;
const LEAST_BAND_ROWS: usize = 128;

/// The wall between the cells `a` and `b`.
#[derive(Clone, Copy)]
pub(super) struct Wall {
    pub edge: Edge,
    pub a: Cell,
    pub b: Cell,
    /// What [`UnionFind::find`] gives for `a` and for `b`.
    pub sets: [usize; 2],
}

/// A wall whose turn has not come. These sort by rank.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct RankedEdge {
    rank: u32,
    edge: Edge,
}

/// A wall whose turn is near.
#[derive(Clone, Copy)]
struct Upcoming {
    ranked: RankedEdge,
    a: Cell,
    b: Cell,
}

#[derive(Clone)]
pub(super) struct ShuffledWalls {
    grid: Grid,
    /// The edges that lie between two cells.
    all: BitSet,
    /// The slots in a band: a power of two.
    band_slots: usize,
    /// The first slot of the band under way. It is past the last slot once the bands are done.
    band_start: usize,
    /// The order of the edges of that band.
    order: RandomPermutation,
    /// The next walls, last first.
    batch: Vec<Upcoming>,
    /// The roots of the sets that have a wall into another band.
    at_a_border: BitSet,
    deferred: Vec<RankedEdge>,
    rng: Rng,
}

impl ShuffledWalls {
    pub fn new(input: &GeneratorInput<'_>) -> Self {
        let grid = input.grid();
        let wanted = (grid.stride() * LEAST_BAND_ROWS).clamp(LEAST_BAND_SLOTS, MOST_BAND_SLOTS);
        Self::in_bands(input, wanted.min(grid.slots()).max(BATCH).next_power_of_two())
    }

    fn in_bands(input: &GeneratorInput<'_>, band_slots: usize) -> Self {
        let grid = *input.grid();
        let cells = input.cells();
        let mut rng = input.rng.clone();
        Self {
            grid,
            all: input.lattice.all_edges(&cells),
            band_slots,
            band_start: 0,
            order: RandomPermutation::new(band_slots * usize::from(grid.planes()), &mut rng),
            batch: Vec::new(),
            at_a_border: border_cells(input.lattice, &cells, band_slots),
            deferred: Vec::new(),
            rng,
        }
    }

    pub fn progress(&self) -> f32 {
        let slots_done = self.band_start as f32 + self.order.progress() * self.band_slots as f32;
        (slots_done / self.grid.slots() as f32).min(1.0)
    }

    /// The next wall. If it parts two of the `sets`, the caller must unite them.
    #[inline(always)]
    pub fn next(&mut self, lattice: impl Lattice, sets: &mut UnionFind) -> Option<Wall> {
        loop {
            let Upcoming { ranked, a, b } = self.next_in_order(lattice, sets)?;
            let roots = [sets.find(a.index()), sets.find(b.index())];
            if roots[0] == roots[1] || !self.defer_if_in_doubt(ranked, roots) {
                return Some(Wall { edge: ranked.edge, a, b, sets: roots });
            }
        }
    }

    #[inline(always)]
    fn next_in_order(&mut self, lattice: impl Lattice, sets: &UnionFind) -> Option<Upcoming> {
        while self.batch.is_empty() {
            self.refill(lattice, sets)?;
        }
        self.batch.pop()
    }

    /// Defers a wall between the sets of two roots if other bands could yet join those sets, and
    /// tells whether it did.
    #[inline(always)]
    fn defer_if_in_doubt(&mut self, wall: RankedEdge, roots: [usize; 2]) -> bool {
        match roots.map(|root| self.at_a_border.contains(root)) {
            [false, false] => false,
            [true, true] => {
                self.deferred.push(wall);
                true
            }
            _ => {
                // The united set will reach the border, and either root may become its root.
                self.at_a_border.insert(roots[0]);
                self.at_a_border.insert(roots[1]);
                false
            }
        }
    }

    /// Adds to the batch, though perhaps nothing this time. `None` if no wall is left.
    #[inline(never)]
    fn refill(&mut self, lattice: impl Lattice, sets: &UnionFind) -> Option<()> {
        if self.band_start < self.grid.slots() {
            self.draw_from_the_band(lattice);
        } else {
            let last = self.deferred.len().checked_sub(1)?;
            let walls = self.deferred.drain(last.saturating_sub(BATCH)..);
            self.batch.extend(walls.map(|wall| upcoming(&self.grid, lattice, wall)));
        }
        // Reading the sets of the whole batch now lets their cache misses overlap.
        let parents = |wall: &Upcoming| sets.parent(wall.a.index()) ^ sets.parent(wall.b.index());
        black_box(self.batch.iter().fold(0, |sum, wall| sum ^ parents(wall)));
        Some(())
    }

    #[inline(always)]
    fn draw_from_the_band(&mut self, lattice: impl Lattice) {
        let first_rank = self.order.count_drawn();
        let Some(numbers) = self.order.next_batch::<BATCH>() else { return self.next_band() };
        let slots = self.grid.slots();
        let planes = usize::from(self.grid.planes());
        let plane_shift = self.band_slots.ilog2();

        // Many numbers name no wall. Each is written to `walls` and only then counted or not,
        // because a branch on it could not be predicted.
        let mut walls = [RankedEdge { rank: 0, edge: Edge(0) }; BATCH];
        let mut kept = 0;
        for (offset, &number) in numbers.iter().enumerate().rev() {
            let plane = number as usize >> plane_shift;
            let slot = self.band_start + (number as usize & (self.band_slots - 1));
            let is_in_grid = (plane < planes) & (slot < slots);
            let index = plane.wrapping_mul(slots).wrapping_add(slot);
            let edge = Edge(select_unpredictable(is_in_grid, index, 0) as u32);
            walls[kept] = RankedEdge { rank: first_rank + offset as u32, edge };
            kept += usize::from(is_in_grid & self.all.contains(edge));
        }
        self.batch.extend(walls[..kept].iter().map(|&wall| upcoming(&self.grid, lattice, wall)));
    }

    fn next_band(&mut self) {
        self.band_start += self.band_slots;
        let edges = self.band_slots * usize::from(self.grid.planes());
        self.order = RandomPermutation::new(edges, &mut self.rng);
        if self.band_start >= self.grid.slots() {
            // Only deferred walls are left, and in order of rank none is in doubt.
            self.at_a_border.clear();
            self.deferred.sort_unstable_by(|a, b| b.cmp(a));
        }
    }
}

#[inline(always)]
fn upcoming(grid: &Grid, lattice: impl Lattice, ranked: RankedEdge) -> Upcoming {
    let (a, way) = grid.edge_owner(ranked.edge);
    Upcoming { ranked, a, b: lattice.step(a, way) }
}

/// The cells with a neighbour in another band.
fn border_cells(lattice: AnyLattice<'_>, cells: &BitSet, band_slots: usize) -> BitSet {
    let grid = lattice.grid;
    let mut found = BitSet::new(grid.slots());
    // No way is longer than two rows, except stairs.
    let reach = if grid.floors() > 1 { band_slots } else { 2 * grid.stride() };
    for border in (band_slots..grid.slots()).step_by(band_slots) {
        let before_border = (border.saturating_sub(reach)..border).map(Cell::at);
        for cell in before_border.filter(|&cell| cells.contains(cell)) {
            for way in lattice.ways_to(cells, cell) {
                let neighbour = lattice.step(cell, way);
                if neighbour.index() >= border {
                    found.insert(cell);
                    found.insert(neighbour);
                }
            }
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Stream;
    use crate::{Rule, Shape};

    #[test]
    fn bands_give_the_maze_that_one_sorted_list_gives() {
        for (&shape, floors) in Shape::ALL.iter().flat_map(|shape| [(shape, 1), (shape, 3)]) {
            let grid = Grid::with_floors(shape, 40, 25, floors).unwrap();
            let lattice = AnyLattice::of(&grid);
            let rng = Rng::new(1, Stream::Carving);
            let input = GeneratorInput { lattice, mask: None, rng, rule: Rule::Mixed };

            let mut walls = ShuffledWalls::in_bands(&input, 256);
            let mut sets = UnionFind::new(grid.slots());
            let mut banded = Vec::new();
            while let Some(wall) = walls.next(lattice, &mut sets) {
                if sets.union(wall.a.index(), wall.b.index()) {
                    banded.push(wall.edge);
                }
            }

            let mut walls = ShuffledWalls::in_bands(&input, 256);
            let mut sets = UnionFind::new(grid.slots());
            let mut all: Vec<_> =
                std::iter::from_fn(|| walls.next_in_order(lattice, &sets)).collect();
            assert_eq!(all.len() as u64, walls.all.count());
            all.sort_by_key(|wall| wall.ranked);
            all.retain(|wall| sets.union(wall.a.index(), wall.b.index()));
            let mut sorted: Vec<_> = all.iter().map(|wall| wall.ranked.edge).collect();

            banded.sort();
            sorted.sort();
            assert_eq!(banded, sorted, "{shape}");
        }
    }
}
