//! The mouse, and the walls, colours and text that its bot has set, over the maze's picture.

use eframe::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Ui, Vec2, emath::Rot2, vec2};
use mazewing_core::Maze;
use mazewing_core::micromouse::{CellNote, Mouse};
use mazewing_draw::geometry::Geometry;
use mazewing_draw::{Colour, Theme};

use crate::bot::{BotReplay, BotStep};
use crate::style::{Style, regular};
use crate::view::Projection;

/// With fewer points to a cell, its text could not be read.
const TEXT_FROM: f64 = 16.0;
/// Ten characters show as two lines of this many.
const TEXT_COLUMNS: usize = 5;
const FUR: Color32 = Color32::from_rgb(0xe9, 0xe4, 0xdc);
const EARS: Color32 = Color32::from_rgb(0xf0, 0x9a, 0xa8);
const OUTLINE: Color32 = Color32::from_rgb(0x2b, 0x25, 0x22);

/// The maze's own walls are faint, so that those which the bot has found stand out.
pub fn unseen_wall(theme: &Theme) -> Colour {
    theme.wall.toward(theme.ground, 0.72)
}

pub fn paint(ui: &Ui, style: &Style, projection: &Projection, replay: &BotReplay) {
    let painter = ui.painter_at(projection.rect);
    let maze = replay.simulator.maze();
    let grid = maze.grid();
    let region = projection.region().grown(1.0);
    let notes =
        || replay.simulator.notes().iter().filter(|(cell, _)| region.contains(grid.centre(*cell)));
    for (cell, note) in notes() {
        let square = Rect::from_center_size(
            projection.screen(grid.centre(cell)),
            Vec2::splat(projection.length(1.0)),
        );
        if let Some(fill) = fill_of(note) {
            painter.rect_filled(square, 0, fill);
        }
    }
    let trail = replay.trail.iter().map(|&mouse| place_of(projection, maze, mouse));
    let trail: Vec<Pos2> = trail.collect();
    let pen =
        Stroke::new(projection.length(0.07).max(1.5), style.palette.accent.gamma_multiply(0.7));
    for pair in trail.windows(2) {
        painter.line_segment([pair[0], pair[1]], pen);
    }
    let pen = Stroke::new(projection.length(0.13).max(1.5), style.palette.text);
    for (cell, note) in notes() {
        for side in note.walls.iter().map(|way| grid.side(cell, way)) {
            painter.line_segment([0.0, 1.0].map(|end| projection.screen(side.at(end))), pen);
        }
        if projection.scale >= TEXT_FROM && !note.text.is_empty() {
            paint_text(
                &painter,
                style,
                projection.screen(grid.centre(cell)),
                projection.length(1.0),
                note,
            );
        }
    }
    let mouse = replay.simulator.mouse();
    let at = place_of(projection, maze, mouse);
    let size = projection.length(1.0).max(18.0);
    if replay.last_step == Some(BotStep::Crashed) {
        painter.circle_stroke(at, 0.55 * size, Stroke::new(3.0, style.palette.danger));
    }
    paint_mouse(
        &painter,
        at,
        size,
        f32::from(mouse.heading.eighths()) * std::f32::consts::FRAC_PI_4,
    );
}

/// Translucent, so that walls, text and the ends stay clear on every colour.
fn fill_of(note: &CellNote) -> Option<Color32> {
    let [_, red, green, blue] = note.colour?.rgb().to_be_bytes();
    Some(Color32::from_rgb(red, green, blue).gamma_multiply(0.42))
}

fn place_of(projection: &Projection, maze: &Maze, mouse: Mouse) -> Pos2 {
    let floor = projection.screen_rect(maze.grid().bounds());
    floor.left_bottom() + vec2(mouse.x as f32, -mouse.y as f32) * projection.length(0.5)
}

fn paint_text(painter: &Painter, style: &Style, centre: Pos2, side: f32, note: &CellNote) {
    let letters: Vec<char> = note.text.chars().collect();
    let lines: Vec<String> = letters.chunks(TEXT_COLUMNS).map(String::from_iter).collect();
    let size = side * (1.4 / letters.len().min(TEXT_COLUMNS) as f32).min(0.42);
    let ink = style.palette.text;
    // Whole sizes keep the font atlas small while zooming.
    let text = painter.layout_no_wrap(lines.join("\n"), regular(size.round().min(28.0)), ink);
    painter.galley(centre - text.size() / 2.0, text, ink);
}

/// From above, `size` points from nose to tail, turned clockwise from north.
fn paint_mouse(painter: &Painter, centre: Pos2, size: f32, angle: f32) {
    let at = |x: f32, y: f32| centre + Rot2::from_angle(angle) * vec2(x, y) * size;
    let pen = Stroke::new((0.04 * size).max(1.0), OUTLINE);
    let tail = vec![at(0.0, 0.28), at(0.05, 0.38), at(-0.03, 0.45), at(-0.14, 0.47)];
    painter.line(tail, Stroke::new(1.5 * pen.width, EARS));
    let half = [(0.08, -0.33), (0.17, -0.13), (0.23, 0.08), (0.19, 0.24), (0.08, 0.32)];
    let right = half.iter().map(|&(x, y)| at(x, y));
    let left = half.iter().rev().map(|&(x, y)| at(-x, y));
    let body = [at(0.0, -0.43)].into_iter().chain(right).chain(left);
    painter.add(Shape::convex_polygon(body.collect(), FUR, pen));
    for side in [-1.0, 1.0] {
        painter.circle(at(0.18 * side, -0.11), 0.1 * size, EARS, pen);
        painter.circle_filled(at(0.05 * side, -0.26), 0.025 * size, OUTLINE);
    }
    painter.circle_filled(at(0.0, -0.43), 0.04 * size, OUTLINE);
}
