//! What the pixels of a mark look like: a line, an arrow or the letter S.

use crate::read::picture::plane::{
    Plane, Point, Rect, X, Y, cross, difference, dot, middle_of, moved, normal,
};

/// A mark is sampled on no more pixels a side.
const MOST_SIDE: usize = 48;

/// The pixels of a mark, as 1 among 0.
#[derive(Clone)]
pub struct Shape {
    pixels: Plane,
    /// How many pixels of the picture lie between two of its own.
    step: usize,
}

impl Shape {
    pub fn new(bounds: Rect, has: impl Fn([usize; 2]) -> bool) -> Self {
        let step = bounds.longest_side().div_ceil(MOST_SIDE).max(1);
        let [width, height] = [X, Y].map(|axis| bounds.side(axis).div_ceil(step));
        let pixel = |x: usize, y: usize| [bounds.from[X] + x * step, bounds.from[Y] + y * step];
        Self { pixels: Plane::from_fn(width, height, |x, y| has(pixel(x, y)).into()), step }
    }

    fn points(&self) -> impl Iterator<Item = Point> + Clone {
        self.pixels.bounds().pixels().filter(|&[x, y]| self.pixels.at(x, y) == 1).map(middle_of)
    }

    fn centroid(&self) -> Point {
        let count = self.points().count().max(1) as f64;
        [X, Y].map(|axis| self.points().map(|point| point[axis]).sum::<f64>() / count)
    }

    /// The direction in which it is longest, and the length and width of a bar that is spread as
    /// much, in pixels of the picture.
    pub fn principal_axis(&self) -> (Point, [f64; 2]) {
        let centre = self.centroid();
        let offsets = self.points().map(|point| difference(point, centre));
        let count = self.points().count().max(1) as f64;
        let moment = |a: usize, b: usize| {
            offsets.clone().map(|offset| offset[a] * offset[b]).sum::<f64>() / count
        };
        let mean = (moment(X, X) + moment(Y, Y)) / 2.0;
        let skew = [(moment(X, X) - moment(Y, Y)) / 2.0, moment(X, Y)];
        let (y, x) = (skew[Y].atan2(skew[X]) / 2.0).sin_cos();
        let side = |sign: f64| {
            (12.0 * (mean + sign * skew[X].hypot(skew[Y])).max(0.0)).sqrt() * self.step as f64
        };
        ([x, y], [side(1.0), side(-1.0)])
    }

    pub fn is_long(&self) -> bool {
        /// Below this, the direction of the axis is noise.
        const LEAST_ELONGATION: f64 = 1.25;
        self.elongation() > LEAST_ELONGATION
    }

    /// Its length over its width.
    pub fn elongation(&self) -> f64 {
        let (_, [length, width]) = self.principal_axis();
        length / width
    }

    /// If it is an arrow that lies roughly along `way`, whether it points that way.
    pub fn points_along(&self, way: Point) -> Option<bool> {
        let axis = if self.is_long() { self.principal_axis().0 } else { way };
        let agreement = dot(axis, way);
        let is_forward = match [axis, axis.map(|part| -part)].map(|axis| self.has_head(axis)) {
            [true, false] => true,
            [false, true] => false,
            _ => return None,
        };
        (agreement.abs() > 0.65 && self.mirror_symmetry(axis) > 0.7)
            .then_some(is_forward == (agreement > 0.0))
    }

    /// Whether, going along `axis`, it widens at once to both sides and then tapers to a tip.
    fn has_head(&self, axis: Point) -> bool {
        const SLICES: usize = 10;
        /// The lesser barb reaches this share as far as the greater.
        const EVEN: f64 = 0.55;
        /// As a share of the width of the head.
        const WIDEST_SHAFT: f64 = 0.62;
        /// A head narrows more slowly in front than behind, which a cross does not.
        const LEAST_TAPER: f64 = 0.04;
        let centre = self.centroid();
        let offsets = self.points().map(|point| difference(point, centre));
        let along = offsets.clone().map(|offset| dot(axis, offset));
        let (first, last) = (along.clone().fold(0.0, f64::min), along.fold(0.0, f64::max));
        // How far each slice reaches to the left and to the right.
        let mut reaches = [[0.0_f64; 2]; SLICES];
        for offset in offsets {
            let slice = ((dot(axis, offset) - first) / (last - first) * SLICES as f64) as usize;
            let aside = cross(axis, offset);
            let reach = &mut reaches[slice.min(SLICES - 1)][usize::from(aside > 0.0)];
            *reach = reach.max(aside.abs());
        }
        let width = |slice: usize| reaches.get(slice).map_or(0.0, |[left, right]| left + right);
        let widest = (0..SLICES).max_by(|&a, &b| width(a).total_cmp(&width(b))).unwrap_or(0);
        let (behind, ahead) = (width(widest.wrapping_sub(2)), width(widest + 2));
        let [left, right] = reaches[widest];
        let is_even = left.min(right) > EVEN * left.max(right);
        let has_barbs =
            behind < WIDEST_SHAFT * width(widest) && ahead > behind + LEAST_TAPER * width(widest);
        is_even && has_barbs && width(SLICES - 1) < 0.5 * width(widest)
    }

    /// The share of it that is still there when it is mirrored in a line along `axis`.
    fn mirror_symmetry(&self, axis: Point) -> f64 {
        let centre = self.centroid();
        let mirrored = |point: Point| {
            moved(point, normal(axis), -2.0 * cross(axis, difference(point, centre)))
        };
        let kept = self.points().filter(|&point| self.pixels.under(mirrored(point)) == 1);
        kept.count() as f64 / self.points().count().max(1) as f64
    }

    /// The share of it that is still there after half a turn. Of the letters that mark ends, only
    /// S comes near 1, and it does so whichever way up the photo is.
    pub fn half_turn_symmetry(&self) -> f64 {
        let centre = self.centroid();
        let is_mirrored = |point: &Point| {
            self.pixels.under([X, Y].map(|axis| 2.0 * centre[axis] - point[axis])) == 1
        };
        self.points().filter(is_mirrored).count() as f64 / self.points().count().max(1) as f64
    }
}
