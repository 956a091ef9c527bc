//! Walls as hedges: a shadow, a dark underside, leaves and flowers.

use std::f64::consts::TAU;

use mazewing_core::internal::mix;

use crate::theme::Foliage;
use crate::{Canvas, Colour, Path, Point, point, rgb};

/// Below this many pixels across, a hedge is too small for leaves, and then for depth.
const PIXELS_FOR_LEAVES: f64 = 5.0;
const PIXELS_FOR_DEPTH: f64 = 3.0;
pub(crate) const POLLEN: Colour = rgb(0xf6c23c);

pub(crate) struct Hedge<'a> {
    pub lines: &'a Path,
    pub masses: &'a Path,
    pub width: f64,
    pub colour: Colour,
    pub foliage: &'a Foliage,
}

/// Random numbers that depend only on a place, so that tiles agree along their seams.
struct PlaceRng(u64);

impl PlaceRng {
    fn at(place: Point) -> Self {
        Self(mix((place.x * 64.0 + 0.3) as u64) ^ (place.y * 64.0 + 0.3) as u64)
    }

    fn between(&mut self, least: f64, most: f64) -> f64 {
        self.0 = mix(self.0.wrapping_add(1));
        least + (most - least) * f64::from((self.0 >> 32) as u32) / f64::from(u32::MAX)
    }

    fn offset(&mut self, reach: f64) -> Point {
        point(self.between(-reach, reach), self.between(-reach, reach))
    }
}

impl Hedge<'_> {
    /// `sprigs` are places along the hedge, about its width apart.
    pub fn draw(
        &self,
        sprigs: impl Iterator<Item = Point>,
        pixels_per_unit: f64,
        canvas: &mut dyn Canvas,
    ) {
        let width = self.width;
        let pixels = self.width * pixels_per_unit;
        let lift = if pixels >= PIXELS_FOR_DEPTH { -0.05 * width } else { 0.0 };
        if pixels >= PIXELS_FOR_LEAVES {
            canvas.stroke(
                &self.lines.placed(point(0.0, 0.2 * width), 1.0, 0.0),
                width,
                Colour::BLACK.alpha(30),
            );
        }
        if pixels >= PIXELS_FOR_DEPTH {
            canvas.stroke(
                &self.lines.placed(point(0.0, 0.06 * width), 1.0, 0.0),
                width,
                self.foliage.shade,
            );
        }
        canvas.stroke(&self.lines.placed(point(0.0, lift), 1.0, 0.0), width, self.colour);
        canvas.fill(self.masses, self.colour);
        if pixels >= PIXELS_FOR_LEAVES {
            self.grow(sprigs.map(|sprig| sprig + point(0.0, lift)), pixels, canvas);
        }
    }

    fn grow(&self, sprigs: impl Iterator<Item = Point>, pixels: f64, canvas: &mut dyn Canvas) {
        let width = self.width;
        let close_up = pixels >= 2.0 * PIXELS_FOR_LEAVES;
        let mut leaves = Path::new();
        let mut petals = [(); 3].map(|()| Path::new());
        let mut hearts = Path::new();
        for sprig in sprigs {
            let mut rng = PlaceRng::at(sprig);
            for _ in 0..if close_up { 3 } else { 1 } {
                let long = Point::polar(width * rng.between(0.11, 0.18), rng.between(0.0, TAU));
                let centre = sprig + rng.offset(0.22 * width);
                match close_up {
                    true => leaves.ellipse(centre, long, 0.6 * long.length()),
                    false => leaves.line([centre - long * 0.5, centre + long * 0.5]),
                };
            }
            let mut rng = PlaceRng::at(sprig + point(0.5, 0.25));
            if rng.between(0.0, 1.0) > 0.24 {
                continue;
            }
            let centre = sprig + rng.offset(0.15 * width);
            let radius = width * rng.between(0.22, 0.3);
            let petals = &mut petals[rng.between(0.0, 2.99) as usize];
            if close_up {
                blossom(petals, centre, radius, rng.between(0.0, TAU));
                hearts.circle(centre, 0.32 * radius);
            } else {
                petals.line([centre, centre + point(0.04 * width, 0.0)]);
            }
        }
        // From afar they are dabs of a round pen, which take far fewer bytes in a file than
        // outlines.
        let mut paint = |path: &Path, pen: f64, colour| match close_up {
            true => canvas.fill(path, colour),
            false => canvas.stroke(path, pen * width, colour),
        };
        paint(&leaves, 0.16, self.foliage.leaf);
        petals
            .iter()
            .zip(self.foliage.petals)
            .for_each(|(petals, colour)| paint(petals, 0.45, colour));
        canvas.fill(&hearts, POLLEN);
    }
}

/// Five round petals.
pub(crate) fn blossom(path: &mut Path, centre: Point, radius: f64, turn: f64) {
    for petal in 0..5 {
        path.circle(
            centre + Point::polar(0.57 * radius, turn + f64::from(petal) * TAU / 5.0),
            0.43 * radius,
        );
    }
}
