//! A route or a trail, kept so that the part in view can be found quickly.

use crate::geometry::Geometry;
use crate::route::{lines_of, moves_along};
use crate::{Point, Rect, point};
use mazewing_core::{Cell, Maze};

const CHUNK: usize = 256;
/// Closer than this many points to a cell, a line follows arcs and breaks under bridges.
const DETAILED: f64 = 9.0;
/// Closer than this, it passes through every cell.
const COMPLETE: f64 = 4.0;

/// A sequence of cells that changes only at its end, and can be drawn in the time of the part that
/// is seen.
#[derive(Clone, Debug, Default)]
pub struct RouteLine {
    cells: Vec<Cell>,
    /// A rectangle round each chunk of the cells.
    chunks: Vec<Rect>,
}

impl RouteLine {
    /// Whether the way between two cells that follow each other in a path is through a portal.
    pub fn is_jump(maze: &Maze, from: Cell, to: Cell) -> bool {
        maze.portal_twin(from) == Some(to) && maze.way_between(from, to).is_none()
    }

    /// The line through these cells.
    pub fn new(maze: &Maze, cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut line = Self::default();
        for cell in cells {
            line.push(maze, cell);
        }
        line
    }

    /// Its cells.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// Adds a cell at its end.
    pub fn push(&mut self, maze: &Maze, cell: Cell) {
        let at = maze.grid().centre(cell);
        match self.chunks.get_mut(self.cells.len() / CHUNK) {
            Some(Rect { min, max }) => {
                *min = point(min.x.min(at.x), min.y.min(at.y));
                *max = point(max.x.max(at.x), max.y.max(at.y));
            }
            None => self.chunks.push(Rect { min: at, max: at }),
        }
        self.cells.push(cell);
    }

    /// Keeps its first `len` cells.
    pub fn truncate(&mut self, len: usize) {
        self.cells.truncate(len);
        self.chunks.truncate(self.cells.len().div_ceil(CHUNK));
    }

    /// The lines of its first `len` cells that are in `region`, for `scale` points to a cell. From
    /// afar, most of their points are left out.
    pub fn lines(&self, maze: &Maze, region: Rect, scale: f64, len: usize) -> Vec<Vec<Point>> {
        let len = len.min(self.cells.len());
        let is_seen = |chunk: &usize| self.chunks[*chunk].grown(3.0).overlap(region).is_some();
        let seen = (0..len.div_ceil(CHUNK)).filter(is_seen);
        if scale >= DETAILED {
            let cells_of = |chunk: usize| {
                self.cells[chunk * CHUNK..len.min((chunk + 1) * CHUNK + 1)].iter().copied()
            };
            return lines_of(
                maze,
                seen.flat_map(|chunk| moves_along(cells_of(chunk)))
                    .filter(|&(from, to)| !Self::is_jump(maze, from, to)),
                region,
            );
        }
        // A maze's route wanders, so it takes more than n moves to get n cells away.
        let stride = ((COMPLETE / scale).powf(1.7).ceil() as usize).next_power_of_two();
        let picks = seen.flat_map(|chunk| {
            ((chunk * CHUNK).next_multiple_of(stride)..len.min((chunk + 1) * CHUNK)).step_by(stride)
        });
        let has_floors = maze.grid().floors() > 1;
        let floor =
            |index: usize| has_floors.then(|| maze.grid().position(self.cells[index]).floor);
        let mut lines: Vec<Vec<Point>> = Vec::new();
        let mut last: Option<usize> = None;
        for index in picks.chain(len.checked_sub(1)) {
            let at = maze.grid().centre(self.cells[index]);
            let goes_on = last.is_some_and(|last| {
                index - last <= stride
                    && floor(last) == floor(index)
                    && !Self::is_jump(maze, self.cells[last], self.cells[index])
            });
            match lines.last_mut() {
                Some(line) if goes_on => line.push(at),
                _ => lines.push(vec![at]),
            }
            last = Some(index);
        }
        lines
    }
}
