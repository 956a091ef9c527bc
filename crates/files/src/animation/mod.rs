//! An algorithm at work, as an animated GIF.

mod encoder;

use std::io;
use std::ops::RangeInclusive;

use encoder::Encoder;
use mazewing_core::internal::{Value, grouped};
use mazewing_core::playback::{Algorithm, Snapshot, Timeline};
use mazewing_core::{Maze, Query, Recipe, Shape};
use mazewing_draw::geometry::Geometry;
use mazewing_draw::working::{Palette, Working};
use mazewing_draw::{Colour, Marks, Raster, Rect, Scene, point};

use crate::error::failure;
use crate::print::Theme;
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
    recipe.check()?;
    // A circle has about three cells for each square of its rings; that is checked once it is laid
    // out.
    let cols = if recipe.shape == Shape::Circle { recipe.rows } else { recipe.cols };
    check_cells(u64::from(recipe.rows) * u64::from(cols) * u64::from(recipe.floors))?;
    Animation::new(Snapshot::of_generation(recipe)?, options, out)?.finish().map(drop)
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
    check_cells(maze.grid().cell_count())?;
    Animation::new(Snapshot::of_search(maze, query)?, options, out)?.finish().map(drop)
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
    palette: Palette,
    size: [u16; 2],
    seconds: u64,
    /// Known once the last step has been seen.
    last_visit: Option<u32>,
    frames_done: u64,
}

impl<W: io::Write> Animation<W> {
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
        let palette = if options.dark { Palette::DARK } else { Palette::LIGHT };
        let extent = Working::new(&first, &palette).bounds().size();
        let longer = extent.x.max(extent.y);
        let natural = (longer * MOST_PIXELS_TO_A_CELL).min(640.0).max((longer * 10.0).min(1080.0));
        let scale = options.size.map_or(natural, |size| f64::from(size) - 2.0 * MARGIN) / longer;
        let size = [extent.x, extent.y]
            .map(|side| (side * scale + 2.0 * MARGIN).round().max(2.0 * MARGIN + 1.0) as u16);
        let (timeline, encoder, seconds) =
            (Timeline::new(first), Encoder::new(out, size)?, options.seconds.into());
        Ok(Self { timeline, encoder, palette, size, seconds, last_visit: None, frames_done: 0 })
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
        let (total, (frames, delay)) = (self.timeline.known_steps(), self.pace());
        let Some(last_visit) = self.last_visit else {
            let has_arrived = self.timeline.approach(total, STEPS_IN_A_SLICE);
            self.last_visit = has_arrived.then(|| self.timeline.now().state().visits());
            return Ok(false);
        };
        let step = total * self.frames_done / frames.max(1);
        if self.frames_done <= frames && self.timeline.approach(step, STEPS_IN_A_SLICE) {
            let is_last = self.frames_done == frames;
            let picture = self.picture(last_visit, is_last)?;
            self.encoder.show(picture.pixels(), if is_last { LAST_DELAY } else { delay })?;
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
        self.encoder.finish()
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

    fn picture(&self, last_visit: u32, is_last: bool) -> Result<Raster, Error> {
        let (snapshot, palette) = (self.timeline.now(), &self.palette);
        let working = Working { last_visit, ..Working::new(snapshot, palette) };
        let mut raster;
        if is_last && matches!(snapshot.state().algorithm(), Algorithm::Generator(_)) {
            let maze = snapshot.finished_maze()?;
            raster = self.raster_round(maze.grid().bounds().grown(0.25));
            Scene { marks: Marks::Pictures, ..Scene::new(&maze, &palette.theme) }
                .paint(&mut raster);
        } else {
            raster = self.raster_round(working.bounds());
            working.paint(&mut raster);
        }
        lay_on(&mut raster, palette.theme.ground);
        Ok(raster)
    }

    fn raster_round(&self, bounds: Rect) -> Raster {
        let size = point(self.size[0].into(), self.size[1].into());
        let fits = |pixels: f64, units: f64| (pixels - 2.0 * MARGIN) / units;
        let scale = fits(size.x, bounds.size().x).min(fits(size.y, bounds.size().y));
        Raster::new(
            self.size[0].into(),
            self.size[1].into(),
            bounds.centre() - size * (0.5 / scale),
            scale,
        )
    }
}

/// Puts a ground under the picture. Painting on one would not do: a distant maze replaces pixels
/// rather than covers them.
fn lay_on(raster: &mut Raster, ground: Colour) {
    for pixel in raster.pixels_mut().as_chunks_mut::<4>().0 {
        let clear = u16::from(255 - pixel[3]);
        *pixel = [0, 1, 2, 3]
            .map(|n| pixel[n].saturating_add((u16::from(ground.0[n]) * clear / 255) as u8));
    }
}
