//! Jump point search (Harabor and Grastien): A* that runs straight on across open ground, and
//! queues only the blocks where a shortest route could have to turn. It needs a block maze with
//! diagonal moves.
//!
//! The route is shortest. Each diagonal jump scans the lines beside it, so the worst case is n√n.

use std::collections::BinaryHeap;

use super::best_first::Waiting;
use super::paths::{Diagonals, Paths, Roads, diagonal_parts};
use super::seeker::{Seeking, Task, Verdict, conclude};
use super::{Outcome, Route};
use crate::bits::Bits;
use crate::event::{Action, Event, Observer, Unwatched, Watch};
use crate::{Cell, Way, Ways};

#[derive(Clone)]
struct JumpPoint {
    /// Each entry has the place in `visited` of the jump point that found it.
    heap: BinaryHeap<(Waiting, Option<u32>)>,
    unvisited: Bits,
    visited: Vec<Landing>,
}

/// A visited jump point.
#[derive(Clone, Copy)]
struct Landing {
    cell: Cell,
    way_back: Way,
    parent: u32,
}

pub(super) fn begin(task: &Task<'_>) -> Box<dyn Seeking> {
    let heap = BinaryHeap::from([(Waiting::start(task), None)]);
    Box::new(JumpPoint { heap, unvisited: task.maze.open_cells(), visited: Vec::new() })
}

/// The sides that have just opened, for a walker who came to `here` going straight along `way`.
#[inline(always)]
fn new_openings(roads: Roads<'_>, here: Cell, way: Way) -> Ways {
    let behind = roads.step(here, roads.back(here, way));
    let opens =
        |side| roads.1.has(roads.step(here, side)) && !roads.1.has(roads.step(behind, side));
    [Way(way.0 ^ 1), Way(way.0 ^ 3)].into_iter().filter(|&side| opens(side)).collect()
}

/// The next jump point along a straight way, and how far it is.
fn jump_straight(
    roads: Roads<'_>,
    task: &Task<'_>,
    mut here: Cell,
    way: Way,
) -> Option<(Cell, u32)> {
    (1..).find_map(|distance| {
        here = roads.step(here, way);
        let blocked = !roads.1.has(here);
        (blocked || task.is_goal(here) || !new_openings(roads, here, way).is_empty())
            .then_some((!blocked).then_some((here, distance)))
    })?
}

fn jump(roads: Roads<'_>, task: &Task<'_>, mut here: Cell, way: Way) -> Option<(Cell, u32)> {
    if way.0 < 4 {
        return jump_straight(roads, task, here, way);
    }
    let (parts, mut distance) = (diagonal_parts(way), 0);
    loop {
        (here, distance) = (roads.diagonal_step(here, way)?, distance + 1);
        if task.is_goal(here)
            || parts.iter().any(|&part| jump_straight(roads, task, here, part).is_some())
        {
            return Some((here, distance));
        }
    }
}

/// The ways in which a shortest route can go on, having arrived along `way`.
fn ways_on(roads: Roads<'_>, here: Cell, way: Way) -> Ways {
    if way.0 >= 4 {
        return diagonal_parts(way).into_iter().chain([way]).collect();
    }
    let between = |side: Way| Way(4 + if diagonal_parts(way)[1] == side { way.0 } else { side.0 });
    new_openings(roads, here, way)
        .iter()
        .flat_map(|side| [side, between(side)])
        .chain([way])
        .collect()
}

impl JumpPoint {
    fn step(&mut self, roads: Roads<'_>, task: &Task<'_>, watch: &mut impl Watch) -> Verdict {
        let paths = Diagonals(roads);
        let mut waiting = std::iter::from_fn(|| self.heap.pop());
        let Some((best, parent)) = waiting.find(|(waiting, _)| self.unvisited.take(waiting.cell))
        else {
            watch.see(Event::Step(Action::Finish));
            return conclude(Outcome::NoRoute);
        };
        let (here, place) = (best.cell, self.visited.len() as u32);
        self.visited.push(Landing {
            cell: here,
            way_back: best.way_back,
            parent: parent.unwrap_or(place),
        });
        best.report_taken(task, parent.map(|parent| self.visited[parent as usize].cell), watch);
        if task.is_goal(here) {
            return conclude(Outcome::Solved(self.route(paths, task)));
        }
        for way in
            parent.map_or(Ways(255), |_| ways_on(roads, here, paths.back(here, best.way_back)))
        {
            if let Some((next, distance)) =
                jump(roads, task, here, way).filter(|&(next, _)| self.unvisited.has(next))
            {
                let cost = best.cost + u64::from(distance) * paths.cost(way);
                self.heap.push((
                    Waiting::new(task, Some(here), next, paths.back(here, way), cost, watch),
                    Some(place),
                ));
            }
        }
        None
    }

    /// The route to the last jump point visited.
    fn route(&self, paths: impl Paths, task: &Task<'_>) -> Route {
        let parent = |landing: &&Landing| {
            (landing.cell != task.start()).then(|| &self.visited[landing.parent as usize])
        };
        let to_start: Vec<&Landing> = std::iter::successors(self.visited.last(), parent).collect();
        let mut route = Route::standing_at(&task.maze.grid, task.start());
        for landing in to_start.into_iter().rev() {
            while route.end() != landing.cell {
                route.push(paths, paths.back(landing.cell, landing.way_back));
            }
        }
        route
    }
}

impl Seeking for JumpPoint {
    fn advance(
        &mut self,
        task: &Task<'_>,
        budget: &mut u64,
        mut by: Option<Observer<'_>>,
    ) -> Verdict {
        let (Some(roads), mut verdict) = (Roads::of(task.maze), None) else {
            return conclude(Outcome::GaveUp);
        };
        while *budget > 0 && verdict.is_none() {
            verdict = match &mut by {
                Some(observer) => self.step(roads, task, observer),
                None => self.step(roads, task, &mut Unwatched),
            };
            *budget -= 1;
        }
        verdict
    }

    fn visited(&self) -> u64 {
        self.visited.len() as u64
    }

    fn duplicate(&self) -> Box<dyn Seeking> {
        Box::new(self.clone())
    }
}
