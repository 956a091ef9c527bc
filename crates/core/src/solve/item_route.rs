//! The shortest route that gathers every drop of nectar and minds the gates.
//!
//! This is a small travelling salesman's problem, solved in three stages:
//!
//! 1. Breadth-first searches measure the legs between the *waypoints*: the start, the nectar, the
//!    keys and the gates.
//! 2. Dijkstra's algorithm finds the best order. Its states are pairs of a waypoint and the set of
//!    items in hand, and the limits allow 2¹⁶ such sets.
//! 3. More breadth-first searches turn that order into moves.
//!
//! With terrain, Dijkstra's algorithm takes the place of each breadth-first search, and "moves"
//! below are costs.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::bfs_queue::BfsQueue;
use super::graph::{Graph, with_graph};
use super::search_tree::Parents;
use super::{Outcome, Route, Solution};
use crate::bit_set::{BitSet, ones};
use crate::rules::State;
use crate::{Cell, Item, Maze, Way};

/// Each drop doubles the work, and this many take a fraction of a millisecond.
const DROPS_IN_LOWER_BOUND: usize = 5;

/// A set of the maze's nectar and keys, with a bit for each.
type ItemSet = u16;

/// The best route from the open cell `from`, with the items in the cells `gathered` in hand.
pub(crate) fn route_with_items(maze: &Maze, from: Cell, gathered: &[Cell]) -> Solution {
    let waypoints = WaypointGraph::new(maze, from, gathered);
    let outcome = match waypoints.find_tour(waypoints.nectar, Strategy::Exact) {
        Some(tour) => Outcome::Solved(with_graph!(maze, |graph| waypoints.walk(graph, &tour))),
        None => Outcome::NoRoute,
    };
    Solution::new(outcome, maze.open_count() - waypoints.unvisited.count())
}

#[derive(Clone, Copy)]
enum Role {
    Start,
    /// A drop of nectar or a key, as a set of one.
    Pickup(ItemSet),
    /// A shut gate, and its key. That set is empty if the maze has no such key.
    Gate(ItemSet),
}

#[derive(Clone, Copy)]
struct Waypoint {
    cell: Cell,
    role: Role,
}

/// The moves from one waypoint to what it can reach without passing a shut gate.
#[derive(Default)]
struct Legs {
    /// Each is the index of a waypoint, and the moves to it.
    to_waypoints: Vec<(usize, u32)>,
    /// The nearest goal, and the moves to it.
    to_goal: Option<(Cell, u32)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Strategy {
    Exact,
    /// Always fetch the nearest item, and never think again. It finds a tour if there is one,
    /// since nothing in hand is ever lost.
    NearestFirst,
}

/// An order in which to visit waypoints.
struct Tour {
    moves: u32,
    /// The cells to make for in turn, ending with a goal.
    stops: Vec<Cell>,
}

/// A maze reduced to its waypoints and the legs between them.
pub(crate) struct WaypointGraph<'a> {
    maze: &'a Maze,
    /// The start, then the items still to gather, then the gates still shut.
    waypoints: Vec<Waypoint>,
    /// For each waypoint.
    legs: Vec<Legs>,
    nectar: ItemSet,
    keys: ItemSet,
    shut_gates: BitSet,
    /// The open cells that no search has reached.
    unvisited: BitSet,
}

impl<'a> WaypointGraph<'a> {
    /// For a player in the open cell `from`, with the items in the cells `gathered` in hand.
    pub fn new(maze: &'a Maze, from: Cell, gathered: &[Cell]) -> Self {
        let mut this = Self {
            maze,
            waypoints: vec![Waypoint { cell: from, role: Role::Start }],
            legs: Vec::new(),
            nectar: 0,
            keys: 0,
            shut_gates: BitSet::new(maze.grid.slots()),
            unvisited: maze.open_cells(),
        };
        let state = State::at(maze, from, gathered);
        this.add_pickups(state);
        this.add_gates(state);
        with_graph!(maze, |graph| this.measure_legs(graph));
        this
    }

    /// The moves of the shortest route, if there is a route. With many items, this takes tens of
    /// milliseconds however small the maze is.
    pub fn par(&self) -> Option<u32> {
        Some(self.find_tour(self.nectar, Strategy::Exact)?.moves)
    }

    /// A quick upper bound on [`par`](Self::par): the moves of a good route.
    pub fn par_at_most(&self) -> Option<u32> {
        Some(self.find_tour(self.nectar, Strategy::NearestFirst)?.moves)
    }

    /// A quick lower bound on [`par`](Self::par): the par with only a few of the drops.
    pub fn par_at_least(&self) -> Option<u32> {
        // Drops are numbered in reading order, so every nth of them gives a spread.
        let nth = (self.nectar.count_ones() as usize).div_ceil(DROPS_IN_LOWER_BOUND).max(1);
        let some_drops = ones(self.nectar.into()).step_by(nth).map(|bit| 1 << bit).sum();
        Some(self.find_tour(some_drops, Strategy::Exact)?.moves)
    }

    fn add_pickups(&mut self, state: State) {
        for &(cell, _) in &self.maze.items {
            let kind = match state.item(self.maze, cell) {
                Some(Item::Nectar) => &mut self.nectar,
                Some(Item::Key(_)) => &mut self.keys,
                _ => continue,
            };
            let bit = 1 << (self.waypoints.len() - 1);
            *kind |= bit;
            self.waypoints.push(Waypoint { cell, role: Role::Pickup(bit) });
        }
    }

    fn add_gates(&mut self, state: State) {
        let items = &self.maze.items;
        for &(cell, _) in items {
            let Some(key) = state.shut_gate(self.maze, cell) else { continue };
            let key_cell = items.iter().find(|(_, item)| *item == Item::Key(key)).map(|it| it.0);

            let key_bit = self.waypoints.iter().find_map(|waypoint| match waypoint.role {
                Role::Pickup(bit) if Some(waypoint.cell) == key_cell => Some(bit),
                _ => None,
            });
            self.waypoints.push(Waypoint { cell, role: Role::Gate(key_bit.unwrap_or(0)) });
            self.shut_gates.insert(cell);
        }
    }

    /// Stage 1: a breadth-first search from each waypoint.
    fn measure_legs(&mut self, graph: impl Graph) {
        // A quick test that nearly every cell fails.
        let mut targets = BitSet::new(self.maze.grid.slots());
        for waypoint in &self.waypoints {
            targets.insert(waypoint.cell);
        }
        for &goal in &self.maze.goals {
            targets.insert(goal);
        }
        let mut unvisited = std::mem::take(&mut self.unvisited);
        for from in self.waypoints.iter().map(|waypoint| waypoint.cell) {
            let mut legs = Legs::default();
            let visit = |here, moves| {
                unvisited.remove(here);
                if targets.contains(here) {
                    self.add_legs_to(here, moves, &mut legs);
                }
                true
            };
            self.explore(graph, from, visit, |_, _| {});
            self.legs.push(legs);
        }
        self.unvisited = unvisited;
    }

    /// Visits the cells that `from` leads to without passing a shut gate, nearest first, until
    /// `visit` returns false. `found` is told of each cell and its way back.
    #[inline(always)]
    fn explore(
        &self,
        graph: impl Graph,
        from: Cell,
        mut visit: impl FnMut(Cell, u32) -> bool,
        mut found: impl FnMut(Cell, Way),
    ) {
        let leads_on = |cell: Cell| cell == from || !self.shut_gates.contains(cell);
        if !self.maze.has_terrain() {
            let mut queue = BfsQueue::new(self.maze.open_cells(), &[from]);
            while let Some(here) = queue.pop().filter(|&here| visit(here, queue.depth())) {
                if leads_on(here) {
                    queue.push_neighbours(graph, here, &mut found);
                }
            }
            return;
        }
        // A cell costs the same from every side, so the first way to it is the cheapest.
        let mut undiscovered = self.maze.open_cells();
        undiscovered.remove(from);
        let mut heap = BinaryHeap::from([Reverse((0, from))]);
        while let Some(Reverse((cost, here))) = heap.pop() {
            if !visit(here, cost) {
                return;
            }
            for way in graph.exits_to(&undiscovered, here).iter().filter(|_| leads_on(here)) {
                let next = graph.step(here, way);
                undiscovered.remove(next);
                found(next, graph.back(here, way));
                heap.push(Reverse((cost + u32::from(self.maze.cost(next)), next)));
            }
        }
    }

    fn add_legs_to(&self, cell: Cell, moves: u32, legs: &mut Legs) {
        // A player may start in a shut gate. Coming back to that cell is coming to the gate.
        if let Some(index) = self.waypoints.iter().rposition(|waypoint| waypoint.cell == cell) {
            legs.to_waypoints.push((index, moves));
        }
        if legs.to_goal.is_none() && self.maze.goals.binary_search(&cell).is_ok() {
            legs.to_goal = Some((cell, moves));
        }
    }

    /// Stage 2: Dijkstra's algorithm over [`TourState`]s, for a tour that gathers the drops
    /// `nectar`.
    fn find_tour(&self, nectar: ItemSet, strategy: Strategy) -> Option<Tour> {
        let wanted = nectar | self.keys;
        let mut table = StateTable::new(self.nectar | self.keys, self.waypoints.len());
        let mut heap = BinaryHeap::from([Reverse((0, TourState::START))]);
        table.entry(TourState::START).moves = 0;
        // The best way to finish so far: its moves in all, its last state, and its goal.
        let mut best: Option<(u32, TourState, Cell)> = None;
        let mut last_held = 0;

        while let Some(Reverse((moves, state))) = heap.pop() {
            if best.is_some_and(|(total, ..)| moves >= total) {
                break;
            }
            if moves > table.entry(state).moves {
                continue;
            }
            if strategy == Strategy::NearestFirst && state.held != last_held {
                last_held = state.held;
                heap.clear();
            }
            let legs = &self.legs[usize::from(state.waypoint)];
            if state.held & nectar == nectar
                && let Some((goal, leg)) = legs.to_goal
            {
                let finish = (leg.saturating_add(moves), state, goal);
                best = Some(best.map_or(finish, |best| best.min(finish)));
            }
            for &(waypoint, leg) in &legs.to_waypoints {
                let held = match self.waypoints[waypoint].role {
                    Role::Pickup(item) if item & wanted & !state.held != 0 => state.held | item,
                    Role::Gate(key) if key & state.held != 0 => state.held,
                    _ => continue,
                };
                let next = TourState { held, waypoint: waypoint as u16 };
                let entry = table.entry(next);
                let moves = leg.saturating_add(moves);
                if moves < entry.moves {
                    *entry = TableEntry { moves, previous: state };
                    heap.push(Reverse((moves, next)));
                }
            }
        }

        let (moves, mut state, goal) = best?;
        let mut stops = vec![goal];
        while state != TourState::START {
            stops.push(self.waypoints[usize::from(state.waypoint)].cell);
            state = table.entry(state).previous;
        }
        stops.reverse();
        Some(Tour { moves, stops })
    }

    /// Stage 3: a breadth-first search from each stop to the next.
    fn walk(&self, graph: impl Graph, tour: &Tour) -> Route {
        let mut route = Route::empty_at(&self.maze.grid, self.waypoints[0].cell);
        for &stop in &tour.stops {
            let from = route.end();
            let mut parents = Parents::for_maze(self.maze);
            self.explore(
                graph,
                from,
                |here, _| here != stop,
                |next, back| parents.set(graph, next, back),
            );
            route.extend_to(graph, &parents, stop);
        }
        route
    }
}

/// Standing at a waypoint with some items in hand.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct TourState {
    held: ItemSet,
    waypoint: u16,
}

impl TourState {
    const START: Self = Self { held: 0, waypoint: 0 };
}

/// The best way known to a state.
#[derive(Clone, Copy)]
struct TableEntry {
    moves: u32,
    previous: TourState,
}

/// An entry for each state. Gates rule out most sets of items, so a set gets its row of entries
/// only when it is first held.
struct StateTable {
    /// For each set, the index just past its row in `entries`, or 0 if it has none.
    row_ends: Vec<u32>,
    row_len: usize,
    entries: Vec<TableEntry>,
}

impl StateTable {
    fn new(all_items: ItemSet, waypoints: usize) -> Self {
        let row_ends = vec![0; usize::from(all_items) + 1];
        Self { row_ends, row_len: waypoints, entries: Vec::new() }
    }

    #[inline]
    fn entry(&mut self, state: TourState) -> &mut TableEntry {
        let row_end = &mut self.row_ends[usize::from(state.held)];
        if *row_end == 0 {
            let undiscovered = TableEntry { moves: u32::MAX, previous: TourState::START };
            self.entries.resize(self.entries.len() + self.row_len, undiscovered);
            *row_end = self.entries.len() as u32;
        }
        &mut self.entries[*row_end as usize - self.row_len + usize::from(state.waypoint)]
    }
}
