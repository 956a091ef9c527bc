//! Moving a route over pixels, which hugs the walls, to the middle of its corridors.
//!
//! The route is a string of beads that the walls push away and its neighbours pull straight. No
//! bead moves, or lies from the next, by as much as its distance from a wall, so the string never
//! crosses one.

use mazewing_core::Maze;

use super::plane::{Plane, Point, X, Y, distance};
use super::slices::{pause, pause_after_row};

const ROUNDS: usize = 40;
/// The last rounds only smooth.
const SMOOTHING_ROUNDS: usize = 3;

/// How far each pixel is from a wall, up to a limit.
pub struct Clearance {
    distances: Plane,
    /// The pixels in one unit of `distances`.
    unit: f64,
}

impl Clearance {
    /// A chamfer distance transform. Beyond `most`, the middle of a room is no better than its
    /// side. `open` is 0 at walls.
    pub async fn of(open: &Plane, most: f64) -> Self {
        let (width, height) = (open.width, open.height);
        let straight = 5;
        let diagonal = 7;
        let far = (5.0 * most).clamp(5.0, 60_000.0) as u16;
        let mut steps: Vec<u16> =
            open.data.iter().map(|&open| if open != 0 { far } else { 0 }).collect();
        // The second pass is the first again, on the picture turned half round.
        for _ in 0..2 {
            for y in 1..height {
                pause_after_row(y, width).await;
                for x in 1..width.saturating_sub(1) {
                    let at = y * width + x;
                    let by_side = steps[at - 1].min(steps[at - width]) + straight;
                    let by_corner = steps[at - width - 1].min(steps[at - width + 1]) + diagonal;
                    steps[at] = steps[at].min(by_side).min(by_corner);
                }
            }
            steps.reverse();
        }
        let shrink = far.div_ceil(255);
        let data = steps.iter().map(|step| (step / shrink) as u8).collect();
        Self { distances: Plane { width, height, data }, unit: f64::from(shrink) / 5.0 }
    }

    /// From a point to the face of the nearest wall.
    pub fn at(&self, point: Point) -> f64 {
        (self.distances.blended(point) * self.unit - 0.5).max(0.1)
    }
}

pub async fn centred(maze: &Maze, mut beads: Vec<Point>, corridor: f64) -> Vec<Point> {
    if beads.len() < 3 || corridor < 2.0 {
        return beads;
    }
    let grid = maze.grid();
    let mut open = Plane::new(grid.cols() as usize, grid.rows() as usize);
    let mut cells = grid.cells();
    for (y, row) in open.data.chunks_mut(open.width).enumerate() {
        row.iter_mut().zip(&mut cells).for_each(|(open, cell)| *open = maze.is_open(cell).into());
        pause_after_row(y, row.len()).await;
    }
    let clearance = Clearance::of(&open, 0.8 * corridor + 1.0).await;
    for round in 0..ROUNDS {
        let push = if round + SMOOTHING_ROUNDS < ROUNDS { 0.6 } else { 0.0 };
        let mut moved = beads.clone();
        for (bead, three) in moved[1..].iter_mut().zip(beads.windows(3)) {
            let before = three[0];
            let here = three[1];
            let after = three[2];
            let room = clearance.at(here);
            let span = distance(before, after).max(1e-6);
            let normal = [(before[Y] - after[Y]) / span, (after[X] - before[X]) / span];
            let aside =
                |by: f64| clearance.at([here[X] + normal[X] * by, here[Y] + normal[Y] * by]);
            let shove = push * (aside(0.7 * room) - aside(-0.7 * room)) / 2.0;
            let step = [X, Y].map(|axis| {
                normal[axis] * shove + (before[axis] + after[axis] - 2.0 * here[axis]) / 4.0
            });
            let share = (0.5 * room / distance(step, [0.0; 2]).max(1e-6)).min(1.0);
            *bead = [X, Y].map(|axis| here[axis] + step[axis] * share);
        }
        beads = respaced(&moved, &clearance);
        pause().await;
    }
    beads
}

fn respaced(beads: &[Point], clearance: &Clearance) -> Vec<Point> {
    let mut kept = vec![beads[0]];
    for (index, &bead) in beads.iter().enumerate().skip(1) {
        let last = kept[kept.len() - 1];
        let gap = distance(last, bead);
        let room = clearance.at(bead).min(clearance.at(last));
        if gap > (0.8 * room).max(1.2) {
            kept.push([X, Y].map(|axis| (last[axis] + bead[axis]) / 2.0));
        }
        if gap > 0.35 * room || index + 1 == beads.len() {
            kept.push(bead);
        }
    }
    kept
}
