//! Telling a block by the steps in brightness at its sides.
//!
//! Under glare a wall may be lighter than the road elsewhere. But glare changes smoothly, so the
//! wall still steps up to the road beside it.

use crate::read::picture::plane::{Plane, Point, Rect, beside, middle_of, moved, normal};
use crate::read::picture::regions::{ROAD, WALL};

/// In a smaller block, in pixels, the blur of its sides reaches its middle.
pub const LEAST_BLOCK: f64 = 7.0;
/// The least step, in levels, that grain does not make.
const LEAST_STEP: f64 = 9.0;
/// How many blocks round a doubtful one are looked at too.
const REACH: usize = 1;
/// Where a side is crossed, in blocks from its middle.
const LANES: [f64; 5] = [-0.3, -0.15, 0.0, 0.15, 0.3];
/// Where each lane is sampled, in blocks from the side.
const NEAR: f64 = 0.22;
const FAR: f64 = 0.62;

/// The blocks, with those round `doubts` as their sides show them. `level` gives the brightness at
/// a point of the grid.
pub fn corrected<'a>(
    blocks: &Plane,
    doubts: impl Iterator<Item = &'a [usize; 2]>,
    level: impl Fn(Point) -> Option<f64>,
) -> Plane {
    let mut blocks = blocks.map(|block| if block == WALL { WALL } else { ROAD });
    let bounds = blocks.bounds();
    let mut pending: Vec<[usize; 2]> =
        doubts.flat_map(|&block| Rect::of_pixel(block).grown(REACH, bounds).pixels()).collect();
    pending.sort_unstable();
    pending.dedup();
    let mut even = Vec::new();
    for block @ [x, y] in pending {
        let ways = [[0.0, -1.0], [-1.0, 0.0], [1.0, 0.0], [0.0, 1.0]];
        let steps = ways.into_iter().filter_map(|way| step(middle_of(block), way, &level));
        match steps.filter(|step| step.abs() >= LEAST_STEP).reduce(|sum, step| sum + step) {
            Some(rise) => blocks.set(x, y, if rise > 0.0 { WALL } else { ROAD }),
            None => even.push(block),
        }
    }
    // A block with no step at any side is a crossing, and like its neighbours.
    for block @ [x, y] in even {
        let walls = beside(block).iter().filter(|&&[x, y]| blocks.get(x, y) == Some(WALL)).count();
        if walls != 2 {
            blocks.set(x, y, if walls > 2 { WALL } else { ROAD });
        }
    }
    blocks
}

/// How much the brightness rises on leaving a block by one side, apart from any slope.
fn step(middle: Point, way: Point, level: &impl Fn(Point) -> Option<f64>) -> Option<f64> {
    let side = moved(middle, way, 0.5);
    let mean = |offset: f64| {
        let lanes = LANES.map(|lane| level(moved(moved(side, normal(way), lane), way, offset)));
        Some(lanes.into_iter().sum::<Option<f64>>()? / LANES.len() as f64)
    };
    let at_side = |sign: f64| {
        let near = mean(sign * NEAR)?;
        Some(near + (near - mean(sign * FAR)?) * NEAR / (FAR - NEAR))
    };
    Some(at_side(1.0)? - at_side(-1.0)?)
}
