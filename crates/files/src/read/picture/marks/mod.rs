//! What is drawn on a maze without being a wall: spots, discs, letters, arrows and pictures.
//!
//! [`lift`] takes those that could pass for walls out of the ink, before any wall is read.
//! [`coloured`] and [`dark::figures`] list the rest once the size of a corridor is known.

pub mod coloured;
pub mod dark;
mod on_pale_walls;
mod shape;

use std::f64::consts::PI;

use super::blobs::Blob;
use super::ink::Tones;
use super::ink::tint::Hue;
use super::plane::{INK, Plane, Point, Rect, X, Y, difference, dot, middle_of, moved, normal};
use shape::Shape;

/// How many corridors beyond a gap a mark may be and still belong to it.
pub const REACH: f64 = 2.5;
/// In a narrower corridor, in pixels, a mark has no shape to speak of.
pub const LEAST_CORRIDOR: f64 = 10.0;
/// More marks of a kind than this are ornaments, or part of the walls.
const MOST_MARKS: usize = 8;

#[derive(Clone)]
pub struct Mark {
    pub centre: Point,
    pub bounds: Rect,
    /// `None` if it is in the colour of the walls.
    pub hue: Option<Hue>,
    /// Of a disc, the letter in it.
    pub shape: Shape,
    /// Whether it is a solid disc, which is drawn for nothing but an end.
    pub is_disc: bool,
}

/// Takes spots, discs and marks on pale walls out of the ink, and returns all but the spots.
///
/// A round spot leaves at most a dark rim, which can shut in a route over pixels but does no harm
/// to a grid. Only `with_rims` is it erased, as a short wall beside it may go too.
pub fn lift(tones: &Tones, light_walls: bool, with_rims: bool, ink: &mut Plane) -> Vec<Mark> {
    /// In corridors. A round spot may cover walls,
    const LONGEST_ROUND: f64 = 2.0;
    /// but anything else that does may be a wall in colour.
    const LONGEST_OTHER: f64 = 1.1;
    /// In corridors. A narrower patch is a fringe of colour along a wall.
    const NARROWEST: f64 = 0.25;
    let (wall, road) = tones.survey.roles(light_walls);
    if road.width < LEAST_CORRIDOR || !tones.survey.has_thin_walls(light_walls) {
        return Vec::new();
    }
    // The colour of a spot is no ink already, but its outline and its dark parts are.
    let patches = tones.colour.iter().flat_map(|colour| &colour.patches);
    let mut spots = joined(patches.copied().collect(), road.width);
    spots.retain(|spot| {
        let most = if spot.is_round() { LONGEST_ROUND } else { LONGEST_OTHER };
        spot.bounds.shortest_side() as f64 >= (NARROWEST * road.width).max(1.5 * wall.width)
            && spot.bounds.longest_side() as f64 <= most * road.width
    });
    let is_plain = |spot: &Blob| spot.area * 3 >= spot.bounds.area() * 2;
    if spots.len() <= MOST_MARKS {
        spots
            .iter()
            .filter(|spot| with_rims || !is_plain(spot))
            .for_each(|spot| erase(ink, spot.bounds, wall.width, false));
    }
    let mut marks = dark::discs(ink, wall.width, road.width);
    marks.iter().for_each(|disc| erase(ink, disc.bounds, wall.width, true));
    if !light_walls {
        marks.extend(on_pale_walls::lift(tones, ink));
    }
    marks
}

/// Clears the ellipse that fills `bounds`, but for any wall that runs on to both sides of it. A
/// mark that `is_solid` is all ink, and so has lines through it in every direction.
fn erase(ink: &mut Plane, bounds: Rect, wall_width: f64, is_solid: bool) {
    const DIRECTIONS: u8 = 12;
    /// In radii. A line that passes the centre at a greater distance is beside the mark.
    const BESIDE: f64 = 0.65;
    /// In sides of `bounds`.
    const REACH_OF_BLUR: f64 = 0.54;
    let centre = bounds.centre();
    // Blur spreads a mark a little.
    let radii = [X, Y].map(|axis| REACH_OF_BLUR * bounds.side(axis) as f64 + 1.0);
    let is_inside = |point: Point| {
        let offset = difference(point, centre);
        let scaled = [X, Y].map(|axis| offset[axis] / radii[axis]);
        dot(scaled, scaled) <= 1.0
    };
    // A wall that is merely crossed is left sooner than this.
    let least_run = (2.0 * wall_width + 2.0).max(0.2 * radii[X]) as usize;
    let runs_on = |from: Point, step: Point| {
        // The side of a cell that a picture fills is hardly longer than that picture.
        let is_beside =
            dot(difference(from, centre), normal(step)).abs() > BESIDE * radii[X].min(radii[Y]);
        let least_run =
            if is_beside && !is_solid { (wall_width / 2.0) as usize } else { least_run };
        let points = (1..).map(|count| moved(from, step, f64::from(count)));
        points
            .take_while(|&point| ink.under(point) >= INK)
            .filter(|&point| !is_inside(point))
            .nth(least_run)
            .is_some()
    };
    let steps =
        (0..DIRECTIONS).map(|turn| (PI * f64::from(turn) / f64::from(DIRECTIONS)).sin_cos());
    let steps: Vec<Point> = steps.map(|(y, x)| [x, y]).collect();
    let is_wall = |point: Point| {
        steps.iter().any(|&[x, y]| runs_on(point, [x, y]) && runs_on(point, [-x, -y]))
    };
    let pixels = bounds.grown(bounds.longest_side() / 16 + 2, ink.bounds()).pixels();
    let cleared: Vec<[usize; 2]> =
        pixels.filter(|&pixel| is_inside(middle_of(pixel)) && !is_wall(middle_of(pixel))).collect();
    cleared.into_iter().for_each(|[x, y]| ink.set(x, y, 0));
}

/// Joins the pieces of each picture that fits in a corridor, and the letters of each word. The
/// whole has the class of its largest piece.
fn joined(mut pieces: Vec<Blob>, corridor: f64) -> Vec<Blob> {
    /// Bounds the work on a picture that is all specks.
    const MOST_PIECES: usize = 400;
    /// These three are in corridors. A piece of wall is longer than a letter.
    const LONGEST_LETTER: f64 = 0.95;
    /// A word may slant, or have tall and hanging letters.
    const TALLEST_WORD: f64 = 1.2;
    /// A picture fits in one cell.
    const LONGEST_PICTURE: f64 = 1.05;
    pieces.sort_by_key(|piece| std::cmp::Reverse(piece.area));
    pieces.truncate(MOST_PIECES);
    let fits = |length: usize, corridors: f64| length as f64 <= corridors * corridor;
    let mut wholes = Vec::new();
    while !pieces.is_empty() {
        let first = pieces.remove(0);
        let is_near = |whole: &Blob, piece: &Blob| {
            whole.bounds.gap_to(&piece.bounds) * 3 <= whole.bounds.shortest_side() + 2
        };
        let is_letter =
            |piece: &Blob| fits(piece.bounds.longest_side(), LONGEST_LETTER) && !piece.is_round();
        let (word, letters) = gather(first, &pieces, |whole, piece| {
            let both = whole.bounds.union(&piece.bounds);
            piece.class == first.class
                && is_letter(&first)
                && is_letter(piece)
                && is_near(whole, piece)
                && fits(both.shortest_side(), TALLEST_WORD)
        });
        let (whole, used) = if letters.len() >= 2 && fits(word.bounds.longest_side(), 4.0) {
            (word, letters)
        } else {
            gather(first, &pieces, |whole, piece| {
                is_near(whole, piece)
                    && fits(whole.bounds.union(&piece.bounds).longest_side(), LONGEST_PICTURE)
            })
        };
        pieces = pieces
            .into_iter()
            .enumerate()
            .filter(|(at, _)| !used.contains(at))
            .map(|(_, piece)| piece)
            .collect();
        wholes.push(whole);
    }
    wholes
}

/// Grows `whole` by every piece that `belongs` to it, and gives the indexes of those.
fn gather(
    mut whole: Blob,
    pieces: &[Blob],
    belongs: impl Fn(&Blob, &Blob) -> bool,
) -> (Blob, Vec<usize>) {
    let mut used = Vec::new();
    while let Some(next) =
        (0..pieces.len()).find(|at| belongs(&whole, &pieces[*at]) && !used.contains(at))
    {
        whole.absorb(&pieces[next]);
        used.push(next);
    }
    (whole, used)
}
