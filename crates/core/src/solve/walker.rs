//! What the solvers that walk the maze have in common: where they stand, and how they first came to
//! each cell.

use super::Outcome;
use super::driver::SearchStatus;
use super::graph::Graph;
use super::problem::Problem;
use super::search_tree::Parents;
use crate::bit_set::BitSet;
use crate::event::{Action, Event, Observer};
use crate::{Cell, Way, Ways};

/// Someone who walks the maze a move at a time. A cell's parent is the cell from which it was first
/// entered, so following the parents back gives the walk without its detours.
#[derive(Clone)]
pub(super) struct Walker {
    pub here: Cell,
    /// The way back to the cell before, once it has moved.
    pub behind: Option<Way>,
    pub unvisited: BitSet,
    pub visited: u64,
    pub moves: u64,
    parents: Parents,
}

impl Walker {
    pub fn new(problem: &Problem<'_>) -> Self {
        let mut unvisited = problem.maze.open_cells();
        unvisited.remove(problem.start());
        Self {
            here: problem.start(),
            behind: None,
            unvisited,
            visited: 1,
            moves: 0,
            parents: Parents::new(problem),
        }
    }

    /// Takes the step of moving by `way`, which ends the search if it reaches a goal.
    #[inline(always)]
    pub fn walk(
        &mut self,
        graph: impl Graph,
        problem: &Problem<'_>,
        way: Way,
        action: Action,
        observer: &mut impl Observer,
    ) -> SearchStatus {
        let from = self.here;
        let back = graph.back(from, way);
        self.here = graph.step(from, way);
        self.behind = Some(back);
        self.moves += 1;
        observer.begin_step(action, self.here);
        if self.moves == 1 {
            observer.emit(Event::Visited { cell: from, from: None });
        }
        if self.unvisited.contains(self.here) {
            self.unvisited.remove(self.here);
            self.visited += 1;
            self.parents.set(graph, self.here, back);
            observer.emit(Event::Visited { cell: self.here, from: Some(from) });
            if problem.is_goal(self.here) {
                return SearchStatus::solved(self.parents.route_to(graph, problem, self.here));
            }
        }
        SearchStatus::Running
    }

    /// The way by which it first came here. It means nothing at the start.
    #[inline(always)]
    pub fn first_way_back(&self, graph: impl Graph) -> Way {
        self.parents.way_back(graph, self.here)
    }

    /// Takes the step of stopping.
    pub fn stop(&self, outcome: Outcome, observer: &mut impl Observer) -> SearchStatus {
        observer.begin_step(Action::Finish, self.here);
        SearchStatus::finished(outcome)
    }
}

/// `exits` as a hand on the right wall meets them, for a walker whose way back is `behind`; that
/// one comes last.
#[inline(always)]
pub(super) fn from_the_right(exits: Ways, behind: Way) -> impl Iterator<Item = Way> {
    // Ways are numbered clockwise, so this counts down from `behind` and wraps round. Rotating the
    // set puts `behind` at bit 0, and the highest bit is then always the next exit.
    let mut rotated = exits.0.rotate_right(behind.0.into());
    std::iter::from_fn(move || {
        let highest = rotated.checked_ilog2()?;
        rotated ^= 1 << highest;
        Some(Way((highest as u8 + behind.0) % 16))
    })
}
