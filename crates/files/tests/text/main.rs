//! Reading and writing mazes as text and data.
#![allow(clippy::unwrap_used)]

mod arrays;
mod blocks;
mod contest;
mod ends;
mod exports;
mod model;
mod native;
mod pasted;
mod refusals;
mod round_trip;
mod thin;
