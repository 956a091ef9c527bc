//! Playing a game.

pub(crate) mod speech;
