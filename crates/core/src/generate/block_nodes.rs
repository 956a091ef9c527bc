//! Carving a block maze two blocks at a time, as the garden and the dungeon do.
//!
//! Every other block of every other row is a *node*, and stands for a cell. The block between two
//! nodes stands for their wall.

use crate::bit_set::BitSet;
use crate::grid::{Lattice, Squares};
use crate::{Cell, Way, Ways};

/// The block that is two blocks away.
#[inline(always)]
pub(super) fn next_node(squares: &Squares, node: Cell, way: Way) -> Cell {
    squares.step(squares.step(node, way), way)
}

/// The ways from `node` whose next node is a member of `nodes`.
#[inline(always)]
pub(super) fn ways_to_nodes(squares: &Squares, nodes: &BitSet, node: Cell) -> Ways {
    let mut found = 0;
    for way in 0..4 {
        // Two blocks past the border is beyond the padding. That is either outside the set, which
        // `get` allows for, or in a row that has no nodes.
        let is_member = nodes.get(next_node(squares, node, Way(way))) == Some(true);
        found |= u16::from(is_member) << way;
    }
    Ways(found)
}
