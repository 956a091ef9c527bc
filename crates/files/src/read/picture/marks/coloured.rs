//! Marks in a colour of their own, as against a solution drawn in colour.

use super::shape::Shape;
use super::{Mark, REACH, joined};
use crate::read::picture::blobs::Blob;
use crate::read::picture::ink::Colour;
use crate::read::picture::ink::tint::{Hue, Tint};
use crate::read::picture::plane::{Plane, Point, Rect, X, Y, middle_of};

/// How many corridors outside the maze a line may begin and still be its solution.
const SOLUTION_REACH: f64 = 0.6;
/// Where colours meet, or compression shifts them, there are crumbs of others. A spot is at least
/// this share of the largest of its own hue, and of any hue.
const LEAST_SHARES: [f64; 2] = [1.0 / 4.0, 1.0 / 12.0];

#[derive(Default)]
pub struct Coloured {
    /// Largest first.
    pub spots: Vec<Mark>,
    pub has_solution: bool,
}

/// What may pass for a spot, in pixels.
pub struct Sizes {
    pub corridor: f64,
    /// Up to this length, a mark of any shape is a spot. A longer one must be round or square, or
    /// a word.
    pub longest: f64,
    pub least_area: f64,
}

impl Sizes {
    fn is_plump(&self, patch: &Blob) -> bool {
        /// A round spot seen from one side is up to this many times as long as wide.
        const MOST_OBLONG: f64 = 1.5;
        let long = patch.bounds.longest_side() as f64;
        let short = patch.bounds.shortest_side() as f64;
        long <= MOST_OBLONG * short + 1.0
            && long <= 12.0 * self.corridor
            && 100 * patch.area >= 60 * patch.bounds.area()
    }

    fn is_line(&self, patch: &Blob) -> bool {
        patch.bounds.longest_side() as f64 > self.longest && !self.is_plump(patch)
    }
}

/// The middle of each patch that has the size of a spot, before it is known where the maze is.
pub fn likely_spots(colour: Option<&Colour>, corridor: f64) -> impl Iterator<Item = Point> {
    /// In corridors.
    const SIDES: std::ops::Range<f64> = 0.3..1.5;
    let is_spot = move |patch: &&Blob| {
        [X, Y].iter().all(|&axis| SIDES.contains(&(patch.bounds.side(axis) as f64 / corridor)))
    };
    colour.into_iter().flat_map(|colour| &colour.patches).filter(is_spot).map(Blob::centre)
}

/// The marks in or near the maze. `beyond` tells how many corridors a point lies outside it.
pub fn find(colour: Option<&Colour>, sizes: &Sizes, beyond: impl Fn(Point) -> f64) -> Coloured {
    /// In corridors. A solution is drawn narrower, or it would hide the walls.
    const WIDER_THAN_LINES: f64 = 0.47;
    /// In pixels.
    const MOST_BLENDED: usize = 9;
    let Some(colour) = colour else { return Coloured::default() };
    let (mut lines, pieces): (Vec<Blob>, Vec<Blob>) =
        colour.patches.iter().partition(|patch| sizes.is_line(patch));
    // The table round a page is a long patch of colour too, whose middle may be in the maze.
    lines.retain(|line| {
        [middle_of(line.seed), line.centre()]
            .into_iter()
            .all(|point| beyond(point) <= SOLUTION_REACH)
    });
    let is_near = |piece: &Blob| {
        beyond(piece.centre()) <= REACH && piece.area as f64 >= sizes.least_area / 4.0
    };
    let pieces: Vec<Blob> = pieces.into_iter().filter(is_near).collect();
    let mut spots =
        if lines.is_empty() { joined(pieces.clone(), sizes.corridor) } else { pieces.clone() };
    spots.retain(|spot| spot.area as f64 >= sizes.least_area);

    // A thin line may fade in places, and come apart.
    let is_dashed = |hue: Hue| {
        spots
            .iter()
            .filter(|spot| {
                spot.class == hue as u8 && !sizes.is_plump(spot) && beyond(spot.centre()) < 0.0
            })
            .count()
            > 2
    };
    let has_solution = !lines.is_empty() || Hue::ALL.into_iter().any(is_dashed);
    if has_solution {
        // A spot is wider than the line, and than any piece of it.
        let widths = lines.iter().map(|line| 2.0 * line.area as f64 / line.outline as f64);
        let least = widths
            .reduce(f64::max)
            .map_or(f64::MAX, |width| 2.0 * width + 2.0)
            .min(WIDER_THAN_LINES * sizes.corridor - 0.5);
        spots = pieces;
        spots.retain(|spot| sizes.is_plump(spot) && spot.bounds.shortest_side() as f64 >= least);
        // A spot of a few pixels blends with the line, into a hue that tells neither end.
        let blends = [Hue::Orange as u8, Hue::Yellow as u8];
        spots.retain(|spot| !blends.contains(&spot.class) || spot.area > MOST_BLENDED);
    }

    spots.retain(|spot| beyond(spot.centre()) < 0.0 || stands_alone(spot, &colour.tints));
    spots.retain(|spot| beyond(spot.centre()) < 0.0 || !may_be_table(spot, &colour.tints));
    spots.sort_by_key(|spot| std::cmp::Reverse(spot.area));
    let is_crumb = |spot: &Blob| {
        let share = |other: &Blob| LEAST_SHARES[usize::from(other.class != spot.class)];
        // A large picture beside the maze says nothing about the spots inside it.
        let mut rivals = spots
            .iter()
            .filter(|other| beyond(other.centre()) < 0.0 || beyond(spot.centre()) >= 0.0);
        rivals.any(|other| (spot.area as f64) < share(other) * other.area as f64)
    };
    let mark = |spot: &Blob| Mark {
        centre: spot.centre(),
        bounds: spot.bounds,
        hue: Some(Hue::ALL[usize::from(spot.class) - 1]),
        shape: Shape::new(spot.bounds, |[x, y]| Tint(colour.tints.at(x, y)).is_vivid()),
        is_disc: spot.is_round(),
    };
    Coloured {
        spots: spots.iter().filter(|spot| !is_crumb(spot)).map(mark).collect(),
        has_solution,
    }
}

/// Whether a patch has little colour round it, unlike one in the grain of a table.
fn stands_alone(patch: &Blob, tints: &Plane) -> bool {
    let margin = patch.bounds.longest_side() / 4 + 2;
    let [inner, outer] = [1, 2].map(|times| patch.bounds.grown(times * margin, tints.bounds()));
    let tinted = |rect: Rect| rect.area() - tints.cropped(rect).count(0);
    (tinted(outer) - tinted(inner)) * 4 <= outer.area() - inner.area()
}

/// Whether so much else has the hue of a patch that it may be a piece of the table. Green and red
/// are given the benefit of the doubt, as a solution is often drawn in the colour of its ends.
fn may_be_table(patch: &Blob, tints: &Plane) -> bool {
    /// In areas of the patch.
    const MOST_ALIKE: usize = 8;
    /// One pixel in this many is looked at.
    const STEP: usize = 7;
    let is_alike = |&&tint: &&u8| Tint(tint).hue_number() == patch.class;
    ![Hue::Green as u8, Hue::Red as u8].contains(&patch.class)
        && STEP * tints.data.iter().step_by(STEP).filter(is_alike).count() > MOST_ALIKE * patch.area
}
