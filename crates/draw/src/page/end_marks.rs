//! What shows the start and the finish of a maze on a page.

use mazewing_core::{Cell, Maze};

use crate::geometry::Geometry;
use crate::{Canvas, Path, Point, Rect, Scene, Sprite, Transformed, gap, point};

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

/// An opening in the outer wall.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entrance {
    pub middle: Point,
    /// One unit long.
    pub outward: Point,
}

pub(super) fn entrance(maze: &Maze, cell: Cell) -> Option<Entrance> {
    let grid = maze.grid();
    let way = match maze.is_blocks() {
        true if maze.is_open(cell) && (cell == maze.start() || maze.goals() == [cell]) => {
            grid.sides(cell).iter().find(|&way| grid.neighbour(cell, way).is_none())?
        }
        _ => gap(maze, cell)?,
    };
    let middle = grid.side(cell, way).at(0.5);
    let outward = middle - grid.centre(cell);
    Some(Entrance { middle, outward: outward * (1.0 / outward.length()) })
}

/// The mark of one end.
pub(super) struct EndMark {
    pub floor: u32,
    pub centre: Point,
    size: f64,
    is_start: bool,
    /// For one that stands outside a door, the way that a walker goes through it.
    heading: Option<Point>,
}

impl EndMark {
    /// The marks of all ends. Those outside a door are `size` across, if there is room.
    pub fn all(scene: &Scene<'_>, marks: EndMarks, size: f64) -> Vec<Self> {
        let maze = scene.maze;
        let grid = scene.maze.grid();
        let passage = scene.passage_width();
        let is_clear = |mark: &Self| {
            let probes = (0..8).map(|eighth| {
                Point::polar(0.45 * mark.size, f64::from(eighth) * 45f64.to_radians())
            });
            let is_free = |at: Point| {
                grid.cell_at(at).is_none_or(|cell| !maze.is_blocks() && !maze.is_open(cell))
            };
            probes.chain([Point::default()]).all(|probe| is_free(mark.centre + probe))
        };
        let mark = |cell: Cell, is_start: bool| {
            let floor = grid.position(cell).floor;
            let outside = |entrance: Entrance| {
                let heading = Some(entrance.outward * if is_start { -1.0 } else { 1.0 });
                let centre = |size: f64| {
                    entrance.middle
                        + entrance.outward * (0.6 * size + (1.0 - passage).min(size) / 4.0)
                };
                let end_marks = [size, size.min(1.0), size.min(0.7)];
                end_marks
                    .into_iter()
                    .map(|size| Self { floor, centre: centre(size), size, is_start, heading })
                    .find(is_clear)
            };
            let (centre, size) = scene.spot_in(cell);
            let inside = Self { floor, centre, size, is_start, heading: None };
            entrance(maze, cell)
                .filter(|_| marks != EndMarks::Discs)
                .and_then(outside)
                .unwrap_or(inside)
        };
        let ends = maze.goals().iter().map(|&goal| (goal, false)).chain([(maze.start(), true)]);
        ends.filter(|_| marks != EndMarks::None)
            .map(|(cell, is_start)| mark(cell, is_start))
            .collect()
    }

    pub fn bounds(&self) -> Rect {
        Rect::around(self.centre, point(self.size, self.size))
    }

    pub fn draw(&self, scene: &Scene<'_>, marks: EndMarks, canvas: &mut dyn Canvas) {
        let theme = scene.theme;
        let origin = Point::default();
        let mut canvas = Transformed::new(canvas, self.centre, self.size);
        match (marks, self.heading, self.is_start) {
            (EndMarks::Pictures, _, true) => Sprite::Butterfly.draw(&mut canvas),
            (EndMarks::Pictures, _, false) => Sprite::Diamond.draw(&mut canvas),
            (_, Some(heading), _) => {
                canvas.turn = heading.angle();
                let half = [point(-0.5, 0.1), point(0.02, 0.1), point(0.02, 0.32)];
                let other = half.into_iter().rev().map(|corner| point(corner.x, -corner.y));
                canvas.fill(
                    Path::new().polygon(half.into_iter().chain([point(0.5, 0.0)]).chain(other)),
                    theme.ink,
                );
            }
            (EndMarks::Arrows, None, false) => {
                canvas.fill(Path::new().star(origin, 0.5, 0.25, 5), theme.goal);
            }
            (_, None, true) => canvas.fill(Path::new().circle(origin, 0.36), theme.start),
            (_, None, false) => canvas.fill(Path::new().circle(origin, 0.36), theme.goal),
        }
    }
}
