//! Mazes in pictures.
//!
//! A picture is decoded and surveyed, and each pixel is rated as wall or road (`ink`). `search`
//! then straightens it, finds the maze on the page, fits a lattice and samples the walls; `squares`
//! makes a reading of that. Where no grid fits, `pixels` makes one of the ink itself. Whatever the
//! grid leaves unexplained becomes a warning. An untouched PNG of our own needs none of this
//! (`stamped`).

mod blobs;
mod centre_line;
pub(crate) mod decode;
mod ends;
pub(crate) mod grid;
mod ink;
mod outside;
mod overlay;
mod pixels;
pub(crate) mod placement;
mod plane;
mod squares;
mod stamped;

use mazewing_core::internal::Phrase;
use mazewing_core::phrase;

pub(crate) use decode::{Backdrop, decode, luma};
pub use overlay::draw_on_picture;
pub use placement::Placement;

use crate::stamp;
use crate::stamp::Stamp;
use crate::{Error, ErrorKind, ReadOptions, Reading};
use grid::Found;
use ink::Picture;
use ink::ruling;

/// Whether the bytes begin as a picture does.
pub fn is_picture(bytes: &[u8]) -> bool {
    decode::sniff(bytes).is_some() || decode::svg::is_svg(bytes)
}

pub(crate) fn read(bytes: &[u8], options: &ReadOptions) -> Result<Reading, Error> {
    if options.wall.is_some() {
        let phrase = phrase!("picture-wall-option").with_remedy("invert-instead");
        return Err(Error::new(ErrorKind::Unsupported, phrase));
    }
    if !options.pixels && !options.invert {
        if let Some((stamp, size)) = Stamp::find(bytes).transpose()? {
            return stamped::read(stamp, size, options);
        }
        if let Some(maze) = stamp::find_in_gif(bytes).transpose()? {
            return Reading::of_stored(maze, phrase!("picture-stamped"), options);
        }
    }
    let mut picture = Picture::new(decode(bytes, Backdrop::Contrasting)?).ok_or_else(no_maze)?;
    if options.pixels && !grid::is_one_block_a_pixel(&picture) {
        return pixels::read(picture, options);
    }
    let mut found = grid::find(&picture);
    let demerit = |found: &Option<Found>| found.as_ref().map_or(f64::INFINITY, Found::demerit);
    if demerit(&found) > 0.09 && picture.is_colourful() {
        // Walls of several colours may have been taken for marks.
        let tints = picture.tints.take();
        let plain = grid::find(&picture);
        if demerit(&plain) < 0.05 {
            found = plain;
        } else {
            picture.tints = tints;
        }
    }
    if found.as_ref().is_some_and(Found::is_graph_paper)
        && let Some((plain, drawn)) = off_graph_paper(bytes, &picture)
    {
        (picture, found) = (plain, Some(drawn));
    }
    if found.as_ref().is_none_or(Found::may_be_ruled)
        && let Some((plain, blocks)) = without_ruling(bytes, &picture, found.as_ref())
    {
        (picture, found) = (plain, Some(blocks));
    }
    if options.invert {
        found = found
            .map(|found| !found.light_walls)
            .and_then(|light_walls| grid::find_with(&picture, light_walls));
    }
    match found {
        Some(found) => squares::read(&picture, &found, options),
        None => pixels::read(picture, options),
    }
}

/// What is drawn darker than the rules of the paper, if that is a maze.
fn off_graph_paper(bytes: &[u8], picture: &Picture) -> Option<(Picture, Found)> {
    let raster = decode(bytes, Backdrop::Contrasting).ok()?;
    let plain = Picture::new(ruling::bleached(raster, &picture.survey)?)?;
    let drawn = grid::find(&plain).filter(|drawn| drawn.is_whole() && !drawn.is_graph_paper())?;
    Some((plain, drawn))
}

/// The picture without its thin lines, if that leaves blocks that are a better reading than
/// `first`.
fn without_ruling(
    bytes: &[u8],
    picture: &Picture,
    first: Option<&Found>,
) -> Option<(Picture, Found)> {
    if picture.levels.data.len() > ruling::most_pixels(first.is_some())
        || grid::is_one_block_a_pixel(picture)
    {
        return None;
    }
    let mut raster = decode(bytes, Backdrop::Contrasting).ok()?;
    ruling::rub_out(&mut raster);
    let read = |raster| {
        let plain = Picture::new(raster)?;
        let blocks = grid::find(&plain).filter(|blocks| blocks.explains_ruled(first))?;
        Some((plain, blocks))
    };
    // In a plot, only the axes part light walls from the page. On a dark ground they need none.
    let in_axes = ruling::axes(&picture.levels)
        .map(|axes| ruling::on_ground(&raster, axes, picture.survey.dark.colour));
    [read(raster), in_axes.and_then(read)]
        .into_iter()
        .flatten()
        .min_by(|one, other| one.1.demerit().total_cmp(&other.1.demerit()))
}

impl Reading {
    /// Whether the maze came from a picture, on which [`draw_on_picture`] can draw its route.
    pub fn is_picture(&self) -> bool {
        self.placement.is_some()
    }

    /// Where the cells lie in the picture that the maze came from.
    #[doc(hidden)]
    pub fn placement(&self) -> Option<&Placement> {
        self.placement.as_ref()
    }
}

/// A small copy of an upright picture.
#[derive(Clone, Debug)]
pub struct Thumbnail {
    /// Its width and height.
    pub size: [u32; 2],
    /// The width and height of the upright picture.
    pub picture_size: [u32; 2],
    /// Four bytes a pixel, all opaque.
    pub rgba: Vec<u8>,
}

/// A copy of a picture with no side over `longest` pixels. A smaller picture keeps its size.
///
/// # Errors
/// If the bytes are no picture, or one that is damaged or past a limit.
pub fn thumbnail(bytes: &[u8], longest: u32) -> Result<Thumbnail, Error> {
    let whole = decode(bytes, Backdrop::Contrasting)?;
    let small = whole.reduced(longest as usize);
    Ok(Thumbnail {
        size: [small.width as u32, small.height as u32],
        picture_size: [whole.width as u32, whole.height as u32],
        rgba: small
            .data
            .as_chunks()
            .0
            .iter()
            .flat_map(|&[red, green, blue]| [red, green, blue, u8::MAX])
            .collect(),
    })
}

fn no_maze() -> Error {
    Error::new(ErrorKind::Malformed, phrase!("picture-blank"))
}

fn light_walls_note() -> Phrase {
    phrase!("picture-light-walls")
}

fn solution_note() -> Phrase {
    phrase!("picture-solution")
}
