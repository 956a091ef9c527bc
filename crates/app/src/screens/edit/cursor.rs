//! The keyboard's place in the maze: a cell, and one of its sides.

use eframe::egui::Key;
use mazewing_core::{Cell, Grid, Item, Maze, Position, Shape, Way};
use mazewing_draw::Point;
use mazewing_draw::geometry::Geometry;

use crate::style::Style;
use mazewing_editor::marks::Mark;
use mazewing_editor::picking::{Wall, neighbours};
use mazewing_editor::tool::Tool;

/// It outlives changes of grid, so it keeps a position and a bearing rather than a cell and a way.
#[derive(Default)]
pub struct EditCursor {
    position: Position,
    bearing: u32,
    /// It shows from the first key until the pointer is used.
    pub is_shown: bool,
}

fn degrees_between(a: u32, b: u32) -> u32 {
    a.abs_diff(b).min(360 - a.abs_diff(b))
}

impl EditCursor {
    pub fn cell(&self, maze: &Maze) -> Cell {
        maze.grid().cell(self.position).unwrap_or(maze.start())
    }

    pub fn put(&mut self, grid: &Grid, cell: Cell) {
        self.position = grid.position(cell);
    }

    pub fn wall(&self, maze: &Maze) -> Wall {
        let grid = maze.grid();
        let cell = self.cell(maze);
        let off = |&way: &Way| degrees_between(grid.bearing(cell, way).unwrap_or(0), self.bearing);
        Wall { cell, way: grid.sides(cell).iter().min_by_key(off).unwrap_or(Way::EAST) }
    }

    /// Faces the next side clockwise.
    pub fn turn(&mut self, maze: &Maze) {
        let grid = maze.grid();
        let Wall { cell, way } = self.wall(maze);
        let facing = grid.bearing(cell, way).unwrap_or(0);
        let bearings = grid.sides(cell).iter().filter_map(|way| grid.bearing(cell, way));
        self.bearing = bearings.min_by_key(|bearing| (bearing + 359 - facing) % 360).unwrap_or(0);
    }

    /// The cell that a key leads to. `None` if it is not such a key.
    pub fn toward(&self, maze: &Maze, key: Key) -> Option<Cell> {
        let grid = maze.grid();
        let cell = self.cell(maze);
        let (bearing, down, across) = match key {
            Key::ArrowRight => (0, 0, 1),
            Key::ArrowDown => (90, 1, 0),
            Key::ArrowLeft => (180, 0, -1),
            Key::ArrowUp => (270, -1, 0),
            Key::PageUp => return grid.neighbour(cell, Way::UP).or(Some(cell)),
            Key::PageDown => return grid.neighbour(cell, Way::DOWN).or(Some(cell)),
            Key::Home => return Some(maze.start()),
            Key::End => return Some(maze.goals()[0]),
            _ => return None,
        };
        let Position { floor, row, col, .. } = grid.position(cell);
        let next = if grid.shape() == Shape::Circle {
            let off =
                |(way, next)| Some((degrees_between(grid.bearing(cell, way)?, bearing), next));
            neighbours(grid, cell)
                .filter_map(off)
                .min()
                .filter(|&(off, _)| off <= 65)
                .map(|(_, next)| next)
        } else {
            grid.cell(
                Position::new(row.wrapping_add_signed(down), col.wrapping_add_signed(across))
                    .on_floor(floor),
            )
        };
        next.or(Some(cell))
    }

    /// Where `tool` presses. A drag with the wall tool goes from middle to middle, and so crosses
    /// walls.
    pub fn point(&self, maze: &Maze, tool: Tool, drags: bool) -> Point {
        let side = self.wall(maze).side(maze.grid());
        match tool {
            Tool::Wall if !maze.is_blocks() && !drags => side.at(0.5),
            _ if !maze.is_blocks() && tool.spans() => side.at(1.0),
            _ => maze.grid().centre(self.cell(maze)),
        }
    }

    /// For a screen reader.
    pub fn describe(&self, style: &Style, maze: &Maze, tool: Tool) -> String {
        let cell = self.cell(maze);
        let wall = self.wall(maze);
        let mut facts = vec![style.say_with("edit-at", &[("cell", &maze.grid().position(cell))])];
        let of_key = |id, key: mazewing_core::Key| {
            style.say_with(id, &[("key", &style.say(&format!("edit-key-{}", key.name())))])
        };
        facts.extend(match Mark::at(maze, cell) {
            _ if !maze.is_open(cell) => {
                Some(style.say(if maze.is_blocks() { "edit-at-block" } else { "edit-at-out" }))
            }
            Some(Mark::Start) => Some(style.say("edit-tool-start")),
            Some(Mark::Goal) => Some(style.say("edit-tool-goal")),
            Some(Mark::Item(Item::Key(key))) => Some(of_key("edit-at-key", key)),
            Some(Mark::Item(Item::Gate(key))) => Some(of_key("edit-at-gate", key)),
            Some(Mark::Item(_)) => Some(style.say("edit-tool-nectar")),
            Some(Mark::Spider) => Some(style.say("edit-tool-spider")),
            Some(Mark::Portal(pair)) => {
                Some(style.say_with("say-portal", &[("pair", &(pair + 1))]))
            }
            None => None,
        });
        facts.extend(maze.is_ice(cell).then(|| style.say("say-ice")));
        facts.extend(
            (maze.cost(cell) > 1)
                .then(|| style.say_with("say-cost", &[("cost", &maze.cost(cell))])),
        );
        facts.extend(
            maze.exits(cell).iter().any(Way::is_stairs).then(|| style.say("edit-tool-stairs")),
        );
        facts.extend(maze.tunnel_under(cell).map(|_| style.say("edit-tool-bridge")));
        if tool == Tool::Wall && !maze.is_blocks() {
            let hour = (maze.grid().bearing(cell, wall.way).unwrap_or(0) + 75) / 30 % 12 + 1;
            facts.push(style.say_with(
                if wall.stands(maze) { "edit-at-wall" } else { "edit-at-gap" },
                &[("hour", &hour)],
            ));
        }
        facts.join(" · ")
    }
}
