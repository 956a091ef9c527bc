//! One maze, which never changes once Python has it.

use std::sync::Arc;

use mazewing_core::internal::fingerprint;
use mazewing_core::{self as core, Cell, Distances, Grid, Item, Shape, Way};
use mazewing_draw::geometry::Geometry;
use mazewing_files::Reading;
use mazewing_files::print::Artwork;
use numpy::{Element, IntoPyArray, PyArray1, PyReadonlyArray2, PyReadonlyArray3};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::error::Result;
use crate::positions::{Triple, coordinates, position};
use crate::worker::{self, Cancellation, UNKNOWN_CELLS};
use crate::{arrays, memory};

pub type Array<'py, T> = Bound<'py, PyArray1<T>>;

#[pyclass(frozen, module = "mazewing._engine")]
pub struct Maze {
    pub maze: Arc<core::Maze>,
    /// The outline and picture of a shaped maze.
    pub artwork: Option<Artwork>,
    /// The picture that it was read from, to have a route drawn on it.
    pub picture: Option<Arc<(PyBackedBytes, Reading)>>,
}

impl From<core::Maze> for Maze {
    fn from(maze: core::Maze) -> Self {
        Self { maze: maze.into(), artwork: None, picture: None }
    }
}

impl Maze {
    /// Does work that takes about as long as solving it.
    pub fn work<T: Send + 'static>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&core::Maze, &Cancellation) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let maze = self.maze.clone();
        let has_states = maze.has_rules() || !maze.items().is_empty();
        let cells = if has_states { UNKNOWN_CELLS } else { maze.grid().cell_count() };
        worker::run(py, cells, move |cancellation| work(&maze, cancellation))
    }

    fn array<'py, T: Element + 'static>(
        &self,
        py: Python<'py>,
        values: impl FnOnce(&core::Maze) -> Result<Vec<T>> + Send + 'static,
    ) -> Result<Array<'py, T>> {
        Ok(self.work(py, |maze, _| values(maze))?.into_pyarray(py))
    }

    fn numbers(&self, cells: impl IntoIterator<Item = Cell>) -> Vec<i32> {
        coordinates(self.maze.grid(), cells)
    }
}

fn side(len: usize) -> u32 {
    u32::try_from(len).unwrap_or(u32::MAX)
}

fn open_cells(maze: &core::Maze) -> impl Iterator<Item = Cell> {
    maze.grid().cells().filter(|&cell| maze.is_open(cell))
}

#[pymethods]
impl Maze {
    /// A block maze, with 0 for wall.
    #[staticmethod]
    fn of_costs(py: Python<'_>, costs: PyReadonlyArray2<'_, u8>) -> Result<Self> {
        let costs = costs.as_array();
        py.detach(|| {
            let cost = |row: u32, col: u32| costs[(row as usize, col as usize)];
            let is_wall = |row, col| cost(row, col) == 0;
            let mut maze =
                core::Maze::from_blocks(side(costs.nrows()), side(costs.ncols()), is_wall)?;
            if costs.iter().any(|&cost| cost > 1) {
                let grid = *maze.grid();
                maze.set_costs(|cell| cost(grid.position(cell).row, grid.position(cell).col))?;
            }
            Ok(maze.into())
        })
    }

    #[staticmethod]
    fn of_connections(py: Python<'_>, connections: PyReadonlyArray3<'_, bool>) -> Result<Self> {
        let connections = connections.as_array();
        py.detach(|| {
            let (_, rows, cols) = connections.dim();
            let grid = Grid::new(Shape::Square, side(rows), side(cols))?;
            let mut maze = core::Maze::walled(grid)?;
            for (plane, way) in connections.outer_iter().zip([Way::SOUTH, Way::EAST]) {
                for (cell, _) in grid.cells().zip(&plane).filter(|&(_, &is_open)| is_open) {
                    maze.set_wall(cell, way, false);
                }
            }
            Ok(maze.into())
        })
    }

    /// Rows, columns and floors.
    #[getter]
    fn size(&self) -> Triple {
        let grid = self.maze.grid();
        (grid.rows(), grid.cols(), grid.floors())
    }

    #[getter]
    fn shape(&self) -> &'static str {
        self.maze.grid().shape().name()
    }

    #[getter]
    fn is_blocks(&self) -> bool {
        self.maze.is_blocks()
    }

    #[getter]
    fn is_plain_square(&self) -> bool {
        self.maze.is_plain_square()
    }

    #[getter]
    fn is_night(&self) -> bool {
        self.maze.is_night()
    }

    #[getter]
    fn has_terrain(&self) -> bool {
        self.maze.has_terrain()
    }

    #[getter]
    fn has_artwork(&self) -> bool {
        self.artwork.is_some()
    }

    #[getter]
    fn start(&self) -> Vec<i32> {
        self.numbers([self.maze.start()])
    }

    #[getter]
    fn goals(&self) -> Vec<i32> {
        self.numbers(self.maze.goals().iter().copied())
    }

    #[getter]
    fn ice(&self) -> Vec<i32> {
        self.numbers(self.maze.ice())
    }

    #[getter]
    fn portals(&self) -> Vec<i32> {
        self.numbers(self.maze.portals().as_flattened().iter().copied())
    }

    #[getter]
    fn spider(&self) -> Vec<i32> {
        self.numbers(self.maze.spider())
    }

    /// The position, kind and key of each.
    #[getter]
    fn items(&self) -> Vec<(Vec<i32>, &'static str, &'static str)> {
        let described = |&(cell, item): &(Cell, Item)| match item {
            Item::Key(key) => (self.numbers([cell]), "key", key.name()),
            Item::Gate(key) => (self.numbers([cell]), "gate", key.name()),
            _ => (self.numbers([cell]), "nectar", ""),
        };
        self.maze.items().iter().map(described).collect()
    }

    fn code(&self) -> Result<String> {
        Ok(self.maze.code()?)
    }

    fn fingerprint(&self, py: Python<'_>) -> Result<u64> {
        self.work(py, |maze, _| Ok(fingerprint(maze)))
    }

    fn equals(&self, other: &Self) -> bool {
        self.maze == other.maze
    }

    fn neighbours(&self, at: Triple) -> Result<Vec<i32>> {
        let cell = self.maze.locate(position(at))?;
        Ok(self.numbers(self.maze.exits(cell).iter().filter_map(|way| self.maze.step(cell, way))))
    }

    /// It also returns warnings.
    fn with_ends(&self, start: Option<Triple>, goals: Vec<Triple>) -> Result<(Self, Vec<String>)> {
        let mut maze = core::Maze::clone(&self.maze);
        let start = start.map(|start| maze.locate(position(start))).transpose()?;
        let goals = locate_all(&maze, &goals)?;
        let losses = mazewing_files::internal::move_ends(&mut maze, start, goals);
        let moved = Self {
            maze: maze.into(),
            artwork: self.artwork.clone(),
            picture: self.picture.clone(),
        };
        Ok((moved, losses.iter().map(ToString::to_string).collect()))
    }

    fn to_blocks(&self, py: Python<'_>) -> Result<Self> {
        self.work(py, |maze, _| {
            arrays::check_is_square(maze)?;
            Ok(maze.to_blocks()?.into())
        })
    }

    fn to_thin_walls(&self, py: Python<'_>) -> Result<Option<Self>> {
        let thin = self.work(py, |maze, _| Ok(maze.to_thin_walls()?))?;
        Ok(thin.map(Self::from))
    }

    /// In the order of the fields of `Measures`.
    fn measure(&self, py: Python<'_>) -> Result<([u64; 5], Option<usize>, Option<u8>)> {
        let found = self.work(py, |maze, _| Ok(maze.measure()?))?;
        let counts = [found.cells, found.regions, found.loops, found.dead_ends, found.junctions];
        Ok((counts, found.moves, found.difficulty))
    }

    fn blocks<'py>(&self, py: Python<'py>) -> Result<Array<'py, u8>> {
        self.array(py, arrays::blocks)
    }

    fn connections<'py>(&self, py: Python<'py>) -> Result<Array<'py, u8>> {
        self.array(py, arrays::connections)
    }

    fn costs<'py>(&self, py: Python<'py>) -> Result<Array<'py, u8>> {
        self.array(py, arrays::costs)
    }

    fn distances<'py>(&self, py: Python<'py>, goals: Vec<Triple>) -> Result<Array<'py, i32>> {
        self.array(py, move |maze| {
            let goals = locate_all(maze, &goals)?;
            memory::check(8 * maze.grid().slots() as u64)?;
            let distances =
                Distances::new(maze, if goals.is_empty() { maze.goals() } else { &goals })?;
            arrays::per_cell(maze, -1, |cell| distances.get(cell).map_or(-1, |moves| moves as i32))
        })
    }

    /// The positions of the open cells.
    fn cells<'py>(&self, py: Python<'py>) -> Result<Array<'py, i32>> {
        self.array(py, |maze| {
            memory::check(24 * maze.open_count())?;
            Ok(coordinates(maze.grid(), open_cells(maze)))
        })
    }

    /// The x and y at which each of them is drawn.
    fn centres<'py>(&self, py: Python<'py>) -> Result<Array<'py, f64>> {
        self.array(py, |maze| {
            let centres = open_cells(maze).map(|cell| maze.grid().centre(cell));
            Ok(centres.flat_map(|centre| [centre.x, centre.y]).collect())
        })
    }

    /// The positions at both ends of each passage.
    fn passages<'py>(&self, py: Python<'py>) -> Result<Array<'py, i32>> {
        self.array(py, |maze| {
            memory::check(48 * maze.open_count())?;
            let onward = |cell: Cell| {
                let neighbours =
                    maze.exits(cell).iter().filter_map(move |way| maze.step(cell, way));
                neighbours.filter(move |&next| next > cell).flat_map(move |next| [cell, next])
            };
            Ok(coordinates(maze.grid(), open_cells(maze).flat_map(onward)))
        })
    }
}

fn locate_all(maze: &core::Maze, positions: &[Triple]) -> Result<Vec<Cell>> {
    positions.iter().map(|&at| Ok(maze.locate(position(at))?)).collect()
}
