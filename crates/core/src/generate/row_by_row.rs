//! Generators that finish each row before the next, and so can write a maze that they never hold.
//!
//! They carve a *span* of up to 64 columns at once, with a bit of a word for each column. When they
//! are watched a span is one column, so that each step has its own events. The maze is the same.

use std::ops::Range;

use super::driver::{GeneratorInput, SquareGeneratorImpl};
use crate::bit_set::{BitSet, low_bits};
use crate::event::{Event, Observer, Unwatched};
use crate::random::{Rng, Stream};
use crate::{Cell, Grid};

/// The passages of the row being carved.
pub(super) struct Row<'a> {
    passages: &'a mut BitSet,
    layout: RowLayout,
    pub cols: usize,
    pub is_last: bool,
}

/// Where a row lies in the set of passages.
#[derive(Clone, Copy)]
struct RowLayout {
    /// The east edge of its first cell, which has the same number as that cell.
    east: usize,
    /// The south edge of its first cell.
    south: usize,
    /// The first cell of the next row.
    first_below: usize,
}

impl Row<'_> {
    /// Opens the passage east of `col + n` for each bit `n`.
    #[inline(always)]
    pub fn open_east(&mut self, col: usize, bits: u64) {
        self.passages.insert_word(self.layout.east + col, bits);
    }

    /// Opens the passage south of `col + n` for each bit `n`.
    #[inline(always)]
    pub fn open_south(&mut self, col: usize, bits: u64) {
        self.passages.insert_word(self.layout.south + col, bits);
    }

    /// A bit for each column of `span` that has a cell to its east.
    #[inline(always)]
    pub fn may_go_east(&self, span: &Range<usize>) -> u64 {
        low_bits(span.end.min(self.cols - 1) - span.start)
    }

    #[inline(always)]
    pub fn cell(&self, col: usize) -> Cell {
        Cell::at(self.layout.east + col)
    }

    #[inline(always)]
    pub fn report_east(&self, col: usize, observer: &mut impl Observer) {
        observer.emit(Event::Carved(self.cell(col), self.cell(col + 1)));
        observer.emit(Event::Merged(self.cell(col), self.cell(col + 1)));
    }

    #[inline(always)]
    pub fn report_south(&self, col: usize, observer: &mut impl Observer) {
        observer.emit(Event::Carved(self.cell(col), Cell::at(self.layout.first_below + col)));
        observer.emit(Event::Merged(self.cell(col), Cell::at(self.layout.first_below + col)));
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
pub(super) struct RowByRow<G> {
    generator: G,
    rng: Rng,
    rows: u32,
    cols: usize,
    row: u32,
    col: usize,
}

impl<G: RowGenerator> RowByRow<G> {
    fn begin(rows: u32, cols: u32, rng: Rng) -> Self {
        Self { generator: G::new(cols as usize), rng, rows, cols: cols as usize, row: 0, col: 0 }
    }

    /// Goes on to the end of the row or of the budget.
    #[inline(always)]
    fn carve_row<O: Observer>(
        &mut self,
        passages: &mut BitSet,
        layout: RowLayout,
        budget: &mut u64,
        observer: &mut O,
    ) {
        let mut row = Row { passages, layout, cols: self.cols, is_last: self.row + 1 == self.rows };
        let end = self.col + (*budget).min((self.cols - self.col) as u64) as usize;
        *budget -= (end - self.col) as u64;
        while self.col < end {
            let end_of_word = (self.col | 63) + 1;
            let stop = if O::WATCHING { self.col + 1 } else { end.min(end_of_word) };
            self.generator.carve(&mut row, self.col..stop, &mut self.rng, observer);
            self.col = stop;
        }
        if self.col == self.cols {
            self.row += 1;
            self.col = 0;
        }
    }
}

impl<G: RowGenerator> SquareGeneratorImpl for RowByRow<G> {
    fn new(input: GeneratorInput<'_>) -> Self {
        Self::begin(input.grid().rows(), input.grid().cols(), input.rng)
    }

    fn advance(
        &mut self,
        grid: &Grid,
        passages: &mut BitSet,
        budget: &mut u64,
        observer: &mut impl Observer,
    ) -> bool {
        while self.row < self.rows && *budget > 0 {
            let first = grid.row_start(0, self.row).index();
            let first_below = grid.row_start(0, self.row + 1).index();
            let layout = RowLayout { east: first, south: first + grid.slots(), first_below };
            self.carve_row(passages, layout, budget, observer);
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

struct Streamed<G> {
    rows: RowByRow<G>,
    passages: BitSet,
}

pub(super) fn streamed<G: RowGenerator>(
    rows: u32,
    cols: u32,
    seed: u64,
) -> Box<dyn DynRowGenerator> {
    let rows = RowByRow::<G>::begin(rows, cols, Rng::new(seed, Stream::Carving));
    Box::new(Streamed { rows, passages: BitSet::new(2 * cols as usize) })
}

impl<G: RowGenerator> DynRowGenerator for Streamed<G> {
    fn next_row(&mut self, east: &mut [u64], south: &mut [u64]) {
        let cols = self.rows.cols;
        self.passages.clear();
        let layout = RowLayout { east: 0, south: cols, first_below: 0 };
        self.rows.carve_row(&mut self.passages, layout, &mut (cols as u64), &mut Unwatched);
        self.passages.read_range(0, cols, east);
        self.passages.read_range(cols, cols, south);
    }
}
