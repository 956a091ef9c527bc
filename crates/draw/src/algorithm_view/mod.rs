//! An algorithm's working as tints and shapes, for the window and for animations.

mod distant;
mod legend;
mod numbers;
mod overlay;
mod palette;
mod repaint;

use std::collections::BTreeMap;

pub use legend::LegendSymbol;
use mazewing_core::Cell;
use mazewing_core::playback::{Algorithm, Snapshot};
pub use numbers::short_number;
pub use palette::AlgorithmPalette;
pub use repaint::{Patch, Repainter};

use crate::geometry::Geometry;
use crate::scene::{draw_stairs, draw_walls};
use crate::walls::{merged, wall_sides};
use crate::{Canvas, Colour, Path, Raster, Rect, Scene, SceneMarks, surface};
use overlay::{Overlay, Paths};

/// From this many pixels to a cell, tints keep a little away from the walls.
const MARGINS_FROM: f64 = 14.0;
/// From this many pixels to a cell, there is room for a number in it.
const NUMBERS_FROM: f64 = 24.0;

/// A moment of an algorithm's work, and how to show it.
#[derive(Clone, Copy)]
pub struct AlgorithmView<'a> {
    /// The maze and the board.
    pub snapshot: &'a Snapshot,
    /// Its colours.
    pub palette: &'a AlgorithmPalette,
    /// The count of visits that gets the last shade. An animation fixes it, so that no cell changes
    /// colour.
    pub last_visit: u32,
    /// Whether each cell points to its parent.
    pub shows_parents: bool,
    /// Whether cells show their numbers, where there is room.
    pub shows_numbers: bool,
    /// Pixels to a point of the screen, since what can be read depends on points.
    pub density: f64,
}

impl<'a> AlgorithmView<'a> {
    /// With numbers and no arrows, shaded up to the latest visit.
    pub fn new(snapshot: &'a Snapshot, palette: &'a AlgorithmPalette) -> Self {
        let last_visit = snapshot.state().visits();
        Self {
            snapshot,
            palette,
            last_visit,
            shows_parents: false,
            shows_numbers: true,
            density: 1.0,
        }
    }

    /// The rectangle round all that [`paint`](Self::paint) puts down.
    pub fn bounds(&self) -> Rect {
        self.snapshot.maze().grid().bounds().grown(0.25)
    }

    /// Paints the part that `raster` shows, over whatever is there.
    pub fn paint(&self, raster: &mut Raster) {
        self.paint_with(&Paths::of(self.snapshot), raster);
    }

    fn paint_with(&self, paths: &Paths, raster: &mut Raster) {
        let region = raster.region();
        let scale = raster.scale();
        let scene = Scene {
            marks: SceneMarks::None,
            ..Scene::new(self.snapshot.maze(), &self.palette.theme)
        };
        let overlay = Overlay::new(self, &scene, region, scale / self.density);
        if scene.is_distant(scale) {
            self.paint_distant(&scene, raster);
        } else {
            surface::fill(&scene, region.grown(1.0), raster);
            self.draw_tints(&scene, region.grown(1.0), scale / self.density, raster);
            // The algorithm's own numbers need the middle of each cell.
            let shows_costs = !Overlay::has_numbers(self, scale / self.density);
            draw_walls(&Scene { pixels_per_unit: scale, shows_costs, ..scene }, region, raster);
            draw_stairs(&scene, region, raster);
            overlay.draw_cells(raster);
        }
        overlay.draw_step(paths, raster);
    }

    fn draw_tints(&self, scene: &Scene<'_>, region: Rect, scale: f64, canvas: &mut dyn Canvas) {
        let maze = scene.maze;
        let mut by_colour = BTreeMap::<Colour, Path>::new();
        maze.grid().for_cells_in(region, |cell| {
            let over_surface = |tint| surface::floor_colour(maze, scene.theme, cell, Some(tint));
            if let Some(colour) = self.tint(cell).and_then(over_surface) {
                maze.grid().outline(cell, by_colour.entry(colour).or_default());
            }
        });
        // Where two tints share a pixel, each covers only part of it. A second coat hides the seam.
        for _ in 0..2 {
            by_colour.iter().for_each(|(&colour, cells)| canvas.fill(cells, colour));
        }
        if maze.is_blocks() {
            canvas.stroke(Path::new().rect(maze.grid().bounds()), 0.08, scene.theme.wall);
        } else if scale >= MARGINS_FROM
            && !matches!(self.snapshot.state().algorithm(), Algorithm::Generator(_))
        {
            canvas.stroke(
                &merged(&wall_sides(maze, region, |cell| crate::gap(maze, cell))),
                scene.wall_width() + 0.17,
                scene.theme.ground,
            );
        }
    }

    fn tint(&self, cell: Cell) -> Option<Colour> {
        let state = self.snapshot.state();
        let palette = self.palette;
        let maze = self.snapshot.maze();
        if !maze.is_open(cell) {
            return None;
        }
        if let Some(name) = state.set(cell) {
            return Some(palette.set(name));
        }
        if let Some(rank) = state.rank(cell) {
            let shades = if state.is_from_goal(cell) {
                &palette.visited_from_goal
            } else {
                &palette.visited
            };
            return Some(Colour::along(
                shades,
                f64::from(rank - 1) / f64::from(self.last_visit.max(8)),
            ));
        }
        if state.walk().holds(cell) {
            return Some(palette.walk);
        }
        let carves = LegendSymbol::used_by(state.algorithm()).contains(&LegendSymbol::Uncarved);
        (state.is_filled(cell) || (carves && !state.is_joined(cell))).then_some(palette.uncarved)
    }
}

#[cfg(test)]
mod tests;
