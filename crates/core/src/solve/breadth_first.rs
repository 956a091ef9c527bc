//! Breadth-first search: visit the cells in order of their distance from the start.
//!
//! It finds a route with the fewest moves if there is a route, in linear time and three bits for
//! each square cell.
//!
//! ```text
//! queue = [ start ]
//! while the queue is not empty:
//!     take the oldest cell from it
//!     if it is the goal: follow the parents back to the start, and stop
//!     for each of its neighbours that has never been queued:
//!         queue it, with this cell as its parent
//! there is no route
//! ```
//!
//! Why the route is shortest: all the cells at one distance leave the queue before any that is
//! farther, so each cell is first reached from a neighbour that is as near the start as any.

use super::bfs_queue::BfsQueue;
use super::driver::{SearchStatus, SolverImpl};
use super::graph::Graph;
use super::problem::Problem;
use super::search_tree::Parents;
use crate::bit_set::BitSet;
use crate::event::Observer;

#[derive(Clone)]
pub(super) struct BreadthFirst {
    /// It also knows which cells have never been in it, and the distance of its oldest.
    queue: BfsQueue,
    parents: Parents,
    visited: u64,
}

impl SolverImpl for BreadthFirst {
    /// One turn of the loop. A `way` is a direction out of a cell, and the `observer` only feeds
    /// animations.
    #[inline(always)]
    fn step(
        &mut self,
        graph: impl Graph,
        problem: &Problem<'_>,
        observer: &mut impl Observer,
    ) -> SearchStatus {
        let Some(current) = self.queue.pop() else { return SearchStatus::exhausted(observer) };
        self.visited += 1;
        observer.begin_visit(problem.action_at(current), current);
        observer.scored(current, self.queue.depth());

        if problem.is_goal(current) {
            return SearchStatus::solved(self.parents.route_to(graph, problem, current));
        }

        for way in graph.exits_to(self.queue.undiscovered(), current) {
            let neighbour = graph.step(current, way);
            self.queue.push(neighbour);
            self.parents.set(graph, neighbour, graph.back(current, way));

            observer.queued(neighbour, Some(current));
            observer.scored(neighbour, self.queue.depth() + 1);
        }
        SearchStatus::Running
    }

    fn new(problem: &Problem<'_>) -> Self {
        Self::within(problem.maze.open_cells(), problem)
    }

    fn visited(&self) -> u64 {
        self.visited
    }
}

impl BreadthFirst {
    /// A search that keeps to `cells`.
    pub fn within(cells: BitSet, problem: &Problem<'_>) -> Self {
        let queue = BfsQueue::new(cells, &[problem.start()]);
        Self { queue, parents: Parents::new(problem), visited: 0 }
    }
}
