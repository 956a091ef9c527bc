//! Any number of episodes, stepped together. Both of Python's environments are made of this.

use std::sync::Arc;

use mazewing_core::internal::{Rng, Stream, grouped};
use mazewing_core::{self as core, ErrorKind};
use numpy::{IntoPyArray, PyReadonlyArray1, PyReadwriteArray1};
use pyo3::prelude::*;

use crate::batch::{Batch, MAX_CELLS};
use crate::episode::{Episode, Level};
use crate::error::{Error, Result};
use crate::maze::{Array, Maze};
use crate::parallel;
use crate::positions::{ACTIONS, action_number};
use crate::recipe::{Recipe, work_in_cells};
use crate::solved_maze::SolvedMaze;
use crate::worker::{self, UNKNOWN_CELLS};

/// A seed may leave no room for the keys or the puzzle, and then the next is tried.
const MOST_TRIES: usize = 50;
/// Below this, starting threads costs more than they save.
const CELLS_FOR_A_THREAD: u64 = 20_000;

/// Where the mazes come from.
#[derive(Clone)]
enum Supply {
    Recipe(Box<core::Recipe>),
    Mazes(Arc<[Arc<SolvedMaze>]>),
}

impl Supply {
    /// The first try is the maze of `seed` itself, if there is one.
    fn level(&self, mut seed: Option<u64>, rng: &mut Rng) -> Result<Level> {
        let recipe = match self {
            Self::Recipe(recipe) => recipe,
            Self::Mazes(mazes) => return Level::new(mazes[rng.index(mazes.len())].maze()?.into()),
        };
        let mut tries = 1;
        loop {
            let seed = seed.take().unwrap_or_else(|| rng.word());
            let error = match recipe.clone().seed(seed).generate() {
                Ok(maze) => return Level::new(maze.into()),
                Err(error) => error,
            };
            let may_be_luck = matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::Invalid);
            if !may_be_luck || tries == MOST_TRIES {
                return Err(error.into());
            }
            tries += 1;
        }
    }
}

#[derive(FromPyObject)]
enum Given {
    Recipe(Py<Recipe>),
    Batch(Py<Batch>),
}

#[pyclass(module = "mazewing._engine")]
#[derive(Clone)]
pub struct Environments {
    supply: Supply,
    /// The work of making one level.
    level_cells: u64,
    episodes: Vec<Episode>,
    rngs: Vec<Rng>,
}

#[pymethods]
impl Environments {
    /// One environment, which holds a sample of the mazes until it is reset.
    #[new]
    fn new(py: Python<'_>, supply: Given) -> Result<Self> {
        let (supply, level_cells) = match supply {
            Given::Recipe(recipe) => {
                let recipe = recipe.get().for_many_seeds(py)?;
                let cells = work_in_cells(&recipe);
                (Supply::Recipe(recipe.into()), cells)
            }
            Given::Batch(batch) => {
                let mazes = batch.get().mazes.clone();
                let first = mazes.first().ok_or_else(|| Error::value("mazes: there are none"))?;
                let cells = first.maze()?.grid().cell_count();
                (Supply::Mazes(mazes), cells)
            }
        };
        if level_cells > MAX_CELLS {
            let most = grouped(MAX_CELLS);
            return Err(Error::value(format!("an environment has at most {most} cells")));
        }
        let rng = Rng::new(0, Stream::Search);
        let sampled = supply.clone();
        let mut sample_rng = rng.clone();
        let level = worker::run(py, UNKNOWN_CELLS, move |_| sampled.level(None, &mut sample_rng))?;
        Ok(Self { supply, level_cells, episodes: vec![Episode::new(level)], rngs: vec![rng] })
    }

    fn resize(&mut self, count: usize) {
        self.episodes.resize(count, self.episodes[0].clone());
        self.rngs.resize(count, self.rngs[0].clone());
    }

    fn __deepcopy__(&self, _memo: Bound<'_, PyAny>) -> Self {
        self.clone()
    }

    /// Gives each of these a new maze. One with no seed goes on with its own sequence.
    fn reset(
        &mut self,
        py: Python<'_>,
        resets: Vec<(usize, Option<u64>)>,
        threads: usize,
    ) -> Result<()> {
        let rng_of = |&(index, seed): &(usize, Option<u64>)| match seed {
            Some(seed) => (Some(seed), Rng::new(seed, Stream::Search)),
            None => (None, self.rngs[index].clone()),
        };
        let starts: Vec<_> = resets.iter().map(rng_of).collect();
        let supply = self.supply.clone();
        let cells = self.level_cells * starts.len() as u64;
        let threads = threads.min(cells.div_ceil(CELLS_FOR_A_THREAD) as usize);
        let made = worker::run(py, cells, move |cancellation| {
            parallel::map(starts.len(), threads, cancellation, |index| {
                let (seed, mut rng) = starts[index].clone();
                Ok((supply.level(seed, &mut rng)?, rng))
            })
        })?;
        for ((index, _), (level, rng)) in resets.into_iter().zip(made) {
            self.episodes[index] = Episode::new(level);
            self.rngs[index] = rng;
        }
        Ok(())
    }

    /// Starts each of these in one maze.
    fn load(&mut self, py: Python<'_>, indices: Vec<usize>, maze: &Maze) -> Result<()> {
        let maze = maze.maze.clone();
        let episode = Episode::new(worker::run(py, UNKNOWN_CELLS, |_| Level::new(maze))?);
        for index in indices {
            self.episodes[index] = episode.clone();
        }
        Ok(())
    }

    /// Returns the cost of each move. An episode that has ended stays as it is, at no cost.
    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<'py, u8>,
        max_steps: u64,
    ) -> Result<Array<'py, u32>> {
        let actions = actions.as_slice().map_err(Error::value)?;
        let step = |(episode, &action): (&mut Episode, &u8)| {
            let has_ended = episode.is_won() || episode.state.is_caught();
            if has_ended || episode.steps >= max_steps { 0 } else { episode.step(action.into()) }
        };
        let costs: Vec<u32> =
            py.detach(|| self.episodes.iter_mut().zip(actions).map(step).collect());
        Ok(costs.into_pyarray(py))
    }

    /// Fills `out` with a picture of each: the whole maze, or `reach` blocks round the player.
    fn draw(
        &self,
        py: Python<'_>,
        reach: Option<usize>,
        mut out: PyReadwriteArray1<'_, u8>,
    ) -> Result<()> {
        let out = out.as_slice_mut().map_err(Error::value)?;
        let len = out.len() / self.episodes.len();
        py.detach(|| {
            for (episode, picture) in self.episodes.iter().zip(out.chunks_exact_mut(len)) {
                episode.draw(reach, picture);
            }
        });
        Ok(())
    }

    /// For each: row, column, steps, optimal moves and optimal cost. Then for each: whether it is
    /// won, whether caught, and whether each of the five actions is open.
    fn status<'py>(&self, py: Python<'py>) -> (Array<'py, i64>, Array<'py, bool>) {
        let mut numbers = Vec::with_capacity(5 * self.episodes.len());
        let mut flags = Vec::with_capacity((2 + ACTIONS.len()) * self.episodes.len());
        for episode in &self.episodes {
            let level = &episode.level;
            let at = level.maze.grid().position(episode.state.player());
            numbers.extend([at.row.into(), at.col.into(), episode.steps as i64]);
            numbers.extend([level.optimal_moves, level.optimal_cost]);
            flags.extend([episode.is_won(), episode.state.is_caught()]);
            flags.extend(episode.open_actions());
        }
        (numbers.into_pyarray(py), flags.into_pyarray(py))
    }

    /// The first move of the best way to win from where each is, or -1 if there is none.
    fn optimal_actions<'py>(&self, py: Python<'py>, threads: usize) -> Result<Array<'py, i64>> {
        let episodes = self.episodes.clone();
        let cells = self.level_cells * episodes.len() as u64;
        let threads = threads.min(cells.div_ceil(CELLS_FOR_A_THREAD) as usize);
        let actions = worker::run(py, cells, move |cancellation| {
            parallel::map(episodes.len(), threads, cancellation, |index| {
                let Episode { level, state, .. } = &episodes[index];
                let first = state.best_route(&level.maze)?.and_then(|route| route.actions().next());
                Ok(first.map_or(-1, |action| action_number(action).into()))
            })
        })?;
        Ok(actions.into_pyarray(py))
    }

    fn maze(&self, index: usize) -> Maze {
        Maze { maze: self.episodes[index].level.maze.clone(), artwork: None, picture: None }
    }
}
