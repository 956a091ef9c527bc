//! Between the places of a maze and the points of what is shown.

use mazewing_core::Position;
use mazewing_draw::geometry::Geometry;
use mazewing_draw::{Point, Rect, Scene, point};
use mazewing_files::internal::Placement;

use crate::reading::attempt::SolvedReading;

/// The plane that is shown: the pixels of the picture, or the cells of the maze.
#[derive(Clone, Copy)]
pub struct PreviewPlane<'a> {
    pub attempt: &'a SolvedReading,
    pub picture: Option<&'a Placement>,
}

impl PreviewPlane<'_> {
    pub fn bounds(self, scene: &Scene<'_>) -> Rect {
        match self.picture.map(Placement::picture_size) {
            Some([width, height]) => Rect::at(point(0.0, 0.0), point(width.into(), height.into())),
            None => scene.bounds(),
        }
    }

    pub fn centre(self, place: Position) -> Point {
        let grid = self.attempt.maze.grid();
        match self.picture.map(|picture| picture.centre(place)) {
            Some([x, y]) => point(x, y),
            None => grid.cell(place).map_or(point(0.0, 0.0), |cell| grid.centre(cell)),
        }
    }

    /// Where a point of the picture is shown.
    pub fn of_pixel(self, pixel: [f64; 2]) -> Point {
        let [x, y] = match self.attempt.placement() {
            Some(placement) if self.picture.is_none() => placement.grid(pixel),
            _ => pixel,
        };
        point(x, y)
    }

    fn place_at(self, at: Point) -> Option<Position> {
        let grid = self.attempt.maze.grid();
        match self.picture {
            Some(picture) => picture.cell_at([at.x, at.y]),
            None => grid.cell_at(at).map(|cell| grid.position(cell)),
        }
    }

    /// The place that somebody who points `at` means: the one there or, in a wall, an open one
    /// within `reach`.
    pub fn place_meant(self, at: Point, reach: f64) -> Option<Position> {
        let rings = (1..=8).flat_map(|ring| {
            (0..16).map(move |turn| (f64::from(ring) / 8.0, f64::from(turn) / 16.0))
        });
        let around =
            rings.map(|(ring, turn)| at + Point::polar(ring * reach, turn * std::f64::consts::TAU));
        let mut places = [at].into_iter().chain(around).filter_map(|at| self.place_at(at));
        // On pixels the reader does better: it also leads a point outside the maze to the nearest
        // opening.
        places.find(|&place| self.attempt.is_pixels() || self.attempt.maze.locate(place).is_ok())
    }

    pub fn corridor(self) -> f64 {
        let of_picture =
            self.picture.or(self.attempt.placement().filter(|placement| placement.is_pixels()));
        of_picture.map_or(1.0, Placement::corridor)
    }
}
