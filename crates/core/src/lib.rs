//! Mazes of every shape: generators, solvers, measures and share codes.
//!
//! ```
//! use mazewing_core::{Generator, Recipe, Solver};
//!
//! let maze = Recipe::new(20, 30).generator(Generator::Kruskal).seed(7).generate()?;
//! let route = Solver::AStar.solve(&maze)?.into_route().expect("a generated maze has a route");
//! println!("{} takes {} moves", maze.code()?, route.moves());
//! # Ok::<(), mazewing_core::Error>(())
//! ```
//!
//! - A [`Recipe`] decides a [`Maze`], for ever and on every platform. A [`Generation`] makes it a
//!   step at a time.
//! - A [`Solver`] finds a [`Route`]. A [`Search`] does so a step at a time, and both report
//!   [`Event`]s.
//! - The [`rules`] say what a move does among keys, ice, portals, the spider and terrain.
//! - A [`RouteIndex`] answers many queries on one maze.
//! - A [`Grid`] names the cells, and [`Maze::exits`] and [`Maze::step`] are all that an algorithm
//!   of your own needs.
//!
//! Nothing here touches the clock, the disk or entropy. The crate `mazewing-files` reads, prints
//! and draws mazes.

mod bit_set;
mod catalogue;
mod code;
mod dataset;
mod error;
mod event;
mod generate;
mod grid;
pub mod limits;
mod maze;
mod measure;
mod memory;
#[doc(hidden)]
pub mod micromouse;
mod named_choices;
mod phrase;
#[doc(hidden)]
pub mod playback;
mod random;
mod recipe;
mod rows;
pub mod rules;
mod solve;
mod step;
mod union_find;

use catalogue::CATALOGUE;
pub use code::looks_like_code;
pub use dataset::{Dataset, Example};
pub use error::{Error, ErrorKind};
pub use event::{Action, Event};
pub use generate::{Generator, Rule};
pub use grid::{Cell, Grid, Position, Shape, Way, Ways, WaysIter};
pub use maze::{Ground, Item, Key, Maze};
pub use measure::{Measures, Sizing};
pub use recipe::{Ends, Generation, Mask, Recipe};
pub use rows::RowStream;
pub use solve::{
    Distances, Guarantee, Heuristic, Outcome, Query, Route, RouteIndex, RouteSearcher, Search,
    Solution, Solver,
};

/// What the other Mazewing crates share. It may change in any release, as may methods that are
/// hidden from the docs.
#[doc(hidden)]
pub mod internal {
    // Messages.
    pub use crate::catalogue::{CATALOGUE, Catalogue};
    pub use crate::named_choices::{in_british_spelling, unknown_name};
    pub use crate::phrase::{Phrase, Value, grouped, listed};

    // A maze as bytes, and as rows of bits, for those who read and write files.
    pub use crate::bit_set::ones;
    pub use crate::code::pack::{LATEST_PACK_VERSION, fingerprint, pack, pack_version, unpack};
    pub use crate::maze::Plane;
    pub use crate::rows::{BlockRows, CellRow, CellRows};

    // What books and levels are sorted by.
    pub use crate::measure::Effort;

    // Tools that would otherwise be written twice.
    pub use crate::memory::{ensure_memory, out_of_memory};
    pub use crate::random::{Rng, Stream, mix};
    pub use crate::union_find::UnionFind;
}
