//! The search for the best route from some point of a game, a slice at a time.

use std::sync::Arc;

use mazewing_core::{Error, Maze, Query, Route, Search, Solver};

use crate::Game;

/// Some milliseconds of work.
pub(super) const STEPS_IN_A_SLICE: u64 = 200_000;

pub(super) struct RouteSearch {
    maze: Arc<Maze>,
    state: State,
}

enum State {
    Searching(Box<Search>),
    Done(Option<Route>),
}

impl RouteSearch {
    pub fn new(game: &Game) -> Result<Self, Error> {
        let maze = game.maze().clone();
        let state = if maze.items().is_empty() {
            State::Searching(Search::new(&maze, Query::new(Solver::Bfs).start(game.here()))?.into())
        } else {
            // Mazes with items are limited in size.
            State::Done(game.best_route()?)
        };
        Ok(Self { maze, state })
    }

    /// True once there is no more to do.
    pub fn advance(&mut self) -> bool {
        match &mut self.state {
            State::Searching(search) => search.advance(&self.maze, STEPS_IN_A_SLICE),
            State::Done(_) => true,
        }
    }

    /// The share of the maze that has been searched. The search may end before it reaches 1.
    pub fn progress(&self) -> f32 {
        match &self.state {
            State::Searching(search) => {
                search.visited() as f32 / self.maze.grid().cell_count() as f32
            }
            State::Done(_) => 1.0,
        }
    }

    pub fn finish(self) -> Option<Route> {
        match self.state {
            State::Searching(search) => search.finish(&self.maze).into_route(),
            State::Done(route) => route,
        }
    }
}
