//! Dijkstra's algorithm: always go on from the cell that is cheapest to reach.
//!
//! It finds a shortest route if there is a route, in n log n time. Unlike breadth-first search, it
//! allows moves to have different costs, as with terrain. Below, g is the cost of the route from the start to a
//! cell.
//!
//! ```text
//! open = { start }; closed = {}
//! while open is not empty:
//!     move the cell with the lowest g from open to closed
//!     if it is the goal: follow the parents back to the start, and stop
//!     for each of its neighbours that is not closed:
//!         add it to open, with this cell as its parent and g = this cell's g + the move's cost
//! there is no route
//! ```
//!
//! Why the route is shortest: any other route to the cell being closed must pass through an open
//! cell, which costs at least as much already, and no move has a negative cost.

use super::cost_queue::CostQueue;
use super::driver::{SearchStatus, SolverImpl};
use super::graph::Graph;
use super::open_set::OpenEntry;
use super::problem::Problem;
use super::search_tree::Parents;
use crate::event::Observer;

#[derive(Clone)]
pub(super) struct Dijkstra {
    /// The cells that have been reached, by their g. It also knows which are closed.
    open: CostQueue,
    parents: Parents,
    visited: u64,
}

impl SolverImpl for Dijkstra {
    const TAKES_DIAGONALS: bool = true;

    /// One turn of the loop. A `way` is a direction out of a cell, and the `report_` calls only
    /// feed animations.
    #[inline(always)]
    fn step(
        &mut self,
        graph: impl Graph,
        problem: &Problem<'_>,
        observer: &mut impl Observer,
    ) -> SearchStatus {
        let Some(current) = self.open.pop_cheapest(graph) else {
            return SearchStatus::exhausted(observer);
        };
        self.parents.set(graph, current.cell, current.way_back);
        self.visited += 1;
        current.report_popped(problem, current.parent(graph, problem), None, observer);

        if problem.is_goal(current.cell) {
            return SearchStatus::solved(self.parents.route_to(graph, problem, current.cell));
        }

        for way in graph.ways_to_try(self.open.improvable(), current.cell) {
            let neighbour = graph.step(current.cell, way);
            if !self.open.improvable().contains(neighbour) {
                continue;
            }
            let g = current.g + problem.move_cost(graph, way, neighbour);
            let way_back = graph.back(current.cell, way);
            let entry = OpenEntry { priority: g, g, cell: neighbour, way_back };
            self.open.push(graph, entry);
            entry.report_pushed(current.cell, None, observer);
        }
        SearchStatus::Running
    }

    fn new(problem: &Problem<'_>) -> Self {
        Self { open: CostQueue::new(problem), parents: Parents::new(problem), visited: 0 }
    }

    fn visited(&self) -> u64 {
        self.visited
    }
}
