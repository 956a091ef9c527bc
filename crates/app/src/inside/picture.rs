//! From the renderer's quads to egui's meshes and textures.

use std::collections::HashMap;

use eframe::egui::epaint::Vertex;
use eframe::egui::{
    Color32, ColorImage, Context, Mesh, Rect, TextureFilter, TextureHandle, TextureId,
    TextureOptions, Ui, Vec2,
};
use mazewing_draw::{Raster, Sprite};
use mazewing_inside::{Quad, Texture, atlas};

const FILTER: TextureOptions = TextureOptions::LINEAR.with_mipmap_mode(Some(TextureFilter::Linear));
const TILES_A_FRAME: usize = 2;

#[derive(Default)]
pub struct Picture {
    atlas: Option<TextureHandle>,
    tiles_painted: usize,
    sprites: HashMap<Sprite, TextureHandle>,
}

fn image_of(raster: &Raster) -> ColorImage {
    ColorImage::from_rgba_premultiplied(raster.size().map(|side| side as usize), raster.pixels())
}

impl Picture {
    /// Paints a little more of the atlas. True once it is whole.
    pub fn prepare(&mut self, ctx: &Context) -> bool {
        let Some(texture) = &mut self.atlas else {
            let blank = ColorImage::filled([atlas::SIDE; 2], Color32::TRANSPARENT);
            self.atlas = Some(ctx.load_texture("atlas", blank, FILTER));
            return false;
        };
        for index in (self.tiles_painted..atlas::TILES).take(TILES_A_FRAME) {
            let (corner, tile) = atlas::paint_tile(index);
            texture.set_partial(corner, image_of(&tile), FILTER);
            self.tiles_painted += 1;
        }
        self.tiles_painted == atlas::TILES
    }

    fn id_of(&mut self, ctx: &Context, texture: Texture) -> TextureId {
        let Texture::Sprite(sprite) = texture else {
            return self.atlas.as_ref().map(TextureHandle::id).unwrap_or_default();
        };
        let paint = || ctx.load_texture("sprite", image_of(&atlas::paint_sprite(sprite)), FILTER);
        self.sprites.entry(sprite).or_insert_with(paint).id()
    }

    pub fn paint<'a>(&mut self, ui: &Ui, rect: Rect, quads: impl Iterator<Item = &'a Quad>) {
        let painter = ui.painter_at(rect);
        let mut texture = Texture::Atlas;
        let mut mesh = Mesh::with_texture(self.id_of(ui.ctx(), texture));
        for quad in quads {
            if quad.texture != texture {
                texture = quad.texture;
                let next = Mesh::with_texture(self.id_of(ui.ctx(), texture));
                painter.add(std::mem::replace(&mut mesh, next));
            }
            let first = mesh.vertices.len() as u32;
            mesh.indices.extend([first, first + 1, first + 2, first, first + 2, first + 3]);
            for corner in &quad.corners {
                let [red, green, blue, alpha] = corner.colour;
                mesh.vertices.push(Vertex {
                    pos: rect.min + Vec2::from(corner.at),
                    uv: corner.uv.into(),
                    color: Color32::from_rgba_premultiplied(red, green, blue, alpha),
                });
            }
        }
        painter.add(mesh);
    }
}
