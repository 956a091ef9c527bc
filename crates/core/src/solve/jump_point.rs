//! Jump point search (Harabor and Grastien): A* that runs straight on across open ground, and
//! queues only the blocks where a shortest route could have to turn. It needs a block maze with
//! diagonal moves.
//!
//! The route is shortest. Each diagonal jump scans the lines beside it, so the worst case is n√n.

use std::collections::BinaryHeap;

use super::best_first::Waiting;
use super::driver::{Conclusion, DynSolver, Problem, conclude};
use super::graph::{BlockGraph, Graph, WithDiagonals, diagonal_parts};
use super::{Outcome, Route};
use crate::bit_set::BitSet;
use crate::event::{Action, Callback, Event, Observer, Unwatched};
use crate::{Cell, Way, Ways};

#[derive(Clone)]
struct JumpPoint {
    /// Each entry has the place in `visited` of the jump point that found it.
    heap: BinaryHeap<(Waiting, Option<u32>)>,
    unvisited: BitSet,
    visited: Vec<ClosedNode>,
}

/// A visited jump point.
#[derive(Clone, Copy)]
struct ClosedNode {
    cell: Cell,
    way_back: Way,
    parent: u32,
}

pub(super) fn begin(problem: &Problem<'_>) -> Box<dyn DynSolver> {
    let heap = BinaryHeap::from([(Waiting::start(problem), None)]);
    Box::new(JumpPoint { heap, unvisited: problem.maze.open_cells(), visited: Vec::new() })
}

/// The sides that have just opened, for a walker who came to `here` going straight along `way`.
#[inline(always)]
fn forced_sides(roads: BlockGraph<'_>, here: Cell, way: Way) -> Ways {
    let behind = roads.step(here, roads.back(here, way));
    let opens = |side| {
        roads.1.contains(roads.step(here, side)) && !roads.1.contains(roads.step(behind, side))
    };
    [Way(way.0 ^ 1), Way(way.0 ^ 3)].into_iter().filter(|&side| opens(side)).collect()
}

/// The next jump point along a straight way, and how far it is.
fn jump_straight(
    roads: BlockGraph<'_>,
    problem: &Problem<'_>,
    mut here: Cell,
    way: Way,
) -> Option<(Cell, u32)> {
    (1..).find_map(|distance| {
        here = roads.step(here, way);
        let blocked = !roads.1.contains(here);
        (blocked || problem.is_goal(here) || !forced_sides(roads, here, way).is_empty())
            .then_some((!blocked).then_some((here, distance)))
    })?
}

fn jump(
    roads: BlockGraph<'_>,
    problem: &Problem<'_>,
    mut here: Cell,
    way: Way,
) -> Option<(Cell, u32)> {
    if way.0 < 4 {
        return jump_straight(roads, problem, here, way);
    }
    let (parts, mut distance) = (diagonal_parts(way), 0);
    loop {
        (here, distance) = (roads.diagonal_step(here, way)?, distance + 1);
        if problem.is_goal(here)
            || parts.iter().any(|&part| jump_straight(roads, problem, here, part).is_some())
        {
            return Some((here, distance));
        }
    }
}

/// The ways in which a shortest route can go on, having arrived along `way`.
fn ways_on(roads: BlockGraph<'_>, here: Cell, way: Way) -> Ways {
    if way.0 >= 4 {
        return diagonal_parts(way).into_iter().chain([way]).collect();
    }
    let between = |side: Way| Way(4 + if diagonal_parts(way)[1] == side { way.0 } else { side.0 });
    forced_sides(roads, here, way)
        .iter()
        .flat_map(|side| [side, between(side)])
        .chain([way])
        .collect()
}

impl JumpPoint {
    fn step(
        &mut self,
        roads: BlockGraph<'_>,
        problem: &Problem<'_>,
        observer: &mut impl Observer,
    ) -> Conclusion {
        let graph = WithDiagonals(roads);
        let mut waiting = std::iter::from_fn(|| self.heap.pop());
        let Some((best, parent)) = waiting.find(|(waiting, _)| self.unvisited.take(waiting.cell))
        else {
            observer.emit(Event::Step(Action::Finish));
            return conclude(Outcome::NoRoute);
        };
        let (here, place) = (best.cell, self.visited.len() as u32);
        self.visited.push(ClosedNode {
            cell: here,
            way_back: best.way_back,
            parent: parent.unwrap_or(place),
        });
        best.report_taken(
            problem,
            parent.map(|parent| self.visited[parent as usize].cell),
            observer,
        );
        if problem.is_goal(here) {
            return conclude(Outcome::Solved(self.route(graph, problem)));
        }
        for way in
            parent.map_or(Ways(255), |_| ways_on(roads, here, graph.back(here, best.way_back)))
        {
            if let Some((next, distance)) =
                jump(roads, problem, here, way).filter(|&(next, _)| self.unvisited.contains(next))
            {
                let cost = best.cost + u64::from(distance) * graph.cost(way);
                self.heap.push((
                    Waiting::new(problem, Some(here), next, graph.back(here, way), cost, observer),
                    Some(place),
                ));
            }
        }
        None
    }

    /// The route to the last jump point visited.
    fn route(&self, graph: impl Graph, problem: &Problem<'_>) -> Route {
        let parent = |node: &&ClosedNode| {
            (node.cell != problem.start()).then(|| &self.visited[node.parent as usize])
        };
        let to_start: Vec<&ClosedNode> =
            std::iter::successors(self.visited.last(), parent).collect();
        let mut route = Route::empty_at(&problem.maze.grid, problem.start());
        for node in to_start.into_iter().rev() {
            while route.end() != node.cell {
                route.push(graph, graph.back(node.cell, node.way_back));
            }
        }
        route
    }
}

impl DynSolver for JumpPoint {
    fn advance(
        &mut self,
        problem: &Problem<'_>,
        budget: &mut u64,
        mut callback: Option<Callback<'_>>,
    ) -> Conclusion {
        let (Some(roads), mut conclusion) = (BlockGraph::of(problem.maze), None) else {
            return conclude(Outcome::GaveUp);
        };
        while *budget > 0 && conclusion.is_none() {
            conclusion = match &mut callback {
                Some(callback) => self.step(roads, problem, callback),
                None => self.step(roads, problem, &mut Unwatched),
            };
            *budget -= 1;
        }
        conclusion
    }

    fn visited(&self) -> u64 {
        self.visited.len() as u64
    }

    fn boxed_clone(&self) -> Box<dyn DynSolver> {
        Box::new(self.clone())
    }
}
