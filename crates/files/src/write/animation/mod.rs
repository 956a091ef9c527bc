//! An algorithm at work, as an animated GIF.

mod encoder;

use std::io;
use std::ops::RangeInclusive;

use encoder::Encoder;
use mazewing_core::internal::{Value, grouped};
use mazewing_core::playback::{Algorithm, Snapshot, Timeline};
use mazewing_core::{Maze, Query, Recipe, Shape};
use mazewing_draw::algorithm_view::{AlgorithmPalette, AlgorithmView, Patch, Repainter};
use mazewing_draw::geometry::Geometry;
use mazewing_draw::{Raster, Rect, Scene, SceneMarks, point};

use super::print::Theme;
use crate::error::failure;
use crate::{Error, WriteOptions};

/// Past this, a cell is less than a pixel.
const MOST_CELLS: u64 = 1_100_000;
const MOST_STEPS: u64 = 200_000_000;
const MOST_FRAMES: u64 = 240;
/// Hundredths of a second.
const DELAYS: RangeInclusive<u64> = 5..=50;
const LAST_DELAY: u16 = 300;
const SIZES: RangeInclusive<u32> = 64..=2048;
const MOST_PIXELS_TO_A_CELL: f64 = 48.0;
const MARGIN: f64 = 10.0;
const STEPS_IN_A_SLICE: u64 = 50_000;

/// How an animation looks.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct AnimationOptions {
    /// Its longer side in pixels, from 64 to 2048. By default that follows the maze, up to 1100.
    pub size: Option<u32>,
    /// How long the work takes, before the result is held for three seconds. No step lasts over
    /// half a second.
    pub seconds: u32,
    /// Light walls on a dark ground.
    pub dark: bool,
}

impl Default for AnimationOptions {
    fn default() -> Self {
        Self { size: None, seconds: 10, dark: false }
    }
}

/// Of all the choices for a picture, an animation takes only whether the theme is dark.
impl From<&WriteOptions> for AnimationOptions {
    fn from(options: &WriteOptions) -> Self {
        Self {
            dark: matches!(options.style.theme, Theme::Dark | Theme::HighContrast),
            ..Self::default()
        }
    }
}

/// Writes a GIF of a recipe's generator at work, which ends on the finished maze.
///
/// ```
/// use mazewing_files::{AnimationOptions, animate_generation};
///
/// let mut gif = Vec::new();
/// animate_generation(&mazewing_core::Recipe::new(4, 6), &AnimationOptions::default(), &mut gif)?;
/// assert!(gif.starts_with(b"GIF89a"));
/// # Ok::<(), mazewing_files::Error>(())
/// ```
///
/// # Errors
/// If the recipe makes no maze, the size is out of range, or `out` fails; past 1,100,000 cells or
/// 200,000,000 steps.
pub fn animate_generation(
    recipe: &Recipe,
    options: &AnimationOptions,
    out: impl io::Write,
) -> Result<(), Error> {
    Animation::of_generation(recipe, options, out)?.finish().map(drop)
}

/// Writes a GIF of a solver at work, which ends on its route if it finds one.
///
/// # Errors
/// If the solver cannot work on this maze, and otherwise as for [`animate_generation`].
pub fn animate_search(
    maze: &Maze,
    query: Query,
    options: &AnimationOptions,
    out: impl io::Write,
) -> Result<(), Error> {
    Animation::of_search(maze, query, options, out)?.finish().map(drop)
}

fn check_cells(cells: u64) -> Result<(), Error> {
    if cells > MOST_CELLS {
        return Err(failure!(Limit, "too-large-to-animate", most = grouped(MOST_CELLS))
            .with_remedy("still-picture"));
    }
    Ok(())
}

/// A GIF being written, a slice at a time.
pub struct Animation<W: io::Write> {
    timeline: Timeline,
    encoder: Encoder<W>,
    repainter: Repainter,
    palette: AlgorithmPalette,
    size: [u16; 2],
    seconds: u64,
    /// Known once the last step has been seen.
    last_visit: Option<u32>,
    frames_done: u64,
}

impl<W: io::Write> Animation<W> {
    /// The animation that [`animate_generation`] writes.
    ///
    /// # Errors
    /// As for that.
    pub fn of_generation(
        recipe: &Recipe,
        options: &AnimationOptions,
        out: W,
    ) -> Result<Self, Error> {
        recipe.check()?;
        // A circle has about three cells for each square of its rings; that is checked once it is
        // laid out.
        let cols = if recipe.shape == Shape::Circle { recipe.rows } else { recipe.cols };
        check_cells(u64::from(recipe.rows) * u64::from(cols) * u64::from(recipe.floors))?;
        Self::new(Snapshot::of_generation(recipe)?, options, out)
    }

    /// The animation that [`animate_search`] writes.
    ///
    /// # Errors
    /// As for that.
    pub fn of_search(
        maze: &Maze,
        query: Query,
        options: &AnimationOptions,
        out: W,
    ) -> Result<Self, Error> {
        check_cells(maze.grid().cell_count())?;
        Self::new(Snapshot::of_search(maze, query)?, options, out)
    }

    /// An animation of the steps that follow `first`.
    ///
    /// # Errors
    /// As for [`animate_generation`].
    pub fn new(first: Snapshot, options: &AnimationOptions, out: W) -> Result<Self, Error> {
        check_cells(first.maze().grid().cell_count())?;
        if options.size.is_some_and(|size| !SIZES.contains(&size)) {
            let (least, most) = (SIZES.start(), SIZES.end());
            return Err(failure!(Limit, "bad-animation-size", least = least, most = most));
        }
        let palette = if options.dark { AlgorithmPalette::DARK } else { AlgorithmPalette::LIGHT };
        let bounds = AlgorithmView::new(&first, &palette).bounds();
        let extent = bounds.size();
        let longer = extent.x.max(extent.y);
        let natural = (longer * MOST_PIXELS_TO_A_CELL).min(640.0).max((longer * 10.0).min(1080.0));
        let scale = options.size.map_or(natural, |size| f64::from(size) - 2.0 * MARGIN) / longer;
        let size = [extent.x, extent.y]
            .map(|side| (side * scale + 2.0 * MARGIN).round().max(2.0 * MARGIN + 1.0) as u16);
        Ok(Self {
            timeline: Timeline::new(first),
            encoder: Encoder::new(out, size)?,
            repainter: Repainter::new(raster_round(bounds, size)),
            palette,
            size,
            seconds: options.seconds.into(),
            last_visit: None,
            frames_done: 0,
        })
    }

    /// Whether the algorithm is still on its first run, which finds out how many steps it takes.
    /// Until that ends, there is no [`progress`](Self::progress) to tell.
    pub fn is_counting(&self) -> bool {
        self.last_visit.is_none()
    }

    /// The share of the frames that is done.
    pub fn progress(&self) -> f32 {
        self.frames_done as f32 / (self.pace().0 + 1) as f32
    }

    /// Does a little of the work, a frame at most, and tells whether all is done.
    ///
    /// # Errors
    /// As for [`animate_generation`].
    pub fn advance(&mut self) -> Result<bool, Error> {
        if !self.timeline.count_ahead(STEPS_IN_A_SLICE) {
            return self.check_steps().map(|()| false);
        }
        let total = self.timeline.known_steps();
        let (frames, delay) = self.pace();
        let Some(last_visit) = self.last_visit else {
            let has_arrived = self.timeline.approach(total, STEPS_IN_A_SLICE);
            self.last_visit = has_arrived.then(|| self.timeline.now().state().visits());
            return Ok(false);
        };
        let step = total * self.frames_done / frames.max(1);
        if self.frames_done <= frames && self.timeline.approach(step, STEPS_IN_A_SLICE) {
            let is_last = self.frames_done == frames;
            let is_generator =
                matches!(self.timeline.now().state().algorithm(), Algorithm::Generator(_));
            if is_last && is_generator {
                self.show_finished_maze()?;
            } else {
                let view = AlgorithmView {
                    last_visit,
                    ..AlgorithmView::new(self.timeline.now(), &self.palette)
                };
                let patches = self.repainter.show(&view);
                let delay = if is_last { LAST_DELAY } else { delay };
                self.encoder.show(self.repainter.picture().pixels(), &patches, delay)?;
            }
            self.frames_done += 1;
        }
        Ok(self.frames_done > frames)
    }

    /// Does the work that is left, and hands back the writer.
    ///
    /// # Errors
    /// As for [`animate_generation`].
    pub fn finish(mut self) -> Result<W, Error> {
        while !self.advance()? {}
        self.encoder.finish(&self.timeline.now().finished_maze()?)
    }

    fn check_steps(&self) -> Result<(), Error> {
        if self.timeline.known_steps() > MOST_STEPS {
            return Err(failure!(
                Limit,
                "too-long-to-animate",
                method = Value::Algorithms(vec![self.timeline.now().state().algorithm().name()]),
                most = grouped(MOST_STEPS)
            )
            .with_remedy("smaller-maze"));
        }
        Ok(())
    }

    /// How many frames come before the last, and the delay of each.
    fn pace(&self) -> (u64, u16) {
        let time = 100 * self.seconds;
        let frames = self.timeline.known_steps().min((time / DELAYS.start()).clamp(1, MOST_FRAMES));
        let longest =
            if frames == self.timeline.known_steps() { *DELAYS.end() } else { u16::MAX.into() };
        (frames, (time / frames.max(1)).clamp(*DELAYS.start(), longest) as u16)
    }

    /// A generator's last frame has none of its working, and has the items and the ends.
    fn show_finished_maze(&mut self) -> Result<(), Error> {
        let maze = self.timeline.now().finished_maze()?;
        let theme = &self.palette.theme;
        let mut raster = raster_round(maze.grid().bounds().grown(0.25), self.size);
        Scene { marks: SceneMarks::Pictures, ..Scene::new(&maze, theme) }.paint(&mut raster);
        raster.put_on(theme.ground);
        let [width, height] = raster.size();
        self.encoder.show(raster.pixels(), &[Patch { cols: 0..width, rows: 0..height }], LAST_DELAY)
    }
}

/// A raster of this size, with `bounds` as large as fits in its middle.
fn raster_round(bounds: Rect, [width, height]: [u16; 2]) -> Raster {
    let size = point(width.into(), height.into());
    let fits = |pixels: f64, units: f64| (pixels - 2.0 * MARGIN) / units;
    let scale = fits(size.x, bounds.size().x).min(fits(size.y, bounds.size().y));
    Raster::new(width.into(), height.into(), bounds.centre() - size * (0.5 / scale), scale)
}
