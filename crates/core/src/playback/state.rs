//! The state of an algorithm, rebuilt from its events alone.

use std::collections::VecDeque;

use super::algorithm::Algorithm;
use super::cell_map::CellMap;
use super::frontier::Frontier;
use super::named_sets::NamedSets;
use super::walk::LoopErasedWalk;
use crate::event::{Action, Event};
use crate::{Cell, Generator, Grid, Way};

const RECENT_CELLS: usize = 24;

// The flags of a cell.
const JOINED: u8 = 1;
const FILLED: u8 = 2;
const FROM_GOAL: u8 = 4;
const SCORED: u8 = 8;
const HAS_ESTIMATE: u8 = 16;

/// What a search has worked out for a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Score {
    /// The length of its way there, known as g.
    pub cost: f64,
    /// Its guess at the length still to go, known as h.
    pub estimate: Option<f64>,
}

/// What an algorithm knows so far: its frontier, its parents, its scores and its sets.
#[derive(Clone, Debug, PartialEq)]
pub struct AlgorithmState {
    algorithm: Algorithm,
    grid: Grid,
    /// The events of the last step.
    events: Vec<Event>,
    action: Option<Action>,
    recent: VecDeque<Cell>,
    flags: CellMap<u8>,
    /// When each cell was first visited, from 1.
    ranks: CellMap<u32>,
    visits: u32,
    /// These two hold one more than their value, so that 0 is none.
    parents: CellMap<u32>,
    numbers: CellMap<u32>,
    /// g and h.
    scores: CellMap<[f32; 2]>,
    /// Two bits for each way out of a cell.
    marks: CellMap<u32>,
    frontier: Frontier,
    last_queued: Option<QueuedCell>,
    sets: NamedSets,
    walk: LoopErasedWalk,
}

/// A `Queued` event, kept until the `Scored` event after it tells whether it stands.
#[derive(Clone, Copy, Debug, PartialEq)]
struct QueuedCell {
    cell: Cell,
    parent_before: Option<Cell>,
    /// False if the cell was in the frontier already, with a lower priority.
    was_accepted: bool,
}

impl AlgorithmState {
    /// The state before the first step.
    pub fn new(grid: &Grid, algorithm: Algorithm) -> Self {
        let slots = grid.slots();
        Self {
            algorithm,
            grid: *grid,
            events: Vec::new(),
            action: None,
            recent: VecDeque::new(),
            flags: CellMap::new(slots),
            ranks: CellMap::new(slots),
            visits: 0,
            parents: CellMap::new(slots),
            numbers: CellMap::new(slots),
            scores: CellMap::new(slots),
            marks: CellMap::new(slots),
            frontier: Frontier::new(slots, algorithm.frontier_kind()),
            last_queued: None,
            sets: NamedSets::new(slots),
            walk: LoopErasedWalk::new(slots),
        }
    }

    pub(super) fn set_uses_buckets(&mut self, uses_buckets: bool) {
        self.frontier.set_uses_buckets(uses_buckets);
    }

    /// Whose state it is.
    pub fn algorithm(&self) -> Algorithm {
        self.algorithm
    }

    /// The rule that the last step applied.
    pub fn action(&self) -> Option<Action> {
        self.action
    }

    /// All that the last step reported.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The cell that the algorithm is at.
    pub fn current(&self) -> Option<Cell> {
        self.recent.back().copied()
    }

    /// The last few current cells, newest first.
    pub fn recent(&self) -> impl Iterator<Item = Cell> + '_ {
        self.recent.iter().rev().copied()
    }

    /// The cells that wait.
    pub fn frontier(&self) -> &Frontier {
        &self.frontier
    }

    /// Wilson's walk, the sidewinder's run, or the way down a depth map.
    pub fn walk(&self) -> &LoopErasedWalk {
        &self.walk
    }

    /// How many different cells have been visited.
    pub fn visits(&self) -> u32 {
        self.visits
    }

    /// If a cell has been visited, its place in the order, from 1.
    #[inline]
    pub fn rank(&self, cell: Cell) -> Option<u32> {
        Some(self.ranks.get(cell)).filter(|&rank| rank > 0)
    }

    /// The cell that led to this one.
    #[inline]
    pub fn parent(&self, cell: Cell) -> Option<Cell> {
        self.parents.get(cell).checked_sub(1).map(Cell)
    }

    /// A cell, its parent, and so on back to the root.
    pub fn ancestry(&self, cell: Cell) -> impl Iterator<Item = Cell> + '_ {
        std::iter::successors(Some(cell), |&cell| self.parent(cell)).take(self.grid.slots())
    }

    /// A cell's g and h.
    #[inline]
    pub fn score(&self, cell: Cell) -> Option<Score> {
        let [cost, estimate] = self.scores.get(cell).map(f64::from);
        self.has_flag(cell, SCORED).then(|| Score {
            cost,
            estimate: self.has_flag(cell, HAS_ESTIMATE).then_some(estimate),
        })
    }

    /// A cell's distance to the goal, as far as it was reported.
    #[inline]
    pub fn number(&self, cell: Cell) -> Option<u32> {
        self.numbers.get(cell).checked_sub(1)
    }

    /// The name of a cell's set, from 1, unless the cell is alone.
    #[inline]
    pub fn set(&self, cell: Cell) -> Option<u32> {
        self.sets.name(cell)
    }

    /// The marks on the passage that leaves a cell by `way`.
    pub fn marks(&self, cell: Cell, way: Way) -> u8 {
        (self.marks.get(cell) >> (2 * way.index()) & 3) as u8
    }

    /// Whether a generator has carved a passage to a cell.
    #[inline]
    pub fn is_joined(&self, cell: Cell) -> bool {
        self.has_flag(cell, JOINED)
    }

    /// Whether a cell has been ruled out.
    #[inline]
    pub fn is_filled(&self, cell: Cell) -> bool {
        self.has_flag(cell, FILLED)
    }

    /// Whether a cell belongs to the half of a search that began at the goal.
    #[inline]
    pub fn is_from_goal(&self, cell: Cell) -> bool {
        self.has_flag(cell, FROM_GOAL)
    }

    /// Takes in one event.
    #[inline]
    pub fn apply(&mut self, event: Event) {
        match event {
            Event::Step(action) => self.begin_step(action),
            Event::Moved(cell) => self.move_to(cell),
            Event::Visited { cell, from } => {
                self.visit(cell);
                if from.is_some() {
                    self.set_parent(cell, from);
                }
            }
            Event::Queued { cell, from, priority } => self.queue(cell, from, priority),
            Event::Dequeued(cell) => self.frontier.remove(cell),
            Event::Scored { cell, cost, estimate } => self.note_score(cell, cost, estimate),
            Event::Numbered(cell, number) => *self.numbers.get_mut(cell) = number.saturating_add(1),
            Event::Carved(a, b) => self.carve(a, b),
            Event::Merged(a, b) if self.algorithm.keeps_sets() => self.sets.merge(a, b),
            Event::Walked(cell) => self.walk.reach(cell),
            Event::Pointed(cell, parent) => self.set_parent(cell, parent),
            Event::Marked(a, b, marks) => {
                self.mark(a, b, marks);
                self.mark(b, a, marks);
            }
            Event::Filled(cell) => *self.flags.get_mut(cell) |= FILLED,
            Event::Merged(..) | Event::Walled(..) | Event::Rejected(..) => {}
        }
        self.events.push(event);
    }

    /// Notes a cell that waits before the first step, which no event tells of.
    pub(super) fn queue_at_start(&mut self, cell: Cell, from_goal: bool) {
        self.frontier.push(cell, None);
        *self.flags.get_mut(cell) |= if from_goal { FROM_GOAL } else { 0 };
    }

    pub(super) fn bytes(&self) -> usize {
        self.flags.bytes()
            + self.ranks.bytes()
            + self.parents.bytes()
            + self.numbers.bytes()
            + self.scores.bytes()
            + self.marks.bytes()
            + self.frontier.bytes()
            + self.sets.bytes()
            + self.walk.bytes()
            + size_of_val(&self.events[..])
    }

    #[inline]
    fn has_flag(&self, cell: Cell, flag: u8) -> bool {
        self.flags.get(cell) & flag != 0
    }

    fn is(&self, generator: Generator) -> bool {
        self.algorithm == Algorithm::Generator(generator)
    }

    #[inline]
    fn begin_step(&mut self, action: Action) {
        let ended_a_run = self.is(Generator::Sidewinder) && self.action != Some(Action::GoEast);
        self.events.clear();
        self.walk.begin_step();
        self.action = Some(action);
        if action == Action::StartWalk || ended_a_run {
            self.walk.clear();
        } else if action == Action::Carve && self.is(Generator::Wilson) {
            self.walk.shorten();
        }
    }

    #[inline]
    fn move_to(&mut self, cell: Cell) {
        if self.recent.len() == RECENT_CELLS {
            self.recent.pop_front();
        }
        self.recent.push_back(cell);
        if self.is(Generator::Sidewinder)
            && matches!(self.action, Some(Action::GoEast | Action::GoSouth))
        {
            self.walk.reach(cell);
        }
    }

    #[inline]
    fn visit(&mut self, cell: Cell) {
        if self.rank(cell).is_none() {
            self.visits += 1;
            *self.ranks.get_mut(cell) = self.visits;
        }
    }

    #[inline]
    fn set_parent(&mut self, cell: Cell, parent: Option<Cell>) {
        *self.parents.get_mut(cell) = parent.map_or(0, |parent| parent.0 + 1);
    }

    fn queue(&mut self, cell: Cell, from: Option<Cell>, priority: Option<f64>) {
        let was_accepted = self.frontier.push(cell, priority);
        self.last_queued =
            Some(QueuedCell { cell, parent_before: self.parent(cell), was_accepted });
        if was_accepted && from.is_some() {
            self.set_parent(cell, from);
        }
        if self.action == Some(Action::ExpandBack) {
            *self.flags.get_mut(cell) |= FROM_GOAL;
        }
    }

    fn note_score(&mut self, cell: Cell, cost: f64, estimate: Option<f64>) {
        // A search may queue a cell twice. Only the entry that it will take first is shown.
        if let Some(queued) = self.last_queued.take().filter(|queued| queued.cell == cell) {
            let stands = queued.was_accepted && self.frontier.wins_tie(cell, cost);
            if !stands {
                self.set_parent(cell, queued.parent_before);
                return;
            }
            self.frontier.set_cost(cell, cost);
        }
        *self.scores.get_mut(cell) = [cost as f32, estimate.unwrap_or(0.0) as f32];
        *self.flags.get_mut(cell) |= SCORED | if estimate.is_some() { HAS_ESTIMATE } else { 0 };
    }

    /// No event tells of a generator's first cell, so it shows itself by the first passage from it.
    #[inline]
    fn carve(&mut self, from: Cell, to: Cell) {
        if self.is(Generator::GrowingTree) && self.visits == 0 {
            self.frontier.push(from, None);
        }
        for cell in [from, to] {
            *self.flags.get_mut(cell) |= JOINED;
            // Origin shift visits a cell by making it the origin.
            if !self.is(Generator::OriginShift) || self.action == Some(Action::Shift) {
                self.visit(cell);
            }
        }
    }

    /// A passage under a bridge is marked at the side that faces it.
    fn mark(&mut self, from: Cell, to: Cell, marks: u8) {
        let grid = self.grid;
        let ways = || (0..).map_while(Way::from_index);
        let beyond = |way| grid.neighbour(grid.neighbour(from, way)?, way);
        let way = ways().find(|&way| grid.neighbour(from, way) == Some(to));
        if let Some(way) = way.or_else(|| ways().find(|&way| beyond(way) == Some(to))) {
            let shift = 2 * way.index();
            let all = self.marks.get_mut(from);
            *all = (*all & !(3 << shift)) | (u32::from(marks.min(3)) << shift);
        }
    }
}
