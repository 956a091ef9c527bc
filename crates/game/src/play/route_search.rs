//! The search for the best route from some state of a game, a slice at a time.

use std::sync::Arc;

use mazewing_core::rules::{ParSearch, State};
use mazewing_core::{Error, Maze, Route};

use crate::{Game, Job, Waker};

/// Some milliseconds of work.
pub(super) const STEPS_IN_A_SLICE: u64 = 200_000;
/// Up to this many cells a search takes a few milliseconds, and is done on the spot.
pub(super) const FEW_CELLS: u64 = 250_000;
/// The same for states of play, each of which costs more than a cell.
const FEW_STATES: u64 = 60_000;

pub(super) struct RouteSearch {
    maze: Arc<Maze>,
    search: Box<ParSearch>,
    slices: u64,
}

impl RouteSearch {
    pub fn new(maze: &Arc<Maze>, from: State) -> Result<Self, Error> {
        Ok(Self { maze: maze.clone(), search: ParSearch::new(maze, from)?.into(), slices: 0 })
    }

    /// True once there is no more to do.
    pub fn advance(&mut self) -> bool {
        self.slices += 1;
        self.search.advance(&self.maze, STEPS_IN_A_SLICE)
    }

    /// About the share of the maze that has been searched. The search may end before it reaches 1.
    pub fn progress(&self) -> f32 {
        ((self.slices * STEPS_IN_A_SLICE) as f32 / self.maze.grid().cell_count() as f32).min(1.0)
    }

    pub fn finish(self) -> Option<Route> {
        self.search.finish(&self.maze).into_route()
    }
}

fn is_quick(maze: &Maze) -> bool {
    let cells = maze.grid().cell_count();
    if !maze.has_rules() {
        return cells <= FEW_CELLS;
    }
    let places = if maze.spider().is_some() { cells * cells } else { cells };
    places << maze.items().len().min(16) <= FEW_STATES
}

/// What is made of the best route from where a game stands, now or in a while.
pub(super) enum Lookup<T> {
    Found(Option<Result<T, Error>>),
    Pending(Job<Result<T, Error>>),
}

impl<T: Send + 'static> Lookup<T> {
    /// `digest` runs on the search's thread, as it may take as long.
    pub fn begin(game: &Game, waker: &Waker, digest: fn(&Maze, Option<Route>) -> T) -> Self {
        let maze = game.maze().clone();
        let from = game.state_after(game.moves());
        if is_quick(&maze) {
            return Self::Found(Some(from.best_route(&maze).map(|route| digest(&maze, route))));
        }
        let mut unfinished = None;
        Self::Pending(Job::new(waker, move |_| {
            let mut search =
                match unfinished.take().map_or_else(|| RouteSearch::new(&maze, from), Ok) {
                    Ok(search) => search,
                    Err(error) => return Some(Err(error)),
                };
            if search.advance() {
                return Some(Ok(digest(&maze, search.finish())));
            }
            unfinished = Some(search);
            None
        }))
    }

    pub fn poll(&mut self) -> Option<Result<T, Error>> {
        match self {
            Self::Found(found) => found.take(),
            Self::Pending(job) => job.poll(),
        }
    }
}
