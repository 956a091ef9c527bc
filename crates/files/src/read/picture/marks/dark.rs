//! Marks in the colour of the walls.

use std::f64::consts::TAU;

use super::shape::Shape;
use super::{LEAST_CORRIDOR, MOST_MARKS, Mark, joined};
use crate::read::picture::blobs::{self, Blob};
use crate::read::picture::plane::{INK, Plane, Point, Rect, X, Y, distance, middle_of, moved};

/// The radius of a disc, in corridors. A smaller one may be a post.
const DISC_RADII: [f64; 2] = [0.24, 0.75];
/// In wall widths. Where walls cross there is room for a disc of 0.7.
const LEAST_DISC_RADIUS: f64 = 1.3;
/// How many points round a circle are looked at.
const RAYS: usize = 24;
/// The length of a figure, in corridors.
const FIGURE_LENGTHS: [f64; 2] = [0.2, 3.5];

/// Solid discs, which may touch walls and may have a letter in them.
pub fn discs(ink: &Plane, wall_width: f64, corridor: f64) -> Vec<Mark> {
    /// Finer than the ring that tells a disc from what is round it.
    const RADIUS_STEP: f64 = 1.07;
    /// In radii. A shorter chord may be a wall, and a longer one may cross the letter.
    const CHORDS: std::ops::Range<f64> = 0.8..1.9;
    let least = (DISC_RADII[0] * corridor).max(LEAST_DISC_RADIUS * wall_width).max(4.0);
    let radii = std::iter::successors(Some(least), |radius| Some(radius * RADIUS_STEP));
    let radii: Vec<f64> = radii.take_while(|&radius| radius <= DISC_RADII[1] * corridor).collect();
    let rays: [Point; RAYS] = std::array::from_fn(|ray| {
        let (y, x) = (TAU * ray as f64 / RAYS as f64).sin_cos();
        [x, y]
    });

    // A disc has a run of ink along its top, which is far cheaper to look for than the disc.
    let step = (corridor / 20.0).max(1.0) as usize;
    let mut found: Vec<(Point, f64, usize)> = Vec::new();
    for y in (0..ink.height).step_by(step) {
        let mut end = 0;
        for run in ink.row(y).chunk_by(|a, b| (*a >= INK) == (*b >= INK)) {
            end += run.len();
            let length = run.len() as f64;
            let x = end as f64 - length / 2.0;
            let fitting = radii
                .iter()
                .filter(|&&radius| run[0] >= INK && CHORDS.contains(&(length / radius)));
            for &radius in fitting {
                let drop = (radius * radius - length * length / 4.0).sqrt();
                for centre in [[x, y as f64 + drop], [x, y as f64 - drop]] {
                    found.extend(
                        free_rim(ink, centre, radius, &rays).map(|free| (centre, radius, free)),
                    );
                }
            }
        }
    }

    found.sort_by_key(|&(.., free)| std::cmp::Reverse(free));
    let mut discs: Vec<(Point, f64)> = Vec::new();
    for (centre, radius, _) in found {
        if discs.iter().all(|&(known, reach)| distance(known, centre) > reach) {
            discs.push((centre, radius));
        }
        if discs.len() > MOST_MARKS {
            return Vec::new();
        }
    }
    discs.into_iter().map(|(centre, radius)| disc_mark(ink, centre, radius)).collect()
}

/// If there is a disc here, how many points of its rim touch nothing.
fn free_rim(ink: &Plane, centre: Point, radius: f64, rays: &[Point; RAYS]) -> Option<usize> {
    /// The rest are in radii: a ring that is all ink,
    const INSIDE: f64 = 0.86;
    /// one that is mostly clear,
    const OUTSIDE: f64 = 1.08;
    /// one that the corners of a square reach,
    const CORNERS: f64 = 1.12;
    /// and three that a wall crosses.
    const ARMS: [f64; 3] = [1.2, 1.45, 1.7];
    let is_ink = |ray: usize, reach: f64| ink.under(moved(centre, rays[ray % RAYS], reach)) >= INK;
    // A letter may come this near to the rim.
    if !(0..RAYS).all(|ray| is_ink(7 * ray, INSIDE * radius - 0.5)) {
        return None;
    }
    let free = (0..RAYS).filter(|&ray| !is_ink(ray, OUTSIDE * radius + 1.0)).count();
    let has_corners = |first: usize| {
        (0..4).all(|corner| is_ink(first + corner * RAYS / 4, CORNERS * radius + 0.5))
    };
    // Where blurred walls meet they make a disc too, but run on straight from it.
    let arms =
        (0..RAYS).filter(|&ray| ARMS.iter().all(|times| is_ink(ray, times * radius))).count();
    (free * 2 >= RAYS && arms <= 2 && !(0..RAYS / 4).any(has_corners)).then_some(free)
}

fn disc_mark(ink: &Plane, centre: Point, radius: f64) -> Mark {
    /// In radii. Nearer the rim, what is pale is blur.
    const LETTER: f64 = 0.8;
    let bounds = Rect {
        from: centre.map(|at| (at - radius) as usize),
        to: [X, Y].map(|axis| ((centre[axis] + radius).ceil() as usize).min(ink.bounds().to[axis])),
    };
    let is_letter = |pixel @ [x, y]: [usize; 2]| {
        ink.at(x, y) < INK && distance(middle_of(pixel), centre) < LETTER * radius
    };
    Mark { centre, bounds, hue: None, shape: Shape::new(bounds, is_letter), is_disc: true }
}

/// Letters, words, arrows and pictures that touch no wall. A piece of wall that stands alone is a
/// line or a post, and these are not.
pub fn figures(ink: &Plane, wall_width: f64, corridor: f64) -> Vec<Mark> {
    /// The share of its bar that a straight piece of wall fills.
    const SOLID: f64 = 0.8;
    /// No arrow or letter is so narrow for its length.
    const SLENDEREST: f64 = 0.12;
    /// In wall widths, with room for blur.
    const WIDEST_WALL: f64 = 1.4;
    /// What is wider and no longer than it is wide is a dot or a star.
    const WIDEST_POST: f64 = 1.2;
    if corridor < LEAST_CORRIDOR {
        return Vec::new();
    }
    let [least, most] = FIGURE_LENGTHS.map(|length| (length * corridor) as usize);
    let mut pieces = blobs::find(ink, |tone| u8::from(tone >= INK));
    let main = pieces.first().map_or(0, |longest| longest.outline);
    pieces.retain(|piece| {
        (least / 2..=most).contains(&piece.bounds.longest_side()) && piece.outline < main / 3
    });
    let figure = |whole: &Blob| {
        let mut own = ink.cropped(whole.bounds).map(|tone| u8::from(tone >= INK));
        for piece in pieces.iter().filter(|piece| whole.bounds.contains(&piece.bounds)) {
            own.flood_diagonally([X, Y].map(|axis| piece.seed[axis] - whole.bounds.from[axis]), 2);
        }
        let shape = Shape::new(own.bounds(), |[x, y]| own.at(x, y) == 2);
        let (axis, [length, width]) = shape.principal_axis();
        let is_solid = whole.area as f64 > SOLID * length * width;
        let is_wall = whole.bounds.longest_side() < least
            || width < SLENDEREST * length
            || is_solid
                && width < wall_width * if shape.is_long() { WIDEST_WALL } else { WIDEST_POST }
                && width < 0.5 * length.max(corridor)
            || shape.points_along(axis).is_none()
                && is_loose_wall(ink, whole, wall_width, corridor);
        (!is_wall).then(|| Mark {
            centre: whole.bounds.centre(),
            bounds: whole.bounds,
            hue: None,
            shape,
            is_disc: false,
        })
    };
    joined(pieces.clone(), corridor).iter().filter_map(figure).collect()
}

/// Whether it is a piece of wall that bends. Any two of three signs tell.
fn is_loose_wall(ink: &Plane, piece: &Blob, wall_width: f64, corridor: f64) -> bool {
    /// In corridors: nearly the side of a cell.
    const SHORTEST_WALL: f64 = 0.9;
    let is_long = piece.bounds.longest_side() as f64 > SHORTEST_WALL * corridor;
    let is_line = is_bent_line(piece, wall_width);
    is_long && is_line || (is_long || is_line) && has_pale_link(ink, piece, wall_width)
}

/// Whether it is drawn as wide as the walls, and winds less than a letter does.
fn is_bent_line(piece: &Blob, wall_width: f64) -> bool {
    /// In wall widths. A slanting line has a longer outline, and so seems narrower.
    const STROKES: std::ops::Range<f64> = 0.45..1.2;
    /// Its length, in diagonals of its bounds. That of an S is nearly 2.
    const MOST_WINDING: f64 = 1.5;
    let stroke = 2.0 * piece.area as f64 / piece.outline as f64;
    let diagonal = (piece.bounds.side(X) as f64).hypot(piece.bounds.side(Y) as f64);
    STROKES.contains(&(stroke / wall_width))
        && piece.area as f64 / wall_width < MOST_WINDING * diagonal
}

/// Whether ink that is too pale for a wall leads away from it, as where a pale wall has come apart.
fn has_pale_link(ink: &Plane, piece: &Blob, wall_width: f64) -> bool {
    const LINKED: u8 = 2;
    let around = piece.bounds.grown(wall_width as usize + 2, ink.bounds());
    let mut pale = ink.cropped(around).map(|tone| u8::from(tone >= INK / 3 * 2));
    let seed = [X, Y].map(|axis| piece.seed[axis] - around.from[axis]);
    let (_, linked) = pale.flood(seed, LINKED);
    [X, Y].iter().any(|&axis| linked.from[axis] == 0 || linked.to[axis] == around.side(axis))
}
