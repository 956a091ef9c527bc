//! Thin walls by hand. A drag that sets out along a wall follows the walls' lines; one that sets out across goes from
//! cell to cell, and works on the walls that it crosses. The first wall decides whether it builds or erases.

use mazewing_core::Maze;
use mazewing_draw::Point;

use super::reach::{self, Wall, cells_along, corner_at, distance_to, points_along, wall_at, walls_along};

/// A press this near a wall is on it.
const ON_A_WALL: f64 = 0.27;
/// A drag has shown its heading after this far.
const SETS_OUT: f64 = 0.4;
/// A drag no longer than this, which met no wall, was a click.
const UNSTEADY_CLICK: f64 = 0.6;
/// The next corner must be this much nearer than the last, so that a wobble draws nothing.
const CLEARLY_NEARER: f64 = 0.7;

enum Course {
    Undecided,
    /// With the last corner, unless the pointer is off the grid.
    Along(Option<Point>),
    Across,
}

pub struct Pen {
    origin: Point,
    last: Point,
    course: Course,
    builds: Option<bool>,
}

impl Pen {
    pub fn press(maze: &mut Maze, at: Point) -> Self {
        let (mut pen, grid) = (Self { origin: at, last: at, course: Course::Undecided, builds: None }, *maze.grid());
        // At a corner or in the middle of a cell, only the drag can tell which wall is meant.
        let is_meant = |wall: &Wall| {
            let side = wall.side(&grid);
            distance_to(side, at) < ON_A_WALL && (side.at(0.5) - at).length() < 0.25 * side.length()
        };
        pen.work_on(maze, wall_at(maze, at).filter(is_meant));
        pen
    }

    pub fn drag(&mut self, maze: &mut Maze, to: Point) {
        let grid = *maze.grid();
        if let Course::Undecided = self.course {
            let heading = to - self.origin;
            if heading.length() < SETS_OUT {
                return;
            }
            let is_along = reach::walls_round(&grid, self.origin).map(|wall| wall.side(&grid)).any(|side| {
                let line = side.at(1.0) - side.at(0.0);
                distance_to(side, self.origin) < ON_A_WALL
                    && line.dot(heading).abs() > 0.7 * line.length() * heading.length()
            });
            self.course = if is_along { Course::Along(corner_at(&grid, self.origin)) } else { Course::Across };
        }
        let (from, mut walls) = (std::mem::replace(&mut self.last, to), Vec::new());
        if let Course::Along(last) = &mut self.course {
            for at in points_along(from, to) {
                match (*last, corner_at(&grid, at)) {
                    (Some(old), Some(new)) if (new - at).length() >= CLEARLY_NEARER * (old - at).length() => {}
                    (old, new) => {
                        walls.extend(old.zip(new).into_iter().flat_map(|(old, new)| walls_along(&grid, old, new)));
                        *last = new;
                    }
                }
            }
        } else {
            let cells = cells_along(&grid, from, to);
            walls.extend(cells.windows(2).filter_map(|pair| Wall::between(&grid, pair[0], pair[1])));
        }
        self.work_on(maze, walls.into_iter().filter(|wall| !wall.way.is_stairs()));
    }

    pub fn release(&mut self, maze: &mut Maze) {
        if self.builds.is_none() && (self.last - self.origin).length() < UNSTEADY_CLICK {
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
