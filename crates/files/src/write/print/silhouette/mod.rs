//! Pictures and words for a maze to fill.
//!
//! A [`Silhouette`] is outlines and has no size. `cells` lays a grid over it, which gives a recipe's
//! mask and ends, and the [`Artwork`] that is drawn with the maze.

mod alphabet;
mod cells;
mod picture;
mod word;
mod word_list;

use std::fmt;
use std::sync::Arc;

use mazewing_core::internal::unknown_name;
use mazewing_core::{Mask, Maze, Shape};
use mazewing_draw::geometry::Geometry;
use mazewing_draw::{Drawing, Region, RegionIndex, point};

use super::PageOptions;
use super::art::{self, art_file};
use crate::Error;
pub(crate) use cells::Overlay;
use picture::Outlines;
use word::Word;
pub use word_list::read_words;

macro_rules! silhouettes {
    ($($name:literal)+) => {
        const NAMES: &[&str] = &[$($name),+];
        const FILES: &[&str] = &[$(art_file!("silhouettes", $name)),+];
    };
}

// A book takes them in this order, so animals and things alternate.
silhouettes! {
    "cat" "rocket" "fish" "apple" "dinosaur" "house" "butterfly" "owl" "car"
    "heart" "elephant" "ice-cream" "dog" "boat" "flower" "turtle" "castle" "rabbit"
    "star" "whale" "mushroom" "robot" "duck" "balloon" "ladybird" "cupcake" "bear"
    "tree" "octopus" "snowman" "pig" "strawberry" "snail" "diamond" "penguin" "sheep"
}

/// A picture or a word for a maze to fill. However few cells the maze has, its outer wall follows
/// the true outline. Clones share it.
///
/// ```
/// use mazewing_core::Recipe;
/// use mazewing_files::print::Silhouette;
/// use mazewing_files::{Format, WriteOptions, write};
///
/// let (maze, artwork) = Silhouette::named("owl")?.generate(&Recipe::new(2, 2), None, Some(2))?;
/// assert_eq!(maze.measure()?.difficulty, Some(2));
///
/// let mut options = WriteOptions::default();
/// options.artwork = artwork;
/// write(&maze, Format::Pdf, &options, Vec::new())?;
/// # Ok::<(), mazewing_files::Error>(())
/// ```
#[derive(Clone, PartialEq)]
pub struct Silhouette(Arc<Source>);

#[derive(PartialEq)]
enum Source {
    Picture(Outlines),
    Word(Word),
}

impl Silhouette {
    /// The pictures that come with Mazewing.
    pub const NAMES: &[&str] = NAMES;

    /// One of [`NAMES`](Self::NAMES).
    ///
    /// # Errors
    /// If there is none of that name.
    pub fn named(name: &str) -> Result<Self, Error> {
        match NAMES.iter().position(|known| known.eq_ignore_ascii_case(name)) {
            Some(index) => Ok(Self(Arc::new(Source::Picture(Outlines::of_art(FILES[index]))))),
            None => Err(unknown_name(name, NAMES)),
        }
    }

    /// The shape of a mask, such as one from [`read_mask`](crate::read_mask).
    pub fn of_mask(mask: &Mask) -> Self {
        Self(Arc::new(Source::Picture(Outlines::of_mask(mask))))
    }

    /// Tinted letters on one line, which the route passes through from left to right. Latin letters
    /// are as schools print them, unless `page` has fonts of its own; others are in its fonts.
    ///
    /// # Errors
    /// If there is no letter, there are too many, or no font has one of them.
    pub fn word(text: &str, page: &PageOptions) -> Result<Self, Error> {
        Ok(Self(Arc::new(Source::Word(Word::new(text, page)?))))
    }

    /// The text, if it is a word.
    pub fn text(&self) -> Option<&str> {
        match &*self.0 {
            Source::Word(word) => Some(&word.text),
            Source::Picture(_) => None,
        }
    }

    /// The picture of this name, in the unit square round the origin.
    #[doc(hidden)]
    pub fn icon(name: &str) -> Option<Drawing> {
        NAMES.iter().position(|&known| known == name).map(|index| art::icon(FILES[index]))
    }

    /// The whole of a picture as a plain mask, for a maze that is shown with no artwork.
    #[doc(hidden)]
    pub fn shadow(&self) -> Result<Mask, Error> {
        const DOTS: u32 = 101;
        /// In dots: half the width of a whisker or a string, which could hold no cells.
        const THIN: f64 = 1.4;
        let whole = match &*self.0 {
            Source::Picture(outlines) => &outlines.cover,
            Source::Word(word) => &word.side_by_side,
        };
        let bounds = whole.bounds();
        let scale = f64::from(DOTS) / bounds.size().x.max(bounds.size().y);
        // Without the stars or bubbles round it.
        let body = whole.parts().max_by(|one, other| one.area().total_cmp(&other.area()));
        let body = body.unwrap_or_default().placed(bounds.min * -scale, scale);
        let index = RegionIndex::new(&body.grown(-THIN).grown(THIN));
        let is_in = |row, col| index.contains(point(f64::from(col) + 0.5, f64::from(row) + 0.5));
        Ok(Mask::from_fn(DOTS, DOTS, is_in)?.trimmed())
    }

    /// The rows at which its cells alone show what it is, with no artwork.
    #[doc(hidden)]
    pub fn legible_rows(&self, shape: Shape) -> u32 {
        match &*self.0 {
            Source::Picture(_) if shape == Shape::Circle => 13,
            Source::Picture(_) => 24,
            Source::Word(word) => word.legible_rows(shape),
        }
    }

    /// A grid over it, of about `cells` cells within the outline.
    pub(crate) fn overlay(&self, shape: Shape, cells: f64) -> Result<Overlay, Error> {
        match &*self.0 {
            Source::Picture(outlines) => outlines.overlay(shape, cells),
            Source::Word(word) => word.overlay(shape, cells),
        }
    }

    /// The fewest cells that fill it well.
    pub(crate) fn fewest_cells(&self, shape: Shape) -> f64 {
        match &*self.0 {
            Source::Picture(outlines) => outlines.fewest_cells(shape),
            Source::Word(word) => word.fewest_cells(shape),
        }
    }

    /// The cells that it has when no size or grade is asked for.
    pub(crate) fn usual_cells(&self, shape: Shape) -> f64 {
        match &*self.0 {
            Source::Picture(outlines) => outlines.fewest_cells(shape).max(420.0),
            Source::Word(word) => word.usual_cells(shape),
        }
    }

    /// About how many cells it has in a grid of so many rows.
    pub(crate) fn cells_in_rows(&self, shape: Shape, rows: u32) -> f64 {
        let region = match &*self.0 {
            Source::Picture(outlines) => &outlines.inside,
            Source::Word(word) => &word.side_by_side,
        };
        cells::in_rows(region, shape, rows)
    }
}

impl fmt::Debug for Silhouette {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Silhouette").field("text", &self.text()).finish_non_exhaustive()
    }
}

/// The outline and the picture that go with one shaped maze. Clones share them.
#[derive(Clone, PartialEq)]
pub struct Artwork(pub(crate) Arc<mazewing_draw::Artwork>);

impl Artwork {
    /// A smooth outline for a maze whose recipe has a mask, if that is finer than its cells.
    pub fn of_mask(maze: &Maze) -> Option<Self> {
        /// A cell is kept if its middle is in the mask, and needs room round that.
        const MARGIN: f64 = 0.34;
        let mask = maze.recipe()?.mask.as_ref()?;
        let grid = *maze.grid();
        let bounds = grid.bounds();
        let size = point(mask.cols().into(), mask.rows().into());
        let has_outline = !maze.is_blocks() && grid.floors() == 1 && maze.is_masked();
        if !has_outline || mask.rows() <= grid.rows() || mask.cols() <= grid.rows().min(grid.cols())
        {
            return None;
        }
        let traced = Region::traced(mask).placed(size * -0.5, 1.0);
        let scale = match grid.shape() {
            Shape::Circle => f64::from(grid.rows()) / cells::reach(&traced, point(0.0, 0.0)),
            _ => bounds.fitting(size).size().x / size.x,
        };
        let outline = traced.placed(bounds.centre(), scale).grown(MARGIN);
        Some(Self(Arc::new(mazewing_draw::Artwork {
            grid,
            cover: outline.clone(),
            outline,
            drawing: Drawing::default(),
            line_width: (bounds.size().y / 140.0).min(0.3),
            doors: Vec::new(),
        })))
    }
}

impl fmt::Debug for Artwork {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Artwork").finish_non_exhaustive()
    }
}
