//! The wall follower: keep your right hand on the wall.
//!
//! It solves any perfect maze. Where there are loops it may circle a wall that does not touch the
//! goal; it gives up when it is about to repeat its first move. Linear time.

use super::Outcome;
use super::driver::{SearchStatus, SolverImpl};
use super::graph::Graph;
use super::problem::Problem;
use super::walker::{Walker, from_the_right};
use crate::Way;
use crate::event::{Action, Observer};

#[derive(Clone)]
pub(super) struct WallFollower {
    walker: Walker,
    first_way: Option<Way>,
}

impl SolverImpl for WallFollower {
    fn new(problem: &Problem<'_>) -> Self {
        Self { walker: Walker::new(problem), first_way: None }
    }

    #[inline(always)]
    fn step(
        &mut self,
        graph: impl Graph,
        problem: &Problem<'_>,
        observer: &mut impl Observer,
    ) -> SearchStatus {
        let here = self.walker.here;
        let exits = graph.exits(here);
        // Before the first move, it turns its back on a wall if it can.
        let wall = || problem.maze.grid.sides(here).except(exits).first().unwrap_or(Way(0));
        let rightmost = from_the_right(exits, self.walker.behind.unwrap_or_else(wall)).next();
        let repeats_first_move = here == problem.start() && rightmost == self.first_way;
        let Some(way) = rightmost.filter(|_| !repeats_first_move) else {
            return self.walker.stop(Outcome::GaveUp, observer);
        };
        self.first_way.get_or_insert(way);
        self.walker.walk(graph, problem, way, Action::FollowWall, observer)
    }

    fn visited(&self) -> u64 {
        self.walker.visited
    }
}
