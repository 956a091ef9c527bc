//! The depth map: number every cell by its distance to the goal, then walk downhill from the start.
//!
//! The route is shortest, and the map serves any start. Linear time, and four bytes a cell.

use std::fmt;

use super::bfs_queue::BfsQueue;
use super::driver::{Conclusion, Problem, SolverImpl, conclude};
use super::graph::{Graph, with_graph};
use super::{Outcome, Route};
use crate::event::{Action, Event, Observer, Unwatched};
use crate::memory::ensure_memory;
use crate::{Cell, Error, Maze};

/// How many moves each cell of a maze is from the nearest of some cells. Gates do not count as
/// walls.
#[derive(Clone)]
pub struct Distances {
    /// One more than the distance, so that untouched memory reads as out of reach.
    heights: Vec<u32>,
    greatest: u32,
}

impl Distances {
    /// The distances to `cells`; for a map of the way out, pass [`Maze::goals`].
    ///
    /// # Errors
    /// If there is not the memory for four bytes a cell.
    pub fn new(maze: &Maze, cells: &[Cell]) -> Result<Self, Error> {
        ensure_memory(maze.grid.slots() as u64 * 33 / 8)?;
        let (mut distances, mut queue) =
            (Self::unknown(maze), BfsQueue::new(maze.open_cells(), cells));
        with_graph!(maze, |graph| while distances
            .number_next(&mut queue, graph, &mut Unwatched)
            .is_some()
        {});
        Ok(distances)
    }

    /// The distance of a cell, unless it is solid or cut off.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<u32> {
        self.heights[cell.index()].checked_sub(1)
    }

    /// The greatest distance.
    pub fn greatest(&self) -> u32 {
        self.greatest
    }

    fn unknown(maze: &Maze) -> Self {
        Self { heights: vec![0; maze.grid.slots()], greatest: 0 }
    }

    #[inline(always)]
    fn number_next(
        &mut self,
        queue: &mut BfsQueue,
        graph: impl Graph,
        observer: &mut impl Observer,
    ) -> Option<()> {
        let here = queue.pop()?;
        self.greatest = queue.depth();
        self.heights[here.index()] = queue.depth() + 1;
        observer.begin_visit(Action::Expand, here);
        observer.emit(Event::Numbered(here, queue.depth()));
        queue.push_neighbours(graph, here, |next, _| observer.queued(next, Some(here)));
        Some(())
    }
}

impl fmt::Debug for Distances {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "Distances(up to {})", self.greatest)
    }
}

#[derive(Clone)]
pub(super) struct DepthMap {
    queue: BfsQueue,
    distances: Distances,
    walk: Route,
    visited: u64,
}

impl SolverImpl for DepthMap {
    fn new(problem: &Problem<'_>) -> Self {
        let queue = BfsQueue::new(problem.maze.open_cells(), &problem.query.goals);
        let walk = Route::empty_at(&problem.maze.grid, problem.start());
        Self { queue, distances: Distances::unknown(problem.maze), walk, visited: 0 }
    }

    #[inline(always)]
    fn step(
        &mut self,
        graph: impl Graph,
        _: &Problem<'_>,
        observer: &mut impl Observer,
    ) -> Conclusion {
        if self.distances.number_next(&mut self.queue, graph, observer).is_some() {
            self.visited += 1;
            return None;
        }
        let (here, height) = (self.walk.end(), |cell| self.distances.get(cell));
        let Some(way) =
            graph.exits(here).iter().find(|&way| height(graph.step(here, way)) < height(here))
        else {
            observer.begin_step(Action::Finish, here);
            return conclude(if height(here).is_some() {
                Outcome::Solved(self.walk.clone())
            } else {
                Outcome::NoRoute
            });
        };
        self.walk.push(graph, way);
        observer.begin_step(Action::Descend, self.walk.end());
        if self.walk.moves() == 1 {
            observer.emit(Event::Walked(here));
        }
        observer.emit(Event::Walked(self.walk.end()));
        None
    }

    fn visited(&self) -> u64 {
        self.visited
    }
}
