//! Grids in which each way is a fixed distance in memory: squares, hexagons, triangles and
//! octagons.

use super::lattice::{Edge, Lattice};
use super::{Cell, Way, Ways};
use crate::bit_set::BitSet;

pub(crate) type Squares = Tiling<4, 0b1111, 0b1111>;
pub(crate) type Hexagons = Tiling<6, 0b11_1111, 0b11_1111>;
/// A triangle that points up has no north side, and one that points down has no south side.
pub(crate) type Triangles = Tiling<4, 0b0111, 0b1101>;
/// Octagons alternate with squares like the colours of a chessboard.
pub(crate) type Octagons = Tiling<8, 0b1111_1111, 0b0101_0101>;

/// `SIDES` ways, clockwise from east. Cells with an even index have the set `EVEN` of them, the
/// others `ODD`. The first half lead forward in memory, and each of those has a plane of edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Tiling<const SIDES: usize, const EVEN: u16, const ODD: u16> {
    /// For each way, what to add to a cell's slot to get its neighbour. Sums wrap round to go back.
    /// With eight entries, an index `& 7` needs no bounds check.
    to_cell: [u32; 8],
    /// The same, to get the edge between them.
    to_edge: [u32; 8],
}

impl<const SIDES: usize, const EVEN: u16, const ODD: u16> Tiling<SIDES, EVEN, ODD> {
    /// `forward` holds the distance of each forward way, and `slots` is the size of a plane.
    pub fn new(forward: &[u32], slots: u32) -> Self {
        let mut to_cell = [0; 8];
        let mut to_edge = [0; 8];
        for (way, &distance) in forward.iter().enumerate() {
            let plane_start = way as u32 * slots;
            to_cell[way] = distance;
            to_edge[way] = plane_start;
            // The opposite way crosses the same edge, which the neighbour owns.
            let opposite = way + SIDES / 2;
            to_cell[opposite] = distance.wrapping_neg();
            to_edge[opposite] = plane_start.wrapping_sub(distance);
        }
        Self { to_cell, to_edge }
    }

    /// Where `count` steps the same way lead.
    #[inline(always)]
    pub fn leap(&self, cell: Cell, way: Way, count: u32) -> Cell {
        Cell(cell.0.wrapping_add(self.to_cell[way.index() & 7].wrapping_mul(count)))
    }

    /// The sides for which `holds` is true. It asks about every side, even one that this cell
    /// lacks, so that there is no branch to mispredict.
    #[inline(always)]
    fn sides_where(&self, cell: Cell, holds: impl Fn(Way) -> bool) -> Ways {
        let mut found = 0;
        for side in 0..SIDES as u8 {
            found |= u16::from(holds(Way(side))) << side;
        }
        self.ways(cell).and(Ways(found))
    }
}

impl<const SIDES: usize, const EVEN: u16, const ODD: u16> Lattice for &Tiling<SIDES, EVEN, ODD> {
    #[inline(always)]
    fn way_bits(self) -> u32 {
        SIDES.next_power_of_two().ilog2()
    }

    #[inline(always)]
    fn ways(self, cell: Cell) -> Ways {
        Ways(if cell.0 & 1 == 0 { EVEN } else { ODD })
    }

    #[inline(always)]
    fn step(self, cell: Cell, way: Way) -> Cell {
        Cell(cell.0.wrapping_add(self.to_cell[way.index() & 7]))
    }

    #[inline(always)]
    fn back(self, _: Cell, way: Way) -> Way {
        // Both arms add half a turn, without a division.
        let half = SIDES as u8 / 2;
        Way(match SIDES.is_power_of_two() {
            true => way.0 ^ half,
            false => (way.0 + half).min(way.0.wrapping_sub(half)),
        })
    }

    #[inline(always)]
    fn edge(self, cell: Cell, way: Way) -> Edge {
        Edge(cell.0.wrapping_add(self.to_edge[way.index() & 7]))
    }

    #[inline(always)]
    fn ways_to(self, cells: &BitSet, cell: Cell) -> Ways {
        self.sides_where(cell, |way| cells.contains(self.step(cell, way)))
    }

    #[inline(always)]
    fn ways_through(self, edges: &BitSet, cell: Cell) -> Ways {
        self.sides_where(cell, |way| edges.contains(self.edge(cell, way)))
    }
}
