//! Drawing the mazes of a dataset, on several threads and with the same result on any number.

use std::sync::{Arc, Mutex, PoisonError};

use mazewing_core::internal::{fingerprint, grouped};
use mazewing_core::{self as core, Example};
use pyo3::prelude::*;

use crate::batch::{Batch, MAX_CELLS};
use crate::error::{Error, Result};
use crate::recipe::{Recipe, work_in_cells};
use crate::solved_maze::SolvedMaze;
use crate::worker::{self, Cancellation};
use crate::{memory, parallel};

/// Repeats are sought after each round, so a recipe with too few mazes is refused early.
const MAZES_IN_A_ROUND: usize = 8192;

#[pyclass(frozen, module = "mazewing._engine")]
pub struct Dataset {
    sequence: Arc<Mutex<Sequence>>,
    bytes_for_a_maze: u64,
}

struct Sequence {
    dataset: core::Dataset,
    next_index: u64,
    /// Whether repeats are drawn again, for which each maze leaves a fingerprint in memory.
    is_distinct: bool,
}

#[pymethods]
impl Dataset {
    #[new]
    fn new(
        py: Python<'_>,
        recipe: &Recipe,
        moves: Option<(u32, u32)>,
        unsolvable: u8,
        distinct: bool,
    ) -> Result<Self> {
        let recipe = recipe.for_many_seeds(py)?;
        let cells = work_in_cells(&recipe.clone().ice(0).portals(0).spider(false));
        if cells > MAX_CELLS {
            let most = grouped(MAX_CELLS);
            return Err(Error::value(format!("a maze of a dataset has at most {most} cells")));
        }
        let mut dataset = core::Dataset::new(recipe).unsolvable(unsolvable);
        if let Some((least, most)) = moves {
            dataset = dataset.moves(least..=most);
        }
        let sequence = Sequence { dataset, next_index: 0, is_distinct: distinct };
        Ok(Self {
            sequence: Arc::new(Mutex::new(sequence)),
            // Its walls, a route through a third of its cells, and what keeps track of them.
            bytes_for_a_maze: cells / 4 + cells / 3 + 200,
        })
    }

    /// The next `count` mazes.
    fn take(&self, py: Python<'_>, count: usize, threads: usize) -> Result<Batch> {
        memory::check(self.bytes_for_a_maze.saturating_mul(count as u64))?;
        let sequence = self.sequence.clone();
        worker::run(py, worker::UNKNOWN_CELLS, move |cancellation| {
            let mut sequence = sequence.lock().unwrap_or_else(PoisonError::into_inner);
            let mut mazes = Vec::with_capacity(count);
            while mazes.len() < count {
                let round = MAZES_IN_A_ROUND.min(count - mazes.len());
                sequence.add_round(&mut mazes, round, threads, cancellation)?;
            }
            Ok(Batch::new(mazes))
        })
    }
}

impl Sequence {
    fn add_round(
        &mut self,
        mazes: &mut Vec<Arc<SolvedMaze>>,
        count: usize,
        threads: usize,
        cancellation: &Cancellation,
    ) -> Result<()> {
        let stored = |example: &Example| SolvedMaze::new(&example.maze, example.route.as_ref());
        let drawn = parallel::map(count, threads, cancellation, |offset| {
            let example = self.dataset.draw(self.next_index + offset as u64)?;
            Ok((fingerprint(&example.maze), stored(&example)?))
        })?;
        for (fingerprint, mut maze) in drawn {
            if self.is_distinct && !self.dataset.accept_if_new(fingerprint) {
                cancellation.check()?;
                let repeat = self.dataset.draw(self.next_index)?;
                maze = stored(&self.dataset.accept(repeat)?)?;
            }
            mazes.push(maze);
            self.next_index += 1;
        }
        Ok(())
    }
}
