//! The reading of a view in which a square grid was found.

use mazewing_core::internal::Phrase;
use mazewing_core::{Position, phrase};

use super::candidate::{Candidate, Placed, blank, glare_warning};
use super::ends::Ends;
use super::ends::clues::{Clues, Opening};
use super::flatten::{View, filters};
use super::grid::faint;
use super::grid::fit::{GridFit, as_good_as};
use super::grid::plan::{OUTSIDE, Outline, Plan, ROAD, WALL};
use super::grid::second_look::Fitted;
use super::homography::Homography;
use super::ink::Tones;
use super::marks::coloured::{self, Coloured, Sizes};
use super::placement::Placement;
use super::plane::{Plane, Point, X, Y, beside, difference, direction, distance, moved};
use super::slices::pause;
use super::verify::lines::{self, Inspector, Stretch};
use super::verify::route::shortest_route;
use super::verify::{glare, steps};
use crate::{Error, ReadOptions, Reading};

/// A wall, a post or a cell, as its column and row in the plan.
type Slot = [usize; 2];

/// What it adds to the penalty that some wall is in doubt, however large the maze.
const DOUBT: f64 = 0.015;
/// Lines that agree with a grid less than this, and leave flaws in this share of its cells, were drawn without one.
const FREEHAND_AGREEMENT: f64 = 0.85;
const FREEHAND_FLAWS: f64 = 0.05;
/// Passages are held against the picture in a maze of up to this many cells. A photo shows no more.
const MOST_INSPECTED: usize = 40_000;
/// A few cells with nothing to show their ends may be anything.
const TINY: usize = 9;
const TINY_AND_UNMARKED: f64 = 0.12;

/// `picture` is the size of the picture that the view is of.
pub async fn read(
    view: &View,
    fitted: Fitted,
    picture: [usize; 2],
    options: &ReadOptions,
) -> Candidate {
    let Fitted { tones, fit } = fitted;
    let penalty = fit.penalty();
    let [cols, rows] = fit.plan.size();
    let flawed = (fit.unclear.len() + fit.strays.len()) as f64 / (cols * rows) as f64;
    let is_forced = !fit.plan.blocks
        && fit.agreement < FREEHAND_AGREEMENT
        && flawed > FREEHAND_FLAWS
        && !fit.unclear.is_empty();
    let to_view = fit.to_view.unwrap_or(Homography::IDENTITY);
    let in_view = Placement::new(
        view.raster.size(),
        fit.plan.size(),
        fit.lattice.clone(),
        to_view,
        fit.corridor,
    );
    let (wall, _) = tones.survey.roles(fit.light_walls);
    let inspector = Inspector {
        raster: &view.raster,
        light_walls: fit.light_walls,
        wall_width: wall.width,
        contrast: wall.contrast,
    };
    let reader = Reader { view, tones: &tones, fit, in_view, inspector };
    let candidate = reader.read(picture, options).await.unwrap_or_else(|error| {
        Candidate::failed(
            error,
            penalty + if cols * rows <= TINY { TINY_AND_UNMARKED } else { 0.0 },
        )
    });
    Candidate { is_forced, ..candidate }
}

struct Reader<'a> {
    view: &'a View,
    tones: &'a Tones,
    fit: GridFit,
    /// Where the cells lie in the view.
    in_view: Placement,
    inspector: Inspector<'a>,
}

impl Reader<'_> {
    async fn read(
        mut self,
        picture: [usize; 2],
        options: &ReadOptions,
    ) -> Result<Candidate, Error> {
        self.drop_pieces_of_wall();
        let coloured = self.coloured_marks();
        self.add_faint_lines(&coloured);
        pause().await;
        let hidden = self.hidden_by_glare();
        self.correct_blocks(&hidden);
        let mut maze = self.fit.plan.to_maze()?;
        let mut gaps = self.fit.plan.gaps.clone();
        if !self.fit.faint.is_empty() {
            faint::settle(&self.fit, &mut maze, &mut gaps);
        }

        let to_picture = self.in_view.to_picture.then(&self.view.to_picture);
        let middle = self.fit.lattice.to_pixels(self.fit.plan.size().map(|side| side as f64 / 2.0));
        let scale = to_picture.scale_at(middle);
        let lattice = self.fit.lattice.clone();
        let placement = Placement {
            gaps,
            ..Placement::new(
                picture,
                self.in_view.cells,
                lattice,
                to_picture,
                self.fit.corridor * scale,
            )
        };
        let mut reading = Reading::new(maze, self.size_note(scale));
        let degrees = format!("{:.1}", to_picture.degrees_at(middle).abs());
        let is_straightened =
            (self.fit.to_view.is_some() || self.view.maze.is_some()) && degrees != "0.0";
        let notes = [
            is_straightened.then(|| phrase!("picture-straightened", degrees = degrees)),
            self.fit.light_walls.then(|| phrase!("picture-light-walls")),
            (self.fit.plan.outline == Outline::Silhouette).then(|| phrase!("picture-silhouette")),
            coloured.has_solution.then(|| phrase!("picture-solution")),
        ];
        reading.notes.extend(notes.into_iter().flatten());

        let mut placed = Placed { reading, placement };
        let clues = self.clues(&placed, &coloured);
        let ends = self.ends(&placed, &clues, options)?;
        self.forget_strays_at(&ends, &clues, &coloured);
        self.warn_of_walls(&mut placed, &hidden, options);
        let glare = hidden.first().map(|&slot| placed.placement.point(self.grid_point(slot)));
        let has_doubt = !placed.reading.warnings.is_empty();
        ends.apply(&mut placed.reading)?;
        self.warn_if_trivial(&mut placed, options).await?;

        let is_tiny = self.in_view.cells[X] * self.in_view.cells[Y] <= TINY;
        let is_unmarked =
            placed.reading.warns_of("picture-ends-guessed") && self.fit.plan.double_gap.is_none();
        let penalty = self.fit.penalty()
            + if has_doubt { DOUBT } else { 0.0 }
            + if is_tiny && is_unmarked { TINY_AND_UNMARKED } else { 0.0 };
        let is_sure = !has_doubt && penalty < as_good_as::RECTANGLE;
        Ok(Candidate {
            glare,
            ..placed.weigh(penalty, is_sure, |pair| self.wall_strength(pair)).await
        })
    }

    fn is_photo(&self) -> bool {
        self.view.maze.is_some() || !filters::is_drawing(&self.view.raster)
    }

    fn size_note(&self, scale: f64) -> Phrase {
        let [cols, rows] = self.fit.plan.size();
        let unit = scale * (self.fit.lattice.unit(X) + self.fit.lattice.unit(Y)) / 2.0;
        let pixels = (unit * 10.0).round() / 10.0;
        if !self.fit.plan.blocks {
            phrase!("picture-cells", rows = rows, cols = cols, pixels = pixels)
        } else if pixels > 1.0 {
            phrase!("picture-blocks", rows = rows, cols = cols, pixels = pixels)
        } else {
            phrase!("picture-pixel-blocks", rows = rows, cols = cols)
        }
    }

    /// A figure inside the maze puts ink in the middle of a cell. Any other is a piece of wall.
    fn drop_pieces_of_wall(&mut self) {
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

    fn coloured_marks(&self) -> Coloured {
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

    /// The middle of a slot, in columns and rows of the grid.
    fn grid_point(&self, slot: Slot) -> Point {
        slot.map(|at| if self.fit.plan.blocks { at as f64 + 0.5 } else { at as f64 / 2.0 })
    }

    fn cell_of(&self, slot: Slot) -> Position {
        let [col, row] =
            if self.fit.plan.blocks { slot } else { slot.map(|at| at.saturating_sub(1) / 2) };
        Position::new(row as u32, col as u32)
    }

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
    fn add_faint_lines(&mut self, coloured: &Coloured) {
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
    fn hidden_by_glare(&self) -> Vec<Slot> {
        /// The share of the usual contrast that a wall on its line has.
        const FULL: f64 = 0.8;
        /// In pixels. A drawing's finer walls are pale wherever they fall between two.
        const HAIRLINE: f64 = 2.5;
        let GridFit { plan, corridor, .. } = &self.fit;
        let [cols, rows] = plan.size();
        let is_photo = self.is_photo();
        if *corridor < 4.0 || cols * rows > MOST_INSPECTED || plan.blocks && !is_photo {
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
            is_photo || self.inspector.wall_width >= HAIRLINE,
        );
        // A loop that a faint line closes has been explained, and has a warning of its own.
        let is_near =
            |one: Slot, other: Slot| one[X].abs_diff(other[X]).max(one[Y].abs_diff(other[Y])) <= 4;
        suspects.retain(|&slot| !self.fit.faint.iter().any(|&faint| is_near(slot, faint)));
        suspects
    }

    /// Settles the blocks that are in doubt by the steps at their sides, if that leaves a maze with
    /// a wall all round. They are reported all the same.
    fn correct_blocks(&mut self, hidden: &[Slot]) {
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

    fn clues(&self, placed: &Placed, coloured: &Coloured) -> Clues {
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

    fn ends(&self, placed: &Placed, clues: &Clues, options: &ReadOptions) -> Result<Ends, Error> {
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
    fn forget_strays_at(&mut self, ends: &Ends, clues: &Clues, coloured: &Coloured) {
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

    fn warn_of_walls(&self, placed: &mut Placed, hidden: &[Slot], options: &ReadOptions) {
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
            fit.shade_in_doubt.then(|| phrase!("picture-shade-unsure").with_remedy("invert")),
            counts_margin.then(|| phrase!("picture-margin-closed").with_remedy("confirm-pixels")),
            (fit.is_fragment || fit.is_cut)
                .then(|| phrase!("picture-fragment").with_remedy("read-pixels")),
            self.is_size_in_doubt()
                .then(|| phrase!("picture-size-unsure").with_remedy("from-above")),
            fit.has_rival.then(|| phrase!("picture-several").with_remedy("crop")),
        ];
        others.into_iter().flatten().for_each(|warning| placed.warn(warning, []));
    }

    /// Nobody sets a maze that takes a few steps. So a wall or an end was likely misread, unless
    /// the picture is a drawing with no colour.
    async fn warn_if_trivial(
        &self,
        placed: &mut Placed,
        options: &ReadOptions,
    ) -> Result<(), Error> {
        /// In cells, each of which is two blocks.
        const MOST_TRIVIAL: usize = 3;
        let maze = &placed.reading.maze;
        let most = if maze.is_blocks() { 2 * MOST_TRIVIAL } else { MOST_TRIVIAL };
        let [start, goal] = [maze.start(), maze.goals()[0]].map(|end| maze.grid().position(end));
        let apart = start.row.abs_diff(goal.row) + start.col.abs_diff(goal.col);
        let is_plain = self.tones.survey.is_one_block_a_pixel()
            || self.tones.colour.is_none() && !self.is_photo();
        if apart as usize > most
            || is_plain
            || options.start.is_some()
            || !placed.reading.warnings.is_empty()
        {
            return Ok(());
        }
        if shortest_route(maze).await?.is_some_and(|route| route.moves() <= most) {
            let warning = phrase!("picture-route-short", start = start, goal = goal);
            placed.warn(warning.with_remedy("place-ends"), []);
        }
        Ok(())
    }

    /// A photo does not tell the shape of the cells, so a small maze with few walls may fit more
    /// than one grid.
    fn is_size_in_doubt(&self) -> bool {
        const SMALL: usize = 60;
        const LOOSE: f64 = 0.05;
        let GridFit { plan, misfit, .. } = &self.fit;
        let [cols, rows] = plan.size();
        let is_photo = self.view.maze.is_some() || self.fit.to_view.is_some();
        let is_sparse = |axis: usize| {
            plan.size()[axis] > 4 && plan.lines_with_walls(axis) * 2 < plan.size()[axis] - 1
        };
        is_photo
            && (cols * rows <= SMALL
                && *misfit > LOOSE
                && self.fit.strays.is_empty()
                && plan.blocks
                || is_sparse(X)
                || is_sparse(Y))
    }

    /// How dark the palest part of what parts two cells is.
    fn wall_strength(&self, [near, far]: [Position; 2]) -> f64 {
        let side = [near.col + far.col + 1, near.row + far.row + 1].map(|at| at as usize);
        if self.fit.plan.blocks || (side[X] + side[Y]).is_multiple_of(2) {
            let middle = self.in_view.point(side.map(|at| at as f64 / 2.0));
            return -self.inspector.level(middle).unwrap_or(0.0);
        }
        self.inspector.line_depth(&self.stretch_through(side))
    }
}
