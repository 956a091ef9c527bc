//! A maze as it is seen from between its hedges. This crate is internal to Mazewing and may change
//! in any release.
//!
//! A [`Renderer`] turns a [`Scene`] and a [`Camera`] into textured [`Quad`]s, back to front, so
//! whatever shows them needs no shader or depth buffer. It keeps the hedges in patches of one unit
//! square, and visits only those that rays from the camera reach, so the size of the maze does not
//! matter. Lengths are those of [`mazewing_draw::geometry`], with heights up from the ground.

pub mod atlas;
mod bridges;
mod butterfly;
mod camera;
mod frame;
mod gates;
mod ground;
mod hedges;
mod light;
mod patch;
mod quads;
mod random;
mod renderer;
mod scene;
mod sky;
mod stairs;
mod things;
mod visibility;
mod walls;

pub use bridges::rise_at;
pub use camera::{Camera, EYE_HEIGHT};
pub use quads::{Quad, Texture, Vertex};
pub use renderer::Renderer;
pub use scene::{Butterfly, Scene, Thing};
pub use walls::HEDGE_HEIGHT;
