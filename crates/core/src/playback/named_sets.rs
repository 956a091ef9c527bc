//! Sets of joined cells, each with a name that lasts.

use super::cell_map::CellMap;
use crate::Cell;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Member {
    /// The next member toward the root. Cells that have merged with nothing have a size of 0.
    parent: u32,
    size: u32,
    name: u32,
}

/// A union-find for drawing. It can be read without being changed, and when two sets merge the
/// larger keeps its name, so that colours change as little as they can.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct NamedSets {
    members: CellMap<Member>,
    /// How many names have been given out.
    names: u32,
}

impl NamedSets {
    pub fn new(slots: usize) -> Self {
        Self { members: CellMap::new(slots), names: 0 }
    }

    /// The name of a cell's set, from 1, unless it is alone.
    #[inline]
    pub fn name(&self, cell: Cell) -> Option<u32> {
        Some(self.members.get(self.root(cell)).name).filter(|&name| name > 0)
    }

    #[inline]
    fn root(&self, mut cell: Cell) -> Cell {
        loop {
            match self.members.get(cell) {
                Member { parent, size: 1.., .. } if parent != cell.0 => cell = Cell(parent),
                _ => return cell,
            }
        }
    }

    pub fn merge(&mut self, a: Cell, b: Cell) {
        let [a, b] = [a, b].map(|cell| self.root(cell));
        if a == b {
            return;
        }
        let [size_a, size_b] = [a, b].map(|root| self.members.get(root).size.max(1));
        let (large, small) = if size_a >= size_b { (a, b) } else { (b, a) };
        if self.name(large).is_none() {
            self.names += 1;
        }
        let name = self.name(large).unwrap_or(self.names);
        let merged = Member { parent: large.0, size: size_a + size_b, name };
        *self.members.get_mut(large) = merged;
        *self.members.get_mut(small) = merged;
    }

    pub fn bytes(&self) -> usize {
        self.members.bytes()
    }
}
