//! The working from so far that there is no room for shapes, and all is told by tint.

use std::cell::RefCell;

use mazewing_core::Cell;

use super::{AlgorithmView, LegendSymbol};
use crate::distant::paint_squares;
use crate::raster::over;
use crate::surface::floor_colour;
use crate::{Colour, Raster, Scene, Theme};

const REMEMBERED_TINTS: usize = 4096;
const CLEAR: Colour = Colour([0; 4]);

impl AlgorithmView<'_> {
    pub(super) fn paint_distant(&self, scene: &Scene<'_>, raster: &mut Raster) {
        if scene.maze.is_plain_square() {
            paint_squares(
                &Scene { theme: &Theme { ground: CLEAR, ..*scene.theme }, ..*scene },
                raster,
            );
            return self.put_tints_under(raster);
        }
        // Every pixel asks, so each cell is asked about many times over, and in runs.
        let known = RefCell::new(vec![None; REMEMBERED_TINTS]);
        let tint = |cell: Cell| match &mut known.borrow_mut()[cell.index() % REMEMBERED_TINTS] {
            Some((same, tint)) if *same == cell => *tint,
            other => other.insert((cell, self.distant_tint(cell))).1,
        };
        Scene { tint: Some(&tint), ..*scene }.paint(raster);
    }

    /// Pixels in one row of cells share their tints, so each is worked out once.
    fn put_tints_under(&self, raster: &mut Raster) {
        let maze = self.snapshot.maze();
        let [width, _] = raster.size();
        let origin = raster.region().min;
        let scale = raster.scale();
        let line_of = |origin: f64, pixel: u32| {
            u32::try_from((origin + (f64::from(pixel) + 0.5) / scale).floor() as i64).ok()
        };
        let cols: Vec<Option<u32>> = (0..width).map(|x| line_of(origin.x, x)).collect();
        let mut tints = Vec::new();
        let mut loaded = None;
        for (y, line) in (0..).zip(raster.pixels_mut().chunks_exact_mut(4 * width as usize)) {
            let Some(row) = line_of(origin.y, y) else { continue };
            if loaded.replace(row) != Some(row) {
                tints.clear();
                for run in cols.chunk_by(|one, other| one == other) {
                    let cell = run[0]
                        .and_then(|col| maze.grid().cell((row, col)))
                        .filter(|&cell| maze.is_open(cell));
                    let tint = cell.map_or(CLEAR, |cell| {
                        let theme = &self.palette.theme;
                        floor_colour(maze, theme, cell, self.distant_tint(cell))
                            .unwrap_or(theme.ground)
                    });
                    tints.extend(run.iter().map(|_| tint.0));
                }
            }
            for (pixel, tint) in line.as_chunks_mut::<4>().0.iter_mut().zip(&tints) {
                *pixel = over(*pixel, *tint);
            }
        }
    }

    fn distant_tint(&self, cell: Cell) -> Option<Colour> {
        let state = self.snapshot.state();
        let palette = self.palette;
        if state.frontier().get(cell).is_some()
            && LegendSymbol::used_by(state.algorithm()).contains(&LegendSymbol::Frontier)
        {
            Some(palette.frontier)
        } else if state.walk().has_erased(cell) {
            Some(palette.refused.toward(palette.uncarved, 0.6))
        } else {
            self.tint(cell)
        }
    }
}
