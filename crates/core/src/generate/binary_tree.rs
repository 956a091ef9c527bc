//! The binary tree: each cell tosses a coin, and opens east or south.
//!
//! Linear time, 64 cells at once, and no memory. Every route runs south and east to the last cell.

use std::ops::Range;

use super::row_by_row::{Coins, Row, RowGenerator};
use crate::bit_set::low_bits;
use crate::event::{Action, Observer};
use crate::random::Rng;

#[derive(Clone)]
pub(super) struct BinaryTree(Coins);

impl RowGenerator for BinaryTree {
    fn new(_: usize) -> Self {
        Self(Coins::default())
    }

    #[inline(always)]
    fn carve(
        &mut self,
        row: &mut Row<'_>,
        span: Range<usize>,
        rng: &mut Rng,
        observer: &mut impl Observer,
    ) {
        // Each of these has a bit for each column of the span.
        let heads = if row.is_last { !0 } else { self.0.toss(&span, rng) };
        let east = heads & row.may_go_east(&span);
        let south = if row.is_last { 0 } else { !east & low_bits(span.len()) };
        row.open_east(span.start, east);
        row.open_south(span.start, south);

        if east != 0 {
            observer.begin_step(Action::GoEast, row.cell(span.start));
            row.report_east(span.start, observer);
        } else if south != 0 {
            observer.begin_step(Action::GoSouth, row.cell(span.start));
            row.report_south(span.start, observer);
        } else {
            observer.begin_step(Action::Stay, row.cell(span.start));
        }
    }
}
