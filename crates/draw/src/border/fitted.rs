//! Walls for a maze whose outer wall is a smooth outline instead of the steps of its cells.
//!
//! Each corner of the steps moves to the nearest point of the outline, and each step becomes the
//! stretch of outline between its corners. Inner walls that ended at a corner go on to its new
//! place. So the outermost cells change shape, but each keeps its neighbours and the puzzle stays
//! the same. Wherever the outline is too far off or would cut a passage, the step stays.

use std::collections::{BTreeMap, BTreeSet};

use mazewing_core::{Cell, Maze};

use super::outline::{Outline, OutlinePoint, STEP};
use super::{Entrance, ends};
use crate::geometry::{Geometry, Side};
use crate::walls::gap;
use crate::{Artwork, Path, Point, Region, RegionIndex};

/// How far a corner may move, in cells.
const REACH: f64 = 1.7;
/// How near a wall may come to a route.
const CLEARANCE: f64 = 0.2;
/// The width of a corridor that leads from one part of the outline to another.
const JOIN_WIDTH: f64 = 0.84;
/// How far outward a corner may move before its walls get an extension.
const LONGEST_LEAN: f64 = 0.45;
const ENTRANCE_WIDTH: f64 = 1.0;
/// A stretch of outline this short cannot lead round another part of the maze.
const SHORT_STRETCH: f64 = 2.5;

#[derive(Clone, Debug)]
pub(super) struct FittedWalls {
    pub inner: Vec<Side>,
    pub outer: Vec<Vec<Point>>,
    /// What was cut from the outer wall.
    pub in_entrances: Vec<Vec<Point>>,
    /// What lies between each step and the wall that replaces it, with the step's cell. It runs
    /// clockwise where the cell gains it, and the other way where the cell loses it.
    pub margins: Vec<(Cell, Vec<Point>)>,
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
    let mut margins = Vec::new();
    for steps in steps.chunk_by(|one, other| one.0 == other.0) {
        let stretches: Vec<_> = steps.iter().map(|&(_, side)| fitter.stretch_for(side)).collect();
        for (&(cell, side), stretch) in steps.iter().zip(&stretches) {
            margins.push((cell, [&[side.at(0.0)], &stretch[..], &[side.at(1.0)]].concat()));
        }
        lines.extend(chained(stretches.into_iter()).into_iter().map(|line| (steps[0].0, line)));
    }
    let followed: BTreeSet<CornerKey> =
        lines.iter().flat_map(|(_, line)| line).copied().map(key_of).collect();
    let mut entrances = Vec::new();
    let mut in_entrances = Vec::new();
    for cell in ends(maze) {
        let Some(door) = door_of(maze, artwork, cell) else { continue };
        if let Some((entrance, removed)) = cut_entrance(&mut lines, cell, door) {
            entrances.push(entrance);
            in_entrances.push(removed);
        }
    }
    let rest = fitter.rest_of_outline(&followed, &entrances);
    let outer =
        lines.iter().map(|(_, line)| line).chain(&rest).map(|line| thinned_out(line)).collect();
    (FittedWalls { inner: fitter.inner_walls(), outer, in_entrances, margins }, entrances)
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

/// The outline, with a corridor along each passage that leaves it: to join its parts, or to cross a
/// notch that is finer than the cells.
fn with_joins(maze: &Maze, outline: &Region) -> Region {
    let grid = maze.grid();
    let well_inside = RegionIndex::new(&outline.grown(-CLEARANCE));
    let mut joins = Path::new();
    for cell in open_cells(maze) {
        for door in doors(maze, cell) {
            let ends = [grid.centre(cell), door];
            if ![0.0, 0.5, 1.0]
                .into_iter()
                .all(|share| well_inside.contains(ends[0].toward(door, share)))
            {
                joins.line(ends);
            }
        }
    }
    outline.union(&Region::stroked(&joins, JOIN_WIDTH, 1.0))
}

/// The middles of the open sides of a cell.
fn doors(maze: &Maze, cell: Cell) -> impl Iterator<Item = Point> + '_ {
    let is_crossing = maze.tunnel_under(cell).is_some();
    let ways = if is_crossing { maze.grid().sides(cell) } else { maze.exits(cell) };
    ways.iter().map(move |way| maze.grid().side(cell, way).at(0.5))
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
        self.is_line_clear(corner.at, self.outline.place(to)).then_some(to)
    }

    fn open_cell_at(&self, at: Point) -> Option<Cell> {
        self.maze.grid().cell_at(at).filter(|&cell| self.maze.is_open(cell))
    }

    /// Whether a wall here would keep off the lines that a route can follow.
    fn is_clear(&self, at: Point) -> bool {
        let Some(cell) = self.open_cell_at(at) else { return true };
        let centre = self.maze.grid().centre(cell);
        let distance = |door: Point| {
            let share =
                (at - centre).dot(door - centre) / (door - centre).dot(door - centre).max(1e-9);
            (centre.toward(door, share.clamp(0.0, 1.0)) - at).length()
        };
        doors(self.maze, cell).chain([centre]).all(|door| distance(door) >= 0.95 * CLEARANCE)
    }

    fn is_line_clear(&self, from: Point, to: Point) -> bool {
        subdivided(&[from, to], STEP).into_iter().all(|at| self.is_clear(at))
    }

    fn moved(&self, at: Point) -> Option<OutlinePoint> {
        self.corners.get(&key_of(at))?.moved_to
    }

    /// The line that takes the place of a step.
    fn stretch_for(&self, step: Side) -> Vec<Point> {
        let [from, to] = [step.at(0.0), step.at(1.0)];
        let place = |at: Point| self.moved(at).map_or(at, |moved| self.outline.place(moved));
        let along_the_outline = self.moved(from).zip(self.moved(to));
        along_the_outline.and_then(|(first, last)| self.between(first, last)).unwrap_or_else(|| {
            match self.is_line_clear(place(from), place(to)) {
                true => vec![place(from), place(to)],
                false => vec![place(from), from, to, place(to)],
            }
        })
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

    /// What no wall follows, such as the dot of an i or a handle too thin for cells. It is drawn all
    /// the same, except across a cell or an entrance.
    fn rest_of_outline(
        &self,
        followed: &BTreeSet<CornerKey>,
        entrances: &[Entrance],
    ) -> Vec<Vec<Point>> {
        /// A shorter piece is only a corner that a wall has cut.
        const FEWEST_POINTS: usize = 12;

        let is_left = |at: &Point| {
            !followed.contains(&key_of(*at))
                && self.open_cell_at(*at).is_none()
                && entrances
                    .iter()
                    .all(|entrance| (entrance.middle - *at).length() > 0.8 * ENTRANCE_WIDTH)
        };
        let mut rest = Vec::new();
        for contour in &self.outline.contours {
            // Beginning at a gap keeps each piece whole.
            let first = contour.iter().position(|at| !is_left(at)).unwrap_or(0);
            let round: Vec<Point> =
                contour.iter().cycle().skip(first).take(contour.len() + 1).copied().collect();
            rest.extend(
                round
                    .split(|at| !is_left(at))
                    .filter(|piece| piece.len() >= FEWEST_POINTS)
                    .map(<[Point]>::to_vec),
            );
        }
        rest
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
        let ends = [side.at(0.0), side.at(1.0)];
        let offsets = ends.map(|end| {
            self.moved(end)
                .map(|moved| (self.outline.place(moved) - end, self.outline.outward(moved)))
        });
        // A short extension would be a kink, so the wall leans instead, unless it would then be in the way.
        let mut leans = offsets.map(|offset| {
            offset
                .filter(|&(offset, outward)| offset.dot(outward) < LONGEST_LEAN)
                .map(|(offset, _)| offset)
        });
        let [first, last] = leans.map(Option::unwrap_or_default);
        let at = |share: f64| side.at(share) + first.toward(last, share);
        let pieces = match side {
            Side::Line(..) => 1,
            Side::Arc(_) => 4,
        };
        let points: Vec<Point> =
            (0..=pieces).map(|piece| at(f64::from(piece) / f64::from(pieces))).collect();
        if leans != [None; 2] && points.windows(2).all(|pair| self.is_line_clear(pair[0], pair[1]))
        {
            walls.extend(points.windows(2).map(|pair| Side::Line(pair[0], pair[1])));
        } else {
            leans = [None; 2];
            walls.push(side);
        }
        for index in (0..2).filter(|&index| leans[index].is_none()) {
            walls.extend(
                offsets[index]
                    .map(|(offset, _)| Side::Line(ends[index], ends[index] + offset))
                    .filter(|line| line.length() > 1e-3),
            );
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
    let points = subdivided(&lines.swap_remove(nearest).1, 0.5 * STEP);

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
fn subdivided(line: &[Point], step: f64) -> Vec<Point> {
    let mut points = vec![line[0]];
    for pair in line.windows(2) {
        let count = ((pair[1] - pair[0]).length() / step).ceil().max(1.0);
        let at = |piece: u32| pair[0].toward(pair[1], f64::from(piece) / count);
        points.extend((1..=count as u32).map(at));
    }
    points
}

/// A line without the points that lie on a straight run, which would only make files larger.
fn thinned_out(line: &[Point]) -> Vec<Point> {
    const TOLERANCE: f64 = 0.004;
    let mut kept = vec![line[0]];
    let mut last = 0;
    for next in 2..line.len() {
        let across = (line[next] - line[last]).unit().across();
        let strays = |index: usize| across.dot(line[index] - line[last]).abs() > TOLERANCE;
        if strays(next - 1) || strays(last.midpoint(next)) {
            last = next - 1;
            kept.push(line[last]);
        }
    }
    kept.push(line[line.len() - 1]);
    kept
}
