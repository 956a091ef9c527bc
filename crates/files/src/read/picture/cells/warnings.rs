//! What a reading on a grid leaves in doubt.

use mazewing_core::internal::Phrase;
use mazewing_core::{Position, Route, phrase};

use super::{Reader, Slot, TINY};
use crate::ReadOptions;
use crate::read::picture::candidate::{FEW_CELLS, Placed, glare_warning, size_warning};
use crate::read::picture::grid::fit::GridFit;
use crate::read::picture::grid::plan::Outline;
use crate::read::picture::plane::{Point, X, Y};

impl Reader<'_> {
    pub(super) fn warn_of_walls(
        &self,
        placed: &mut Placed,
        hidden: &[Slot],
        options: &ReadOptions,
    ) {
        let fit = &self.fit;
        let mut warn_at = |slots: &[Slot], warning: fn(usize, Position) -> Phrase| {
            if let Some(&first) = slots.first() {
                let places: Vec<Point> = slots
                    .iter()
                    .map(|&slot| placed.placement.point(self.grid_point(slot)))
                    .collect();
                placed.warn(warning(slots.len(), self.cell_of(first)), places);
            }
        };
        warn_at(&fit.unclear, |count, cell| {
            phrase!("picture-unclear", count = count, cell = cell).with_remedy("read-pixels")
        });
        warn_at(&fit.strays, |count, cell| {
            phrase!("picture-strays", count = count, cell = cell).with_remedy("read-pixels")
        });
        warn_at(&fit.faint, |count, cell| {
            phrase!("picture-faint", count = count, cell = cell).with_remedy("clearer-picture")
        });
        warn_at(hidden, |_, cell| glare_warning(cell));

        let is_open = fit.plan.outline == Outline::Open && !options.invert;
        let counts_margin = fit.keeps_margin
            && fit.plan.gaps.len() > 1
            && options.start.is_some()
            && !options.pixels;
        let others = [
            is_open.then(|| phrase!("picture-no-border").with_remedy("invert")),
            self.is_shade_in_doubt(options)
                .then(|| phrase!("picture-shade-unsure").with_remedy("invert")),
            counts_margin.then(|| phrase!("picture-margin-closed").with_remedy("confirm-pixels")),
            (fit.is_fragment || fit.is_cut)
                .then(|| phrase!("picture-fragment").with_remedy("read-pixels")),
            self.is_size_in_doubt().then(size_warning),
            fit.has_rival.then(|| phrase!("picture-several").with_remedy("crop")),
        ];
        others.into_iter().flatten().for_each(|warning| placed.warn(warning, []));
    }

    /// Nobody sets a maze that takes a few steps. So a wall or an end was likely misread, unless
    /// the picture is a drawing with no colour.
    pub(super) fn warn_if_trivial(
        &self,
        placed: &mut Placed,
        route: &Route,
        options: &ReadOptions,
    ) {
        /// In cells, each of which is two blocks.
        const MOST_TRIVIAL: usize = 3;
        let maze = &placed.reading.maze;
        let most = if maze.is_blocks() { 2 * MOST_TRIVIAL } else { MOST_TRIVIAL };
        let [start, goal] = [maze.start(), maze.goals()[0]].map(|end| maze.grid().position(end));
        let apart = start.row.abs_diff(goal.row) + start.col.abs_diff(goal.col);
        let is_plain = self.tones.survey.is_one_block_a_pixel()
            || self.tones.colour.is_none() && !self.is_photo;
        let is_unexplained =
            !is_plain && options.start.is_none() && placed.reading.warnings.is_empty();
        if is_unexplained && route.moves().max(apart as usize) <= most {
            let warning = phrase!("picture-route-short", start = start, goal = goal);
            placed.warn(warning.with_remedy("place-ends"), []);
        }
    }

    /// In a photo, the paper round a few dark blocks can pass for a light outer wall.
    fn is_shade_in_doubt(&self, options: &ReadOptions) -> bool {
        let GridFit { plan, light_walls, shade_in_doubt, .. } = &self.fit;
        let [cols, rows] = plan.size();
        let is_few_blocks = plan.blocks && cols * rows <= 2 * FEW_CELLS;
        *shade_in_doubt || self.is_photo && *light_walls && is_few_blocks && !options.invert
    }

    /// A photo does not tell the shape of the cells, so a small maze with few walls may fit more
    /// than one grid. Nor does it tell a closed outer wall from the table.
    fn is_size_in_doubt(&self) -> bool {
        const LOOSE: f64 = 0.05;
        let GridFit { plan, misfit, .. } = &self.fit;
        let [cols, rows] = plan.size();
        let is_sparse = |axis: usize| {
            plan.size()[axis] > 4 && plan.lines_with_walls(axis) * 2 < plan.size()[axis] - 1
        };
        self.is_straightened()
            && (cols * rows <= TINY
                || cols * rows <= FEW_CELLS && *misfit > LOOSE && self.fit.strays.is_empty()
                || is_sparse(X)
                || is_sparse(Y)
                || plan.blocks && self.fit.surround().is_some())
    }
}
