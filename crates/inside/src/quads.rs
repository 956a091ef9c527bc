//! The output: quads on the screen, and the order in which to paint them.

use mazewing_draw::{Point, Rect, Sprite, point};

use crate::atlas::Tile;
use crate::camera::{NEAREST, Place, Projection, ViewPlace, lerp};
use crate::light::Rgba;

/// A texture is mapped without perspective, so a face is halved until its far edge is no more than
/// this many times as deep as its near one.
const MOST_DEPTH_RATIO: f64 = 1.14;
const MOST_HALVINGS: u8 = 6;

/// The picture that a quad shows a part of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Texture {
    /// The [atlas](crate::atlas).
    Atlas,
    /// A [sprite](crate::atlas::paint_sprite).
    Sprite(Sprite),
}

/// A corner of a quad.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vertex {
    /// Points from the top left of the screen.
    pub at: [f32; 2],
    /// Its place in the texture, from 0 to 1.
    pub uv: [f32; 2],
    /// A premultiplied colour, which multiplies the texture's.
    pub colour: [u8; 4],
}

/// Two triangles, of corners 0, 1, 2 and 0, 2, 3.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quad {
    /// Its texture.
    pub texture: Texture,
    /// Its corners, in order round it.
    pub corners: [Vertex; 4],
}

/// A part of a texture.
#[derive(Clone, Copy)]
pub(crate) struct Image {
    texture: Texture,
    area: Rect,
}

impl Image {
    /// The part between two corners, which are shares of this one.
    pub fn part(self, from: Point, to: Point) -> Self {
        let Rect { min, max } = self.area;
        let at = |share: Point| point(lerp(min.x, max.x, share.x), lerp(min.y, max.y, share.y));
        Self { area: Rect { min: at(from), max: at(to) }, ..self }
    }

    pub fn solid() -> Self {
        Self::from(Tile::Disc).part(point(0.5, 0.5), point(0.5, 0.5))
    }

    /// Solid, with smooth edges at its top and bottom.
    pub fn stripe() -> Self {
        Self::from(Tile::Disc).part(point(0.5, 0.0), point(0.5, 1.0))
    }

    /// Clockwise from the top left.
    fn corners(self) -> [Point; 4] {
        let Rect { min, max } = self.area;
        [min, point(max.x, min.y), max, point(min.x, max.y)]
    }

    fn is_plain(self) -> bool {
        self.area.min == self.area.max
    }
}

impl From<Tile> for Image {
    fn from(tile: Tile) -> Self {
        Self { texture: Texture::Atlas, area: tile.area() }
    }
}

impl From<Sprite> for Image {
    fn from(sprite: Sprite) -> Self {
        Self { texture: Texture::Sprite(sprite), area: Rect::at(point(0.0, 0.0), point(1.0, 1.0)) }
    }
}

#[derive(Clone, Copy)]
struct Corner {
    seen: ViewPlace,
    uv: Point,
    colour: Rgba,
}

impl Corner {
    fn halfway(self, other: Self) -> Self {
        let seen = ViewPlace {
            right: self.seen.right.midpoint(other.seen.right),
            up: self.seen.up.midpoint(other.seen.up),
            depth: self.seen.depth.midpoint(other.seen.depth),
        };
        let colour = [0, 1, 2, 3].map(|index| self.colour[index].midpoint(other.colour[index]));
        Self { seen, uv: self.uv.toward(other.uv, 0.5), colour }
    }
}

fn vertex(at: Point, uv: Point, colour: Rgba) -> Vertex {
    Vertex { at: [at.x as f32, at.y as f32], uv: [uv.x as f32, uv.y as f32], colour }
}

/// Quads are painted from the farthest to the nearest, and at one distance in the order added.
#[derive(Default)]
pub(crate) struct QuadList {
    quads: Vec<Quad>,
    /// The nearness of each quad in the high half, and its index in the low half.
    order: Vec<u64>,
    nearness: u32,
}

impl QuadList {
    /// What is added next lies behind all that has a distance.
    pub fn clear(&mut self) {
        self.quads.clear();
        self.order.clear();
        self.nearness = 0;
    }

    /// The distance of what is added next.
    pub fn set_distance(&mut self, distance: f64) {
        self.nearness = ((1000.0 - distance) * 4096.0).max(1.0) as u32;
    }

    pub fn sorted(&mut self) -> impl ExactSizeIterator<Item = &Quad> {
        self.order.sort_unstable();
        self.order.iter().map(|&entry| &self.quads[entry as u32 as usize])
    }

    fn push(&mut self, texture: Texture, corners: [Vertex; 4]) {
        self.order.push(u64::from(self.nearness) << 32 | self.quads.len() as u64);
        self.quads.push(Quad { texture, corners });
    }

    /// A quad on the screen. Its corners run clockwise from the top left of the image.
    pub fn add_flat(&mut self, image: Image, at: [Point; 4], colours: [Rgba; 4]) {
        let uv = image.corners();
        let corner = |index: usize| vertex(at[index], uv[index], colours[index]);
        self.push(image.texture, [corner(0), corner(1), corner(2), corner(3)]);
    }

    /// A quad in the garden, in perspective.
    pub fn add_face(
        &mut self,
        projection: &Projection,
        image: Image,
        places: [Place; 4],
        colours: [Rgba; 4],
    ) {
        let uv = image.corners();
        let corner = |index: usize| Corner {
            seen: projection.view(places[index]),
            uv: uv[index],
            colour: colours[index],
        };
        let corners = [corner(0), corner(1), corner(2), corner(3)];
        self.subdivide(projection, image, corners, MOST_HALVINGS);
    }

    fn subdivide(&mut self, projection: &Projection, image: Image, corners: [Corner; 4], left: u8) {
        let [a, b, c, d] = corners;
        let outcode = |corner: Corner| projection.outcode(corner.seen, 0.0);
        if outcode(a) & outcode(b) & outcode(c) & outcode(d) != 0 {
            return;
        }
        let nearest = a.seen.depth.min(b.seen.depth).min(c.seen.depth).min(d.seen.depth);
        let across = (a.seen.depth - b.seen.depth).abs();
        let down = (a.seen.depth - d.seen.depth).abs();
        let is_even = image.is_plain() || across.max(down) < nearest * (MOST_DEPTH_RATIO - 1.0);
        if nearest >= NEAREST && (is_even || left == 0) {
            let flat = |at: Corner| vertex(projection.screen(at.seen), at.uv, at.colour);
            self.push(image.texture, [flat(a), flat(b), flat(c), flat(d)]);
        } else if left > 0 {
            let halves = match across > down {
                true => [[a, a.halfway(b), d.halfway(c), d], [a.halfway(b), b, c, d.halfway(c)]],
                false => [[a, b, b.halfway(c), a.halfway(d)], [a.halfway(d), b.halfway(c), c, d]],
            };
            for half in halves {
                self.subdivide(projection, image, half, left - 1);
            }
        }
    }
}
