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

use super::driver::{SearchStatus, SolverImpl};
use super::graph::Graph;
use super::open_set::{OpenEntry, OpenSet};
use super::problem::Problem;
use super::search_tree::SearchTree;
use crate::bit_set::BitSet;
use crate::event::Observer;

#[derive(Clone)]
pub(super) struct Dijkstra {
    /// The cells that have been reached, by their g. A cell may be in it more than once.
    open: OpenSet,
    /// The cells whose shortest route is known, each with its parent.
    closed: SearchTree,
    /// The cells to which a cheaper route may yet be found.
    improvable: BitSet,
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
        let Some(current) = self.open.pop_lowest(&self.closed) else {
            return SearchStatus::exhausted(observer);
        };
        self.closed.insert(graph, current.cell, current.way_back);
        self.improvable.remove(current.cell);
        current.report_popped(problem, current.parent(graph, problem), None, observer);

        if problem.is_goal(current.cell) {
            return SearchStatus::solved(self.closed.route_to(graph, problem, current.cell));
        }

        for way in graph.exits_to(&self.improvable, current.cell) {
            let neighbour = graph.step(current.cell, way);
            let g = current.g + problem.move_cost(graph, way, neighbour);
            let way_back = graph.back(current.cell, way);
            let entry = OpenEntry { priority: g, g, cell: neighbour, way_back };
            self.open.push(entry);
            entry.report_pushed(current.cell, None, observer);
            if !graph.has_diagonals() {
                // A cell costs the same from every side, so no later way to it can be cheaper.
                self.improvable.remove(neighbour);
            }
        }
        SearchStatus::Running
    }

    fn new(problem: &Problem<'_>) -> Self {
        let start = OpenEntry::start(problem, 0);
        Self {
            open: OpenSet::of(problem, start),
            closed: SearchTree::new(problem),
            improvable: problem.maze.open_cells(),
        }
    }

    fn visited(&self) -> u64 {
        self.closed.len()
    }
}
