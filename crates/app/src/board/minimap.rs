//! The whole maze in a corner, while only a part of it is in view.

use eframe::egui::{
    self, Align2, Color32, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};
use mazewing_draw::geometry::Geometry;
use mazewing_draw::{Point, Scene, Sprite};

use super::{Avatar, BoardContents, fog};
use crate::shell::Shell;
use crate::style::colour;
use crate::view::{MazeTexture, Projection, paint_line};

#[derive(Default)]
pub struct Minimap(MazeTexture);

impl Minimap {
    /// Returns the place that is being pointed at, to look there.
    pub fn show(
        &mut self,
        ui: &Ui,
        shell: &Shell,
        projection: &Projection,
        scene: &Scene<'_>,
        avatar: &Avatar,
        contents: &BoardContents<'_>,
    ) -> Option<Point> {
        let bounds = scene.bounds();
        let palette = shell.style.palette;
        let is_dark = contents.is_dark;
        let side = (0.26 * projection.rect.size().min_elem()).clamp(84.0, 180.0);
        let size = vec2(bounds.size().x as f32, bounds.size().y as f32);
        let size = (size * side / size.max_elem()).max(Vec2::splat(16.0));
        // It keeps out of the butterfly's way.
        let places = [Align2::RIGHT_TOP, Align2::RIGHT_BOTTOM]
            .map(|corner| corner.align_size_within_rect(size, projection.rect.shrink(16.0)));
        let rect =
            places[usize::from(places[0].expand(50.0).contains(projection.screen(avatar.at)))];

        ui.painter().rect(
            rect.expand(5.0),
            8,
            palette.card,
            Stroke::new(1.0, palette.line),
            StrokeKind::Outside,
        );
        let map = Projection::fitting(ui, rect, bounds);
        let painter = ui.painter_at(rect.expand(5.0));
        if is_dark {
            painter.rect_filled(rect, 4, fog::DARKNESS);
        } else {
            self.0.paint(&painter, rect, scene, 0);
            painter.rect_filled(rect, 0, palette.card.gamma_multiply(0.35));
        }
        if shell.settings().trail {
            paint_line(
                &painter,
                &map,
                &avatar.trail.lines(scene.maze, map.region(), map.scale, usize::MAX),
                1.5,
                palette.accent,
            );
        }
        if let Some(route) = contents.route {
            paint_line(
                &painter,
                &map,
                &route.lines(scene.maze, map.region(), map.scale, usize::MAX),
                2.0,
                colour(scene.theme.route),
            );
        }
        let seen = map.screen_rect(projection.region()).intersect(rect);
        let frame = egui::Rect::from_center_size(seen.center(), seen.size().max(Vec2::splat(12.0)));
        painter.rect_stroke(
            frame,
            2,
            Stroke::new(1.5, if is_dark { Color32::WHITE } else { palette.text }),
            StrokeKind::Inside,
        );
        for &goal in scene.maze.goals().iter().take(16) {
            shell.style.sprites.paint(
                &painter,
                Sprite::Diamond,
                map.screen(scene.maze.grid().centre(goal)),
                12.0,
            );
        }
        painter.circle(
            map.screen(avatar.at),
            3.5,
            palette.accent,
            Stroke::new(1.5, Color32::WHITE),
        );

        let response = ui.interact(rect, ui.scope_id().with("minimap"), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, shell.say("minimap")));
        response.interact_pointer_pos().map(|at| map.plane(at))
    }
}
