//! Points and rectangles, with y pointing down.

use std::ops::{Add, Mul, Sub};

/// A place, or a displacement.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// Rightward.
    pub x: f64,
    /// Downward.
    pub y: f64,
}

/// Shorthand for a [`Point`].
pub const fn point(x: f64, y: f64) -> Point {
    Point { x, y }
}

impl Point {
    /// The displacement of `length` at `angle`, in radians clockwise from east.
    pub fn polar(length: f64, angle: f64) -> Self {
        point(length * angle.cos(), length * angle.sin())
    }

    /// Its distance from the origin.
    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    /// Its direction, in radians clockwise from east.
    pub fn angle(self) -> f64 {
        self.y.atan2(self.x)
    }

    /// The dot product.
    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// The same direction, one unit long. No displacement stays none.
    #[must_use]
    pub fn unit(self) -> Self {
        self * (1.0 / self.length().max(1e-12))
    }

    /// Turned a quarter clockwise.
    #[must_use]
    pub fn across(self) -> Self {
        point(-self.y, self.x)
    }

    /// The point `share` of the way to `other`.
    #[must_use]
    pub fn toward(self, other: Self, share: f64) -> Self {
        self + (other - self) * share
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

/// An upright rectangle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    /// The top-left corner.
    pub min: Point,
    /// The bottom-right corner.
    pub max: Point,
}

impl Rect {
    /// From its top-left corner and its size.
    pub fn at(min: Point, size: Point) -> Self {
        Self { min, max: min + size }
    }

    /// From its centre and its size.
    pub fn around(centre: Point, size: Point) -> Self {
        Self::at(centre - size * 0.5, size)
    }

    /// The least rectangle that holds `points`, if there are any.
    pub fn enclosing(points: impl IntoIterator<Item = Point>) -> Option<Self> {
        points.into_iter().map(|at| Self { min: at, max: at }).reduce(Self::union)
    }

    /// The largest rectangle with the proportions of `size` that fits in the middle of this one.
    #[must_use]
    pub fn fitting(self, size: Point) -> Self {
        let scale = (self.size().x / size.x).min(self.size().y / size.y);
        Self::around(self.centre(), size * scale)
    }

    /// Its width and height.
    pub fn size(self) -> Point {
        self.max - self.min
    }

    /// Its middle.
    pub fn centre(self) -> Point {
        self.min.toward(self.max, 0.5)
    }

    /// With a margin added all round.
    #[must_use]
    pub fn grown(self, margin: f64) -> Self {
        Self { min: self.min - point(margin, margin), max: self.max + point(margin, margin) }
    }

    /// Whether a point is inside or on the edge.
    pub fn contains(self, at: Point) -> bool {
        (self.min.x..=self.max.x).contains(&at.x) && (self.min.y..=self.max.y).contains(&at.y)
    }

    /// The part that it shares with `other`, if any.
    pub fn overlap(self, other: Self) -> Option<Self> {
        let min = point(self.min.x.max(other.min.x), self.min.y.max(other.min.y));
        let max = point(self.max.x.min(other.max.x), self.max.y.min(other.max.y));
        (min.x < max.x && min.y < max.y).then_some(Self { min, max })
    }

    /// The least rectangle that holds both.
    #[must_use]
    pub fn union(self, other: Self) -> Self {
        Self {
            min: point(self.min.x.min(other.min.x), self.min.y.min(other.min.y)),
            max: point(self.max.x.max(other.max.x), self.max.y.max(other.max.y)),
        }
    }

    /// Its point nearest to `at`.
    pub fn nearest(self, at: Point) -> Point {
        point(at.x.clamp(self.min.x, self.max.x), at.y.clamp(self.min.y, self.max.y))
    }
}
