//! A solver at work, a step at a time.

use std::fmt;

use super::driver::{DynSolver, SearchStatus};
use super::problem::{Problem, ResolvedQuery, UNWEIGHTED};
use super::search_tree::Parents;
use super::{Guarantee, Heuristic, Route, Solver, heuristic};
use crate::error::refusal;
use crate::event::{Callback, Event};
use crate::memory::ensure_memory;
use crate::phrase::Value;
use crate::{Cell, Error, Maze, limits};

/// What to search for, and how.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Query {
    solver: Solver,
    start: Option<Cell>,
    goals: Vec<Cell>,
    diagonal: bool,
    seed: u64,
    heuristic: Option<Heuristic>,
    /// In thousandths.
    weight: u32,
    ignores_terrain: bool,
}

impl Query {
    /// A search by `solver` between the maze's own ends.
    pub fn new(solver: Solver) -> Self {
        Self {
            solver,
            start: None,
            goals: Vec::new(),
            diagonal: false,
            seed: 0,
            heuristic: None,
            weight: UNWEIGHTED,
            ignores_terrain: false,
        }
    }

    /// Starts elsewhere.
    #[must_use]
    pub fn start(self, start: Cell) -> Self {
        Self { start: Some(start), ..self }
    }

    /// Seeks this goal rather than the maze's own. Call it again for more; the nearest counts.
    #[must_use]
    pub fn goal(mut self, goal: Cell) -> Self {
        self.goals.push(goal);
        self
    }

    /// Allows diagonal moves, which cost √2 and cut no corners.
    #[must_use]
    pub fn diagonal(self, diagonal: bool) -> Self {
        Self { diagonal, ..self }
    }

    /// Seeds the random mouse.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Chooses the guess of A* or greedy search. Without this they use the best that is never too
    /// high for the maze's shape and moves.
    #[must_use]
    pub fn heuristic(self, heuristic: Heuristic) -> Self {
        Self { heuristic: Some(heuristic), ..self }
    }

    /// Multiplies the guess, by a number that is kept to three decimals and within the [`limits`].
    /// Above 1, A* looks at fewer cells, and its route may cost up to that many times the least.
    #[must_use]
    pub fn heuristic_weight(self, weight: f64) -> Self {
        let weight = weight.clamp(0.0, limits::MAX_HEURISTIC_WEIGHT) * f64::from(UNWEIGHTED);
        Self { weight: weight.round() as u32, ..self }
    }

    pub(super) fn ignoring_terrain(self) -> Self {
        Self { ignores_terrain: true, ..self }
    }

    /// The solver.
    pub fn solver(&self) -> Solver {
        self.solver
    }

    /// Whether the route is sure to have the least [cost](Route::cost) among those that see only
    /// walls and terrain.
    pub fn finds_cheapest(&self, maze: &Maze) -> bool {
        let is_admissible = |it: Heuristic| it.is_admissible(maze, self.diagonal);
        let guesses_low = self.weight <= UNWEIGHTED && self.heuristic.is_none_or(is_admissible);
        self.solver.guarantee() == Guarantee::Shortest
            && (self.solver.minds_terrain() || !maze.has_terrain())
            && (guesses_low || self.heuristic == Some(Heuristic::Zero))
    }

    /// The cells where the guess is above the true cost to the goal, in reading order. It takes as
    /// long as a search of the whole maze.
    pub fn overestimated_cells(&self, maze: &Maze) -> Vec<Cell> {
        if self.diagonal && !maze.is_plain_square() {
            return Vec::new();
        }
        heuristic::overestimated_cells(&Problem::new(maze, &self.clone().resolve(maze)))
    }

    fn check(&self, maze: &Maze) -> Result<(), Error> {
        if self.has_own_guess() && !self.solver.takes_heuristic() {
            let able = Solver::ALL.iter().filter(|other| other.takes_heuristic());
            return Err(refusal!(
                Unsupported,
                "solver-without-heuristic",
                solver = Value::Algorithms(vec![self.solver.name()]),
                others = Value::Algorithms(able.map(|other| other.name()).collect())
            )
            .with_remedy("heuristic-solver"));
        }
        self.solver.check(maze, self.takes_diagonals())
    }

    fn has_own_guess(&self) -> bool {
        self.heuristic.is_some() || self.weight != UNWEIGHTED
    }

    /// About how many bytes the search takes, besides the maze.
    pub fn memory_needed(&self, maze: &Maze) -> u64 {
        // The table allows two bits for each parent, as on the plain square grid.
        let extra_bits = Parents::bits_for_a_cell(maze, self.takes_diagonals()).saturating_sub(2);
        let parent_tables = if self.solver == Solver::Bidirectional { 2 } else { 1 };
        let bits = self.solver.info().working_bits + u64::from(extra_bits) * parent_tables;
        // A long route passes a quarter of the cells, at a byte each.
        maze.grid.slots() as u64 * bits / 8 + maze.grid.cell_count() / 4
    }

    fn resolve(self, maze: &Maze) -> ResolvedQuery {
        let diagonal = self.takes_diagonals();
        let is_manhattan = !diagonal && !self.has_own_guess() && maze.is_plain_square();
        let mut goals = if self.goals.is_empty() { maze.goals.clone() } else { self.goals };
        goals.retain(|&goal| maze.is_open(goal));
        goals.sort_unstable();
        goals.dedup();
        ResolvedQuery {
            solver: self.solver,
            diagonal,
            seed: self.seed,
            heuristic: self.heuristic,
            weight: self.weight,
            minds_terrain: maze.has_terrain()
                && self.solver.minds_terrain()
                && !self.ignores_terrain,
            manhattan_goal: match goals[..] {
                [goal] if is_manhattan => Some(maze.grid.position(goal)),
                _ => None,
            },
            start: self.start.unwrap_or(maze.start),
            goal_positions: goals.iter().map(|&goal| maze.grid.position(goal)).collect(),
            goals,
        }
    }

    fn takes_diagonals(&self) -> bool {
        self.diagonal || self.solver == Solver::JumpPoint
    }
}

/// How a search ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(
    clippy::large_enum_variant,
    reason = "a search has only one, and a box would be a nuisance"
)]
pub enum Outcome {
    /// It found this route. A solver that walks the maze reports its walk with the detours left
    /// out.
    Solved(Route),
    /// There is no route.
    NoRoute,
    /// The solver stopped without knowing.
    GaveUp,
}

/// The result of a search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    outcome: Outcome,
    visited: u64,
}

impl Solution {
    /// How it ended.
    pub fn outcome(&self) -> &Outcome {
        &self.outcome
    }

    /// The route, if one was found.
    pub fn route(&self) -> Option<&Route> {
        if let Outcome::Solved(route) = &self.outcome { Some(route) } else { None }
    }

    /// The route, without the rest.
    pub fn into_route(self) -> Option<Route> {
        if let Outcome::Solved(route) = self.outcome { Some(route) } else { None }
    }

    /// How many different cells the solver examined.
    pub fn visited(&self) -> u64 {
        self.visited
    }

    pub(crate) fn new(outcome: Outcome, visited: u64) -> Self {
        Self { outcome, visited }
    }
}

/// A solver at work. It can be paused, watched, cloned as a checkpoint, or dropped to cancel.
///
/// It borrows the maze for one call at a time. Give it the same maze, unchanged, in every call;
/// with another it may panic or never end.
///
/// ```
/// use mazewing_core::{Query, Recipe, Search, Solver};
///
/// let maze = Recipe::new(41, 41).blocks(true).loops(100).generate()?;
/// let query = Query::new(Solver::AStar).goal(maze.locate((21, 21))?).diagonal(true);
/// let mut search = Search::new(&maze, query)?;
/// while !search.advance(&maze, 100) {
///     println!("{} cells so far", search.visited());
/// }
/// assert!(search.finish(&maze).route().is_some());
/// # Ok::<(), mazewing_core::Error>(())
/// ```
#[derive(Clone)]
pub struct Search {
    query: ResolvedQuery,
    state: SearchState,
    steps: u64,
}

#[derive(Clone)]
enum SearchState {
    Running(Box<dyn DynSolver>),
    Ended(Box<Solution>),
}

impl Search {
    /// Sets up a search, with no step taken.
    ///
    /// # Errors
    /// If the solver cannot do what the query asks on this maze, or memory is short.
    pub fn new(maze: &Maze, query: Query) -> Result<Self, Error> {
        query.check(maze)?;
        ensure_memory(query.memory_needed(maze))?;
        Ok(Self::begin(maze, query))
    }

    /// Sets up a search that is known to be possible.
    pub(super) fn begin(maze: &Maze, query: Query) -> Self {
        let query = query.resolve(maze);
        let start = query.start;
        let ended = |outcome, visited| SearchState::Ended(Box::new(Solution { outcome, visited }));
        let state = if !maze.is_open(start) || query.goals.is_empty() {
            ended(Outcome::NoRoute, 0)
        } else if query.goals.contains(&start) {
            ended(Outcome::Solved(Route::empty_at(&maze.grid, start)), 1)
        } else {
            SearchState::Running((query.solver.info().begin)(&Problem::new(maze, &query)))
        };
        Self { query, state, steps: 0 }
    }

    /// Takes up to `steps` steps, and tells whether the search has ended.
    pub fn advance(&mut self, maze: &Maze, steps: u64) -> bool {
        self.run(maze, steps, None)
    }

    /// Like [`advance`](Self::advance), and reports what each step does.
    pub fn advance_watched(
        &mut self,
        maze: &Maze,
        steps: u64,
        mut observer: impl FnMut(Event),
    ) -> bool {
        self.run(maze, steps, Some(&mut observer))
    }

    /// The steps taken so far.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// How many different cells it has examined so far.
    pub fn visited(&self) -> u64 {
        match &self.state {
            SearchState::Running(solver) => solver.visited(),
            SearchState::Ended(solution) => solution.visited,
        }
    }

    /// The result, once it has ended.
    pub fn solution(&self) -> Option<&Solution> {
        if let SearchState::Ended(solution) = &self.state { Some(solution) } else { None }
    }

    /// Takes the steps that are left, and hands over the result.
    pub fn finish(mut self, maze: &Maze) -> Solution {
        loop {
            self.advance(maze, u64::MAX);
            if let SearchState::Ended(solution) = self.state {
                return *solution;
            }
        }
    }

    pub(crate) fn query(&self) -> &ResolvedQuery {
        &self.query
    }

    /// The moves from `cell` to a goal if there were no walls.
    pub(crate) fn fewest_moves(&self, maze: &Maze, cell: Cell) -> u32 {
        Problem::new(maze, &self.query).heuristic_moves(cell)
    }

    fn run(&mut self, maze: &Maze, steps: u64, callback: Option<Callback<'_>>) -> bool {
        let SearchState::Running(solver) = &mut self.state else { return true };
        let mut budget = steps;
        let problem = Problem::new(maze, &self.query);
        let status = solver.advance(&problem, &mut budget, callback);
        self.steps += steps - budget;
        let SearchStatus::Finished(outcome) = status else { return false };
        self.state =
            SearchState::Ended(Box::new(Solution { outcome: *outcome, visited: solver.visited() }));
        true
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Search")
            .field("solver", &self.query.solver)
            .field("steps", &self.steps)
            .finish_non_exhaustive()
    }
}
