//! Books of graded mazes.

mod first_edition;
mod layout;
mod title_page;

use std::ops::RangeInclusive;
use std::{fmt, io};

use mazewing_core::internal::grouped;
use mazewing_core::{Maze, Recipe, Route, Shape, Sizing};

use super::{Length, MAX_MAZES, PageOptions, Preview};
use crate::error::failure;
use crate::write::canvas::pdf;
use crate::{Error, Warning, WriteOptions};
use layout::Layout;

/// What a book holds. Its paper, title and look are [`WriteOptions`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct BookOptions {
    /// What each maze is made from. Its seed decides the whole book.
    pub recipe: Recipe,
    /// Shapes to take in turn; with none, the recipe's.
    pub shapes: Vec<Shape>,
    /// How many mazes, up to [`MAX_MAZES`].
    pub count: u32,
    /// The grades to rise through. With `None`, mazes have the recipe's size and are put in order
    /// of difficulty.
    pub difficulty: Option<RangeInclusive<u8>>,
    /// Whether a graded maze keeps the recipe's size, or gets one that suits its grade and fills
    /// its frame.
    pub sizing: Sizing,
    /// Mazes on a page: 1, 2, 4 or 6.
    pub per_page: u32,
    /// Whether answers follow the puzzles.
    pub answers: bool,
    /// Answers on a page: 1, 2, 4, 6, 9 or 12. By default, more than `per_page`.
    pub answers_per_page: Option<u32>,
    /// Whether a title gets a page of its own. If not, it heads each page of puzzles.
    pub title_page: bool,
    /// A line under the title, on the title page.
    pub subtitle: Option<String>,
    /// A name for the title page.
    pub author: Option<String>,
    /// Whether pages are numbered.
    pub page_numbers: bool,
    /// More margin on the bound side of each page. With it, the back of the title page stays blank.
    pub gutter: Option<Length>,
}

impl BookOptions {
    /// 24 mazes of difficulty 2 to 8, one on a page, with answers.
    pub fn new(recipe: Recipe) -> Self {
        Self {
            recipe,
            shapes: Vec::new(),
            count: 24,
            difficulty: Some(2..=8),
            sizing: Sizing::Choose,
            per_page: 1,
            answers: true,
            answers_per_page: None,
            title_page: true,
            subtitle: None,
            author: None,
            page_numbers: true,
            gutter: None,
        }
    }

    /// The characters of the book that no font of `page` has, each once.
    pub fn missing_characters(&self, page: &PageOptions) -> Vec<char> {
        page.missing_among(self.texts())
    }

    fn texts(&self) -> Vec<&str> {
        [&self.subtitle, &self.author].into_iter().flatten().map(String::as_str).collect()
    }

    fn shape_of(&self, index: usize) -> Shape {
        self.shapes.get(index % self.shapes.len().max(1)).copied().unwrap_or(self.recipe.shape)
    }

    fn check(&self) -> Result<(), Error> {
        if !(1..=MAX_MAZES).contains(&self.count) {
            let most = grouped(MAX_MAZES.into());
            return Err(failure!(Limit, "book-count", most = most));
        }
        if self
            .difficulty
            .as_ref()
            .is_some_and(|range| range.is_empty() || *range.start() < 1 || *range.end() > 10)
        {
            return Err(failure!(Invalid, "book-difficulty"));
        }
        (0..self.shapes.len().max(1))
            .try_for_each(|index| self.recipe.clone().shape(self.shape_of(index)).check())?;
        Ok(())
    }
}

#[derive(Clone)]
struct Puzzle {
    maze: Maze,
    route: Route,
    grade: u8,
    /// Finer than the grade.
    effort: u64,
    code: Option<String>,
}

/// A book in the making. The same options always give the same bytes.
#[derive(Clone)]
pub struct Book {
    contents: BookOptions,
    layout: Layout,
    puzzles: Vec<Puzzle>,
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
            puzzles: Vec::new(),
        })
    }

    /// Makes one more maze, and tells whether any are still to be made.
    ///
    /// # Errors
    /// If no maze of its grade turns up, or none that is not in the book already.
    pub fn advance(&mut self) -> Result<bool, Error> {
        let count = self.contents.count as usize;
        if self.puzzles.len() < count {
            self.puzzles.push(first_edition::next(&self.contents, &self.layout, &self.puzzles)?);
            if self.puzzles.len() == count && self.contents.difficulty.is_none() {
                self.puzzles.sort_by_key(|puzzle| (puzzle.grade, puzzle.effort));
            }
        }
        Ok(self.puzzles.len() < count)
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
        pdf::write(pages, &self.layout.about, &mut out)?;
        Ok(self.layout.warnings(&self.puzzles))
    }

    /// Takes over the mazes of `other` if they are those that this book would make.
    #[doc(hidden)]
    pub fn reuse(&mut self, other: &Self) {
        if first_edition::are_alike(
            (&self.contents, &self.layout),
            (&other.contents, &other.layout),
        ) {
            self.puzzles.clone_from(&other.puzzles);
        }
    }

    /// The page at `index`, or the last, with `side` pixels along its long side.
    #[doc(hidden)]
    pub fn preview(&mut self, index: usize, side: u32) -> Result<Preview, Error> {
        while self.advance()? {}
        let index = index.min(self.page_count() - 1);
        let warnings = self.layout.warnings(&self.puzzles);
        Ok(Preview::new(
            self.layout.page(index, &self.puzzles),
            side,
            index,
            self.page_count(),
            warnings,
        ))
    }
}

impl fmt::Debug for Book {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Book").field("contents", &self.contents).finish_non_exhaustive()
    }
}
