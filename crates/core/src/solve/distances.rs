//! The distance of every cell, by breadth-first search.

use std::fmt;

use super::bfs_queue::BfsQueue;
use super::graph::{Graph, with_graph};
use crate::event::{Action, Event, Observer, Unwatched};
use crate::memory::ensure_memory;
use crate::{Cell, Error, Maze};

/// How many moves each cell of a maze is from the nearest of some cells. Gates do not count as
/// walls.
#[derive(Clone)]
#[doc(alias = "distance map", alias = "Dijkstra map", alias = "flow field")]
pub struct Distances {
    /// One more than each cell's distance. So 0 means out of reach, and fresh memory needs no
    /// filling.
    plus_one: Vec<u32>,
    greatest: u32,
}

impl Distances {
    /// The distances to `cells`; for a map of the way out, pass [`Maze::goals`].
    ///
    /// # Errors
    /// If there is not the memory for four bytes a cell.
    pub fn new(maze: &Maze, cells: &[Cell]) -> Result<Self, Error> {
        ensure_memory(maze.grid.slots() as u64 * 33 / 8)?;
        let mut distances = Self::unknown(maze);
        let mut queue = BfsQueue::new(maze.open_cells(), cells);
        with_graph!(maze, |graph| distances.number_all(&mut queue, graph));
        Ok(distances)
    }

    /// The distance of a cell, unless it is solid or cut off.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<u32> {
        self.plus_one[cell.index()].checked_sub(1)
    }

    /// The greatest distance.
    pub fn greatest(&self) -> u32 {
        self.greatest
    }

    pub(super) fn unknown(maze: &Maze) -> Self {
        Self { plus_one: vec![0; maze.grid.slots()], greatest: 0 }
    }

    fn number_all(&mut self, queue: &mut BfsQueue, graph: impl Graph) {
        while self.number_next(queue, graph, &mut Unwatched) {}
    }

    /// Numbers the next cell of the search. Returns false if none was left.
    #[inline(always)]
    pub(super) fn number_next(
        &mut self,
        queue: &mut BfsQueue,
        graph: impl Graph,
        observer: &mut impl Observer,
    ) -> bool {
        let Some(here) = queue.pop() else { return false };
        self.greatest = queue.depth();
        self.plus_one[here.index()] = queue.depth() + 1;
        observer.begin_visit(Action::Expand, here);
        observer.emit(Event::Numbered(here, queue.depth()));
        queue.push_neighbours(graph, here, |next, _| observer.queued(next, Some(here)));
        true
    }
}

impl fmt::Debug for Distances {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "Distances(up to {})", self.greatest)
    }
}
