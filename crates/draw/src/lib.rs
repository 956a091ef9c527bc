//! A maze as shapes on a canvas. This crate is internal to Mazewing and may change in any release.
//!
//! [`draw`] emits the shapes of one region of a [`Scene`]. [`geometry`] knows the grids and no
//! canvas; a [`Canvas`] knows no grid; colours are roles in a [`Theme`].

pub mod algorithm_view;
mod artwork;
pub mod border;
mod canvas;
mod colour;
mod digits;
mod distant;
mod drawing;
pub mod geometry;
mod hairline;
mod hedge;
pub mod lettering;
pub mod page;
mod path;
mod point;
mod puzzle_sprites;
mod raster;
mod region;
pub mod route;
mod route_line;
mod scene;
mod sized_mask;
mod sprite;
mod stairs_and_bridges;
mod surface;
mod theme;
mod walls;

use mazewing_core::internal::CATALOGUE;

pub use artwork::Artwork;
pub use canvas::{Canvas, Transformed};
pub use colour::{Colour, rgb};
pub use drawing::{Bitmap, Drawing, Picture};
pub use path::{Arc, Path, Segment};
pub use point::{Point, Rect, point};
pub use puzzle_sprites::portal_colour;
pub use raster::Raster;
pub use region::{Region, RegionIndex};
pub use route_line::RouteLine;
pub use scene::{Scene, SceneMarks, draw};
pub use sized_mask::SizedMask;
pub use sprite::{Sprite, key_colour};
pub use surface::Surface;
pub use theme::{Foliage, Theme};
pub use walls::gap;
