//! A*: Dijkstra's algorithm, led toward the goal by a heuristic.
//!
//! It finds a shortest route if there is a route, in n log n time at worst. Three numbers belong to
//! each cell that it reaches:
//!
//! - g, the cost of the route from the start to the cell;
//! - h, the heuristic: the cost from the cell to the goal if there were no walls;
//! - f = g + h, the least that a route through the cell could cost in all.
//!
//! ```text
//! open = { start }; closed = {}
//! while open is not empty:
//!     move the cell with the lowest f from open to closed
//!     if it is the goal: follow the parents back to the start, and stop
//!     for each of its neighbours that is not closed:
//!         add it to open, with this cell as its parent and g = this cell's g + the move's cost
//! there is no route
//! ```
//!
//! Why the route is shortest: h never overestimates, so when the goal has the lowest f, no open
//! cell can lead to a cheaper route. And one move changes h by no more than the move costs, so f
//! never falls along a route. A cell is therefore closed with its lowest g, and never needs
//! reopening. A user may multiply h by a weight above 1, to look at fewer cells, and so give that
//! promise up.

use super::driver::{SearchStatus, SolverImpl};
use super::graph::Graph;
use super::open_set::{OpenEntry, OpenSet};
use super::problem::Problem;
use super::search_tree::SearchTree;
use crate::event::Observer;

#[derive(Clone)]
pub(super) struct AStar {
    /// The cells that have been reached, with f as their priority. A cell may be in it more than
    /// once, and popping skips those that have been closed since.
    open: OpenSet,
    /// The cells whose shortest route is known, each with its parent.
    closed: SearchTree,
}

impl SolverImpl for AStar {
    /// If the user allows diagonal moves, the graph has them too.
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
        let h = current.priority - current.g;
        current.report_popped(problem, current.parent(graph, problem), Some(h), observer);

        if problem.is_goal(current.cell) {
            return SearchStatus::solved(self.closed.route_to(graph, problem, current.cell));
        }

        for way in self.closed.exits_to_new_cells(graph, current.cell) {
            let neighbour = graph.step(current.cell, way);
            let g = current.g + problem.move_cost(graph, way, neighbour);
            let h = problem.heuristic(neighbour);
            let way_back = graph.back(current.cell, way);
            let entry = OpenEntry { priority: g + h, g, cell: neighbour, way_back };
            self.open.push(entry);
            entry.report_pushed(current.cell, Some(h), observer);
        }
        SearchStatus::Running
    }

    fn new(problem: &Problem<'_>) -> Self {
        let start = OpenEntry::start(problem, problem.heuristic(problem.start()));
        Self { open: OpenSet::of(problem, start), closed: SearchTree::new(problem) }
    }

    fn visited(&self) -> u64 {
        self.closed.len()
    }
}
