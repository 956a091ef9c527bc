//! The growing forest: several depth-first trees take turns to grow. Where two that are not yet
//! connected meet, one passage opens between them.
//!
//! Linear time.

use super::driver::{GeneratorImpl, GeneratorInput};
use crate::bit_set::BitSet;
use crate::event::{Action, Event, Observer};
use crate::grid::{Lattice, WayStack};
use crate::random::Rng;
use crate::step::StepResult;
use crate::union_find::UnionFind;
use crate::{Cell, Ways};

const MOST_TREES: u32 = 32;
/// Trees are numbered from 1.
const NO_TREE: u8 = 0;

/// One depth-first search, as in `backtracker.rs`.
#[derive(Clone)]
struct Tree {
    number: u8,
    current: Cell,
    stack: WayStack,
}

#[derive(Clone)]
pub(super) struct GrowingForest {
    unvisited: BitSet,
    /// The number of each cell's tree.
    owners: Vec<u8>,
    growing: Vec<Tree>,
    /// The index in `growing` of the tree that grew last.
    turn: usize,
    /// Trees that passages connect are in one set.
    sets: UnionFind,
    set_count: usize,
    rng: Rng,
}

impl GeneratorImpl for GrowingForest {
    #[inline(always)]
    fn step(
        &mut self,
        lattice: impl Lattice,
        passages: &mut BitSet,
        observer: &mut impl Observer,
    ) -> StepResult {
        self.turn = if self.turn + 1 < self.growing.len() { self.turn + 1 } else { 0 };
        let Some(&Tree { number, current, .. }) = self.growing.get(self.turn) else {
            return StepResult::Done;
        };
        let to_other_sets = self.ways_to_other_sets(lattice, number, current);
        let choices = lattice.ways_to(&self.unvisited, current);
        let tree = &mut self.growing[self.turn];

        if let Some(way) = to_other_sets.first() {
            let next = lattice.step(current, way);
            self.sets.union(number.into(), self.owners[next.index()].into());
            self.set_count -= 1;
            passages.insert(lattice.edge(current, way));

            observer.begin_step(Action::Merge, current);
            observer.emit(Event::Carved(current, next));
            observer.emit(Event::Merged(current, next));
        } else if !choices.is_empty() {
            let way = choices.pick(&mut self.rng);
            let next = lattice.step(current, way);
            tree.current = next;
            tree.stack.push(lattice, lattice.back(current, way));
            self.unvisited.remove(next);
            self.owners[next.index()] = number;
            passages.insert(lattice.edge(current, way));

            observer.begin_step(Action::Carve, next);
            observer.carved_into(current, next);
            observer.emit(Event::Merged(current, next));
        } else if let Some(way_back) = tree.stack.pop(lattice) {
            tree.current = lattice.step(current, way_back);
            observer.begin_step(Action::Backtrack, tree.current);
        } else {
            self.growing.swap_remove(self.turn);
            observer.begin_step(Action::Retire, current);
        }
        StepResult::Taken
    }

    fn new(mut input: GeneratorInput<'_>) -> Self {
        let cell_count = input.cell_count();
        let tree_count = (cell_count.isqrt() / 4).clamp(2, MOST_TREES);
        let mut unvisited = input.cells();
        let mut owners = vec![NO_TREE; input.grid().slots()];
        let mut growing = Vec::new();
        for planted in 0..tree_count {
            let rank = input.rng.below(cell_count - planted);
            let root = Cell::at(unvisited.nth(rank.into()).unwrap_or_default());
            let number = planted as u8 + 1;
            unvisited.remove(root);
            owners[root.index()] = number;
            growing.push(Tree { number, current: root, stack: WayStack::default() });
        }
        Self {
            unvisited,
            owners,
            growing,
            turn: 0,
            sets: UnionFind::new(tree_count as usize + 1),
            set_count: tree_count as usize,
            rng: input.rng,
        }
    }
}

impl GrowingForest {
    /// The ways from `cell` to trees that are not yet connected to the tree `number`.
    #[inline(always)]
    fn ways_to_other_sets(&mut self, lattice: impl Lattice, number: u8, cell: Cell) -> Ways {
        let mut found = Ways::NONE;
        if self.set_count == 1 {
            return found;
        }
        for way in lattice.ways(cell) {
            let owner = self.owners[lattice.step(cell, way).index()];
            let is_other_tree = (owner != NO_TREE) & (owner != number);
            if is_other_tree && !self.sets.same_set(owner.into(), number.into()) {
                found = found.with(way);
            }
        }
        found
    }
}
