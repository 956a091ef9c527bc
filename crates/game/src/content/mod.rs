//! The mazes that come with the game.

pub mod daily;
pub mod daily_puzzle;
pub mod journey;
pub(crate) mod origin;
pub mod silhouette;
