//! A page as pixels, for a screen.

use mazewing_core::Maze;
use mazewing_draw::page::Page;
use mazewing_draw::{Colour, Point, Raster};

use super::setup::Setup;
use super::single;
use crate::{Error, Warning, WriteOptions};

/// One page of a file that has not been written.
pub struct Preview {
    /// Its width and height.
    pub size: [u32; 2],
    /// Red, green, blue and opacity, in reading order. All are opaque.
    pub pixels: Vec<u8>,
    /// Which page it is, from 0.
    pub index: usize,
    /// How many the file has.
    pub count: usize,
    /// What writing the file would say.
    pub warnings: Vec<Warning>,
}

impl Preview {
    pub(super) fn new(
        mut page: Page<'_>,
        side: u32,
        index: usize,
        count: usize,
        warnings: Vec<Warning>,
    ) -> Self {
        if page.background.0[3] == 0 {
            page.background = Colour::WHITE;
        }
        let scale = f64::from(side) / page.size.x.max(page.size.y);
        let size = [page.size.x, page.size.y].map(|length| (length * scale).round() as u32);
        let raster = page.raster(Point::default(), size, scale);
        Self { index, count, ..Self::of_raster(&raster, warnings) }
    }

    /// The only page of its file.
    pub(crate) fn of_raster(raster: &Raster, warnings: Vec<Warning>) -> Self {
        Self { size: raster.size(), pixels: raster.pixels().to_vec(), index: 0, count: 1, warnings }
    }

    pub(super) fn in_grey(mut self) -> Self {
        for pixel in self.pixels.as_chunks_mut::<4>().0 {
            let grey = Colour(*pixel).luma();
            pixel[..3].fill(grey);
        }
        self
    }
}

/// The page at `index` of a maze's PDF, or its last, with `side` pixels along its long side.
///
/// # Errors
/// As for writing the PDF.
pub fn preview(
    maze: &Maze,
    options: &WriteOptions,
    index: usize,
    side: u32,
) -> Result<Preview, Error> {
    super::setup::check_vector(maze)?;
    let (mut pages, warnings) = single::sheets(maze, options, &Setup::new(options, &[])?, true)?;
    let index = index.min(pages.len() - 1);
    let count = pages.len();
    Ok(Preview::new(pages.swap_remove(index), side, index, count, warnings))
}
