//! Joining separate regions of cells by short corridors: the letters of a mask, or the hollows of a
//! cave. It takes linear time, in two stages.
//!
//! 1. Flood fills label each region.
//! 2. A breadth-first search spreads from all the regions at once. Where two that are not yet
//!    connected meet, a corridor is dug back to each. The shortest gaps are met first, so this is
//!    Kruskal's algorithm over the gaps.

use std::collections::VecDeque;

use crate::bit_set::BitSet;
use crate::event::{Action, Event, Observer};
use crate::grid::{Lattice, WayMap};
use crate::step::StepResult;
use crate::union_find::UnionFind;
use crate::{Cell, Grid};

const CELLS_IN_A_STEP: u32 = 1 << 16;
/// Regions are labelled from 1.
const NO_LABEL: u32 = 0;

#[derive(Clone)]
pub(crate) struct RegionJoiner {
    /// The cells that corridors may use, less those that have a label.
    unlabelled: BitSet,
    /// For each cell, the region that it is in or nearest to.
    labels: Vec<u32>,
    /// Regions that corridors connect are in one set.
    sets: UnionFind,
    set_count: usize,

    /// Stage 1: every open cell before this has a label. `None` once that stage is over.
    scan_from: Option<usize>,
    /// The stack of the flood fill under way.
    fill_stack: Vec<Cell>,
    /// The open cells beside a closed one. They are queued in reading order, which suits the cache.
    boundary: BitSet,

    /// Stage 2: the queue of the search.
    queue: VecDeque<Cell>,
    /// For each closed cell that has a label, the way toward its region.
    ways_back: WayMap,
}

impl RegionJoiner {
    /// Corridors will keep to the cells `allowed`.
    pub fn new(grid: &Grid, allowed: BitSet, lattice: impl Lattice) -> Self {
        Self {
            unlabelled: allowed,
            labels: vec![NO_LABEL; grid.slots()],
            sets: UnionFind::new(1),
            set_count: 0,
            scan_from: Some(0),
            fill_stack: Vec::new(),
            boundary: BitSet::new(grid.slots()),
            queue: VecDeque::new(),
            ways_back: WayMap::new(grid.slots(), lattice.packed_bits()),
        }
    }

    /// Works until it has added one corridor to the `open` cells, or for a good while.
    pub fn step(
        &mut self,
        lattice: impl Lattice,
        open: &mut BitSet,
        observer: &mut impl Observer,
    ) -> StepResult {
        for _ in 0..CELLS_IN_A_STEP {
            if let Some(cell) = self.fill_stack.pop() {
                self.fill_from(lattice, open, cell);
            } else if let Some(from) = self.scan_from {
                self.scan(open, from);
            } else if self.set_count > 1
                && let Some(here) = self.queue.pop_front()
            {
                let Some(other) = self.spread_from(lattice, here) else { continue };
                observer.begin_step(Action::Merge, here);
                self.dig_back(lattice, open, here, observer);
                self.dig_back(lattice, open, other, observer);
                // It may touch a third region too.
                self.queue.push_front(here);
                return StepResult::Taken;
            } else {
                return StepResult::Done;
            }
        }
        observer.emit(Event::Step(Action::Prepare));
        StepResult::Long
    }

    /// Looks at the next open cell, and begins a new region there if it has no label.
    #[inline(always)]
    fn scan(&mut self, open: &BitSet, from: usize) {
        let Some(cell) = open.next_from(from).map(Cell::at) else {
            self.scan_from = None;
            self.queue.extend(self.boundary.iter().map(Cell::at));
            return;
        };
        self.scan_from = Some(cell.index() + 1);
        if self.unlabelled.contains(cell) {
            let label = self.sets.add() as u32;
            self.set_count += 1;
            self.set_label(cell, label);
            self.fill_stack.push(cell);
        }
    }

    /// Passes the label of `here` to its open neighbours.
    #[inline(always)]
    fn fill_from(&mut self, lattice: impl Lattice, open: &BitSet, here: Cell) {
        let to_unlabelled = lattice.ways_to(&self.unlabelled, here);
        let to_open = lattice.ways_to(open, here);
        self.boundary.insert_if(here, !to_unlabelled.except(to_open).is_empty());
        for way in to_unlabelled.and(to_open) {
            let next = lattice.step(here, way);
            self.set_label(next, self.labels[here.index()]);
            self.fill_stack.push(next);
        }
    }

    fn set_label(&mut self, cell: Cell, label: u32) {
        self.unlabelled.remove(cell);
        self.labels[cell.index()] = label;
    }

    /// Labels and queues the new neighbours of `here`. If a neighbour belongs to a region that is
    /// not yet connected, this unites their sets instead, and returns that neighbour.
    #[inline(always)]
    fn spread_from(&mut self, lattice: impl Lattice, here: Cell) -> Option<Cell> {
        let own = self.labels[here.index()];
        for way in lattice.ways(here) {
            let next = lattice.step(here, way);
            let other = self.labels[next.index()];
            if self.unlabelled.contains(next) {
                self.set_label(next, own);
                self.ways_back.record(next, lattice.back(here, way), lattice.packed_bits());
                self.queue.push_back(next);
            } else if other != NO_LABEL && other != own {
                let were_apart = self.sets.union(own as usize, other as usize);
                if were_apart {
                    self.set_count -= 1;
                    return Some(next);
                }
            }
        }
        None
    }

    /// Opens the cells from `cell` back to its region.
    fn dig_back(
        &self,
        lattice: impl Lattice,
        open: &mut BitSet,
        mut cell: Cell,
        observer: &mut impl Observer,
    ) {
        while !open.contains(cell) {
            open.insert(cell);
            let nearer = lattice.step(cell, self.ways_back.get(cell, lattice.packed_bits()));
            observer.carved_into(nearer, cell);
            cell = nearer;
        }
    }
}
