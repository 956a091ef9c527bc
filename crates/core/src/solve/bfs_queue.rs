//! Breadth-first order, which several algorithms share.

use super::graph::Graph;
use crate::bit_set::BitSet;
use crate::{Cell, Way};

/// A queue of cells kept as two lists: those at the current distance, and those one move farther.
#[derive(Clone)]
pub(crate) struct BfsQueue {
    pub undiscovered: BitSet,
    front: Vec<Cell>,
    taken: usize,
    next_front: Vec<Cell>,
    depth: u32,
}

impl BfsQueue {
    /// Spreads from `sources` over the cells of `undiscovered`.
    pub fn new(undiscovered: BitSet, sources: &[Cell]) -> Self {
        let mut queue =
            Self { undiscovered, front: Vec::new(), taken: 0, next_front: Vec::new(), depth: 0 };
        sources.iter().for_each(|&source| queue.add_source(source));
        queue
    }

    pub fn add_source(&mut self, source: Cell) {
        if self.undiscovered.take(source) {
            self.front.push(source);
        }
    }

    /// The distance from the sources to the last cell expanded.
    #[inline(always)]
    pub fn depth(&self) -> u32 {
        self.depth
    }

    /// Whether every cell at that distance has been expanded.
    #[inline(always)]
    pub fn is_between_levels(&self) -> bool {
        self.taken == self.front.len()
    }

    pub fn waiting(&self) -> usize {
        self.front.len() - self.taken + self.next_front.len()
    }

    /// Takes the oldest waiting cell.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<Cell> {
        if self.is_between_levels() {
            std::mem::swap(&mut self.front, &mut self.next_front);
            self.next_front.clear();
            self.taken = 0;
            self.depth += 1;
        }
        let cell = *self.front.get(self.taken)?;
        self.taken += 1;
        Some(cell)
    }

    /// Queues the unreached neighbours of `here`, and tells `found` of each and its way back.
    #[inline(always)]
    pub fn push_neighbours(
        &mut self,
        graph: impl Graph,
        here: Cell,
        mut found: impl FnMut(Cell, Way),
    ) {
        for way in graph.exits_to(&self.undiscovered, here) {
            let next = graph.step(here, way);
            self.undiscovered.remove(next);
            self.next_front.push(next);
            found(next, graph.back(here, way));
        }
    }

    /// Takes the oldest waiting cell and queues its neighbours.
    #[inline(always)]
    pub fn expand(&mut self, graph: impl Graph) -> Option<Cell> {
        let here = self.pop()?;
        self.push_neighbours(graph, here, |_, _| {});
        Some(here)
    }
}
