//! The random mouse: at each junction, take any exit but the one you came by.
//!
//! It would arrive in the end, after about n² moves in a perfect maze. It gives up long before that
//! in a large one.

use super::Outcome;
use super::footprints::Footprints;
use super::paths::Paths;
use super::seeker::{Seeker, Task, Verdict};
use crate::event::{Action, Watch};
use crate::random::{Rng, Stream};

const MOVES_FOR_EACH_CELL: u64 = 250;
const MOST_MOVES: u64 = 200_000_000;

#[derive(Clone)]
pub(super) struct RandomMouse {
    feet: Footprints,
    most_moves: u64,
    rng: Rng,
}

impl Seeker for RandomMouse {
    fn new(task: &Task<'_>) -> Self {
        let most_moves = (MOVES_FOR_EACH_CELL * task.maze.open_count()).min(MOST_MOVES);
        Self {
            feet: Footprints::new(task),
            most_moves,
            rng: Rng::new(task.targets.seed, Stream::Wandering),
        }
    }

    #[inline(always)]
    fn step(&mut self, paths: impl Paths, task: &Task<'_>, watch: &mut impl Watch) -> Verdict {
        let exits = paths.exits(self.feet.here);
        if exits.is_empty() || self.feet.moves == self.most_moves {
            return self.feet.stop(Outcome::GaveUp, watch);
        }
        let onward = self.feet.behind.map_or(exits, |behind| exits.without(behind));
        let (choices, action) =
            if onward.is_empty() { (exits, Action::TurnBack) } else { (onward, Action::Walk) };
        self.feet.walk(paths, task, choices.pick(&mut self.rng), action, watch)
    }

    fn visited(&self) -> u64 {
        self.feet.visited
    }
}
