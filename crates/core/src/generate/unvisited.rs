//! The cells that a walk has not visited yet, kept in one of two forms.
//!
//! A [`BitSet`] suits any grid and is small enough for a billion cells. [`NeighbourBytes`] takes
//! eight times the memory to answer more quickly. Both give the same answers.

use super::driver::GeneratorInput;
use crate::bit_set::BitSet;
use crate::grid::Lattice;
use crate::random::RandomFraction;
use crate::{Cell, Grid, Way, Ways};

/// A set of cells, as a walk sees it.
pub(super) trait Unvisited: Clone + Send + Sync + 'static {
    /// The cells that are to be joined.
    fn all(input: &GeneratorInput<'_>) -> Self;

    /// The ways from `cell` to an unvisited neighbour.
    fn ways_from(&self, lattice: impl Lattice, cell: Cell) -> Ways;

    /// The one of `ways` that `draw` picks, and the neighbour behind it.
    fn pick(
        &self,
        lattice: impl Lattice,
        cell: Cell,
        ways: Ways,
        draw: RandomFraction,
    ) -> (Way, Cell);

    fn mark_visited(&mut self, cell: Cell);
}

impl Unvisited for BitSet {
    fn all(input: &GeneratorInput<'_>) -> Self {
        input.cells()
    }

    #[inline(always)]
    fn ways_from(&self, lattice: impl Lattice, cell: Cell) -> Ways {
        lattice.ways_to(self, cell)
    }

    #[inline(always)]
    fn pick(
        &self,
        lattice: impl Lattice,
        cell: Cell,
        ways: Ways,
        draw: RandomFraction,
    ) -> (Way, Cell) {
        let way = ways.pick_by(draw);
        (way, lattice.step(cell, way))
    }

    #[inline(always)]
    fn mark_visited(&mut self, cell: Cell) {
        self.remove(cell);
    }
}

/// For each cell of a whole square grid, a byte with a bit for each unvisited neighbour.
///
/// Each step of a walk must wait for the one before, so its speed is that of the chain from one
/// cell to the next. Here that chain is two look-ups and a sum.
#[derive(Clone)]
pub(super) struct NeighbourBytes {
    bytes: Vec<u8>,
    stride: u32,
    /// What to add to a cell to get the neighbour that is picked, by the twelfth that was drawn and
    /// the cell's byte.
    to_picked: [[u32; 16]; 12],
}

impl NeighbourBytes {
    /// Enough for 8000 × 8000 cells, in 67 MB.
    const MOST_SLOTS: usize = 1 << 26;

    /// Whether it can stand for a grid that has no mask and no crossings.
    pub fn suits(grid: &Grid) -> bool {
        grid.squares().is_some() && grid.slots() <= Self::MOST_SLOTS
    }
}

/// A byte without the bit of one way.
const fn without(way: Way) -> u8 {
    !(1 << way.0)
}

impl Unvisited for NeighbourBytes {
    fn all(input: &GeneratorInput<'_>) -> Self {
        let grid = input.grid();
        let mut bytes = vec![0; grid.slots()];
        for (row, (first, len)) in (0..).zip(grid.row_spans()) {
            let mut sides = 0b1111;
            if row == 0 {
                sides &= without(Way::NORTH);
            }
            if row + 1 == grid.rows() {
                sides &= without(Way::SOUTH);
            }
            let line = &mut bytes[first.index()..][..len];
            line.fill(sides);
            line[0] &= without(Way::WEST);
            line[len - 1] &= without(Way::EAST);
        }

        let stride = grid.stride() as u32;
        let to_neighbour = [1, stride, 1_u32.wrapping_neg(), stride.wrapping_neg()];
        let to_picked = std::array::from_fn(|twelfth| {
            std::array::from_fn(|set| to_neighbour[Ways(set as u16).in_twelfth(twelfth).index()])
        });
        Self { bytes, stride, to_picked }
    }

    #[inline(always)]
    fn ways_from(&self, _: impl Lattice, cell: Cell) -> Ways {
        Ways((self.bytes[cell.index()] & 0b1111).into())
    }

    #[inline(always)]
    fn pick(
        &self,
        _: impl Lattice,
        cell: Cell,
        ways: Ways,
        mut draw: RandomFraction,
    ) -> (Way, Cell) {
        let twelfth = draw.index(12);
        let neighbour = cell.0.wrapping_add(self.to_picked[twelfth][usize::from(ways.0)]);
        (ways.in_twelfth(twelfth), Cell(neighbour))
    }

    /// Each neighbour forgets its way here. Past the border, padding takes the place of one.
    #[inline(always)]
    fn mark_visited(&mut self, cell: Cell) {
        let bytes = &mut self.bytes[..];
        let stride = self.stride as usize;
        bytes[cell.index() + stride] &= without(Way::NORTH);
        bytes[cell.index() + 1] &= without(Way::WEST);
        bytes[cell.index() - 1] &= without(Way::EAST);
        bytes[cell.index() - stride] &= without(Way::SOUTH);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::AnyLattice;
    use crate::random::{Rng, Stream};
    use crate::{Rule, Shape};

    #[test]
    fn both_forms_give_the_same_answers() {
        let mut rng = Rng::new(1, Stream::Carving);
        for (rows, cols) in [(1, 2), (2, 1), (2, 2), (7, 63), (9, 64), (70, 3)] {
            let grid = Grid::new(Shape::Square, rows, cols).unwrap();
            let lattice = AnyLattice::of(&grid);
            let input = GeneratorInput { lattice, mask: None, rng: rng.clone(), rule: Rule::Mixed };
            let mut bits = BitSet::all(&input);
            let mut bytes = NeighbourBytes::all(&input);
            let mut order: Vec<Cell> = grid.cells().collect();
            rng.shuffle(&mut order);
            for visited in order {
                for cell in grid.cells() {
                    let ways = bits.ways_from(lattice, cell);
                    assert_eq!(bytes.ways_from(lattice, cell), ways);
                    let draw = RandomFraction::draw(&mut rng);
                    let picked = bits.pick(lattice, cell, ways, draw);
                    assert_eq!(bytes.pick(lattice, cell, ways, draw), picked);
                }
                bits.mark_visited(visited);
                bytes.mark_visited(visited);
            }
        }
    }
}
