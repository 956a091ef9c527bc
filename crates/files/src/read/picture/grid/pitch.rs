//! How far apart the walls stand, and how thick they are.
//!
//! From the start of one wall to the start of the next is always a whole number of pitches. Such
//! short distances stay true in a bent photo, where positions across the whole page do not.

use std::f64::consts::TAU;

use super::edges::Edge;
use crate::read::picture::plane::{X, Y, narrow, quantile};

/// Walls that take this share of the pitch are as thick as the corridors, near enough.
const BLOCK_SHARE: f64 = 0.44;
const LEAST_PITCH: f64 = 1.9;
const MOST_DISTANCES: usize = 1500;

/// A guess at the grid along one axis, in pixels.
#[derive(Clone, Copy, Debug)]
pub struct Spacing {
    /// The size of a cell or a block.
    pub unit: f64,
    /// How far a wall's faces stand out from the grid line: half of a thin wall, or what blur adds
    /// to a block.
    pub bulge: f64,
    /// The width of the narrow corridors.
    pub corridor: f64,
}

/// A guess at the grid.
#[derive(Clone, Copy, Debug)]
pub struct Pitch {
    pub blocks: bool,
    pub axes: [Spacing; 2],
    /// Whether even the narrow walls and corridors take more than one block.
    pub is_fine: bool,
}

struct Runs {
    distances: Vec<f64>,
    walls: Vec<f64>,
    wall: f64,
    corridor: f64,
}

impl Runs {
    fn of(edges: &[Edge]) -> Self {
        let between = |apart: usize, entering: Option<bool>| -> Vec<f64> {
            let pairs = edges.iter().zip(edges.iter().skip(apart));
            let fit = pairs
                .filter(|(from, to)| from.line == to.line && from.is_square() && to.is_square());
            let all: Vec<f64> = fit
                .filter(|(from, _)| entering.is_none_or(|enters| from.enters == enters))
                .map(|(from, to)| to.at - from.at)
                .collect();
            all.iter().step_by(all.len().div_ceil(MOST_DISTANCES).max(1)).copied().collect()
        };
        let mut walls = between(1, Some(true));
        let wall = narrow(&mut walls);
        let corridor = narrow(&mut between(1, Some(false)));
        Self { distances: between(2, None), walls, wall, corridor }
    }

    /// The periods that the distances agree with, longest first.
    fn periods(&mut self) -> Vec<f64> {
        /// Over more periods, a small error in one adds up to a whole.
        const MOST_PERIODS: f64 = 4.5;
        /// In median distances, most of which are one period or two.
        const LONGEST: f64 = 1.3;
        /// Fine enough to land on the peak that distances of several periods make.
        const STEP: f64 = 0.994;
        /// In periods from a whole number of them.
        const OUTLIER: f64 = 0.3;
        /// Chance gives less.
        const LEAST_AGREEMENT: f64 = 0.3;
        /// The true period may score this much worse than a fraction of itself.
        const LEAST_OF_BEST: f64 = 0.4;
        let short = quantile(&mut self.distances, 0.2);
        let median = quantile(&mut self.distances, 0.5);
        let near = |period: f64| {
            self.distances
                .iter()
                .filter(move |&&distance| distance <= median.max(MOST_PERIODS * period))
        };
        let agreement = |period: f64| {
            let sums = near(period)
                .fold((0.0, 0.0), |(sum, count), d| (sum + (TAU * d / period).cos(), count + 1.0));
            sums.0 / f64::max(sums.1, 1.0)
        };
        let tried = std::iter::successors(Some(LONGEST * median), |period| Some(period * STEP));
        let scores: Vec<(f64, f64)> = tried
            .take_while(|&period| period >= LEAST_PITCH.max(short / 16.0))
            .map(|p| (p, agreement(p)))
            .collect();
        let best = scores.iter().map(|score| score.1).fold(0.0, f64::max);
        let peaks =
            scores.windows(3).filter(|three| three[1].1 > three[0].1 && three[1].1 >= three[2].1);
        let refined = |period: f64| {
            let close = near(period)
                .map(|d| (d, (d / period).round()))
                .filter(|(d, n)| (*d / period - n).abs() < OUTLIER);
            let (sum, weight) =
                close.fold((0.0, 0.0), |(sum, weight), (d, n)| (sum + d * n, weight + n * n));
            if weight > 0.0 { sum / weight } else { period }
        };
        peaks
            .filter(|three| three[1].1 > f64::max(LEAST_AGREEMENT, LEAST_OF_BEST * best))
            .map(|three| refined(three[1].0))
            .take(5)
            .collect()
    }

    /// Whether the period is that of single blocks, and not of a wall and a corridor together.
    fn is_one_block(&self, period: f64) -> bool {
        self.wall + self.corridor > 1.5 * period && self.wall > 0.6 * period
    }

    fn spacing(&self, period: f64, blocks: bool) -> Spacing {
        let of_whole_blocks = |unit: f64| {
            let sum = |of: fn(f64) -> f64| {
                self.walls.iter().map(|wall| of(TAU * wall / unit)).sum::<f64>()
            };
            (unit, (sum(f64::sin).atan2(sum(f64::cos)) / TAU).clamp(-0.16, 0.16) * unit / 2.0)
        };
        let (unit, bulge) = if !blocks {
            (period, self.wall / 2.0)
        } else if self.is_one_block(period) {
            of_whole_blocks(period)
        } else if self.wall > 0.9 * period && self.corridor > 0.4 * period {
            // Both do not fit in one period, so the walls are two blocks thick, as between rooms.
            of_whole_blocks(period / 2.0)
        } else {
            (period / 2.0, (self.wall - period / 2.0) / 2.0)
        };
        Spacing { unit, bulge, corridor: if blocks { self.corridor } else { period - self.wall } }
    }
}

/// The grids that the edges along each axis allow, the likeliest first.
pub fn guesses(edges: &[Vec<Edge>; 2], sides: [f64; 2]) -> Vec<Pitch> {
    /// Widths that differ by less are those of one block, blurred.
    const ALIKE: f64 = 1.2;
    /// Cells along the longer side.
    const SEVERAL: f64 = 4.5;
    /// Mazes drawn in text have cells two or three times as wide as tall.
    const MOST_PROVEN_STRETCH: f64 = 4.0;
    /// A guess of two cells to one, or three to two, is likelier a missed line.
    const MOST_STRETCH: f64 = 1.45;
    /// Fitting the lattice corrects a smaller difference.
    const SAME_UNIT: f64 = 0.02;
    /// Two, with room for error.
    const FEWEST_CELLS: f64 = 1.7;
    let mut runs = [X, Y].map(|axis| Runs::of(&edges[axis]));
    let [across, down] = [X, Y].map(|axis| runs[axis].periods());
    let mut pairs: Vec<[f64; 2]> =
        across.iter().flat_map(|&x| down.iter().map(move |&y| [x, y])).collect();
    pairs.sort_by(|one, other| (other[X] * other[Y]).total_cmp(&(one[X] * one[Y])));
    // A small maze may have too few walls one way to show its pitch; its cells are then taken to be
    // square.
    let square = [across.first(), down.first()].into_iter().flatten().copied().reduce(f64::min);
    if let Some(period) = square {
        pairs.insert(pairs.len().min(1), [period; 2]);
    }

    // A few blocks show no period at all, but their narrowest walls and corridors are all of one
    // size.
    let mut widths = [runs[X].wall, runs[X].corridor, runs[Y].wall, runs[Y].corridor];
    widths.sort_by(f64::total_cmp);
    if widths[0] >= LEAST_PITCH && widths[2] < ALIKE * widths[0] {
        pairs.insert(pairs.len().min(2), [widths[1]; 2]);
    }

    let mut guesses: Vec<Pitch> = Vec::new();
    for (rank, periods) in pairs.into_iter().enumerate() {
        let share = (runs[X].wall / periods[X] + runs[Y].wall / periods[Y]) / 2.0;
        let blocks = share >= BLOCK_SHARE;
        let axes = [X, Y].map(|axis| runs[axis].spacing(periods[axis], blocks));
        let counts = [X, Y].map(|axis| sides[axis] / axes[axis].unit);
        let longer = if axes[X].unit > axes[Y].unit { X } else { Y };
        // Only the plainest guess, borne out by several cells, may have cells far from square.
        let most_stretch =
            if rank == 0 && counts[longer] > SEVERAL { MOST_PROVEN_STRETCH } else { MOST_STRETCH };
        let is_new = |old: &Pitch| {
            old.blocks != blocks
                || [X, Y]
                    .iter()
                    .any(|&axis| (old.axes[axis].unit / axes[axis].unit - 1.0).abs() > SAME_UNIT)
        };
        if axes[longer].unit <= most_stretch * axes[1 - longer].unit
            && axes.iter().all(|axis| axis.unit >= 0.95 && axis.corridor > 0.5)
            && counts.iter().all(|&count| count > FEWEST_CELLS)
            && guesses.iter().all(is_new)
        {
            let is_fine = blocks
                && [X, Y]
                    .iter()
                    .any(|&axis| runs[axis].wall + runs[axis].corridor > 2.5 * axes[axis].unit);
            guesses.push(Pitch { blocks, axes, is_fine });
        }
    }
    guesses.truncate(4);
    guesses
}
