//! Thin walls by hand. The first wall decides whether a drag builds or erases. It follows the lines
//! of the grid, unless it sets out through a wall: then it goes from cell to cell, and cuts a
//! passage.

use mazewing_core::{Grid, Maze};
use mazewing_draw::Point;

use crate::picking::{
    self, Wall, cells_along, corner_at, distance_to, points_along, wall_at, walls_along,
};

/// A press this near a wall is on it.
const ON_A_WALL: f64 = 0.27;
/// A drag has shown its heading after this far.
const SETS_OUT: f64 = 0.4;
/// A drag no longer than this, which met no wall, was a click.
const UNSTEADY_CLICK: f64 = 0.6;
/// The next corner must be this much nearer than the last, so that a wobble draws nothing.
const CLEARLY_NEARER: f64 = 0.7;
/// Midway between two lines, a drag keeps to the one that it is on.
const PULL_OF_THE_LINE: f64 = 0.12;

enum PenMode {
    Undecided,
    /// With the last corner, unless the pointer is off the grid.
    Along(Option<Point>),
    Across,
}

pub struct Pen {
    origin: Point,
    last: Point,
    mode: PenMode,
    builds: Option<bool>,
    /// The wall that the press itself toggled.
    pressed: Option<Wall>,
}

impl Pen {
    pub fn press(maze: &mut Maze, at: Point) -> Self {
        let grid = *maze.grid();
        // At a corner or in the middle of a cell, only the drag can tell which wall is meant.
        let is_meant = |wall: &Wall| {
            let side = wall.side(&grid);
            distance_to(side, at) < ON_A_WALL && (side.at(0.5) - at).length() < 0.25 * side.length()
        };
        let pressed = wall_at(maze, at).filter(is_meant);
        let mut pen =
            Self { origin: at, last: at, mode: PenMode::Undecided, builds: None, pressed };
        pen.work_on(maze, pressed);
        pen
    }

    /// A pen that builds, as well as erases, the walls that it crosses: the keyboard goes from cell
    /// to cell.
    pub fn stepping(at: Point) -> Self {
        Self { origin: at, last: at, mode: PenMode::Across, builds: None, pressed: None }
    }

    pub fn drag(&mut self, maze: &mut Maze, to: Point) {
        if let PenMode::Undecided = self.mode {
            self.choose_mode(maze, to);
        }
        let walls = match &mut self.mode {
            PenMode::Undecided => return,
            PenMode::Along(corner) => walls_followed(maze.grid(), corner, self.last, to),
            PenMode::Across => walls_crossed(maze.grid(), self.last, to),
        };
        self.last = to;
        self.work_on(maze, walls);
    }

    fn choose_mode(&mut self, maze: &mut Maze, to: Point) {
        let grid = *maze.grid();
        let heading = to - self.origin;
        if heading.length() < SETS_OUT {
            return;
        }
        let is_along =
            picking::walls_round(&grid, self.origin).map(|wall| wall.side(&grid)).any(|side| {
                let line = side.at(1.0) - side.at(0.0);
                distance_to(side, self.origin) < ON_A_WALL
                    && line.dot(heading).abs() > 0.7 * line.length() * heading.length()
            });
        if !is_along {
            let first = || {
                walls_crossed(&grid, self.origin, to).into_iter().find(|wall| wall.is_inner(maze))
            };
            self.builds = self.builds.or_else(|| first().map(|wall| !wall.stands(maze)));
            match self.builds {
                None => return,
                Some(false) => return self.mode = PenMode::Across,
                // Over open ground a line is meant, and not a ladder of the walls that it crosses.
                Some(true) => self.pressed.into_iter().for_each(|wall| wall.set(maze, false)),
            }
        }
        self.mode = PenMode::Along(corner_at(&grid, self.origin));
    }

    /// `at` is where the drag ended.
    pub fn release(&mut self, maze: &mut Maze, at: Point) {
        if self.builds.is_none() && (at - self.origin).length() < UNSTEADY_CLICK {
            self.work_on(maze, wall_at(maze, self.origin));
        }
    }

    fn work_on(&mut self, maze: &mut Maze, walls: impl IntoIterator<Item = Wall>) {
        for wall in walls {
            if wall.is_inner(maze) {
                let builds = *self.builds.get_or_insert(!wall.stands(maze));
                wall.set(maze, builds);
            }
        }
    }
}

fn walls_crossed(grid: &Grid, from: Point, to: Point) -> Vec<Wall> {
    let cells = cells_along(grid, from, to);
    let walls = cells.windows(2).filter_map(|pair| Wall::between(grid, pair[0], pair[1]));
    walls.filter(|wall| !wall.way.is_stairs()).collect()
}

/// The walls from `corner` to each next corner that a line passes. `corner` is left at the last.
fn walls_followed(grid: &Grid, corner: &mut Option<Point>, from: Point, to: Point) -> Vec<Wall> {
    let mut walls = Vec::new();
    for at in points_along(from, to) {
        let pulled = corner.map_or(at, |corner| at.toward(corner, PULL_OF_THE_LINE));
        match (*corner, corner_at(grid, pulled)) {
            (Some(old), Some(new))
                if (new - at).length() >= CLEARLY_NEARER * (old - at).length() => {}
            (old, new) => {
                walls.extend(
                    old.zip(new).into_iter().flat_map(|(old, new)| walls_along(grid, old, new)),
                );
                *corner = new;
            }
        }
    }
    walls
}
