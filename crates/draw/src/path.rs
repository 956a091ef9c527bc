//! Outlines as plain values.

use std::f64::consts::{FRAC_PI_2, TAU};

use crate::{Point, Rect, point};

/// One piece of a [`Path`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Segment {
    /// Lifts the pen, and begins again here.
    Move(Point),
    /// A straight line.
    Line(Point),
    /// A cubic Bézier curve: two control points and the end.
    Curve(Point, Point, Point),
    /// An arc of a circle that begins where the pen is.
    Arc(Arc),
    /// A straight line back to the last `Move`.
    Close,
}

/// Part of a circle. Angles are in radians, clockwise from east.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arc {
    /// The circle's centre.
    pub centre: Point,
    /// Its radius.
    pub radius: f64,
    /// Where the arc begins.
    pub from: f64,
    /// Where it ends; less than `from` if it runs anticlockwise.
    pub to: f64,
}

impl Arc {
    /// The point `share` of the way along.
    pub fn at(self, share: f64) -> Point {
        self.centre + Point::polar(self.radius, self.from + (self.to - self.from) * share)
    }

    /// The same arc as cubic curves, for canvases that have no arcs. Large circles get more, to
    /// stay as true.
    pub fn curves(self) -> impl Iterator<Item = [Point; 3]> {
        let widest = if self.radius > 8.0 { FRAC_PI_2 / 4.0 } else { FRAC_PI_2 };
        let count = ((self.to - self.from).abs() / widest - 1e-9).ceil().max(1.0);
        let handle = 4.0 / 3.0 * ((self.to - self.from) / count / 4.0).tan();
        (0..count as u32).map(move |piece| {
            let from = self.at(f64::from(piece) / count);
            let to = self.at(f64::from(piece + 1) / count);
            [
                from + (from - self.centre).across() * handle,
                to - (to - self.centre).across() * handle,
                to,
            ]
        })
    }
}

/// Any number of lines and outlines. Outlines that wind the same way add up when filled.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Path(Vec<Segment>);

impl Path {
    /// An empty path.
    pub fn new() -> Self {
        Self::default()
    }

    /// Its pieces.
    pub fn segments(&self) -> &[Segment] {
        &self.0
    }

    /// Whether it has none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Adds one piece.
    pub fn push(&mut self, segment: Segment) -> &mut Self {
        self.0.push(segment);
        self
    }

    /// Begins a new line.
    pub fn move_to(&mut self, to: Point) -> &mut Self {
        self.push(Segment::Move(to))
    }

    /// Goes on in a straight line.
    pub fn line_to(&mut self, to: Point) -> &mut Self {
        self.push(Segment::Line(to))
    }

    /// Goes on in a curve.
    pub fn curve_to(&mut self, first: Point, second: Point, to: Point) -> &mut Self {
        self.push(Segment::Curve(first, second, to))
    }

    /// Ends an outline.
    pub fn close(&mut self) -> &mut Self {
        self.push(Segment::Close)
    }

    /// Adds a line through `points`.
    pub fn line(&mut self, points: impl IntoIterator<Item = Point>) -> &mut Self {
        let segment = |(index, at)| if index == 0 { Segment::Move(at) } else { Segment::Line(at) };
        self.0.extend(points.into_iter().enumerate().map(segment));
        self
    }

    /// Adds an outline through `corners`.
    pub fn polygon(&mut self, corners: impl IntoIterator<Item = Point>) -> &mut Self {
        self.line(corners).close()
    }

    /// Adds an arc on its own.
    pub fn arc(&mut self, arc: Arc) -> &mut Self {
        self.move_to(arc.at(0.0)).push(Segment::Arc(arc))
    }

    /// Adds a circle.
    pub fn circle(&mut self, centre: Point, radius: f64) -> &mut Self {
        self.arc(Arc { centre, radius, from: 0.0, to: TAU }).close()
    }

    /// Adds an ellipse whose two radii are the displacement `long` and the length `short`.
    pub fn ellipse(&mut self, centre: Point, long: Point, short: f64) -> &mut Self {
        let across = long.across() * (short / long.length());
        let place = |unit: Point| centre + long * unit.x + across * unit.y;
        self.move_to(centre + long);
        for [first, second, to] in
            (Arc { centre: Point::default(), radius: 1.0, from: 0.0, to: TAU }).curves()
        {
            self.curve_to(place(first), place(second), place(to));
        }
        self.close()
    }

    /// Adds a rectangle.
    pub fn rect(&mut self, Rect { min, max }: Rect) -> &mut Self {
        self.polygon([min, point(max.x, min.y), max, point(min.x, max.y)])
    }

    /// Adds a rectangle with round corners.
    pub fn rounded_rect(&mut self, rect: Rect, radius: f64) -> &mut Self {
        let Rect { min, max } = rect.grown(-radius);
        for (quarter, centre) in
            [max, point(min.x, max.y), min, point(max.x, min.y)].into_iter().enumerate()
        {
            let from = quarter as f64 * FRAC_PI_2;
            let arc = Arc { centre, radius, from, to: from + FRAC_PI_2 };
            if quarter == 0 { self.move_to(arc.at(0.0)) } else { self.line_to(arc.at(0.0)) }
                .push(Segment::Arc(arc));
        }
        self.close()
    }

    /// Adds a star with `points` points, one of them straight up. With equal radii it is a regular
    /// polygon.
    pub fn star(&mut self, centre: Point, outer: f64, inner: f64, points: u32) -> &mut Self {
        let radius = |corner: u32| if corner.is_multiple_of(2) { outer } else { inner };
        let angle = |corner: u32| f64::from(corner) * TAU / f64::from(2 * points) - FRAC_PI_2;
        self.polygon(
            (0..2 * points).map(|corner| centre + Point::polar(radius(corner), angle(corner))),
        )
    }

    /// Adds all of `other`.
    pub fn append(&mut self, other: &Self) -> &mut Self {
        self.0.extend(&other.0);
        self
    }

    /// Each of its lines as points, with curves cut into pieces about `step` long. A closed line
    /// ends where it began.
    pub fn flattened(&self, step: f64) -> Vec<Vec<Point>> {
        let shares = |length: f64| {
            let count = (length / step).ceil().clamp(1.0, 4096.0);
            (1..=count as u32).map(move |piece| f64::from(piece) / count)
        };
        let mut lines: Vec<Vec<Point>> = Vec::new();
        for &segment in &self.0 {
            match (segment, lines.last_mut()) {
                (Segment::Move(to), _) => lines.push(vec![to]),
                (_, None) => {}
                (Segment::Line(to), Some(line)) => line.push(to),
                (Segment::Close, Some(line)) => line.push(line[0]),
                (Segment::Arc(arc), Some(line)) => {
                    line.extend(
                        shares((arc.to - arc.from).abs() * arc.radius).map(|share| arc.at(share)),
                    );
                }
                (Segment::Curve(first, second, to), Some(line)) => {
                    let from = line[line.len() - 1];
                    let length = (first - from).length()
                        + (second - first).length()
                        + (to - second).length();
                    line.extend(
                        shares(length).map(|share| on_curve([from, first, second, to], share)),
                    );
                }
            }
        }
        lines
    }

    /// The path scaled about the origin, turned clockwise by `turn` radians, and moved by `offset`.
    #[must_use]
    pub fn placed(&self, offset: Point, scale: f64, turn: f64) -> Self {
        let east = Point::polar(scale, turn);
        let place = |at: Point| offset + east * at.x + east.across() * at.y;
        let segments = self.0.iter().map(|&segment| match segment {
            Segment::Move(to) => Segment::Move(place(to)),
            Segment::Line(to) => Segment::Line(place(to)),
            Segment::Curve(first, second, to) => {
                Segment::Curve(place(first), place(second), place(to))
            }
            Segment::Arc(Arc { centre, radius, from, to }) => Segment::Arc(Arc {
                centre: place(centre),
                radius: radius * scale,
                from: from + turn,
                to: to + turn,
            }),
            Segment::Close => Segment::Close,
        });
        Self(segments.collect())
    }
}

/// The point of a cubic Bézier curve at `share`, by de Casteljau's method.
fn on_curve([from, first, second, to]: [Point; 4], share: f64) -> Point {
    let middle = first.toward(second, share);
    let early = from.toward(first, share).toward(middle, share);
    let late = middle.toward(second.toward(to, share), share);
    early.toward(late, share)
}
