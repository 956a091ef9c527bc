//! What shows the start and the finish of a maze on a page.

use std::f64::consts::TAU;

use mazewing_core::Cell;

use crate::border::{Border, Entrance};
use crate::geometry::Geometry;
use crate::{Canvas, Path, Point, Rect, RegionIndex, Scene, Sprite, Transformed, point};

/// A picture beside an arrow is this many times as large.
pub(super) const PICTURE_TO_ARROW: f64 = 3.6;

/// How the ends are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EndMarks {
    /// By their gaps alone.
    None,
    /// By discs in their cells.
    Discs,
    /// By arrows at their gaps. Away from the border, the start is a disc and the finish a star.
    Arrows,
    /// By the butterfly and the diamond, at their gaps or in their cells.
    Pictures,
}

/// The mark of one end.
pub(super) struct EndMark {
    pub floor: u32,
    pub centre: Point,
    size: f64,
    pub is_start: bool,
    /// For one that stands outside an entrance, the way that a walker goes through it.
    heading: Option<Point>,
    /// Where the end's own picture goes, if it has one.
    pub picture: Option<Rect>,
}

/// Finds places for marks that keep off a maze and its artwork.
pub(super) struct MarkPlacer<'a> {
    pub scene: &'a Scene<'a>,
    pub cover: Option<&'a RegionIndex>,
    /// Round the maze and its artwork.
    pub bounds: Rect,
    pub marks: EndMarks,
    /// The size of a mark outside an entrance, if there is room.
    pub size: f64,
    /// Whether the start, and whether the goal, has a picture of its own.
    pub has_picture: [bool; 2],
}

impl MarkPlacer<'_> {
    pub fn place_all(&self) -> Vec<EndMark> {
        if self.marks == EndMarks::None {
            return Vec::new();
        }
        let maze = self.scene.maze;
        let goals = maze.goals().iter().map(|&goal| self.place(goal, false));
        goals.chain([self.place(maze.start(), true)]).collect()
    }

    fn place(&self, cell: Cell, is_start: bool) -> EndMark {
        let floor = self.scene.maze.grid().position(cell).floor;
        let has_picture = self.has_picture[usize::from(!is_start)];
        let entrance = self.scene.border.and_then(|border| border.entrance(cell));
        let entrance = entrance.filter(|_| self.marks != EndMarks::Discs);
        let Some((entrance, (centre, size))) =
            entrance.and_then(|at| Some((at, self.outside(at)?)))
        else {
            let (centre, size) = self.scene.spot_in(cell);
            let size = size * self.scene.border.map_or(1.0, Border::corridor_in_cells);
            let picture = has_picture.then(|| Rect::around(centre, point(size, size)));
            return EndMark { floor, centre, size, is_start, heading: None, picture };
        };
        let heading = Some(entrance.outward * if is_start { -1.0 } else { 1.0 });
        let picture = has_picture.then(|| self.beside(centre, size, entrance.outward)).flatten();
        EndMark { floor, centre, size, is_start, heading, picture }
    }

    /// The middle and the size of a mark outside an entrance.
    fn outside(&self, entrance: Entrance) -> Option<(Point, f64)> {
        let wall = 1.0 - self.scene.passage_width();
        let sizes = [self.size, 0.7 * self.size, self.size.min(1.0), self.size.min(0.7)];
        // In a bay of a silhouette, a mark stands farther out rather than shrink.
        let mut places = sizes.into_iter().flat_map(|size| {
            [0.6, 0.9, 1.3].map(|distance| {
                (
                    entrance.middle + entrance.outward * (distance * size + wall.min(size) / 4.0),
                    size,
                )
            })
        });
        places.find(|&(centre, size)| self.is_clear(centre, 0.45 * size))
    }

    /// A frame next to an arrow, where it adds least to the room that the whole figure takes.
    fn beside(&self, arrow: Point, arrow_size: f64, outward: Point) -> Option<Rect> {
        const DIRECTIONS: u32 = 24;
        // A picture may be opaque into its corners.
        let probes: Vec<Point> = (0..32).map(|step| on_a_square(step, 32)).collect();
        let cost = |frame: &Rect| {
            let growth = self.bounds.union(*frame).size() - self.bounds.size();
            let offset = frame.centre() - arrow;
            growth.x + growth.y + 0.9 * offset.length() - 0.25 * offset.dot(outward)
        };
        let best_of_size = |size: f64| {
            let touching = 0.5 * (size + arrow_size);
            let places = (0..DIRECTIONS).flat_map(|step| {
                let direction = on_a_square(step, DIRECTIONS);
                [1.0, 1.15, 1.35].map(|share| arrow + direction * (share * touching))
            });
            let frames = places.map(|centre| Rect::around(centre, point(size, size)));
            let mut frames: Vec<(f64, Rect)> = frames.map(|frame| (cost(&frame), frame)).collect();
            // Probing is the slow part, so the cheapest are tried first.
            frames.sort_by(|one, other| one.0.total_cmp(&other.0));
            frames.into_iter().map(|(_, frame)| frame).find(|frame| {
                let is_free = |offset: Point| self.is_free(frame.centre() + offset * size);
                probes.iter().all(|&probe| is_free(probe * 0.53) && is_free(probe * 0.25))
            })
        };
        let shares = [1.0, 0.85, 0.7, 0.55, 0.4];
        shares.into_iter().find_map(|share| best_of_size(share * PICTURE_TO_ARROW * self.size))
    }

    fn is_clear(&self, centre: Point, radius: f64) -> bool {
        let probes = (0..16).flat_map(|step| {
            [1.0, 0.5].map(|share| Point::polar(share * radius, f64::from(step) * TAU / 16.0))
        });
        self.is_free(centre) && probes.into_iter().all(|probe| self.is_free(centre + probe))
    }

    fn is_free(&self, at: Point) -> bool {
        let maze = self.scene.maze;
        match self.cover {
            Some(cover) => !cover.contains(at),
            None => {
                maze.grid().cell_at(at).is_none_or(|cell| !maze.is_blocks() && !maze.is_open(cell))
            }
        }
    }
}

/// One of `count` places round a square that reaches 1 from the origin.
fn on_a_square(step: u32, count: u32) -> Point {
    let direction = Point::polar(1.0, f64::from(step) * TAU / f64::from(count));
    direction * (1.0 / direction.x.abs().max(direction.y.abs()))
}

impl EndMark {
    pub fn bounds(&self) -> Rect {
        let own = Rect::around(self.centre, point(self.size, self.size));
        self.picture.map_or(own, |picture| own.union(picture))
    }

    /// Whether it stands in a cell, and is smaller than `size`.
    pub fn is_inside_and_under(&self, size: f64) -> bool {
        self.heading.is_none() && self.size < size
    }

    /// Draws all but its picture.
    pub fn draw(&self, scene: &Scene<'_>, marks: EndMarks, canvas: &mut dyn Canvas) {
        let theme = scene.theme;
        let origin = Point::default();
        let mut canvas = Transformed::new(canvas, self.centre, self.size);
        match (marks, self.heading, self.is_start) {
            (_, None, _) if self.picture.is_some() => {}
            (EndMarks::Pictures, _, true) => Sprite::Butterfly.draw(&mut canvas),
            (EndMarks::Pictures, _, false) => Sprite::Diamond.draw(&mut canvas),
            (_, Some(heading), _) => {
                canvas.turn = heading.angle();
                let half = [point(-0.5, 0.1), point(0.02, 0.1), point(0.02, 0.32)];
                let other = half.into_iter().rev().map(|corner| point(corner.x, -corner.y));
                let corners = half.into_iter().chain([point(0.5, 0.0)]).chain(other);
                canvas.fill(Path::new().polygon(corners), theme.ink);
            }
            (EndMarks::Arrows, None, false) => {
                canvas.fill(Path::new().star(origin, 0.5, 0.25, 5), theme.goal);
            }
            (_, None, true) => canvas.fill(Path::new().circle(origin, 0.36), theme.start),
            (_, None, false) => canvas.fill(Path::new().circle(origin, 0.36), theme.goal),
        }
    }
}
