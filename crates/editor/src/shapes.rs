//! Lines and rectangles, in thin walls and in blocks.

use mazewing_core::{Cell, Maze};
use mazewing_draw::geometry::Geometry;
use mazewing_draw::{Point, Rect, point};

use crate::marks::is_end;
use crate::picking::{Wall, cell_near, cells_along, cells_in, corner_at, walls_along};
use crate::tool::RectangleMode;

/// Where a figure's end goes: to a corner between thin walls, or to the middle of a block.
pub fn snapped(maze: &Maze, at: Point) -> Option<Point> {
    let grid = maze.grid();
    if maze.is_blocks() {
        cell_near(grid, at).map(|cell| grid.centre(cell))
    } else {
        corner_at(grid, at)
    }
}

/// The ends are never walled up.
pub fn set_block(maze: &mut Maze, cell: Cell, solid: bool) {
    if !(solid && is_end(maze, cell)) {
        maze.set_solid(cell, solid);
    }
}

pub fn line(maze: &mut Maze, from: Point, to: Point, builds: bool) {
    let grid = *maze.grid();
    if maze.is_blocks() {
        for cell in cells_along(&grid, from, to) {
            set_block(maze, cell, builds);
        }
    } else {
        for wall in walls_along(&grid, from, to) {
            wall.set(maze, builds);
        }
    }
}

pub fn rectangle(maze: &mut Maze, from: Point, to: Point, inside: RectangleMode) {
    let grid = *maze.grid();
    let size = point((to.x - from.x).abs(), (to.y - from.y).abs());
    let region = Rect::around(from.toward(to, 0.5), size).grown(0.01);
    for cell in cells_in(&grid, region) {
        let leads_out =
            |way| grid.neighbour(cell, way).is_none_or(|next| !region.contains(grid.centre(next)));
        if maze.is_blocks() {
            if inside != RectangleMode::Outline || grid.sides(cell).iter().any(leads_out) {
                set_block(maze, cell, inside != RectangleMode::Clear);
            }
            continue;
        }
        for way in grid.sides(cell) {
            match (inside, leads_out(way)) {
                (RectangleMode::Fill, _) | (RectangleMode::Outline, true) => {
                    Wall { cell, way }.set(maze, true);
                }
                (RectangleMode::Clear, false) => _ = maze.set_wall(cell, way, false),
                _ => {}
            }
        }
    }
}
