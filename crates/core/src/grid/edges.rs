//! Which edges could be passages.

use super::{AnyLattice, Cell, Lattice, Way, with_lattice};
use crate::Shape;
use crate::bit_set::BitSet;

impl AnyLattice<'_> {
    /// Gives `each` every edge that joins two of `cells`, once, as a first edge and a word of bits
    /// from it on.
    pub(crate) fn edges_among(self, cells: &BitSet, mut each: impl FnMut(usize, u64)) {
        let slots = self.grid.slots();
        if self.flat().is_none() || self.grid.shape() == Shape::Circle {
            with_lattice!(self, |lattice| {
                for cell in cells.iter().map(Cell::at) {
                    for way in lattice
                        .ways_to(cells, cell)
                        .iter()
                        .filter(|&way| lattice.step(cell, way) > cell)
                    {
                        each(lattice.edge(cell, way).0 as usize, 1);
                    }
                }
            });
            return;
        }
        for way in (0..self.grid.planes()).map(Way) {
            let distance = self.step(Cell(0), way).index();
            let owners = |parity: u32| {
                u64::from(self.ways(Cell(parity)).contains(way)) * (0x5555_5555_5555_5555 << parity)
            };
            let owners = owners(0) | owners(1);
            for at in (0..slots - distance).step_by(64) {
                each(
                    way.index() * slots + at,
                    cells.word_at(at) & cells.word_at(at + distance) & owners,
                );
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
