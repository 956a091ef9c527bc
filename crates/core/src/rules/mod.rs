//! The rules of play, written once. Par, hints and the game all call [`State::apply`].
//!
//! - A **key** is kept, and opens the **gates** that bear it. The goal counts only once all the
//!   **nectar** is gathered.
//! - On **ice** you go on the same way until you leave it, or meet a wall or a shut gate. The whole
//!   slide is one move, and gathers what it passes.
//! - A move that ends on a **portal** puts you on its twin, in the same move.
//! - After each move that does not win, the **spider** takes two steps. Each is toward your column
//!   if no wall is in the way, else toward your row if none is, else nowhere. It minds only walls.
//!   You are caught when you share a cell, even for a moment. Waiting is a move.
//! - A move costs 1. With **terrain** it costs what the cells that it enters do, and a wait what
//!   the cell where you stand does. Par is the least cost of a win.
//!
//! ```
//! use mazewing_core::Recipe;
//! use mazewing_core::rules::State;
//!
//! let maze = Recipe::new(6, 6).spider(true).with_suited_loops().generate()?;
//! let mut state = State::start(&maze);
//! let route = maze.shortest_route()?.expect("a generated puzzle can be won");
//! for action in route.actions() {
//!     state = state.apply(&maze, action).expect("nothing blocks the best route").state;
//! }
//! assert!(state.is_won(&maze));
//! # Ok::<(), mazewing_core::Error>(())
//! ```

mod fair_starts;
mod insight;
mod par_search;
mod state;
pub(crate) mod state_search;

pub use insight::Insight;
pub(crate) use insight::Surprises;
pub use par_search::ParSearch;
pub use state::{Blocked, Move, State, Turn};
