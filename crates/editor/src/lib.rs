//! The maze editor, without a screen. This crate is internal to Mazewing and may change in any
//! release.
//!
//! A front end turns presses and drags into a [`stroke`] of the [`tool`] in hand, at points of the
//! maze's plane. The stroke changes the draft in the [`history`]. [`analysis`] tells what the maze
//! has become, and [`autosave`] stores it. [`grid`] resizes and masks a drawing, and [`generate`]
//! fills it with walls.
#![allow(missing_docs, reason = "as in a private module, only what a name leaves out is said")]

pub mod analysis;
mod around_route;
pub mod autosave;
pub mod generate;
pub mod grid;
pub mod history;
pub mod marks;
mod pen;
pub mod picking;
mod route;
pub mod rules;
pub mod shapes;
pub mod stroke;
#[cfg(test)]
mod tests;
pub mod tool;
