//! Bridges, stairs and floor numbers.

use mazewing_core::{Cell, Maze, Way};

use crate::geometry::Geometry;
use crate::{Canvas, Colour, Path, Point, Rect, Theme, Transformed, lettering, point, rgb};

const PLANK: Colour = rgb(0xd9a866);

/// Calls `each` for the open cells of `region`, unless `any` says that the maze has nothing to
/// find.
fn for_open_cells(maze: &Maze, region: Rect, any: bool, mut each: impl FnMut(Cell)) {
    if any {
        maze.grid().for_cells_in(region, |cell| {
            if maze.is_open(cell) {
                each(cell);
            }
        });
    }
}

/// `half_width` is from the middle of a bridge to each rail.
pub(crate) fn bridges(
    maze: &Maze,
    theme: &Theme,
    half_width: f64,
    rail_width: f64,
    region: Rect,
    canvas: &mut dyn Canvas,
) {
    let mut shadows = Path::new();
    let mut decks = Path::new();
    let mut planks = Path::new();
    let mut rails = Path::new();
    for_open_cells(maze, region, maze.is_woven(), |cell| {
        let Some(tunnel) = maze.tunnel_under(cell) else { return };
        let centre = maze.grid().centre(cell);
        let across = if tunnel == Way::EAST { point(1.0, 0.0) } else { point(0.0, 1.0) };
        let at = |along: f64, side: f64| centre + across.across() * along + across * side;
        let slab = |length: f64, width: f64| {
            [at(-length, -width), at(-length, width), at(length, width), at(length, -width)]
        };
        shadows.polygon(slab(half_width, half_width + 0.17));
        decks.polygon(slab(0.5, half_width));
        for along in [-0.3, -0.1, 0.1, 0.3] {
            planks.line([at(along, -half_width), at(along, half_width)]);
        }
        for side in [-half_width, half_width] {
            rails.line([at(-0.5, side), at(0.5, side)]);
        }
    });
    if theme.foliage.is_some() {
        canvas.fill(&shadows, Colour::BLACK.alpha(60));
        canvas.fill(&decks, PLANK.toward(theme.ground, 0.15));
        canvas.stroke(&planks, 0.025, theme.ink.alpha(110));
    }
    canvas.stroke(&rails, rail_width, theme.ink);
}

/// A filled arrow up or a hollow arrow down, over a step, in each cell with stairs; and a number
/// over each floor.
pub(crate) fn stairs(maze: &Maze, theme: &Theme, size: f64, region: Rect, canvas: &mut dyn Canvas) {
    let grid = maze.grid();
    let mut solid = Path::new();
    let mut lines = Path::new();
    for_open_cells(maze, region, grid.floors() > 1, |cell| {
        let ways: Vec<Way> = maze.exits(cell).iter().filter(|way| way.is_stairs()).collect();
        for (index, &way) in ways.iter().enumerate() {
            let share = size / ways.len() as f64;
            let centre = grid.centre(cell)
                + point(share * (index as f64 - (ways.len() - 1) as f64 / 2.0), 0.0);
            let at =
                |x: f64, y: f64| centre + point(x, if way == Way::UP { y } else { -y }) * share;
            let arrow = [at(0.0, -0.36), at(0.32, 0.06), at(-0.32, 0.06)];
            if way == Way::UP {
                solid.polygon(arrow);
            }
            lines
                .polygon(arrow)
                .line([at(-0.28, 0.21), at(0.28, 0.21)])
                .line([at(-0.2, 0.36), at(0.2, 0.36)]);
        }
    });
    canvas.fill(&solid, theme.ink);
    canvas.stroke(&lines, 0.08 * size, theme.ink);
    for floor in (0..grid.floors()).filter(|_| grid.floors() > 1) {
        let bounds = grid.floor_bounds(floor);
        let above = point(bounds.centre().x, bounds.min.y - 0.6);
        if region.grown(1.0).contains(above) {
            let (number, width) = lettering::outline(&(floor + 1).to_string());
            let size = (bounds.size().x / 12.0).clamp(0.4, 1.2);
            let origin: Point = above - point(size * width / 2.0, 0.0);
            Transformed::new(canvas, origin, size).fill(&number, theme.ink);
        }
    }
}
