//! Convex polygons, clockwise on the screen.

use crate::read::picture::homography::Quad;
use crate::read::picture::plane::{Point, X, Y, cross, difference, moved};

/// The convex hull, by Andrew's monotone chain.
pub fn hull(mut points: Vec<Point>) -> Vec<Point> {
    points.sort_by(|one, other| one[X].total_cmp(&other[X]).then(one[Y].total_cmp(&other[Y])));
    let mut hull: Vec<Point> = Vec::new();
    for _ in 0..2 {
        let first = hull.len();
        for &point in &points {
            while let [.., before, last] = hull[first..]
                && cross(difference(last, before), difference(point, last)) <= 0.0
            {
                hull.pop();
            }
            hull.push(point);
        }
        hull.pop();
        points.reverse();
    }
    hull
}

/// Each side, from its first corner to its second.
pub fn sides(polygon: &[Point]) -> impl Iterator<Item = [Point; 2]> {
    (0..polygon.len()).map(|at| [polygon[at], polygon[(at + 1) % polygon.len()]])
}

pub fn area(polygon: &[Point]) -> f64 {
    sides(polygon).map(|[from, to]| cross(from, to)).sum::<f64>() / 2.0
}

pub fn contains(polygon: &[Point], point: Point) -> bool {
    sides(polygon).all(|[from, to]| cross(difference(to, from), difference(point, from)) >= 0.0)
}

/// Whether every corner turns clockwise.
pub fn is_convex(quad: &Quad) -> bool {
    (0..4).all(|at| {
        let [a, b, c] = [0, 1, 2].map(|ahead| quad[(at + ahead) % 4]);
        cross(difference(b, a), difference(c, b)) > 0.0
    })
}

/// Where two lines meet. Each is given by two of its points.
pub fn intersection([a, b]: [Point; 2], [c, d]: [Point; 2]) -> Point {
    let (along, other) = (difference(b, a), difference(d, c));
    moved(a, along, cross(difference(c, a), other) / cross(along, other))
}

/// A small quadrilateral round a polygon. One side after another is dropped by extending its two
/// neighbours until they meet, each time the side that adds the least area.
pub fn enclosing_quad(mut polygon: Vec<Point>) -> Option<Quad> {
    while polygon.len() > 4 {
        let count = polygon.len();
        let without = |at: usize| {
            let [a, b, c, d] = [count - 1, 0, 1, 2].map(|ahead| polygon[(at + ahead) % count]);
            let converge = cross(difference(b, a), difference(d, c)) > 0.0;
            let corner = intersection([a, b], [c, d]);
            converge.then(|| (area(&[b, corner, c]).abs(), at, corner))
        };
        let (_, at, corner) = (0..count).filter_map(without).min_by(|a, b| a.0.total_cmp(&b.0))?;
        polygon[at] = corner;
        polygon.remove((at + 1) % count);
    }
    polygon.try_into().ok()
}

/// The same corners, beginning with the side that runs most nearly to the right.
pub fn upright(mut quad: Quad) -> Quad {
    let rightward = |&at: &usize| {
        let [a, b, c, d] = [0, 1, 2, 3].map(|ahead| quad[(at + ahead) % 4]);
        let along = moved(difference(b, a), difference(c, d), 1.0);
        (1e6 * along[X] / along[X].hypot(along[Y])) as i64
    };
    let first = (0..4).max_by_key(rightward).unwrap_or(0);
    quad.rotate_left(first);
    quad
}
