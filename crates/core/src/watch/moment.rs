//! An algorithm after some number of steps, with its working.

use std::sync::Arc;

use super::board::Board;
use super::method::Method;
use super::{Action, Event};
use crate::error::refusal;
use crate::memory::ensure_memory;
use crate::phrase::grouped;
use crate::{
    Cell, Error, Generation, Generator, Grid, Maze, Outcome, Query, Recipe, Search, Solver,
};

/// The most cells of a maze that can be watched.
pub const MAX_WATCHED_CELLS: u64 = 4_200_000;
/// More than any algorithm's board takes.
const BOARD_BYTES_FOR_EACH_SLOT: u64 = 32;

#[derive(Clone)]
enum Work {
    Making(Box<Generation>),
    Seeking(Arc<Maze>, Box<Search>),
    /// The cells that a player stood on, and how many moves have been replayed.
    Replaying(Arc<Maze>, Arc<[Cell]>, usize),
}

/// How a search ended, or a replay.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    /// The maze is made.
    Made,
    /// It found a route of this length, counting √2 for a diagonal move.
    Found(f64),
    /// There is no route.
    NoRoute,
    /// It stopped without knowing.
    GaveUp,
}

/// One frame of an algorithm's work.
#[derive(Clone)]
pub struct Moment {
    work: Work,
    board: Board,
    is_over: bool,
    /// The memory of the algorithm itself.
    work_bytes: usize,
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
    ensure_memory(grid.slots() as u64 * BOARD_BYTES_FOR_EACH_SLOT)
}

impl Moment {
    /// A generator before its first step.
    ///
    /// # Errors
    /// As for [`Generation::new`], or past [`MAX_WATCHED_CELLS`].
    pub fn of_generation(recipe: &Recipe) -> Result<Self, Error> {
        let work_bytes = recipe.memory_needed()? as usize;
        let grid = recipe.carving_grid()?;
        check_size(&grid)?;
        let board = Board::new(&grid, Method::Generator(recipe.generator));
        Ok(Self {
            work: Work::Making(Box::new(Generation::new(recipe)?)),
            board,
            is_over: false,
            work_bytes,
        })
    }

    /// A solver before its first step. Its [`maze`](Self::maze) has the ends that the query asks
    /// for.
    ///
    /// # Errors
    /// As for [`Search::new`], or past [`MAX_WATCHED_CELLS`].
    pub fn of_search(maze: &Maze, query: Query) -> Result<Self, Error> {
        check_size(maze.grid())?;
        let work_bytes = query.memory_needed(maze) as usize;
        let search = Search::new(maze, query)?;
        let (targets, mut maze) = (search.targets(), maze.clone());
        maze.start = targets.start;
        if !targets.goals.is_empty() {
            maze.goals.clone_from(&targets.goals);
        }
        let (solver, is_over) = (targets.solver, search.solution().is_some());
        let mut board = Board::new(maze.grid(), Method::Solver(solver));
        if !is_over && board.method().turns().is_some() {
            if !matches!(solver, Solver::DepthMap | Solver::DeadEndFill) {
                board.seed(maze.start, false);
            }
            if matches!(solver, Solver::DepthMap | Solver::Bidirectional) {
                maze.goals
                    .iter()
                    .for_each(|&goal| board.seed(goal, solver == Solver::Bidirectional));
            }
        }
        Ok(Self {
            work: Work::Seeking(Arc::new(maze), Box::new(search)),
            board,
            is_over,
            work_bytes,
        })
    }

    /// A player before the first move. `cells` are those stood on in this maze, the start included.
    ///
    /// # Errors
    /// Past [`MAX_WATCHED_CELLS`].
    pub fn of_player(maze: &Maze, cells: &[Cell]) -> Result<Self, Error> {
        check_size(maze.grid())?;
        let (board, is_over) = (Board::new(maze.grid(), Method::Player), cells.len() < 2);
        Ok(Self {
            work: Work::Replaying(Arc::new(maze.clone()), cells.into(), 0),
            board,
            is_over,
            work_bytes: 0,
        })
    }

    /// The maze as it stands.
    pub fn maze(&self) -> &Maze {
        match &self.work {
            Work::Making(generation) => generation.maze(),
            Work::Seeking(maze, _) | Work::Replaying(maze, ..) => maze,
        }
    }

    /// The working so far.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The steps taken so far.
    pub fn step(&self) -> u64 {
        match &self.work {
            Work::Making(generation) => generation.steps(),
            Work::Seeking(_, search) => search.steps(),
            Work::Replaying(.., moves) => *moves as u64,
        }
    }

    /// Whether there is no step left.
    pub fn is_over(&self) -> bool {
        self.is_over
    }

    /// How it ended, once it has.
    pub fn ending(&self) -> Option<Ending> {
        self.is_over.then(|| match &self.work {
            Work::Making(_) => Ending::Made,
            Work::Seeking(_, search) => {
                match search.solution().map(|solution| solution.outcome()) {
                    Some(Outcome::Solved(route)) => Ending::Found(route.length()),
                    Some(Outcome::NoRoute) => Ending::NoRoute,
                    _ => Ending::GaveUp,
                }
            }
            Work::Replaying(maze, cells, _) => {
                match cells.last().filter(|last| maze.goals.contains(last)) {
                    Some(&goal) => Ending::Found((self.board.ancestry(goal).count() - 1) as f64),
                    None => Ending::GaveUp,
                }
            }
        })
    }

    /// How many different cells it has examined or, for a generator, reached.
    pub fn visited(&self) -> u64 {
        match &self.work {
            Work::Seeking(_, search) => search.visited(),
            Work::Making(generation) if generation.maze().is_blocks() => {
                generation.maze().open_count()
            }
            _ => self.board.visits().into(),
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
        self.board.number(cell).or_else(|| match &self.work {
            Work::Seeking(maze, search)
                if search.targets().solver == Solver::FloodFill && maze.is_open(cell) =>
            {
                Some(search.fewest_moves(maze, cell))
            }
            _ => None,
        })
    }

    /// The line that the algorithm has in hand: its route, its walk, or its way to the current
    /// cell.
    pub fn thread(&self) -> Vec<Cell> {
        use Generator::{AldousBroder, Backtracker, Garden};
        let board = &self.board;
        if let Work::Seeking(_, search) = &self.work
            && let Some(solution) = search.solution()
        {
            return solution.route().map(|route| route.cells().collect()).unwrap_or_default();
        }
        let is_carving = !matches!(board.action(), Some(Action::Finish | Action::OpenLoop));
        let mut cells: Vec<Cell> = match (board.method(), board.current()) {
            _ if !board.walk().cells().is_empty() => return board.walk().cells().to_vec(),
            (Method::Generator(AldousBroder), _) if is_carving => board.recent().collect(),
            (Method::Generator(Backtracker | Garden), Some(cell)) if is_carving => {
                board.ancestry(cell).collect()
            }
            (Method::Solver(_) | Method::Player, Some(cell)) => board.ancestry(cell).collect(),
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
        match &self.work {
            Work::Making(generation) => generation.clone().finish(),
            _ => Ok(self.maze().clone()),
        }
    }

    /// Takes up to `steps` steps. It returns early after a long step.
    pub fn advance(&mut self, steps: u64) {
        let board = &mut self.board;
        self.is_over = match &mut self.work {
            Work::Making(generation) => generation.advance_watched(steps, |event| board.see(event)),
            Work::Seeking(maze, search) => {
                search.advance_watched(maze, steps, |event| board.see(event))
            }
            Work::Replaying(_, cells, moves) => {
                for pair in cells[*moves..].windows(2).take(steps.try_into().unwrap_or(usize::MAX))
                {
                    replay(board, pair[0], pair[1]);
                    *moves += 1;
                }
                *moves + 1 >= cells.len()
            }
        };
    }

    /// Like [`advance`](Self::advance), but only to count the steps: it leaves the board behind.
    pub(super) fn hurry(&mut self, steps: u64) {
        match &mut self.work {
            Work::Making(generation) => self.is_over = generation.advance(steps),
            Work::Seeking(maze, search) => self.is_over = search.advance(maze, steps),
            Work::Replaying(..) => self.advance(steps),
        }
    }

    /// About how much memory a copy takes. An algorithm holds a waiting cell a few times at most.
    pub(super) fn bytes(&self) -> usize {
        self.board.bytes() + self.work_bytes + 64 * self.board.frontier().len()
    }
}

fn replay(board: &mut Board, from: Cell, cell: Cell) {
    let is_new = board.rank(cell).is_none() && cell != from;
    board.see(Event::Step(if is_new { Action::Walk } else { Action::Backtrack }));
    board.see(Event::Moved(cell));
    board.see(Event::Visited { cell: from, from: None });
    board.see(Event::Visited { cell, from: is_new.then_some(from) });
}
