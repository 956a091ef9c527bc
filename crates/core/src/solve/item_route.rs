//! The shortest route that gathers every drop of nectar and minds the gates.
//!
//! Breadth-first searches give the distances between the places that matter. Dijkstra's algorithm
//! then runs over pairs of a place and the set of things held, of which the limits allow 2¹⁶.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::paths::{Paths, with_paths};
use super::wave::Wave;
use super::{Outcome, Query, Route, Search, Solution, Solver};
use crate::bits::Bits;
use crate::grid::WayMap;
use crate::{Cell, Error, Item, Maze};

/// A set of the maze's nectar and keys.
type Held = u16;

#[derive(Clone, Copy)]
struct Place {
    cell: Cell,
    gives: Held,
    needs: Option<Held>,
}

impl Maze {
    /// A shortest route from the start that gathers all the nectar, passes gates only with their
    /// keys, and ends at a goal. Its moves are the maze's par.
    ///
    /// # Errors
    /// If memory is short.
    pub fn shortest_route(&self) -> Result<Option<Route>, Error> {
        Ok(self.best_from(self.start, &[])?.into_route())
    }

    /// Like [`shortest_route`](Self::shortest_route), from any cell, with the items in the cells
    /// `gathered` in hand.
    ///
    /// # Errors
    /// If memory is short.
    pub fn best_from(&self, from: Cell, gathered: &[Cell]) -> Result<Solution, Error> {
        if self.items.is_empty() || !self.is_open(from) {
            return Ok(Search::new(self, Query::new(Solver::Bfs).start(from))?.finish(self));
        }
        let mut quest = Quest::new(self, from, gathered);
        let route = with_paths!(self, |paths| quest.solve(paths));
        Ok(Solution::new(
            route.map_or(Outcome::NoRoute, Outcome::Solved),
            self.open_count() - quest.never_seen.count(),
        ))
    }
}

struct Quest<'a> {
    maze: &'a Maze,
    /// Where it begins, the things still to gather, and the gates still shut.
    places: Vec<Place>,
    nectar: Held,
    never_seen: Bits,
}

impl<'a> Quest<'a> {
    fn new(maze: &'a Maze, from: Cell, gathered: &[Cell]) -> Self {
        let is_held = |cell: Cell| cell == from || gathered.contains(&cell);
        let things = maze
            .items
            .iter()
            .filter(|&&(cell, item)| !matches!(item, Item::Gate(_)) && !is_held(cell));
        let things: Vec<(Cell, Item, Held)> =
            things.enumerate().map(|(bit, &(cell, item))| (cell, item, 1 << bit)).collect();
        let bits_of = |wanted| {
            things.iter().filter(|thing| thing.1 == wanted).fold(0, |all, thing| all | thing.2)
        };

        let mut places = vec![Place { cell: from, gives: 0, needs: None }];
        places.extend(things.iter().map(|&(cell, _, gives)| Place { cell, gives, needs: None }));
        for &(cell, item) in &maze.items {
            let Item::Gate(key) = item else { continue };
            if !maze.items.iter().any(|&(at, other)| other == Item::Key(key) && is_held(at)) {
                places.push(Place { cell, gives: 0, needs: Some(bits_of(Item::Key(key))) });
            }
        }
        Self { maze, places, nectar: bits_of(Item::Nectar), never_seen: maze.open_cells() }
    }

    /// Searches from a place without passing a shut gate, until `reached` says to stop.
    fn survey(
        &mut self,
        paths: impl Paths,
        from: Cell,
        mut reached: impl FnMut(Cell, u32) -> bool,
    ) -> WayMap {
        let slots = self.maze.grid.slots();
        let (mut ways_back, mut gates) =
            (WayMap::new(slots, paths.packed_bits()), Bits::new(slots));
        self.places
            .iter()
            .filter(|place| place.needs.is_some())
            .for_each(|gate| gates.insert(gate.cell));
        let mut wave = Wave::new(self.maze.open_cells(), &[from]);
        while let Some(here) = wave.take().filter(|&here| !reached(here, wave.depth())) {
            self.never_seen.remove(here);
            if here == from || !gates.has(here) {
                wave.spread(paths, here, |next, back| {
                    ways_back.record(next, back, paths.packed_bits())
                });
            }
        }
        ways_back
    }

    fn solve(&mut self, paths: impl Paths) -> Option<Route> {
        let (maze, places) = (self.maze, self.places.clone());
        let mut notable = Bits::new(maze.grid.slots());
        places
            .iter()
            .map(|place| place.cell)
            .chain(maze.goals.iter().copied())
            .for_each(|cell| notable.insert(cell));
        let mut legs = vec![Legs::default(); places.len()];
        for (place, legs) in places.iter().zip(&mut legs) {
            self.survey(paths, place.cell, |cell, moves| {
                if notable.has(cell) {
                    legs.to_places.extend(
                        places
                            .iter()
                            .rposition(|other| other.cell == cell)
                            .map(|other| (other, moves)),
                    );
                    legs.to_goal = legs.to_goal.or(maze
                        .goals
                        .binary_search(&cell)
                        .ok()
                        .map(|_| (cell, moves)));
                }
                false
            });
        }
        let mut route = Route::standing_at(&maze.grid, places[0].cell);
        for stop in best_order(&places, &legs, self.nectar)? {
            let ways_back = self.survey(paths, route.end(), |cell, _| cell == stop);
            route = route.extend_to(paths, &ways_back, stop);
        }
        Some(route)
    }
}

/// The moves from one place to each other that it can reach, and to the nearest goal.
#[derive(Clone, Default)]
struct Legs {
    to_places: Vec<(usize, u32)>,
    to_goal: Option<(Cell, u32)>,
}

/// The cells to make for in turn, ending with a goal.
fn best_order(places: &[Place], legs: &[Legs], nectar: Held) -> Option<Vec<Cell>> {
    let all = places.iter().fold(0, |all, place| all | place.gives);
    let state_of = |held: Held, place: usize| usize::from(held) * places.len() + place;
    // The fewest moves to each state, and the state before it.
    let mut best = vec![(u32::MAX, 0u32); state_of(all, places.len())];
    let mut waiting = BinaryHeap::from([Reverse((0, 0, 0))]);
    let mut finish: Option<(u32, usize, Cell)> = None;
    best[0].0 = 0;
    while let Some(Reverse((moves, held, place))) = waiting.pop() {
        let state = state_of(held, place);
        if moves > best[state].0 || finish.is_some_and(|(total, ..)| moves >= total) {
            continue;
        }
        if let Some((goal, more)) = legs[place].to_goal.filter(|_| held & nectar == nectar) {
            finish = finish.into_iter().chain([(moves + more, state, goal)]).min();
        }
        for &(next, more) in &legs[place].to_places {
            let Place { gives, needs, .. } = places[next];
            let worth_going = needs.map_or(gives & !held != 0, |key| key & held != 0);
            let entry = &mut best[state_of(held | gives, next)];
            if worth_going && moves + more < entry.0 {
                *entry = (moves + more, state as u32);
                waiting.push(Reverse((moves + more, held | gives, next)));
            }
        }
    }
    let (_, last, goal) = finish?;
    let states =
        std::iter::successors(Some(last), |&state| (state != 0).then_some(best[state].1 as usize));
    let mut order: Vec<Cell> =
        [goal].into_iter().chain(states.map(|state| places[state % places.len()].cell)).collect();
    order.reverse();
    Some(order)
}
