//! Two starts with the same par, for a race.

use std::collections::BTreeMap;

use super::State;
use crate::{Cell, Distances, Error, Maze};

/// Starts are tried until they have had about this many states between them.
const STATES_FOR_ALL_STARTS: u64 = 8_000_000;
const FEWEST_STARTS: u64 = 12;
const MOST_STARTS: u64 = 600;
/// Of the cells at one distance from the goal, this many are tried, evenly spread.
const STARTS_AT_A_DISTANCE: usize = 6;

impl Maze {
    /// Two cells from which the par is the same, unless no two were found. The best routes from
    /// them are long and share as little as they can. Neither holds an item, ice, a portal, a goal
    /// or the spider, so either can be given to [`set_start`](Self::set_start) or [`State::at`].
    ///
    /// # Errors
    /// If memory is short.
    pub fn fair_starts(&self) -> Result<Option<[Cell; 2]>, Error> {
        let mut routes_by_par: BTreeMap<u64, Vec<Vec<Cell>>> = BTreeMap::new();
        for start in self.likely_starts()? {
            if let Some(route) = State::at(self, start, &[]).best_route(self)? {
                let par = route.cost(self) as u64;
                routes_by_par.entry(par).or_default().push(route.cells().collect());
            }
        }
        let mut best = None;
        for routes in routes_by_par.values() {
            for (index, first) in routes.iter().enumerate() {
                for second in &routes[..index] {
                    let starts = [first[0].min(second[0]), first[0].max(second[0])];
                    best = best.max(Some((self.race_score(first, second), starts)));
                }
            }
        }
        Ok(best.map(|(_, starts)| starts))
    }

    /// A move that the racers make apart counts three times as much as one that they share, and the
    /// gap between the starts counts too.
    fn race_score(&self, first: &[Cell], second: &[Cell]) -> usize {
        let from_the_goal = first.iter().rev().zip(second.iter().rev());
        let shared = from_the_goal.take_while(|(a, b)| a == b).count();
        let apart = first.len().min(second.len()) - shared;
        let gap =
            self.grid.fewest_moves(self.grid.position(first[0]), self.grid.position(second[0]));
        3 * apart + shared + gap as usize
    }

    /// Vacant cells in groups at the same distance from the goal, which often share a par.
    fn likely_starts(&self) -> Result<Vec<Cell>, Error> {
        let distances = Distances::new(self, &self.goals)?;
        let is_vacant = |&cell: &Cell| {
            self.is_open(cell)
                && !self.is_goal(cell)
                && !self.is_ice(cell)
                && self.item(cell).is_none()
                && self.portal_pair(cell).is_none()
                && self.spider() != Some(cell)
        };
        let mut by_distance: BTreeMap<Option<u32>, Vec<Cell>> = BTreeMap::new();
        for cell in self.grid.cells().filter(is_vacant) {
            by_distance.entry(distances.get(cell)).or_default().push(cell);
        }
        let most = (STATES_FOR_ALL_STARTS / self.puzzle_size().states())
            .clamp(FEWEST_STARTS, MOST_STARTS) as usize;
        if self.open_count() <= most as u64 {
            return Ok(by_distance.into_values().flatten().collect());
        }
        let groups: Vec<Vec<Cell>> = by_distance.into_values().filter(|it| it.len() > 1).collect();
        let nth_group = groups.len().div_ceil(most / STARTS_AT_A_DISTANCE).max(1);
        let spread = |group: Vec<Cell>| {
            let nth = group.len().div_ceil(STARTS_AT_A_DISTANCE);
            group.into_iter().step_by(nth)
        };
        Ok(groups.into_iter().rev().step_by(nth_group).flat_map(spread).collect())
    }
}
