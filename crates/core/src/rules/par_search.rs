//! The best way to win from any state, by the quickest method that is exact for the maze.

use std::fmt;

use super::State;
use super::state_search::StateSearch;
use crate::solve::route_with_items;
use crate::{Cell, Error, Maze, Query, Route, Search, Solution, Solver};

/// A search for the cheapest win from some state, which minds every rule. It can be run a slice at
/// a time. Give it the same maze, unchanged, in every call.
#[derive(Clone)]
pub struct ParSearch(Method);

#[derive(Clone)]
enum Method {
    /// With only walls and terrain, a state is no more than a cell.
    Cells(Search),
    /// With keys and nectar too, only the order of fetching them is in question. That allows far
    /// larger mazes than a search of states does.
    Waypoints(State),
    States(StateSearch),
    Ended(Box<Solution>),
}

impl ParSearch {
    /// Sets up a search, with no step taken.
    ///
    /// # Errors
    /// If memory is short.
    pub fn new(maze: &Maze, from: State) -> Result<Self, Error> {
        Ok(Self(if maze.has_rules() {
            Method::States(StateSearch::new(maze, from))
        } else if !maze.items.is_empty() && maze.is_open(from.player()) {
            Method::Waypoints(from)
        } else {
            let solver = if maze.has_terrain() { Solver::Dijkstra } else { Solver::Bfs };
            Method::Cells(Search::new(maze, Query::new(solver).start(from.player()))?)
        }))
    }

    /// Takes up to `steps` steps, and tells whether the search has ended. A maze with keys or
    /// nectar, but no ice, portals or spider, is solved in one long step.
    pub fn advance(&mut self, maze: &Maze, steps: u64) -> bool {
        let solution = match &mut self.0 {
            Method::Cells(search) => return search.advance(maze, steps),
            Method::Ended(_) => return true,
            Method::Waypoints(from) => route_with_items(maze, from.player(), &from.gathered(maze)),
            Method::States(search) => {
                if !search.advance(maze, steps) {
                    return false;
                }
                search.solution(maze)
            }
        };
        self.0 = Method::Ended(Box::new(solution));
        true
    }

    /// Takes the steps that are left, and hands over the result. If that has no route, no win is
    /// left.
    pub fn finish(mut self, maze: &Maze) -> Solution {
        loop {
            match self.0 {
                Method::Cells(search) => return search.finish(maze),
                Method::Ended(solution) => return *solution,
                _ => self.advance(maze, u64::MAX),
            };
        }
    }
}

impl fmt::Debug for ParSearch {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("ParSearch").finish_non_exhaustive()
    }
}

impl State {
    /// The cheapest way to win from here, unless no win is left.
    ///
    /// # Errors
    /// If memory is short.
    pub fn best_route(self, maze: &Maze) -> Result<Option<Route>, Error> {
        Ok(ParSearch::new(maze, self)?.finish(maze).into_route())
    }
}

impl Maze {
    /// The cheapest way to win from the start, by all the [`rules`](crate::rules). With no terrain
    /// that is the one with the fewest moves.
    ///
    /// # Errors
    /// If memory is short.
    pub fn shortest_route(&self) -> Result<Option<Route>, Error> {
        State::start(self).best_route(self)
    }

    /// The [cost](Route::cost) of the [`shortest_route`](Self::shortest_route), if there is one.
    ///
    /// # Errors
    /// If memory is short.
    pub fn par(&self) -> Result<Option<u64>, Error> {
        Ok(self.shortest_route()?.map(|route| route.cost(self) as u64))
    }

    /// Like [`shortest_route`](Self::shortest_route), from any cell, with the items in the cells
    /// `gathered` in hand and the spider where it starts.
    ///
    /// # Errors
    /// If memory is short.
    #[doc(alias = "shortest_route_from")]
    pub fn best_from(&self, from: Cell, gathered: &[Cell]) -> Result<Solution, Error> {
        Ok(ParSearch::new(self, State::at(self, from, gathered))?.finish(self))
    }
}
