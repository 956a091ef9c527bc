//! How long the generators that walk at random will take. Every other generator takes time in
//! proportion to the cells.
//!
//! These estimates only steer a warning and a progress bar, so they may use floats.

use std::f64::consts::PI;

use super::Recipe;
use crate::phrase::{Phrase, Value};
use crate::{Generator, Grid, Shape, phrase};

/// Several seconds' work on an ordinary computer.
const SLOW_STEPS: f64 = 1e9;

/// The steps that a random walk is expected to take, by their two causes.
#[derive(Clone, Copy)]
pub(super) struct WalkSteps {
    /// What a compact maze with as many cells takes.
    for_area: f64,
    /// A random walk needs about d² steps to get d cells away, which counts in a long, thin maze.
    for_length: f64,
}

impl WalkSteps {
    /// `None` if the generator does not walk at random.
    pub fn estimate(generator: Generator, grid: &Grid) -> Option<Self> {
        let cells = grid.cell_count() as f64;
        let length = match grid.shape() {
            Shape::Circle => 0.0,
            _ => f64::from(grid.rows().abs_diff(grid.cols())),
        };
        match generator {
            // Its walks end at the maze so far, which begins in the middle.
            Generator::Wilson => {
                Some(Self { for_area: cells * cells.ln() * 0.7, for_length: length.powi(2) * 0.75 })
            }
            // Their one walk must visit every cell.
            Generator::AldousBroder | Generator::OriginShift => Some(Self {
                for_area: cells * cells.ln().powi(2) * 1.5 / PI,
                for_length: length.powi(2) * 2.0,
            }),
            _ => None,
        }
    }

    fn total(self) -> f64 {
        self.for_area + self.for_length
    }

    /// A share from 0 to 1 that grows with every step. A walk can take several times the estimate,
    /// so this is two thirds when the estimate is reached.
    pub fn share_done(self, steps: u64) -> f32 {
        let steps = steps as f64;
        (steps / (steps + self.total() / 2.0)) as f32
    }
}

impl Recipe {
    /// A sentence to show before generating, if this recipe will take far longer than its size
    /// suggests. It is a sum that takes no time, and it is `None` for a recipe that is refused.
    #[doc(hidden)]
    pub fn slow_warning(&self) -> Option<Phrase> {
        self.check().ok()?;
        let steps = WalkSteps::estimate(self.generator, &self.carving_grid().ok()?)?;
        if steps.total() < SLOW_STEPS {
            return None;
        }
        let name = |generator: Generator| Value::Algorithms(vec![generator.name()]);
        let own = name(self.generator);
        if steps.for_length > steps.for_area {
            let quick = name(Generator::Kruskal);
            Some(
                phrase!("slow-on-strip", generator = own, quick = quick)
                    .with_remedy("quick-generator"),
            )
        } else if self.generator != Generator::Wilson {
            let quick = name(Generator::Wilson);
            Some(
                phrase!("slow-when-large", generator = own, quick = quick)
                    .with_remedy("unbiased-generator"),
            )
        } else {
            None
        }
    }
}
