//! A scene as square textures, drawn as they come into view. A frame's cost follows the window, not
//! the maze.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::time::Duration;

use eframe::egui::{Color32, Painter, TextureHandle};
use mazewing_draw::{Colour, Raster, Rect, Scene, Theme, point};
use web_time::Instant;

use super::Projection;
use crate::sprites::{WHOLE_TEXTURE, texture_of};

const SIDE: u32 = 128;
/// A frame draws tiles for this long. The rest show an older or coarser picture for a frame or two.
const EACH_FRAME: Duration = Duration::from_millis(3);
/// With nothing at all to show meanwhile, a small maze is better drawn at once.
const AT_FIRST: Duration = Duration::from_millis(120);
/// An edit is better seen whole, at the cost of a frame.
const AFTER_AN_EDIT: Duration = Duration::from_millis(50);
const SMALL_MAZE: u64 = 50_000;
const COARSE_SIDE: f64 = 256.0;

/// Tiles at one scale, in pixels to a unit, each with the revision that it shows.
#[derive(Default)]
struct Layer {
    scale: f64,
    tiles: HashMap<[i64; 2], (TextureHandle, u64)>,
}

impl Layer {
    fn area(&self, [across, down]: [i64; 2]) -> Rect {
        let side = f64::from(SIDE) / self.scale;
        Rect::at(point(across as f64, down as f64) * side, point(side, side))
    }

    fn spans(&self, region: Rect) -> [RangeInclusive<i64>; 2] {
        let index = |at: f64| (at * self.scale / f64::from(SIDE)).floor() as i64;
        [index(region.min.x)..=index(region.max.x), index(region.min.y)..=index(region.max.y)]
    }

    /// The places that touch `region`, the middle first.
    fn places(&self, region: Rect) -> Vec<[i64; 2]> {
        let [across, down] = self.spans(region);
        let mut places: Vec<_> =
            down.flat_map(|down| across.clone().map(move |across| [across, down])).collect();
        places.sort_by_key(|&place| {
            ((self.area(place).centre() - region.centre()).length() * self.scale) as u64
        });
        places
    }

    fn paint(&self, painter: &Painter, projection: &Projection) {
        for (&place, (texture, _)) in &self.tiles {
            let rect = projection.screen_rect(self.area(place));
            if rect.intersects(projection.rect) {
                painter.image(texture.id(), rect, WHOLE_TEXTURE, Color32::WHITE);
            }
        }
    }
}

#[derive(Default)]
pub struct Tiles {
    current: Layer,
    /// What was current before the zoom changed.
    previous: Layer,
    /// The whole maze, for where neither has a tile.
    coarse: Option<(TextureHandle, Rect)>,
    look: Option<(Theme, Colour, Rect)>,
    last_scale: f64,
    is_being_edited: bool,
    was_unfinished: bool,
}

impl Tiles {
    /// Paints `scene` on `backdrop`. Change `revision` whenever the maze or its tint changes. The
    /// scene's route and marks are not drawn from far away, so paint those over the tiles.
    pub fn paint(
        &mut self,
        painter: &Painter,
        projection: &Projection,
        scene: &Scene<'_>,
        backdrop: Colour,
        revision: u64,
    ) {
        let ctx = painter.ctx();
        let bounds = scene.bounds();
        let began = Instant::now();
        if self.look != Some((*scene.theme, backdrop, bounds)) {
            *self = Self { look: Some((*scene.theme, backdrop, bounds)), ..Self::default() };
        }
        let is_first = self.current.tiles.is_empty() && self.previous.tiles.is_empty();
        let is_settled = self.follow_zoom(projection.scale * f64::from(painter.pixels_per_point()));
        let Some(seen) = projection.region().overlap(bounds) else { return };
        let draw = |size: [u32; 2], area: Rect, scale| {
            let mut raster = Raster::new(size[0], size[1], area.min, scale);
            raster.clear(backdrop);
            scene.paint(&mut raster);
            // From afar the pixels are replaced rather than painted over, and what is off the maze
            // is left clear.
            raster.put_on(backdrop);
            (texture_of(ctx, &raster), raster.region())
        };

        let budget = if is_first && scene.maze.grid().cell_count() <= SMALL_MAZE {
            AT_FIRST
        } else {
            EACH_FRAME
        };
        let budget = if self.is_being_edited { budget.max(AFTER_AN_EDIT) } else { budget };
        // Where frames are slow anyway, a few more milliseconds in each sharpen the picture many
        // frames sooner.
        let last_frame =
            Duration::from_secs_f32(ctx.input(|input| input.unstable_dt).clamp(0.0, 0.3));
        let budget = if self.was_unfinished { budget.max(last_frame / 6) } else { budget };
        let layer = &mut self.current;
        let mut unfinished = !is_settled;
        let nearby = seen.grown(f64::from(SIDE) / layer.scale).overlap(bounds).unwrap_or(seen);
        let in_view = layer.places(seen);
        for &place in in_view.iter().chain(&layer.places(nearby)) {
            if layer.tiles.get(&place).is_none_or(|&(_, drawn)| drawn != revision) {
                if began.elapsed() > budget {
                    unfinished = true;
                    break;
                }
                layer
                    .tiles
                    .insert(place, (draw([SIDE; 2], layer.area(place), layer.scale).0, revision));
            }
        }
        let [across, down] = layer.spans(seen.grown(3.0 * f64::from(SIDE) / layer.scale));
        layer.tiles.retain(|place, _| across.contains(&place[0]) && down.contains(&place[1]));

        let painter = painter
            .with_clip_rect(projection.rect.intersect(projection.screen_rect(bounds).expand(1.0)));
        if in_view.iter().all(|place| layer.tiles.contains_key(place)) {
            self.previous.tiles.clear();
        } else {
            let scale = COARSE_SIDE / bounds.size().x.max(bounds.size().y);
            let size = [bounds.size().x, bounds.size().y].map(|side| (side * scale).ceil() as u32);
            let (coarse, area) = self.coarse.get_or_insert_with(|| draw(size, bounds, scale));
            painter.image(
                coarse.id(),
                projection.screen_rect(*area),
                WHOLE_TEXTURE,
                Color32::WHITE,
            );
            self.previous.paint(&painter, projection);
        }
        self.current.paint(&painter, projection);
        self.is_being_edited &= unfinished;
        self.was_unfinished = unfinished;
        if unfinished {
            ctx.request_repaint();
        }
    }

    /// Draws `region` again, where too little has changed for a new revision.
    pub fn redraw(&mut self, region: Rect) {
        let [across, down] = self.current.spans(region);
        for place in down.flat_map(|down| across.clone().map(move |across| [across, down])) {
            self.current.tiles.entry(place).and_modify(|(_, drawn)| *drawn = u64::MAX);
        }
        self.coarse = None;
        self.is_being_edited = true;
    }

    /// All that its tiles may show, in view or not.
    pub fn kept(&self) -> Option<Rect> {
        let areas = self.current.tiles.keys().map(|&place| self.current.area(place));
        areas.reduce(|all, one| Rect {
            min: point(all.min.x.min(one.min.x), all.min.y.min(one.min.y)),
            max: point(all.max.x.max(one.max.x), all.max.y.max(one.max.y)),
        })
    }

    /// Starts a new layer when the zoom rests, or has gone far. True if the current layer has the
    /// scale wanted.
    fn follow_zoom(&mut self, scale: f64) -> bool {
        let has_rested = std::mem::replace(&mut self.last_scale, scale) == scale;
        if self.current.scale != scale
            && (has_rested || !(0.7..1.6).contains(&(scale / self.current.scale)))
        {
            let old = std::mem::replace(&mut self.current, Layer { scale, tiles: HashMap::new() });
            if old.tiles.len() >= self.previous.tiles.len() / 2 {
                self.previous = old;
            }
        }
        self.current.scale == scale
    }
}
