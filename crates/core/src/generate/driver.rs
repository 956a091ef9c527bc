//! What a generator must provide, and the loop that drives it.

use super::Rule;
use crate::bit_set::BitSet;
use crate::event::{Callback, Observer, Unwatched};
use crate::grid::{AnyLattice, Lattice, with_lattice};
use crate::random::Rng;
use crate::{Cell, Grid};

/// What a generator starts from.
pub(crate) struct GeneratorInput<'a> {
    pub layers: AnyLattice<'a>,
    /// The cells that a mask keeps.
    pub mask: Option<&'a BitSet>,
    pub rng: Rng,
    pub rule: Rule,
}

impl GeneratorInput<'_> {
    /// The cells to join, of which there are at least two.
    pub fn cells(&self) -> BitSet {
        self.mask.cloned().unwrap_or_else(|| self.layers.grid.all_cells())
    }

    pub fn cell_count(&self) -> u32 {
        self.mask.map_or_else(|| self.layers.grid.cell_count(), BitSet::count) as u32
    }

    /// Removes a random cell from `cells`, which holds all of them.
    pub fn take_random(&mut self, cells: &mut BitSet) -> Cell {
        let cell =
            Cell::at(cells.nth(self.rng.below(self.cell_count()).into()).unwrap_or_default());
        cells.remove(cell);
        cell
    }
}

/// How a call to `step` went.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum StepResult {
    Taken,
    /// A step that did the work of thousands, after which the caller gets a chance to draw or
    /// cancel.
    Long,
    /// There was nothing left to do.
    Done,
}

/// Takes steps until `budget` is spent. True if the work is done.
#[inline(always)]
pub(crate) fn take_steps(budget: &mut u64, mut step: impl FnMut() -> StepResult) -> bool {
    let (mut left, mut last) = (*budget, StepResult::Taken);
    while left > 0 && last == StepResult::Taken {
        last = step();
        left -= u64::from(last != StepResult::Done);
    }
    *budget = left;
    last == StepResult::Done
}

/// A generator for any grid: cloneable state and one step.
pub(crate) trait GeneratorImpl: Clone + Send + Sync + 'static {
    fn new(input: GeneratorInput<'_>) -> Self;

    fn step(
        &mut self,
        lattice: impl Lattice,
        passages: &mut BitSet,
        observer: &mut impl Observer,
    ) -> StepResult;

    /// Takes steps as [`take_steps`] does.
    #[inline(always)]
    fn advance(
        &mut self,
        lattice: impl Lattice,
        passages: &mut BitSet,
        budget: &mut u64,
        observer: &mut impl Observer,
    ) -> bool {
        take_steps(
            budget,
            #[inline(always)]
            || self.step(lattice, passages, observer),
        )
    }

    /// The share of the work that is done, where counting passages would not tell.
    fn progress(&self) -> Option<f32> {
        None
    }
}

/// A generator for whole square grids. `carved` holds the passages or, for a block generator, the
/// roads.
pub(crate) trait SquareGeneratorImpl: Clone + Send + Sync + 'static {
    fn new(input: GeneratorInput<'_>) -> Self;

    /// Takes steps as [`take_steps`] does.
    fn advance(
        &mut self,
        grid: &Grid,
        carved: &mut BitSet,
        budget: &mut u64,
        observer: &mut impl Observer,
    ) -> bool;

    fn progress(&self) -> f32;
}

/// Any generator at work.
pub(crate) trait DynGenerator: Send + Sync {
    fn advance(
        &mut self,
        layers: AnyLattice<'_>,
        carved: &mut BitSet,
        budget: &mut u64,
        callback: Option<Callback<'_>>,
    ) -> bool;
    fn progress(&self) -> Option<f32>;
    fn boxed_clone(&self) -> Box<dyn DynGenerator>;
}

impl Clone for Box<dyn DynGenerator> {
    fn clone(&self) -> Self {
        self.boxed_clone()
    }
}

pub(super) fn on_any_grid<C: GeneratorImpl>(input: GeneratorInput<'_>) -> Box<dyn DynGenerator> {
    Box::new(OnAnyGrid(C::new(input)))
}

pub(super) fn on_squares<C: SquareGeneratorImpl>(
    input: GeneratorInput<'_>,
) -> Box<dyn DynGenerator> {
    Box::new(OnSquares(C::new(input)))
}

#[derive(Clone)]
struct OnAnyGrid<C>(C);

/// The hot loop. As a function of its own, its arguments cannot alias, so the state stays in
/// registers.
#[inline(never)]
fn run(
    generator: &mut impl GeneratorImpl,
    on: impl Lattice,
    carved: &mut BitSet,
    budget: &mut u64,
    mut observer: impl Observer,
) -> bool {
    generator.advance(on, carved, budget, &mut observer)
}

impl<C: GeneratorImpl> DynGenerator for OnAnyGrid<C> {
    fn advance(
        &mut self,
        layers: AnyLattice<'_>,
        carved: &mut BitSet,
        budget: &mut u64,
        callback: Option<Callback<'_>>,
    ) -> bool {
        match callback {
            Some(callback) => run(&mut self.0, layers, carved, budget, callback),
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

    fn boxed_clone(&self) -> Box<dyn DynGenerator> {
        Box::new(self.clone())
    }
}

#[derive(Clone)]
struct OnSquares<C>(C);

impl<C: SquareGeneratorImpl> DynGenerator for OnSquares<C> {
    fn advance(
        &mut self,
        layers: AnyLattice<'_>,
        carved: &mut BitSet,
        budget: &mut u64,
        callback: Option<Callback<'_>>,
    ) -> bool {
        match callback {
            Some(mut callback) => self.0.advance(layers.grid, carved, budget, &mut callback),
            None => self.0.advance(layers.grid, carved, budget, &mut Unwatched),
        }
    }

    fn progress(&self) -> Option<f32> {
        Some(self.0.progress())
    }

    fn boxed_clone(&self) -> Box<dyn DynGenerator> {
        Box::new(self.clone())
    }
}
