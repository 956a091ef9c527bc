//! Bidirectional search: breadth-first from the start and from the goal, until the two meet.
//!
//! Sides take turns a whole distance at a time, so the first meeting is on a shortest route. Linear
//! time.

use super::Outcome;
use super::bfs_queue::BfsQueue;
use super::driver::{Conclusion, Problem, SolverImpl, conclude};
use super::graph::Graph;
use crate::event::{Action, Event, Observer};
use crate::grid::WayMap;

#[derive(Clone)]
struct Side {
    queue: BfsQueue,
    parents: WayMap,
}

#[derive(Clone)]
pub(super) struct Bidirectional {
    forward: Side,
    backward: Side,
    is_backward_turn: bool,
    visited: u64,
}

impl SolverImpl for Bidirectional {
    fn new(problem: &Problem<'_>) -> Self {
        let side = |sources| Side {
            queue: BfsQueue::new(problem.maze.open_cells(), sources),
            parents: problem.parents(),
        };
        Self {
            forward: side(&[problem.start()]),
            backward: side(&problem.query.goals),
            is_backward_turn: false,
            visited: 0,
        }
    }

    #[inline(always)]
    fn step(
        &mut self,
        graph: impl Graph,
        problem: &Problem<'_>,
        observer: &mut impl Observer,
    ) -> Conclusion {
        let (side, other, action) = match self.is_backward_turn {
            false => (&mut self.forward, &self.backward, Action::Expand),
            true => (&mut self.backward, &self.forward, Action::ExpandBack),
        };
        let Some(here) = side.queue.pop() else {
            observer.emit(Event::Step(Action::Finish));
            return conclude(Outcome::NoRoute);
        };
        self.visited += 1;
        let cost = f64::from(side.queue.depth());
        observer.begin_visit(action, here);
        observer.emit(Event::Scored { cell: here, cost, estimate: None });
        let mut meeting = None;
        side.queue.push_neighbours(graph, here, |next, back| {
            side.parents.record(next, back, graph.packed_bits());
            if other.queue.undiscovered.contains(next) {
                observer.queued(next, Some(here));
                observer.emit(Event::Scored { cell: next, cost: cost + 1.0, estimate: None });
            } else {
                meeting = Some(next);
            }
        });
        // The side with fewer cells waiting is the cheaper to move on.
        if side.queue.is_between_levels() && other.queue.waiting() <= side.queue.waiting() {
            self.is_backward_turn = !self.is_backward_turn;
        }
        let mut route = problem.route_to(graph, &self.forward.parents, meeting?);
        while !problem.is_goal(route.end()) {
            route.push(graph, self.backward.parents.get(route.end(), graph.packed_bits()));
        }
        conclude(Outcome::Solved(route))
    }

    fn visited(&self) -> u64 {
        self.visited
    }
}
