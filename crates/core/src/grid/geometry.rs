//! Where cells lie on the page, in whole numbers so that every platform agrees.

use super::rings::{self, cells_in_ring};
use super::{Cell, Grid, Position, Shape, Way};

/// A place on one floor, in thousandths of a square cell from its top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Point {
    pub x: i64,
    pub y: i64,
}

impl Point {
    pub fn distance(self, other: Self) -> u64 {
        let square = |gap: i64| u128::from(gap.unsigned_abs()).pow(2);
        let sum = square(self.x - other.x) + square(self.y - other.y);
        u64::try_from(sum).map_or_else(|_| sum.isqrt() as u64, u64::isqrt)
    }
}

/// A full turn, as an angle.
const TURN: i64 = 1 << 24;

/// `length` times the sine of `angle`, of which a full turn is [`TURN`], by Bhaskara's
/// approximation.
fn sine_of(length: i64, angle: i64) -> i64 {
    let half = TURN / 2;
    let angle = angle.rem_euclid(TURN);
    // The shifts keep the products within 64 bits.
    let product = ((angle % half) * (half - angle % half)) >> 16;
    let sine = length * 16 * product / (((5 * half * half) >> 16) - 4 * product);
    if angle < half { sine } else { -sine }
}

impl Grid {
    /// The width and height of one floor.
    pub(crate) fn extent(&self) -> Point {
        let (rows, cols) = (i64::from(self.rows), i64::from(self.cols));
        let (x, y) = match self.shape {
            Shape::Square | Shape::Octagon => (cols * 1000, rows * 1000),
            Shape::Hex => (cols * 1000 + 500, rows * 866),
            Shape::Triangle => (cols * 750, rows * 1299),
            Shape::Circle => (rows * 2000, rows * 2000),
        };
        Point { x, y }
    }

    /// The middle of a cell.
    pub(crate) fn point(&self, position: Position) -> Point {
        let (row, col) = (i64::from(position.row), i64::from(position.col));
        let (x, y) = match self.shape {
            Shape::Square | Shape::Octagon => (col * 1000 + 500, row * 1000 + 500),
            Shape::Hex => (col * 1000 + 500 + row % 2 * 500, row * 866 + 433),
            Shape::Triangle => (col * 750 + 375, row * 1299 + 650),
            Shape::Circle => {
                let radius = if row == 0 { 0 } else { row * 1000 + 500 };
                let angle = (2 * col + 1) * TURN / (2 * i64::from(cells_in_ring(position.row)));
                let centre = i64::from(self.rows) * 1000;
                (centre + sine_of(radius, angle), centre - sine_of(radius, angle + TURN / 4))
            }
        };
        Point { x, y }
    }

    /// Where a side faces, in degrees clockwise from east, under 360. Stairs face nowhere.
    pub fn bearing(&self, cell: Cell, way: Way) -> Option<u32> {
        if way.is_stairs() {
            return None;
        }
        let side = u32::from(way.0);
        let degrees = match self.shape {
            Shape::Square => side * 90,
            Shape::Hex => side * 60,
            Shape::Octagon => side * 45,
            Shape::Triangle if self.sides(cell).contains(Way::SOUTH) => {
                [330, 90, 210, 270][way.index() & 3]
            }
            Shape::Triangle => [30, 90, 150, 270][way.index() & 3],
            Shape::Circle => self.bearing_in_ring(self.position(cell), way),
        };
        Some(degrees % 360)
    }

    fn bearing_in_ring(&self, Position { row: ring, col: place, .. }: Position, way: Way) -> u32 {
        if ring == 0 {
            return 300 + 60 * u32::from(way.0);
        }
        let count = cells_in_ring(ring);
        let along = (u64::from(2 * place + 1) * 180 / u64::from(count)) as u32;
        // Two outward sides are spread a little, so that each is nearest to one of eight direction
        // keys.
        let splits = ring + 1 < self.rows && cells_in_ring(ring + 1) != count;
        along
            + match way {
                rings::OUTWARD if splits => 240,
                way if way > rings::OUTWARD => 300,
                way => 90 * u32::from(way.0),
            }
    }

    /// No route between two positions has fewer moves, tunnels aside, and one move changes this by
    /// at most 1.
    #[inline]
    pub(crate) fn fewest_moves(&self, from: Position, to: Position) -> u32 {
        let (rows, cols) = (from.row.abs_diff(to.row), from.col.abs_diff(to.col));
        let flat = match self.shape {
            Shape::Square | Shape::Triangle => rows + cols,
            Shape::Octagon => rows.max(cols),
            Shape::Hex => {
                // Odd rows are shifted, so count in half cells. Each move to another row covers one
                // for free.
                let halves = (2 * from.col + from.row % 2).abs_diff(2 * to.col + to.row % 2);
                rows + halves.saturating_sub(rows) / 2
            }
            Shape::Circle => {
                rows.max((self.point(from).distance(self.point(to)) / LONGEST_RING_MOVE) as u32)
            }
        };
        flat + from.floor.abs_diff(to.floor)
    }
}

/// The widest cell is a quarter of a turn of the unit circle, with a margin for the approximate
/// sine.
const LONGEST_RING_MOVE: u64 = 1650;
