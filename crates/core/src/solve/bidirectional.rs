//! Bidirectional search: breadth-first from the start and from the goal, until the two meet.
//!
//! Sides take turns a whole distance at a time, so the first meeting is on a shortest route. Linear
//! time.

use super::Outcome;
use super::paths::Paths;
use super::seeker::{Seeker, Task, Verdict, conclude};
use super::wave::Wave;
use crate::event::{Action, Event, Watch};
use crate::grid::WayMap;

#[derive(Clone)]
struct Side {
    queue: Wave,
    ways_back: WayMap,
}

#[derive(Clone)]
pub(super) struct Bidirectional {
    forward: Side,
    backward: Side,
    is_backward_turn: bool,
    visited: u64,
}

impl Seeker for Bidirectional {
    fn new(task: &Task<'_>) -> Self {
        let side = |sources| Side {
            queue: Wave::new(task.maze.open_cells(), sources),
            ways_back: task.ways_back(),
        };
        Self {
            forward: side(&[task.start()]),
            backward: side(&task.targets.goals),
            is_backward_turn: false,
            visited: 0,
        }
    }

    #[inline(always)]
    fn step(&mut self, paths: impl Paths, task: &Task<'_>, watch: &mut impl Watch) -> Verdict {
        let (side, other, action) = match self.is_backward_turn {
            false => (&mut self.forward, &self.backward, Action::Expand),
            true => (&mut self.backward, &self.forward, Action::ExpandBack),
        };
        let Some(here) = side.queue.take() else {
            watch.see(Event::Step(Action::Finish));
            return conclude(Outcome::NoRoute);
        };
        self.visited += 1;
        let cost = f64::from(side.queue.depth());
        watch.taken(action, here);
        watch.see(Event::Scored { cell: here, cost, estimate: None });
        let mut meeting = None;
        side.queue.spread(paths, here, |next, back| {
            side.ways_back.record(next, back, paths.packed_bits());
            if other.queue.unreached.has(next) {
                watch.queued(next, Some(here));
                watch.see(Event::Scored { cell: next, cost: cost + 1.0, estimate: None });
            } else {
                meeting = Some(next);
            }
        });
        // The side with fewer cells waiting is the cheaper to move on.
        if side.queue.is_between_fronts() && other.queue.waiting() <= side.queue.waiting() {
            self.is_backward_turn = !self.is_backward_turn;
        }
        let mut route = task.route_to(paths, &self.forward.ways_back, meeting?);
        while !task.is_goal(route.end()) {
            route.push(paths, self.backward.ways_back.get(route.end(), paths.packed_bits()));
        }
        conclude(Outcome::Solved(route))
    }

    fn visited(&self) -> u64 {
        self.visited
    }
}
