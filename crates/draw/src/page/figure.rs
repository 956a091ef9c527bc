//! A maze at its place and size on a page.

use std::sync::Arc;

use mazewing_core::{Item, Maze, Route};

use super::PageCanvas;
use super::end_marks::{EndMark, EndMarks, MarkPlacer};
use super::floors::{FloorLayout, floors_in_a_row};
use crate::border::Border;
use crate::geometry::Geometry;
use crate::hedge::POLLEN;
use crate::route::{lines_of_route, width_share};
use crate::scene::{draw_ground, draw_items, draw_stairs, draw_walls};
use crate::{
    Artwork, Canvas, Colour, Path, Picture, Point, Rect, RegionIndex, Scene, SceneMarks, Theme,
    key_colour,
};

/// A route is kept in pieces of this many points, so that a band of a picture looks only at those
/// near it.
const POINTS_IN_A_PIECE: usize = 64;
/// In cells. A smaller mark would be lost beside a wide door.
const SMALLEST_MARK: f64 = 0.45;

/// In cells: the line round a block maze, where a road runs along its edge.
const EDGE_WIDTH: f64 = 0.3;

const PORTAL_HALO: Colour = crate::rgb(0x9a6be0);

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
    /// How far artwork fades toward the page, from 0 to 1.
    pub fading: f64,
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

/// A maze, and the pictures that go with it.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    /// The maze.
    pub maze: &'a Maze,
    /// What it is a part of. Artwork that does not suit the maze is ignored.
    pub artwork: Option<&'a Artwork>,
    /// Pictures for its start and its goal.
    pub pictures: [Option<&'a Picture>; 2],
}

impl<'a> From<&'a Maze> for Subject<'a> {
    fn from(maze: &'a Maze) -> Self {
        Self { maze, artwork: None, pictures: [None; 2] }
    }
}

/// A maze on a page. Clones share its walls, marks and route.
#[derive(Clone)]
pub struct Figure<'a> {
    maze: &'a Maze,
    artwork: Option<&'a Artwork>,
    pictures: [Option<&'a Picture>; 2],
    border: Arc<Border>,
    look: FigureStyle,
    floors: FloorLayout<'a>,
    /// Where the maze's origin is.
    at: Point,
    /// The length of its unit.
    scale: f64,
    /// Round its walls and marks, in its own units.
    extent: Rect,
    /// The size of a mark that has room, in its own units.
    mark_size: f64,
    end_marks: Arc<[EndMark]>,
    route: Arc<[(Rect, Vec<Point>)]>,
    window: Option<Rect>,
}

/// What a figure has at any scale.
struct Unscaled<'a> {
    maze: &'a Maze,
    artwork: Option<&'a Artwork>,
    pictures: [Option<&'a Picture>; 2],
    border: Arc<Border>,
    cover: Option<RegionIndex>,
    floors: FloorLayout<'a>,
    /// Round what is drawn, since a mask's empty margins would waste the page.
    occupied: Rect,
}

impl<'a> Unscaled<'a> {
    fn new(subject: Subject<'a>, floors_across: Option<u32>, is_upright: bool) -> Self {
        let maze = subject.maze;
        let artwork = subject.artwork.filter(|artwork| artwork.suits(maze));
        let floors = FloorLayout { grid: maze.grid(), across: floors_across };
        let border = match artwork {
            Some(artwork) => Border::of_artwork(maze, artwork),
            None => Border::of_cells(maze, is_upright),
        };
        Self {
            maze,
            artwork,
            pictures: subject.pictures,
            border: Arc::new(border),
            cover: artwork.map(|artwork| RegionIndex::new(&artwork.cover)),
            floors,
            occupied: artwork
                .map_or_else(|| occupied(maze, floors), |artwork| artwork.cover.bounds()),
        }
    }

    fn at_scale(&self, look: &FigureStyle, scale: f64, mark_size: f64) -> Figure<'a> {
        let Self { maze, floors, .. } = *self;
        let theme = Theme { wall_width: look.wall_share(scale), ..look.theme };
        let has_picture = self.pictures.map(|picture| picture.is_some());
        let marks = if has_picture.contains(&true) { EndMarks::Arrows } else { look.marks };
        let scene = Scene { border: Some(&self.border), ..Scene::new(maze, &theme) };
        let mut margin = maze.grid().bounds().min.x - scene.bounds().min.x;
        if !self.border.open_edges(maze).is_empty() {
            margin = margin.max(EDGE_WIDTH / 2.0);
        }
        let bounds = self.occupied.grown(margin);
        let size = (mark_size / scale).max(SMALLEST_MARK);
        let cover = self.cover.as_ref();
        let end_marks =
            MarkPlacer { scene: &scene, cover, bounds, marks, size, has_picture }.place_all();
        Figure {
            maze,
            artwork: self.artwork,
            pictures: self.pictures,
            border: Arc::clone(&self.border),
            look: FigureStyle { theme, marks, ..*look },
            floors,
            at: Point::default(),
            scale,
            extent: end_marks.iter().map(|mark| place_of(mark, floors)).fold(bounds, Rect::union),
            mark_size: size,
            end_marks: end_marks.into(),
            route: Arc::default(),
            window: None,
        }
    }

    fn fitted(&self, look: &FigureStyle, frame: Rect) -> Figure<'a> {
        let room = frame.size();
        let fit = |extent: Rect| (room.x / extent.size().x).min(room.y / extent.size().y);
        let has_pictures = self.pictures.iter().any(Option::is_some);
        let marks = if has_pictures { EndMarks::Arrows } else { look.marks };
        let mark_size = FigureStyle { marks, ..*look }.mark_size(room);
        let mut figure = self.at_scale(look, fit(self.occupied), mark_size);
        // Walls and marks have sizes of their own, so each scale changes the extent a little.
        for _ in 0..4 {
            figure = self.at_scale(look, fit(figure.extent), mark_size);
        }
        figure.scale = fit(figure.extent);
        figure.move_to(frame.centre() - figure.bounds().size() * 0.5);
        figure
    }
}

/// The rectangle round the cells that are drawn.
fn occupied(maze: &Maze, floors: FloorLayout<'_>) -> Rect {
    let grid = maze.grid();
    if !maze.is_masked() || grid.floors() > 1 {
        return floors.bounds();
    }
    let open = grid.cells().filter(|&cell| maze.is_open(cell));
    open.map(|cell| grid.cell_bounds(cell)).reduce(Rect::union).unwrap_or(grid.bounds())
}

fn place_of(mark: &EndMark, floors: FloorLayout<'_>) -> Rect {
    Rect::at(mark.bounds().min + floors.shift(mark.floor), mark.bounds().size())
}

impl<'a> Figure<'a> {
    /// With cells `scale` across and marks `mark_size` across. Its [`bounds`](Self::bounds) begin
    /// at the origin.
    pub fn scaled(
        subject: impl Into<Subject<'a>>,
        look: &FigureStyle,
        scale: f64,
        mark_size: f64,
    ) -> Self {
        let mut figure =
            Unscaled::new(subject.into(), None, false).at_scale(look, scale, mark_size);
        figure.move_to(Point::default());
        figure
    }

    /// As large as `frame` allows, and in its middle.
    pub fn fitted(subject: impl Into<Subject<'a>>, look: &FigureStyle, frame: Rect) -> Self {
        let subject: Subject<'a> = subject.into();
        let grid = subject.maze.grid();
        let across = floors_in_a_row(grid.floors(), grid.floor_bounds(0).size(), frame.size());
        // Pictures at the sides would take much of a tall frame's width.
        let is_upright =
            subject.pictures.iter().any(Option::is_some) && frame.size().y > frame.size().x;
        let figure = Unscaled::new(subject, Some(across), is_upright).fitted(look, frame);
        // Marks keep clear of the floors where the grid has them, which is no promise for here.
        if figure.has_mark_on_another_floor() {
            Unscaled::new(subject, None, is_upright).fitted(look, frame)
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
                self.border.entrance(cell).map(|entrance| {
                    vec![grid.centre(cell), entrance.middle - entrance.outward * inset]
                })
            };
            lines.extend([route.start(), route.end()].into_iter().filter_map(exit));
        }
        let mut pieces = Vec::new();
        for line in lines {
            for first in (0..line.len() - 1).step_by(POINTS_IN_A_PIECE) {
                let piece = line[first..line.len().min(first + POINTS_IN_A_PIECE + 1)].to_vec();
                pieces.extend(
                    Rect::enclosing(piece.iter().copied()).map(|bounds| (bounds.grown(1.0), piece)),
                );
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
        self.scene().passage_width() * self.border.corridor_in_cells() * self.scale
    }

    /// If its walls had to be thinner than was asked, the share of a cell that they got.
    pub fn thinned_to(&self) -> Option<f64> {
        Some(self.scene().wall_width())
            .filter(|&width| width < self.look.theme.wall_width && !self.maze.is_blocks())
    }

    /// Always far wider than a wall, and yet no daub in a wide corridor.
    fn route_width(&self) -> f64 {
        if self.border.corridor_in_cells() > 1.0 {
            // The shortest route through a wide corridor runs along its walls, and would hide them.
            return 0.12 * self.border.corridor_in_cells();
        }
        (0.44 * self.corridor()).min(1.2 + 0.22 * self.corridor()) * width_share(self.maze)
            / self.scale
    }

    fn scene(&self) -> Scene<'_> {
        let pixels_per_unit = self.scale * self.look.sharpness;
        Scene {
            marks: SceneMarks::None,
            border: Some(&self.border),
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
            for mark in self.end_marks.iter().filter(|mark| mark.floor == floor) {
                let picture = self.pictures[usize::from(!mark.is_start)];
                if let Some((picture, frame)) = picture.zip(mark.picture) {
                    surface.picture(
                        picture,
                        Rect::at(at + frame.min * self.scale, frame.size() * self.scale),
                    );
                }
            }
        }
    }

    fn draw_artwork(&self, artwork: &Artwork, canvas: &mut dyn Canvas) {
        let theme = &self.look.theme;
        if theme.ground != theme.page {
            canvas.fill(&artwork.outline.path(), theme.ground);
        }
        let is_on_dark = theme.page.luma() < 128;
        let faded = |colour: Colour| {
            // Light walls would be lost on the pale tints of its floor.
            let least = match (is_on_dark, colour.luma() > 205) {
                (true, true) => 0.88,
                (true, false) => 0.3,
                (false, _) => 0.0,
            };
            colour.toward(theme.page, self.look.fading.max(least))
        };
        artwork.drawing.draw_recoloured(canvas, faded);
    }

    /// A pale disc under each thing in a small cell, which would be a speck without it.
    fn draw_halos(&self, floor: u32, canvas: &mut dyn Canvas) {
        let Self { maze, look, mark_size, .. } = *self;
        if matches!(look.marks, EndMarks::None | EndMarks::Discs) {
            return;
        }
        let mut halo = |centre: Point, colour: Colour| {
            let pale = colour.toward(look.theme.page, 0.6);
            canvas.fill(Path::new().circle(centre, 0.6 * mark_size), pale);
        };
        let too_small = 0.6 * mark_size;
        for mark in self.end_marks.iter().filter(|mark| mark.floor == floor) {
            if mark.is_inside_and_under(too_small) {
                halo(mark.centre, if mark.is_start { look.theme.start } else { look.theme.goal });
            }
        }
        let items = maze.items().iter().map(|&(cell, item)| match item {
            Item::Key(key) | Item::Gate(key) => (cell, key_colour(key)),
            _ => (cell, POLLEN),
        });
        let portals = maze.portals().as_flattened().iter().map(|&cell| (cell, PORTAL_HALO));
        for (cell, colour) in items.chain(portals) {
            let (centre, size) = self.scene().spot_in(cell);
            if size < too_small && maze.grid().position(cell).floor == floor {
                halo(centre, colour);
            }
        }
    }

    fn draw_border(&self, canvas: &mut dyn Canvas) {
        let theme = &self.look.theme;
        canvas.stroke(&self.border.open_edges(self.maze), EDGE_WIDTH, theme.wall);
        if let Some(artwork) = self.artwork {
            let width = artwork.line_width.max(self.scene().wall_width());
            canvas.stroke(&self.border.outer_wall(), width, theme.wall);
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
            match self.artwork {
                Some(artwork) => {
                    self.draw_artwork(artwork, canvas);
                    crate::surface::fill(&scene, near.grown(1.0), canvas);
                }
                None => draw_ground(&scene, near.grown(1.0), canvas),
            }
            self.draw_halos(floor, canvas);
            draw_walls(&Scene { maze: self.border.inked(self.maze), ..scene }, near, canvas);
            self.draw_border(canvas);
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
