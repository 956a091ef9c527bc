//! What a solver must provide, and the loop that drives it.

use super::paths::{AnyPaths, DIAGONAL, Diagonals, Paths, Roads, STRAIGHT, with_paths};
use super::{Outcome, Route, Solver};
use crate::event::{Observer, Unwatched, Watch};
use crate::grid::WayMap;
use crate::{Cell, Maze, Position};

/// Past this many goals, working out a guess for each costs more than it saves.
const MOST_GOALS_TO_AIM_AT: usize = 64;

/// The ends of a search. The start is open and is not a goal; the goals are open and sorted.
#[derive(Clone)]
pub(crate) struct Targets {
    pub solver: Solver,
    pub diagonal: bool,
    pub seed: u64,
    pub start: Cell,
    pub goals: Vec<Cell>,
    pub goal_positions: Vec<Position>,
}

/// A search and its maze.
#[derive(Clone, Copy)]
pub(crate) struct Task<'a> {
    pub maze: &'a Maze,
    pub targets: &'a Targets,
}

impl Task<'_> {
    #[inline(always)]
    pub fn start(&self) -> Cell {
        self.targets.start
    }

    #[inline(always)]
    pub fn is_goal(&self, cell: Cell) -> bool {
        match self.targets.goals[..] {
            [only] => cell == only,
            ref goals => goals.binary_search(&cell).is_ok(),
        }
    }

    /// A cost that no route from `cell` to a goal can beat.
    #[inline]
    pub fn estimate(&self, cell: Cell) -> u64 {
        let (grid, goals) = (&self.maze.grid, &self.targets.goal_positions);
        if goals.len() > MOST_GOALS_TO_AIM_AT {
            return 0;
        }
        let from = grid.position(cell);
        let to_goal = |&to: &Position| {
            let moves = u64::from(grid.fewest_moves(from, to));
            if self.targets.diagonal {
                let corners = u64::from(from.row.abs_diff(to.row).min(from.col.abs_diff(to.col)));
                (moves - 2 * corners) * STRAIGHT + corners * DIAGONAL
            } else if self.maze.is_woven() {
                moves.div_ceil(2) * STRAIGHT
            } else {
                moves * STRAIGHT
            }
        };
        goals.iter().map(to_goal).min().unwrap_or(0)
    }

    /// An empty record of the way back from each cell.
    pub fn ways_back(&self) -> WayMap {
        let width = if self.targets.diagonal { 4 } else { AnyPaths(self.maze).packed_bits() };
        WayMap::new(self.maze.grid.slots(), width)
    }

    /// The route from the start to `cell`.
    #[cold]
    pub fn route_to(&self, paths: impl Paths, ways_back: &WayMap, cell: Cell) -> Route {
        Route::standing_at(&self.maze.grid, self.start()).extend_to(paths, ways_back, cell)
    }
}

/// How a step of a solver ended. The outcome is boxed so that the usual answer fits a register.
pub(crate) type Verdict = Option<Box<Outcome>>;

#[cold]
pub(super) fn conclude(outcome: Outcome) -> Verdict {
    Some(Box::new(outcome))
}

/// A solver: cloneable state and one step.
pub(crate) trait Seeker: Clone + Send + Sync + 'static {
    const TAKES_DIAGONALS: bool = false;

    fn new(task: &Task<'_>) -> Self;

    fn step(&mut self, paths: impl Paths, task: &Task<'_>, watch: &mut impl Watch) -> Verdict;

    /// How many different cells it has examined.
    fn visited(&self) -> u64;
}

/// Any solver at work.
pub(crate) trait Seeking: Send + Sync {
    fn advance(&mut self, task: &Task<'_>, budget: &mut u64, by: Option<Observer<'_>>) -> Verdict;
    fn visited(&self) -> u64;
    fn duplicate(&self) -> Box<dyn Seeking>;
}

impl Clone for Box<dyn Seeking> {
    fn clone(&self) -> Self {
        self.duplicate()
    }
}

pub(super) fn begin<S: Seeker>(task: &Task<'_>) -> Box<dyn Seeking> {
    Box::new(S::new(task))
}

/// The hot loop. As a function of its own, its arguments cannot alias, so the state stays in
/// registers.
#[inline(never)]
fn run(
    seeker: &mut impl Seeker,
    paths: impl Paths,
    task: &Task<'_>,
    budget: &mut u64,
    mut watch: impl Watch,
) -> Verdict {
    let (mut left, mut verdict) = (*budget, None);
    while left > 0 && verdict.is_none() {
        verdict = seeker.step(paths, task, &mut watch);
        left -= 1;
    }
    *budget = left;
    verdict
}

impl<S: Seeker> Seeking for S {
    fn advance(&mut self, task: &Task<'_>, budget: &mut u64, by: Option<Observer<'_>>) -> Verdict {
        let any = AnyPaths(task.maze);
        if S::TAKES_DIAGONALS && task.targets.diagonal {
            return match (by, Roads::of(task.maze)) {
                (Some(observer), _) => run(self, Diagonals(any), task, budget, observer),
                (None, Some(roads)) => run(self, Diagonals(roads), task, budget, Unwatched),
                (None, None) => run(self, Diagonals(any), task, budget, Unwatched),
            };
        }
        match by {
            Some(observer) => run(self, any, task, budget, observer),
            None => with_paths!(task.maze, |paths| run(self, paths, task, budget, Unwatched)),
        }
    }

    fn visited(&self) -> u64 {
        Seeker::visited(self)
    }

    fn duplicate(&self) -> Box<dyn Seeking> {
        Box::new(self.clone())
    }
}
