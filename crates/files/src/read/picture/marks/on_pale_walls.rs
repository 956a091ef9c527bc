//! Marks that are far darker than the walls, and so can be told from them however small they are,
//! and whatever they touch.

use super::shape::Shape;
use super::{MOST_MARKS, Mark, joined};
use crate::read::picture::blobs::{self, Blob};
use crate::read::picture::ink::Tones;
use crate::read::picture::outside::widen;
use crate::read::picture::plane::{INK, Plane, X, Y, middle_of};

/// Walls are pale if they take less than this share of the light,
const MOST_CONTRAST: f64 = 0.45;
/// and are so many pixels wide that blur has not made them so.
const LEAST_WALL: f64 = 4.0;
/// A mark takes this many times as much.
const LEAST_DARKNESS: f64 = 1.6;
/// In corridors.
const SIZES: std::ops::Range<f64> = 0.15..1.3;
/// In pixels: how far a mark's paler edge reaches.
const BLUR: usize = 2;

/// Takes them out of the ink, and returns them.
pub fn lift(tones: &Tones, ink: &mut Plane) -> Vec<Mark> {
    let (wall, road) = tones.survey.roles(false);
    if wall.contrast > MOST_CONTRAST || wall.width < LEAST_WALL {
        return Vec::new();
    }
    let lighting = tones.lighting(false);
    let brightest = 1.0 - LEAST_DARKNESS * wall.contrast;
    let dark = Plane::from_fn(ink.width, ink.height, |x, y| {
        let is_dark = ink.at(x, y) >= INK
            && f64::from(tones.levels.at(x, y)) < brightest * lighting.paper_at(middle_of([x, y]));
        is_dark.into()
    });
    let fits = |side: usize| SIZES.contains(&(side as f64 / road.width));
    let mut pieces = blobs::find(&dark, |is_dark| is_dark);
    pieces.retain(|piece| fits(piece.bounds.longest_side()));
    let mut wholes = joined(pieces, road.width);
    wholes.retain(|whole| fits(whole.bounds.shortest_side()));
    if wholes.len() > MOST_MARKS {
        return Vec::new();
    }
    for whole in &wholes {
        let around = whole.bounds.grown(BLUR, ink.bounds());
        let mut covered = dark.cropped(around);
        widen(&mut covered, BLUR);
        for (pixel, _) in around.pixels().zip(covered.data).filter(|pair| pair.1 == 1) {
            ink.set(pixel[X], pixel[Y], 0);
        }
    }
    let mark = |whole: &Blob| Mark {
        centre: whole.bounds.centre(),
        bounds: whole.bounds,
        hue: None,
        shape: Shape::new(whole.bounds, |[x, y]| dark.at(x, y) == 1),
        is_disc: whole.is_round(),
    };
    wholes.iter().map(mark).collect()
}
