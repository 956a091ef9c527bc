//! One picture in the making, and the kinds of shape that go into it.

use mazewing_draw::{Point, point};

use crate::Scene;
use crate::atlas::Tile;
use crate::camera::{NEAREST, Place, Projection, place, smoothstep};
use crate::light::{Exposure, Lighting, Rgb, Rgba};
use crate::quads::{Image, QuadList};
use crate::visibility::Visibility;

pub(crate) struct Frame<'a> {
    pub scene: &'a Scene<'a>,
    pub projection: Projection,
    pub lighting: Lighting,
    pub visibility: &'a Visibility,
    pub quads: &'a mut QuadList,
}

/// The corners of a square on the screen that faces the eye.
#[derive(Clone, Copy)]
pub(crate) struct Billboard([Point; 4]);

impl Frame<'_> {
    /// `None` if it is out of view. `turn` is clockwise, in radians.
    pub fn billboard(&self, centre: Place, size: f64, turn: f64) -> Option<Billboard> {
        let seen = self.projection.view(centre);
        if seen.depth < NEAREST || self.projection.outcode(seen, 0.7 * size) != 0 {
            return None;
        }
        let middle = self.projection.screen(seen);
        let right = Point::polar(0.5 * size * self.projection.focal_length / seen.depth, turn);
        let down = right.across();
        let top = middle - down;
        let bottom = middle + down;
        Some(Billboard([top - right, top + right, bottom + right, bottom - right]))
    }

    pub fn add_billboard(&mut self, billboard: Billboard, image: impl Into<Image>, colour: Rgba) {
        self.quads.add_flat(image.into(), billboard.0, [colour; 4]);
    }

    /// An upright picture that faces the eye.
    pub fn add_sprite(&mut self, image: impl Into<Image>, centre: Place, size: f64, colour: Rgba) {
        if let Some(billboard) = self.billboard(centre, size, 0.0) {
            self.add_billboard(billboard, image, colour);
        }
    }

    pub fn add_face(&mut self, image: impl Into<Image>, places: [Place; 4], colour: Rgba) {
        self.quads.add_face(&self.projection, image.into(), places, [colour; 4]);
    }

    /// A square picture that lies level, with its top toward `centre + reach`.
    pub fn add_decal(
        &mut self,
        image: impl Into<Image>,
        centre: Place,
        reach: Point,
        colour: Rgba,
    ) {
        let right = reach.across();
        let offsets = [reach - right, reach + right, right - reach, (reach + right) * -1.0];
        self.add_face(
            image,
            offsets.map(|offset| place(centre.at + offset, centre.height)),
            colour,
        );
    }

    /// The soft shadow of something that floats over `at`.
    pub fn add_shadow(&mut self, at: Point, radius: f64, strength: f64) {
        let colour = Rgb::hex(0x1a2030).faded(strength * (1.0 - self.lighting.haze_at(at)));
        self.add_decal(Tile::Glow, place(at, 0.0), point(radius, 0.0), colour);
    }

    /// A round bar, lit on one side.
    pub fn add_rod(&mut self, from: Place, to: Place, width: f64, colour: Rgb, opacity: f64) {
        let [start, end] = [from, to].map(|end| self.projection.view(end));
        if start.depth.min(end.depth) < 2.0 * NEAREST {
            return;
        }
        let [first, last] = [start, end].map(|end| self.projection.screen(end));
        let along = (last - first).unit();
        let radius = 0.5 * width * self.projection.focal_length;
        let [near, far] = [start, end].map(|end| along.across() * (radius / end.depth));
        // The ends overlap a little, or a bent rail would crack at each joint.
        let first = first - along * (0.3 * near.length());
        let last = last + along * (0.3 * far.length());
        let lit = |brightness: f64| {
            self.lighting.shade(colour * brightness, from, Exposure::FULL).faded(opacity)
        };
        let colours = [lit(1.08), lit(1.08), lit(0.66), lit(0.66)];
        let corners = [first - near, last - far, last + far, first + near];
        self.quads.add_flat(Image::stripe(), corners, colours);
    }

    /// Puts what is added next at the distance of `at`.
    pub fn set_distance_of(&mut self, at: Point) {
        self.quads.set_distance(self.projection.distance(at));
    }

    /// Things fade in the distance, and before the eye can pass through them.
    pub fn opacity_at(&self, centre: Place) -> f64 {
        let near = smoothstep(0.16, 0.42, self.projection.view(centre).depth);
        near * (1.0 - self.lighting.haze_at(centre.at).powi(2))
    }

    pub fn may_see(&self, at: Point, radius: f64) -> bool {
        self.lighting.haze_at(at) < 1.0 && self.visibility.may_see(at, radius)
    }
}
