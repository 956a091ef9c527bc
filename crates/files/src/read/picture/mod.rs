//! Mazes in pictures.
//!
//! | Stage | Takes | Gives |
//! |---|---|---|
//! | [`decode`] | Bytes | A `Raster` |
//! | [`flatten`] | A `Raster` | `View`s of it, without perspective |
//! | [`ink`] | A `View` | Its `Tones`, and ink with the [`marks`] lifted out |
//! | [`grid`] | `Tones` | A `GridFit`, if the maze is on a square grid |
//! | [`ends`] | The `Clues` in its marks and gaps | `Ends` |
//! | [`verify`] | A reading, and the pixels | The lines that it missed |
//!
//! [`cells`] takes a `GridFit` through the last two stages, and [`pixels`] takes a view that has
//! none. Each gives a `Candidate`, and [`search`] tries views until one is sure. Whatever the best
//! leaves unexplained becomes a warning. An untouched PNG of our own needs none of this
//! ([`stamped`]).

mod blobs;
mod candidate;
mod cells;
mod centre_line;
pub(crate) mod decode;
mod ends;
mod flatten;
mod grid;
mod homography;
mod ink;
mod marks;
mod outside;
mod pixels;
pub(crate) mod placement;
pub(crate) mod plane;
mod regions;
mod route_line;
mod search;
pub(crate) mod slices;
mod stamped;
pub(crate) mod thumbnail;
pub(crate) mod verify;

use std::pin::Pin;

use mazewing_core::phrase;

pub(crate) use decode::{Backdrop, decode, luma};

use crate::error::failure;
use crate::stamp::{self, Stamp};
use crate::{Error, ReadOptions, Reading};

/// Whether the bytes begin as a picture does.
pub fn is_picture(bytes: &[u8]) -> bool {
    decode::sniff(bytes).is_some() || decode::svg::is_svg(bytes)
}

/// The stages of an unboxed future would be compiled again in each crate that polls it, and there
/// with less optimisation.
pub(crate) fn read<'a>(
    bytes: &'a [u8],
    options: &'a ReadOptions,
) -> Pin<Box<dyn Future<Output = Result<Reading, Error>> + Send + 'a>> {
    Box::pin(read_by_stages(bytes, options))
}

async fn read_by_stages(bytes: &[u8], options: &ReadOptions) -> Result<Reading, Error> {
    if options.wall.is_some() {
        return Err(failure!(Unsupported, "picture-wall-option").with_remedy("invert-instead"));
    }
    if !options.pixels && !options.invert && options.corners.is_none() {
        if let Some((stamp, size)) = Stamp::find(bytes).transpose()? {
            return stamped::read(stamp, size, options);
        }
        if let Some(maze) = stamp::find_in_gif(bytes).transpose()? {
            return Reading::of_stored(maze, phrase!("picture-stamped"), options);
        }
    }
    let raster = decode::decode_in_slices(bytes, Backdrop::Contrasting).await?;
    search::read(raster, options).await
}
