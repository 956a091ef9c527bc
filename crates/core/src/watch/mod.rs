//! Watching an algorithm at work.

mod event;

pub use event::{Action, Event};
pub(crate) use event::{Observer, Unwatched, Watch};
