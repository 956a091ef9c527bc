//! A sequence of cells as lines on the page.

use mazewing_core::{Cell, Maze};

use crate::geometry::Geometry;
use crate::{Point, Rect};

/// How far short of a bridge's middle a line stops when it passes under.
const UNDER_A_BRIDGE: f64 = 0.46;

/// The lines that `moves` follow within `region`. Moves that join up make one line; a line breaks
/// at stairs and under a bridge, and has no point in the middle of a straight run.
pub fn lines_of(
    maze: &Maze,
    moves: impl IntoIterator<Item = (Cell, Cell)>,
    region: Rect,
) -> Vec<Vec<Point>> {
    let grid = maze.grid();
    let near = region.grown(2.5);
    let (mut lines, mut end): (Vec<Vec<Point>>, _) = (Vec::new(), None);
    for (from, to) in moves {
        let start = grid.centre(from);
        if !near.contains(start) || grid.position(from).floor != grid.position(to).floor {
            continue;
        }
        if end.replace(to) != Some(from) {
            lines.push(vec![start]);
        }
        for next in grid.waypoints(from, to) {
            if maze.is_woven() && (next - start).length() > 1.9 {
                extend(&mut lines, start.toward(next, (1.0 - UNDER_A_BRIDGE) / 2.0));
                lines.push(vec![next.toward(start, (1.0 - UNDER_A_BRIDGE) / 2.0)]);
            }
            extend(&mut lines, next);
        }
    }
    lines
}

fn extend(lines: &mut [Vec<Point>], next: Point) {
    let Some(line) = lines.last_mut() else { return };
    if let [.., before, last] = line[..]
        && (last - before).across().dot(next - last).abs() < 1e-9
        && (last - before).dot(next - last) > 0.0
    {
        line.pop();
    }
    line.push(next);
}

/// Each cell with the one after it.
pub fn moves_along(cells: impl IntoIterator<Item = Cell>) -> impl Iterator<Item = (Cell, Cell)> {
    let pairs = cells.into_iter().scan(None, |last: &mut Option<Cell>, cell| {
        Some(last.replace(cell).map(|from| (from, cell)))
    });
    pairs.flatten()
}
