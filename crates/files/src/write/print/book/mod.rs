//! Books of graded mazes.
//!
//! `layout` plans the pages from the [`BookOptions`]. An edition then chooses a maze for each frame,
//! and `layout` draws each page when it is asked for.

mod cover;
mod extra_pages;
mod first_edition;
mod layout;
mod limits;
mod options;
mod second_edition;
mod title_page;

use std::sync::OnceLock;
use std::{fmt, io};

use mazewing_core::Maze;

use super::Preview;
use super::puzzle::Puzzle;
use crate::write::canvas::pdf::{self, PdfWriter};
use crate::{Error, Warning, WriteOptions};
pub use cover::CoverOptions;
use layout::Layout;
pub use options::{BookOptions, Edition, Twist};

/// A book in the making. The same options always give the same bytes.
#[derive(Clone)]
pub struct Book {
    contents: BookOptions,
    layout: Layout,
    chooser: second_edition::Chooser,
    puzzles: Vec<Puzzle>,
    /// They take every maze's layout, too slow to repeat for each page of a preview.
    warnings: OnceLock<Vec<Warning>>,
}

impl Book {
    /// Checks the options. The mazes are made by [`advance`](Self::advance) or
    /// [`write`](Self::write).
    ///
    /// # Errors
    /// If an option is out of range, the margins leave no room, or no font has a character.
    pub fn new(contents: &BookOptions, options: &WriteOptions) -> Result<Self, Error> {
        contents.check()?;
        Ok(Self {
            contents: contents.clone(),
            layout: Layout::new(contents, options)?,
            chooser: second_edition::Chooser::default(),
            puzzles: Vec::new(),
            warnings: OnceLock::new(),
        })
    }

    /// Makes one more maze, and tells whether any are still to be made.
    ///
    /// # Errors
    /// If no maze of its grade turns up, or none that is not in the book already.
    pub fn advance(&mut self) -> Result<bool, Error> {
        let Self { contents, layout, chooser, puzzles, .. } = self;
        let count = contents.count as usize;
        if puzzles.len() == count {
            return Ok(false);
        }
        puzzles.push(match contents.edition {
            Edition::First => first_edition::next(contents, layout, puzzles)?,
            Edition::Second => chooser.next(contents, layout, puzzles)?,
        });
        if puzzles.len() == count && contents.is_sorted_at_the_end() {
            match contents.edition {
                Edition::First => puzzles.sort_by_key(|puzzle| (puzzle.grade, puzzle.points)),
                Edition::Second => puzzles.sort_by_key(|puzzle| (puzzle.grade, puzzle.length())),
            }
        }
        Ok(puzzles.len() < count)
    }

    /// The mazes made so far. Once all are, they are in the book's order.
    pub fn mazes(&self) -> impl ExactSizeIterator<Item = &Maze> {
        self.puzzles.iter().map(|puzzle| &puzzle.maze)
    }

    /// How many pages it has.
    pub fn page_count(&self) -> usize {
        self.layout.page_count()
    }

    /// Makes any mazes that are left, writes the PDF, and tells what would print badly.
    ///
    /// # Errors
    /// As for [`advance`](Self::advance), or if `out` fails.
    pub fn write(&mut self, mut out: impl io::Write) -> Result<Vec<Warning>, Error> {
        while self.advance()? {}
        let pages = (0..self.page_count()).map(|index| self.layout.page(index, &self.puzzles));
        pdf::write(pages, &self.layout.info, &mut out)?;
        Ok(self.warnings())
    }

    /// Tells at once whether the book can have this cover.
    ///
    /// # Errors
    /// If it has no title, or the text for the back is too long or has a character that no font has.
    pub fn check_cover(&self, options: &CoverOptions) -> Result<(), Error> {
        options.check(&self.layout.setup)
    }

    /// Writes a PDF of one sheet: the back, a spine as thick as the book, and the front, with a
    /// bleed of an eighth of an inch all round.
    ///
    /// # Errors
    /// As for [`check_cover`](Self::check_cover) and [`write`](Self::write).
    pub fn write_cover(
        &mut self,
        options: &CoverOptions,
        mut out: impl io::Write,
    ) -> Result<(), Error> {
        let page = self.cover(options)?;
        pdf::write([page], &cover::document_info(&self.layout), &mut out)
    }

    fn cover(
        &mut self,
        options: &CoverOptions,
    ) -> Result<mazewing_draw::page::Page<'static>, Error> {
        self.check_cover(options)?;
        while self.advance()? {}
        cover::page(&self.layout, &self.puzzles, options)
    }

    /// Only for when all the mazes are made.
    fn warnings(&self) -> Vec<Warning> {
        let of_layout = self.warnings.get_or_init(|| self.layout.warnings(&self.puzzles));
        self.chooser.warnings().chain(of_layout.iter().cloned()).collect()
    }

    /// Takes over the mazes of `other` if they are those that this book would make.
    #[doc(hidden)]
    pub fn reuse(&mut self, other: &Self) {
        // Without what is only printed beside the mazes.
        let choices = |book: &Self| BookOptions {
            subtitle: None,
            author: None,
            copyright: None,
            answers: true,
            answers_per_page: None,
            certificate: false,
            greyscale: false,
            grades: true,
            ..book.contents.clone()
        };
        if choices(self) == choices(other) && self.layout.has_the_frames_of(&other.layout) {
            self.puzzles.clone_from(&other.puzzles);
            self.chooser.clone_from(&other.chooser);
        }
    }

    /// The page at `index`, or the last, with `side` pixels along its long side.
    #[doc(hidden)]
    pub fn preview(&mut self, index: usize, side: u32) -> Result<Preview, Error> {
        while self.advance()? {}
        let index = index.min(self.page_count() - 1);
        Ok(self.page_preview(index, side, self.warnings()))
    }

    /// As [`preview`](Self::preview) but with no warnings, if the mazes made so far settle that page.
    #[doc(hidden)]
    pub fn early_preview(&self, index: usize, side: u32) -> Option<Preview> {
        let is_settled = !self.contents.is_sorted_at_the_end()
            && self.layout.mazes_on(index).is_some_and(|mazes| mazes.end <= self.puzzles.len());
        is_settled.then(|| self.page_preview(index, side, Vec::new()))
    }

    fn page_preview(&self, index: usize, side: u32, warnings: Vec<Warning>) -> Preview {
        let page = self.layout.page(index, &self.puzzles);
        let preview = Preview::new(page, side, index, self.page_count(), warnings);
        if self.contents.greyscale { preview.in_grey() } else { preview }
    }

    /// The cover, with `side` pixels along its long side.
    #[doc(hidden)]
    pub fn preview_cover(&mut self, options: &CoverOptions, side: u32) -> Result<Preview, Error> {
        Ok(Preview::new(self.cover(options)?, side, 0, 1, Vec::new()))
    }
}

impl fmt::Debug for Book {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Book").field("contents", &self.contents).finish_non_exhaustive()
    }
}

/// [`Book::write`] in short steps, for a caller that shows progress or has no threads.
///
/// Unlike a [`Book`], it must stay on the thread that made it.
pub struct BookWriter {
    book: Book,
    pdf: PdfWriter,
}

impl BookWriter {
    /// A job that goes on from the mazes that `book` has already.
    pub fn new(book: Book) -> Self {
        Self { pdf: PdfWriter::new(&book.layout.info), book }
    }

    /// Makes one maze or one page, and tells whether there is more to do.
    ///
    /// # Errors
    /// As for [`Book::advance`].
    pub fn advance(&mut self) -> Result<bool, Error> {
        let Self { book, pdf } = self;
        if book.puzzles.len() < book.contents.count as usize {
            book.advance()?;
        } else if pdf.page_count() < book.page_count() {
            pdf.add(book.layout.page(pdf.page_count(), &book.puzzles));
        }
        Ok(pdf.page_count() < book.page_count())
    }

    /// The share of the work that is done, from 0 to 1.
    pub fn progress(&self) -> f32 {
        let mazes = self.book.puzzles.len() as f32 / self.book.contents.count as f32;
        0.7 * mazes + 0.3 * self.pdf.page_count() as f32 / self.book.page_count() as f32
    }

    /// Does what is left, and gives the PDF, its warnings, and the book for its cover.
    ///
    /// # Errors
    /// As for [`Book::write`].
    pub fn finish(mut self) -> Result<(Vec<u8>, Vec<Warning>, Book), Error> {
        while self.advance()? {}
        Ok((self.pdf.finish()?, self.book.warnings(), self.book))
    }
}
