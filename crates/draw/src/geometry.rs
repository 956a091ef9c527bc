//! Where a grid's cells lie on the page. One unit is the side of a square cell, and floors lie side
//! by side.

use std::f64::consts::{FRAC_PI_2, SQRT_2, TAU};

use mazewing_core::{Cell, Grid, Mask, Position, Shape, Way};

use crate::{Arc, Path, Point, Rect, Segment, point};

const ROOT_3: f64 = 1.732_050_807_568_877_2;
/// Triangles and octagons are drawn larger, so that their doors are about as wide as a square's.
const TRIANGLE_SIDE: f64 = 1.5;
const OCTAGON_PITCH: f64 = 1.25;
const OCTAGON_SIDE: f64 = 2.0 * OCTAGON_PITCH / (2.0 + SQRT_2);
/// Room between floors, and above each for its number.
const FLOOR_GAP: f64 = 2.0;

/// One side of a cell, running clockwise round it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    /// From one corner to the next.
    Line(Point, Point),
    /// Part of a ring.
    Arc(Arc),
}

impl Side {
    /// The point `share` of the way along.
    pub fn at(self, share: f64) -> Point {
        match self {
            Self::Line(from, to) => from.toward(to, share),
            Self::Arc(arc) => arc.at(share),
        }
    }

    /// Its length.
    pub fn length(self) -> f64 {
        match self {
            Self::Line(from, to) => (to - from).length(),
            Self::Arc(arc) => (arc.to - arc.from).abs() * arc.radius,
        }
    }
}

/// Outlines and hit tests.
pub trait Geometry {
    /// The rectangle round all floors, through the middle of the outer walls.
    fn bounds(&self) -> Rect;

    /// The rectangle round one floor.
    fn floor_bounds(&self, floor: u32) -> Rect;

    /// The middle of a cell.
    fn centre(&self, cell: Cell) -> Point;

    /// One of a cell's [`Grid::sides`].
    fn side(&self, cell: Cell, way: Way) -> Side;

    /// Adds a cell's outline to `path`.
    fn outline(&self, cell: Cell, path: &mut Path);

    /// The rectangle round a cell's corners and the middles of its sides.
    fn cell_bounds(&self, cell: Cell) -> Rect;

    /// The cell under a point.
    fn cell_at(&self, at: Point) -> Option<Cell>;

    /// Calls `each` with every cell that touches `region`, and a few round it.
    fn for_cells_in(&self, region: Rect, each: impl FnMut(Cell));

    /// The line that a move between two cells of one floor follows, without its first point.
    fn waypoints(&self, from: Cell, to: Cell) -> Vec<Point>;

    /// The width of a thing that fits in any cell, as a share of what fits in a square.
    fn room(&self) -> f64;
}

/// The distance between columns and between rows, and where the middle of the first cell is.
fn pitch(shape: Shape) -> (Point, Point) {
    match shape {
        Shape::Hex => (point(1.0, ROOT_3 / 2.0), point(0.5, 1.0 / ROOT_3)),
        Shape::Triangle => {
            (point(0.5, ROOT_3 / 2.0) * TRIANGLE_SIDE, point(0.5, ROOT_3 / 4.0) * TRIANGLE_SIDE)
        }
        Shape::Octagon => (
            point(1.0, 1.0) * OCTAGON_PITCH,
            point(1.0, 1.0) * (OCTAGON_PITCH - OCTAGON_SIDE / 2.0),
        ),
        _ => (point(1.0, 1.0), point(0.5, 0.5)),
    }
}

/// How many columns a grid needs for each row, to be as wide as it is tall.
pub fn squareness(shape: Shape) -> f64 {
    pitch(shape).0.y / pitch(shape).0.x
}

/// The distance from one row to the next.
pub fn row_height(shape: Shape) -> f64 {
    pitch(shape).0.y
}

/// The mean area of a cell.
pub fn cell_area(shape: Shape) -> f64 {
    pitch(shape).0.x * pitch(shape).0.y
}

/// How many columns a grid needs for each row, to have the proportions of `mask`.
pub fn cols_for_each_row(mask: &Mask, shape: Shape) -> f64 {
    squareness(shape) * f64::from(mask.cols()) / f64::from(mask.rows())
}

fn floor_size(grid: &Grid) -> Point {
    let (pitch, first) = pitch(grid.shape());
    let rows = f64::from(grid.rows());
    let cols = f64::from(grid.cols());
    match grid.shape() {
        Shape::Circle => point(2.0 * rows, 2.0 * rows),
        shape => {
            first * 2.0
                + point(
                    pitch.x * (cols - 1.0) + if shape == Shape::Hex { 0.5 } else { 0.0 },
                    pitch.y * (rows - 1.0),
                )
        }
    }
}

fn floors_across(grid: &Grid) -> u32 {
    if grid.floors() <= 3 { grid.floors() } else { (grid.floors() - 1).isqrt() + 1 }
}

/// True for a triangle that points up, and for an octagon.
fn is_even(at: Position) -> bool {
    (at.row + at.col).is_multiple_of(2)
}

/// The angle at which a place in a ring begins.
fn ring_angle(grid: &Grid, ring: u32, place: f64) -> f64 {
    place * TAU / f64::from(grid.row_len(ring)) - FRAC_PI_2
}

fn ring_side(grid: &Grid, cell: Cell, way: Way) -> Side {
    let Position { floor, row, col, .. } = grid.position(cell);
    let centre = grid.floor_bounds(floor).centre();
    let inner = f64::from(row);
    let outer = f64::from(row + 1);
    let angle = |share: f64| ring_angle(grid, row, f64::from(col) + share);
    let corner = |radius, share| centre + Point::polar(radius, angle(share));
    let arc =
        |radius, from, to| Side::Arc(Arc { centre, radius, from: angle(from), to: angle(to) });
    let splits = row + 1 < grid.rows() && grid.row_len(row + 1) > grid.row_len(row);
    match way.index() {
        sixth if row == 0 => arc(outer, sixth as f64 / 6.0, (sixth + 1) as f64 / 6.0),
        0 => Side::Line(corner(outer, 1.0), corner(inner, 1.0)),
        1 => arc(inner, 1.0, 0.0),
        2 => Side::Line(corner(inner, 0.0), corner(outer, 0.0)),
        3 => arc(outer, 0.0, if splits { 0.5 } else { 1.0 }),
        _ => arc(outer, 0.5, 1.0),
    }
}

/// The direction of `degrees`, a multiple of 15, without trigonometry.
fn facing(degrees: u32) -> Point {
    const SINES: [f64; 7] = [
        0.0,
        0.258_819_045_102_520_8,
        0.5,
        SQRT_2 / 2.0,
        ROOT_3 / 2.0,
        0.965_925_826_289_068_3,
        1.0,
    ];
    let step = (degrees % 90 / 15) as usize;
    (0..degrees / 90).fold(point(SINES[6 - step], SINES[step]), |direction, _| direction.across())
}

/// How far a straight side is from the middle of its cell, and its length.
fn side_measures(shape: Shape, at: Position) -> (f64, f64) {
    match shape {
        Shape::Hex => (0.5, 1.0 / ROOT_3),
        Shape::Triangle => (TRIANGLE_SIDE / ROOT_3 / 2.0, TRIANGLE_SIDE),
        Shape::Octagon if is_even(at) => (OCTAGON_PITCH - OCTAGON_SIDE / 2.0, OCTAGON_SIDE),
        Shape::Octagon => (OCTAGON_SIDE / 2.0, OCTAGON_SIDE),
        _ => (0.5, 1.0),
    }
}

fn tiles_in(grid: &Grid, floor: u32, local: Rect, each: &mut impl FnMut(Cell)) {
    let (pitch, first) = pitch(grid.shape());
    let span = |min: f64, max: f64, first: f64, pitch: f64, count: u32| {
        ((min - first - 1.0) / pitch).ceil().max(0.0) as u32
            ..(((max - first + 1.0) / pitch + 1.0) as u32).min(count)
    };
    for row in span(local.min.y, local.max.y, first.y, pitch.y, grid.rows()) {
        let cols = span(local.min.x, local.max.x, first.x, pitch.x, grid.cols());
        cols.filter_map(|col| grid.cell(Position::new(row, col).on_floor(floor)))
            .for_each(&mut *each);
    }
}

/// `local` is measured from the centre of the rings.
fn rings_in(grid: &Grid, floor: u32, local: Rect, each: &mut impl FnMut(Cell)) {
    let corners =
        [local.min, point(local.max.x, local.min.y), local.max, point(local.min.x, local.max.y)];
    let nearest = local.nearest(Point::default()).length();
    let farthest = corners.iter().map(|corner| corner.length()).fold(0.0, f64::max);
    let middle = local.centre().angle();
    let turns = corners.map(|corner| ((corner.angle() - middle) / TAU + 0.5).rem_euclid(1.0) - 0.5);
    let least = turns.into_iter().fold(0.0, f64::min);
    let most = turns.into_iter().fold(0.0, f64::max);
    for ring in nearest as u32..(farthest as u32 + 1).min(grid.rows()) {
        let count = i64::from(grid.row_len(ring));
        let place = |turn: f64| ((middle / TAU + 0.25 + turn) * count as f64).floor() as i64;
        let places = if nearest == 0.0 {
            0..count
        } else {
            place(least)..(place(most) + 1).min(place(least) + count)
        };
        let cell = |place: i64| {
            grid.cell(Position::new(ring, place.rem_euclid(count) as u32).on_floor(floor))
        };
        places.filter_map(cell).for_each(&mut *each);
    }
}

impl Geometry for Grid {
    fn bounds(&self) -> Rect {
        let last_across = self.floor_bounds(floors_across(self) - 1);
        let last = self.floor_bounds(self.floors() - 1);
        Rect { min: Point::default(), max: point(last_across.max.x, last.max.y) }
    }

    fn floor_bounds(&self, floor: u32) -> Rect {
        let size = floor_size(self);
        let across = floors_across(self);
        let heading = if self.floors() > 1 { FLOOR_GAP - 0.5 } else { 0.0 };
        let (x, y) = (f64::from(floor % across), f64::from(floor / across));
        Rect::at(point(x * (size.x + FLOOR_GAP), y * (size.y + FLOOR_GAP + 0.5) + heading), size)
    }

    fn centre(&self, cell: Cell) -> Point {
        let at = self.position(cell);
        let (pitch, first) = pitch(self.shape());
        let bounds = self.floor_bounds(at.floor);
        let plain =
            bounds.min + first + point(pitch.x * f64::from(at.col), pitch.y * f64::from(at.row));
        match self.shape() {
            Shape::Hex => plain + point(f64::from(at.row % 2) / 2.0, 0.0),
            Shape::Triangle => plain + point(0.0, pitch.y / if is_even(at) { 6.0 } else { -6.0 }),
            Shape::Circle if at.row == 0 => bounds.centre(),
            Shape::Circle => {
                bounds.centre()
                    + Point::polar(
                        f64::from(at.row) + 0.5,
                        ring_angle(self, at.row, f64::from(at.col) + 0.5),
                    )
            }
            _ => plain,
        }
    }

    fn side(&self, cell: Cell, way: Way) -> Side {
        if self.shape() == Shape::Circle {
            return ring_side(self, cell, way);
        }
        let (distance, length) = side_measures(self.shape(), self.position(cell));
        let outward = facing(self.bearing(cell, way).unwrap_or(0));
        let middle = self.centre(cell) + outward * distance;
        let half = outward.across() * (length / 2.0);
        Side::Line(middle - half, middle + half)
    }

    fn outline(&self, cell: Cell, path: &mut Path) {
        for (index, way) in self.sides(cell).iter().enumerate() {
            let side = self.side(cell, way);
            if index == 0 {
                path.move_to(side.at(0.0));
            }
            path.push(match side {
                Side::Line(_, to) => Segment::Line(to),
                Side::Arc(arc) => Segment::Arc(arc),
            });
        }
        path.close();
    }

    fn cell_bounds(&self, cell: Cell) -> Rect {
        let dot = |at: Point| Rect { min: at, max: at };
        let sides = self.sides(cell).iter().map(|way| self.side(cell, way));
        let points = sides.flat_map(|side| [side.at(0.0), side.at(0.5)]);
        points.map(dot).fold(dot(self.centre(cell)), Rect::union)
    }

    fn cell_at(&self, at: Point) -> Option<Cell> {
        let floor = (0..self.floors()).find(|&floor| self.floor_bounds(floor).contains(at))?;
        let bounds = self.floor_bounds(floor);
        let (pitch, first) = pitch(self.shape());
        let cell = |row: f64, col: f64| {
            (row >= 0.0 && col >= 0.0)
                .then(|| self.cell(Position::new(row as u32, col as u32).on_floor(floor)))?
        };
        let local = at - bounds.min;
        match self.shape() {
            Shape::Square => cell(local.y, local.x),
            Shape::Circle => {
                let spoke = at - bounds.centre();
                let turn = (spoke.angle() / TAU + 0.25).rem_euclid(1.0);
                cell(spoke.length(), turn * f64::from(self.row_len(spoke.length() as u32)))
            }
            shape => {
                let row = ((local.y - first.y) / pitch.y).floor();
                let col = ((local.x - first.x) / pitch.x).floor();
                let near =
                    [(0.0, 0.0), (0.0, 1.0), (1.0, 0.0), (1.0, 1.0), (0.0, -1.0), (1.0, -1.0)];
                near.into_iter().filter_map(|(down, across)| cell(row + down, col + across)).find(
                    |&cell| {
                        let offset = at - self.centre(cell);
                        let reach = side_measures(shape, self.position(cell)).0;
                        let outward = |way| facing(self.bearing(cell, way).unwrap_or(0));
                        self.sides(cell).iter().all(|way| outward(way).dot(offset) <= reach + 1e-9)
                    },
                )
            }
        }
    }

    fn for_cells_in(&self, region: Rect, mut each: impl FnMut(Cell)) {
        for floor in 0..self.floors() {
            let bounds = self.floor_bounds(floor);
            let Some(seen) = bounds.grown(0.01).overlap(region) else { continue };
            match self.shape() {
                Shape::Circle => rings_in(
                    self,
                    floor,
                    Rect::at(seen.min - bounds.centre(), seen.size()),
                    &mut each,
                ),
                _ => tiles_in(self, floor, Rect::at(seen.min - bounds.min, seen.size()), &mut each),
            }
        }
    }

    fn waypoints(&self, from: Cell, to: Cell) -> Vec<Point> {
        const POINTS_ALONG_A_RING: u32 = 6;
        let (here, there) = (self.position(from), self.position(to));
        if self.shape() != Shape::Circle || here.floor != there.floor {
            return vec![self.centre(to)];
        }
        if here.row != there.row {
            let door = self.side(if here.row > there.row { from } else { to }, Way::SOUTH).at(0.5);
            return vec![door, self.centre(to)];
        }
        let places = if (here.col + 1) % self.row_len(here.row) == there.col { 1.0 } else { -1.0 };
        let angle = |places: f64| ring_angle(self, here.row, f64::from(here.col) + 0.5 + places);
        let centre = self.floor_bounds(here.floor).centre();
        let arc =
            Arc { centre, radius: f64::from(here.row) + 0.5, from: angle(0.0), to: angle(places) };
        (1..=POINTS_ALONG_A_RING)
            .map(|step| arc.at(f64::from(step) / f64::from(POINTS_ALONG_A_RING)))
            .collect()
    }

    fn room(&self) -> f64 {
        match self.shape() {
            Shape::Square => 1.0,
            Shape::Hex | Shape::Circle => 0.95,
            _ => 0.85,
        }
    }
}
