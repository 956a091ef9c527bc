//! How pictures and pages look, and books of mazes.
//!
//! ```
//! use mazewing_core::{Recipe, Shape};
//! use mazewing_files::WriteOptions;
//! use mazewing_files::print::{Book, BookOptions, Paper};
//!
//! let mut options = WriteOptions::default();
//! options.page.paper = Some(Paper::A5);
//! options.page.title = Some("Rainy day mazes".into());
//!
//! let mut contents = BookOptions::new(Recipe::new(20, 20).seed(7));
//! contents.count = 6;
//! contents.difficulty = Some(1..=3);
//! contents.shapes = vec![Shape::Square, Shape::Circle];
//!
//! let mut pdf = Vec::new();
//! Book::new(&contents, &options)?.write(&mut pdf)?;
//! assert!(pdf.starts_with(b"%PDF"));
//! # Ok::<(), mazewing_files::Error>(())
//! ```

mod book;
mod caption;
mod font;
mod language;
mod length;
mod page_options;
mod paper;
mod poster;
mod preview;
mod rules;
pub(crate) mod setup;
pub(crate) mod single;
mod style;
pub(super) mod write_options;

pub use book::{Book, BookOptions};
pub use font::Font;
#[doc(hidden)]
pub use font::{Installed, choose_fonts};
pub use language::Language;
pub use length::Length;
pub use page_options::PageOptions;
pub use paper::{Paper, Tiles};
#[doc(hidden)]
pub use preview::{Preview, preview};
pub use style::{Colour, Marks, Style, Theme, WallWidth};

/// The most cells of a maze in SVG or PDF.
pub const MAX_VECTOR_CELLS: u64 = 4_200_000;
/// The most pixels of a PNG of a square maze in flat colours, with discs for marks and no paper.
pub const MAX_PLAIN_PIXELS: u64 = 100_000_000_000;
/// The most pixels of any other PNG.
pub const MAX_PIXELS: u64 = 2_000_000_000;
/// The most characters of a title, a subtitle, an author or a base address.
pub const MAX_TEXT: usize = 200;
/// The most pages that one maze is tiled over.
pub const MAX_TILES: u32 = 400;
/// The most mazes in a book.
pub const MAX_MAZES: u32 = 2_000;
/// The most cells of all the mazes in a book.
pub const MAX_BOOK_CELLS: u64 = 100_000_000;
