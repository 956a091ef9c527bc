//! An algorithm, paused after some number of steps.

use std::sync::Arc;

use super::algorithm::Algorithm;
use super::state::AlgorithmState;
use crate::error::refusal;
use crate::event::{Action, Event};
use crate::memory::ensure_memory;
use crate::phrase::grouped;
use crate::{
    Cell, Error, Generation, Generator, Grid, Maze, Outcome, Query, Recipe, Search, Solver,
};

/// The most cells of a maze that can be watched.
pub const MAX_WATCHED_CELLS: u64 = 4_200_000;
/// More than any algorithm's state takes.
const STATE_BYTES_FOR_EACH_SLOT: u64 = 32;

#[derive(Clone)]
enum Run {
    Generation(Box<Generation>),
    Search(Arc<Maze>, Box<Search>),
    /// The cells that a player stood on, and how many moves have been replayed.
    Replay(Arc<Maze>, Arc<[Cell]>, usize),
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    /// The maze is made.
    Made,
    /// It found a route of this [cost](crate::Route::cost), which with no terrain is its length.
    Found(f64),
    /// There is no route.
    NoRoute,
    /// It stopped without knowing.
    GaveUp,
}

/// One frame of an algorithm's work.
#[derive(Clone)]
pub struct Snapshot {
    run: Run,
    state: AlgorithmState,
    is_over: bool,
    /// The memory of the algorithm itself.
    run_bytes: usize,
}

fn check_size(grid: &Grid) -> Result<(), Error> {
    if grid.cell_count() > MAX_WATCHED_CELLS {
        return Err(refusal!(
            Limit,
            "too-large-to-watch",
            cells = grouped(grid.cell_count()),
            most = grouped(MAX_WATCHED_CELLS)
        ));
    }
    ensure_memory(grid.slots() as u64 * STATE_BYTES_FOR_EACH_SLOT)
}

impl Snapshot {
    /// A generator before its first step.
    ///
    /// # Errors
    /// As for [`Generation::new`], or past [`MAX_WATCHED_CELLS`].
    pub fn of_generation(recipe: &Recipe) -> Result<Self, Error> {
        let run_bytes = recipe.memory_needed()? as usize;
        let grid = recipe.carving_grid()?;
        check_size(&grid)?;
        let state = AlgorithmState::new(&grid, Algorithm::Generator(recipe.generator));
        Ok(Self {
            run: Run::Generation(Box::new(Generation::new(recipe)?)),
            state,
            is_over: false,
            run_bytes,
        })
    }

    /// A solver before its first step. Its [`maze`](Self::maze) has the ends that the query asks
    /// for.
    ///
    /// # Errors
    /// As for [`Search::new`], or past [`MAX_WATCHED_CELLS`].
    pub fn of_search(maze: &Maze, query: Query) -> Result<Self, Error> {
        check_size(maze.grid())?;
        let run_bytes = query.memory_needed(maze) as usize;
        let search = Search::new(maze, query)?;
        let query = search.query();
        let mut maze = maze.clone();
        maze.start = query.start;
        if !query.goals.is_empty() {
            maze.goals.clone_from(&query.goals);
        }
        let is_over = search.solution().is_some();
        let mut state = AlgorithmState::new(maze.grid(), Algorithm::Solver(query.solver));
        state.set_uses_buckets(query.suits_buckets());
        if !is_over {
            queue_the_ends(&mut state, query.solver, &maze);
        }
        Ok(Self { run: Run::Search(Arc::new(maze), Box::new(search)), state, is_over, run_bytes })
    }

    /// A player before the first move. `cells` are those stood on in this maze, the start included.
    ///
    /// # Errors
    /// Past [`MAX_WATCHED_CELLS`].
    pub fn of_player(maze: &Maze, cells: &[Cell]) -> Result<Self, Error> {
        check_size(maze.grid())?;
        let state = AlgorithmState::new(maze.grid(), Algorithm::Player);
        let is_over = cells.len() < 2;
        Ok(Self {
            run: Run::Replay(Arc::new(maze.clone()), cells.into(), 0),
            state,
            is_over,
            run_bytes: 0,
        })
    }

    /// The maze as it stands.
    pub fn maze(&self) -> &Maze {
        match &self.run {
            Run::Generation(generation) => generation.maze(),
            Run::Search(maze, _) | Run::Replay(maze, ..) => maze,
        }
    }

    /// What the algorithm knows so far.
    pub fn state(&self) -> &AlgorithmState {
        &self.state
    }

    /// The steps taken so far.
    pub fn step(&self) -> u64 {
        match &self.run {
            Run::Generation(generation) => generation.steps(),
            Run::Search(_, search) => search.steps(),
            Run::Replay(.., moves) => *moves as u64,
        }
    }

    /// Whether there is no step left.
    pub fn is_over(&self) -> bool {
        self.is_over
    }

    /// How it ended, once it has.
    pub fn ending(&self) -> Option<Ending> {
        self.is_over.then(|| match &self.run {
            Run::Generation(_) => Ending::Made,
            Run::Search(maze, search) => match search.solution().map(|it| it.outcome()) {
                Some(Outcome::Solved(route)) => Ending::Found(route.cost(maze)),
                Some(Outcome::NoRoute) => Ending::NoRoute,
                _ => Ending::GaveUp,
            },
            Run::Replay(maze, cells, _) => {
                match cells.last().filter(|last| maze.goals.contains(last)) {
                    Some(&goal) => {
                        let entered = self.state.ancestry(goal).filter(|&cell| cell != cells[0]);
                        Ending::Found(entered.map(|cell| f64::from(maze.cost(cell))).sum())
                    }
                    None => Ending::GaveUp,
                }
            }
        })
    }

    /// How many different cells it has examined or, for a generator, reached.
    pub fn visited(&self) -> u64 {
        match &self.run {
            Run::Search(_, search) => search.visited(),
            Run::Generation(generation) if generation.maze().is_blocks() => {
                generation.maze().open_count()
            }
            _ => self.state.visits().into(),
        }
    }

    /// How many passages the maze has now or, in a block maze, roads.
    pub fn openings(&self) -> u64 {
        let maze = self.maze();
        maze.passages.as_ref().map_or_else(|| maze.open_count(), |passages| passages.count())
    }

    /// A cell's distance to the goal, as far as the solver knows. Flood fill begins with a guess
    /// for every cell.
    pub fn number(&self, cell: Cell) -> Option<u32> {
        self.state.number(cell).or_else(|| match &self.run {
            Run::Search(maze, search)
                if search.query().solver == Solver::FloodFill && maze.is_open(cell) =>
            {
                Some(search.fewest_moves(maze, cell))
            }
            _ => None,
        })
    }

    /// The line of cells to draw: its route, its walk, or its way to the current
    /// cell.
    pub fn current_path(&self) -> Vec<Cell> {
        use Generator::{AldousBroder, Backtracker, Garden};
        let state = &self.state;
        if let Run::Search(_, search) = &self.run
            && let Some(solution) = search.solution()
        {
            return solution.route().map(|route| route.cells().collect()).unwrap_or_default();
        }
        let is_carving = !matches!(state.action(), Some(Action::Finish | Action::OpenLoop));
        let mut cells: Vec<Cell> = match (state.algorithm(), state.current()) {
            _ if !state.walk().cells().is_empty() => return state.walk().cells().to_vec(),
            (Algorithm::Generator(AldousBroder), _) if is_carving => state.recent().collect(),
            (Algorithm::Generator(Backtracker | Garden), Some(cell)) if is_carving => {
                state.ancestry(cell).collect()
            }
            (Algorithm::Solver(_) | Algorithm::Player, Some(cell)) => {
                state.ancestry(cell).collect()
            }
            _ => Vec::new(),
        };
        cells.reverse();
        cells
    }

    /// The maze that a generator ends with, its items placed and its walls turned to blocks if the
    /// recipe says so.
    ///
    /// # Errors
    /// As for [`Generation::finish`].
    pub fn finished_maze(&self) -> Result<Maze, Error> {
        match &self.run {
            Run::Generation(generation) => generation.clone().finish(),
            _ => Ok(self.maze().clone()),
        }
    }

    /// Takes up to `steps` steps. It returns early after a long step.
    pub fn advance(&mut self, steps: u64) {
        let state = &mut self.state;
        self.is_over = match &mut self.run {
            Run::Generation(generation) => {
                generation.advance_watched(steps, |event| state.apply(event))
            }
            Run::Search(maze, search) => {
                search.advance_watched(maze, steps, |event| state.apply(event))
            }
            Run::Replay(_, cells, moves) => {
                for pair in cells[*moves..].windows(2).take(steps.try_into().unwrap_or(usize::MAX))
                {
                    replay(state, pair[0], pair[1]);
                    *moves += 1;
                }
                *moves + 1 >= cells.len()
            }
        };
    }

    /// Like [`advance`](Self::advance), but only to count the steps: the state is left behind.
    pub(super) fn advance_unwatched(&mut self, steps: u64) {
        match &mut self.run {
            Run::Generation(generation) => self.is_over = generation.advance(steps),
            Run::Search(maze, search) => self.is_over = search.advance(maze, steps),
            Run::Replay(..) => self.advance(steps),
        }
    }

    /// About how much memory a copy takes. An algorithm holds a waiting cell a few times at most.
    pub(super) fn bytes(&self) -> usize {
        self.state.bytes() + self.run_bytes + 64 * self.state.frontier().len()
    }
}

/// No event tells of the cells that a solver begins with in its frontier.
fn queue_the_ends(state: &mut AlgorithmState, solver: Solver, maze: &Maze) {
    if state.algorithm().frontier_kind().is_none() {
        return;
    }
    if !matches!(solver, Solver::DepthMap | Solver::DeadEndFill) {
        state.queue_at_start(maze.start, false);
    }
    if matches!(solver, Solver::DepthMap | Solver::Bidirectional) {
        for &goal in &maze.goals {
            state.queue_at_start(goal, solver == Solver::Bidirectional);
        }
    }
}

fn replay(state: &mut AlgorithmState, from: Cell, cell: Cell) {
    let is_new = state.rank(cell).is_none() && cell != from;
    state.apply(Event::Step(if is_new { Action::Walk } else { Action::Backtrack }));
    state.apply(Event::Moved(cell));
    state.apply(Event::Visited { cell: from, from: None });
    state.apply(Event::Visited { cell, from: is_new.then_some(from) });
}
