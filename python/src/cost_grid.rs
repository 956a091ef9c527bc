//! Dijkstra's algorithm on an array of floats, which a maze's whole costs cannot hold.
//!
//! It spreads from the goals, so one search gives both a distance field and, if it stops at the
//! start, a route to the nearest goal. A cell's priority is its distance plus its own cost, which
//! is the least that it can offer a neighbour.

use std::f64::consts::SQRT_2;

use numpy::{IntoPyArray, PyReadonlyArray1, PyReadonlyArray2, PyReadwriteArray2};
use prefetch_index::prefetch_index;
use pyo3::prelude::*;

use crate::cost_queue::{CostQueue, SortedBuckets, UnsortedBuckets};
use crate::error::{Error, Result};
use crate::maze::Array;

/// With their border, these still have indices of 32 bits.
pub const MAX_CELLS: u64 = 1_000_000_000;
/// A route's sum stays far below infinity.
const MAX_COST: f64 = 1e290;
const CELLS_BETWEEN_LOOKS: usize = 1 << 20;
const CELLS_IN_A_PASS: usize = 64;
/// In cells.
const HALF_A_CACHE_LINE: usize = 4;
/// The distance of a wall, which no route can improve.
const WALL: f64 = f64::NEG_INFINITY;
const AT_GOAL: u8 = u8::MAX;

struct CostSearch<'a> {
    costs: &'a [f64],
    distances: &'a mut [f64],
    /// For each cell that has been reached, the index of the offset by which it was.
    parents: Vec<u8>,
    /// Four straight, clockwise, and then the diagonal after each. Sums wrap round to go back.
    offsets: [usize; 8],
    diagonal: bool,
    start: Option<usize>,
}

/// A cell whose distance fell, and the index of the offset that led to it.
type Improvement = (u32, u8);

impl CostSearch<'_> {
    /// Visits about `budget` cells, and tells whether the search has ended.
    fn advance(&mut self, queue: &mut impl CostQueue, mut budget: usize) -> bool {
        let mut cells = Vec::new();
        let mut improvements = [(0, 0); 8 * CELLS_IN_A_PASS];
        while budget > 0 {
            queue.pop_into(&mut cells);
            if cells.is_empty() || self.start.is_some_and(|start| cells.contains(&(start as u32))) {
                return true;
            }
            for pass in cells.chunks(CELLS_IN_A_PASS) {
                let count = self.relax(pass, &mut improvements);
                for &(cell, way) in &improvements[..count] {
                    let index = cell as usize;
                    self.parents[index] = way;
                    self.prefetch_around(index);
                    queue.push(self.distances[index] + self.costs[index], cell);
                }
            }
            budget = budget.saturating_sub(cells.len());
        }
        false
    }

    /// Lowers the distances of the neighbours of `cells`, and counts the improvements.
    ///
    /// Whether a neighbour improves cannot be predicted, so there is no branch on that.
    #[inline(always)]
    fn relax(&mut self, cells: &[u32], improvements: &mut [Improvement]) -> usize {
        let Self { costs, offsets, diagonal, .. } = *self;
        let distances = &mut *self.distances;
        let mut count = 0;
        for cell in cells.iter().map(|&cell| cell as usize) {
            let distance = distances[cell];
            let cost = costs[cell];
            // Returns whether the neighbour is open.
            let mut offer = |way: usize, offered: f64| {
                let neighbour = cell.wrapping_add(offsets[way]);
                let known = distances[neighbour];
                distances[neighbour] = if offered < known { offered } else { known };
                improvements[count] = (neighbour as u32, way as u8);
                count += usize::from(offered < known);
                known != WALL
            };
            let is_open: [bool; 4] = std::array::from_fn(|way| offer(way, distance + cost));
            if diagonal {
                for way in (0..4).filter(|&way| is_open[way] && is_open[(way + 1) % 4]) {
                    offer(way + 4, distance + SQRT_2 * cost);
                }
            }
        }
        count
    }

    /// The frontier crosses too many rows for the processor to foresee what it will read. Asking
    /// early halves the time on 1000 × 1000 cells.
    #[inline(always)]
    fn prefetch_around(&self, cell: usize) {
        let [_, down, _, up, ..] = self.offsets;
        for offset in [HALF_A_CACHE_LINE, down, HALF_A_CACHE_LINE.wrapping_neg(), up] {
            prefetch_index(self.costs, cell.wrapping_add(offset));
            prefetch_index(&*self.distances, cell.wrapping_add(offset));
        }
    }

    fn run(&mut self, py: Python<'_>, mut queue: impl CostQueue, goals: &[u32]) -> Result<()> {
        for &goal in goals {
            self.distances[goal as usize] = 0.0;
            self.parents[goal as usize] = AT_GOAL;
            queue.push(self.costs[goal as usize], goal);
        }
        while !py.detach(|| self.advance(&mut queue, CELLS_BETWEEN_LOOKS)) {
            py.check_signals()?;
        }
        Ok(())
    }

    /// From the start to a goal; empty if there is no way.
    fn route(&self) -> Vec<u32> {
        let start = self.start.filter(|&start| self.distances[start].is_finite());
        let onward = |&cell: &usize| {
            let offset = self.offsets.get(usize::from(self.parents[cell]))?;
            Some(cell.wrapping_sub(*offset))
        };
        std::iter::successors(start, onward).map(|cell| cell as u32).collect()
    }
}

/// Marks the walls, and returns the least and the greatest of the other costs.
fn prepare(
    py: Python<'_>,
    costs: &[f64],
    distances: &mut [f64],
    stride: usize,
) -> Result<(f64, f64)> {
    let mut least = f64::INFINITY;
    let mut greatest = 0.0;
    let mut cells = costs.iter().zip(distances).enumerate();
    while cells.len() > 0 {
        py.check_signals()?;
        py.detach(|| {
            for (index, (&cost, distance)) in cells.by_ref().take(CELLS_BETWEEN_LOOKS) {
                let is_road = cost > 0.0 && cost <= MAX_COST;
                *distance = if is_road { f64::INFINITY } else { WALL };
                if is_road {
                    least = if cost < least { cost } else { least };
                    greatest = if cost > greatest { cost } else { greatest };
                } else if cost != 0.0 && cost != f64::INFINITY {
                    return Err(bad_cost(cost, index / stride - 1, index % stride - 1));
                }
            }
            Ok(())
        })?;
    }
    Ok((least, greatest))
}

#[cold]
fn bad_cost(cost: f64, row: usize, col: usize) -> Error {
    Error::value(format!(
        "the cost at ({row}, {col}) is {cost:?}; a cost is above 0 and at most {MAX_COST:e}, and a \
         wall is 0 or infinity"
    ))
}

/// Fills `distances`, with minus infinity for walls. It returns the route from `start`. Both
/// arrays have a border of walls, and cells are indices into them.
#[pyfunction]
pub fn search_costs<'py>(
    py: Python<'py>,
    costs: PyReadonlyArray2<'py, f64>,
    mut distances: PyReadwriteArray2<'py, f64>,
    start: Option<usize>,
    goals: PyReadonlyArray1<'py, u32>,
    diagonal: bool,
) -> Result<Array<'py, u32>> {
    let stride = costs.as_array().ncols();
    let costs = costs.as_slice().map_err(Error::value)?;
    let distances = distances.as_slice_mut().map_err(Error::value)?;
    let goals = goals.as_slice().map_err(Error::value)?;
    let (least, greatest) = prepare(py, costs, distances, stride)?;

    let straight = [1, stride, 1_usize.wrapping_neg(), stride.wrapping_neg()];
    let offsets = std::array::from_fn(|way| match way {
        0..4 => straight[way],
        _ => straight[way % 4].wrapping_add(straight[(way + 1) % 4]),
    });
    let parents = vec![0; costs.len()];
    let mut search = CostSearch { costs, distances, parents, offsets, diagonal, start };
    match UnsortedBuckets::new(least, greatest) {
        Some(buckets) => search.run(py, buckets, goals)?,
        None => search.run(py, SortedBuckets::new(greatest), goals)?,
    }
    Ok(search.route().into_pyarray(py))
}
