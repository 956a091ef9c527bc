//! The keyboard's place in a picture, from which it can do all that the pointer can.

use eframe::egui::{Key, Modifiers, Ui};
use mazewing_core::{Cell, Grid, Ground, Maze};
use mazewing_draw::geometry::Geometry;
use mazewing_draw::{Point, point};

use super::edit::{MazeEdit, inner_sides};

const ARROWS: [(Key, Point); 4] = [
    (Key::ArrowRight, point(1.0, 0.0)),
    (Key::ArrowDown, point(0.0, 1.0)),
    (Key::ArrowLeft, point(-1.0, 0.0)),
    (Key::ArrowUp, point(0.0, -1.0)),
];

#[derive(Clone, Copy, PartialEq)]
pub struct LaneCursor {
    pub cell: Cell,
    /// How many times the marked wall has gone on round the cell.
    turns: usize,
}

impl LaneCursor {
    pub fn at(cell: Cell) -> Self {
        Self { cell, turns: 0 }
    }

    /// What Enter would do.
    pub fn toggle(self, maze: &Maze, brush: Option<Ground>) -> Option<MazeEdit> {
        if let Some(ground) = brush {
            return Some(MazeEdit::Cost(self.cell, ground.usual_cost()));
        } else if maze.is_blocks() {
            return Some(MazeEdit::Block(self.cell));
        }
        let count = inner_sides(maze, self.cell).count().max(1);
        inner_sides(maze, self.cell)
            .nth(self.turns % count)
            .map(|way| MazeEdit::Wall(self.cell, way))
    }

    pub fn take_keys(&mut self, ui: &Ui, maze: &Maze, brush: Option<Ground>) -> Option<MazeEdit> {
        let presses = |key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key));
        for (key, toward) in ARROWS {
            for _ in 0..presses(key) {
                *self = next_toward(maze.grid(), self.cell, toward).map_or(*self, Self::at);
            }
        }
        self.turns += presses(Key::W);
        if presses(Key::S) > 0 {
            Some(MazeEdit::Start(self.cell))
        } else if presses(Key::G) > 0 {
            Some(MazeEdit::Goal {
                from: maze.goals().first().copied().unwrap_or(self.cell),
                to: self.cell,
            })
        } else {
            self.toggle(maze, brush).filter(|_| presses(Key::Enter) > 0)
        }
    }
}

/// The first other cell that lies that way on the screen, be it across the gap to the next floor.
fn next_toward(grid: &Grid, cell: Cell, toward: Point) -> Option<Cell> {
    // Straight down from a hexagon is the wall between two, so each row leans the way that keeps to
    // its column.
    let lean = if grid.position(cell).row.is_multiple_of(2) { 0.01 } else { -0.01 };
    let from = grid.centre(cell) + point(lean, 0.0);
    (1..=40)
        .filter_map(|tenths| grid.cell_at(from + toward * (f64::from(tenths) / 10.0)))
        .find(|&next| next != cell)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use mazewing_core::Shape;

    use super::*;

    #[test]
    fn the_arrow_keys_reach_every_cell_of_every_shape_and_floor() {
        for &shape in Shape::ALL {
            let grid = Grid::with_floors(shape, 6, 7, 4).unwrap();
            let mut waiting: Vec<Cell> = grid.cells().take(1).collect();
            let mut reached: HashSet<Cell> = waiting.iter().copied().collect();
            while let Some(cell) = waiting.pop() {
                let around =
                    ARROWS.iter().filter_map(|&(_, toward)| next_toward(&grid, cell, toward));
                waiting.extend(around.filter(|&next| reached.insert(next)));
            }
            assert_eq!(reached.len() as u64, grid.cell_count(), "{shape}");
        }
    }
}
