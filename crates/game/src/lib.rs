//! Rules, hints, levels, records and saves. This crate is internal to Mazewing and may change in
//! any release.
//!
//! Every input becomes a [`Move`], and play, undo, ghosts and saves all go through [`Game::apply`].
//! Nothing here knows a screen, a clock or a disk: time is passed in, and files go through a
//! [`Storage`].

mod content;
mod play;
mod profile;
mod rules;
mod text;

pub use content::origin::Origin;
pub use content::{daily, journey, silhouette};
pub use play::speech::{describe_effect, describe_place};
pub use profile::{
    Best, Control, Draft, Look, MemoryStorage, Notice, Profile, Record, Records, Save, Settings,
    Storage, Victory,
};
pub use rules::game::{Effect, Game, Move, Stars};
pub use rules::run::{Replay, Run};
pub use rules::steering::Direction;
pub use rules::{sight, steering};
use text::CATALOGUE;
pub use text::{Language, Text, clock};
