//! The middle lines of the hedges in a region, and distances to them.

use mazewing_core::{Cell, Maze};
use mazewing_draw::geometry::{Geometry, Side};
use mazewing_draw::{Point, Rect};

/// The height of every hedge.
pub const HEDGE_HEIGHT: f64 = 0.88;
/// From the middle of a hedge to each face.
pub(crate) const HALF_WIDTH: f64 = 0.1;
const LONGEST_CHORD: f64 = 0.3;

/// Every hedge of one floor that touches `region`, once. A lone post is a side of no length.
pub(crate) fn sides_in(maze: &Maze, floor: u32, region: Rect) -> Vec<Side> {
    let grid = maze.grid();
    let mut sides = Vec::new();
    grid.for_cells_in(region, |cell| {
        if grid.position(cell).floor != floor {
            return;
        }
        let exits = maze.exits(cell);
        for way in grid.sides(cell).iter() {
            let next = grid.neighbour(cell, way);
            let owns = |next: Cell| next > cell || !maze.is_open(next);
            if maze.tunnel_under(cell).is_some() {
                let corner = grid.side(cell, way).at(0.0);
                sides.push(Side::Line(corner, corner));
            } else if maze.is_open(cell) && !exits.contains(way) && next.is_none_or(owns)
                || maze.is_blocks() && !maze.is_open(cell) && next.is_none()
            {
                sides.push(grid.side(cell, way));
            }
        }
    });
    sides
}

/// A straight stretch.
#[derive(Clone, Copy)]
pub(crate) struct Segment {
    pub from: Point,
    pub to: Point,
}

impl Segment {
    /// A side as straight stretches.
    pub fn along(side: Side) -> impl Iterator<Item = Self> {
        let count = match side {
            Side::Line(..) => 1,
            Side::Arc(_) => (side.length() / LONGEST_CHORD).ceil() as u32,
        };
        let at = move |index: u32| side.at(f64::from(index) / f64::from(count));
        (0..count).map(move |index| Self { from: at(index), to: at(index + 1) })
    }

    pub fn nearest(self, at: Point) -> Point {
        let along = self.to - self.from;
        let share = (at - self.from).dot(along) / along.dot(along).max(1e-12);
        self.from + along * share.clamp(0.0, 1.0)
    }

    fn squared_distance(self, at: Point) -> f64 {
        let away = at - self.nearest(at);
        away.dot(away)
    }

    /// How many times `step` it is from `origin` to this segment, if that leads to it.
    pub fn hit(self, origin: Point, step: Point) -> Option<f64> {
        let along = self.to - self.from;
        let slant = step.across().dot(along);
        let start = self.from - origin;
        let steps = start.across().dot(along) / slant;
        let share = start.across().dot(step) / slant;
        (steps >= 0.0 && (-1e-6..=1.0 + 1e-6).contains(&share)).then_some(steps)
    }
}

/// The distance from a point to the nearest of `segments`.
pub(crate) fn distance_to(segments: &[Segment], at: Point) -> f64 {
    segments.iter().map(|segment| segment.squared_distance(at)).fold(9.0, f64::min).sqrt()
}

/// How near a ray comes to any of `segments`.
pub(crate) fn closest_approach(segments: &[Segment], ray: Segment) -> f64 {
    let squared = segments.iter().map(|segment| match segment.hit(ray.from, ray.to - ray.from) {
        Some(..=1.0) => 0.0,
        _ => (segment.squared_distance(ray.from).min(segment.squared_distance(ray.to)))
            .min(ray.squared_distance(segment.from).min(ray.squared_distance(segment.to))),
    });
    squared.fold(9.0, f64::min).sqrt()
}
