//! The grid lines of a straightened picture, which may still bend a little with the paper or the
//! lens.
//!
//! Each patch of the picture says by what part of a cell its edges miss an even grid. Followed from
//! patch to patch, these misses make a smooth correction.

use std::collections::BinaryHeap;
use std::f64::consts::TAU;

use super::edges::Edge;
use super::pitch::{Pitch, Spacing};
use crate::read::picture::plane::{Point, Rect, X, Y, beside};

const MOST_PATCHES: f64 = 64.0;
/// A grid that is never out by this part of a cell is taken to be even.
const EVEN: f64 = 0.05;

/// The lines that cross one axis. Points are given along that axis first.
#[derive(Clone, Debug)]
struct Lines {
    unit: f64,
    origin: Point,
    patch: Point,
    patches: [usize; 2],
    /// In cells, for each patch.
    shifts: Vec<f64>,
}

impl Lines {
    /// The lines, and how well the edges keep to them: 1 if exactly, 0 if no better than by chance.
    fn fit(edges: &[Edge], spacing: Spacing, origin: Point, sides: Point) -> (Self, f64) {
        let square = edges.iter().filter(|edge| edge.is_square());
        let points: Vec<Point> = square
            .map(|edge| {
                [edge.at + if edge.enters { spacing.bulge } else { -spacing.bulge }, edge.line]
            })
            .collect();
        let span = (2.0 * spacing.unit).max(1.5 * spacing.corridor).max(12.0);
        let patches = sides.map(|side| (side / span).clamp(1.0, MOST_PATCHES) as usize);
        let patch = [0, 1].map(|axis| sides[axis] / patches[axis] as f64);
        let mut lines = Self { unit: spacing.unit, origin, patch, patches, shifts: Vec::new() };
        let mut weights = lines.follow(&points);
        for _ in 0..2 {
            lines.unit = 1.0
                / (1.0 / lines.unit
                    - lines.drift(&weights).clamp(-0.1 / lines.unit, 0.1 / lines.unit));
            weights = lines.follow(&points);
        }
        let agreement = |lines: &Self| {
            points.iter().map(|&point| (TAU * lines.number(point)).cos()).sum::<f64>()
                / points.len().max(1) as f64
        };
        let mean = weighted_mean(&weights, |at| lines.shifts[at]);
        if weighted_mean(&weights, |at| (lines.shifts[at] - mean).powi(4)) < EVEN.powi(4) / 4.0 {
            lines.patches = [1, 1];
            lines.shifts = vec![mean];
        }
        let agreement = agreement(&lines);
        (lines, agreement)
    }

    /// Finds the shift of each patch, and returns how much each is to be trusted.
    fn follow(&mut self, points: &[Point]) -> Vec<f64> {
        /// Below this, the misses in a patch point every way.
        const LEAST_AGREEMENT: f64 = 0.3;
        /// Of the usual count. A few edges agree by chance.
        const LEAST_SHARE: f64 = 0.05;
        let [cols, rows] = self.patches;
        // For each patch, the sum of the misses as unit vectors, and their number. Points count in
        // the four nearest.
        let mut sums = vec![[0.0; 3]; cols * rows];
        for &point in points {
            let (sine, cosine) = (TAU * (point[0] - self.origin[0]) / self.unit).sin_cos();
            for (at, weight) in self.nearest_patches(point) {
                sums[at] = [
                    sums[at][0] + weight * cosine,
                    sums[at][1] + weight * sine,
                    sums[at][2] + weight,
                ];
            }
        }
        let usual = points.len() as f64 / sums.len() as f64;
        let trust = |&[x, y, count]: &[f64; 3]| {
            if x.hypot(y) > LEAST_AGREEMENT * count + LEAST_SHARE * usual {
                x.hypot(y)
            } else {
                0.0
            }
        };
        let weights: Vec<f64> = sums.iter().map(trust).collect();

        // The surest patches go first, and each takes the shift nearest to those of its settled
        // neighbours.
        let mut shifts = vec![None; sums.len()];
        let entry = |at: usize| (weights[at].to_bits(), at);
        let mut pending: BinaryHeap<_> = (0..sums.len()).map(entry).max().into_iter().collect();
        while let Some((_, at)) = pending.pop() {
            if shifts[at].is_some() {
                continue;
            }
            let around =
                beside([at % cols, at / cols]).into_iter().filter(|&[x, y]| x < cols && y < rows);
            let around: Vec<usize> = around.map(|[x, y]| y * cols + x).collect();
            let settled: Vec<f64> = around.iter().filter_map(|&next| shifts[next]).collect();
            let expected = settled.iter().sum::<f64>() / settled.len().max(1) as f64;
            let miss = sums[at][1].atan2(sums[at][0]) / TAU - expected;
            shifts[at] =
                Some(if weights[at] > 0.0 { expected + miss - miss.round() } else { expected });
            pending.extend(around.into_iter().filter(|&next| shifts[next].is_none()).map(entry));
        }
        self.shifts = shifts.into_iter().map(Option::unwrap_or_default).collect();
        weights
    }

    /// How fast the shifts grow along the axis, in cells a pixel: the error in the pitch.
    fn drift(&self, weights: &[f64]) -> f64 {
        let place = |at: usize| (at % self.patches[0]) as f64 * self.patch[0];
        let middle = weighted_mean(weights, place);
        let spread = weighted_mean(weights, |at| (place(at) - middle).powi(2));
        weighted_mean(weights, |at| (place(at) - middle) * self.shifts[at]) / spread.max(1.0)
    }

    #[inline]
    fn nearest_patches(&self, point: Point) -> [(usize, f64); 4] {
        let between = |axis: usize| {
            let last = self.patches[axis] - 1;
            let at = ((point[axis] - self.origin[axis]) / self.patch[axis] - 0.5)
                .clamp(0.0, last as f64);
            (at as usize, (at as usize + 1).min(last), at - (at as usize) as f64)
        };
        let (left, right, across) = between(0);
        let (top, bottom, down) = between(1);
        let cols = self.patches[0];
        [
            (top * cols + left, (1.0 - across) * (1.0 - down)),
            (top * cols + right, across * (1.0 - down)),
            (bottom * cols + left, (1.0 - across) * down),
            (bottom * cols + right, across * down),
        ]
    }

    #[inline]
    fn shift(&self, point: Point) -> f64 {
        if let [only] = self.shifts[..] {
            return only;
        }
        self.nearest_patches(point).iter().map(|&(at, weight)| self.shifts[at] * weight).sum()
    }

    /// Which line a point is on, with a fraction if it is between two.
    fn number(&self, point: Point) -> f64 {
        (point[0] - self.origin[0]) / self.unit - self.shift(point)
    }

    #[inline]
    fn place(&self, number: f64, near: Point) -> f64 {
        self.origin[0] + (number + self.shift(near)) * self.unit
    }
}

fn weighted_mean(weights: &[f64], value: impl Fn(usize) -> f64) -> f64 {
    let sum: f64 = weights.iter().enumerate().map(|(at, weight)| weight * value(at)).sum();
    sum / weights.iter().sum::<f64>().max(f64::MIN_POSITIVE)
}

/// Maps between pixels and grid coordinates, which are whole numbers at the corners of cells.
#[derive(Clone, Debug)]
pub struct Lattice {
    lines: [Lines; 2],
    /// The numbers of the lines that count as the first.
    first: Point,
}

impl Lattice {
    /// One cell a pixel.
    pub fn of_pixels() -> Self {
        Self::even([0.0; 2], 1.0)
    }

    /// Square cells, from a corner.
    pub fn even([x, y]: Point, unit: f64) -> Self {
        let lines =
            |origin| Lines { unit, origin, patch: [1.0; 2], patches: [1, 1], shifts: vec![0.0] };
        Self { lines: [[x, y], [y, x]].map(lines), first: [0.0; 2] }
    }

    /// The lattice, and how well the edges of the worse axis keep to it, up to 1.
    pub fn fit(edges: &[Vec<Edge>; 2], pitch: &Pitch, frame: Rect) -> (Self, f64) {
        let [(across, one), (down, other)] = [X, Y].map(|axis| {
            let order = [axis, 1 - axis];
            let origin = order.map(|axis| frame.from[axis] as f64);
            let sides = order.map(|axis| frame.side(axis) as f64);
            Lines::fit(&edges[axis], pitch.axes[axis], origin, sides)
        });
        (Self { lines: [across, down], first: [0.0; 2] }, one.min(other))
    }

    /// Makes the corner at `origin` the first.
    pub fn start_at(&mut self, origin: Point) {
        self.first = [self.first[X] + origin[X], self.first[Y] + origin[Y]];
    }

    pub fn unit(&self, axis: usize) -> f64 {
        self.lines[axis].unit
    }

    pub fn to_grid(&self, [x, y]: Point) -> Point {
        [self.lines[X].number([x, y]) - self.first[X], self.lines[Y].number([y, x]) - self.first[Y]]
    }

    #[inline]
    pub fn to_pixels(&self, [col, row]: Point) -> Point {
        let [across, down] = &self.lines;
        let col = col + self.first[X];
        let row = row + self.first[Y];
        let mut point = [across.origin[0] + col * across.unit, down.origin[0] + row * down.unit];
        // The shift depends on the answer, but so little that a few rounds settle it.
        for _ in 0..if across.shifts.len() + down.shifts.len() > 2 { 3 } else { 1 } {
            point = [across.place(col, point), down.place(row, [point[Y], point[X]])];
        }
        point
    }
}
