//! Many solved mazes, kept small. Python asks for each array only when it is used, and a range at
//! a time.

use std::sync::Arc;

use mazewing_core as core;
use mazewing_files::{Format, ReadOptions, WriteOptions};
use numpy::{Element, IntoPyArray};
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::error::{Error, Result};
use crate::maze::{Array, Maze};
use crate::solved_maze::SolvedMaze;
use crate::worker::{self, UNKNOWN_CELLS};
use crate::{arrays, parallel, solve};

/// The same as for the command.
pub const MAX_CELLS: u64 = 1_000_000;

/// A maze, or the bytes of its file.
#[derive(FromPyObject)]
enum Given {
    Maze(Py<Maze>),
    File(PyBackedBytes),
}

#[pyclass(frozen, module = "mazewing._engine")]
pub struct Batch {
    pub mazes: Arc<[Arc<SolvedMaze>]>,
}

impl Batch {
    pub fn new(mazes: Vec<Arc<SolvedMaze>>) -> Self {
        Self { mazes: mazes.into() }
    }

    fn get(&self, index: usize) -> Result<&Arc<SolvedMaze>> {
        self.mazes
            .get(index)
            .ok_or_else(|| PyIndexError::new_err("batch index out of range").into())
    }

    fn map<T: Send + 'static>(
        &self,
        py: Python<'_>,
        threads: usize,
        each: impl Fn(&SolvedMaze) -> Result<T> + Send + Sync + 'static,
    ) -> Result<Vec<T>> {
        let mazes = self.mazes.clone();
        worker::run(py, UNKNOWN_CELLS, move |cancellation| {
            parallel::map(mazes.len(), threads, cancellation, |index| each(&mazes[index]))
        })
    }

    /// The values of each maze, one after another.
    fn array<'py, T: Element + Copy + 'static>(
        &self,
        py: Python<'py>,
        threads: usize,
        values: impl Fn(&SolvedMaze) -> Result<Vec<T>> + Send + Sync + 'static,
    ) -> Result<Array<'py, T>> {
        Ok(self.map(py, threads, values)?.concat().into_pyarray(py))
    }
}

#[pymethods]
impl Batch {
    /// Solves mazes, which must be alike in their grid.
    #[staticmethod]
    fn of_mazes(py: Python<'_>, mazes: Vec<Given>, threads: usize) -> Result<Self> {
        worker::run(py, UNKNOWN_CELLS, move |cancellation| {
            let open = |index: usize| -> Result<Arc<core::Maze>> {
                Ok(match &mazes[index] {
                    Given::Maze(maze) => maze.get().maze.clone(),
                    Given::File(bytes) => {
                        mazewing_files::read(bytes, &ReadOptions::default())?.into_maze().into()
                    }
                })
            };
            let first = mazes.first().map(|_| open(0)).transpose()?;
            let layout = |maze: &core::Maze| (*maze.grid(), maze.is_blocks());
            let solved = parallel::map(mazes.len(), threads, cancellation, |index| {
                let maze = open(index)?;
                if first.as_deref().map(layout) != Some(layout(&maze)) {
                    let fault = "differs from the first in its size, shape or kind of wall";
                    return Err(Error::value(format!("maze {index} {fault}")));
                }
                SolvedMaze::new(&maze, solve::search(&maze, None, cancellation)?.route())
            })?;
            Ok(Self::new(solved))
        })
    }

    fn __len__(&self) -> usize {
        self.mazes.len()
    }

    fn maze(&self, index: usize) -> Result<Maze> {
        Ok(self.get(index)?.maze()?.into())
    }

    fn select(&self, indices: Vec<usize>) -> Result<Self> {
        let chosen = indices.into_iter().map(|index| self.get(index).cloned());
        Ok(Self::new(chosen.collect::<Result<_>>()?))
    }

    fn moves<'py>(&self, py: Python<'py>) -> Array<'py, i32> {
        let moves = |it: &Arc<SolvedMaze>| it.moves().map_or(-1, |moves| moves as i32);
        Vec::from_iter(self.mazes.iter().map(moves)).into_pyarray(py)
    }

    fn costs<'py>(&self, py: Python<'py>) -> Array<'py, f64> {
        Vec::from_iter(self.mazes.iter().map(|solved| solved.cost)).into_pyarray(py)
    }

    fn codes(&self, py: Python<'_>, threads: usize) -> Result<Vec<String>> {
        self.map(py, threads, |solved| Ok(solved.maze()?.code()?))
    }

    /// Each maze in the native format.
    fn files(&self, py: Python<'_>, threads: usize) -> Result<Vec<Vec<u8>>> {
        self.map(py, threads, |solved| {
            let mut bytes = Vec::new();
            mazewing_files::write(
                &solved.maze()?,
                Format::Native,
                &WriteOptions::default(),
                &mut bytes,
            )?;
            Ok(bytes)
        })
    }

    /// The start of each, and the goal that its route ends at.
    fn ends<'py>(&self, py: Python<'py>, threads: usize) -> Result<Array<'py, i32>> {
        self.array(py, threads, SolvedMaze::ends)
    }

    /// Each padded with -1 to `len` numbers.
    fn paths<'py>(&self, py: Python<'py>, threads: usize, len: usize) -> Result<Array<'py, i32>> {
        self.array(py, threads, move |solved| solved.path(len))
    }

    fn actions<'py>(&self, py: Python<'py>, threads: usize, len: usize) -> Result<Array<'py, i8>> {
        self.array(py, threads, move |solved| Ok(solved.action_numbers(len)))
    }

    fn blocks<'py>(&self, py: Python<'py>, threads: usize) -> Result<Array<'py, u8>> {
        self.array(py, threads, |solved| arrays::blocks(&solved.maze()?))
    }

    fn connections<'py>(&self, py: Python<'py>, threads: usize) -> Result<Array<'py, u8>> {
        self.array(py, threads, |solved| arrays::connections(&solved.maze()?))
    }

    fn cell_costs<'py>(&self, py: Python<'py>, threads: usize) -> Result<Array<'py, u8>> {
        self.array(py, threads, |solved| arrays::costs(&solved.maze()?))
    }

    fn solution_masks<'py>(&self, py: Python<'py>, threads: usize) -> Result<Array<'py, u8>> {
        self.array(py, threads, SolvedMaze::solution_mask)
    }
}
