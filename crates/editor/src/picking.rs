//! What a point, a line or a rectangle picks out of a grid of any shape.

use std::collections::{BTreeSet, HashMap, VecDeque};

use mazewing_core::{Cell, Grid, Maze, Way};
use mazewing_draw::geometry::{Geometry, Side};
use mazewing_draw::{Point, Rect, point};

/// A point this far off the grid still counts as on its edge. It is under half the gap between
/// floors.
const BEYOND_THE_EDGE: f64 = 0.9;
/// Less than the narrowest cell, so that no walk along a line skips one.
const STRIDE: f64 = 0.15;

/// The place for a thin wall, or for stairs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wall {
    pub cell: Cell,
    pub way: Way,
}

impl Wall {
    pub fn between(grid: &Grid, cell: Cell, next: Cell) -> Option<Self> {
        neighbours(grid, cell).find(|&(_, other)| other == next).map(|(way, _)| Self { cell, way })
    }

    pub fn side(self, grid: &Grid) -> Side {
        grid.side(self.cell, self.way)
    }

    /// False on the border and beside a cell that is left out, where a wall always stands.
    pub fn is_inner(self, maze: &Maze) -> bool {
        maze.is_open(self.cell)
            && maze.grid().neighbour(self.cell, self.way).is_some_and(|next| maze.is_open(next))
    }

    pub fn stands(self, maze: &Maze) -> bool {
        // The mouth of a tunnel is an exit of only one of its two cells.
        let grid = maze.grid();
        let is_open_from = |next| maze.exits(next).contains(grid.way_back(self.cell, self.way));
        !maze.exits(self.cell).contains(self.way)
            && !grid.neighbour(self.cell, self.way).is_some_and(is_open_from)
    }

    /// Erasing where there is no wall leaves a crossing as it is.
    pub fn set(self, maze: &mut Maze, stands: bool) {
        if self.stands(maze) != stands {
            maze.set_wall(self.cell, self.way, stands);
        }
    }
}

/// The cells next to one, those above and below it last.
pub fn neighbours(grid: &Grid, cell: Cell) -> impl Iterator<Item = (Way, Cell)> + '_ {
    let ways = grid.sides(cell).with(Way::UP).with(Way::DOWN);
    ways.iter().filter_map(move |way| Some((way, grid.neighbour(cell, way)?)))
}

/// The shortest walk, walls or no walls, through `allowed` cells to one that is `wanted`. It leaves
/// `from` out.
pub fn walk(
    grid: &Grid,
    from: Cell,
    most_moves: usize,
    allowed: impl Fn(Cell) -> bool,
    wanted: impl Fn(Cell) -> bool,
) -> Option<Vec<Cell>> {
    let mut came_from = HashMap::from([(from, from)]);
    let mut waiting = VecDeque::from([(from, 0)]);
    while let Some((here, moves)) = waiting.pop_front() {
        if wanted(here) {
            let back = std::iter::successors(Some(here), |cell| came_from.get(cell).copied());
            let mut cells: Vec<Cell> = back.take(moves).collect();
            cells.reverse();
            return Some(cells);
        }
        for (_, next) in
            neighbours(grid, here).filter(|&(_, next)| moves < most_moves && allowed(next))
        {
            came_from.entry(next).or_insert_with(|| {
                waiting.push_back((next, moves + 1));
                here
            });
        }
    }
    None
}

/// `from` itself if it is `wanted`, and else the nearest cell that is.
pub fn nearest(grid: &Grid, from: Cell, wanted: impl Fn(Cell) -> bool) -> Option<Cell> {
    walk(grid, from, usize::MAX, |_| true, wanted)
        .map(|cells| cells.last().copied().unwrap_or(from))
}

/// Points from just after `from` up to `to`.
pub fn points_along(from: Point, to: Point) -> impl Iterator<Item = Point> {
    let count = ((to - from).length() / STRIDE).ceil().max(1.0) as u32;
    (1..=count).map(move |step| from.toward(to, f64::from(step) / f64::from(count)))
}

/// The cells whose middles are in `region`.
pub fn cells_in(grid: &Grid, region: Rect) -> Vec<Cell> {
    let mut cells = Vec::new();
    grid.for_cells_in(region, |cell| {
        cells.extend(region.contains(grid.centre(cell)).then_some(cell));
    });
    cells
}

fn cells_round(grid: &Grid, at: Point) -> Vec<Cell> {
    cells_in(grid, Rect::around(at, point(3.0, 3.0)))
}

fn least_by<T>(
    things: impl IntoIterator<Item = T>,
    distance: impl Fn(&T) -> f64,
    most: f64,
) -> Option<T> {
    let measured = things.into_iter().map(|thing| (distance(&thing), thing));
    measured.filter(|near| near.0 <= most).min_by(|a, b| a.0.total_cmp(&b.0)).map(|near| near.1)
}

pub fn distance_to(side: Side, at: Point) -> f64 {
    let to_piece = |quarter: u8| {
        let [from, to] = [quarter, quarter + 1].map(|end| side.at(f64::from(end) / 4.0));
        let share = (at - from).dot(to - from) / (to - from).dot(to - from);
        (from.toward(to, share.clamp(0.0, 1.0)) - at).length()
    };
    (0..4).map(to_piece).fold(f64::INFINITY, f64::min)
}

/// The places for walls near a point, those on the border included.
pub fn walls_round(grid: &Grid, at: Point) -> impl Iterator<Item = Wall> + '_ {
    cells_round(grid, at)
        .into_iter()
        .flat_map(|cell| grid.sides(cell).iter().map(move |way| Wall { cell, way }))
}

/// The nearest wall, unless that is one which must stand.
pub fn wall_at(maze: &Maze, at: Point) -> Option<Wall> {
    let grid = maze.grid();
    least_by(walls_round(grid, at), |wall| distance_to(wall.side(grid), at), 1.0)
        .filter(|wall| wall.is_inner(maze))
}

pub fn corner_at(grid: &Grid, at: Point) -> Option<Point> {
    let corners = walls_round(grid, at).map(|wall| wall.side(grid).at(0.0));
    let most = if grid.cell_at(at).is_some() { f64::INFINITY } else { BEYOND_THE_EDGE };
    least_by(corners, |&corner| (corner - at).length(), most)
}

/// The cell under a point or, just off the grid, the nearest.
pub fn cell_near(grid: &Grid, at: Point) -> Option<Cell> {
    let distance = |&cell: &Cell| (grid.centre(cell) - at).length();
    grid.cell_at(at).or_else(|| least_by(cells_round(grid, at), distance, BEYOND_THE_EDGE + 0.5))
}

/// The walls that follow a line with no gap: those between two cells whose middles it parts.
pub fn walls_along(grid: &Grid, from: Point, to: Point) -> Vec<Wall> {
    let heading = to - from;
    let mut walls = Vec::new();
    // A middle that lies on the line must count as on one side of it.
    let offset = |cell| heading.across().dot(grid.centre(cell) - from) - 1e-6;
    let near: BTreeSet<Cell> =
        points_along(from, to).step_by(3).flat_map(|at| cells_round(grid, at)).collect();
    for cell in near.into_iter().filter(|&cell| offset(cell) > 0.0) {
        for (way, next) in
            neighbours(grid, cell).filter(|&(way, next)| !way.is_stairs() && offset(next) <= 0.0)
        {
            let meeting = grid
                .centre(cell)
                .toward(grid.centre(next), offset(cell) / (offset(cell) - offset(next)));
            if (0.0..=heading.dot(heading)).contains(&heading.dot(meeting - from)) {
                walls.push(Wall { cell, way });
            }
        }
    }
    walls
}

/// The cells under a line, each next to the one before wherever the line stays on the grid.
pub fn cells_along(grid: &Grid, from: Point, to: Point) -> Vec<Cell> {
    let mut cells = Vec::new();
    let mut last = None;
    for cell in std::iter::once(from).chain(points_along(from, to)).map(|at| grid.cell_at(at)) {
        // Through a corner, a line goes from one cell to another that shares no side with it.
        let round = last
            .zip(cell)
            .and_then(|(last, cell)| walk(grid, last, 3, |_| true, |other| other == cell));
        cells.extend(round.unwrap_or_else(|| cell.into_iter().collect()));
        last = cell;
    }
    cells
}
