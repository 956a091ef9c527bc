//! Bidirectional search: breadth-first from the start and from the goal, until the two meet.
//!
//! The two sides take turns a whole level at a time, so their first meeting is on a shortest route.
//! Linear time.

use super::Route;
use super::bfs_queue::BfsQueue;
use super::driver::{SearchStatus, SolverImpl};
use super::graph::Graph;
use super::problem::Problem;
use super::search_tree::Parents;
use crate::Cell;
use crate::event::{Action, Observer};

/// One of the two breadth-first searches.
#[derive(Clone)]
struct HalfSearch {
    queue: BfsQueue,
    parents: Parents,
}

#[derive(Clone)]
pub(super) struct Bidirectional {
    forward: HalfSearch,
    backward: HalfSearch,
    is_backward_turn: bool,
    visited: u64,
}

impl SolverImpl for Bidirectional {
    #[inline(always)]
    fn step(
        &mut self,
        graph: impl Graph,
        problem: &Problem<'_>,
        observer: &mut impl Observer,
    ) -> SearchStatus {
        let action = if self.is_backward_turn { Action::ExpandBack } else { Action::Expand };
        let (own, other) = match self.is_backward_turn {
            false => (&mut self.forward, &self.backward),
            true => (&mut self.backward, &self.forward),
        };
        let Some(current) = own.queue.pop() else { return SearchStatus::exhausted(observer) };
        self.visited += 1;
        let depth = own.queue.depth();
        observer.begin_visit(action, current);
        observer.scored(current, depth);

        let mut meeting = None;
        own.queue.push_neighbours(graph, current, |neighbour, way_back| {
            own.parents.set(graph, neighbour, way_back);
            if other.queue.undiscovered().contains(neighbour) {
                observer.queued(neighbour, Some(current));
                observer.scored(neighbour, depth + 1);
            } else {
                meeting = Some(neighbour);
            }
        });
        // The side with fewer cells in its queue is the cheaper to move on.
        if own.queue.is_between_levels() && other.queue.len() <= own.queue.len() {
            self.is_backward_turn = !self.is_backward_turn;
        }
        match meeting {
            Some(cell) => SearchStatus::solved(self.route_through(graph, problem, cell)),
            None => SearchStatus::Running,
        }
    }

    fn new(problem: &Problem<'_>) -> Self {
        let from = |sources| HalfSearch {
            queue: BfsQueue::new(problem.maze.open_cells(), sources),
            parents: Parents::new(problem),
        };
        Self {
            forward: from(&[problem.start()]),
            backward: from(&problem.query.goals),
            is_backward_turn: false,
            visited: 0,
        }
    }

    fn visited(&self) -> u64 {
        self.visited
    }
}

impl Bidirectional {
    fn route_through(&self, graph: impl Graph, problem: &Problem<'_>, meeting: Cell) -> Route {
        let mut route = self.forward.parents.route_to(graph, problem, meeting);
        while !problem.is_goal(route.end()) {
            route.push(graph, self.backward.parents.way_back(graph, route.end()));
        }
        route
    }
}
