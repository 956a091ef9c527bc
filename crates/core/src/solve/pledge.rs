//! The Pledge algorithm: hold a heading; at a wall, turn left and follow it until your turns add up
//! to nothing.
//!
//! That is one rule: take the exit farthest to the right that does not turn you past the heading.
//! It always leads from inside a flat maze to its outer wall, but may never find a goal elsewhere,
//! so it gives up after a number of moves in proportion to the cells.

use super::Outcome;
use super::footprints::{Footprints, from_the_right};
use super::paths::Paths;
use super::seeker::{Seeker, Task, Verdict};
use crate::event::{Action, Watch};
use crate::{Cell, Grid, Way};

/// How many degrees off the heading still count as on it: not every shape has a side that faces it.
const SLACK: i64 = 30;
const MOVES_FOR_EACH_CELL: u64 = 12;

#[derive(Clone)]
pub(super) struct Pledge {
    feet: Footprints,
    heading: i64,
    /// The sum of its turns in degrees, clockwise.
    turned: i64,
    most_moves: u64,
}

impl Pledge {
    /// The turn that leaving by `way` takes; turning round counts as to the left.
    #[inline(always)]
    fn turn(&self, grid: &Grid, here: Cell, way: Way) -> i64 {
        let Some(bearing) = grid.bearing(here, way) else { return 0 };
        let turn = (i64::from(bearing) - self.heading - self.turned + 180).rem_euclid(360) - 180;
        if Some(way) == self.feet.behind && turn > 0 { turn - 360 } else { turn }
    }
}

impl Seeker for Pledge {
    fn new(task: &Task<'_>) -> Self {
        let grid = &task.maze.grid;
        let (from, to) =
            (grid.point(grid.position(task.start())), grid.point(task.targets.goal_positions[0]));
        let (east, south) = (to.x - from.x, to.y - from.y);
        let heading = match (east.abs() >= south.abs(), east >= 0, south >= 0) {
            (true, true, _) => 0,
            (true, false, _) => 180,
            (false, _, true) => 90,
            (false, _, false) => 270,
        };
        let most_moves = MOVES_FOR_EACH_CELL * task.maze.open_count();
        Self { feet: Footprints::new(task), heading, turned: 0, most_moves }
    }

    #[inline(always)]
    fn step(&mut self, paths: impl Paths, task: &Task<'_>, watch: &mut impl Watch) -> Verdict {
        let (grid, here, exits) = (&task.maze.grid, self.feet.here, paths.exits(self.feet.here));
        let turns = from_the_right(exits, self.feet.behind.unwrap_or(Way(0)))
            .map(|way| (way, self.turn(grid, here, way)));
        let mut allowed = turns.filter(|&(_, turn)| self.turned + turn <= SLACK);
        let chosen = if self.feet.behind.is_some() {
            allowed.next()
        } else {
            allowed.max_by_key(|&(_, turn)| turn)
        };
        let chosen =
            chosen.or_else(|| exits.first().map(|way| (way, self.turn(grid, here, way) - 360)));
        let Some((way, turn)) = chosen.filter(|_| self.feet.moves < self.most_moves) else {
            return self.feet.stop(Outcome::GaveUp, watch);
        };
        self.turned += turn;
        let action = if self.turned >= -SLACK { Action::Walk } else { Action::FollowWall };
        self.feet.walk(paths, task, way, action, watch)
    }

    fn visited(&self) -> u64 {
        self.feet.visited
    }
}
