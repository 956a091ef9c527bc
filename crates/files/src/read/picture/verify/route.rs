//! The route through a maze that was read.

use mazewing_core::{Maze, Query, Route, Search, Solver};

use crate::Error;
use crate::read::picture::slices::pause;

/// A few milliseconds. A photo that is read on its pixels has millions of cells.
const STEPS_A_SLICE: u64 = 100_000;

/// A route with the fewest moves or, over terrain, the least cost.
///
/// # Errors
/// If memory is short.
pub async fn shortest_route(maze: &Maze) -> Result<Option<Route>, Error> {
    let solver = if maze.has_terrain() { Solver::Dijkstra } else { Solver::Bfs };
    let mut search = Search::new(maze, Query::new(solver))?;
    while !search.advance(maze, STEPS_A_SLICE) {
        pause().await;
    }
    Ok(search.finish(maze).into_route())
}
