//! Joining separate groups of cells by short corridors: the letters of a mask, or the hollows of a
//! cave.
//!
//! Every island spreads outward at the same pace. Where two that are not yet joined meet, a
//! corridor is dug back to each. That is Kruskal's algorithm over the gaps, in linear time.

use std::collections::VecDeque;

use super::driver::StepResult;
use crate::bit_set::BitSet;
use crate::event::{Action, Event, Observer};
use crate::grid::{Lattice, WayMap};
use crate::union_find::UnionFind;
use crate::{Cell, Grid};

const CELLS_IN_A_STEP: u32 = 1 << 16;
const NOBODY: u32 = 0;

#[derive(Clone)]
pub(crate) struct RegionJoiner {
    /// Where corridors may go, less what an island has claimed.
    unclaimed: BitSet,
    owners: Vec<u32>,
    way_home: WayMap,
    /// Land before this has an owner. `None` once all has.
    survey_from: Option<usize>,
    survey: Vec<Cell>,
    /// The land that touches water. It is queued in reading order, which is kind to the cache.
    coast: BitSet,
    shores: VecDeque<Cell>,
    joined: UnionFind,
    apart: usize,
}

impl RegionJoiner {
    pub fn new(grid: &Grid, room: BitSet, lattice: impl Lattice) -> Self {
        Self {
            unclaimed: room,
            owners: vec![NOBODY; grid.slots()],
            way_home: WayMap::new(grid.slots(), lattice.packed_bits()),
            survey_from: Some(0),
            survey: Vec::new(),
            coast: BitSet::new(grid.slots()),
            shores: VecDeque::new(),
            joined: UnionFind::new(1),
            apart: 0,
        }
    }

    /// Works until it has dug one corridor into `land`, or for a good while.
    pub fn step(
        &mut self,
        lattice: impl Lattice,
        land: &mut BitSet,
        observer: &mut impl Observer,
    ) -> StepResult {
        for _ in 0..CELLS_IN_A_STEP {
            if let Some(from) = self.survey_from {
                self.survey_a_cell(lattice, land, from);
                continue;
            }
            let Some(here) = self.shores.pop_front().filter(|_| self.apart > 1) else {
                return StepResult::Done;
            };
            if let Some(other) = self.spread_from(lattice, here) {
                observer.begin_step(Action::Merge, here);
                self.dig_home(lattice, land, here, observer);
                self.dig_home(lattice, land, other, observer);
                // It may touch a third island too.
                self.shores.push_front(here);
                return StepResult::Taken;
            }
        }
        observer.emit(Event::Step(Action::Prepare));
        StepResult::Long
    }

    #[inline(always)]
    fn survey_a_cell(&mut self, lattice: impl Lattice, land: &BitSet, from: usize) {
        if let Some(here) = self.survey.pop() {
            let (room, dry) = (lattice.ways_to(&self.unclaimed, here), lattice.ways_to(land, here));
            self.coast.insert_if(here, !room.except(dry).is_empty());
            for next in room.and(dry).iter().map(|way| lattice.step(here, way)) {
                self.claim(next, self.owners[here.index()]);
                self.survey.push(next);
            }
            return;
        }
        let found = land.next_from(from);
        self.survey_from = found.map(|index| index + 1);
        if found.is_none() {
            self.shores.extend(self.coast.iter().map(Cell::at));
        }
        if let Some(first) = found.map(Cell::at).filter(|&cell| self.unclaimed.contains(cell)) {
            let island = self.joined.add() as u32;
            self.claim(first, island);
            self.survey.push(first);
            self.apart += 1;
        }
    }

    fn claim(&mut self, cell: Cell, island: u32) {
        self.unclaimed.remove(cell);
        self.owners[cell.index()] = island;
    }

    /// Claims the neighbours of `here`, or returns one that belongs to an island which has now been
    /// joined.
    #[inline(always)]
    fn spread_from(&mut self, lattice: impl Lattice, here: Cell) -> Option<Cell> {
        let island = self.owners[here.index()];
        for way in lattice.ways(here) {
            let next = lattice.step(here, way);
            let owner = self.owners[next.index()];
            if self.unclaimed.contains(next) {
                self.claim(next, island);
                self.way_home.record(next, lattice.back(here, way), lattice.packed_bits());
                self.shores.push_back(next);
            } else if owner != NOBODY
                && owner != island
                && self.joined.union(island as usize, owner as usize)
            {
                self.apart -= 1;
                return Some(next);
            }
        }
        None
    }

    fn dig_home(
        &self,
        lattice: impl Lattice,
        land: &mut BitSet,
        mut cell: Cell,
        observer: &mut impl Observer,
    ) {
        while !land.contains(cell) {
            land.insert(cell);
            let nearer = lattice.step(cell, self.way_home.get(cell, lattice.packed_bits()));
            observer.carved_into(nearer, cell);
            cell = nearer;
        }
    }
}
