//! What makes a maze a poor puzzle, whatever its grade.

use mazewing_core::{Cell, Maze, Route};
use mazewing_draw::geometry::Geometry;
use mazewing_draw::{Point, Rect};

/// A flaw that a buyer would complain of. The lesser ones count for about 1 or less.
const GRAVE: f64 = 10.0;
const FEWEST_MOVES: usize = 10;
/// With portals, the route passes at least this share of the cells, or the page is over too soon.
const LEAST_SHARE_WITH_PORTALS: f64 = 0.15;
/// "Near an end" is within this share of the route.
const NEAR_AN_END: f64 = 0.18;

/// What is the same for all mazes of one size and mask.
pub(super) struct Judge {
    /// Round the middles of the cells of the first floor.
    bounds: Rect,
    /// The least that any cell is off centre. A ring or a crescent has no cell in its middle.
    least_off_centre: f64,
    /// The share of the cells that lie along the outer wall.
    edge_share: f64,
    /// The share that lie in the middle half, both across and down.
    middle_share: f64,
    /// How many cells a wrong turn must go on for to tempt.
    tempting_depth: u32,
}

fn place(maze: &Maze, cell: Cell) -> Point {
    let grid = maze.grid();
    grid.centre(cell) - grid.floor_bounds(grid.position(cell).floor).min
}

fn is_at_the_edge(maze: &Maze, cell: Cell) -> bool {
    let grid = maze.grid();
    let is_outside = |next: Cell| !maze.is_blocks() && !maze.is_open(next);
    grid.sides(cell).iter().any(|way| grid.neighbour(cell, way).is_none_or(is_outside))
}

impl Judge {
    pub fn new(maze: &Maze) -> Self {
        let cells = || maze.grid().cells().filter(|&cell| maze.is_open(cell));
        let count = maze.open_count() as f64;
        let mut judge = Self {
            bounds: Rect::enclosing(cells().map(|cell| place(maze, cell))).unwrap_or_default(),
            least_off_centre: 0.0,
            middle_share: 0.0,
            edge_share: cells().filter(|&cell| is_at_the_edge(maze, cell)).count() as f64 / count,
            tempting_depth: (count.sqrt() / 3.0).clamp(2.0, 12.0) as u32,
        };
        (judge.least_off_centre, judge.middle_share) = judge.centrality(maze, cells());
        judge
    }

    /// How near the middle these cells come, from 0 there to 1 at the edge; and the share of them that
    /// lie in the middle half.
    fn centrality(&self, maze: &Maze, cells: impl Iterator<Item = Cell>) -> (f64, f64) {
        let half = self.bounds.size() * 0.5;
        let off_centre = |cell: Cell| {
            let offset = place(maze, cell) - self.bounds.centre();
            (offset.x.abs() / half.x.max(0.5)).max(offset.y.abs() / half.y.max(0.5))
        };
        let distances: Vec<f64> = cells.map(off_centre).collect();
        let in_the_middle = distances.iter().filter(|&&distance| distance <= 0.5).count();
        (
            distances.iter().copied().fold(1.0, f64::min),
            in_the_middle as f64 / distances.len() as f64,
        )
    }

    /// 0 for a maze with no flaw, and more the worse it is.
    pub fn penalty(&self, maze: &Maze, route: &Route) -> f64 {
        let cells: Vec<Cell> = route.runs().concat();
        let mut penalty = if route.moves() < FEWEST_MOVES { GRAVE } else { 0.0 };

        let share_passed = cells.len() as f64 / maze.open_count() as f64;
        if !maze.portals().is_empty() && share_passed < LEAST_SHARE_WITH_PORTALS {
            penalty += GRAVE;
        }

        let (off_centre, middle_share) = self.centrality(maze, cells.iter().copied());
        penalty += 8.0 * (0.9 * self.middle_share - middle_share).max(0.0);
        if off_centre > self.least_off_centre.max(0.45) + 0.01 {
            penalty += GRAVE;
        } else if off_centre > self.least_off_centre + 0.2 {
            penalty += 0.8;
        }

        let at_the_edge = cells.iter().filter(|&&cell| is_at_the_edge(maze, cell)).count();
        let edge_share = at_the_edge as f64 / cells.len() as f64;
        penalty += 5.0 * (edge_share - self.edge_share - 0.08).max(0.0);

        let near = ((NEAR_AN_END * cells.len() as f64) as usize).max(4).min(cells.len() - 1);
        let last = cells.len() - 1;
        let mut seen = vec![false; maze.grid().slots()];
        for cell in &cells {
            seen[cell.index()] = true;
        }
        // Nobody turns off at the goal itself.
        for stretch in [&cells[..near], &cells[last - near..last]] {
            if !self.has_wrong_turn(maze, stretch, &mut seen) {
                penalty += 0.8;
            }
        }
        penalty
    }

    /// Whether a passage leads from `stretch` through unseen cells for a tempting distance.
    fn has_wrong_turn(&self, maze: &Maze, stretch: &[Cell], seen: &mut [bool]) -> bool {
        let mut frontier = stretch.to_vec();
        for _ in 0..self.tempting_depth {
            let onward =
                |&cell: &Cell| maze.exits(cell).iter().filter_map(move |way| maze.step(cell, way));
            frontier = frontier.iter().flat_map(onward).collect();
            frontier.retain(|cell| !std::mem::replace(&mut seen[cell.index()], true));
        }
        !frontier.is_empty()
    }
}
