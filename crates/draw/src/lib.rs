//! A maze as shapes on a canvas. This crate is internal to Mazewing and may change in any release.
//!
//! [`draw`] emits the shapes of one region of a [`Scene`]. [`geometry`] knows the grids and no
//! canvas; a [`Canvas`] knows no grid; colours are roles in a [`Theme`].

mod canvas;
mod colour;
mod distant;
mod fittings;
pub mod geometry;
mod hairline;
mod hedge;
pub mod lettering;
pub mod page;
mod path;
mod plane;
mod raster;
pub mod route;
mod scene;
mod sprite;
mod theme;
mod walls;
pub mod working;

use mazewing_core::internal::CATALOGUE;

pub use canvas::{Canvas, Placed};
pub use colour::{Colour, rgb};
pub use path::{Arc, Path, Segment};
pub use plane::{Point, Rect, point};
pub use raster::Raster;
pub use scene::{Marks, Scene, draw};
pub use sprite::{Sprite, key_colour};
pub use theme::{Foliage, Theme};
pub use walls::gap;
