//! Generators that finish each row before the next, and so can write a maze that they never hold.

use std::ops::Range;

use super::driver::{GeneratorInput, SquareGeneratorImpl};
use crate::bit_set::{BitSet, low_bits};
use crate::event::{Event, Observer, Unwatched};
use crate::random::{Rng, Stream};
use crate::{Cell, Grid};

/// The passages of the row being carved.
pub(super) struct Row<'a> {
    passages: &'a mut BitSet,
    east: usize,
    south: usize,
    first_below: usize,
    pub cols: usize,
    pub is_last: bool,
}

impl Row<'_> {
    /// Opens the passage east of `col + n` for each bit `n`.
    #[inline(always)]
    pub fn open_east(&mut self, col: usize, bits: u64) {
        self.passages.insert_word(self.east + col, bits);
    }

    /// Opens the passage south of `col + n` for each bit `n`.
    #[inline(always)]
    pub fn open_south(&mut self, col: usize, bits: u64) {
        self.passages.insert_word(self.south + col, bits);
    }

    /// A bit for each column of `span` that has a cell to its east.
    #[inline(always)]
    pub fn may_go_east(&self, span: &Range<usize>) -> u64 {
        low_bits(span.end.min(self.cols - 1) - span.start)
    }

    #[inline(always)]
    pub fn cell(&self, col: usize) -> Cell {
        Cell::at(self.east + col)
    }

    #[inline(always)]
    pub fn report_east(&self, col: usize, observer: &mut impl Observer) {
        observer.emit(Event::Carved(self.cell(col), self.cell(col + 1)));
        observer.emit(Event::Merged(self.cell(col), self.cell(col + 1)));
    }

    #[inline(always)]
    pub fn report_south(&self, col: usize, observer: &mut impl Observer) {
        observer.emit(Event::Carved(self.cell(col), Cell::at(self.first_below + col)));
        observer.emit(Event::Merged(self.cell(col), Cell::at(self.first_below + col)));
    }
}

/// A coin for each column, drawn 64 at a time.
#[derive(Clone, Default)]
pub(super) struct Coins(u64);

impl Coins {
    /// The coins of `span`, from bit 0 up.
    #[inline(always)]
    pub fn toss(&mut self, span: &Range<usize>, rng: &mut Rng) -> u64 {
        if span.start.is_multiple_of(64) {
            self.0 = rng.word();
        }
        self.0 >> (span.start % 64)
    }
}

pub(super) trait RowGenerator: Clone + Send + Sync + 'static {
    fn new(cols: usize) -> Self;

    /// Carves from the cells of `span`, which lies within one word. A watched span is one cell.
    fn carve(
        &mut self,
        row: &mut Row<'_>,
        span: Range<usize>,
        rng: &mut Rng,
        observer: &mut impl Observer,
    );
}

/// One step is one cell, however many of them are taken at once.
#[derive(Clone)]
pub(super) struct RowByRow<C> {
    generator: C,
    rng: Rng,
    rows: u32,
    cols: usize,
    row: u32,
    col: usize,
}

impl<C: RowGenerator> RowByRow<C> {
    fn begin(rows: u32, cols: u32, rng: Rng) -> Self {
        Self { generator: C::new(cols as usize), rng, rows, cols: cols as usize, row: 0, col: 0 }
    }

    /// Goes on to the end of the row or of the budget. `at` holds the `east`, `south` and
    /// `first_below` of [`Row`].
    #[inline(always)]
    fn carve_row<W: Observer>(
        &mut self,
        passages: &mut BitSet,
        at: [usize; 3],
        budget: &mut u64,
        observer: &mut W,
    ) {
        let [east, south, first_below] = at;
        let mut row = Row {
            passages,
            east,
            south,
            first_below,
            cols: self.cols,
            is_last: self.row + 1 == self.rows,
        };
        let end = self.col + (*budget).min((self.cols - self.col) as u64) as usize;
        *budget -= (end - self.col) as u64;
        while self.col < end {
            let stop = if W::WATCHING { self.col + 1 } else { end.min((self.col | 63) + 1) };
            self.generator.carve(&mut row, self.col..stop, &mut self.rng, observer);
            self.col = stop;
        }
        if self.col == self.cols {
            (self.row, self.col) = (self.row + 1, 0);
        }
    }
}

impl<C: RowGenerator> SquareGeneratorImpl for RowByRow<C> {
    fn new(input: GeneratorInput<'_>) -> Self {
        Self::begin(input.layers.grid.rows(), input.layers.grid.cols(), input.rng)
    }

    fn advance(
        &mut self,
        grid: &Grid,
        passages: &mut BitSet,
        budget: &mut u64,
        observer: &mut impl Observer,
    ) -> bool {
        while self.row < self.rows && *budget > 0 {
            let (first, below) =
                (grid.row_start(0, self.row).index(), grid.row_start(0, self.row + 1).index());
            self.carve_row(passages, [first, first + grid.slots(), below], budget, observer);
        }
        self.row == self.rows
    }

    fn progress(&self) -> f32 {
        self.row as f32 / self.rows as f32
    }
}

/// A generator that hands over one row at a time.
pub(crate) trait DynRowGenerator: Send + Sync {
    fn next_row(&mut self, east: &mut [u64], south: &mut [u64]);
}

struct Streamed<C> {
    rows: RowByRow<C>,
    passages: BitSet,
}

pub(super) fn streamed<C: RowGenerator>(
    rows: u32,
    cols: u32,
    seed: u64,
) -> Box<dyn DynRowGenerator> {
    let rows = RowByRow::<C>::begin(rows, cols, Rng::new(seed, Stream::Carving));
    Box::new(Streamed { rows, passages: BitSet::new(2 * cols as usize) })
}

impl<C: RowGenerator> DynRowGenerator for Streamed<C> {
    fn next_row(&mut self, east: &mut [u64], south: &mut [u64]) {
        let cols = self.rows.cols;
        self.passages.clear();
        self.rows.carve_row(&mut self.passages, [0, cols, 0], &mut (cols as u64), &mut Unwatched);
        self.passages.read_range(0, cols, east);
        self.passages.read_range(cols, cols, south);
    }
}
