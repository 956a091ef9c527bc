//! Projective maps between pictures.

use super::plane::{Point, X, Y, cross, difference};

/// The corners of a convex quadrilateral, clockwise on the screen.
pub type Quad = [Point; 4];

/// A map that keeps straight lines straight, as a camera does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Homography(pub [[f64; 3]; 3]);

impl Homography {
    pub const IDENTITY: Self = Self([[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]);

    /// Multiplies each coordinate by its `scale`, and then adds its `shift`.
    pub fn scaling(scale: Point, shift: Point) -> Self {
        Self([[scale[X], 0.0, shift[X]], [0.0, scale[Y], shift[Y]], [0.0, 0.0, 1.0]])
    }

    /// Takes the corners of the unit square, clockwise from the origin, to those of `quad`.
    pub fn from_unit_square([a, b, c, d]: Quad) -> Self {
        let skew = [X, Y].map(|axis| a[axis] - b[axis] + c[axis] - d[axis]);
        let (right, bottom) = (difference(b, c), difference(d, c));
        let across = cross(skew, bottom) / cross(right, bottom);
        let down = cross(right, skew) / cross(right, bottom);
        let row = |axis: usize| {
            [b[axis] * (1.0 + across) - a[axis], d[axis] * (1.0 + down) - a[axis], a[axis]]
        };
        Self([row(X), row(Y), [across, down, 1.0]])
    }

    #[inline]
    pub fn apply(&self, [x, y]: Point) -> Point {
        let row = |row: &[f64; 3]| row[0] * x + row[1] * y + row[2];
        let scale = 1.0 / row(&self.0[2]);
        [row(&self.0[0]) * scale, row(&self.0[1]) * scale]
    }

    /// This map, and then `next`.
    pub fn then(&self, next: &Self) -> Self {
        let entry = |row: usize, col: usize| (0..3).map(|k| next.0[row][k] * self.0[k][col]).sum();
        Self([0, 1, 2].map(|row| [0, 1, 2].map(|col| entry(row, col))))
    }

    pub fn inverse(&self) -> Self {
        let at = |row: usize, col: usize| self.0[row % 3][col % 3];
        // The adjugate will do, as scale is of no account.
        let cofactor = |i: usize, j: usize| {
            at(j + 1, i + 1) * at(j + 2, i + 2) - at(j + 1, i + 2) * at(j + 2, i + 1)
        };
        Self([0, 1, 2].map(|i| [0, 1, 2].map(|j| cofactor(i, j))))
    }

    /// What becomes of a step of one pixel along `axis` from a point.
    fn step_at(&self, point: Point, axis: usize) -> Point {
        let mut next = point;
        next[axis] += 1.0;
        difference(self.apply(next), self.apply(point))
    }

    /// How far it turns the neighbourhood of a point.
    pub fn degrees_at(&self, point: Point) -> f64 {
        let [x, y] = self.step_at(point, X);
        y.atan2(x).to_degrees()
    }

    /// How much it enlarges the neighbourhood of a point.
    pub fn scale_at(&self, point: Point) -> f64 {
        cross(self.step_at(point, X), self.step_at(point, Y)).abs().sqrt()
    }
}
