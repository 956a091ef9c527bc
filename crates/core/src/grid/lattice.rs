//! The one question that algorithms ask of a grid: where does this cell lead?

use super::{Cell, Way, Ways};
use crate::bit_set::{BitIndex, BitSet};
use crate::random::RandomBits;

/// The place between two neighbouring cells, where there is a wall or a passage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Edge(pub u32);

impl BitIndex for Edge {
    #[inline(always)]
    fn bit(self) -> usize {
        self.0 as usize
    }
}

/// Adjacency. Algorithms are generic over it, so each is written once and compiled for each shape.
///
/// Rows are padded with slots that are never cells. A way may lead to such a slot, and a set of
/// cells then says no, so that no algorithm tests for the border.
pub(crate) trait Lattice: Copy {
    /// How many bits number every way.
    fn way_bits(self) -> u32;

    /// The ways that lead to a cell or to padding.
    fn ways(self, cell: Cell) -> Ways;

    /// Where one of [`ways`](Self::ways) leads.
    fn step(self, cell: Cell, way: Way) -> Cell;

    /// The way by which the cell at the other end leads back here.
    fn back(self, cell: Cell, way: Way) -> Way;

    /// The edge that `way` crosses, which is the same from both ends.
    fn edge(self, cell: Cell, way: Way) -> Edge;

    /// Whether `way` leads under a crossing.
    #[inline(always)]
    fn passes_under(self, _: Cell, _: Way) -> bool {
        false
    }

    /// The ways that lead to a member of `cells`.
    #[inline(always)]
    fn ways_to(self, cells: &BitSet, cell: Cell) -> Ways {
        self.ways(cell).iter().filter(|&way| cells.contains(self.step(cell, way))).collect()
    }

    /// The ways whose edge is in `edges`.
    #[inline(always)]
    fn ways_through(self, edges: &BitSet, cell: Cell) -> Ways {
        self.ways(cell).iter().filter(|&way| edges.contains(self.edge(cell, way))).collect()
    }

    /// Calls `each` with where every way leads.
    #[inline(always)]
    fn each_neighbour(self, cell: Cell, mut each: impl FnMut(Cell)) {
        for way in self.ways(cell) {
            each(self.step(cell, way));
        }
    }

    /// One step of a random walk to a neighbour that `is_cell`, of which there must be one.
    #[inline(always)]
    fn random_step(
        self,
        cell: Cell,
        random: &mut RandomBits,
        is_cell: impl Fn(Cell) -> bool,
    ) -> (Way, Cell) {
        let ways = self.ways(cell);
        loop {
            // A choice among a square's four sides needs only two random bits.
            let way =
                if ways == Ways(0b1111) { Way(random.take(2)) } else { ways.pick(random.rng()) };
            if is_cell(self.step(cell, way)) {
                return (way, self.step(cell, way));
            }
            std::hint::cold_path();
        }
    }

    /// The width of a way in a [`WayStack`](super::WayStack) or a [`WayMap`](super::WayMap).
    #[inline(always)]
    fn packed_bits(self) -> u32 {
        self.way_bits().next_power_of_two()
    }
}

/// Evaluates `$body` with `$lattice` bound to the quickest lattice that equals the
/// [`AnyLattice`](super::AnyLattice) given.
macro_rules! with_lattice {
    ($any:expr, |$lattice:ident| $body:expr) => {{
        let any = $any;
        match any.flat() {
            Some($crate::grid::FloorLattice::Square($lattice)) => $body,
            Some($crate::grid::FloorLattice::Hex($lattice)) => $body,
            Some($crate::grid::FloorLattice::Triangle($lattice)) => $body,
            Some($crate::grid::FloorLattice::Circle($lattice)) => $body,
            Some($crate::grid::FloorLattice::Octagon($lattice)) => $body,
            None => {
                let $lattice = any;
                $body
            }
        }
    }};
}
pub(crate) use with_lattice;
