//! Paints quads as a graphics card would, with no display.

use std::collections::HashMap;

use mazewing_draw::Raster;
use mazewing_inside::{Quad, Texture, Vertex, atlas};

/// Premultiplied pixels in a square, and then the same at each halving.
struct Mipmaps(Vec<(usize, Vec<[f32; 4]>)>);

impl Mipmaps {
    fn new(side: usize, pixels: Vec<[f32; 4]>) -> Self {
        let halved = |(side, pixels): &(usize, Vec<[f32; 4]>)| {
            let half = side / 2;
            let mean = |index: usize| {
                let first = index / half * 2 * side + index % half * 2;
                let four = [first, first + 1, first + side, first + side + 1];
                [0, 1, 2, 3].map(|channel| four.iter().map(|&at| pixels[at][channel] / 4.0).sum())
            };
            (half > 0).then(|| (half, (0..half * half).map(mean).collect()))
        };
        Self(std::iter::successors(Some((side, pixels)), halved).collect())
    }

    fn of(texture: Texture) -> Self {
        let floats = |raster: Raster| -> Vec<[f32; 4]> {
            let float = |pixel: &[u8]| [0, 1, 2, 3].map(|at| f32::from(pixel[at]) / 255.0);
            raster.pixels().chunks(4).map(float).collect()
        };
        if let Texture::Sprite(sprite) = texture {
            let pixels = floats(atlas::paint_sprite(sprite));
            return Self::new(pixels.len().isqrt(), pixels);
        }
        let mut pixels = vec![[0.0; 4]; atlas::SIDE * atlas::SIDE];
        for ([left, top], tile) in (0..atlas::TILES).map(atlas::paint_tile) {
            let side = tile.size()[0] as usize;
            for (row, line) in floats(tile).chunks(side).enumerate() {
                pixels[(top + row) * atlas::SIDE + left..][..side].copy_from_slice(line);
            }
        }
        Self::new(atlas::SIDE, pixels)
    }

    /// `step` is the share of the texture that one pixel covers.
    fn sample(&self, uv: [f32; 2], step: f32) -> [f32; 4] {
        let level = (step * self.0[0].0 as f32).log2().round() as usize;
        let (side, pixels) = &self.0[level.min(self.0.len() - 1)];
        let [x, y] = uv.map(|share| (share * *side as f32 - 0.5).max(0.0));
        let mut sum = [0.0; 4];
        for (row, down) in [(y as usize, 1.0 - y.fract()), (y as usize + 1, y.fract())] {
            for (col, across) in [(x as usize, 1.0 - x.fract()), (x as usize + 1, x.fract())] {
                let pixel = pixels[row.min(side - 1) * side + col.min(side - 1)];
                (0..4).for_each(|channel| sum[channel] += pixel[channel] * down * across);
            }
        }
        sum
    }
}

pub struct Picture {
    pub width: usize,
    pub pixels: Vec<[f32; 4]>,
}

impl Picture {
    pub fn of(quads: &[Quad], width: usize, height: usize) -> Self {
        let mut picture = Self { width, pixels: vec![[0.0; 4]; width * height] };
        let mut textures = HashMap::new();
        for &Quad { texture, corners: [a, b, c, d] } in quads {
            let texture = textures.entry(texture).or_insert_with(|| Mipmaps::of(texture));
            picture.fill([a, b, c], texture);
            picture.fill([a, c, d], texture);
        }
        picture
    }

    fn fill(&mut self, corners: [Vertex; 3], texture: &Mipmaps) {
        let [a, b, c] = corners.map(|corner| corner.at);
        let area = (b[0] - a[0]) * (c[1] - a[1]) - (c[0] - a[0]) * (b[1] - a[1]);
        let weights = |x: f32, y: f32| {
            let second = ((x - a[0]) * (c[1] - a[1]) - (c[0] - a[0]) * (y - a[1])) / area;
            let third = ((b[0] - a[0]) * (y - a[1]) - (x - a[0]) * (b[1] - a[1])) / area;
            [1.0 - second - third, second, third]
        };
        let blend = |weights: [f32; 3], of: &dyn Fn(&Vertex) -> f32| -> f32 {
            (0..3).map(|corner| weights[corner] * of(&corners[corner])).sum()
        };
        let uv = |weights| [0, 1].map(|axis| blend(weights, &|corner| corner.uv[axis]));
        let step = [uv(weights(a[0] + 1.0, a[1])), uv(weights(a[0], a[1] + 1.0))]
            .map(|[u, v]| (u - corners[0].uv[0]).hypot(v - corners[0].uv[1]));
        let span = |axis: usize, most: usize| {
            let [a, b, c] = [a[axis], b[axis], c[axis]];
            a.min(b).min(c) as usize..(a.max(b).max(c) as usize + 1).min(most)
        };
        for row in span(1, self.pixels.len() / self.width) {
            for col in span(0, self.width) {
                let weights = weights(col as f32 + 0.503, row as f32 + 0.507);
                if !weights.iter().all(|&weight| weight >= 0.0) {
                    continue;
                }
                let texel = texture.sample(uv(weights), step[0].max(step[1]));
                let tint = |at: usize| blend(weights, &|corner| corner.colour[at].into()) / 255.0;
                let over = [0, 1, 2, 3].map(|channel| texel[channel] * tint(channel));
                let pixel = &mut self.pixels[row * self.width + col];
                *pixel = [0, 1, 2, 3].map(|at| (over[at] + pixel[at] * (1.0 - over[3])).min(1.0));
            }
        }
    }
}
