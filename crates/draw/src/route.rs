//! A sequence of cells as lines on the page.

use std::f64::consts::TAU;

use mazewing_core::rules::Move;
use mazewing_core::{Cell, Maze, Route};

use crate::geometry::Geometry;
use crate::{Point, Rect};

/// How far short of a bridge's middle a line stops when it passes under.
const UNDER_A_BRIDGE: f64 = 0.46;

/// How far to the right of the middle of a passage a route keeps, where it may double back.
const LANE: f64 = 0.15;
const ARROWHEAD: f64 = 0.11;
/// The ring round a cell for the first wait there, and what each further wait adds.
const WAIT_RING: f64 = 0.27;
const WAIT_RING_GAP: f64 = 0.08;

/// With ice or the spider, the order of the moves is the answer, and a plain line would hide it.
fn needs_lanes(maze: &Maze) -> bool {
    maze.has_ice() || maze.spider().is_some()
}

/// How wide to draw [`lines_of_route`], as a share of a plain route's width.
pub fn width_share(maze: &Maze) -> f64 {
    if needs_lanes(maze) { 0.3 } else { 1.0 }
}

/// The lines that show a whole route within `region`. With ice or the spider they keep to the
/// right, have an arrowhead for each move, and ring a cell once for each wait in it.
pub fn lines_of_route(maze: &Maze, route: &Route, region: Rect) -> Vec<Vec<Point>> {
    if !needs_lanes(maze) {
        return lines_of(maze, route.steps(), region);
    }
    let centre = |cell: &Cell| maze.grid().centre(*cell);
    let lane = |run: &Vec<Cell>| keeping_right(&run.iter().map(centre).collect::<Vec<_>>());
    let mut lines: Vec<_> = route.runs().iter().filter(|run| run.len() > 1).map(lane).collect();
    let mut waits = 0.0;
    for (from, action) in route.cells().zip(route.actions()) {
        if let Move::Go(way) = action {
            let ahead = maze.step(from, way).map(|to| centre(&to) - centre(&from));
            lines.extend(ahead.map(|ahead| arrowhead(centre(&from), ahead)));
            waits = 0.0;
        } else {
            let radius = WAIT_RING + WAIT_RING_GAP * waits;
            let on_ring = |step| centre(&from) + Point::polar(radius, f64::from(step) * TAU / 32.0);
            lines.push((0..=32).map(on_ring).collect());
            waits += 1.0;
        }
    }
    lines
}

/// The line beside one through the middles of square cells.
fn keeping_right(centres: &[Point]) -> Vec<Point> {
    let headings: Vec<Point> = centres.windows(2).map(|pair| pair[1] - pair[0]).collect();
    let mut line = Vec::new();
    for (index, &centre) in centres.iter().enumerate() {
        let arriving = headings[index.saturating_sub(1)];
        let leaving = headings[index.min(headings.len() - 1)];
        match arriving.dot(leaving) {
            0.5.. => line.push(centre + arriving.across() * LANE),
            -0.5.. => line.push(centre + (arriving + leaving).across() * LANE),
            _ => line.extend([arriving, leaving].map(|heading| centre + heading.across() * LANE)),
        }
    }
    line
}

fn arrowhead(from: Point, ahead: Point) -> Vec<Point> {
    let tip = from + ahead * (0.5 + ARROWHEAD / 2.0) + ahead.across() * LANE;
    let barb = |side: f64| tip + (ahead.across() * side - ahead) * ARROWHEAD;
    vec![barb(-1.0), tip, barb(1.0)]
}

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
