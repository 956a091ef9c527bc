//! The sidewinder: a run of cells grows east until a coin ends it, and then one cell of the run
//! opens south.
//!
//! Linear time and no memory. The last row is one corridor, and no route to it ever goes north.

use std::ops::Range;

use super::row_by_row::{Coins, Row, RowGenerator};
use crate::bit_set::{low_bits, ones};
use crate::event::{Action, Observer};
use crate::random::{RandomFraction, Rng};

#[derive(Clone)]
pub(super) struct Sidewinder {
    coins: Coins,
    /// One random draw places the exits of all the runs that end within 64 columns.
    exits: RandomFraction,
    run_start: usize,
}

impl RowGenerator for Sidewinder {
    fn new(_: usize) -> Self {
        Self { coins: Coins::default(), exits: RandomFraction::default(), run_start: 0 }
    }

    #[inline(always)]
    fn carve(
        &mut self,
        row: &mut Row<'_>,
        span: Range<usize>,
        rng: &mut Rng,
        observer: &mut impl Observer,
    ) {
        if span.start == 0 {
            self.run_start = 0;
        }
        let heads = if row.is_last { !0 } else { self.coins.toss(&span, rng) };
        let east = heads & row.may_go_east(&span);
        row.open_east(span.start, east);
        if east != 0 {
            observer.begin_step(Action::GoEast, row.cell(span.start));
            row.report_east(span.start, observer);
        } else {
            let action = if row.is_last { Action::Stay } else { Action::GoSouth };
            observer.begin_step(action, row.cell(span.start));
        }
        if row.is_last {
            return;
        }
        if span.start.is_multiple_of(64) {
            self.exits = RandomFraction::draw(rng);
        }
        let mut south = 0;
        // A run ends at each cell that did not open east.
        for bit in ones(!east & low_bits(span.len())) {
            let run_end = span.start + bit + 1;
            let exit = self.run_start + self.exits.index(run_end - self.run_start);
            match exit.checked_sub(span.start) {
                Some(bit) => south |= 1 << bit,
                // The run began in an earlier span.
                None => row.open_south(exit, 1),
            }
            self.run_start = run_end;
            row.report_south(exit, observer);
        }
        row.open_south(span.start, south);
    }
}
