//! Sprites as textures, each drawn for the size at which it is shown.

use std::collections::HashMap;

use eframe::egui::emath::Rot2;
use eframe::egui::{
    Color32, ColorImage, Context, Mesh, Painter, Pos2, Rect, TextureHandle, TextureOptions, Vec2,
    pos2,
};
use mazewing_draw::{Raster, Sprite, point};

/// A sprite may stray a little outside its unit square.
const FRAME: f32 = 1.1;
pub const WHOLE_TEXTURE: Rect = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));

pub fn texture_of(ctx: &Context, raster: &Raster) -> TextureHandle {
    let image = ColorImage::from_rgba_premultiplied(
        raster.size().map(|side| side as usize),
        raster.pixels(),
    );
    ctx.load_texture("mazewing", image, TextureOptions::LINEAR)
}

/// How to place a sprite.
#[derive(Clone, Copy)]
pub struct Pose {
    pub centre: Pos2,
    pub size: f32,
    /// Radians, clockwise.
    pub turn: f32,
    /// Its width as a share of its usual width.
    pub squeeze: f32,
    pub opacity: f32,
}

impl Pose {
    pub fn at(centre: Pos2, size: f32) -> Self {
        Self { centre, size, turn: 0.0, squeeze: 1.0, opacity: 1.0 }
    }
}

#[derive(Default)]
pub struct Sprites(std::cell::RefCell<HashMap<(Sprite, u32), TextureHandle>>);

impl Sprites {
    pub fn paint(&self, painter: &Painter, sprite: Sprite, centre: Pos2, size: f32) {
        self.pose(painter, sprite, Pose::at(centre, size));
    }

    pub fn pose(&self, painter: &Painter, sprite: Sprite, pose: Pose) {
        // Sizes go up in steps of √2, and are always shrunk a little, which keeps a turned sprite
        // smooth.
        let wanted = (pose.size * FRAME * painter.pixels_per_point() * 1.3).clamp(8.0, 1024.0);
        let pixels = ((wanted.log2() * 2.0).ceil() / 2.0).exp2() as u32;
        let mut textures = self.0.borrow_mut();
        let texture = textures.entry((sprite, pixels)).or_insert_with(|| {
            let frame = f64::from(FRAME);
            let mut raster = Raster::new(
                pixels,
                pixels,
                point(-frame / 2.0, -frame / 2.0),
                f64::from(pixels) / frame,
            );
            sprite.draw(&mut raster);
            texture_of(painter.ctx(), &raster)
        });
        let mut mesh = Mesh::with_texture(texture.id());
        let rect =
            Rect::from_center_size(pose.centre, Vec2::new(pose.squeeze, 1.0) * pose.size * FRAME);
        mesh.add_rect_with_uv(rect, WHOLE_TEXTURE, Color32::WHITE.gamma_multiply(pose.opacity));
        mesh.rotate(Rot2::from_angle(pose.turn), pose.centre);
        painter.add(mesh);
    }
}
