//! Rules, hints, levels, records and saves. This crate is internal to Mazewing and may change in
//! any release.
//!
//! | Folder | Job |
//! |---|---|
//! | `rules` | What a [`Move`] does to a [`Game`]. Play, undo, ghosts and saves all use it |
//! | `play` | The [`Controller`] under every front end, and the loader of mazes |
//! | `content` | The journey, the daily maze and the silhouettes |
//! | `profile` | What is stored, through a [`Storage`] |

mod content;
mod play;
mod profile;
mod rules;
mod text;

pub use content::origin::Origin;
pub use content::{daily, daily_puzzle, journey, silhouette};
pub use play::controller::{Controller, Input, NewGame, Start};
pub use play::duel::{Duel, DuelPhase, Handicap};
pub use play::event::Event;
pub use play::job::{Job, Progress, Waker};
pub use play::loader::{GameLoader, MazeLoader, System};
pub use play::next;
pub use play::source::Source;
pub use play::speech::{describe_effect, describe_hint_facing, describe_place, describe_ways};
pub use play::win::{Win, result_line};
pub use profile::{
    Backup, Best, Control, Draft, Drawing, Entry, Label, Look, MemoryStorage, NotStored, Notice,
    Profile, Record, Records, Restored, Save, Settings, Slot, Standing, Storage,
};
pub use rules::facing::{Facing, Rotation};
pub use rules::game::{Effect, Game, Move, Stars};
pub use rules::run::{Replay, Run};
pub use rules::steering::Direction;
pub use rules::{sight, steering};
use text::CATALOGUE;
pub use text::{Language, Text, clock};
