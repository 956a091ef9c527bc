//! Watching an algorithm at work.

mod board;
mod column;
mod event;
mod frontier;
mod groups;
mod method;
mod moment;
mod timeline;
mod walk;

pub use board::{Board, Score};
pub use event::{Action, Event};
pub(crate) use event::{Observer, Unwatched, Watch};
pub use frontier::{Frontier, Waiting};
pub use method::{Method, Turns};
pub use moment::{Ending, MAX_WATCHED_CELLS, Moment};
pub use timeline::{CHECKPOINT_BYTES, Timeline};
pub use walk::Walk;
