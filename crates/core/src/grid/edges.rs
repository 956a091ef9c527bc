//! Which edges could be passages.

use super::{AnyLattice, Cell, Lattice, Way, with_lattice};
use crate::Shape;
use crate::bit_set::BitSet;

impl AnyLattice<'_> {
    /// Gives `each` every edge that joins two of `cells`, once. They come up to 64 at a time, as
    /// the number of a first edge and a word with a bit for each edge from that one on.
    pub(crate) fn edges_among(self, cells: &BitSet, mut each: impl FnMut(usize, u64)) {
        if self.flat().is_none() || self.grid.shape() == Shape::Circle {
            return with_lattice!(self, |lattice| edges_one_by_one(lattice, cells, &mut each));
        }
        // Each way is a fixed distance in memory, so shifting the set by that distance pairs the
        // cells off.
        const EVEN_SLOTS: u64 = 0x5555_5555_5555_5555;
        let slots = self.grid.slots();
        for way in (0..self.grid.planes()).map(Way) {
            let distance = self.step(Cell(0), way).index();
            // Among triangles and octagons, only the even or only the odd cells may have this way.
            let even = if self.ways(Cell(0)).contains(way) { EVEN_SLOTS } else { 0 };
            let odd = if self.ways(Cell(1)).contains(way) { !EVEN_SLOTS } else { 0 };
            for at in (0..slots - distance).step_by(64) {
                let pairs = cells.word_at(at) & cells.word_at(at + distance);
                each(way.index() * slots + at, pairs & (even | odd));
            }
        }
    }

    /// The edges that join two of `cells`.
    pub(crate) fn all_edges(self, cells: &BitSet) -> BitSet {
        let mut edges = BitSet::new(self.grid.edge_slots());
        self.edges_among(cells, |at, word| edges.insert_word(at, word));
        edges
    }
}

fn edges_one_by_one(lattice: impl Lattice, cells: &BitSet, mut each: impl FnMut(usize, u64)) {
    for cell in cells.iter().map(Cell::at) {
        for way in lattice.ways_to(cells, cell) {
            if lattice.step(cell, way) > cell {
                each(lattice.edge(cell, way).0 as usize, 1);
            }
        }
    }
}
