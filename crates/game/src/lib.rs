//! Rules, hints, levels, records and saves. This crate is internal to Mazewing and may change in
//! any release.
//!
//! Every input becomes a [`Move`], and play, undo, ghosts and saves all go through [`Game::apply`].
//! Nothing here knows a screen, a clock or a disk: time is passed in, and files go through a
//! [`Storage`].

pub mod daily;
mod game;
pub mod journey;
mod origin;
mod profile;
mod run;
pub mod sight;
pub mod silhouette;
mod speech;
pub mod steering;
mod text;

pub use game::{Effect, Game, Move, Stars};
pub use origin::Origin;
pub use profile::{
    Best, Control, Draft, Look, MemoryStorage, Notice, Profile, Record, Records, Save, Settings,
    Storage, Victory,
};
pub use run::{Replay, Run};
pub use speech::{describe_effect, describe_place};
pub use steering::Direction;
pub use text::{Language, Text, clock};
