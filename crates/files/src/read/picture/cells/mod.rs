//! The reading of a view in which a square grid was found.

mod ends;
mod walls;
mod warnings;

use mazewing_core::internal::Phrase;
use mazewing_core::{Position, phrase};

use super::candidate::{Candidate, POOR_GRID, Placed};
use super::flatten::View;
use super::grid::faint;
use super::grid::fit::{GridFit, as_good_as};
use super::grid::plan::Outline;
use super::grid::second_look::Fitted;
use super::homography::Homography;
use super::ink::Tones;
use super::placement::Placement;
use super::plane::{Point, X, Y};
use super::slices::pause;
use super::verify::lines::Inspector;
use super::verify::route::shortest_route;
use crate::{Error, ReadOptions, Reading};

/// A wall, a post or a cell, as its column and row in the plan.
type Slot = [usize; 2];

/// What it adds to the penalty that some wall is in doubt, however large the maze.
const DOUBT: f64 = 0.015;
/// Lines that agree with a grid less than this, and leave flaws in this share of its cells, were
/// drawn without one.
const FREEHAND_AGREEMENT: f64 = 0.85;
const FREEHAND_FLAWS: f64 = 0.05;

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
    let is_photo = view.maze.is_some() || view.is_photo;
    let reader = Reader { view, tones: &tones, fit, in_view, inspector, is_photo };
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
    is_photo: bool,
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
        let was_turned = self.is_straightened() && degrees != "0.0";
        let notes = [
            was_turned.then(|| phrase!("picture-straightened", degrees = degrees)),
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
        let route = shortest_route(&placed.reading.maze).await?;
        if let Some(route) = &route {
            self.warn_if_trivial(&mut placed, route, options);
        }

        let is_tiny = self.in_view.cells[X] * self.in_view.cells[Y] <= TINY;
        let is_unmarked =
            placed.reading.warns_of("picture-ends-guessed") && self.fit.plan.double_gap.is_none();
        let penalty = self.fit.penalty()
            + if has_doubt { DOUBT } else { 0.0 }
            + if is_tiny && is_unmarked { TINY_AND_UNMARKED } else { 0.0 };
        // Resampling or a filter can only blur a drawing that has been read without a doubt.
        let is_clear_drawing = !self.view.is_photo && placed.reading.warnings.is_empty();
        let is_sure = !has_doubt && penalty < as_good_as::RECTANGLE
            || is_clear_drawing && penalty < POOR_GRID;
        if route.is_none() {
            placed.warn_of_no_route(|pair| self.wall_strength(pair)).await;
        }
        let cells = route.iter().flat_map(|route| route.positions());
        let route = cells.map(|cell| placed.placement.centre(cell)).collect();
        Ok(Candidate { glare, route, ..placed.weigh(penalty, is_sure) })
    }

    /// Whether a turn or a perspective was taken out.
    fn is_straightened(&self) -> bool {
        self.view.maze.is_some() || self.fit.to_view.is_some()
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

    /// The middle of a slot, in columns and rows of the grid.
    fn grid_point(&self, slot: Slot) -> Point {
        slot.map(|at| if self.fit.plan.blocks { at as f64 + 0.5 } else { at as f64 / 2.0 })
    }

    fn cell_of(&self, slot: Slot) -> Position {
        let [col, row] =
            if self.fit.plan.blocks { slot } else { slot.map(|at| at.saturating_sub(1) / 2) };
        Position::new(row as u32, col as u32)
    }
}
