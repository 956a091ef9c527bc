//! The depth map: number every cell by its distance to the goal, then walk downhill from the start.
//!
//! The route is shortest, and the map serves any start. Linear time, and four bytes a cell.

use std::fmt;

use super::paths::{Paths, with_paths};
use super::seeker::{Seeker, Task, Verdict, conclude};
use super::wave::Wave;
use super::{Outcome, Route};
use crate::event::{Action, Event, Unwatched, Watch};
use crate::memory::ensure_memory;
use crate::{Cell, Error, Maze};

/// How many moves each cell of a maze is from the nearest of some cells. Gates do not count as
/// walls.
#[derive(Clone)]
pub struct Distances {
    /// One more than the distance, so that untouched memory reads as out of reach.
    heights: Vec<u32>,
    greatest: u32,
}

impl Distances {
    /// The distances to `cells`; for a map of the way out, pass [`Maze::goals`].
    ///
    /// # Errors
    /// If there is not the memory for four bytes a cell.
    pub fn new(maze: &Maze, cells: &[Cell]) -> Result<Self, Error> {
        ensure_memory(maze.grid.slots() as u64 * 33 / 8)?;
        let (mut distances, mut wave) = (Self::unknown(maze), Wave::new(maze.open_cells(), cells));
        with_paths!(maze, |paths| while distances
            .number_next(&mut wave, paths, &mut Unwatched)
            .is_some()
        {});
        Ok(distances)
    }

    /// The distance of a cell, unless it is solid or cut off.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<u32> {
        self.heights[cell.index()].checked_sub(1)
    }

    /// The greatest distance.
    pub fn greatest(&self) -> u32 {
        self.greatest
    }

    fn unknown(maze: &Maze) -> Self {
        Self { heights: vec![0; maze.grid.slots()], greatest: 0 }
    }

    #[inline(always)]
    fn number_next(
        &mut self,
        wave: &mut Wave,
        paths: impl Paths,
        watch: &mut impl Watch,
    ) -> Option<()> {
        let here = wave.take()?;
        self.greatest = wave.depth();
        self.heights[here.index()] = wave.depth() + 1;
        watch.taken(Action::Expand, here);
        watch.see(Event::Numbered(here, wave.depth()));
        wave.spread(paths, here, |next, _| watch.queued(next, Some(here)));
        Some(())
    }
}

impl fmt::Debug for Distances {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "Distances(up to {})", self.greatest)
    }
}

#[derive(Clone)]
pub(super) struct DepthMap {
    wave: Wave,
    distances: Distances,
    walk: Route,
    visited: u64,
}

impl Seeker for DepthMap {
    fn new(task: &Task<'_>) -> Self {
        let wave = Wave::new(task.maze.open_cells(), &task.targets.goals);
        let walk = Route::standing_at(&task.maze.grid, task.start());
        Self { wave, distances: Distances::unknown(task.maze), walk, visited: 0 }
    }

    #[inline(always)]
    fn step(&mut self, paths: impl Paths, _: &Task<'_>, watch: &mut impl Watch) -> Verdict {
        if self.distances.number_next(&mut self.wave, paths, watch).is_some() {
            self.visited += 1;
            return None;
        }
        let (here, height) = (self.walk.end(), |cell| self.distances.get(cell));
        let Some(way) =
            paths.exits(here).iter().find(|&way| height(paths.step(here, way)) < height(here))
        else {
            watch.step(Action::Finish, here);
            return conclude(if height(here).is_some() {
                Outcome::Solved(self.walk.clone())
            } else {
                Outcome::NoRoute
            });
        };
        self.walk.push(paths, way);
        watch.step(Action::Descend, self.walk.end());
        if self.walk.moves() == 1 {
            watch.see(Event::Walked(here));
        }
        watch.see(Event::Walked(self.walk.end()));
        None
    }

    fn visited(&self) -> u64 {
        self.visited
    }
}
