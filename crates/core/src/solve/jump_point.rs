//! Jump point search (Harabor and Grastien): A* that runs straight on across open ground, and
//! queues only the *jump points*, which are the blocks where a shortest route could have to turn.
//! It needs a block maze with diagonal moves.
//!
//! The route is shortest. Each diagonal jump scans the lines beside it, so the worst case is n√n.

use std::collections::BinaryHeap;

use super::driver::{DynSolver, SearchStatus, take_search_steps};
use super::graph::{BlockGraph, Graph, WithDiagonals, diagonal_parts, is_diagonal};
use super::open_set::OpenEntry;
use super::problem::Problem;
use super::{Outcome, Route};
use crate::bit_set::BitSet;
use crate::event::{Callback, Observer, Unwatched};
use crate::{Cell, Way, Ways};

const ALL_EIGHT_WAYS: Ways = Ways(0xff);

/// A jump point's parent is not next to it, so it is kept as an index into the closed list.
type Parent = Option<u32>;

#[derive(Clone)]
struct JumpPointSearch {
    open: BinaryHeap<(OpenEntry, Parent)>,
    closed: Vec<ClosedNode>,
    not_closed: BitSet,
}

#[derive(Clone, Copy)]
struct ClosedNode {
    cell: Cell,
    way_back: Way,
    /// The start is its own parent.
    parent: u32,
}

/// Where a jump ends.
struct Jump {
    cell: Cell,
    moves: u32,
}

pub(super) fn begin(problem: &Problem<'_>) -> Box<dyn DynSolver> {
    let start = OpenEntry::start(problem, problem.heuristic(problem.start()));
    Box::new(JumpPointSearch {
        open: BinaryHeap::from([(start, None)]),
        closed: Vec::new(),
        not_closed: problem.maze.open_cells(),
    })
}

impl JumpPointSearch {
    /// As in `a_star.rs`, with jumps in place of single moves.
    fn step(
        &mut self,
        blocks: BlockGraph<'_>,
        problem: &Problem<'_>,
        observer: &mut impl Observer,
    ) -> SearchStatus {
        let graph = WithDiagonals(blocks);
        let Some((current, parent)) = self.pop_lowest() else {
            return SearchStatus::exhausted(observer);
        };
        let OpenEntry { cell: here, way_back, .. } = current;
        let index = self.closed.len() as u32;
        self.not_closed.remove(here);
        self.closed.push(ClosedNode { cell: here, way_back, parent: parent.unwrap_or(index) });
        let parent_cell = parent.map(|parent| self.closed[parent as usize].cell);
        current.report_popped(problem, parent_cell, Some(current.priority - current.g), observer);

        if problem.is_goal(here) {
            return SearchStatus::solved(self.route(graph, problem));
        }

        let ways = match parent {
            Some(_) => ways_onward(blocks, here, graph.back(here, way_back)),
            None => ALL_EIGHT_WAYS,
        };
        for way in ways {
            let Some(Jump { cell, moves }) = jump(blocks, problem, here, way) else { continue };
            if self.not_closed.contains(cell) {
                let g = current.g + u64::from(moves) * graph.cost(way);
                let h = problem.heuristic(cell);
                let entry = OpenEntry { priority: g + h, g, cell, way_back: graph.back(here, way) };
                self.open.push((entry, Some(index)));
                entry.report_pushed(here, Some(h), observer);
            }
        }
        SearchStatus::Running
    }

    #[inline(always)]
    fn pop_lowest(&mut self) -> Option<(OpenEntry, Parent)> {
        loop {
            let (entry, parent) = self.open.pop()?;
            if self.not_closed.contains(entry.cell) {
                return Some((entry, parent));
            }
        }
    }

    /// The route to the jump point that was closed last.
    fn route(&self, graph: impl Graph, problem: &Problem<'_>) -> Route {
        let parent = |node: &&ClosedNode| {
            (node.cell != problem.start()).then(|| &self.closed[node.parent as usize])
        };
        let to_start: Vec<&ClosedNode> =
            std::iter::successors(self.closed.last(), parent).collect();
        let mut route = Route::empty_at(&problem.maze.grid, problem.start());
        for node in to_start.into_iter().rev() {
            while route.end() != node.cell {
                route.push(graph, graph.back(node.cell, node.way_back));
            }
        }
        route
    }
}

/// The ways in which a shortest route can go on, having arrived along `way`.
fn ways_onward(blocks: BlockGraph<'_>, here: Cell, way: Way) -> Ways {
    if is_diagonal(way) {
        return diagonal_parts(way).into_iter().chain([way]).collect();
    }
    let mut ways = Ways::NONE.with(way);
    for side in forced_sides(blocks, here, way) {
        // A diagonal's number is four more than that of the first of its two parts, clockwise.
        let first_part = if diagonal_parts(way)[1] == side { way } else { side };
        ways = ways.with(side).with(Way(4 + first_part.0));
    }
    ways
}

/// The sides where a wall has just ended, for someone who came to `here` straight along `way`. The
/// blocks there are the paper's "forced neighbours".
#[inline(always)]
fn forced_sides(blocks: BlockGraph<'_>, here: Cell, way: Way) -> Ways {
    let behind = blocks.step(here, blocks.back(here, way));
    let has_opened = |&side: &Way| {
        blocks.is_road(blocks.step(here, side)) && !blocks.is_road(blocks.step(behind, side))
    };
    way.perpendiculars().into_iter().filter(has_opened).collect()
}

/// The next jump point along `way`, unless a wall comes first.
fn jump(blocks: BlockGraph<'_>, problem: &Problem<'_>, from: Cell, way: Way) -> Option<Jump> {
    if !is_diagonal(way) {
        return jump_straight(blocks, problem, from, way);
    }
    let mut cell = from;
    let mut moves = 0;
    loop {
        cell = blocks.diagonal_step(cell, way)?;
        moves += 1;
        let finds_a_jump_point = |&part: &Way| jump_straight(blocks, problem, cell, part).is_some();
        if problem.is_goal(cell) || diagonal_parts(way).iter().any(finds_a_jump_point) {
            return Some(Jump { cell, moves });
        }
    }
}

fn jump_straight(
    blocks: BlockGraph<'_>,
    problem: &Problem<'_>,
    from: Cell,
    way: Way,
) -> Option<Jump> {
    let mut cell = from;
    let mut moves = 0;
    loop {
        cell = blocks.step(cell, way);
        moves += 1;
        if !blocks.is_road(cell) {
            return None;
        }
        if problem.is_goal(cell) || !forced_sides(blocks, cell, way).is_empty() {
            return Some(Jump { cell, moves });
        }
    }
}

/// It works on one kind of graph only, so it has no use for the generic `SolverImpl`.
impl DynSolver for JumpPointSearch {
    fn advance(
        &mut self,
        problem: &Problem<'_>,
        budget: &mut u64,
        callback: Option<Callback<'_>>,
    ) -> SearchStatus {
        let Some(blocks) = BlockGraph::of(problem.maze) else {
            return SearchStatus::finished(Outcome::GaveUp);
        };
        match callback {
            Some(mut callback) => {
                take_search_steps(budget, || self.step(blocks, problem, &mut callback))
            }
            None => take_search_steps(budget, || self.step(blocks, problem, &mut Unwatched)),
        }
    }

    fn visited(&self) -> u64 {
        self.closed.len() as u64
    }

    fn boxed_clone(&self) -> Box<dyn DynSolver> {
        Box::new(self.clone())
    }
}
