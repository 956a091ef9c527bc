//! Holding the walls of a grid against the pixels.

use mazewing_core::Position;

use super::{Reader, Slot};
use crate::read::picture::grid::fit::GridFit;
use crate::read::picture::grid::plan::{Outline, Plan, ROAD, WALL};
use crate::read::picture::marks::coloured::Coloured;
use crate::read::picture::plane::{Plane, Point, X, Y, beside, difference, distance, moved};
use crate::read::picture::verify::lines::{self, Stretch};
use crate::read::picture::verify::{glare, steps};

/// Passages are held against the picture in a maze of up to this many cells. A photo shows no more.
const MOST_INSPECTED: usize = 40_000;

impl Reader<'_> {
    /// The open sides of the cells of a thin-walled maze, if they are few and wide enough to be
    /// inspected.
    fn passages(&self) -> Vec<Slot> {
        let slots = &self.fit.plan.slots;
        let [cols, rows] = self.fit.plan.size();
        if self.fit.plan.blocks
            || self.fit.corridor < lines::LEAST_CORRIDOR
            || cols * rows > MOST_INSPECTED
        {
            return Vec::new();
        }
        slots
            .bounds()
            .pixels()
            .filter(|&[x, y]| (x + y) % 2 == 1 && slots.at(x, y) == ROAD)
            .collect()
    }

    /// The way through a side of a cell, as far to each side as a wall might stand off its line.
    fn stretch_through(&self, side: Slot) -> Stretch {
        const REACH: f64 = 0.22;
        let (along, across) = if side[X].is_multiple_of(2) {
            ([1.0, 0.0], [0.0, 1.0])
        } else {
            ([0.0, 1.0], [1.0, 0.0])
        };
        let point =
            |step: Point, times: f64| self.in_view.point(moved(self.grid_point(side), step, times));
        let half = 0.5 * self.fit.corridor / self.fit.lattice.unit(X).min(self.fit.lattice.unit(Y));
        let across = difference(point(across, half), point(across, -half));
        Stretch { from: point(along, -REACH), to: point(along, REACH), across }
    }

    /// Holds every passage against the pixels, and counts a line across one as a faint wall.
    pub(super) fn add_faint_lines(&mut self, coloured: &Coloured) {
        let marks: Vec<_> = coloured.spots.iter().chain(&self.fit.dark_marks).collect();
        let is_marked = |side: Slot| {
            let point = self.in_view.point(self.grid_point(side));
            marks.iter().any(|mark| {
                // A plain spot has no lines of its own that could reach further.
                let is_plain = mark.is_disc && mark.hue.is_some();
                let margin = if is_plain { 0.0 } else { 0.25 * self.fit.corridor };
                distance(mark.centre, point) < 0.5 * mark.bounds.longest_side() as f64 + margin
            })
        };
        let passages = self.passages();
        let stretches: Vec<Stretch> =
            passages.iter().map(|&side| self.stretch_through(side)).collect();
        let crossed = self.inspector.crossed(&stretches).into_iter().map(|at| passages[at]);
        let mut faint: Vec<Slot> = crossed
            .chain(self.fit.faint.iter().copied())
            .filter(|&side| !is_marked(side))
            .collect();
        faint.sort_by_key(|&[x, y]| (y, x));
        faint.dedup();
        // Lines across most passages are the ruling of the paper.
        if faint.len() * 2 >= self.fit.plan.passage_count() {
            faint.clear();
        }
        self.fit.faint = faint;
    }

    /// The open slots where glare may have wiped out a wall.
    pub(super) fn hidden_by_glare(&self) -> Vec<Slot> {
        /// The share of the usual contrast that a wall on its line has.
        const FULL: f64 = 0.8;
        /// In pixels. A drawing's finer walls are pale wherever they fall between two.
        const HAIRLINE: f64 = 2.5;
        let GridFit { plan, corridor, .. } = &self.fit;
        let [cols, rows] = plan.size();

        if *corridor < 4.0 || cols * rows > MOST_INSPECTED || plan.blocks && !self.is_photo {
            return Vec::new();
        }
        // Five points of a slot, so that a drawn solution does not pass for the road.
        let levels = |slot: Slot| {
            let reach = if plan.blocks { 0.32 } else { 0.22 };
            let steps = [[0.0, 0.0], [1.0, 1.0], [-1.0, -1.0], [1.0, -1.0], [-1.0, 1.0]];
            let points =
                steps.map(|step| self.in_view.point(moved(self.grid_point(slot), step, reach)));
            points.map(|point| self.inspector.level(point).unwrap_or(0.0) as u8)
        };
        let light = |x: usize, y: usize| {
            if plan.slots.at(x, y) == ROAD {
                levels([x, y]).into_iter().fold(0, u8::max)
            } else {
                0
            }
        };
        let lights = Plane::from_fn(plan.slots.width, plan.slots.height, light);
        let look = |x: usize, y: usize| {
            if plan.slots.at(x, y) != WALL {
                return lights.at(x, y);
            }
            let light = beside([x, y])
                .iter()
                .filter_map(|&[x, y]| lights.get(x, y))
                .max()
                .filter(|&light| light > 0);
            let darkness = 1.0 - f64::from(levels([x, y])[0]) / f64::from(light.unwrap_or(u8::MAX));
            // A thin wall may stand a little off its line.
            let is_missed =
                !plan.blocks && (x + y) % 2 == 1 && darkness < FULL * self.inspector.contrast;
            let depth = if is_missed {
                self.inspector.line_depth(&self.stretch_through([x, y]))
            } else {
                0.0
            };
            (255.0 * darkness.max(depth)) as u8
        };
        let mut suspects = glare::suspects(
            plan,
            &Plane::from_fn(plan.slots.width, plan.slots.height, look),
            self.is_photo || self.inspector.wall_width >= HAIRLINE,
        );
        // A loop that a faint line closes has been explained, and has a warning of its own.
        let is_near =
            |one: Slot, other: Slot| one[X].abs_diff(other[X]).max(one[Y].abs_diff(other[Y])) <= 4;
        suspects.retain(|&slot| !self.fit.faint.iter().any(|&faint| is_near(slot, faint)));
        suspects
    }

    /// Settles the blocks that are in doubt by the steps at their sides, if that leaves a maze with
    /// a wall all round. They are reported all the same.
    pub(super) fn correct_blocks(&mut self, hidden: &[Slot]) {
        let GridFit { plan, unclear, corridor, is_fine, .. } = &self.fit;
        if !plan.blocks
            || *is_fine
            || *corridor < steps::LEAST_BLOCK
            || unclear.len() + hidden.len() == 0
        {
            return;
        }
        let level = |point: Point| self.inspector.level(self.in_view.point(point));
        let corrected = Plan::new(
            steps::corrected(&plan.slots, unclear.iter().chain(hidden), level),
            true,
            1,
            true,
        );
        if corrected.outline == Outline::Rectangle {
            self.fit.plan = corrected;
        }
    }

    /// How dark the palest part of what parts two cells is.
    pub(super) fn wall_strength(&self, [near, far]: [Position; 2]) -> f64 {
        let side = [near.col + far.col + 1, near.row + far.row + 1].map(|at| at as usize);
        if self.fit.plan.blocks || (side[X] + side[Y]).is_multiple_of(2) {
            let middle = self.in_view.point(side.map(|at| at as f64 / 2.0));
            return -self.inspector.level(middle).unwrap_or(0.0);
        }
        self.inspector.line_depth(&self.stretch_through(side))
    }
}
