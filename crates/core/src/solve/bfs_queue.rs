//! The queue of a breadth-first search, which several algorithms share.

use super::graph::Graph;
use crate::bit_set::BitSet;
use crate::{Cell, Way};

/// A first-in, first-out queue that takes each cell only once.
///
/// It is kept as two lists: the level of cells at the current distance, and the level one move
/// farther. That is quicker than a ring buffer, and tells the distance for nothing.
#[derive(Clone)]
pub(crate) struct BfsQueue {
    undiscovered: BitSet,
    level: Vec<Cell>,
    /// How many cells of `level` have been popped.
    popped: usize,
    next_level: Vec<Cell>,
    depth: u32,
}

impl BfsQueue {
    /// A search from `sources` that keeps to `cells`.
    pub fn new(cells: BitSet, sources: &[Cell]) -> Self {
        let mut queue = Self {
            undiscovered: cells,
            level: Vec::new(),
            popped: 0,
            next_level: Vec::new(),
            depth: 0,
        };
        for &source in sources {
            queue.add_source(source);
        }
        queue
    }

    /// Adds a cell to the current level, unless it has been queued before.
    pub fn add_source(&mut self, source: Cell) {
        if self.undiscovered.contains(source) {
            self.undiscovered.remove(source);
            self.level.push(source);
        }
    }

    /// The cells that have never been queued.
    #[inline(always)]
    pub fn undiscovered(&self) -> &BitSet {
        &self.undiscovered
    }

    /// The distance from the sources to the cell that was popped last.
    #[inline(always)]
    pub fn depth(&self) -> u32 {
        self.depth
    }

    /// Whether every cell at that distance has been popped.
    #[inline(always)]
    pub fn is_between_levels(&self) -> bool {
        self.popped == self.level.len()
    }

    pub fn len(&self) -> usize {
        self.level.len() - self.popped + self.next_level.len()
    }

    /// Takes the oldest cell.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<Cell> {
        if self.is_between_levels() {
            std::mem::swap(&mut self.level, &mut self.next_level);
            self.next_level.clear();
            self.popped = 0;
            self.depth += 1;
        }
        let cell = *self.level.get(self.popped)?;
        self.popped += 1;
        Some(cell)
    }

    /// Queues an undiscovered neighbour of the cell that was popped last.
    #[inline(always)]
    pub fn push(&mut self, cell: Cell) {
        self.undiscovered.remove(cell);
        self.next_level.push(cell);
    }

    /// Queues all the undiscovered neighbours of `here`, and tells `found` of each and its way
    /// back.
    #[inline(always)]
    pub fn push_neighbours(
        &mut self,
        graph: impl Graph,
        here: Cell,
        mut found: impl FnMut(Cell, Way),
    ) {
        for way in graph.exits_to(&self.undiscovered, here) {
            let next = graph.step(here, way);
            self.push(next);
            found(next, graph.back(here, way));
        }
    }

    /// Takes the oldest cell and queues its neighbours.
    #[inline(always)]
    pub fn expand(&mut self, graph: impl Graph) -> Option<Cell> {
        let here = self.pop()?;
        self.push_neighbours(graph, here, |_, _| {});
        Some(here)
    }
}
