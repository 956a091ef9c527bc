//! Breadth-first order, which several algorithms share.

use super::paths::Paths;
use crate::bits::Bits;
use crate::{Cell, Way};

/// A queue of cells kept as two lists: those at the current distance, and those one move farther.
#[derive(Clone)]
pub(crate) struct Wave {
    pub unreached: Bits,
    front: Vec<Cell>,
    taken: usize,
    next_front: Vec<Cell>,
    depth: u32,
}

impl Wave {
    /// Spreads from `sources` over the cells of `unreached`.
    pub fn new(unreached: Bits, sources: &[Cell]) -> Self {
        let mut wave =
            Self { unreached, front: Vec::new(), taken: 0, next_front: Vec::new(), depth: 0 };
        sources.iter().for_each(|&source| wave.add_source(source));
        wave
    }

    pub fn add_source(&mut self, source: Cell) {
        if self.unreached.take(source) {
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
    pub fn is_between_fronts(&self) -> bool {
        self.taken == self.front.len()
    }

    pub fn waiting(&self) -> usize {
        self.front.len() - self.taken + self.next_front.len()
    }

    /// Takes the oldest waiting cell.
    #[inline(always)]
    pub fn take(&mut self) -> Option<Cell> {
        if self.is_between_fronts() {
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
    pub fn spread(&mut self, paths: impl Paths, here: Cell, mut found: impl FnMut(Cell, Way)) {
        for way in paths.exits_to(&self.unreached, here) {
            let next = paths.step(here, way);
            self.unreached.remove(next);
            self.next_front.push(next);
            found(next, paths.back(here, way));
        }
    }

    /// Takes the oldest waiting cell and queues its neighbours.
    #[inline(always)]
    pub fn expand(&mut self, paths: impl Paths) -> Option<Cell> {
        let here = self.take()?;
        self.spread(paths, here, |_, _| {});
        Some(here)
    }
}
