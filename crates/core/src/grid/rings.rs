//! The circular grid: one cell in the centre, and rings that split their cells in two as they grow.

use super::lattice::{Edge, Lattice};
use super::tiling::Squares;
use super::{Cell, Way, Ways};
use crate::bit_set::BitSet;
use crate::random::RandomBits;

pub(crate) const CLOCKWISE: Way = Way(0);
pub(crate) const INWARD: Way = Way(1);
pub(crate) const ANTICLOCKWISE: Way = Way(2);
/// Where the next ring has twice the cells, the way after this one leads to the second of them.
pub(crate) const OUTWARD: Way = Way(3);

/// Six cells, doubled at rings 2, 3, 6, 12, 24 and so on, which keeps each between 0.8 and 1.6
/// rings wide.
#[inline(always)]
pub(crate) fn cells_in_ring(ring: u32) -> u32 {
    if ring == 0 { 1 } else { 6 << (ring + ring / 3).ilog2() }
}

/// A cell's index is its floor, ring and place in the ring, as bit fields. The centre's six ways
/// are ring 1's places.
///
/// Nearly every cell of a large circle has four neighbours at fixed distances, as a square does.
/// Only those at a seam, where a ring closes, splits or is the last, need working out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Rings {
    rings: u32,
    ring_shift: u32,
    ring_mask: u32,
    place_mask: u32,
    slots: u32,
    between_seams: Squares,
}

/// Whether `number` is within 1 of zero or of three times a power of two. Rings split at such a
/// ring, and close at such a place.
#[inline(always)]
fn is_near_a_seam(number: u32) -> bool {
    let third = (number + 1) / 3;
    // This holds for zero and for the powers of two.
    third & third.wrapping_sub(1) == 0
}

impl Rings {
    pub fn new(rings: u32, stride: u32, slots: u32) -> Self {
        Self {
            rings,
            ring_shift: stride.ilog2(),
            ring_mask: rings.next_power_of_two() - 1,
            place_mask: stride - 1,
            slots,
            between_seams: Squares::new(&[1, stride.wrapping_neg()], slots),
        }
    }

    #[inline(always)]
    fn ring_and_place(&self, cell: Cell) -> (u32, u32) {
        (cell.0 >> self.ring_shift & self.ring_mask, cell.0 & self.place_mask)
    }

    #[inline(always)]
    fn is_regular(&self, cell: Cell) -> bool {
        let (ring, place) = self.ring_and_place(cell);
        !is_near_a_seam(ring) && !is_near_a_seam(place) && ring + 1 != self.rings
    }
}

/// Writes each method of [`Lattice`] as the square grid's for a regular cell, and as
/// [`GeneralRings`]' for any other.
macro_rules! as_squares_between_seams {
    ($(fn $name:ident($($argument:ident: $type:ty),+) for $cell:ident -> $answer:ty;)+) => {$(
        #[inline(always)]
        fn $name(self, $($argument: $type),+) -> $answer {
            match self.is_regular($cell) {
                true => self.between_seams.$name($($argument),+),
                false => GeneralRings(self).$name($($argument),+),
            }
        }
    )+};
}

impl Lattice for &Rings {
    #[inline(always)]
    fn way_bits(self) -> u32 {
        3
    }

    as_squares_between_seams! {
        fn ways(cell: Cell) for cell -> Ways;
        fn step(cell: Cell, way: Way) for cell -> Cell;
        fn back(cell: Cell, way: Way) for cell -> Way;
        fn edge(cell: Cell, way: Way) for cell -> Edge;
        fn ways_to(cells: &BitSet, cell: Cell) for cell -> Ways;
        fn ways_through(edges: &BitSet, cell: Cell) for cell -> Ways;
        fn each_neighbour(cell: Cell, each: impl FnMut(Cell)) for cell -> ();
        fn random_step(
            cell: Cell, random: &mut RandomBits, is_cell: impl Fn(Cell) -> bool
        ) for cell -> (Way, Cell);
    }
}

/// The same lattice worked out in full, which is right for every cell.
#[derive(Clone, Copy)]
struct GeneralRings<'a>(&'a Rings);

impl GeneralRings<'_> {
    /// The cell behind each way. A way that does not exist gives the cell itself.
    #[inline(always)]
    fn neighbours(self, cell: Cell) -> [u32; 8] {
        let (ring, place) = self.0.ring_and_place(cell);
        let here = cell.0;
        let first = here - place;
        let stride = 1 << self.0.ring_shift;
        if ring == 0 {
            let next = first + stride;
            return [next, next + 1, next + 2, next + 3, next + 4, next + 5, here, here];
        }
        let count = cells_in_ring(ring);
        let clockwise = if place + 1 == count { first } else { here + 1 };
        let anticlockwise = if place == 0 { first + count - 1 } else { here - 1 };
        let inner_place = match cells_in_ring(ring - 1) {
            1 => 0,
            inner_count if inner_count == count => place,
            _ => place / 2,
        };
        let inward = first - stride + inner_place;
        let [outward, second] = if ring + 1 == self.0.rings {
            [here, here]
        } else if cells_in_ring(ring + 1) == count {
            [here + stride, here]
        } else {
            // The next ring has two cells for each of these.
            [first + stride + 2 * place, first + stride + 2 * place + 1]
        };
        [clockwise, inward, anticlockwise, outward, second, here, here, here]
    }

    #[inline(always)]
    fn neighbours_where(self, cell: Cell, holds: impl Fn(Way, Cell) -> bool) -> Ways {
        let neighbours = self.neighbours(cell);
        let mut found = 0;
        for way in 0..6 {
            let next = Cell(neighbours[usize::from(way)]);
            found |= u16::from((next != cell) & holds(Way(way), next)) << way;
        }
        Ways(found)
    }

    /// Each cell owns its clockwise edge, in the first plane, and its inward edge, in the second.
    #[inline(always)]
    fn edge_to(self, cell: Cell, way: Way, next: Cell) -> Edge {
        let along_ring = (cell.0 ^ next.0) >> self.0.ring_shift == 0;
        Edge(match along_ring {
            true if way == CLOCKWISE => cell.0,
            true => next.0,
            false => self.0.slots + cell.0.max(next.0),
        })
    }
}

impl Lattice for GeneralRings<'_> {
    fn way_bits(self) -> u32 {
        self.0.way_bits()
    }

    #[cold]
    fn ways(self, cell: Cell) -> Ways {
        self.neighbours_where(cell, |_, _| true)
    }

    #[cold]
    fn step(self, cell: Cell, way: Way) -> Cell {
        Cell(self.neighbours(cell)[way.index() & 7])
    }

    #[cold]
    fn back(self, cell: Cell, way: Way) -> Way {
        let (ring, place) = self.0.ring_and_place(cell);
        if ring == 0 {
            return INWARD;
        }
        if ring == 1 && way == INWARD {
            return Way(place as u8);
        }
        let second = (cells_in_ring(ring - 1) != cells_in_ring(ring)) & (place & 1 == 1);
        let outward = Way(OUTWARD.0 + u8::from(second));
        [ANTICLOCKWISE, outward, CLOCKWISE, INWARD][way.index().min(3)]
    }

    #[cold]
    fn edge(self, cell: Cell, way: Way) -> Edge {
        self.edge_to(cell, way, self.step(cell, way))
    }

    #[cold]
    fn ways_to(self, cells: &BitSet, cell: Cell) -> Ways {
        self.neighbours_where(cell, |_, next| cells.contains(next))
    }

    #[cold]
    fn ways_through(self, edges: &BitSet, cell: Cell) -> Ways {
        self.neighbours_where(cell, |way, next| edges.contains(self.edge_to(cell, way, next)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::FloorLattice;
    use crate::{Grid, Shape};

    #[test]
    fn regular_cells_agree_with_the_full_working() {
        for (rings, floors) in [(9, 1), (24, 2), (25, 1), (100, 2)] {
            let grid = Grid::with_floors(Shape::Circle, rings, rings, floors).unwrap();
            let FloorLattice::Circle(quick) = &grid.flat else { panic!("a circle has rings") };
            for cell in grid.cells() {
                let full = GeneralRings(quick);
                assert_eq!(quick.ways(cell), full.ways(cell));
                for way in full.ways(cell) {
                    assert_eq!(quick.step(cell, way), full.step(cell, way));
                    assert_eq!(quick.back(cell, way), full.back(cell, way));
                    assert_eq!(quick.edge(cell, way), full.edge(cell, way));
                }
            }
        }
    }
}
