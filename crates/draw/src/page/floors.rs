//! Floors set out to suit a frame: a portrait page has more room for them one under another.

use mazewing_core::Grid;

use crate::geometry::Geometry;
use crate::{Point, Rect, point};

/// Room for the walls and a mark between floors, and above each for its number.
const GAP: Point = point(2.0, 2.5);

/// How many floors to put in a row, for floors of `size` to be largest in `room`.
pub fn floors_in_a_row(floors: u32, size: Point, room: Point) -> u32 {
    let fit = |&across: &u32| {
        let (across, down) = (f64::from(across), f64::from(floors.div_ceil(across)));
        (room.x / (across * (size.x + GAP.x))).min(room.y / (down * (size.y + GAP.y)))
    };
    (1..=floors).rev().max_by(|one, other| fit(one).total_cmp(&fit(other))).unwrap_or(1)
}

/// The floors of a grid, in rows of so many; or where the grid itself puts them.
#[derive(Clone, Copy)]
pub(super) struct FloorLayout<'a> {
    pub grid: &'a Grid,
    pub across: Option<u32>,
}

impl FloorLayout<'_> {
    /// From a floor's place in its grid to its place here.
    pub fn shift(self, floor: u32) -> Point {
        let (Some(across), first) = (self.across, self.grid.floor_bounds(0)) else {
            return Point::default();
        };
        let step = first.size() + GAP;
        let offset = point(step.x * f64::from(floor % across), step.y * f64::from(floor / across));
        first.min + offset - self.grid.floor_bounds(floor).min
    }

    pub fn place(self, floor: u32) -> Rect {
        let own = self.grid.floor_bounds(floor);
        Rect::at(own.min + self.shift(floor), own.size())
    }

    /// Round them all, with their numbers.
    pub fn bounds(self) -> Rect {
        let corners = (0..self.grid.floors()).map(|floor| self.place(floor).max);
        let max = corners
            .fold(Point::default(), |max, corner| point(max.x.max(corner.x), max.y.max(corner.y)));
        Rect { min: self.grid.bounds().min, max }
    }
}
