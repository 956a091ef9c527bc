//! A maze in the window: a camera, tiles of pixels, and lines over them.

mod camera;
mod picture;
mod route_line;
mod swipe;
mod tiles;

pub use camera::{Camera, Projection};
pub use picture::MazeTexture;
pub use route_line::{paint_dots, paint_line};
pub use swipe::direction_of_swipe;
pub use tiles::Tiles;
