//! What the solvers that walk the maze have in common: where they stand, and how they first came to
//! each cell.

use super::Outcome;
use super::paths::Paths;
use super::seeker::{Task, Verdict, conclude};
use crate::bits::Bits;
use crate::event::{Action, Event, Watch};
use crate::grid::WayMap;
use crate::{Cell, Way, Ways};

/// The first ways into cells form a tree, so following them back gives the walk without its
/// detours.
#[derive(Clone)]
pub(super) struct Footprints {
    pub here: Cell,
    /// The way back to the cell before, once it has moved.
    pub behind: Option<Way>,
    pub untrodden: Bits,
    pub visited: u64,
    pub moves: u64,
    first_ways_back: WayMap,
}

impl Footprints {
    pub fn new(task: &Task<'_>) -> Self {
        let mut untrodden = task.maze.open_cells();
        untrodden.remove(task.start());
        Self {
            here: task.start(),
            behind: None,
            untrodden,
            visited: 1,
            moves: 0,
            first_ways_back: task.ways_back(),
        }
    }

    /// Takes the step of moving by `way`, which ends the search if it reaches a goal.
    #[inline(always)]
    pub fn walk(
        &mut self,
        paths: impl Paths,
        task: &Task<'_>,
        way: Way,
        action: Action,
        watch: &mut impl Watch,
    ) -> Verdict {
        let (from, back) = (self.here, paths.back(self.here, way));
        (self.here, self.behind) = (paths.step(from, way), Some(back));
        self.moves += 1;
        watch.step(action, self.here);
        if self.moves == 1 {
            watch.see(Event::Visited { cell: from, from: None });
        }
        if self.untrodden.has(self.here) {
            self.untrodden.remove(self.here);
            self.visited += 1;
            self.first_ways_back.record(self.here, back, paths.packed_bits());
            watch.see(Event::Visited { cell: self.here, from: Some(from) });
            if task.is_goal(self.here) {
                return conclude(Outcome::Solved(task.route_to(
                    paths,
                    &self.first_ways_back,
                    self.here,
                )));
            }
        }
        None
    }

    /// The way by which it first came here. It means nothing at the start.
    #[inline(always)]
    pub fn first_way_back(&self, paths: impl Paths) -> Way {
        self.first_ways_back.get(self.here, paths.packed_bits())
    }

    /// Takes the step of stopping.
    pub fn stop(&self, outcome: Outcome, watch: &mut impl Watch) -> Verdict {
        watch.step(Action::Finish, self.here);
        conclude(outcome)
    }
}

/// `exits` as a hand on the right wall meets them, for a walker whose way back is `behind`; that
/// one comes last.
#[inline(always)]
pub(super) fn from_the_right(exits: Ways, behind: Way) -> impl Iterator<Item = Way> {
    // Ways are numbered clockwise, so this is counting down from `behind` and round.
    let mut rotated = exits.0.rotate_right(behind.0.into());
    std::iter::from_fn(move || {
        let highest = rotated.checked_ilog2()?;
        rotated ^= 1 << highest;
        Some(Way((highest as u8 + behind.0) % 16))
    })
}
