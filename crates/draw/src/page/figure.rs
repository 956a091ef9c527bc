//! A maze at its place and size on a page.

use std::sync::Arc;

use mazewing_core::{Maze, Route};

use super::PageCanvas;
use super::end_marks::{EndMark, EndMarks, entrance};
use super::floors::{FloorLayout, floors_in_a_row};
use crate::geometry::Geometry;
use crate::route::{lines_of_route, width_share};
use crate::scene::{draw_items, draw_stairs, draw_walls};
use crate::{Canvas, Path, Point, Rect, Scene, SceneMarks, Theme, point};

/// A route is kept in pieces of this many points, so that a band of a picture looks only at those
/// near it.
const POINTS_IN_A_PIECE: usize = 64;
/// In cells. A smaller mark would be lost beside a wide door.
const SMALLEST_MARK: f64 = 0.45;

/// The thickness of thin walls.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WallWeight {
    /// The theme's share of a cell.
    Theme,
    /// The same, but large cells get less, so that easy and hard mazes in one book look alike.
    Even,
    /// This many of the page's units.
    Fixed(f64),
}

/// How mazes are drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FigureStyle {
    /// Their colours.
    pub theme: Theme,
    /// Their ends.
    pub marks: EndMarks,
    /// Their walls.
    pub weight: WallWeight,
    /// The pixels that a unit of the page is likely to get, which decides how much detail is worth
    /// drawing.
    pub sharpness: f64,
}

impl FigureStyle {
    /// The thickness of a wall as a share of a cell that is `scale` across.
    pub fn wall_share(&self, scale: f64) -> f64 {
        match self.weight {
            WallWeight::Theme => self.theme.wall_width,
            WallWeight::Even => self.theme.wall_width.min(0.04 + 1.0 / scale),
            WallWeight::Fixed(width) => width / scale,
        }
    }

    /// How large a mark outside a door is in a frame of `size`.
    pub fn mark_size(&self, size: Point) -> f64 {
        let side = size.x.min(size.y);
        match self.marks {
            EndMarks::Arrows => 4.0 + side / 36.0,
            EndMarks::Pictures => 6.0 + side / 18.0,
            _ => 0.0,
        }
    }
}

/// A maze on a page. Clones share its marks and its route.
#[derive(Clone)]
pub struct Figure<'a> {
    maze: &'a Maze,
    look: FigureStyle,
    floors: FloorLayout<'a>,
    /// Where the maze's origin is, and how long its unit.
    at: Point,
    scale: f64,
    /// Round its walls and signs, in its own units.
    extent: Rect,
    end_marks: Arc<[EndMark]>,
    route: Arc<[(Rect, Vec<Point>)]>,
    window: Option<Rect>,
}

fn around(points: impl IntoIterator<Item = Point>) -> Option<Rect> {
    points.into_iter().fold(None, |found, at| {
        let Rect { min, max } = found.unwrap_or(Rect { min: at, max: at });
        Some(Rect {
            min: point(min.x.min(at.x), min.y.min(at.y)),
            max: point(max.x.max(at.x), max.y.max(at.y)),
        })
    })
}

/// The rectangle round the cells that are drawn. A mask's empty margins would waste the page.
fn occupied(maze: &Maze, floors: FloorLayout<'_>) -> Rect {
    let grid = maze.grid();
    if !maze.is_masked() || grid.floors() > 1 {
        return floors.bounds();
    }
    let sides = |cell| grid.sides(cell).iter().map(move |way| grid.side(cell, way));
    let corners = grid.cells().filter(|&cell| maze.is_open(cell)).flat_map(sides);
    around(corners.flat_map(|side| [side.at(0.0), side.at(0.5)])).unwrap_or(grid.bounds())
}

fn place_of(mark: &EndMark, floors: FloorLayout<'_>) -> Rect {
    Rect::around(mark.centre + floors.shift(mark.floor), mark.bounds().size())
}

impl<'a> Figure<'a> {
    /// With cells `scale` across and signs `mark_size` across. Its [`bounds`](Self::bounds) begin
    /// at the origin.
    pub fn scaled(maze: &'a Maze, look: &FigureStyle, scale: f64, mark_size: f64) -> Self {
        let floors = FloorLayout { grid: maze.grid(), across: None };
        let mut figure = Self::new(maze, look, floors, occupied(maze, floors), scale, mark_size);
        figure.move_to(Point::default());
        figure
    }

    /// As large as `frame` allows, and in its middle.
    pub fn fitted(maze: &'a Maze, look: &FigureStyle, frame: Rect) -> Self {
        let grid = maze.grid();
        let across = floors_in_a_row(grid.floors(), grid.floor_bounds(0).size(), frame.size());
        let figure = Self::fitted_as(maze, look, FloorLayout { grid, across: Some(across) }, frame);
        // Signs keep clear of the floors where the grid has them, which is no promise for here.
        if figure.has_mark_on_another_floor() {
            Self::fitted_as(maze, look, FloorLayout { grid, across: None }, frame)
        } else {
            figure
        }
    }

    fn has_mark_on_another_floor(&self) -> bool {
        self.end_marks.iter().any(|mark| {
            let mut others = (0..self.maze.grid().floors()).filter(|&floor| floor != mark.floor);
            others.any(|floor| {
                self.floors.place(floor).overlap(place_of(mark, self.floors)).is_some()
            })
        })
    }

    fn fitted_as(maze: &'a Maze, look: &FigureStyle, floors: FloorLayout<'a>, frame: Rect) -> Self {
        let cells = occupied(maze, floors);
        let room = frame.size();
        let fit = |extent: Rect| (room.x / extent.size().x).min(room.y / extent.size().y);
        let mut figure = Self::new(maze, look, floors, cells, fit(cells), look.mark_size(room));
        // Walls and signs have sizes of their own, so each scale changes the extent a little.
        for _ in 0..4 {
            figure = Self::new(maze, look, floors, cells, fit(figure.extent), look.mark_size(room));
        }
        figure.scale = fit(figure.extent);
        figure.move_to(frame.centre() - figure.bounds().size() * 0.5);
        figure
    }

    fn new(
        maze: &'a Maze,
        look: &FigureStyle,
        floors: FloorLayout<'a>,
        cells: Rect,
        scale: f64,
        mark_size: f64,
    ) -> Self {
        let look = FigureStyle {
            theme: Theme { wall_width: look.wall_share(scale), ..look.theme },
            ..*look
        };
        let scene = Scene::new(maze, &look.theme);
        let end_marks = EndMark::all(&scene, look.marks, (mark_size / scale).max(SMALLEST_MARK));
        let walls = cells.grown(maze.grid().bounds().min.x - scene.bounds().min.x);
        let corners = end_marks
            .iter()
            .map(|mark| place_of(mark, floors))
            .chain([walls])
            .flat_map(|rect| [rect.min, rect.max]);
        let extent = around(corners).unwrap_or(walls);
        Self {
            maze,
            look,
            floors,
            at: Point::default(),
            scale,
            extent,
            end_marks: end_marks.into(),
            route: Arc::default(),
            window: None,
        }
    }

    /// Draws `route` in it, out through the doors at its ends.
    #[must_use]
    pub fn with_route(self, route: Option<&Route>) -> Self {
        let Some(route) = route else { return self };
        let maze = self.maze;
        let grid = maze.grid();
        let mut lines = lines_of_route(maze, route, grid.bounds());
        if self.look.marks != EndMarks::Discs && width_share(maze) == 1.0 {
            let inset = self.route_width() / 2.0;
            let exit = |cell| {
                entrance(maze, cell).map(|entrance| {
                    vec![grid.centre(cell), entrance.middle - entrance.outward * inset]
                })
            };
            lines.extend([route.start(), route.end()].into_iter().filter_map(exit));
        }
        let mut pieces = Vec::new();
        for line in lines {
            for first in (0..line.len() - 1).step_by(POINTS_IN_A_PIECE) {
                let piece = line[first..line.len().min(first + POINTS_IN_A_PIECE + 1)].to_vec();
                pieces
                    .extend(around(piece.iter().copied()).map(|bounds| (bounds.grown(1.0), piece)));
            }
        }
        Self { route: pieces.into(), ..self }
    }

    /// Leaves out most of what lies outside `window`. The caller covers the rest.
    #[must_use]
    pub fn within(self, window: Rect) -> Self {
        Self { window: Some(window), ..self }
    }

    /// Puts the top left of its bounds at `corner`.
    pub fn move_to(&mut self, corner: Point) {
        self.at = corner - self.extent.min * self.scale;
    }

    /// Where it is on the page.
    pub fn bounds(&self) -> Rect {
        Rect::at(self.at + self.extent.min * self.scale, self.extent.size() * self.scale)
    }

    /// Where the origin of its grid is on the page.
    pub fn origin(&self) -> Point {
        self.at
    }

    /// The size of a cell on the page.
    pub fn scale(&self) -> f64 {
        self.scale
    }

    /// The width of a corridor on the page.
    pub fn corridor(&self) -> f64 {
        self.scene().passage_width() * self.scale
    }

    /// If its walls had to be thinner than was asked, the share of a cell that they got.
    pub fn thinned_to(&self) -> Option<f64> {
        Some(self.scene().wall_width())
            .filter(|&width| width < self.look.theme.wall_width && !self.maze.is_blocks())
    }

    /// Always far wider than a wall, and yet no daub in a wide corridor.
    fn route_width(&self) -> f64 {
        (0.55 * self.corridor()).min(1.2 + 0.22 * self.corridor()) * width_share(self.maze)
            / self.scale
    }

    fn scene(&self) -> Scene<'_> {
        let pixels_per_unit = self.scale * self.look.sharpness;
        Scene {
            marks: SceneMarks::None,
            pixels_per_unit,
            ..Scene::new(self.maze, &self.look.theme)
        }
    }

    pub(super) fn draw(&self, region: Rect, surface: &mut impl PageCanvas) {
        let seen = self.window.unwrap_or(self.bounds().grown(self.scale)).overlap(region);
        let Some(seen) = seen else { return };
        for floor in 0..self.maze.grid().floors() {
            let at = self.at + self.floors.shift(floor) * self.scale;
            let region =
                Rect::at((seen.min - at) * (1.0 / self.scale), seen.size() * (1.0 / self.scale));
            surface.placed(at, self.scale, |canvas| self.draw_floor(floor, region, canvas));
        }
    }

    fn draw_floor(&self, floor: u32, region: Rect, canvas: &mut dyn Canvas) {
        let scene = self.scene();
        let grid = self.maze.grid();
        let own = grid.floor_bounds(floor);
        // Drawing reaches a little past its region, and must stop short of the next floor and its
        // number.
        let near = if grid.floors() == 1 {
            Some(region)
        } else {
            region.grown(2.0).overlap(own.grown(-0.2))
        };
        if let Some(near) = near {
            draw_walls(&scene, near, canvas);
            let mut route = Path::new();
            let is_seen =
                |bounds: &Rect| bounds.overlap(region).is_some() && own.contains(bounds.centre());
            for (_, piece) in self.route.iter().filter(|(bounds, _)| is_seen(bounds)) {
                route.line(piece.iter().copied());
            }
            canvas.stroke(&route, self.route_width(), scene.theme.route);
            draw_stairs(&scene, near, canvas);
            draw_items(&scene, near, canvas);
        }
        let is_seen = |mark: &&EndMark| {
            mark.floor == floor && mark.bounds().grown(0.1).overlap(region).is_some()
        };
        for mark in self.end_marks.iter().filter(is_seen) {
            mark.draw(&scene, self.look.marks, canvas);
        }
    }
}
