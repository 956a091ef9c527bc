//! The edge of a region as closely spaced points, to find those near a place.

use rustc_hash::FxHashMap;

use crate::region::resampled;
use crate::{Point, Region};

/// The most that two points are apart, in cells.
pub(super) const STEP: f64 = 0.08;

/// One of an [`Outline`]'s points. They sort in the order in which the edge runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct OutlinePoint {
    pub(super) contour: usize,
    pub(super) index: usize,
}

/// The contours of a region that is measured in cells.
pub struct Outline {
    pub(super) contours: Vec<Vec<Point>>,
    /// The points in each square of side 1.
    squares: FxHashMap<[i64; 2], Vec<OutlinePoint>>,
}

fn square_of(at: Point) -> [i64; 2] {
    [at.x.floor() as i64, at.y.floor() as i64]
}

impl Outline {
    /// The edge of `region`.
    pub fn new(region: &Region) -> Self {
        let contours: Vec<_> = region.contours().map(|corners| resampled(&corners, STEP)).collect();
        let mut squares: FxHashMap<_, Vec<_>> = FxHashMap::default();
        for (contour, points) in contours.iter().enumerate() {
            for (index, &at) in points.iter().enumerate() {
                squares.entry(square_of(at)).or_default().push(OutlinePoint { contour, index });
            }
        }
        Self { contours, squares }
    }

    /// Where a point is.
    pub fn place(&self, of: OutlinePoint) -> Point {
        self.contours[of.contour][of.index]
    }

    /// The direction out of the region there, one unit long.
    pub fn outward(&self, of: OutlinePoint) -> Point {
        let points = &self.contours[of.contour];
        let before = points[(of.index + 3 * points.len() - 3) % points.len()];
        let after = points[(of.index + 3) % points.len()];
        (before - after).across().unit()
    }

    /// The point nearest to `to`, among those within `reach` that pass a test.
    pub fn nearest(
        &self,
        to: Point,
        reach: f64,
        is_allowed: impl Fn(OutlinePoint) -> bool,
    ) -> Option<OutlinePoint> {
        let [left, top] = square_of(Point { x: to.x - reach, y: to.y - reach });
        let [right, bottom] = square_of(Point { x: to.x + reach, y: to.y + reach });
        let squares = (left..=right).flat_map(|x| (top..=bottom).map(move |y| [x, y]));
        let mut best = None;
        let mut least = reach;
        for &candidate in squares.filter_map(|square| self.squares.get(&square)).flatten() {
            let distance = (self.place(candidate) - to).length();
            if distance < least && is_allowed(candidate) {
                best = Some(candidate);
                least = distance;
            }
        }
        best
    }
}
