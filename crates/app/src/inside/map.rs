//! The small map, which shows only what has been in sight.

use std::collections::HashSet;

use eframe::egui::{
    Color32, Mesh, Painter, Pos2, Role, Sense, Shape, Stroke, StrokeKind, Ui, Vec2, WidgetInfo,
    vec2,
};
use mazewing_core::{Cell, Maze, Way};
use mazewing_draw::geometry::{Geometry, Side};
use mazewing_draw::{Rect, Sprite, Surface, Theme, point};
use mazewing_game::sight::in_sight;
use mazewing_game::{Facing, Game};
use mazewing_inside::Thing;

use super::floor_at;
use super::things::things_of;
use crate::board::{Avatar, Board, BoardContents, BoardLayout};
use crate::shell::Shell;
use crate::style::colour;
use crate::view::Projection;

/// It shows no less than this many points to a cell, and scrolls if the floor is then too large.
const LEAST_SCALE: f64 = 9.5;
/// A resumed game may have a long path to look along, so each frame does only a part.
const MOST_LOOKS_A_FRAME: usize = 12;
const MOST_CELLS_A_FRAME: usize = 4000;

#[derive(Default)]
pub struct SeenMap {
    seen: HashSet<Cell>,
    looked_from: HashSet<Cell>,
    /// How much of the path has been looked along.
    progress: usize,
}

impl SeenMap {
    /// Adds what is in sight from the cells that the butterfly has reached.
    pub fn look_round(&mut self, ui: &Ui, game: &Game, avatar: &Avatar) {
        let path = &avatar.trail.cells()[..avatar.trail_so_far().0];
        self.progress = self.progress.min(path.len());
        let most_looks = self.looked_from.len() + MOST_LOOKS_A_FRAME;
        self.look_from(game.maze(), path.last().copied().unwrap_or(game.here()));
        for &cell in path[self.progress..].iter().take(MOST_CELLS_A_FRAME) {
            if self.looked_from.len() >= most_looks {
                break;
            }
            self.look_from(game.maze(), cell);
            self.progress += 1;
        }
        if self.progress < path.len() {
            ui.ctx().request_repaint();
        }
    }

    fn look_from(&mut self, maze: &Maze, cell: Cell) {
        if self.looked_from.insert(cell) {
            self.seen.extend(in_sight(maze, cell));
        }
    }

    pub fn show(
        &self,
        ui: &Ui,
        shell: &Shell,
        layout: &BoardLayout,
        board: &Board,
        contents: &BoardContents<'_>,
        heading: Facing,
    ) {
        let BoardContents { game, theme, .. } = *contents;
        let maze = game.maze();
        let palette = shell.style.palette;
        let rect = layout.inside_map();
        let side = rect.width();
        let edge = Stroke::new(1.0, palette.line);
        ui.painter().rect(rect.expand(6.0), 14, palette.card, edge, StrokeKind::Inside);
        ui.painter().rect_filled(rect, 8, palette.card.lerp_to_gamma(palette.text, 0.13));

        let player = board.avatar.at;
        let floor = maze.grid().floor_bounds(floor_at(game, player));
        let whole = floor.grown(0.4);
        let span = (f64::from(side) / LEAST_SCALE).min(whole.size().x.max(whole.size().y));
        let slack = point((whole.size().x - span).max(0.0), (whole.size().y - span).max(0.0));
        let region =
            Rect::around(Rect::around(whole.centre(), slack).nearest(player), point(span, span));
        let map = Projection::fitting(ui, rect, region);
        let painter = ui.painter_at(rect);
        let mut cells = Vec::new();
        maze.grid().for_cells_in(region.overlap(floor).unwrap_or(region), |cell| {
            cells.extend(self.seen.get(&cell));
        });
        paint_cells(&painter, &map, maze, theme, &cells);

        let size = map.length(1.0).clamp(11.0, 18.0);
        let sprites = &shell.style.sprites;
        for &cell in &cells {
            let centre = map.screen(maze.grid().centre(cell));
            if let Some(pair) = maze.portal_pair(cell) {
                sprites.paint(&painter, Sprite::Portal(pair as u8), centre, size);
            }
            for way in maze.exits(cell).iter().filter(|way| way.is_stairs()) {
                let tip = vec2(0.0, if way == Way::UP { -0.3 } else { 0.3 }) * size;
                painter.add(arrowhead(centre, tip, colour(theme.ink), Stroke::NONE));
            }
        }
        for (at, thing) in things_of(game, board, floor) {
            let is_seen = maze.grid().cell_at(at).is_some_and(|cell| self.seen.contains(&cell));
            let centre = map.screen(at);
            // The diamond is there to steer by, and the spider to be lured, so both always show.
            match thing {
                Thing::Diamond { .. } | Thing::Spider => {
                    let centre = rect.shrink(7.0).clamp(centre);
                    sprites.paint(&painter, thing.sprite(), centre, size + 3.0);
                }
                _ if is_seen => sprites.paint(&painter, thing.sprite(), centre, size),
                _ => {}
            }
        }
        let tip = Vec2::angled(heading.0 as f32) * 0.62 * size;
        let rim = Stroke::new(1.2, Color32::WHITE);
        painter.add(arrowhead(map.screen(player), tip, colour(theme.player), rim));

        let label = shell.say_with("seen-map", &[("count", &self.seen.len())]);
        ui.interact(rect, ui.scope_id().with("seen-map"), Sense::CLICK)
            .widget_info(|| WidgetInfo::labeled(Role::Image, true, &label));
    }
}

fn arrowhead(centre: Pos2, tip: Vec2, fill: Color32, rim: Stroke) -> Shape {
    let corners = [tip, (tip.rot90() + tip) * -0.7, (tip.rot90() - tip) * 0.7];
    Shape::convex_polygon(corners.map(|corner| centre + corner).into(), fill, rim)
}

fn points_along(map: &Projection, side: Side) -> Vec<Pos2> {
    let pieces = if matches!(side, Side::Arc(_)) { 3 } else { 1 };
    (0..=pieces).map(|piece| map.screen(side.at(f64::from(piece) / f64::from(pieces)))).collect()
}

fn paint_cells(painter: &Painter, map: &Projection, maze: &Maze, theme: &Theme, cells: &[Cell]) {
    let grid = maze.grid();
    let mut floors = Mesh::default();
    let mut walls = Vec::new();
    let width = map.length(if maze.is_blocks() { 0.34 } else { 0.22 }).min(4.0);
    for &cell in cells {
        let ground = Surface::of(maze, cell).map_or(theme.ground, |surface| surface.colour(theme));
        let centre = map.screen(grid.centre(cell));
        let is_bridge = maze.tunnel_under(cell).is_some();
        let pen = Stroke::new(width, colour(if is_bridge { theme.ink } else { theme.wall }));
        for way in grid.sides(cell).iter() {
            let points = points_along(map, grid.side(cell, way));
            for pair in points.windows(2) {
                let first = floors.vertices.len() as u32;
                floors.add_triangle(first, first + 1, first + 2);
                for corner in [centre, pair[0], pair[1]] {
                    floors.colored_vertex(corner, colour(ground));
                }
                if !maze.exits(cell).contains(way) {
                    // Each line runs on a little, to close the corners.
                    let overrun = (pair[1] - pair[0]).normalized() * (0.4 * width);
                    walls.push(Shape::line_segment([pair[0] - overrun, pair[1] + overrun], pen));
                }
            }
        }
    }
    painter.add(floors);
    painter.extend(walls);
}
