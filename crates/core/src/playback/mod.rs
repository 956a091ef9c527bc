//! Playing an algorithm's work forward and back: the view model of the Learn screen and of GIFs.
//!
//! The engine only emits [`Event`](crate::Event)s. This module turns them into something to draw:
//!
//! - An [`AlgorithmState`] is what the events so far add up to: the frontier, the parents, the
//!   scores and the sets.
//! - A [`Snapshot`] is a generator or solver, paused after some step, with its maze and that state.
//! - A [`Timeline`] gives the snapshot of any step.
//!
//! Nothing else in this crate uses it. It lives here because it reads private parts of a search.
//! Like `internal`, it may change in any release.

mod algorithm;
mod cell_map;
mod frontier;
mod named_sets;
mod snapshot;
mod state;
mod timeline;
mod walk;

pub use algorithm::{Algorithm, FrontierKind};
pub use frontier::{Frontier, FrontierEntry};
pub use snapshot::{Ending, MAX_WATCHED_CELLS, Snapshot};
pub use state::{AlgorithmState, Score};
pub use timeline::{CHECKPOINT_BYTES, Timeline};
pub use walk::LoopErasedWalk;
