//! The Pledge algorithm: hold a heading; at a wall, turn left and follow it until your turns add up
//! to nothing.
//!
//! That is one rule: take the exit farthest to the right that does not turn you past the heading.
//! It always leads from inside a flat maze to its outer wall, but may never find a goal elsewhere,
//! so it gives up after a number of moves in proportion to the cells.

use super::Outcome;
use super::driver::{SearchStatus, SolverImpl};
use super::graph::Graph;
use super::problem::Problem;
use super::walker::{Walker, from_the_right};
use crate::event::{Action, Observer};
use crate::{Cell, Grid, Way, Ways};

/// How many degrees off the heading still count as on it: not every shape has a side that faces it.
const SLACK: i64 = 30;
const MOVES_FOR_EACH_CELL: u64 = 12;

#[derive(Clone)]
pub(super) struct Pledge {
    walker: Walker,
    /// In degrees clockwise from east: the compass point nearest to the goal.
    heading: i64,
    /// The sum of its turns in degrees, clockwise.
    turned: i64,
    most_moves: u64,
}

impl Pledge {
    /// The exit to take, and the turn that it needs.
    #[inline(always)]
    fn choose(&self, grid: &Grid, exits: Ways) -> Option<(Way, i64)> {
        let here = self.walker.here;
        let mut allowed = from_the_right(exits, self.walker.behind.unwrap_or(Way(0)))
            .map(|way| (way, self.turn(grid, here, way)))
            .filter(|&(_, turn)| self.turned + turn <= SLACK);
        let rightmost = match self.walker.behind {
            Some(_) => allowed.next(),
            // Before the first move, nothing is behind to count from.
            None => allowed.max_by_key(|&(_, turn)| turn),
        };
        // If every exit is too far to the right, turn the long way round to the left.
        rightmost.or_else(|| exits.first().map(|way| (way, self.turn(grid, here, way) - 360)))
    }

    /// The turn that leaving by `way` takes; turning round counts as to the left.
    #[inline(always)]
    fn turn(&self, grid: &Grid, here: Cell, way: Way) -> i64 {
        let Some(bearing) = grid.bearing(here, way) else { return 0 };
        let turn = (i64::from(bearing) - self.heading - self.turned + 180).rem_euclid(360) - 180;
        if Some(way) == self.walker.behind && turn > 0 { turn - 360 } else { turn }
    }
}

impl SolverImpl for Pledge {
    fn new(problem: &Problem<'_>) -> Self {
        let grid = &problem.maze.grid;
        let from = grid.point(grid.position(problem.start()));
        let to = grid.point(problem.query.goal_positions[0]);
        let (east, south) = (to.x - from.x, to.y - from.y);
        let heading = match (east.abs() >= south.abs(), east >= 0, south >= 0) {
            (true, true, _) => 0,
            (true, false, _) => 180,
            (false, _, true) => 90,
            (false, _, false) => 270,
        };
        let most_moves = MOVES_FOR_EACH_CELL * problem.maze.open_count();
        Self { walker: Walker::new(problem), heading, turned: 0, most_moves }
    }

    #[inline(always)]
    fn step(
        &mut self,
        graph: impl Graph,
        problem: &Problem<'_>,
        observer: &mut impl Observer,
    ) -> SearchStatus {
        let chosen = self.choose(&problem.maze.grid, graph.exits(self.walker.here));
        let Some((way, turn)) = chosen.filter(|_| self.walker.moves < self.most_moves) else {
            return self.walker.stop(Outcome::GaveUp, observer);
        };
        self.turned += turn;
        let action = if self.turned >= -SLACK { Action::Walk } else { Action::FollowWall };
        self.walker.walk(graph, problem, way, action, observer)
    }

    fn visited(&self) -> u64 {
        self.walker.visited
    }
}
