//! Reading and writing mazes as text and data.
#![allow(clippy::unwrap_used)]

mod arrays;
mod blocks;
mod contest;
mod costs;
mod ends;
mod exports;
mod marking;
mod model;
mod native;
mod npy;
mod pasted;
mod plausibility;
mod refusals;
mod round_trip;
mod rules;
mod thin;
mod tiled;
