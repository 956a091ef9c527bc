//! The depth map: number every cell by its distance to the goal, then walk downhill from the start.
//!
//! The route is shortest, and the map serves any start. Linear time, and four bytes a cell.

use super::bfs_queue::BfsQueue;
use super::driver::{SearchStatus, SolverImpl};
use super::graph::Graph;
use super::problem::Problem;
use super::{Distances, Outcome, Route};
use crate::event::{Action, Event, Observer};

#[derive(Clone)]
pub(super) struct DepthMap {
    queue: BfsQueue,
    distances: Distances,
    /// The walk downhill so far.
    route: Route,
    visited: u64,
}

impl SolverImpl for DepthMap {
    #[inline(always)]
    fn step(
        &mut self,
        graph: impl Graph,
        _: &Problem<'_>,
        observer: &mut impl Observer,
    ) -> SearchStatus {
        let was_numbering = self.distances.number_next(&mut self.queue, graph, observer);
        if was_numbering {
            self.visited += 1;
            return SearchStatus::Running;
        }

        let here = self.route.end();
        let distance = self.distances.get(here);
        let leads_downhill = |&way: &_| self.distances.get(graph.step(here, way)) < distance;
        let Some(way) = graph.exits(here).iter().find(leads_downhill) else {
            observer.begin_step(Action::Finish, here);
            return match distance {
                Some(_) => SearchStatus::solved(self.route.clone()),
                None => SearchStatus::finished(Outcome::NoRoute),
            };
        };
        self.route.push(graph, way);

        observer.begin_step(Action::Descend, self.route.end());
        if self.route.moves() == 1 {
            observer.emit(Event::Walked(here));
        }
        observer.emit(Event::Walked(self.route.end()));
        SearchStatus::Running
    }

    fn new(problem: &Problem<'_>) -> Self {
        Self {
            queue: BfsQueue::new(problem.maze.open_cells(), &problem.query.goals),
            distances: Distances::unknown(problem.maze),
            route: Route::empty_at(&problem.maze.grid, problem.start()),
            visited: 0,
        }
    }

    fn visited(&self) -> u64 {
        self.visited
    }
}
