//! Taking out what turn and perspective a view still has, by the direction of its walls.
//!
//! The walls of a square maze fall in two families, each of which meets in a vanishing point.
//! Looking along a family from the right point, its edges pile up in sharp heaps; the search is for
//! the sharpest.

use crate::read::picture::grid::edges;
use crate::read::picture::grid::edges::Edge;
use crate::read::picture::homography::Homography;
use crate::read::picture::plane::{Plane, X, Y, quantile};
use crate::read::picture::slices::{pause, pause_after_row};

/// The steepest slope tried: about 24°.
const MOST_SLOPE: f64 = 0.45;
const SLOPE_STEP: f64 = 0.005;
/// The most that slopes may change from the middle of a picture to its side.
const MOST_FAN: f64 = 0.2;

const MOST_EDGES: usize = 24_000;

/// A family of lines. The one through a point is known by `(at + lean · line) / (1 + fan · line)`.
#[derive(Clone, Copy, Default, PartialEq)]
struct Family {
    lean: f64,
    fan: f64,
}

/// The ink with its walls level and upright, and the way back; `None` if they are so already.
pub async fn straighten(ink: &Plane) -> Option<(Plane, Homography)> {
    /// Fewer line up by chance.
    const FEWEST_EDGES: usize = 40;
    /// How many times as long as wide a strip is.
    const STRIP: f64 = 2.5;
    /// Resampling blurs the ink, so it must sharpen one family by this much,
    const LEAST_GAIN: f64 = 1.12;
    /// and the two together by this.
    const LEAST_JOINT_GAIN: f64 = 1.2;
    /// How much sharper a family must be than one at right angles to the other.
    const LEAD_IF_SHORT: f64 = 1.25;
    /// The same, where its walls are long enough to be trusted.
    const LEAD: f64 = 1.05;
    let mut edges = [X, Y].map(|axis| {
        let all = edges::scan(ink, ink.bounds(), axis, 500);
        let every = all.len().div_ceil(MOST_EDGES).max(1);
        all.into_iter().step_by(every).filter(|edge| edge.slant < 1.0).collect::<Vec<_>>()
    });
    if edges.iter().any(|edges| edges.len() < FEWEST_EDGES) {
        return None;
    }
    let centre = [X, Y]
        .map(|axis| edges[axis].iter().map(|edge| edge.at).sum::<f64>() / edges[axis].len() as f64);
    for axis in [X, Y] {
        for edge in &mut edges[axis] {
            edge.at -= centre[axis];
            edge.line -= centre[1 - axis];
        }
    }
    let found = [find_family(&edges[X], None).await, find_family(&edges[Y], None).await];
    let gain = |axis: usize, family| {
        sharpness(&edges[axis], family, 1.5) / sharpness(&edges[axis], Family::default(), 1.5)
    };
    // In a long strip the short walls say little, but they are about square to the long ones.
    let lengths =
        [X, Y].map(|axis| edges[axis].iter().map(|edge| edge.line.abs()).fold(0.0, f64::max));
    let is_short = |axis: usize| STRIP * lengths[axis] < lengths[1 - axis];
    if [X, Y].into_iter().all(|axis| is_short(axis) || gain(axis, found[axis]) < LEAST_GAIN) {
        return None;
    }
    let mut families = found;
    for axis in [X, Y] {
        let square = Family { lean: -found[1 - axis].lean, fan: 0.0 };
        let square = find_family(&edges[axis], Some(square)).await;
        let lead = if is_short(axis) { LEAD_IF_SHORT } else { LEAD };
        if gain(axis, found[axis]) <= lead * gain(axis, square) {
            families[axis] = square;
        }
    }
    let [upright, level] = families;
    if gain(X, upright) * gain(Y, level) < LEAST_JOINT_GAIN {
        return None;
    }

    let weights = [-level.fan, -upright.fan, 1.0];
    let moved = |row: [f64; 3], by: f64| [0, 1, 2].map(|col| row[col] + by * weights[col]);
    let tilt = Homography([
        moved([1.0, -upright.lean, 0.0], centre[X]),
        moved([-level.lean, 1.0, 0.0], centre[Y]),
        weights,
    ]);
    let back = tilt.inverse();
    let (mut from, mut to) = ([f64::MAX; 2], [f64::MIN; 2]);
    for axis in [X, Y] {
        for edge in &edges[axis] {
            let offset = if axis == X { [edge.at, edge.line] } else { [edge.line, edge.at] };
            let at = back.apply([centre[X] + offset[X], centre[Y] + offset[Y]])[axis];
            (from[axis], to[axis]) = (from[axis].min(at), to[axis].max(at));
        }
    }
    let sides = [ink.width as f64, ink.height as f64];
    let reach = 0.75 * sides[X].max(sides[Y]);
    let from = [X, Y].map(|axis| (from[axis] - 8.0).max(-reach));
    let size = [X, Y].map(|axis| (to[axis] + 8.0).min(reach) - from[axis]);
    if size[X].min(size[Y]) < 4.0 || size[X] * size[Y] > 3.0 * sides[X] * sides[Y] {
        return None;
    }
    let tilt = Homography(tilt.0.map(|[x, y, one]| [x, y, one + x * from[X] + y * from[Y]]));
    let sample = |x: usize, y: usize| {
        (ink.blended(tilt.apply([x as f64 + 0.5, y as f64 + 0.5])) + 0.5) as u8
    };
    let mut straight = Plane::new(size[X] as usize, size[Y] as usize);
    for (y, row) in straight.data.chunks_mut(straight.width).enumerate() {
        row.iter_mut().enumerate().for_each(|(x, tone)| *tone = sample(x, y));
        pause_after_row(y, row.len()).await;
    }
    Some((straight, tilt))
}

/// The best family near `from`, or else anywhere.
async fn find_family(edges: &[Edge], from: Option<Family>) -> Family {
    /// Beyond this the far side shrinks to a heap, which is sharp but means nothing.
    const STEEPEST_FAN: f64 = 0.35;
    let reach = |of: fn(&Edge) -> f64| {
        quantile(&mut edges.iter().map(of).collect::<Vec<_>>(), 0.98).max(4.0)
    };
    let wide = reach(|edge| edge.at.abs());
    let tall = reach(|edge| edge.line.abs());
    let mut best = from.unwrap_or_else(|| {
        // Many tiles follow a strong perspective; few suit a small maze.
        let rough = [6, 3, 1].map(|tiles| rough_family(edges, tiles, wide, tall));
        let scored =
            rough.map(|family| (sharpness(edges, family, (0.008 * tall).max(1.5)), family));
        scored.into_iter().fold(scored[0], |best, next| if next.0 > best.0 { next } else { best }).1
    });
    // The step is how far a corner moves, in pixels.
    let mut step = (0.015 * tall).max(1.0);
    while step > 0.1 {
        pause().await;
        let score = |family| sharpness(edges, family, step.max(1.5));
        let mut best_score = score(best);
        for _ in 0..8 {
            let from = best;
            for (lean, fan) in [
                (1.0, 0.0),
                (-1.0, 0.0),
                (0.0, 1.0),
                (0.0, -1.0),
                (0.5, 0.5),
                (0.5, -0.5),
                (-0.5, 0.5),
                (-0.5, -0.5),
            ] {
                let tried = Family {
                    lean: from.lean + lean * step / tall,
                    fan: from.fan + fan * step / (tall * wide),
                };
                let tried_score =
                    if tried.fan.abs() * tall < STEEPEST_FAN { score(tried) } else { 0.0 };
                if tried_score > best_score {
                    best = tried;
                    best_score = tried_score;
                }
            }
            if best == from {
                break;
            }
        }
        step /= 2.0;
    }
    best
}

/// Within a small tile the lines are parallel, so each tile can score all slopes once, and vote on
/// the families.
fn rough_family(edges: &[Edge], side: usize, wide: f64, tall: f64) -> Family {
    let mut tiles = vec![Vec::new(); side * side];
    let part =
        |at: f64, reach: f64| (((at / reach + 1.0) / 2.0 * side as f64) as usize).min(side - 1);
    let some = edges.iter().step_by(edges.len().div_ceil(300 * side * side + 2000));
    some.for_each(|edge| tiles[part(edge.line, tall) * side + part(edge.at, wide)].push(*edge));
    let steps = (MOST_SLOPE / SLOPE_STEP) as i32;
    let bin = (2.0 * tall / side as f64 * SLOPE_STEP).max(1.5);
    let mut votes = Vec::new();
    for tile in tiles.iter().filter(|tile| tile.len() > 4) {
        let count = tile.len() as f64;
        let mean = |of: fn(&Edge) -> f64| tile.iter().map(of).sum::<f64>() / count;
        let score = |step| {
            sharpness(tile, Family { lean: f64::from(step) * SLOPE_STEP, fan: 0.0 }, bin)
                / count.sqrt()
        };
        votes.push((
            mean(|edge| edge.at),
            mean(|edge| edge.line),
            (-steps..=steps).map(score).collect::<Vec<_>>(),
        ));
    }
    let fans = if side > 1 { (MOST_FAN.min(0.3 * wide / tall) / SLOPE_STEP) as i32 } else { 0 };
    let mut best = (0.0, Family::default());
    // From the least fan outward, so that a tie goes to the plainer answer.
    for fan in (0..=fans).flat_map(|fan| [fan, -fan]).map(|fan| f64::from(fan) * SLOPE_STEP / wide)
    {
        for lean in (-steps..=steps).map(|step| f64::from(step) * SLOPE_STEP) {
            let vote = |(at, line, scores): &(f64, f64, Vec<f64>)| {
                let local = lean - fan * (at + lean * line) / (1.0 + fan * line);
                scores
                    [((local / SLOPE_STEP + f64::from(steps) + 0.5) as usize).min(scores.len() - 1)]
            };
            let total: f64 = votes.iter().map(vote).sum();
            if total > best.0 {
                best = (total, Family { lean, fan });
            }
        }
    }
    best.1
}

/// The sum of the squares of the heaps, with the edges that enter a wall heaped apart from those
/// that leave one.
fn sharpness(edges: &[Edge], family: Family, width: f64) -> f64 {
    let place = |edge: &Edge| {
        2.0 * (edge.at + family.lean * edge.line)
            / ((1.0 + family.fan * edge.line).max(0.3) * width)
    };
    let (least, most) = edges
        .iter()
        .map(place)
        .fold((f64::MAX, f64::MIN), |(least, most), at| (least.min(at), most.max(at)));
    let mut bins = vec![[0.0; 2]; (most - least) as usize + 10];
    for edge in edges {
        let at = place(edge) - least + 4.0;
        let first = at as usize;
        let part = at - (at as usize) as f64;
        let side = usize::from(edge.enters);
        bins[first][side] += 1.0 - part;
        bins[first + 1][side] += part;
    }
    // Smoothing makes the sum all but independent of where the bins happen to fall.
    let heap = |five: &[[f64; 2]], side: usize| {
        five[0][side] + 3.0 * (five[1][side] + five[3][side]) + 4.0 * five[2][side] + five[4][side]
    };
    bins.windows(5).map(|five| heap(five, 0).powi(2) + heap(five, 1).powi(2)).sum()
}
