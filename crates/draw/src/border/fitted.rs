//! Walls for a maze whose outer wall is a smooth outline instead of the steps of its cells.
//!
//! Each corner of the steps moves to the nearest point of the outline, and each step becomes the
//! stretch of outline between its corners. Inner walls that ended at a corner go on to its new
//! place. So the outermost cells change shape, but each keeps its neighbours and the puzzle stays
//! the same. Wherever the outline is too far off or would cut a passage, the step stays.

use std::collections::BTreeMap;

use mazewing_core::{Cell, Maze};

use super::outline::{Outline, OutlinePoint, STEP};
use super::{Entrance, ends};
use crate::geometry::{Geometry, Side};
use crate::walls::gap;
use crate::{Artwork, Path, Point, Region, RegionIndex, point};

/// How far a corner may move, in cells.
const REACH: f64 = 1.7;
/// How near a wall may come to the middle of a cell, where the route runs.
const CLEARANCE: f64 = 0.2;
/// The width of a corridor that leads from one part of the outline to another.
const JOIN_WIDTH: f64 = 0.84;
const ENTRANCE_WIDTH: f64 = 1.0;
/// A stretch of outline this short cannot lead round another part of the maze.
const SHORT_STRETCH: f64 = 2.5;

#[derive(Debug)]
pub(super) struct FittedWalls {
    pub inner: Vec<Side>,
    pub outer: Vec<Vec<Point>>,
    /// What was cut from the outer wall.
    pub in_entrances: Vec<Vec<Point>>,
}

/// The same for a corner whichever cell it was worked out from.
type CornerKey = [i64; 2];

fn key_of(at: Point) -> CornerKey {
    [at.x, at.y].map(|value| (value * 512.0 + 0.3).floor() as i64)
}

/// Where two steps meet.
#[derive(Default)]
struct Corner {
    at: Point,
    outward: Point,
    /// More than two where cells touch only at this corner.
    steps: u32,
    moved_to: Option<OutlinePoint>,
}

struct Fitter<'a> {
    maze: &'a Maze,
    outline: Outline,
    corners: BTreeMap<CornerKey, Corner>,
    /// The new places of the corners, sorted.
    taken: Vec<OutlinePoint>,
}

pub(super) fn fit(maze: &Maze, artwork: &Artwork) -> (FittedWalls, Vec<Entrance>) {
    let steps = steps_of(maze);
    let fitter = Fitter::new(maze, &with_joins(maze, &artwork.outline), &steps);

    // The stretches of one cell that follow each other are joined, so that an entrance can be
    // wider than one of them.
    let mut lines: Vec<(Cell, Vec<Point>)> = Vec::new();
    for steps in steps.chunk_by(|one, other| one.0 == other.0) {
        let stretches = steps.iter().map(|&(_, side)| fitter.stretch_for(side));
        lines.extend(chained(stretches).into_iter().map(|line| (steps[0].0, line)));
    }
    let mut entrances = Vec::new();
    let mut in_entrances = Vec::new();
    for cell in ends(maze) {
        let Some(door) = door_of(maze, artwork, cell) else { continue };
        if let Some((entrance, removed)) = cut_entrance(&mut lines, cell, door) {
            entrances.push(entrance);
            in_entrances.push(removed);
        }
    }
    let outer = lines.into_iter().map(|(_, line)| line).chain(fitter.loose_contours());
    let outer = outer.map(|line| thinned_out(&line)).collect();
    (FittedWalls { inner: fitter.inner_walls(), outer, in_entrances }, entrances)
}

fn open_cells(maze: &Maze) -> impl Iterator<Item = Cell> + '_ {
    maze.grid().cells().filter(|&cell| maze.is_open(cell))
}

/// The sides that have an open cell on one side only, each running clockwise round that cell.
fn steps_of(maze: &Maze) -> Vec<(Cell, Side)> {
    let grid = maze.grid();
    let mut steps = Vec::new();
    for cell in open_cells(maze) {
        for way in grid.sides(cell) {
            if grid.neighbour(cell, way).is_none_or(|next| !maze.is_open(next)) {
                steps.push((cell, grid.side(cell, way)));
            }
        }
    }
    steps
}

/// The outline, with a corridor along the cells that lie outside it to join its parts.
fn with_joins(maze: &Maze, outline: &Region) -> Region {
    let grid = maze.grid();
    let well_inside = RegionIndex::new(&outline.grown(-0.5 * CLEARANCE));
    let mut joins = Path::new();
    for cell in open_cells(maze).filter(|&cell| !well_inside.contains(grid.centre(cell))) {
        let neighbours = grid.sides(cell).iter().filter_map(|way| grid.neighbour(cell, way));
        for next in neighbours.filter(|&next| maze.is_open(next)) {
            joins.line([grid.centre(cell), grid.centre(next)]);
        }
    }
    outline.union(&Region::stroked(&joins, JOIN_WIDTH, 1.0))
}

impl<'a> Fitter<'a> {
    fn new(maze: &'a Maze, region: &Region, steps: &[(Cell, Side)]) -> Self {
        let mut corners: BTreeMap<CornerKey, Corner> = BTreeMap::new();
        for (_, side) in steps {
            let outward = (side.at(0.0) - side.at(1.0)).across().unit();
            for at in [side.at(0.0), side.at(1.0)] {
                let corner = corners.entry(key_of(at)).or_default();
                corner.at = at;
                corner.outward = corner.outward + outward;
                corner.steps += 1;
            }
        }
        let mut fitter = Self {
            maze,
            outline: Outline::new(region),
            corners: BTreeMap::new(),
            taken: Vec::new(),
        };
        for corner in corners.values_mut().filter(|corner| corner.steps == 2) {
            corner.moved_to = fitter.new_place(corner);
        }
        fitter.taken = corners.values().filter_map(|corner| corner.moved_to).collect();
        fitter.taken.sort_unstable();
        fitter.corners = corners;
        fitter
    }

    fn new_place(&self, corner: &Corner) -> Option<OutlinePoint> {
        // The far side of a narrow gap may be nearer, but it faces the other way.
        let faces_alike = |to| self.outline.outward(to).dot(corner.outward.unit()) > -0.3;
        let to = self.outline.nearest(corner.at, REACH, faces_alike)?;
        let on_the_way = |share: f64| corner.at.toward(self.outline.place(to), share);
        [0.25, 0.5, 0.75, 1.0]
            .into_iter()
            .all(|share| self.is_clear(on_the_way(share)))
            .then_some(to)
    }

    fn open_cell_at(&self, at: Point) -> Option<Cell> {
        self.maze.grid().cell_at(at).filter(|&cell| self.maze.is_open(cell))
    }

    fn is_clear(&self, at: Point) -> bool {
        let distance = |cell| (self.maze.grid().centre(cell) - at).length();
        self.open_cell_at(at).is_none_or(|cell| distance(cell) >= CLEARANCE)
    }

    fn moved(&self, at: Point) -> Option<OutlinePoint> {
        self.corners.get(&key_of(at))?.moved_to
    }

    /// The line that takes the place of a step.
    fn stretch_for(&self, step: Side) -> Vec<Point> {
        let [from, to] = [step.at(0.0), step.at(1.0)];
        let place = |at: Point| self.moved(at).map_or(at, |moved| self.outline.place(moved));
        let along_the_outline = self.moved(from).zip(self.moved(to));
        along_the_outline
            .and_then(|(first, last)| self.between(first, last))
            .unwrap_or_else(|| vec![place(from), place(to)])
    }

    /// The outline from one point on to another, if a wall may follow it.
    fn between(&self, first: OutlinePoint, last: OutlinePoint) -> Option<Vec<Point>> {
        if first.contour != last.contour {
            return None;
        }
        let contour = &self.outline.contours[first.contour];
        let count = (last.index + contour.len() - first.index) % contour.len();
        let indices = (0..=count).map(|offset| (first.index + offset) % contour.len());
        let is_taken = |index| {
            let is_own = index == first.index || index == last.index;
            !is_own && self.taken.binary_search(&OutlinePoint { index, ..first }).is_ok()
        };
        let is_short = count as f64 * STEP <= SHORT_STRETCH && 2 * count < contour.len();
        if !is_short && indices.clone().any(is_taken) {
            return None;
        }
        let points: Vec<Point> = indices.map(|index| contour[index]).collect();
        points.iter().all(|&at| self.is_clear(at)).then_some(points)
    }

    /// The contours with no cells beside them, such as the dot of an i.
    fn loose_contours(&self) -> impl Iterator<Item = Vec<Point>> + '_ {
        let is_loose = |&(index, points): &(usize, &Vec<Point>)| {
            self.taken.binary_search_by_key(&index, |taken| taken.contour).is_err()
                && points.iter().all(|&at| self.open_cell_at(at).is_none())
        };
        let loose = self.outline.contours.iter().enumerate().filter(is_loose);
        loose.map(|(_, points)| points.iter().chain(&points[..1]).copied().collect())
    }

    fn inner_walls(&self) -> Vec<Side> {
        let maze = self.maze;
        let grid = maze.grid();
        let mut walls = Vec::new();
        for cell in open_cells(maze) {
            for way in grid.sides(cell) {
                let side = grid.side(cell, way);
                let next = grid.neighbour(cell, way).filter(|&next| maze.is_open(next));
                if maze.tunnel_under(cell).is_some() {
                    // A crossing has no walls, only a post at each corner.
                    self.add_wall(Side::Line(side.at(0.0), side.at(1e-3)), &mut walls);
                } else if let Some(next) = next
                    && next > cell
                    && maze.tunnel_under(next).is_none()
                    && !maze.exits(cell).contains(way)
                {
                    self.add_wall(side, &mut walls);
                }
            }
        }
        walls
    }

    /// Adds a wall that stops at the outline, or goes on to it, where its corners have moved.
    fn add_wall(&self, side: Side, walls: &mut Vec<Side>) {
        let mut shifts = [point(0.0, 0.0); 2];
        for (end, shift) in [side.at(0.0), side.at(1.0)].into_iter().zip(&mut shifts) {
            let Some(moved) = self.moved(end) else { continue };
            let offset = self.outline.place(moved) - end;
            // A short extension would be a kink, so the wall leans instead.
            if offset.dot(self.outline.outward(moved)) > 0.45 {
                walls.push(Side::Line(end, end + offset));
            } else {
                *shift = offset;
            }
        }
        let at = |share: f64| side.at(share) + shifts[0].toward(shifts[1], share);
        match side {
            _ if shifts == [point(0.0, 0.0); 2] => walls.push(side),
            Side::Line(..) => walls.push(Side::Line(at(0.0), at(1.0))),
            Side::Arc(_) => {
                let quarters = [0.0, 0.25, 0.5, 0.75];
                walls.extend(quarters.map(|from| Side::Line(at(from), at(from + 0.25))));
            }
        }
    }
}

/// Joins each line to the one before if it begins where that ends, and the last to the first.
fn chained(lines: impl Iterator<Item = Vec<Point>>) -> Vec<Vec<Point>> {
    let meet = |one: &[Point], other: &[Point]| key_of(one[one.len() - 1]) == key_of(other[0]);
    let mut chains: Vec<Vec<Point>> = Vec::new();
    for line in lines {
        match chains.last_mut() {
            Some(chain) if meet(chain, &line) => chain.extend(&line[1..]),
            _ => chains.push(line),
        }
    }
    if let [first, .., last] = &mut chains[..]
        && meet(last, first)
    {
        last.extend(&first[1..]);
        chains.remove(0);
    }
    chains
}

/// Where the entrance of an end should be, if it is on the outside.
fn door_of(maze: &Maze, artwork: &Artwork, cell: Cell) -> Option<Point> {
    let grid = maze.grid();
    let is_near = |&door: &Point| (door - grid.centre(cell)).length() < REACH;
    let in_its_gap = || Some(grid.side(cell, gap(maze, cell)?).at(0.5));
    artwork.doors.iter().copied().find(is_near).or_else(in_its_gap)
}

/// Opens the outer wall of `cell` near `door`, and gives the entrance and the piece removed.
fn cut_entrance(
    lines: &mut Vec<(Cell, Vec<Point>)>,
    cell: Cell,
    door: Point,
) -> Option<(Entrance, Vec<Point>)> {
    let distance = |at: &Point| (*at - door).length();
    let remoteness = |line: &[Point]| line.iter().map(distance).fold(f64::INFINITY, f64::min);
    let own = (0..lines.len()).filter(|&index| lines[index].0 == cell && lines[index].1.len() > 1);
    let nearest = own
        .min_by(|&one, &other| remoteness(&lines[one].1).total_cmp(&remoteness(&lines[other].1)))?;
    let points = subdivided(&lines.swap_remove(nearest).1);

    let middle = (0..points.len())
        .min_by(|&one, &other| distance(&points[one]).total_cmp(&distance(&points[other])))?;
    let (mut first, mut last) = (middle, middle);
    while (points[last] - points[first]).length() < ENTRANCE_WIDTH
        && last - first < points.len() - 1
    {
        first = first.saturating_sub(1);
        last = (last + 1).min(points.len() - 1);
    }
    lines.push((cell, points[..=first].to_vec()));
    lines.push((cell, points[last..].to_vec()));
    let outward = (points[first] - points[last]).across().unit();
    let entrance = Entrance { cell, middle: points[first].toward(points[last], 0.5), outward };
    Some((entrance, points[first..=last].to_vec()))
}

/// An open line with points added at short steps.
fn subdivided(line: &[Point]) -> Vec<Point> {
    let mut points = vec![line[0]];
    for pair in line.windows(2) {
        let count = ((pair[1] - pair[0]).length() / (0.5 * STEP)).ceil().max(1.0);
        let at = |piece: u32| pair[0].toward(pair[1], f64::from(piece) / count);
        points.extend((1..=count as u32).map(at));
    }
    points
}

/// A line without the points that lie on a straight run, which would only make files larger.
fn thinned_out(line: &[Point]) -> Vec<Point> {
    const TOLERANCE: f64 = 0.0015;
    let mut kept = vec![line[0]];
    for pair in line[1..].windows(2) {
        let last = kept[kept.len() - 1];
        if (pair[1] - last).unit().across().dot(pair[0] - last).abs() > TOLERANCE {
            kept.push(pair[0]);
        }
    }
    kept.push(line[line.len() - 1]);
    kept
}
