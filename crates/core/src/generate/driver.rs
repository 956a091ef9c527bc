//! What a generator must provide, and the loop that drives it.
//!
//! A generator implements [`GeneratorImpl`], or [`SquareGeneratorImpl`] if it needs rows and
//! columns. Both are generic, so that the compiler makes a fast loop for each shape. A
//! [`Generation`](crate::Generation) holds either kind as a [`DynGenerator`], and pays for dynamic
//! dispatch once for a whole batch of steps.

use super::Rule;
use crate::bit_set::BitSet;
use crate::event::{Callback, Observer, Unwatched};
use crate::grid::{AnyLattice, Lattice, with_lattice};
use crate::random::Rng;
use crate::step::{StepResult, take_steps};
use crate::{Cell, Grid};

/// What a generator starts from.
pub(crate) struct GeneratorInput<'a> {
    pub lattice: AnyLattice<'a>,
    /// The cells that a mask keeps.
    pub mask: Option<&'a BitSet>,
    /// The only source of chance that a generator may use.
    pub rng: Rng,
    pub rule: Rule,
}

impl<'a> GeneratorInput<'a> {
    pub fn grid(&self) -> &'a Grid {
        self.lattice.grid
    }

    /// The cells to join. There are at least two, and they are all in one piece.
    pub fn cells(&self) -> BitSet {
        self.mask.cloned().unwrap_or_else(|| self.grid().all_cells())
    }

    pub fn cell_count(&self) -> u32 {
        self.mask.map_or_else(|| self.grid().cell_count(), BitSet::count) as u32
    }

    /// Removes a random cell from `cells`, which must be a fresh copy of [`cells`](Self::cells).
    pub fn take_random(&mut self, cells: &mut BitSet) -> Cell {
        let rank = self.rng.below(self.cell_count());
        let cell = Cell::at(cells.nth(rank.into()).unwrap_or_default());
        cells.remove(cell);
        cell
    }
}

/// A generator for any grid. It is all of its own state, so a clone is a checkpoint.
pub(crate) trait GeneratorImpl: Clone + Send + Sync + 'static {
    fn new(input: GeneratorInput<'_>) -> Self;

    /// Runs the body of the algorithm's loop once. `passages` is the set of edges with no wall,
    /// which begins empty.
    fn step(
        &mut self,
        lattice: impl Lattice,
        passages: &mut BitSet,
        observer: &mut impl Observer,
    ) -> StepResult;

    /// The loop round [`step`](Self::step). It returns what [`take_steps`] does.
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

    /// The share of the work that is done. With `None`, the passages are counted instead.
    fn progress(&self) -> Option<f32> {
        None
    }
}

/// A generator for a whole square grid on one floor.
pub(crate) trait SquareGeneratorImpl: Clone + Send + Sync + 'static {
    fn new(input: GeneratorInput<'_>) -> Self;

    /// Takes steps as [`take_steps`] does. `carved` holds the passages or, in a block maze, the
    /// blocks that are road.
    fn advance(
        &mut self,
        grid: &Grid,
        carved: &mut BitSet,
        budget: &mut u64,
        observer: &mut impl Observer,
    ) -> bool;

    /// The share of the work that is done.
    fn progress(&self) -> f32;
}

/// Either kind of generator, as a trait object.
pub(crate) trait DynGenerator: Send + Sync {
    fn advance(
        &mut self,
        lattice: AnyLattice<'_>,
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

pub(super) fn on_any_grid<G: GeneratorImpl>(input: GeneratorInput<'_>) -> Box<dyn DynGenerator> {
    Box::new(OnAnyGrid(G::new(input)))
}

pub(super) fn on_squares<G: SquareGeneratorImpl>(
    input: GeneratorInput<'_>,
) -> Box<dyn DynGenerator> {
    Box::new(OnSquares(G::new(input)))
}

#[derive(Clone)]
struct OnAnyGrid<G>(G);

impl<G: GeneratorImpl> DynGenerator for OnAnyGrid<G> {
    fn advance(
        &mut self,
        lattice: AnyLattice<'_>,
        carved: &mut BitSet,
        budget: &mut u64,
        callback: Option<Callback<'_>>,
    ) -> bool {
        let generator = &mut self.0;
        match callback {
            // The callback costs more than a slow lattice does, so one loop serves every shape.
            Some(callback) => run(generator, lattice, carved, budget, callback),
            None => with_lattice!(lattice, |fast| run(generator, fast, carved, budget, Unwatched)),
        }
    }

    fn progress(&self) -> Option<f32> {
        self.0.progress()
    }

    fn boxed_clone(&self) -> Box<dyn DynGenerator> {
        Box::new(self.clone())
    }
}

/// The hot loop. It is never inlined, because the compiler knows that the `&mut` arguments of a
/// function do not overlap, and can then keep the generator's state in registers.
#[inline(never)]
fn run(
    generator: &mut impl GeneratorImpl,
    lattice: impl Lattice,
    carved: &mut BitSet,
    budget: &mut u64,
    mut observer: impl Observer,
) -> bool {
    generator.advance(lattice, carved, budget, &mut observer)
}

#[derive(Clone)]
struct OnSquares<G>(G);

impl<G: SquareGeneratorImpl> DynGenerator for OnSquares<G> {
    fn advance(
        &mut self,
        lattice: AnyLattice<'_>,
        carved: &mut BitSet,
        budget: &mut u64,
        callback: Option<Callback<'_>>,
    ) -> bool {
        match callback {
            Some(mut callback) => self.0.advance(lattice.grid, carved, budget, &mut callback),
            None => self.0.advance(lattice.grid, carved, budget, &mut Unwatched),
        }
    }

    fn progress(&self) -> Option<f32> {
        Some(self.0.progress())
    }

    fn boxed_clone(&self) -> Box<dyn DynGenerator> {
        Box::new(self.clone())
    }
}
