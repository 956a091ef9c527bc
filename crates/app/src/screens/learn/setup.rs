//! What is to be watched: the maze, and who works on it.

use std::sync::Arc;

use mazewing_core::micromouse::{centre_cells, start_cell};
use mazewing_core::playback::{Algorithm, Snapshot};
use mazewing_core::{Cell, Error, Generator, Maze, Query, Recipe, Rule, Shape, Solver};
use mazewing_game::{Game, Text};
use serde::{Deserialize, Serialize};

use super::method::{Guess, Method};
use crate::bot::BotCommand;
use crate::stored;

pub const MOST_LANES: usize = 4;
pub const SIDES: std::ops::RangeInclusive<u32> = 3..=200;

/// The choices behind the screen's own mazes.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct MazePlan {
    #[serde(with = "stored::name")]
    pub shape: Shape,
    /// Cells across, whatever their shape. A block maze has about twice as many blocks.
    pub side: u32,
    pub floors: u32,
    pub seed: u64,
    #[serde(with = "stored::name")]
    pub rule: Rule,
    /// The rest are for the maze that solvers get.
    #[serde(with = "stored::name")]
    pub generator: Generator,
    pub loops: u8,
    pub blocks: bool,
    /// The share of the cells that cost more than 1, in percent.
    pub terrain: u8,
}

impl Default for MazePlan {
    fn default() -> Self {
        let shape = Shape::Square;
        let rule = Rule::Mixed;
        let generator = Generator::Backtracker;
        Self {
            shape,
            side: 15,
            floors: 1,
            seed: 1,
            rule,
            generator,
            loops: 70,
            blocks: false,
            terrain: 0,
        }
    }
}

impl MazePlan {
    /// A micromouse contest's, which is what bots expect.
    pub fn contest(seed: u64) -> Self {
        Self { side: 16, seed, generator: Generator::Micromouse, loops: 0, ..Self::default() }
    }

    pub fn is_plain(&self) -> bool {
        self.shape == Shape::Square && self.floors == 1
    }

    fn recipe(&self, generator: Generator, blocks: bool) -> Recipe {
        let (rows, cols) = match self.shape {
            _ if blocks || generator.makes_blocks() => (2 * self.side + 1, 2 * self.side + 1),
            Shape::Circle => (self.side / 2 + 1, 0),
            Shape::Triangle => (self.side * 3 / 4 + 1, self.side * 4 / 3),
            _ => (self.side, self.side),
        };
        let recipe = Recipe::new(rows, cols).shape(self.shape).floors(self.floors).blocks(blocks);
        recipe.generator(generator).rule(self.rule).seed(self.seed)
    }

    /// A maze for solvers. Choices that its shape rules out give way.
    pub fn maze(&self) -> Result<Maze, Error> {
        let fits = self.is_plain() || self.generator.supports_any_grid();
        let generator = if fits { self.generator } else { Generator::Backtracker };
        let recipe = self.recipe(generator, self.blocks && self.is_plain());
        recipe.loops(self.loops).terrain(self.terrain).generate()
    }
}

/// The cells that a player stood on, in order.
pub struct PlayedRun {
    pub maze: Arc<Maze>,
    pub cells: Vec<Cell>,
}

impl PlayedRun {
    /// Steps that were undone count too, as walks back. `None` if the player never moved.
    pub fn of(game: &Game) -> Option<Self> {
        let mut again = game.restarted();
        let mut cells = vec![again.here()];
        for &(_, action) in game.log() {
            again.apply(action);
            cells.push(again.here());
        }
        cells.dedup();
        (cells.len() > 1).then(|| Self { maze: game.maze().clone(), cells })
    }
}

/// Why a lane has nothing to show.
pub enum LaneError {
    NeedsSquares,
    NeedsBlocks,
    RunIsElsewhere,
    BotNeedsSquares,
    Refused(Error),
}

impl LaneError {
    pub fn describe(&self, text: Text) -> String {
        match self {
            Self::NeedsSquares => text.get("learn-needs-squares"),
            Self::NeedsBlocks => text.get("learn-needs-blocks"),
            Self::RunIsElsewhere => text.get("learn-run-elsewhere"),
            Self::BotNeedsSquares => text.get("learn-bot-needs-squares"),
            Self::Refused(error) => text.phrase(error.phrase()),
        }
    }
}

#[derive(Clone)]
pub struct Setup {
    pub generates: bool,
    pub races: bool,
    /// Without a race, only the first of each counts.
    pub solvers: Vec<Method>,
    pub generators: Vec<Method>,
    pub plan: MazePlan,
    pub maze: Arc<Maze>,
    /// The recipe of a maze that was brought here, which generators follow until the plan changes.
    pub recipe: Option<Recipe>,
    /// The maze is the one that the plan makes.
    pub is_planned: bool,
    /// The last maze that the student brought or changed.
    pub own_maze: Option<Arc<Maze>>,
    pub diagonal: bool,
    pub run: Option<Arc<PlayedRun>>,
    pub bot: Option<BotCommand>,
}

/// Only those that guess can race themselves. Otherwise a lane that has the algorithm already gets
/// the one that it displaces.
fn put(lanes: &mut [Method], lane: usize, algorithm: Algorithm) {
    let method = Method::from(algorithm);
    match lanes.iter().position(|other| other.algorithm == algorithm && !method.guesses()) {
        Some(other) => lanes.swap(lane, other),
        None => lanes[lane] = method,
    }
}

impl Setup {
    pub fn new(maze: Arc<Maze>, plan: MazePlan) -> Self {
        let solvers =
            [Solver::Bfs, Solver::AStar, Solver::Dfs].map(|it| Algorithm::Solver(it).into()).into();
        let generators = [Generator::Backtracker, Generator::Kruskal, Generator::Wilson]
            .map(|it| Algorithm::Generator(it).into())
            .into();
        Self {
            generates: false,
            races: false,
            solvers,
            generators,
            plan,
            maze,
            recipe: None,
            is_planned: true,
            own_maze: None,
            diagonal: false,
            run: None,
            bot: None,
        }
    }

    /// Takes a maze from elsewhere. Generators get its grid, and its recipe if it has one.
    pub fn bring(&mut self, maze: Arc<Maze>) {
        let grid = maze.grid();
        let like_it =
            || Recipe::new(grid.rows(), grid.cols()).shape(grid.shape()).floors(grid.floors());
        let mut recipe =
            maze.recipe().cloned().unwrap_or_else(|| like_it().blocks(maze.is_blocks()));
        recipe.keys = 0;
        recipe.nectar = 0;
        recipe.loops = 0;
        recipe.ice = 0;
        recipe.portals = 0;
        recipe.spider = false;
        recipe.terrain = 0;
        recipe.blocks |= recipe.generator.makes_blocks();
        put(&mut self.generators, 0, Algorithm::Generator(recipe.generator));
        self.plan.shape = grid.shape();
        self.plan.floors = grid.floors();
        self.plan.blocks = maze.is_blocks();
        self.plan.rule = recipe.rule;
        self.recipe = recipe.check().is_ok().then_some(recipe);
        self.maze = maze;
        self.make_maze_own();
    }

    pub fn make_maze_own(&mut self) {
        self.own_maze = Some(self.maze.clone());
        self.is_planned = false;
    }

    pub fn is_on_own_maze(&self) -> bool {
        self.own_maze.as_ref().is_some_and(|own| Arc::ptr_eq(own, &self.maze))
    }

    /// Goes on with the maze that the plan makes.
    pub fn follow_plan(&mut self) -> Result<(), Error> {
        self.maze = self.plan.maze()?.into();
        self.recipe = None;
        self.is_planned = true;
        Ok(())
    }

    pub fn methods(&self) -> &[Method] {
        let all = if self.generates { &self.generators } else { &self.solvers };
        if self.races { all } else { &all[..1] }
    }

    pub fn methods_mut(&mut self) -> &mut Vec<Method> {
        if self.generates { &mut self.generators } else { &mut self.solvers }
    }

    pub fn shows(&self, algorithm: Algorithm) -> bool {
        self.methods().iter().any(|method| method.algorithm == algorithm)
    }

    /// All that a lane can show, but for a bot.
    pub fn choices(&self) -> Vec<Algorithm> {
        if self.generates {
            return Generator::ALL.iter().map(|&it| Algorithm::Generator(it)).collect();
        }
        Solver::ALL
            .iter()
            .map(|&it| Algorithm::Solver(it))
            .chain(self.run.as_ref().map(|_| Algorithm::Player))
            .collect()
    }

    /// Puts a method in a lane. The player's run brings its maze with it.
    pub fn choose(&mut self, lane: usize, algorithm: Algorithm) {
        put(self.methods_mut(), lane, algorithm);
        if let Some(run) =
            self.run.clone().filter(|run| algorithm == Algorithm::Player && run.maze != self.maze)
        {
            self.bring(run.maze.clone());
        }
    }

    /// Takes note of the last run. A new one in this very maze gets the last lane of the race.
    pub fn offer_run(&mut self, run: Option<PlayedRun>) {
        let is_new = self.run.is_none() && run.as_ref().is_some_and(|run| run.maze == self.maze);
        if let Some(last) = self.solvers.last_mut().filter(|_| is_new) {
            *last = Algorithm::Player.into();
        }
        self.run = run.map(Arc::new);
    }

    /// Adds the player if the maze is the one played, and else an algorithm that is not in the race
    /// yet.
    pub fn add_lane(&mut self) {
        let mut choices = self.choices();
        if self.run.as_ref().is_some_and(|run| !self.generates && run.maze == self.maze) {
            choices.rotate_right(1);
        }
        let fresh = choices.into_iter().find(|&choice| !self.shows(choice));
        self.methods_mut().extend(fresh.map(Method::from));
    }

    pub fn moves_diagonally(&self, algorithm: Algorithm) -> bool {
        let Algorithm::Solver(solver) = algorithm else { return false };
        solver == Solver::JumpPoint
            || (self.diagonal && solver.supports_diagonals() && self.maze.is_plain_square())
    }

    /// The search that a solver's lane makes.
    pub fn query(&self, solver: Solver, guess: Guess) -> Query {
        let diagonal = self.moves_diagonally(Algorithm::Solver(solver));
        guess.apply(Query::new(solver).diagonal(diagonal).seed(self.plan.seed))
    }

    /// Whether the ends are where bots take them to be, since the protocol does not tell them.
    pub fn has_contest_ends(&self) -> bool {
        let grid = self.maze.grid();
        self.maze.is_plain_square()
            && !self.maze.is_blocks()
            && self.maze.start() == start_cell(grid)
            && self.maze.goals().iter().all(|goal| centre_cells(grid).contains(goal))
    }

    /// A method before its first step. For a bot, this is only the maze behind it.
    pub fn begin(&self, method: Method) -> Result<Snapshot, LaneError> {
        match method.algorithm {
            Algorithm::Generator(generator) => {
                let brought =
                    self.recipe.clone().map(|it| it.generator(generator).rule(self.plan.rule));
                let recipe = brought.unwrap_or_else(|| self.plan.recipe(generator, false));
                let is_plain = recipe.shape == Shape::Square && recipe.floors == 1;
                if !generator.supports_any_grid()
                    && (!is_plain || recipe.weave > 0 || recipe.mask.is_some())
                {
                    return Err(LaneError::NeedsSquares);
                }
                Snapshot::of_generation(&recipe)
            }
            Algorithm::Solver(solver) if !solver.supports(&self.maze) => {
                return Err(LaneError::NeedsBlocks);
            }
            Algorithm::Solver(solver) => {
                Snapshot::of_search(&self.maze, self.query(solver, method.guess))
            }
            Algorithm::Bot if !self.maze.is_plain_square() => {
                return Err(LaneError::BotNeedsSquares);
            }
            Algorithm::Bot => Snapshot::of_player(&self.maze, &[]),
            Algorithm::Player => {
                let run = self
                    .run
                    .as_ref()
                    .filter(|run| run.maze == self.maze)
                    .ok_or(LaneError::RunIsElsewhere)?;
                Snapshot::of_player(&run.maze, &run.cells)
            }
        }
        .map_err(LaneError::Refused)
    }
}
