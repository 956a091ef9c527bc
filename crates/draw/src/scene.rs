//! The one drawing function.

use std::collections::BTreeMap;

use mazewing_core::{Cell, Maze, Route, Shape};

use crate::border::Border;
use crate::geometry::{Geometry, Side};
use crate::hedge::Hedge;
use crate::route::{lines_of_route, width_share};
use crate::surface;
use crate::walls::{SolidBlocks, gap, merged, unmerged, wall_sides};
use crate::{
    Canvas, Colour, Path, Point, Rect, Sprite, Theme, Transformed, point, stairs_and_bridges,
};

const BLOCK_HEDGE_WIDTH: f64 = 0.84;
/// Line art shows which passage is on top by giving every wall two outlines, this far apart.
const WOVEN_WALL_WIDTH: f64 = 0.3;
/// Nothing that belongs to a cell or a wall reaches farther from it than this.
const REACH: f64 = 1.0;

/// How the start and the goals are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SceneMarks {
    /// Not at all, nor items, portals and the spider: the window draws them over the maze.
    None,
    /// As discs in the theme's colours.
    #[default]
    Discs,
    /// As the butterfly and the diamond.
    Pictures,
}

/// A maze, and how to show it.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    /// The maze.
    pub maze: &'a Maze,
    /// Its colours.
    pub theme: &'a Theme,
    /// Its ends and items.
    pub marks: SceneMarks,
    /// A route to draw.
    pub route: Option<&'a Route>,
    /// A colour for the floor of any cell.
    pub tint: Option<&'a dyn Fn(Cell) -> Option<Colour>>,
    /// An outer wall in place of the usual one.
    pub border: Option<&'a Border>,
    /// How large it will be seen, which decides how much detail is worth drawing.
    pub pixels_per_unit: f64,
    /// Whether a cell shows its cost as a number, where its texture does not tell it.
    pub shows_costs: bool,
}

impl<'a> Scene<'a> {
    /// The maze with discs at its ends, in full detail.
    pub fn new(maze: &'a Maze, theme: &'a Theme) -> Self {
        Self {
            maze,
            theme,
            marks: SceneMarks::Discs,
            route: None,
            tint: None,
            border: None,
            pixels_per_unit: f64::INFINITY,
            shows_costs: true,
        }
    }

    /// The thickness of its thin walls. Short sides get thinner ones, or the doors would close.
    pub fn wall_width(&self) -> f64 {
        let most = match self.maze.grid().shape() {
            Shape::Square => 0.5,
            Shape::Hex => 0.21,
            Shape::Octagon => 0.24,
            _ => 0.28,
        };
        self.theme.wall_width.min(most)
    }

    /// The width of the floor between two walls.
    pub fn passage_width(&self) -> f64 {
        match self.maze.is_blocks() {
            true => 1.0,
            false => {
                self.maze.grid().room()
                    - if self.has_double_walls() {
                        WOVEN_WALL_WIDTH + self.wall_width() / 2.0
                    } else {
                        self.wall_width()
                    }
            }
        }
    }

    /// The rectangle round all that [`draw`] puts down.
    pub fn bounds(&self) -> Rect {
        let margin = match (self.maze.is_blocks(), self.theme.foliage) {
            (true, None) => 0.0,
            (true, Some(_)) => 0.25,
            (false, None) => (self.maze.grid().room() - self.passage_width()) / 2.0,
            (false, Some(_)) => 0.75 * self.wall_width(),
        };
        self.maze.grid().bounds().grown(margin)
    }

    /// Where a mark goes in a cell, and its size. It stands aside for stairs, which it must not
    /// hide.
    pub fn spot_in(&self, cell: Cell) -> (Point, f64) {
        let centre = self.maze.grid().centre(cell);
        let size = self.passage_width();
        match self.maze.exits(cell).iter().any(|way| way.is_stairs()) {
            true => (centre - point(0.27, 0.27) * size, 0.46 * size),
            false => (centre, size),
        }
    }

    fn has_double_walls(&self) -> bool {
        self.maze.is_woven() && self.theme.foliage.is_none() && self.wall_width() < 0.21
    }
}

/// Draws what lies in `region`, and perhaps a little round it. The page behind the maze is the
/// caller's to paint.
pub fn draw(scene: &Scene<'_>, region: Rect, canvas: &mut dyn Canvas) {
    draw_ground(scene, region.grown(REACH), canvas);
    draw_walls(scene, region, canvas);
    if let Some(route) = scene.route {
        let mut path = Path::new();
        for line in lines_of_route(scene.maze, route, region) {
            path.line(line);
        }
        canvas.stroke(
            &path,
            0.36 * scene.passage_width() * width_share(scene.maze),
            scene.theme.route,
        );
    }
    draw_stairs(scene, region, canvas);
    if scene.marks != SceneMarks::None {
        draw_items(scene, region, canvas);
        draw_ends(scene, region.grown(REACH), canvas);
    }
}

/// The walls, and the marks of ice and terrain under them.
pub(crate) fn draw_walls(scene: &Scene<'_>, region: Rect, canvas: &mut dyn Canvas) {
    let near = region.grown(REACH);
    surface::mark(scene, near, canvas);
    if scene.maze.is_blocks() {
        draw_blocks(scene, region, canvas);
    } else {
        draw_thin_walls(scene, region.grown(REACH), canvas);
    }
}

pub(crate) fn draw_stairs(scene: &Scene<'_>, region: Rect, canvas: &mut dyn Canvas) {
    stairs_and_bridges::stairs(
        scene.maze,
        scene.theme,
        scene.passage_width(),
        region.grown(REACH),
        canvas,
    );
}

pub(crate) fn draw_items(scene: &Scene<'_>, region: Rect, canvas: &mut dyn Canvas) {
    let maze = scene.maze;
    let items = maze.items().iter().map(|&(cell, item)| (cell, Sprite::Item(item)));
    let portals = maze.portals().as_flattened().iter().zip(0..);
    let portals = portals.map(|(&cell, index)| (cell, Sprite::Portal(index / 2)));
    let spider = maze.spider().map(|cell| (cell, Sprite::Spider(0)));
    for (cell, sprite) in items.chain(portals).chain(spider) {
        let (centre, size) = scene.spot_in(cell);
        if region.grown(REACH).contains(centre) {
            sprite.draw(&mut Transformed::new(canvas, centre, size));
        }
    }
}

pub(crate) fn draw_ground(scene: &Scene<'_>, region: Rect, canvas: &mut dyn Canvas) {
    let maze = scene.maze;
    let grid = scene.maze.grid();
    let theme = scene.theme;
    let mut ground = Path::new();
    if maze.is_blocks() && theme.foliage.is_some() {
        // A garden has no frame, so its edge must show.
        ground.rounded_rect(grid.bounds().grown(0.12), 0.5);
        canvas.stroke(&ground, 0.12, theme.ground.toward(theme.ink, 0.25));
    } else if grid.shape() == Shape::Square && !maze.is_masked() {
        for floor in (0..grid.floors()).filter_map(|floor| grid.floor_bounds(floor).overlap(region))
        {
            ground.rect(floor);
        }
    } else if theme.ground != theme.page {
        grid.for_cells_in(region, |cell| {
            if maze.is_open(cell) {
                grid.outline(cell, &mut ground);
            }
        });
    }
    if theme.ground != theme.page {
        canvas.fill(&ground, theme.ground);
    }
    surface::fill(scene, region, canvas);
    let Some(tint) = scene.tint else { return };
    let mut by_colour: BTreeMap<Colour, Path> = BTreeMap::new();
    grid.for_cells_in(region, |cell| {
        if let Some(colour) =
            tint(cell).and_then(|tint| surface::floor_colour(maze, theme, cell, Some(tint)))
        {
            grid.outline(cell, by_colour.entry(colour).or_default());
        }
    });
    by_colour.iter().for_each(|(&colour, cells)| canvas.fill(cells, colour));
}

fn draw_blocks(scene: &Scene<'_>, region: Rect, canvas: &mut dyn Canvas) {
    let blocks = SolidBlocks::new(scene.maze, region);
    let colour = scene.theme.wall;
    let Some(foliage) = &scene.theme.foliage else {
        return canvas.fill(&blocks.rectangles(), colour);
    };
    let (lines, masses) = blocks.skeleton();
    let hedge = Hedge { lines: &lines, masses: &masses, width: BLOCK_HEDGE_WIDTH, colour, foliage };
    hedge.draw(blocks.centres(), scene.pixels_per_unit, canvas);
}

fn draw_thin_walls(scene: &Scene<'_>, region: Rect, canvas: &mut dyn Canvas) {
    let theme = scene.theme;
    let width = scene.wall_width();
    let sides = match scene.border {
        Some(border) => border.sides(scene.maze, region),
        None => wall_sides(scene.maze, region, |cell| gap(scene.maze, cell)),
    };
    // No two sides of hexagons meet in a line, and sorting them to find that out is slow.
    let lines = if scene.maze.grid().shape() == Shape::Hex {
        unmerged(sides.iter().copied())
    } else {
        merged(&sides)
    };
    let mut to_rail = (1.0 - width) / 2.0;
    let mut rail = 0.08;
    if let Some(foliage) = &theme.foliage {
        let sprigs_of = |side: Side| {
            let count = (side.length() / width / 1.1).round() as u32;
            (0..count).map(move |sprig| side.at((f64::from(sprig) + 0.5) / f64::from(count)))
        };
        let hedge =
            Hedge { lines: &lines, masses: &Path::new(), width, colour: theme.wall, foliage };
        hedge.draw(sides.iter().copied().flat_map(sprigs_of), scene.pixels_per_unit, canvas);
    } else if scene.has_double_walls() {
        to_rail = (1.0 - WOVEN_WALL_WIDTH) / 2.0;
        rail = width / 2.0;
        canvas.stroke(&lines, WOVEN_WALL_WIDTH + rail, theme.wall);
        canvas.stroke(&lines, WOVEN_WALL_WIDTH - rail, theme.wall.toward(theme.page, 0.8));
    } else {
        canvas.stroke(&lines, width, theme.wall);
    }
    stairs_and_bridges::bridges(scene.maze, theme, to_rail, rail, region, canvas);
}

fn draw_ends(scene: &Scene<'_>, region: Rect, canvas: &mut dyn Canvas) {
    let maze = scene.maze;
    let seen =
        |cell: Cell| Some(scene.spot_in(cell)).filter(|&(centre, _)| region.contains(centre));
    let goals = maze.goals().iter().map(|&goal| (goal, scene.theme.goal, Sprite::Diamond));
    for (cell, colour, picture) in
        goals.chain([(maze.start(), scene.theme.start, Sprite::Butterfly)])
    {
        let Some((centre, size)) = seen(cell) else { continue };
        match scene.marks {
            SceneMarks::Pictures => picture.draw(&mut Transformed::new(canvas, centre, size)),
            _ => canvas.fill(Path::new().circle(centre, 0.36 * size), colour),
        }
    }
}
