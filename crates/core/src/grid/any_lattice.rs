//! The general lattice: any shape, with stairs between floors and tunnels under
//! cells.

use super::lattice::{Edge, Lattice};
use super::rings::Rings;
use super::tiling::{Hexagons, Octagons, Squares, Triangles};
use super::{Cell, Grid, Way, Ways};
use crate::bit_set::BitSet;

/// The lattice of one floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum FloorLattice {
    Square(Squares),
    Hex(Hexagons),
    Triangle(Triangles),
    Circle(Rings),
    Octagon(Octagons),
}

macro_rules! on_floor {
    ($any:expr, |$lattice:ident| $body:expr) => {
        match &$any.grid.flat {
            FloorLattice::Square($lattice) => $body,
            FloorLattice::Hex($lattice) => $body,
            FloorLattice::Triangle($lattice) => $body,
            FloorLattice::Circle($lattice) => $body,
            FloorLattice::Octagon($lattice) => $body,
        }
    };
}

/// It asks what the shape is at every cell, which is slow. So it is used only for floors, crossings
/// and runs that are being watched; `with_lattice!` picks a quicker one where it can.
#[derive(Clone, Copy)]
pub(crate) struct AnyLattice<'a> {
    pub grid: &'a Grid,
    /// The cells that may have stairs up; with `None`, all may.
    pub stairs: Option<&'a BitSet>,
    /// Square grids only: a cell's east or south edge is in this set when a tunnel runs under it in
    /// that line.
    pub tunnels: Option<&'a BitSet>,
}

impl<'a> AnyLattice<'a> {
    /// Neighbours as they lie on the page, ignoring tunnels.
    #[inline(always)]
    pub fn of(grid: &'a Grid) -> Self {
        Self { grid, stairs: None, tunnels: None }
    }

    /// A quicker lattice that gives the same answers, if there is one.
    #[inline(always)]
    pub fn flat(self) -> Option<&'a FloorLattice> {
        (self.grid.floors == 1 && self.tunnels.is_none()).then_some(&self.grid.flat)
    }

    #[inline(always)]
    fn has_tunnel(self, cell: Cell, way: Way) -> bool {
        self.tunnels
            .is_some_and(|tunnels| tunnels.contains(self.grid.owned_edge(cell, way.line().0)))
    }

    #[inline(always)]
    fn may_climb_from(self, cell: Cell) -> bool {
        self.stairs.is_none_or(|stairs| stairs.contains(cell))
    }
}

impl Lattice for AnyLattice<'_> {
    #[inline]
    fn way_bits(self) -> u32 {
        if self.grid.floors > 1 { 4 } else { on_floor!(self, |flat| flat.way_bits()) }
    }

    #[inline]
    fn ways(self, cell: Cell) -> Ways {
        let mut ways = on_floor!(self, |flat| flat.ways(cell));
        // From the top of a crossing, only the bridge can be followed.
        for (line, opposite) in [(Way::EAST, Way::WEST), (Way::SOUTH, Way::NORTH)] {
            if self.has_tunnel(cell, line) {
                ways = ways.without(line).without(opposite);
            }
        }
        let floor_slots = self.grid.floor_slots;
        if cell.0 < floor_slots * (self.grid.floors - 1) && self.may_climb_from(cell) {
            ways = ways.with(Way::UP);
        }
        if cell.0 >= floor_slots && self.may_climb_from(Cell(cell.0 - floor_slots)) {
            ways = ways.with(Way::DOWN);
        }
        ways
    }

    #[inline]
    fn step(self, cell: Cell, way: Way) -> Cell {
        match way {
            Way::UP => Cell(cell.0 + self.grid.floor_slots),
            Way::DOWN => Cell(cell.0 - self.grid.floor_slots),
            _ => {
                let next = on_floor!(self, |flat| flat.step(cell, way));
                if self.has_tunnel(next, way) {
                    on_floor!(self, |flat| flat.step(next, way))
                } else {
                    next
                }
            }
        }
    }

    #[inline]
    fn passes_under(self, cell: Cell, way: Way) -> bool {
        self.tunnels.is_some()
            && !way.is_stairs()
            && self.has_tunnel(on_floor!(self, |flat| flat.step(cell, way)), way)
    }

    #[inline]
    fn back(self, cell: Cell, way: Way) -> Way {
        if way.is_stairs() {
            if way == Way::UP { Way::DOWN } else { Way::UP }
        } else {
            on_floor!(self, |flat| flat.back(cell, way))
        }
    }

    #[inline]
    fn edge(self, cell: Cell, way: Way) -> Edge {
        // Of two cells, the one that comes first owns their edge.
        if way.is_stairs() {
            self.grid.owned_edge(cell.min(self.step(cell, way)), self.grid.flat_planes())
        } else if self.tunnels.is_some() {
            self.grid.owned_edge(cell.min(self.step(cell, way)), way.line().0)
        } else {
            on_floor!(self, |flat| flat.edge(cell, way))
        }
    }
}
