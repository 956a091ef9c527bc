//! Flood fill, as a micromouse does it.
//!
//! Every cell has a number: its distance to the goal if the walls not yet seen were open. The mouse
//! moves to a lower number. When walls leave it none, it floods again, which raises the numbers.
//!
//! It finds a route if there is one, and it stops once the walls that it has seen shut it in or
//! shut the goal off. The mouse may cross the maze many times, so the worst case is n², and n√n is
//! usual.
//!
//! A real mouse numbers the whole maze afresh each time. A flood here covers only the cells round
//! the mouse whose numbers matter to its next moves.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::Outcome;
use super::driver::{SearchStatus, SolverImpl};
use super::graph::Graph;
use super::problem::Problem;
use super::walker::Walker;
use crate::bit_set::BitSet;
use crate::event::{Action, Event, Observer};
use crate::grid::Lattice;
use crate::{Cell, Way, Ways};

#[derive(Clone)]
pub(super) struct FloodFill {
    walker: Walker,
    /// The numbers that floods have raised; 0 for the rest.
    raised: Vec<u32>,
    /// The cells whose numbers the flood under way must work out again.
    stale: BitSet,
    /// How many numbers floods have worked out in all.
    work: u64,
    /// The `work` at which to ask next whether the goal is shut off.
    next_goal_check: u64,
}

/// A cell that the search for stale cells has reached. The lowest is taken first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    /// The moves from the mouse to the cell, plus the cell's number.
    total: u32,
    number: u32,
    cell: Cell,
}

impl SolverImpl for FloodFill {
    fn new(problem: &Problem<'_>) -> Self {
        let slots = problem.maze.grid.slots();
        Self {
            walker: Walker::new(problem),
            raised: vec![0; slots],
            stale: BitSet::new(slots),
            work: 0,
            next_goal_check: 1,
        }
    }

    #[inline(always)]
    fn step(
        &mut self,
        graph: impl Graph,
        problem: &Problem<'_>,
        observer: &mut impl Observer,
    ) -> SearchStatus {
        let here = self.walker.here;
        let number = self.number(problem, here);
        if let Some((way, next_number)) = self.way_downhill(graph, problem, number) {
            let status = self.walker.walk(graph, problem, way, Action::Descend, observer);
            observer.emit(Event::Numbered(here, number));
            observer.emit(Event::Numbered(self.walker.here, next_number));
            return status;
        }

        observer.begin_step(Action::Reflood, here);
        let boundary = self.mark_stale_cells(graph, problem);
        if boundary.is_empty() || self.finds_goal_shut_off(graph, problem) {
            return SearchStatus::finished(Outcome::NoRoute);
        }
        self.renumber(graph, boundary, observer);
        SearchStatus::Running
    }

    fn visited(&self) -> u64 {
        self.walker.visited
    }
}

impl FloodFill {
    #[inline(always)]
    fn number(&self, problem: &Problem<'_>, cell: Cell) -> u32 {
        match self.raised[cell.index()] {
            0 => problem.heuristic_moves(cell),
            number => number,
        }
    }

    /// The exit to the lowest number, and that number, if the mouse may take it from `number`.
    #[inline(always)]
    fn way_downhill(
        &self,
        graph: impl Graph,
        problem: &Problem<'_>,
        number: u32,
    ) -> Option<(Way, u32)> {
        let here = self.walker.here;
        // Among equal numbers, a new cell sorts first.
        let choices = graph.exits(here).iter().map(|way| {
            let next = graph.step(here, way);
            (self.number(problem, next), !self.walker.unvisited.contains(next), way)
        });
        let (lowest, is_known, way) = choices.min()?;
        // A move to an equal number must be to a new cell, or the mouse could go in circles.
        (lowest < number || (lowest == number && !is_known)).then_some((way, lowest))
    }

    /// Runs A* from the mouse until the most promising cell is a new one. The cells passed on the
    /// way are stale, since their numbers promised a shorter route than there is.
    ///
    /// Returns the cells beside them, each after its number. With none, the mouse is shut in.
    fn mark_stale_cells(&mut self, graph: impl Graph, problem: &Problem<'_>) -> Vec<(u32, Cell)> {
        let mouse = Candidate { total: 0, number: 0, cell: self.walker.here };
        let mut heap = BinaryHeap::from([Reverse(mouse)]);
        while let Some(&Reverse(best)) = heap.peek()
            && !self.walker.unvisited.contains(best.cell)
        {
            heap.pop();
            if self.stale.contains(best.cell) {
                continue;
            }
            self.stale.insert(best.cell);
            self.work += 1;
            let moves = best.total - best.number + 1;
            for cell in graph.exits(best.cell).iter().map(|way| graph.step(best.cell, way)) {
                if !self.stale.contains(cell) {
                    let number = self.number(problem, cell);
                    heap.push(Reverse(Candidate { total: moves + number, number, cell }));
                }
            }
        }
        let waiting = heap.into_iter().map(|Reverse(candidate)| (candidate.number, candidate.cell));
        waiting.filter(|&(_, cell)| !self.stale.contains(cell)).collect()
    }

    /// Numbers the stale cells afresh, breadth first from the `boundary` inward.
    fn renumber(
        &mut self,
        graph: impl Graph,
        mut boundary: Vec<(u32, Cell)>,
        observer: &mut impl Observer,
    ) {
        // Both lists are in order of number, so the lowest of all is at the head of one of them.
        boundary.sort_unstable();
        let mut boundary = boundary.into_iter().peekable();
        let mut renumbered = VecDeque::new();
        while let Some((number, here)) = boundary
            .next_if(|head| renumbered.front().is_none_or(|other| head <= other))
            .or_else(|| renumbered.pop_front())
        {
            for next in graph.exits_to(&self.stale, here).iter().map(|way| graph.step(here, way)) {
                self.stale.remove(next);
                self.raised[next.index()] = number + 1;
                renumbered.push_back((number + 1, next));
                observer.emit(Event::Numbered(next, number + 1));
            }
        }
    }

    /// Floods that stay near the mouse never notice that the goal is walled in, so now and then one
    /// spreads from the goal instead. That happens each time the work doubles, and goes no farther
    /// than the work so far, which keeps its cost in proportion.
    fn finds_goal_shut_off(&mut self, graph: impl Graph, problem: &Problem<'_>) -> bool {
        if self.work < self.next_goal_check {
            return false;
        }
        self.next_goal_check = 2 * self.work;

        let maze = problem.maze;
        let lattice = graph.lattice();
        let is_walked = |cell: Cell| maze.is_open(cell) && !self.walker.unvisited.contains(cell);
        // The mouse knows the maze's outline, but not which blocks are solid until it sees them.
        let cells = if maze.is_blocks() { maze.grid.all_cells() } else { maze.open_cells() };
        let mut unreached = cells.clone();
        let mut stack = problem.query.goals.clone();
        stack.iter().for_each(|&goal| unreached.remove(goal));
        for _ in 0..self.work {
            let Some(here) = stack.pop() else { return true };
            let neighbours = lattice.ways_to(&cells, here).iter();
            let to_walked: Ways =
                neighbours.filter(|&way| is_walked(graph.step(here, way))).collect();
            if !maze.is_open(here) && !to_walked.is_empty() {
                continue;
            }
            if !graph.exits(here).and(to_walked).is_empty() {
                return false;
            }
            for way in lattice.ways_to(&unreached, here).except(to_walked) {
                unreached.remove(graph.step(here, way));
                stack.push(graph.step(here, way));
            }
        }
        false
    }
}
