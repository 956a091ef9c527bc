//! What a press would do, shown under the pointer or the cursor.

use eframe::egui::{Color32, Painter, Rect, Shape, Stroke, StrokeKind};
use mazewing_core::{Cell, Grid, Maze};
use mazewing_draw::Point;
use mazewing_game::Draft;

use super::drawing_view::{outline, paint_mark, trace};
use crate::shell::Shell;
use crate::style::Style;
use crate::view::Projection;
use mazewing_editor::marks::Mark;
use mazewing_editor::picking::{Wall, cell_near, wall_at};
use mazewing_editor::tool::{Tool, ToolSettings};
use mazewing_editor::{shapes, stroke};

pub fn paint(
    painter: &Painter,
    shell: &Shell,
    projection: &Projection,
    draft: &Draft,
    tools: ToolSettings,
    at: Point,
) {
    let maze = &*draft.maze;
    let grid = draft.maze.grid();
    let Some(cell) = cell_near(grid, at) else { return };
    match tools.tool {
        Tool::Pan => {}
        Tool::Wall if !maze.is_blocks() && stroke::mark_to_drag_at(maze, at).is_none() => {
            if let Some(wall) = wall_at(maze, at) {
                paint_wall(painter, &shell.style, projection, maze, wall);
            }
        }
        Tool::Line | Tool::Rectangle => {
            if let Some(at) = shapes::snapped(maze, at) {
                dot(painter, &shell.style, projection, at);
            }
        }
        Tool::Mask | Tool::Terrain => {
            for cell in stroke::brushed(grid, tools, cell) {
                paint_cell(painter, &shell.style, projection, grid, cell);
            }
        }
        tool => {
            paint_cell(painter, &shell.style, projection, grid, cell);
            if let Some(mark) = tools
                .mark_of(tool)
                .filter(|mark| mark.fits(draft, cell) && Mark::at(maze, cell).is_none())
            {
                paint_mark(painter, &shell.style, projection, maze, cell, mark, 0.55);
            }
        }
    }
}

/// One that must stand is marked in grey.
pub fn paint_wall(
    painter: &Painter,
    style: &Style,
    projection: &Projection,
    maze: &Maze,
    wall: Wall,
) {
    let points = trace(projection, wall.side(maze.grid()), 0.08);
    let width = projection.length(0.17).max(3.0);
    let ink = if wall.is_inner(maze) { style.palette.accent } else { Color32::GRAY };
    for &end in points.first().into_iter().chain(points.last()) {
        painter.circle_filled(end, width / 2.0, ink);
    }
    painter.line(points, Stroke::new(width, ink));
}

pub fn paint_cell(
    painter: &Painter,
    style: &Style,
    projection: &Projection,
    grid: &Grid,
    cell: Cell,
) {
    painter.add(Shape::closed_line(
        outline(projection, grid, cell),
        Stroke::new(2.0, style.palette.accent),
    ));
}

/// The line or rectangle that the walls are following.
pub fn paint_figure(
    painter: &Painter,
    style: &Style,
    projection: &Projection,
    tool: Tool,
    ends: [Point; 2],
) {
    let [from, to] = ends.map(|end| projection.screen(end));
    let pen = Stroke::new(2.0, style.palette.accent);
    match tool {
        Tool::Line => painter.line_segment([from, to], pen),
        _ => painter.rect_stroke(Rect::from_two_pos(from, to), 0, pen, StrokeKind::Middle),
    };
    for end in ends {
        dot(painter, style, projection, end);
    }
}

fn dot(painter: &Painter, style: &Style, projection: &Projection, at: Point) {
    let palette = &style.palette;
    painter.circle(
        projection.screen(at),
        projection.length(0.14).clamp(4.0, 8.0),
        palette.accent,
        Stroke::new(1.5, palette.card),
    );
}
