//! Caves, in blocks: begin with random rock, let each block side with its neighbours a few times, and dig short
//! tunnels between the hollows until they are one.
//!
//! Linear time.

use super::carver::{Plot, SquareCarver, Step, spend};
use super::islands::Islands;
use crate::Grid;
use crate::bits::Bits;
use crate::grid::Squares;
use crate::random::Rng;
use crate::watch::{Action, Watch};

const OPEN_PERCENT: u8 = 50;
const SMOOTHINGS: u32 = 3;

#[derive(Clone)]
pub(super) struct Cave {
    /// Pass 0 scatters the rock.
    pass: u32,
    row: u32,
    rows: u32,
    /// The roads as the last pass left them.
    before: Bits,
    hollows: Option<Islands>,
    rng: Rng,
}

impl Cave {
    fn step(&mut self, grid: &Grid, squares: &Squares, roads: &mut Bits, watch: &mut impl Watch) -> Step {
        if let Some(hollows) = &mut self.hollows {
            return hollows.step(squares, roads, watch);
        }
        let row = self.row;
        watch.step(if self.pass == 0 { Action::Prepare } else { Action::Smooth }, grid.at(row, 1));
        for col in 1..grid.cols() - 1 {
            let open_in = |row| (self.before.word_at(grid.at(row, col - 1).index()) & 0b111).count_ones();
            let open = match self.pass {
                0 => self.rng.chance(OPEN_PERCENT),
                _ => open_in(row - 1) + open_in(row) + open_in(row + 1) >= 5,
            };
            roads.set(grid.at(row, col), open);
        }
        self.row += 1;
        if self.row + 1 == grid.rows() {
            (self.pass, self.row) = (self.pass + 1, 1);
            self.before.clone_from(roads);
        }
        if self.pass > SMOOTHINGS {
            // Smoothing can close a small cave altogether. With two corners open there is always a way to go.
            roads.insert(grid.at(1, 1));
            roads.insert(grid.at(grid.rows() - 2, grid.cols() - 2));
            let mut inside_the_frame = std::mem::take(&mut self.before);
            inside_the_frame.clear();
            for row in 1..grid.rows() - 1 {
                inside_the_frame.insert_range(grid.at(row, 1).index(), grid.cols() as usize - 2);
            }
            self.hollows = Some(Islands::new(grid, inside_the_frame, squares));
        }
        Step::Heavy
    }
}

impl SquareCarver for Cave {
    fn new(plot: Plot<'_>) -> Self {
        Self { pass: 0, row: 1, rows: plot.layers.grid.rows(), before: Bits::default(), hollows: None, rng: plot.rng }
    }

    fn advance(&mut self, grid: &Grid, roads: &mut Bits, budget: &mut u64, watch: &mut impl Watch) -> bool {
        grid.squares().is_none_or(|squares| spend(budget, || self.step(grid, squares, roads, watch)))
    }

    /// Joining the hollows counts as two more passes.
    fn progress(&self) -> f32 {
        (self.pass as f32 + self.row as f32 / self.rows as f32) / (SMOOTHINGS + 3) as f32
    }
}
