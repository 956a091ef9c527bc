//! The growing forest: depth-first trees take turns to grow, and open one passage to each other
//! where they meet.
//!
//! Linear time.

use super::driver::{GeneratorImpl, GeneratorInput, StepResult};
use crate::Cell;
use crate::bit_set::BitSet;
use crate::event::{Action, Event, Observer};
use crate::grid::{Lattice, WayStack, Ways};
use crate::random::Rng;
use crate::union_find::UnionFind;

const MOST_TREES: u32 = 32;
const UNCLAIMED: u8 = 0;

#[derive(Clone)]
struct Tree {
    number: u8,
    tip: Cell,
    way_back: WayStack,
}

#[derive(Clone)]
pub(super) struct GrowingForest {
    unvisited: BitSet,
    owners: Vec<u8>,
    growing: Vec<Tree>,
    turn: usize,
    /// Trees that have met are in one set.
    groves: UnionFind,
    grove_count: usize,
    rng: Rng,
}

impl GrowingForest {
    /// The ways from a tree's tip to the cells of trees that it has not met.
    #[inline(always)]
    fn strangers(&mut self, lattice: impl Lattice, number: u8, tip: Cell) -> Ways {
        let mut found = Ways::NONE;
        if self.grove_count > 1 {
            for way in lattice.ways(tip) {
                let owner = self.owners[lattice.step(tip, way).index()];
                if (owner != UNCLAIMED) & (owner != number)
                    && !self.groves.same_set(owner.into(), number.into())
                {
                    found = found.with(way);
                }
            }
        }
        found
    }
}

impl GeneratorImpl for GrowingForest {
    fn new(mut input: GeneratorInput<'_>) -> Self {
        let (mut unvisited, cells) = (input.cells(), input.cell_count());
        let mut owners = vec![UNCLAIMED; input.layers.grid.slots()];
        let mut growing = Vec::new();
        for number in 1..=(cells.isqrt() / 4).clamp(2, MOST_TREES) {
            let rank = input.rng.below(cells + 1 - number);
            let tip = Cell::at(unvisited.nth(rank.into()).unwrap_or_default());
            unvisited.remove(tip);
            owners[tip.index()] = number as u8;
            growing.push(Tree { number: number as u8, tip, way_back: WayStack::default() });
        }
        let (groves, grove_count) = (UnionFind::new(growing.len() + 1), growing.len());
        Self { unvisited, owners, growing, turn: 0, groves, grove_count, rng: input.rng }
    }

    #[inline(always)]
    fn step(
        &mut self,
        lattice: impl Lattice,
        passages: &mut BitSet,
        observer: &mut impl Observer,
    ) -> StepResult {
        self.turn = if self.turn + 1 < self.growing.len() { self.turn + 1 } else { 0 };
        let Some(&Tree { number, tip, .. }) = self.growing.get(self.turn) else {
            return StepResult::Done;
        };
        let strangers = self.strangers(lattice, number, tip);
        let choices = lattice.ways_to(&self.unvisited, tip);
        let tree = &mut self.growing[self.turn];
        if let Some(way) = strangers.first() {
            let next = lattice.step(tip, way);
            self.groves.union(number.into(), self.owners[next.index()].into());
            self.grove_count -= 1;
            passages.insert(lattice.edge(tip, way));
            observer.begin_step(Action::Merge, tip);
            observer.emit(Event::Carved(tip, next));
            observer.emit(Event::Merged(tip, next));
        } else if !choices.is_empty() {
            let way = choices.pick(&mut self.rng);
            tree.tip = lattice.step(tip, way);
            tree.way_back.push(lattice.back(tip, way), lattice.packed_bits());
            self.unvisited.remove(tree.tip);
            self.owners[tree.tip.index()] = number;
            passages.insert(lattice.edge(tip, way));
            observer.begin_step(Action::Carve, tree.tip);
            observer.carved_into(tip, tree.tip);
            observer.emit(Event::Merged(tip, tree.tip));
        } else if let Some(way) = tree.way_back.pop(lattice.packed_bits()) {
            tree.tip = lattice.step(tip, way);
            observer.begin_step(Action::Backtrack, tree.tip);
        } else {
            self.growing.swap_remove(self.turn);
            observer.begin_step(Action::Retire, tip);
        }
        StepResult::Taken
    }
}
