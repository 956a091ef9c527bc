//! Coloured spots that mark the ends, as against a solution drawn in colour.

use crate::read::picture::blobs;
use crate::read::picture::blobs::Blob;
use crate::read::picture::ink::tint::{Hue, Tint};
use crate::read::picture::plane::{Plane, Point, X, Y};

/// How many cells beyond a gap an arrow may be and still mark it.
pub const ARROW_REACH: f64 = 2.5;

#[derive(Clone, Copy, Debug)]
pub struct Spot {
    pub centre: Point,
    pub hue: Hue,
    area: usize,
}

#[derive(Default)]
pub struct Marks {
    /// Largest first.
    pub spots: Vec<Spot>,
    pub has_solution: bool,
}

/// What may pass for a spot, in pixels.
pub struct Sizes {
    pub corridor: f64,
    /// Up to this length, a mark of any shape is a spot. A longer one must be round or square.
    pub longest: f64,
    pub least_area: f64,
}

/// The marks in or near the maze. `beyond` tells how many corridors a point lies outside it.
pub fn find(tints: Option<&Plane>, sizes: &Sizes, beyond: impl Fn(Point) -> f64) -> Marks {
    let Some(tints) = tints else { return Marks::default() };
    let mut blobs =
        blobs::find(tints, |tint| if Tint(tint).is_vivid() { Tint(tint).hue_number() } else { 0 });
    let sides = |blob: &Blob| {
        (blob.bounds.longest_side() as f64, blob.bounds.side(X).min(blob.bounds.side(Y)) as f64)
    };
    let is_plump = |blob: &Blob| {
        let (long, short) = sides(blob);
        long <= 1.5 * short + 1.0
            && long <= 12.0 * sizes.corridor
            && 100 * blob.area >= 60 * blob.bounds.area()
    };
    let is_line = |blob: &Blob| sides(blob).0 > sizes.longest && !is_plump(blob);
    blobs.retain(|blob| {
        let reach = if is_line(blob) { 0.6 } else { ARROW_REACH };
        blob.area as f64 >= sizes.least_area && beyond(blob.seed.map(|at| at as f64 + 0.5)) <= reach
    });
    // A thin line may fade in places, and come apart.
    let is_dashed = |hue: Hue| {
        blobs.iter().filter(|blob| blob.class == hue as u8 && !is_plump(blob)).count() > 2
    };
    let has_solution = blobs.iter().any(is_line) || Hue::ALL.into_iter().any(is_dashed);
    if has_solution {
        // A spot is wider than the line, and than any piece of it.
        let widths = blobs
            .iter()
            .filter(|blob| is_line(blob))
            .map(|line| 2.0 * line.area as f64 / line.outline as f64);
        let least = widths
            .reduce(f64::max)
            .map_or(f64::MAX, |width| 2.0 * width + 2.0)
            .min(0.47 * sizes.corridor - 0.5);
        blobs.retain(|blob| is_plump(blob) && sides(blob).1 >= least);
    }
    let spot = |blob: &Blob| Spot {
        centre: blob.centre(),
        hue: Hue::ALL[usize::from(blob.class) - 1],
        area: blob.area,
    };
    let mut marks = Marks { spots: blobs.iter().map(spot).collect(), has_solution };
    marks.spots.sort_by_key(|spot| std::cmp::Reverse(spot.area));
    // Where colours meet, or compression shifts them, there are crumbs of others.
    let spots = marks.spots.clone();
    marks.spots.retain(|spot| {
        spots
            .iter()
            .all(|other| other.area <= spot.area * if other.hue == spot.hue { 4 } else { 12 })
    });
    marks
}
