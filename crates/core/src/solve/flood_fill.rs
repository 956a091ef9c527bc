//! Flood fill, as a micromouse does it. Every cell has a number: its distance to the goal if the
//! walls not yet seen were open. The mouse moves to a lower number. When walls leave it none, it
//! floods again, which raises the numbers.
//!
//! A flood here spreads only over cells that the mouse has walked, and stops at the most promising
//! one that it has not. It finds a route if there is one. The mouse may cross the maze many times,
//! so the worst case is n², and n√n is usual.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Outcome;
use super::footprints::Footprints;
use super::paths::{Paths, STRAIGHT};
use super::seeker::{Seeker, Task, Verdict, conclude};
use crate::Cell;
use crate::bits::Bits;
use crate::watch::{Action, Event, Watch};

#[derive(Clone)]
pub(super) struct FloodFill {
    feet: Footprints,
    /// The numbers that floods have raised; 0 for the rest.
    raised: Vec<u32>,
    /// The cells of the flood under way.
    wet: Bits,
}

impl FloodFill {
    #[inline(always)]
    fn number(&self, task: &Task<'_>, cell: Cell) -> u32 {
        match self.raised[cell.index()] {
            0 => (task.estimate(cell) / STRAIGHT) as u32,
            number => number,
        }
    }

    /// Spreads from the mouse until the most promising cell is one that it has not walked. The
    /// cells passed are left wet; this returns the dry ones beside them.
    fn spread(&mut self, paths: impl Paths, task: &Task<'_>) -> Vec<Cell> {
        let mut shore = BinaryHeap::from([Reverse((0, 0, self.feet.here))]);
        while let Some(&Reverse((total, number, here))) =
            shore.peek().filter(|next| !self.feet.untrodden.has(next.0.2))
        {
            shore.pop();
            if !self.wet.has(here) {
                self.wet.insert(here);
                for next in paths
                    .exits(here)
                    .iter()
                    .map(|way| paths.step(here, way))
                    .filter(|&next| !self.wet.has(next))
                {
                    let left = self.number(task, next);
                    shore.push(Reverse((total - number + 1 + left, left, next)));
                }
            }
        }
        shore.into_iter().map(|next| next.0.2).filter(|&cell| !self.wet.has(cell)).collect()
    }

    /// Numbers the wet cells afresh, from the shore inward. False if there is no shore, and so no
    /// route.
    fn reflood(&mut self, paths: impl Paths, task: &Task<'_>, watch: &mut impl Watch) -> bool {
        let shore = self.spread(paths, task);
        let mut lowest: BinaryHeap<_> =
            shore.iter().map(|&cell| Reverse((self.number(task, cell), cell))).collect();
        while let Some(Reverse((number, here))) = lowest.pop() {
            for next in paths.exits_to(&self.wet, here).iter().map(|way| paths.step(here, way)) {
                self.wet.remove(next);
                self.raised[next.index()] = number + 1;
                lowest.push(Reverse((number + 1, next)));
                watch.see(Event::Numbered(next, number + 1));
            }
        }
        !shore.is_empty()
    }
}

impl Seeker for FloodFill {
    fn new(task: &Task<'_>) -> Self {
        let slots = task.maze.grid.slots();
        Self { feet: Footprints::new(task), raised: vec![0; slots], wet: Bits::new(slots) }
    }

    #[inline(always)]
    fn step(&mut self, paths: impl Paths, task: &Task<'_>, watch: &mut impl Watch) -> Verdict {
        let here = self.feet.here;
        let number = self.number(task, here);
        // Among equal numbers it prefers a new cell. On a level it may only step to one, or it
        // could circle.
        let choices = paths.exits(here).iter().map(|way| {
            let next = paths.step(here, way);
            (self.number(task, next), !self.feet.untrodden.has(next), way)
        });
        match choices
            .min()
            .filter(|&(lowest, trodden, _)| lowest < number || (lowest == number && !trodden))
        {
            Some((lowest, _, way)) => {
                let verdict = self.feet.walk(paths, task, way, Action::Descend, watch);
                watch.see(Event::Numbered(here, number));
                watch.see(Event::Numbered(self.feet.here, lowest));
                verdict
            }
            None => {
                watch.step(Action::Reflood, here);
                if self.reflood(paths, task, watch) { None } else { conclude(Outcome::NoRoute) }
            }
        }
    }

    fn visited(&self) -> u64 {
        self.feet.visited
    }
}
