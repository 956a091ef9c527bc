//! Greedy best-first search: always go on from the cell that looks nearest the goal.
//!
//! It is A* with the priority h in place of g + h; see `a_star.rs`. It finds a route if there is
//! one, in n log n time at worst. It ignores the cost so far, so the route is seldom the shortest.

use super::driver::{SearchStatus, SolverImpl};
use super::graph::Graph;
use super::open_set::{OpenEntry, OpenSet};
use super::problem::Problem;
use super::search_tree::SearchTree;
use crate::event::Observer;

#[derive(Clone)]
pub(super) struct Greedy {
    /// The cells that have been reached, by their h.
    open: OpenSet,
    closed: SearchTree,
}

impl SolverImpl for Greedy {
    const TAKES_DIAGONALS: bool = true;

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
        let parent = current.parent(graph, problem);
        current.report_popped(problem, parent, Some(current.priority), observer);

        if problem.is_goal(current.cell) {
            return SearchStatus::solved(self.closed.route_to(graph, problem, current.cell));
        }

        for way in self.closed.exits_to_new_cells(graph, current.cell) {
            let neighbour = graph.step(current.cell, way);
            let h = problem.heuristic(neighbour);
            // Here g only breaks ties.
            let g = current.g + problem.move_cost(graph, way, neighbour);
            let way_back = graph.back(current.cell, way);
            let entry = OpenEntry { priority: h, g, cell: neighbour, way_back };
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
