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

mod art;
mod book;
mod caption;
mod font;
mod language;
pub(crate) mod length;
mod page_options;
mod paper;
mod poster;
mod preview;
mod puzzle;
mod rules;
pub(crate) mod setup;
mod silhouette;
pub(crate) mod single;
mod solid_options;
mod story;
mod style;
pub(super) mod write_options;

#[doc(hidden)]
pub use super::solid::preview_solid;
#[doc(hidden)]
pub use book::BookWriter;
pub use book::{Book, BookOptions, CoverOptions, Edition, Twist};
pub use font::Font;
#[doc(hidden)]
pub use font::{Installed, choose_fonts};
pub use language::Language;
pub use length::Length;
pub use page_options::PageOptions;
pub use paper::{Paper, Tiles};
#[doc(hidden)]
pub use preview::{Preview, preview};
pub use silhouette::{Artwork, Silhouette, read_words};
pub use solid_options::SolidOptions;
pub use story::{Picture, Story};
pub use style::{Colour, Marks, Style, Theme, WallWidth};

/// The most cells of a maze in SVG or PDF.
pub const MAX_VECTOR_CELLS: u64 = 4_200_000;
/// The most cells of a maze as a solid, or as outlines to cut.
pub const MAX_SOLID_CELLS: u64 = 90_000;
/// The most pixels of a PNG of a square maze in flat colours, with discs for marks and no paper.
pub const MAX_PLAIN_PIXELS: u64 = 100_000_000_000;
/// The most pixels of any other PNG.
pub const MAX_PIXELS: u64 = 2_000_000_000;
/// The most characters of a title, a subtitle, an author or a base address.
pub const MAX_TEXT: usize = 200;
/// The most characters of a maze in the shape of a word.
pub const MAX_WORD: usize = 60;
/// The most characters of a copyright notice, or of the text on the back of a cover.
pub const MAX_PARAGRAPH: usize = 1_500;
/// The most pages that one maze is tiled over.
pub const MAX_TILES: u32 = 400;
/// The most mazes in a book.
pub const MAX_MAZES: u32 = 2_000;
/// The most cells of all the mazes in a book.
pub const MAX_BOOK_CELLS: u64 = 100_000_000;
