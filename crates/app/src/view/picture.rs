//! A whole maze as one small texture: a tile's picture, a preview or the minimap.

use eframe::egui::{self, Color32, Painter, TextureHandle, emath::GuiRounding};
use mazewing_draw::{Raster, Scene, Theme};

use crate::sprites::{WHOLE_TEXTURE, texture_of};

#[derive(Default)]
pub struct MazeTexture(Option<(TextureHandle, Theme, u64)>);

impl MazeTexture {
    /// Paints `scene` as large as it fits in `rect`, and returns where. It is drawn afresh only
    /// when its size, its theme or `revision` changes.
    pub fn paint(
        &mut self,
        painter: &Painter,
        rect: egui::Rect,
        scene: &Scene<'_>,
        revision: u64,
    ) -> egui::Rect {
        let bounds = scene.bounds();
        let pixels = painter.pixels_per_point();
        let room = rect.size().max(egui::Vec2::splat(1.0)) * pixels;
        let scale = (f64::from(room.x) / bounds.size().x).min(f64::from(room.y) / bounds.size().y);
        let size =
            [bounds.size().x, bounds.size().y].map(|side| ((side * scale).ceil() as usize).max(1));
        self.0.take_if(|(texture, theme, drawn)| {
            (texture.resolution(), &*theme, *drawn) != (size, scene.theme, revision)
        });
        let (texture, ..) = self.0.get_or_insert_with(|| {
            let mut raster = Raster::new(size[0] as u32, size[1] as u32, bounds.min, scale);
            scene.paint(&mut raster);
            (texture_of(painter.ctx(), &raster), *scene.theme, revision)
        });
        let size = texture.resolution_vec2() / pixels;
        let place =
            egui::Rect::from_min_size((rect.center() - size / 2.0).round_to_pixels(pixels), size);
        painter.image(texture.id(), place, WHOLE_TEXTURE, Color32::WHITE);
        place
    }
}
