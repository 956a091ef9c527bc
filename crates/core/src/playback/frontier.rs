//! The cells that wait their turn.

use std::cmp::Ordering;

use super::algorithm::FrontierKind;
use super::cell_map::CellMap;
use crate::Cell;

/// A cell in a stack, queue or heap.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FrontierEntry {
    /// The cell.
    pub cell: Cell,
    /// In a heap, the lowest goes first.
    pub priority: Option<f64>,
    cost: f64,
    /// Counts up with each push.
    arrival: u64,
}

/// Each waiting cell, once. An algorithm may hold a cell twice, and then the entry that it will
/// take first is the one kept here.
#[derive(Clone, Debug, PartialEq)]
pub struct Frontier {
    kind: Option<FrontierKind>,
    entries: Vec<FrontierEntry>,
    /// One more than each cell's place in `entries`.
    places: CellMap<u32>,
    arrivals: u64,
    /// Whether the solver keeps a bucket queue, which breaks ties in another way than a heap does.
    uses_buckets: bool,
}

impl Frontier {
    pub(super) fn new(slots: usize, kind: Option<FrontierKind>) -> Self {
        Self {
            kind,
            entries: Vec::new(),
            places: CellMap::new(slots),
            arrivals: 0,
            uses_buckets: false,
        }
    }

    pub(super) fn set_uses_buckets(&mut self, uses_buckets: bool) {
        self.uses_buckets = uses_buckets;
    }

    /// How many cells wait.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Whether none does.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// A cell's entry, if it waits.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<&FrontierEntry> {
        self.entries.get(self.index_of(cell)?)
    }

    /// Up to `most` entries, the next to be taken first. A bag has no order, and lists the newest
    /// first.
    pub fn next(&self, most: usize) -> Vec<FrontierEntry> {
        let mut entries = self.entries.clone();
        if most < entries.len() {
            entries.select_nth_unstable_by(most, |a, b| self.order(a, b));
            entries.truncate(most);
        }
        entries.sort_unstable_by(|a, b| self.order(a, b));
        entries
    }

    fn order(&self, a: &FrontierEntry, b: &FrontierEntry) -> Ordering {
        match self.kind {
            Some(FrontierKind::Queue) => a.arrival.cmp(&b.arrival),
            Some(FrontierKind::Heap) => {
                // Ties are broken as they are in the solvers.
                let tie = match self.uses_buckets {
                    true => b.arrival.cmp(&a.arrival),
                    false => b.cost.total_cmp(&a.cost).then(b.cell.cmp(&a.cell)),
                };
                a.priority.unwrap_or(0.0).total_cmp(&b.priority.unwrap_or(0.0)).then(tie)
            }
            _ => b.arrival.cmp(&a.arrival),
        }
    }

    /// Returns false, and changes nothing, if the cell already waits with a lower priority.
    pub(super) fn push(&mut self, cell: Cell, priority: Option<f64>) -> bool {
        if self.get(cell).is_some_and(|known| priority.is_some() && known.priority < priority) {
            return false;
        }
        let cost = self
            .get(cell)
            .filter(|known| known.priority == priority)
            .map_or(0.0, |known| known.cost);
        self.remove(cell);
        self.arrivals += 1;
        self.entries.push(FrontierEntry { cell, priority, cost, arrival: self.arrivals });
        *self.places.get_mut(cell) = self.entries.len() as u32;
        true
    }

    /// Whether an entry with this cost goes before any other that the cell has at the same
    /// priority.
    pub(super) fn wins_tie(&self, cell: Cell, cost: f64) -> bool {
        self.get(cell).is_none_or(|known| cost >= known.cost)
    }

    pub(super) fn set_cost(&mut self, cell: Cell, cost: f64) {
        if let Some(index) = self.index_of(cell) {
            self.entries[index].cost = cost;
        }
    }

    fn index_of(&self, cell: Cell) -> Option<usize> {
        (self.places.get(cell) as usize).checked_sub(1)
    }

    pub(super) fn remove(&mut self, cell: Cell) {
        let Some(place) = self.index_of(cell) else { return };
        self.entries.swap_remove(place);
        if let Some(moved) = self.entries.get(place) {
            *self.places.get_mut(moved.cell) = place as u32 + 1;
        }
        *self.places.get_mut(cell) = 0;
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.entries[..]) + self.places.bytes()
    }
}
