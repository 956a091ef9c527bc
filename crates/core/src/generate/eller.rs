//! Eller's algorithm: track which cells of the current row are already joined. Neighbours in
//! different sets may merge, and every set must go on into the next row. The last row merges all
//! that are left.
//!
//! Linear time, in the memory of one row.

use std::hint::select_unpredictable as select;
use std::ops::Range;

use super::row_by_row::{Coins, Row, RowGenerator};
use crate::event::{Action, Observer};
use crate::random::Rng;

#[derive(Clone)]
pub(super) struct Eller {
    sets: RowSets,
    east_coins: Coins,
    south_coins: Coins,
}

impl RowGenerator for Eller {
    fn new(cols: usize) -> Self {
        Self {
            sets: RowSets::new(cols),
            east_coins: Coins::default(),
            south_coins: Coins::default(),
        }
    }

    #[inline(always)]
    fn carve(
        &mut self,
        row: &mut Row<'_>,
        span: Range<usize>,
        rng: &mut Rng,
        observer: &mut impl Observer,
    ) {
        // Each of these has a bit for each column of the span. The last row must merge all its
        // sets.
        let east_coins = if row.is_last { !0 } else { self.east_coins.toss(&span, rng) };
        let wants_east = east_coins & row.may_go_east(&span);
        let wants_wall_below = if row.is_last { 0 } else { self.south_coins.toss(&span, rng) };
        let mut east = 0;
        let mut south = 0;
        for (bit, col) in span.clone().enumerate() {
            let merges = (wants_east >> bit & 1 == 1) & !self.sets.same_as_next(col);
            self.sets.merge_with_next_if(merges, col);
            // The last cell of a set must go south, or the set would be cut off.
            let walled = (wants_wall_below >> bit & 1 == 1) & !self.sets.is_alone(col);
            self.sets.leave_if(walled, col);
            east |= u64::from(merges) << bit;
            south |= u64::from(!walled & !row.is_last) << bit;
        }
        row.open_east(span.start, east);
        row.open_south(span.start, south);

        let action = match (east, south) {
            (0, 0) => Action::Stay,
            (0, _) => Action::GoSouth,
            _ => Action::GoEast,
        };
        observer.begin_step(action, row.cell(span.start));
        if east != 0 {
            row.report_east(span.start, observer);
        }
        if south != 0 {
            row.report_south(span.start, observer);
        }
    }
}

/// The sets of one row. Each is a circular linked list of its columns, from left to right.
///
/// Passages cannot cross, so two columns side by side are in one set just when they are neighbours
/// in its list. That makes every operation constant time. A branch on a coin could not be
/// predicted, so the methods that change the lists take their condition as an argument and have no
/// branch.
#[derive(Clone)]
struct RowSets(Vec<RingLinks>);

#[derive(Clone, Copy)]
struct RingLinks {
    left: u32,
    right: u32,
}

impl RowSets {
    /// A spare column at the end, which never merges, gives the last one a next.
    fn new(cols: usize) -> Self {
        Self((0..=cols as u32).map(|col| RingLinks { left: col, right: col }).collect())
    }

    #[inline(always)]
    fn same_as_next(&self, col: usize) -> bool {
        self.0[col].right as usize == col + 1
    }

    #[inline(always)]
    fn is_alone(&self, col: usize) -> bool {
        self.0[col].right as usize == col
    }

    #[inline(always)]
    fn link(&mut self, left: u32, right: u32) {
        self.0[left as usize].right = right;
        self.0[right as usize].left = left;
    }

    #[inline(always)]
    fn merge_with_next_if(&mut self, merge: bool, col: usize) {
        let after = self.0[col].right;
        let before_next = self.0[col + 1].left;
        let col = col as u32;
        let next = col + 1;
        self.link(before_next, select(merge, after, next));
        self.link(col, select(merge, next, after));
    }

    /// Moves a column into a set of its own, as the cell below a wall is.
    #[inline(always)]
    fn leave_if(&mut self, leave: bool, col: usize) {
        let RingLinks { left, right } = self.0[col];
        let col = col as u32;
        self.link(left, select(leave, right, col));
        self.link(col, select(leave, col, right));
    }
}
