//! The walls of a region, with those in one line merged.

use std::ops::Range;

use mazewing_core::{Cell, Maze, Shape, Way};

use crate::geometry::{Geometry, Side};
use crate::{Arc, Path, Point, Rect, point};

/// Where the outer wall is left open for an end that lies on it. Block mazes have their own gaps.
pub fn gap(maze: &Maze, cell: Cell) -> Option<Way> {
    // Squares open to the side, as their block expansion does; the rest open above and below.
    gap_facing(maze, cell, maze.grid().shape() != Shape::Square)
}

/// The same, with the start open upward and the goal downward if `is_upright` and they can be.
pub(crate) fn gap_facing(maze: &Maze, cell: Cell, is_upright: bool) -> Option<Way> {
    let grid = maze.grid();
    let is_start = cell == maze.start();
    if maze.is_blocks() || !(is_start || maze.goals() == [cell]) {
        return None;
    }
    let start_bearing = if is_upright { 260 } else { 180 };
    let wanted = if is_start { start_bearing } else { start_bearing + 180 };
    let leads_outside = |&way: &Way| {
        let mut onward =
            std::iter::successors(grid.neighbour(cell, way), |&next| grid.neighbour(next, way));
        match grid.shape() {
            Shape::Square | Shape::Hex => onward.all(|next| !maze.is_open(next)),
            _ => onward.next().is_none_or(|next| !maze.is_open(next)),
        }
    };
    let off_course =
        |&way: &Way| ((grid.bearing(cell, way).unwrap_or(0) + 900 - wanted) % 360).abs_diff(180);
    grid.sides(cell).iter().filter(leads_outside).min_by_key(off_course)
}

/// Every standing thin wall that touches `region`, once.
pub(crate) fn wall_sides(
    maze: &Maze,
    region: Rect,
    gap: impl Fn(Cell) -> Option<Way>,
) -> Vec<Side> {
    let grid = maze.grid();
    let mut sides = Vec::new();
    grid.for_cells_in(region, |cell| {
        if !maze.is_open(cell) {
            return;
        }
        if maze.tunnel_under(cell).is_some() {
            // A crossing has no walls, only a post at each corner.
            let corners = grid.sides(cell).iter().map(|way| grid.side(cell, way).at(0.0));
            return sides
                .extend(corners.map(|corner| Side::Line(corner, corner + point(1e-3, 0.0))));
        }
        let exits = maze.exits(cell);
        let gap = gap(cell);
        for way in grid.sides(cell).iter().filter(|&way| !exits.contains(way) && Some(way) != gap) {
            if grid.neighbour(cell, way).is_none_or(|next| next > cell || !maze.is_open(next)) {
                sides.push(grid.side(cell, way));
            }
        }
    });
    sides
}

/// A side as a stretch of an endless line, or of a circle.
struct WallRun {
    /// The same for every stretch of one line or circle.
    line_key: [i64; 3],
    span: Range<f64>,
    side: Side,
}

impl WallRun {
    fn new(side: Side) -> Self {
        let key = |value: f64| (value * 4096.0 + 0.3).floor() as i64;
        match side {
            Side::Line(a, b) => {
                let (from, to) =
                    if (key(b.x - a.x), key(b.y - a.y)) > (0, 0) { (a, b) } else { (b, a) };
                let along = (to - from) * (1.0 / side.length());
                let line_key =
                    [key(along.x * 64.0), key(along.y * 64.0), key(along.across().dot(from))];
                Self { line_key, span: along.dot(from)..along.dot(to), side: Side::Line(from, to) }
            }
            Side::Arc(arc) => {
                let (from, to) = (arc.from.min(arc.to), arc.from.max(arc.to));
                let line_key = [i64::MIN + key(arc.radius), key(arc.centre.x), key(arc.centre.y)];
                Self {
                    line_key,
                    span: from * arc.radius..to * arc.radius,
                    side: Side::Arc(Arc { from, to, ..arc }),
                }
            }
        }
    }

    fn absorb(&mut self, next: &Self) -> bool {
        let touches = self.line_key == next.line_key && next.span.start < self.span.end + 0.01;
        if touches && next.span.end > self.span.end {
            self.span.end = next.span.end;
            match (&mut self.side, next.side) {
                (Side::Arc(arc), Side::Arc(rest)) => arc.to = rest.to,
                (side, rest) => *side = Side::Line(side.at(0.0), rest.at(1.0)),
            }
        }
        touches
    }
}

/// One path for all of `sides`, with one stroke for each straight run and each arc.
pub(crate) fn merged(sides: &[Side]) -> Path {
    let mut runs: Vec<WallRun> = sides.iter().copied().map(WallRun::new).collect();
    runs.sort_unstable_by(|a, b| {
        a.line_key.cmp(&b.line_key).then(a.span.start.total_cmp(&b.span.start))
    });
    runs.dedup_by(|next, kept| kept.absorb(next));
    unmerged(runs.iter().map(|run| run.side))
}

/// One path for all of `sides`, with a stroke for each.
pub(crate) fn unmerged(sides: impl Iterator<Item = Side>) -> Path {
    let mut path = Path::new();
    for side in sides {
        match side {
            Side::Line(from, to) => path.line([from, to]),
            Side::Arc(arc) => path.arc(arc),
        };
    }
    path
}

/// The solid blocks of a region.
pub(crate) struct SolidBlocks<'a> {
    maze: &'a Maze,
    rows: Range<u32>,
    cols: Range<u32>,
}

/// The stretches of `range` over which `holds`.
pub(crate) fn runs(
    range: Range<u32>,
    holds: impl Fn(u32) -> bool,
) -> impl Iterator<Item = Range<u32>> {
    let mut next = range.start;
    std::iter::from_fn(move || {
        let start = (next..range.end).find(|&at| holds(at))?;
        next = (start..range.end).find(|&at| !holds(at)).unwrap_or(range.end);
        Some(start..next)
    })
}

fn middle(row: u32, col: u32) -> Point {
    point(f64::from(col) + 0.5, f64::from(row) + 0.5)
}

impl<'a> SolidBlocks<'a> {
    pub fn new(maze: &'a Maze, region: Rect) -> Self {
        let span = |min: f64, max: f64, count: u32| {
            (min - 1.0).max(0.0) as u32..((max + 2.0) as u32).min(count)
        };
        let rows = span(region.min.y, region.max.y, maze.grid().rows());
        let cols = span(region.min.x, region.max.x, maze.grid().cols());
        Self { maze, rows, cols }
    }

    fn is_solid(&self, row: u32, col: u32) -> bool {
        self.maze.grid().cell((row, col)).is_some_and(|cell| !self.maze.is_open(cell))
    }

    pub fn centres(&self) -> impl Iterator<Item = Point> + '_ {
        let blocks = self.rows.clone().flat_map(|row| self.cols.clone().map(move |col| (row, col)));
        blocks.filter(|&(row, col)| self.is_solid(row, col)).map(|(row, col)| middle(row, col))
    }

    /// The blocks as rectangles: runs across, and then runs down of those left single.
    pub fn rectangles(&self) -> Path {
        let mut path = Path::new();
        let mut add = |rows: Range<u32>, cols: Range<u32>| {
            path.rect(
                Rect {
                    min: middle(rows.start, cols.start),
                    max: middle(rows.end - 1, cols.end - 1),
                }
                .grown(0.5),
            );
        };
        for row in self.rows.clone() {
            runs(self.cols.clone(), |col| self.is_solid(row, col))
                .filter(|run| run.len() > 1)
                .for_each(|run| add(row..row + 1, run));
        }
        for col in self.cols.clone() {
            let is_single = |row| {
                self.is_solid(row, col)
                    && !self.is_solid(row, col + 1)
                    && !self.is_solid(row, col.wrapping_sub(1))
            };
            runs(self.rows.clone(), is_single).for_each(|run| add(run, col..col + 1));
        }
        path
    }

    /// Lines through the middles of the blocks, to be stroked, and the ground between lines that
    /// touch, to be filled.
    pub fn skeleton(&self) -> (Path, Path) {
        let mut lines = Path::new();
        let mut masses = Path::new();
        for row in self.rows.clone() {
            for run in runs(self.cols.clone(), |col| self.is_solid(row, col)) {
                if run.len() > 1
                    || !(self.is_solid(row + 1, run.start)
                        || self.is_solid(row.wrapping_sub(1), run.start))
                {
                    lines.line([
                        middle(row, run.start),
                        middle(row, run.end - 1) + point(1e-3, 0.0),
                    ]);
                }
                for thick in
                    runs(run, |col| self.is_solid(row + 1, col)).filter(|thick| thick.len() > 1)
                {
                    masses.rect(Rect {
                        min: middle(row, thick.start),
                        max: middle(row + 1, thick.end - 1),
                    });
                }
            }
        }
        for col in self.cols.clone() {
            for run in
                runs(self.rows.clone(), |row| self.is_solid(row, col)).filter(|run| run.len() > 1)
            {
                lines.line([middle(run.start, col), middle(run.end - 1, col)]);
            }
        }
        (lines, masses)
    }
}
