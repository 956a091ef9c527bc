//! Changes to the solvers' maze, and which of them lies under the pointer.

use std::sync::Arc;

use eframe::egui::{Pos2, Stroke, Ui};
use mazewing_core::{Cell, Ground, Maze, Way};
use mazewing_draw::geometry::Geometry;

use crate::style::Style;
use crate::view::Projection;

const LEAST_REACH: f32 = 13.0;
/// With fewer points to a cell, a click could not tell one wall from the next.
const TOGGLES_FROM: f64 = 6.0;

#[derive(Clone, Copy, PartialEq)]
pub enum MazeEdit {
    Start(Cell),
    Goal { from: Cell, to: Cell },
    Wall(Cell, Way),
    Block(Cell),
    Cost(Cell, u8),
}

impl MazeEdit {
    /// False if it changes nothing.
    pub fn apply(self, maze: &mut Arc<Maze>) -> bool {
        match self {
            Self::Start(to) | Self::Goal { to, .. } if !is_free(maze, to) => return false,
            Self::Block(cell) if is_end(maze, cell) => return false,
            Self::Cost(cell, cost) if !maze.is_open(cell) || maze.cost(cell) == cost => {
                return false;
            }
            Self::Cost(cell, cost) => return Arc::make_mut(maze).set_cost(cell, cost).is_ok(),
            Self::Start(to) => Arc::make_mut(maze).set_start(to),
            Self::Goal { from, to } => {
                let others = maze.goals().to_vec();
                let maze = Arc::make_mut(maze);
                maze.set_goal(to);
                for other in others.into_iter().filter(|&other| other != from) {
                    maze.add_goal(other);
                }
            }
            Self::Wall(cell, way) => {
                let is_open = maze.exits(cell).contains(way);
                return Arc::make_mut(maze).set_wall(cell, way, is_open);
            }
            Self::Block(cell) => {
                let is_open = maze.is_open(cell);
                Arc::make_mut(maze).set_solid(cell, is_open);
            }
        }
        true
    }

    /// Marks the wall or cell that it would change.
    pub fn outline(self, ui: &Ui, style: &Style, projection: &Projection, maze: &Maze) {
        let grid = maze.grid();
        let sides = match self {
            Self::Wall(cell, way) => vec![grid.side(cell, way)],
            Self::Block(cell) | Self::Cost(cell, _) => {
                grid.sides(cell).iter().map(|way| grid.side(cell, way)).collect()
            }
            Self::Start(_) | Self::Goal { .. } => Vec::new(),
        };
        let pen = Stroke::new(
            projection.length(0.16).max(2.5),
            style.palette.accent.gamma_multiply(0.75),
        );
        for side in sides {
            let points =
                (0..=4).map(|quarter| projection.screen(side.at(f64::from(quarter) / 4.0)));
            ui.painter_at(projection.rect).line(points.collect(), pen);
        }
    }
}

fn is_end(maze: &Maze, cell: Cell) -> bool {
    cell == maze.start() || maze.goals().contains(&cell)
}

/// Whether an end could stand on a cell.
pub fn is_free(maze: &Maze, cell: Cell) -> bool {
    maze.is_open(cell) && !is_end(maze, cell)
}

/// The sides of a cell that have another cell behind them.
pub fn inner_sides(maze: &Maze, cell: Cell) -> impl Iterator<Item = Way> {
    let is_inner = move |&way: &Way| {
        maze.is_open(cell)
            && maze.grid().neighbour(cell, way).is_some_and(|next| maze.is_open(next))
    };
    maze.grid().sides(cell).iter().filter(is_inner)
}

/// How far from its middle an end can be picked up, in points.
pub fn reach(projection: &Projection) -> f32 {
    projection.length(0.35).max(LEAST_REACH)
}

pub fn end_at(projection: &Projection, maze: &Maze, at: Pos2) -> Option<Cell> {
    let distance = |&cell: &Cell| projection.screen(maze.grid().centre(cell)).distance(at);
    let ends = maze.goals().iter().copied().chain([maze.start()]);
    ends.min_by(|a, b| distance(a).total_cmp(&distance(b)))
        .filter(|end| distance(end) <= reach(projection))
}

/// The block under the pointer, or the inner wall near it.
pub fn toggle_at(projection: &Projection, maze: &Maze, at: Pos2) -> Option<MazeEdit> {
    let grid = maze.grid();
    let at = projection.plane(at);
    let cell = grid.cell_at(at).filter(|_| projection.scale >= TOGGLES_FROM)?;
    if maze.is_blocks() {
        return Some(MazeEdit::Block(cell));
    }
    let distance = |&way: &Way| {
        [0.2, 0.5, 0.8]
            .map(|share| (grid.side(cell, way).at(share) - at).length())
            .into_iter()
            .fold(f64::MAX, f64::min)
    };
    let nearest = inner_sides(maze, cell).min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
    (distance(&nearest) < 0.25).then_some(MazeEdit::Wall(cell, nearest))
}

/// Paints the cells along a stroke of the pointer.
pub fn paint_along(
    projection: &Projection,
    maze: &Maze,
    [from, to]: [Pos2; 2],
    ground: Ground,
) -> Vec<MazeEdit> {
    let samples = (from.distance(to) / projection.length(0.25).max(0.5)).ceil().max(1.0) as usize;
    let points = (0..=samples).map(|sample| from.lerp(to, sample as f32 / samples as f32));
    let in_view = points.filter(|&at| projection.rect.contains(at));
    let cells = in_view.filter_map(|at| maze.grid().cell_at(projection.plane(at)));
    cells.map(|cell| MazeEdit::Cost(cell, ground.usual_cost())).collect()
}
