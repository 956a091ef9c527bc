//! Night: darkness over all but what is in sight, and dimness over what is remembered.

use std::collections::{HashMap, HashSet};

use eframe::egui::{
    Color32, ColorImage, Painter, Stroke, StrokeKind, TextureHandle, TextureOptions,
};
use mazewing_core::{Cell, Shape};
use mazewing_draw::geometry::Geometry;
use mazewing_draw::{Point, Rect, point};
use mazewing_game::Game;
use mazewing_game::sight::in_sight;

use crate::sprites::WHOLE_TEXTURE;
use crate::view::Projection;

pub const DARKNESS: Color32 = Color32::from_rgb(0x10, 0x16, 0x2e);
const REMEMBERED: f32 = 0.36;
const FADE_SECONDS: f32 = 0.18;
/// The darkness is soft, so a small texture does for any window.
const MOST_DOTS_A_SIDE: f64 = 320.0;
const MOST_DOTS_A_UNIT: f64 = 10.0;

#[derive(Default)]
pub struct Fog {
    seen_from: Option<Cell>,
    sight: HashSet<Cell>,
    /// The light of cells that are in sight, or still fading.
    light: HashMap<Cell, f32>,
    drawn: Option<(TextureHandle, Rect, Rect)>,
}

impl Fog {
    /// Covers `bounds`, as it is `seconds` after the last call.
    pub fn paint(
        &mut self,
        painter: &Painter,
        projection: &Projection,
        game: &Game,
        bounds: Rect,
        seconds: f32,
    ) {
        let Some(region) = projection.region().overlap(bounds) else { return };
        if self.fade(game, seconds) {
            painter.ctx().request_repaint();
            self.drawn = None;
        }
        self.drawn.take_if(|(_, asked, _)| *asked != region);
        if self.drawn.is_none() {
            let (image, area) = self.darkness(game, region);
            self.drawn = Some((
                painter.ctx().load_texture("fog", image, TextureOptions::LINEAR),
                region,
                area,
            ));
        }
        if let Some((texture, _, area)) = &self.drawn {
            let rim = Stroke::new(7.0, DARKNESS);
            painter.rect_stroke(
                projection.screen_rect(region).shrink(2.0),
                5,
                rim,
                StrokeKind::Outside,
            );
            let painter =
                painter.with_clip_rect(projection.screen_rect(region).intersect(projection.rect));
            painter.image(
                texture.id(),
                projection.screen_rect(*area),
                WHOLE_TEXTURE,
                Color32::WHITE,
            );
        }
    }

    /// True if any light changed.
    fn fade(&mut self, game: &Game, seconds: f32) -> bool {
        if self.seen_from.replace(game.here()) != Some(game.here()) {
            self.sight = in_sight(game.maze(), game.here());
            self.light.extend(
                self.sight
                    .iter()
                    .map(|&cell| (cell, self.light.get(&cell).copied().unwrap_or(REMEMBERED)))
                    .collect::<Vec<_>>(),
            );
        }
        let step = seconds / FADE_SECONDS;
        let mut changed = false;
        self.light.retain(|cell, light| {
            let is_lit = self.sight.contains(cell);
            changed |= !is_lit || *light < 1.0;
            *light = (*light + if is_lit { step } else { -step }).min(1.0);
            is_lit || *light > REMEMBERED
        });
        changed
    }

    fn darkness(&self, game: &Game, region: Rect) -> (ColorImage, Rect) {
        let maze = game.maze();
        let longest = region.size().x.max(region.size().y);
        let dots = (MOST_DOTS_A_SIDE / longest).min(MOST_DOTS_A_UNIT);
        // Dots stay on one lattice, or the edges would crawl as the camera moves.
        let corner = point((region.min.x * dots).floor(), (region.min.y * dots).floor());
        let [width, height] =
            [region.size().x, region.size().y].map(|side| (side * dots) as usize + 2);
        // Light reaches over a cell's walls, and dies before the middle of the cells beyond.
        let (full, none) = match maze.grid().shape() {
            _ if maze.is_blocks() => (1.1, 1.65),
            Shape::Triangle | Shape::Octagon => (0.62, 0.95),
            _ => (0.6, 0.92),
        };
        let is_square = matches!(maze.grid().shape(), Shape::Square | Shape::Circle);
        let distance = |to: Point| {
            if is_square { (to.x.powi(4) + to.y.powi(4)).sqrt().sqrt() } else { to.length() }
        };

        let mut light = vec![0.0f32; width * height];
        for &cell in game.seen() {
            let centre = maze.grid().centre(cell) * dots - corner;
            let level = self.light.get(&cell).copied().unwrap_or(REMEMBERED);
            let span = |at: f64, count: usize| {
                (at - none * dots) as usize..((at + none * dots + 1.0) as usize).min(count)
            };
            for row in span(centre.y, height) {
                for col in span(centre.x, width) {
                    let away = distance(point(col as f64 + 0.5, row as f64 + 0.5) - centre) / dots;
                    let dot = &mut light[row * width + col];
                    *dot = dot.max(level * ((none - away) / (none - full)).min(1.0) as f32);
                }
            }
        }
        let pixels = light.into_iter().map(|light| DARKNESS.gamma_multiply(1.0 - light)).collect();
        (
            ColorImage::new([width, height], pixels),
            Rect::at(corner * (1.0 / dots), point(width as f64, height as f64) * (1.0 / dots)),
        )
    }
}
