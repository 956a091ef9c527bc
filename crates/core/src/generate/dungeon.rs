//! Rooms and corridors, in blocks. Linear time.
//!
//! 1. Scatter rooms that do not touch.
//! 2. Join everything by a depth-first search that takes in a whole room at once.
//! 3. Give some rooms a second door.
//! 4. Fill in the blind corridors.
//!
//! Rooms and corridors keep to the nodes, which are in the odd rows and columns, so a wall always
//! stands between them.

use super::block_nodes::{next_node, ways_to_nodes};
use super::driver::{GeneratorInput, SquareGeneratorImpl};
use crate::bit_set::BitSet;
use crate::event::{Action, Event, Observer};
use crate::grid::{Lattice, Squares};
use crate::random::Rng;
use crate::step::{StepResult, take_steps};
use crate::{Cell, Grid, Way};

const NODES_FOR_EACH_TRY: u64 = 2;
const SECOND_DOOR_PERCENT: u8 = 70;
/// How often a corridor goes straight on when it can, which makes it look built rather than
/// burrowed.
const STRAIGHT_PERCENT: u8 = 85;

/// A rectangle, counted in nodes.
#[derive(Clone, Copy)]
struct Room {
    top: u32,
    left: u32,
    height: u32,
    width: u32,
}

#[derive(Clone)]
pub(super) struct Dungeon {
    room_tries_left: u64,
    /// The rooms that have not had their chance of a second door.
    rooms: Vec<Room>,
    /// The blocks of all the rooms.
    in_room: BitSet,
    /// The nodes that the search has not reached.
    unvisited: BitSet,
    node_count: u64,
    nodes_reached: u64,
    stack: Vec<Cell>,
    dead_ends: Vec<Cell>,
    rng: Rng,
}

/// The block of the node in this row and column of nodes.
fn node_at(grid: &Grid, row: u32, col: u32) -> Cell {
    grid.at(2 * row + 1, 2 * col + 1)
}

/// The rows and columns of nodes.
fn size_in_nodes(grid: &Grid) -> (u32, u32) {
    ((grid.rows() - 1) / 2, (grid.cols() - 1) / 2)
}

impl Dungeon {
    fn step(
        &mut self,
        grid: &Grid,
        squares: &Squares,
        roads: &mut BitSet,
        observer: &mut impl Observer,
    ) -> StepResult {
        if self.room_tries_left > 0 {
            self.try_a_room(grid, roads, observer);
        } else if self.nodes_reached == 0 {
            observer.begin_step(Action::Carve, node_at(grid, 0, 0));
            self.enter(squares, roads, node_at(grid, 0, 0));
        } else if let Some(&here) = self.stack.last() {
            self.dig_from(squares, roads, here, observer);
        } else if let Some(room) = self.rooms.pop() {
            self.try_a_door(grid, squares, roads, room, observer);
        } else if let Some(dead_end) = self.dead_ends.pop() {
            fill_dead_end(squares, roads, dead_end, observer);
        } else {
            return StepResult::Done;
        }
        StepResult::Taken
    }

    fn try_a_room(&mut self, grid: &Grid, roads: &mut BitSet, observer: &mut impl Observer) {
        self.room_tries_left -= 1;
        let room = self.random_room(grid);
        observer.begin_step(Action::PlaceRoom, node_at(grid, room.top, room.left));
        if self.touches_a_room(grid, room) {
            return;
        }
        let blocks_across = 2 * room.width as usize - 1;
        for block_row in 2 * room.top + 1..2 * (room.top + room.height) {
            let first = grid.at(block_row, 2 * room.left + 1).index();
            roads.insert_range(first, blocks_across);
            self.in_room.insert_range(first, blocks_across);
        }
        self.rooms.push(room);
    }

    fn random_room(&mut self, grid: &Grid) -> Room {
        let (rows, cols) = size_in_nodes(grid);
        // A small dungeon has small rooms, or it would have only one or two.
        let height = 2 + self.rng.below((rows / 4).clamp(1, 3));
        let width = 2 + self.rng.below((cols / 4).clamp(1, 4));
        // The tries move steadily down the dungeon, so that each finds its rows in the cache.
        let nodes_ahead = self.room_tries_left * NODES_FOR_EACH_TRY;
        let row = ((self.node_count - 1).saturating_sub(nodes_ahead) / u64::from(cols)) as u32;
        let top = (row + self.rng.below(4)).saturating_sub(3).min(rows - height);
        let left = self.rng.below(cols - width + 1);
        Room { top, left, height, width }
    }

    /// Whether another room lies on this one, or within a node of it.
    fn touches_a_room(&self, grid: &Grid, room: Room) -> bool {
        let (rows, cols) = size_in_nodes(grid);
        let widened =
            |first: u32, len: u32, end: u32| first.saturating_sub(1)..end.min(first + len + 1);
        widened(room.top, room.height, rows).any(|row| {
            widened(room.left, room.width, cols)
                .any(|col| self.in_room.contains(node_at(grid, row, col)))
        })
    }

    /// Pushes a node or, if it is in a room, every node of the room in a random order.
    fn enter(&mut self, squares: &Squares, roads: &mut BitSet, node: Cell) {
        let first = self.stack.len();
        roads.insert(node);
        self.unvisited.remove(node);
        self.stack.push(node);
        // The new part of the stack serves as the queue of a flood fill.
        let mut next = first;
        while let Some(&here) = self.stack.get(next) {
            for way in squares.ways_to(&self.in_room, here) {
                let beyond = next_node(squares, here, way);
                if self.unvisited.contains(beyond) {
                    self.unvisited.remove(beyond);
                    self.stack.push(beyond);
                }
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
        let only_exit = squares.ways_to(roads, here).only();
        if choices.is_empty() {
            self.stack.pop();
            if only_exit.is_some() {
                self.dead_ends.push(here);
            }
            observer.begin_step(Action::Backtrack, here);
            return;
        }

        let to_a_room = choices.and(ways_to_nodes(squares, &self.in_room, here));
        let straight_on = only_exit.map(|behind| squares.back(here, behind));
        let way = if !to_a_room.is_empty() {
            to_a_room.pick(&mut self.rng)
        } else if let Some(way) = straight_on.filter(|&way| choices.contains(way))
            && self.rng.chance(STRAIGHT_PERCENT)
        {
            way
        } else {
            choices.pick(&mut self.rng)
        };
        let between = squares.step(here, way);
        let node = squares.step(between, way);
        roads.insert(between);
        self.enter(squares, roads, node);

        observer.begin_step(Action::Carve, node);
        observer.carved_into(here, between);
        observer.carved_into(between, node);
    }

    /// Picks a place on the edge of a room, and may open a door there if a road lies beyond.
    fn try_a_door(
        &mut self,
        grid: &Grid,
        squares: &Squares,
        roads: &mut BitSet,
        room: Room,
        observer: &mut impl Observer,
    ) {
        let way = Way(self.rng.below(4) as u8);
        let row = room.top + self.rng.below(room.height);
        let col = room.left + self.rng.below(room.width);
        let inside = match way {
            Way::EAST => node_at(grid, row, room.left + room.width - 1),
            Way::SOUTH => node_at(grid, room.top + room.height - 1, col),
            Way::WEST => node_at(grid, row, room.left),
            _ => node_at(grid, room.top, col),
        };
        observer.begin_step(Action::OpenLoop, inside);
        let is_wanted = self.rng.chance(SECOND_DOOR_PERCENT);
        if is_wanted && ways_to_nodes(squares, roads, inside).contains(way) {
            let door = squares.step(inside, way);
            roads.insert(door);
            observer.emit(Event::Carved(inside, door));
        }
    }
}

/// Fills a corridor from its blind end back to a junction.
fn fill_dead_end(
    squares: &Squares,
    roads: &mut BitSet,
    mut end: Cell,
    observer: &mut impl Observer,
) {
    observer.begin_step(Action::Fill, end);
    while let Some(way) = squares.ways_to(roads, end).only() {
        roads.remove(end);
        observer.emit(Event::Filled(end));
        end = squares.step(end, way);
    }
}

impl SquareGeneratorImpl for Dungeon {
    fn new(input: GeneratorInput<'_>) -> Self {
        let grid = input.grid();
        let (rows, cols) = size_in_nodes(grid);
        let mut unvisited = BitSet::new(grid.slots());
        for row in 0..rows {
            for col in 0..cols {
                unvisited.insert(node_at(grid, row, col));
            }
        }
        let node_count = unvisited.count();
        Self {
            room_tries_left: node_count.div_ceil(NODES_FOR_EACH_TRY),
            rooms: Vec::new(),
            in_room: BitSet::new(grid.slots()),
            unvisited,
            node_count,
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
        let Some(squares) = grid.squares() else { return true };
        take_steps(budget, || self.step(grid, squares, roads, observer))
    }

    fn progress(&self) -> f32 {
        self.nodes_reached as f32 / self.node_count as f32
    }
}
