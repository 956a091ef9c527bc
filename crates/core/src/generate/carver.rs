//! What a generator must provide, and the loop that drives it.

use super::Rule;
use crate::bits::Bits;
use crate::event::{Observer, Unwatched, Watch};
use crate::grid::{Lattice, Layers, with_lattice};
use crate::random::Rng;
use crate::{Cell, Grid};

/// What a generator starts from.
pub(crate) struct Plot<'a> {
    pub layers: Layers<'a>,
    /// The cells that a mask keeps.
    pub mask: Option<&'a Bits>,
    pub rng: Rng,
    pub rule: Rule,
}

impl Plot<'_> {
    /// The cells to join, of which there are at least two.
    pub fn cells(&self) -> Bits {
        self.mask.cloned().unwrap_or_else(|| self.layers.grid.all_cells())
    }

    pub fn cell_count(&self) -> u32 {
        self.mask.map_or_else(|| self.layers.grid.cell_count(), Bits::count) as u32
    }

    /// Removes a random cell from `cells`, which holds all of them.
    pub fn take_random(&mut self, cells: &mut Bits) -> Cell {
        let cell =
            Cell::at(cells.nth(self.rng.below(self.cell_count()).into()).unwrap_or_default());
        cells.remove(cell);
        cell
    }
}

/// How a call to `step` went.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Step {
    Taken,
    /// A step that did the work of thousands, after which the caller gets a chance to draw or
    /// cancel.
    Heavy,
    /// There was nothing left to do.
    Done,
}

/// Takes steps until `budget` is spent. True if the work is done.
#[inline(always)]
pub(crate) fn spend(budget: &mut u64, mut step: impl FnMut() -> Step) -> bool {
    let (mut left, mut last) = (*budget, Step::Taken);
    while left > 0 && last == Step::Taken {
        last = step();
        left -= u64::from(last != Step::Done);
    }
    *budget = left;
    last == Step::Done
}

/// A generator for any grid: cloneable state and one step.
pub(crate) trait Carver: Clone + Send + Sync + 'static {
    fn new(plot: Plot<'_>) -> Self;

    fn step(&mut self, lattice: impl Lattice, passages: &mut Bits, watch: &mut impl Watch) -> Step;

    /// Takes steps as [`spend`] does.
    #[inline(always)]
    fn advance(
        &mut self,
        lattice: impl Lattice,
        passages: &mut Bits,
        budget: &mut u64,
        watch: &mut impl Watch,
    ) -> bool {
        spend(
            budget,
            #[inline(always)]
            || self.step(lattice, passages, watch),
        )
    }

    /// The share of the work that is done, where counting passages would not tell.
    fn progress(&self) -> Option<f32> {
        None
    }
}

/// A generator for whole square grids. `carved` holds the passages or, for a block generator, the
/// roads.
pub(crate) trait SquareCarver: Clone + Send + Sync + 'static {
    fn new(plot: Plot<'_>) -> Self;

    /// Takes steps as [`spend`] does.
    fn advance(
        &mut self,
        grid: &Grid,
        carved: &mut Bits,
        budget: &mut u64,
        watch: &mut impl Watch,
    ) -> bool;

    fn progress(&self) -> f32;
}

/// Any generator at work.
pub(crate) trait Carving: Send + Sync {
    fn advance(
        &mut self,
        layers: Layers<'_>,
        carved: &mut Bits,
        budget: &mut u64,
        by: Option<Observer<'_>>,
    ) -> bool;
    fn progress(&self) -> Option<f32>;
    fn duplicate(&self) -> Box<dyn Carving>;
}

impl Clone for Box<dyn Carving> {
    fn clone(&self) -> Self {
        self.duplicate()
    }
}

pub(super) fn on_any_grid<C: Carver>(plot: Plot<'_>) -> Box<dyn Carving> {
    Box::new(OnAnyGrid(C::new(plot)))
}

pub(super) fn on_squares<C: SquareCarver>(plot: Plot<'_>) -> Box<dyn Carving> {
    Box::new(OnSquares(C::new(plot)))
}

#[derive(Clone)]
struct OnAnyGrid<C>(C);

/// The hot loop. As a function of its own, its arguments cannot alias, so the state stays in
/// registers.
#[inline(never)]
fn run(
    carver: &mut impl Carver,
    on: impl Lattice,
    carved: &mut Bits,
    budget: &mut u64,
    mut watch: impl Watch,
) -> bool {
    carver.advance(on, carved, budget, &mut watch)
}

impl<C: Carver> Carving for OnAnyGrid<C> {
    fn advance(
        &mut self,
        layers: Layers<'_>,
        carved: &mut Bits,
        budget: &mut u64,
        by: Option<Observer<'_>>,
    ) -> bool {
        match by {
            Some(observer) => run(&mut self.0, layers, carved, budget, observer),
            None => with_lattice!(layers, |lattice| run(
                &mut self.0,
                lattice,
                carved,
                budget,
                Unwatched
            )),
        }
    }

    fn progress(&self) -> Option<f32> {
        self.0.progress()
    }

    fn duplicate(&self) -> Box<dyn Carving> {
        Box::new(self.clone())
    }
}

#[derive(Clone)]
struct OnSquares<C>(C);

impl<C: SquareCarver> Carving for OnSquares<C> {
    fn advance(
        &mut self,
        layers: Layers<'_>,
        carved: &mut Bits,
        budget: &mut u64,
        by: Option<Observer<'_>>,
    ) -> bool {
        match by {
            Some(mut observer) => self.0.advance(layers.grid, carved, budget, &mut observer),
            None => self.0.advance(layers.grid, carved, budget, &mut Unwatched),
        }
    }

    fn progress(&self) -> Option<f32> {
        Some(self.0.progress())
    }

    fn duplicate(&self) -> Box<dyn Carving> {
        Box::new(self.clone())
    }
}
