//! The wall follower: keep your right hand on the wall.
//!
//! It solves any perfect maze. Where there are loops it may circle a wall that does not touch the
//! goal; it gives up when it is about to repeat its first move. Linear time.

use super::Outcome;
use super::footprints::{Footprints, from_the_right};
use super::paths::Paths;
use super::seeker::{Seeker, Task, Verdict};
use crate::Way;
use crate::event::{Action, Watch};

#[derive(Clone)]
pub(super) struct WallFollower {
    feet: Footprints,
    first_way: Option<Way>,
}

impl Seeker for WallFollower {
    fn new(task: &Task<'_>) -> Self {
        Self { feet: Footprints::new(task), first_way: None }
    }

    #[inline(always)]
    fn step(&mut self, paths: impl Paths, task: &Task<'_>, watch: &mut impl Watch) -> Verdict {
        let (here, exits) = (self.feet.here, paths.exits(self.feet.here));
        // Before the first move, it turns its back on a wall if it can.
        let wall = || task.maze.grid.sides(here).except(exits).first().unwrap_or(Way(0));
        match from_the_right(exits, self.feet.behind.unwrap_or_else(wall)).next() {
            Some(way) if here != task.start() || self.first_way != Some(way) => {
                self.first_way.get_or_insert(way);
                self.feet.walk(paths, task, way, Action::FollowWall, watch)
            }
            _ => self.feet.stop(Outcome::GaveUp, watch),
        }
    }

    fn visited(&self) -> u64 {
        self.feet.visited
    }
}
