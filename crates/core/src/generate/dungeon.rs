//! Rooms and corridors, in blocks: scatter rooms, join everything by a depth-first search that
//! takes in a whole room at once, give some rooms a second door, and fill in the blind corridors.
//!
//! Linear time. Rooms and corridors keep to odd rows and columns, so a wall always stands between
//! them.

use super::driver::{GeneratorInput, SquareGeneratorImpl, StepResult, take_steps};
use super::garden::ways_to_nodes;
use crate::bit_set::BitSet;
use crate::event::{Action, Event, Observer};
use crate::grid::{Lattice, Squares};
use crate::random::Rng;
use crate::{Cell, Grid, Way};

const NODES_FOR_EACH_TRY: u64 = 2;
const SECOND_DOOR_PERCENT: u8 = 70;
/// How often a corridor goes straight on when it can, which is what makes it look built rather than
/// burrowed.
const STRAIGHT_PERCENT: u8 = 85;

#[derive(Clone)]
pub(super) struct Dungeon {
    tries_left: u64,
    /// A corner of each room, and its height and width in stops.
    rooms: Vec<(u32, u32, u32, u32)>,
    in_room: BitSet,
    unvisited: BitSet,
    nodes: u64,
    nodes_reached: u64,
    stack: Vec<Cell>,
    dead_ends: Vec<Cell>,
    rng: Rng,
}

impl Dungeon {
    fn step(
        &mut self,
        grid: &Grid,
        squares: &Squares,
        roads: &mut BitSet,
        observer: &mut impl Observer,
    ) -> StepResult {
        if self.tries_left > 0 {
            self.try_a_room(grid, roads, observer);
        } else if self.nodes_reached == 0 {
            observer.begin_step(Action::Carve, grid.at(1, 1));
            self.enter(squares, roads, grid.at(1, 1));
        } else if let Some(&here) = self.stack.last() {
            self.dig_from(squares, roads, here, observer);
        } else if let Some(room) = self.rooms.pop() {
            self.add_a_door(grid, squares, roads, room, observer);
        } else {
            return self.fill_a_dead_end(squares, roads, observer);
        }
        StepResult::Taken
    }

    /// Tries sweep down the dungeon, so that each finds its neighbourhood in the cache.
    fn try_a_room(&mut self, grid: &Grid, roads: &mut BitSet, observer: &mut impl Observer) {
        let (rows, cols) = ((grid.rows() - 1) / 2, (grid.cols() - 1) / 2);
        self.tries_left -= 1;
        let sweep =
            (self.nodes - 1).saturating_sub(self.tries_left * NODES_FOR_EACH_TRY) / u64::from(cols);
        // A small dungeon has small rooms, or it would have only one or two.
        let (height, width) = (
            2 + self.rng.below((rows / 4).clamp(1, 3)),
            2 + self.rng.below((cols / 4).clamp(1, 4)),
        );
        let top = (sweep as u32 + self.rng.below(4)).saturating_sub(3).min(rows - height);
        let left = self.rng.below(cols - width + 1);
        let near = |first: u32, len: u32, most: u32| {
            (first.saturating_sub(1)..(first + len + 1).min(most)).map(|n| 2 * n + 1)
        };
        observer.begin_step(Action::PlaceRoom, grid.at(2 * top + 1, 2 * left + 1));
        if near(top, height, rows)
            .any(|row| near(left, width, cols).any(|col| self.in_room.contains(grid.at(row, col))))
        {
            return;
        }
        for row in 2 * top + 1..2 * (top + height) {
            let (first, len) = (grid.at(row, 2 * left + 1).index(), 2 * width as usize - 1);
            roads.insert_range(first, len);
            self.in_room.insert_range(first, len);
        }
        self.rooms.push((top, left, height, width));
    }

    /// Stacks a stop or, if it is in a room, every stop of the room in a random order.
    fn enter(&mut self, squares: &Squares, roads: &mut BitSet, node: Cell) {
        let first = self.stack.len();
        roads.insert(node);
        self.unvisited.remove(node);
        self.stack.push(node);
        let mut next = first;
        while let Some(&here) = self.stack.get(next) {
            for way in squares.ways_to(&self.in_room, here) {
                let beyond = squares.step(squares.step(here, way), way);
                self.stack.extend(self.unvisited.take(beyond).then_some(beyond));
            }
            next += 1;
        }
        self.nodes_reached += (next - first) as u64;
        self.rng.shuffle(&mut self.stack[first..]);
    }

    fn dig_from(
        &mut self,
        squares: &Squares,
        roads: &mut BitSet,
        here: Cell,
        observer: &mut impl Observer,
    ) {
        let choices = ways_to_nodes(squares, &self.unvisited, here);
        if choices.is_empty() {
            self.stack.pop();
            self.dead_ends.extend(squares.ways_to(roads, here).only().map(|_| here));
            observer.begin_step(Action::Backtrack, here);
            return;
        }
        let straight_on =
            squares.ways_to(roads, here).only().map(|behind| squares.back(here, behind));
        let to_a_room = choices.and(ways_to_nodes(squares, &self.in_room, here));
        let way = match straight_on.filter(|&way| choices.contains(way)) {
            _ if !to_a_room.is_empty() => to_a_room.pick(&mut self.rng),
            Some(way) if self.rng.chance(STRAIGHT_PERCENT) => way,
            _ => choices.pick(&mut self.rng),
        };
        let (between, node) = (squares.step(here, way), squares.step(squares.step(here, way), way));
        roads.insert(between);
        self.enter(squares, roads, node);
        observer.begin_step(Action::Carve, node);
        observer.carved_into(here, between);
        observer.carved_into(between, node);
    }

    fn add_a_door(
        &mut self,
        grid: &Grid,
        squares: &Squares,
        roads: &mut BitSet,
        room: (u32, u32, u32, u32),
        observer: &mut impl Observer,
    ) {
        let ((top, left, height, width), way) = (room, Way(self.rng.below(4) as u8));
        let (row, col) = (top + self.rng.below(height), left + self.rng.below(width));
        let (row, col) =
            [(row, left + width - 1), (top + height - 1, col), (row, left), (top, col)]
                [way.index()];
        let inside = grid.at(2 * row + 1, 2 * col + 1);
        observer.begin_step(Action::OpenLoop, inside);
        if self.rng.chance(SECOND_DOOR_PERCENT)
            && ways_to_nodes(squares, roads, inside).contains(way)
        {
            roads.insert(squares.step(inside, way));
            observer.emit(Event::Carved(inside, squares.step(inside, way)));
        }
    }

    fn fill_a_dead_end(
        &mut self,
        squares: &Squares,
        roads: &mut BitSet,
        observer: &mut impl Observer,
    ) -> StepResult {
        let Some(mut end) = self.dead_ends.pop() else { return StepResult::Done };
        observer.begin_step(Action::Fill, end);
        while let Some(way) = squares.ways_to(roads, end).only() {
            roads.remove(end);
            observer.emit(Event::Filled(end));
            end = squares.step(end, way);
        }
        StepResult::Taken
    }
}

impl SquareGeneratorImpl for Dungeon {
    fn new(input: GeneratorInput<'_>) -> Self {
        let grid = input.layers.grid;
        let mut unvisited = BitSet::new(grid.slots());
        for row in (1..grid.rows() - 1).step_by(2) {
            (1..grid.cols() - 1).step_by(2).for_each(|col| unvisited.insert(grid.at(row, col)));
        }
        let nodes = unvisited.count();
        Self {
            tries_left: nodes.div_ceil(NODES_FOR_EACH_TRY),
            rooms: Vec::new(),
            in_room: BitSet::new(grid.slots()),
            unvisited,
            nodes,
            nodes_reached: 0,
            stack: Vec::new(),
            dead_ends: Vec::new(),
            rng: input.rng,
        }
    }

    fn advance(
        &mut self,
        grid: &Grid,
        roads: &mut BitSet,
        budget: &mut u64,
        observer: &mut impl Observer,
    ) -> bool {
        grid.squares()
            .is_none_or(|squares| take_steps(budget, || self.step(grid, squares, roads, observer)))
    }

    fn progress(&self) -> f32 {
        self.nodes_reached as f32 / self.nodes as f32
    }
}
