//! Playing a game, for every front end. A [`Source`](source::Source) goes through the `loader` to
//! become a game. The `controller` then takes inputs and gives events, and runs the `clock`, the
//! `hints` and the `autosave`. A front end only maps its input and draws.

mod autosave;
mod clock;
pub(crate) mod controller;
mod dead_ends;
pub(crate) mod duel;
pub(crate) mod event;
mod hints;
pub(crate) mod job;
pub(crate) mod loader;
pub mod next;
mod route_search;
pub(crate) mod source;
pub(crate) mod speech;
pub(crate) mod win;
