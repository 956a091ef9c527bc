//! From a [`Source`] to a maze, and on to a game. Both go a slice at a time, so that they can show
//! progress and be cancelled, and both ask for memory before they use it.

use std::sync::Arc;

use jiff::civil::Date;
use mazewing_core::{Error, Generation, Maze, Query, Solver};
use web_time::{Duration, Instant};

use super::route_search::{RouteSearch, STEPS_IN_A_SLICE};
use crate::{Game, NewGame, Origin, Progress, Source, Start, daily, daily_puzzle, journey};

/// The share of the progress bar for making a maze; finding its par has the rest.
const MAKING: f32 = 0.65;
/// Working out the progress of a generation reads the whole maze.
const BETWEEN_REPORTS: Duration = Duration::from_millis(200);

/// What only the platform knows.
#[derive(Clone, Copy, Debug)]
pub struct System {
    /// The local date, which decides the daily maze.
    pub today: fn() -> Date,
    /// A seed that nobody has chosen.
    pub fresh_seed: fn() -> u64,
    /// Refuses work that needs more bytes than can be had.
    pub check_memory: fn(u64) -> Result<(), Error>,
}

/// Makes the maze of a [`Source`].
pub struct MazeLoader {
    source: Source,
    system: System,
    generation: Option<Generation>,
}

impl MazeLoader {
    /// Nothing is done until the first slice.
    pub fn new(source: Source, system: System) -> Self {
        Self { source, system, generation: None }
    }

    /// Does a slice of the work. The last gives the maze, and where it is truly from.
    ///
    /// # Errors
    /// If the source is damaged or refused, or memory is short.
    pub fn advance(&mut self) -> Result<Option<(Arc<Maze>, Origin)>, Error> {
        let Some(maze) = self.advance_making()? else { return Ok(None) };
        let origin = self.origin_of(&maze);
        if let Source::Run(run) = &self.source {
            run.check_in(&Game::with_par(maze.clone(), origin.clone(), None))?;
        }
        Ok(Some((maze, origin)))
    }

    /// The share that is done. Ask a few times a second at most.
    pub fn progress(&self) -> f32 {
        self.generation.as_ref().map_or(0.0, Generation::progress)
    }

    fn advance_making(&mut self) -> Result<Option<Arc<Maze>>, Error> {
        if let Some(mut generation) = self.generation.take() {
            if generation.advance(STEPS_IN_A_SLICE) {
                return Ok(Some(generation.finish()?.into()));
            }
            self.generation = Some(generation);
            return Ok(None);
        }
        if let Some(recipe) = self.source.recipe() {
            (self.system.check_memory)(recipe.memory_needed()?)?;
            self.generation = Some(Generation::new(&recipe)?);
            return Ok(None);
        }
        let maze = match (&self.source, self.source.code()) {
            (Source::Maze(maze, _), _) => return Ok(Some(maze.clone())),
            (Source::Origin(origin), _) => origin.maze()?,
            (Source::Saved(entry), None) => entry.work.unpack_maze()?,
            (_, code) => Maze::from_code(code.unwrap_or_default())?,
        };
        Ok(Some(maze.into()))
    }

    /// Only a level's or a day's own maze earns its record, and it does so however it arrives.
    fn origin_of(&self, maze: &Maze) -> Origin {
        let claimed = match &self.source {
            Source::Recipe(_) => return Origin::Made,
            Source::Origin(origin) | Source::Maze(_, origin) => return origin.clone(),
            Source::Saved(entry) => return entry.work.origin.clone(),
            Source::Code(_, claimed) => claimed,
            Source::Run(run) => &run.origin,
        };
        // A friend in another time zone may be a day ahead or behind.
        let today = (self.system.today)();
        let claimed_day =
            if let Origin::Daily(day) | Origin::Puzzle(day) = claimed { Some(*day) } else { None };
        for day in [claimed_day, Some(today), today.yesterday().ok(), today.tomorrow().ok()]
            .into_iter()
            .flatten()
        {
            if daily::is_maze_of(day, maze) {
                return Origin::Daily(day);
            } else if daily_puzzle::is_maze_of(day, maze) {
                return Origin::Puzzle(day);
            }
        }
        match (journey::level_of(maze), claimed) {
            (Some(level), _) => Origin::Journey(level),
            (None, Origin::File(_)) => claimed.clone(),
            (None, _) => Origin::Made,
        }
    }
}

/// Makes the maze of a [`Source`], and finds its par.
pub struct GameLoader {
    maze: MazeLoader,
    solving: Option<(Game, RouteSearch)>,
    next_report: Instant,
}

impl GameLoader {
    /// Nothing is done until the first slice.
    pub fn new(source: Source, system: System) -> Self {
        Self { maze: MazeLoader::new(source, system), solving: None, next_report: Instant::now() }
    }

    /// Does a slice of the work, as a [`Job`](crate::Job) wants it. The last gives the game, or
    /// the reason against it.
    pub fn advance(&mut self, progress: &Progress) -> Option<Result<NewGame, Error>> {
        match self.solving.take() {
            Some((game, search)) => self.solve(game, search, progress).map(Ok),
            None => self.make(progress).err().map(Err),
        }
    }

    /// Does all of the work.
    ///
    /// # Errors
    /// As for [`MazeLoader::advance`].
    pub fn finish(mut self) -> Result<NewGame, Error> {
        loop {
            if let Some(result) = self.advance(&Progress::default()) {
                return result;
            }
        }
    }

    fn make(&mut self, progress: &Progress) -> Result<(), Error> {
        if let Some((maze, origin)) = self.maze.advance()? {
            (self.maze.system.check_memory)(Query::new(Solver::Bfs).memory_needed(&maze))?;
            let game = Game::with_par(maze, origin, None);
            let search = RouteSearch::new(game.maze(), game.state_after(0))?;
            self.solving = Some((game, search));
        } else if Instant::now() >= self.next_report {
            progress.set(MAKING * self.maze.progress());
            self.next_report = Instant::now() + BETWEEN_REPORTS;
        }
        Ok(())
    }

    fn solve(
        &mut self,
        game: Game,
        mut search: RouteSearch,
        progress: &Progress,
    ) -> Option<NewGame> {
        if !search.advance() {
            progress.set(MAKING + (1.0 - MAKING) * search.progress());
            self.solving = Some((game, search));
            return None;
        }
        let par = search.finish().map(|route| route.cost(game.maze()).round() as u32);
        let game = Game::with_par(game.maze().clone(), game.origin().clone(), par);
        // Looking for its save would otherwise work these out while input waits.
        if game.code().is_none() {
            game.fingerprint();
        }
        let start = match &self.maze.source {
            Source::Saved(entry) => Start::Saved(entry.slot.clone()),
            Source::Run(run) => Start::Race(run.clone()),
            _ => Start::Newest,
        };
        Some(NewGame { game, start })
    }
}
