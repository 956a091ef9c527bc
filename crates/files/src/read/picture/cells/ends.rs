//! The marks on a grid, and the ends that they show.

use mazewing_core::Position;

use super::{Reader, Slot};
use crate::read::picture::candidate::{Placed, blank};
use crate::read::picture::ends::Ends;
use crate::read::picture::ends::clues::{Clues, Opening};
use crate::read::picture::grid::fit::GridFit;
use crate::read::picture::grid::plan::OUTSIDE;
use crate::read::picture::marks::coloured::{self, Coloured, Sizes};
use crate::read::picture::plane::{Point, X, Y, direction, distance, moved};
use crate::{Error, ReadOptions};

impl Reader<'_> {
    /// A figure inside the maze puts ink in the middle of a cell. Any other is a piece of wall.
    pub(super) fn drop_pieces_of_wall(&mut self) {
        /// In cells from the middle of one, where no wall of a grid can be.
        const CENTRAL: f64 = 0.2;
        /// In lengths of a mark from its middle: a little beyond its end.
        const WITHIN_MARK: f64 = 0.6;
        /// In cells beyond the middle of the outer wall.
        const CLEAR_OF_WALL: f64 = 0.1;
        let strays: Vec<Point> =
            self.fit.strays.iter().map(|&slot| self.in_view.point(self.grid_point(slot))).collect();
        self.fit.dark_marks.retain(|mark| {
            let grid = self.in_view.grid(mark.centre);
            let is_central = grid.iter().all(|at| (at.fract() - 0.5).abs() < CENTRAL);
            let is_near = |&stray: &Point| {
                distance(stray, mark.centre) < WITHIN_MARK * mark.bounds.longest_side() as f64
            };
            let fits = |side: usize| (side as f64) < self.fit.corridor;
            let is_in_cell = !self.fit.plan.blocks
                && (is_central && fits(mark.bounds.longest_side())
                    || fits(mark.bounds.shortest_side()) && strays.iter().any(is_near));
            let cell =
                grid.map(|at| if self.fit.plan.blocks { at } else { 2.0 * at.floor() + 1.0 });
            let is_outside = self.in_view.beyond(grid) > CLEAR_OF_WALL
                || self.fit.plan.slots.under(cell) == OUTSIDE;
            mark.is_disc || is_outside || is_in_cell
        });
    }

    pub(super) fn coloured_marks(&self) -> Coloured {
        /// In square corridors: a dot a sixth of a corridor across.
        const LEAST_SPOT: f64 = 0.025;
        let GridFit { corridor, lattice, .. } = &self.fit;
        let sizes = Sizes {
            corridor: *corridor,
            longest: 1.4 * lattice.unit(X).max(lattice.unit(Y)).max(*corridor),
            least_area: LEAST_SPOT * corridor * corridor,
        };
        coloured::find(self.tones.colour.as_ref(), &sizes, |point| {
            self.in_view.beyond(self.in_view.grid(point))
        })
    }

    pub(super) fn clues(&self, placed: &Placed, coloured: &Coloured) -> Clues {
        let is_open = |cell: &Position| placed.reading.maze.locate(*cell).is_ok();
        let gaps = placed.placement.gaps.iter().filter(|gap| is_open(&gap.cell));
        let openings = gaps.map(|gap| {
            let middle = [gap.cell.col, gap.cell.row].map(|at| f64::from(at) + 0.5);
            let at = self.in_view.point(moved(middle, gap.outward, 0.5));
            Opening { cell: gap.cell, at, inward: direction(at, self.in_view.point(middle)) }
        });
        let marks = coloured.spots.iter().chain(&self.fit.dark_marks);
        let cell_at = |point| self.in_view.cell_at(point).filter(is_open);
        let clues = Clues::gather(marks, &openings.collect::<Vec<_>>(), self.fit.corridor, cell_at);
        Clues { room: self.fit.plan.central_room().filter(is_open), ..clues }
    }

    pub(super) fn ends(
        &self,
        placed: &Placed,
        clues: &Clues,
        options: &ReadOptions,
    ) -> Result<Ends, Error> {
        let mut ends = Ends::choose(options, clues);
        if let Some([first, second]) = self.fit.plan.double_gap {
            ends.guess(first, second);
        } else if let (&[first, second], []) = (&self.fit.strays[..], &clues.gaps[..]) {
            // Two marks in a closed maze are likely letters for its ends.
            ends.guess(self.cell_of(first), self.cell_of(second));
        } else if !ends.is_whole() {
            let maze = &placed.reading.maze;
            let mut open = maze.grid().cells().filter(|&cell| maze.is_open(cell));
            let first = open.next().ok_or_else(blank)?;
            let last = open.last().unwrap_or(first);
            ends.guess(maze.grid().position(first), maze.grid().position(last));
        }
        Ok(ends)
    }

    /// The ink of a mark that shows an end is no flaw. A disc that shows none is one.
    pub(super) fn forget_strays_at(&mut self, ends: &Ends, clues: &Clues, coloured: &Coloured) {
        /// In corridors, which takes in a mark outside a gap.
        const BESIDE_END: f64 = 1.5;
        let marks = coloured.spots.iter().chain(&self.fit.dark_marks);
        let shows_end = |centre: Point| {
            let is_near = |end: &Position| {
                distance(self.in_view.centre(*end), centre) < BESIDE_END * self.fit.corridor
            };
            ends.start.iter().chain(&ends.goals).any(is_near)
        };
        let used: Vec<_> = marks.filter(|mark| shows_end(mark.centre)).collect();
        let is_unexplained = |&slot: &Slot| {
            let point = self.in_view.point(self.grid_point(slot));
            used.iter().all(|mark| {
                distance(mark.centre, point)
                    > 0.5 * (mark.bounds.longest_side() as f64 + self.fit.corridor)
            })
        };
        let unused = clues.figures.iter().filter(|figure| figure.is_disc && !ends.has(figure.cell));
        let unused =
            unused.map(|disc| [disc.cell.col, disc.cell.row].map(|at| 2 * at as usize + 1));
        let strays = self.fit.strays.iter().copied().filter(is_unexplained).chain(unused).collect();
        self.fit.strays = strays;
    }
}
