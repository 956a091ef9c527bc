//! Dead-end filling: find each dead end and fill it back to a junction. What is left is the route
//! and any loops, and a breadth-first search picks its way through those.
//!
//! It finds a route if there is one, and looks at every cell to do so. Linear time.

use super::bfs::Bfs;
use super::paths::Paths;
use super::seeker::{Seeker, Task, Verdict};
use crate::Cell;
use crate::bits::Bits;
use crate::event::{Action, Event, Watch};

#[derive(Clone)]
pub(super) struct DeadEndFill {
    unfilled: Bits,
    scan_from: usize,
    /// The next cell of the corridor being filled.
    exposed: Option<Cell>,
    filled: u64,
    search: Option<Bfs>,
}

impl DeadEndFill {
    #[inline(always)]
    fn next_dead_end(&mut self, paths: impl Paths, task: &Task<'_>) -> Option<Cell> {
        let unfilled = &self.unfilled;
        let is_dead = |&cell: &Cell| {
            paths.exits_to(unfilled, cell).len() <= 1 && cell != task.start() && !task.is_goal(cell)
        };
        self.exposed.take().filter(is_dead).or_else(|| {
            let scan = std::iter::from_fn(|| {
                unfilled.next_from(self.scan_from).inspect(|cell| self.scan_from = cell + 1)
            });
            scan.map(Cell::at).find(is_dead)
        })
    }
}

impl Seeker for DeadEndFill {
    fn new(task: &Task<'_>) -> Self {
        Self {
            unfilled: task.maze.open_cells(),
            scan_from: 0,
            exposed: None,
            filled: 0,
            search: None,
        }
    }

    #[inline(always)]
    fn step(&mut self, paths: impl Paths, task: &Task<'_>, watch: &mut impl Watch) -> Verdict {
        if self.search.is_none()
            && let Some(here) = self.next_dead_end(paths, task)
        {
            self.unfilled.remove(here);
            self.filled += 1;
            self.exposed =
                paths.exits_to(&self.unfilled, here).first().map(|way| paths.step(here, way));
            watch.step(Action::Fill, here);
            watch.see(Event::Filled(here));
            return None;
        }
        self.search
            .get_or_insert_with(|| Bfs::within(std::mem::take(&mut self.unfilled), task))
            .step(paths, task, watch)
    }

    fn visited(&self) -> u64 {
        self.filled + self.search.as_ref().map_or(0, Bfs::visited)
    }
}
