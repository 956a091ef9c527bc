//! Depth-first search: go on as far as possible, and back up only when stuck.
//!
//! It finds a route if there is one, though seldom the shortest, in linear time.
//!
//! ```text
//! visit the start
//! until the current cell is the goal:
//!     while it has no unvisited neighbour:
//!         go back to its parent; if it is the start, there is no route
//!     visit one of those neighbours, with the current cell as its parent
//! follow the parents back to the start
//! ```
//!
//! Textbooks keep a stack of the cells that wait. Those are the unvisited neighbours of the cells
//! between here and the start, so the parents serve as that stack and it needs no memory of its
//! own.

use super::driver::{SearchStatus, SolverImpl};
use super::graph::Graph;
use super::problem::Problem;
use super::search_tree::SearchTree;
use crate::event::{Event, Observer};
use crate::{Cell, Way};

#[derive(Clone)]
pub(super) struct DepthFirst {
    current: Cell,
    /// The moves from the start to the current cell.
    depth: u32,
    /// The visited cells, each with its parent.
    visited: SearchTree,
}

impl SolverImpl for DepthFirst {
    /// Visits one cell. A `way` is a direction out of a cell, and the `observer` only feeds
    /// animations.
    #[inline(always)]
    fn step(
        &mut self,
        graph: impl Graph,
        problem: &Problem<'_>,
        observer: &mut impl Observer,
    ) -> SearchStatus {
        let mut parent = None;
        if self.visited.len() == 0 {
            self.visited.insert(graph, problem.start(), Way(0));
        } else {
            let Some(way) = self.back_up_to_a_new_exit(graph) else {
                return SearchStatus::exhausted(observer);
            };
            let neighbour = graph.step(self.current, way);
            self.visited.insert(graph, neighbour, graph.back(self.current, way));
            parent = Some(self.current);
            self.current = neighbour;
            self.depth += 1;
        }
        let current = self.current;
        observer.begin_visit(problem.action_at(current), current);
        observer.emit(Event::Pointed(current, parent));
        observer.scored(current, self.depth);

        if problem.is_goal(current) {
            return SearchStatus::solved(self.visited.route_to(graph, problem, current));
        }

        // An animation shows the textbook's stack, so tell it what that would now receive.
        for way in self.visited.exits_to_new_cells(graph, current) {
            observer.queued(graph.step(current, way), Some(current));
        }
        SearchStatus::Running
    }

    fn new(problem: &Problem<'_>) -> Self {
        Self { current: problem.start(), depth: 0, visited: SearchTree::new(problem) }
    }

    fn visited(&self) -> u64 {
        self.visited.len()
    }
}

impl DepthFirst {
    /// Goes back until the current cell has an unvisited neighbour, and returns the way to it. Of
    /// several it takes the last, as a stack would.
    #[inline(always)]
    fn back_up_to_a_new_exit(&mut self, graph: impl Graph) -> Option<Way> {
        loop {
            if let Some(way) = self.visited.exits_to_new_cells(graph, self.current).last() {
                return Some(way);
            }
            if self.depth == 0 {
                return None;
            }
            self.current = graph.step(self.current, self.visited.way_back(graph, self.current));
            self.depth -= 1;
        }
    }
}
