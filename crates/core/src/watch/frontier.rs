//! The cells that wait their turn.

use std::cmp::Ordering;

use super::column::Column;
use super::method::Turns;
use crate::Cell;

/// A cell in a stack, queue or heap.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Waiting {
    /// The cell.
    pub cell: Cell,
    /// In a heap, the lowest goes first.
    pub priority: Option<f64>,
    cost: f64,
    ticket: u64,
}

/// Each waiting cell once. An algorithm may hold a cell twice, but only one of its turns counts,
/// and that is kept.
#[derive(Clone, Debug, PartialEq)]
pub struct Frontier {
    turns: Option<Turns>,
    entries: Vec<Waiting>,
    /// One more than each cell's place in `entries`.
    places: Column<u32>,
    tickets: u64,
}

impl Frontier {
    pub(super) fn new(slots: usize, turns: Option<Turns>) -> Self {
        Self { turns, entries: Vec::new(), places: Column::new(slots), tickets: 0 }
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
    pub fn get(&self, cell: Cell) -> Option<&Waiting> {
        self.entries.get((self.places.get(cell) as usize).checked_sub(1)?)
    }

    /// Up to `most` entries, the next to be taken first. A bag has no order, and lists the newest
    /// first.
    pub fn next(&self, most: usize) -> Vec<Waiting> {
        let mut entries = self.entries.clone();
        if most < entries.len() {
            entries.select_nth_unstable_by(most, |a, b| self.order(a, b));
            entries.truncate(most);
        }
        entries.sort_unstable_by(|a, b| self.order(a, b));
        entries
    }

    fn order(&self, a: &Waiting, b: &Waiting) -> Ordering {
        match self.turns {
            Some(Turns::Queue) => a.ticket.cmp(&b.ticket),
            // Ties go to the cell farthest along, as they do in the solvers.
            Some(Turns::Heap) => (a.priority.unwrap_or(0.0).total_cmp(&b.priority.unwrap_or(0.0)))
                .then(b.cost.total_cmp(&a.cost))
                .then(b.cell.cmp(&a.cell)),
            _ => b.ticket.cmp(&a.ticket),
        }
    }

    /// False if the cell already waits with a turn that comes sooner.
    pub(super) fn push(&mut self, cell: Cell, priority: Option<f64>) -> bool {
        if self.get(cell).is_some_and(|known| priority.is_some() && known.priority < priority) {
            return false;
        }
        let cost = self
            .get(cell)
            .filter(|known| known.priority == priority)
            .map_or(0.0, |known| known.cost);
        self.remove(cell);
        self.tickets += 1;
        self.entries.push(Waiting { cell, priority, cost, ticket: self.tickets });
        *self.places.at(cell) = self.entries.len() as u32;
        true
    }

    /// Notes the cost of a waiting cell. False if it already waits at this priority and farther
    /// along.
    pub(super) fn score(&mut self, cell: Cell, cost: f64) -> bool {
        let Some(place) = (self.places.get(cell) as usize).checked_sub(1) else { return true };
        let known = &mut self.entries[place].cost;
        *known = known.max(cost);
        *known == cost
    }

    pub(super) fn remove(&mut self, cell: Cell) {
        let Some(place) = (self.places.get(cell) as usize).checked_sub(1) else { return };
        self.entries.swap_remove(place);
        if let Some(moved) = self.entries.get(place) {
            *self.places.at(moved.cell) = place as u32 + 1;
        }
        *self.places.at(cell) = 0;
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.entries[..]) + self.places.bytes()
    }
}
