//! Reads mazes from text, contest files and pictures; writes them as text, data, SVG, PNG, PDF,
//! GIF, STL and DXF.
//!
//! [`read`] takes the bytes of a file, whose content decides the format, and [`write()`] takes any
//! writer. Nothing here touches the disk or the clock. The mazes are those of [`mazewing_core`];
//! [`print`](mod@print) lays out pages and books.
//!
//! ```
//! use mazewing_core::Solver;
//! use mazewing_files::{Format, ReadOptions, WriteOptions, read, to_text};
//!
//! let text = "\
//! +--+--+--+
//! |S    |  |
//! +--+  +  +
//! |       E|
//! +--+--+--+";
//! let reading = read(text.as_bytes(), &ReadOptions::default())?;
//! assert!(reading.warnings().is_empty());
//!
//! let solution = Solver::Bfs.solve(reading.maze())?;
//! assert_eq!(solution.route().map(|route| route.moves()), Some(3));
//!
//! let csv = to_text(reading.maze(), Format::Csv, &WriteOptions::default())?;
//! assert_eq!(csv.lines().nth(2), Some("1,1,1,0,1,0,1"));
//! # Ok::<(), mazewing_files::Error>(())
//! ```

mod catalogue;
mod error;
mod format;
mod gaps;
pub mod limits;
mod marking;
mod native;
mod read;
mod stamp;
mod write;

use catalogue::CATALOGUE;
pub use error::{Error, ErrorKind, Warning};
pub use format::Format;
pub use marking::{CheckOptions, Verdict, check_route};
pub use read::contest::scenarios::{Scenario, read_scenarios};
pub use read::mask::read_mask;
pub use read::options::{Costs, ReadOptions};
#[doc(hidden)]
pub use read::picture::is_picture;
pub use read::read;
pub use read::reading::Reading;
#[doc(hidden)]
pub use write::animation::Animation;
pub use write::animation::{AnimationOptions, animate_generation, animate_search};
pub use write::data::tiled::{TILESET_FILE, tileset_picture};
pub use write::overlay::{draw_doubts_on_picture, draw_on_picture};
pub use write::print;
pub use write::{WriteOptions, to_text, write, write_streamed};

/// For Mazewing's own crates. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::marking::text_of;
    pub use crate::read::picture::placement::Placement;
    pub use crate::read::picture::slices::{Sliced, finish, pause};
    pub use crate::read::picture::thumbnail::{Thumbnail, thumbnail};
    pub use crate::read::picture::verify::route::shortest_route;
    pub use crate::read::read_in_slices;
    pub use crate::read::reading::move_ends;
    pub use crate::read::share_code::{code_in, is_dataset, reading_of_code};
    pub use crate::write::overlay::draw_in_slices;
}

#[cfg(doctest)]
#[doc = include_str!("../../../docs/library.md")]
struct ExamplesInTheManual;
