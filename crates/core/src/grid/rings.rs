//! The circular grid: one cell in the centre, and rings that split their cells in two as they grow.

use super::lattice::{Edge, Lattice};
use super::{Cell, Way, Ways};
use crate::bits::Bits;

pub(crate) const CLOCKWISE: Way = Way(0);
pub(crate) const INWARD: Way = Way(1);
pub(crate) const ANTICLOCKWISE: Way = Way(2);
/// Where the next ring has twice the cells, the way after this one leads to the second of them.
pub(crate) const OUTWARD: Way = Way(3);

/// Six cells, doubled at rings 2, 3, 6, 12, 24 and so on, which keeps each between 0.8 and 1.6 rings wide.
#[inline(always)]
pub(crate) fn cells_in_ring(ring: u32) -> u32 {
    if ring == 0 { 1 } else { 6 << (ring + ring / 3).ilog2() }
}

/// A cell's index is its floor, ring and place in the ring, as bit fields. The centre's six ways are ring 1's places.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Rings {
    rings: u32,
    ring_shift: u32,
    ring_mask: u32,
    slots: u32,
}

impl Rings {
    pub fn new(rings: u32, stride: u32, slots: u32) -> Self {
        Self { rings, ring_shift: stride.ilog2(), ring_mask: rings.next_power_of_two() - 1, slots }
    }

    #[inline(always)]
    fn ring_and_place(&self, cell: Cell) -> (u32, u32) {
        (cell.0 >> self.ring_shift & self.ring_mask, cell.0 & ((1 << self.ring_shift) - 1))
    }

    /// The cell behind each way. A way that does not exist gives the cell itself.
    #[inline(always)]
    fn neighbours(&self, cell: Cell) -> [u32; 8] {
        let (ring, place) = self.ring_and_place(cell);
        let (here, first, stride) = (cell.0, cell.0 - place, 1 << self.ring_shift);
        if ring == 0 {
            let next = first + stride;
            return [next, next + 1, next + 2, next + 3, next + 4, next + 5, here, here];
        }
        let count = cells_in_ring(ring);
        let clockwise = if place + 1 == count { first } else { here + 1 };
        let anticlockwise = if place == 0 { first + count - 1 } else { here - 1 };
        let inner_place = if ring == 1 { 0 } else { place >> u32::from(cells_in_ring(ring - 1) != count) };
        let (outward, second) = match (ring + 1 == self.rings, cells_in_ring(ring + 1) == count) {
            (true, _) => (here, here),
            (false, true) => (here + stride, here),
            (false, false) => (here + stride + place, here + stride + place + 1),
        };
        [clockwise, first - stride + inner_place, anticlockwise, outward, second, here, here, here]
    }

    #[inline(always)]
    fn neighbours_where(&self, cell: Cell, holds: impl Fn(Way, Cell) -> bool) -> Ways {
        let (neighbours, mut found) = (self.neighbours(cell), 0);
        for way in 0..6 {
            let next = Cell(neighbours[usize::from(way)]);
            found |= u16::from((next != cell) & holds(Way(way), next)) << way;
        }
        Ways(found)
    }

    /// Each cell owns its clockwise edge, in the first plane, and its inward edge, in the second.
    #[inline(always)]
    fn edge_to(&self, cell: Cell, way: Way, next: Cell) -> Edge {
        let along_ring = (cell.0 ^ next.0) >> self.ring_shift == 0;
        Edge(match along_ring {
            true if way == CLOCKWISE => cell.0,
            true => next.0,
            false => self.slots + cell.0.max(next.0),
        })
    }
}

impl Lattice for &Rings {
    #[inline(always)]
    fn way_bits(self) -> u32 {
        3
    }

    #[inline(always)]
    fn ways(self, cell: Cell) -> Ways {
        self.neighbours_where(cell, |_, _| true)
    }

    #[inline(always)]
    fn step(self, cell: Cell, way: Way) -> Cell {
        Cell(self.neighbours(cell)[way.index() & 7])
    }

    #[inline(always)]
    fn back(self, cell: Cell, way: Way) -> Way {
        let (ring, place) = self.ring_and_place(cell);
        if ring <= 1 && (ring == 0 || way == INWARD) {
            return if ring == 0 { INWARD } else { Way(place as u8) };
        }
        let second = (cells_in_ring(ring - 1) != cells_in_ring(ring)) & (place & 1 == 1);
        let outward = Way(OUTWARD.0 + u8::from(second));
        [ANTICLOCKWISE, outward, CLOCKWISE, INWARD][way.index().min(3)]
    }

    #[inline(always)]
    fn edge(self, cell: Cell, way: Way) -> Edge {
        self.edge_to(cell, way, self.step(cell, way))
    }

    #[inline(always)]
    fn toward(self, cells: &Bits, cell: Cell) -> Ways {
        self.neighbours_where(cell, |_, next| cells.has(next))
    }

    #[inline(always)]
    fn through(self, edges: &Bits, cell: Cell) -> Ways {
        self.neighbours_where(cell, |way, next| edges.has(self.edge_to(cell, way, next)))
    }
}
