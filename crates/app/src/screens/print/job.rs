//! Turns choices into previews and files, away from the window's thread.

use std::sync::{Arc, Mutex, PoisonError};

use mazewing_core::Maze;
use mazewing_files::print::{Book, Font, PageOptions, Preview, preview};
use mazewing_files::{Error, WriteOptions};

use super::choices::{AnswerPlace, PrintChoices};
use crate::files::FileContent;
use mazewing_game::Progress;

/// What is worth keeping from one piece of work to the next. Clones share it.
#[derive(Clone)]
pub struct PrintJob {
    /// The maze that the screen was opened with.
    pub maze: Option<Arc<Maze>>,
    find_fonts: fn(&[char]) -> Vec<Font>,
    system_fonts: Arc<Mutex<Vec<Font>>>,
    /// A change of title or colour need not make the mazes again.
    last_book: Arc<Mutex<Option<Book>>>,
}

impl PrintJob {
    pub fn new(maze: Option<Arc<Maze>>, find_fonts: fn(&[char]) -> Vec<Font>) -> Self {
        Self { maze, find_fonts, system_fonts: Arc::default(), last_book: Arc::default() }
    }

    /// Slices of work that end in the page at `index`, `side` pixels along its long side.
    pub fn preview(
        self,
        choices: PrintChoices,
        index: usize,
        side: u32,
    ) -> impl FnMut(&Progress) -> Option<Result<Preview, Error>> + Send + 'static {
        let mut making = None;
        let mut slice = move |progress: &Progress| {
            if let Some(maze) = self.single(&choices) {
                return preview(maze, &self.options_for(maze, &choices)?, index, side).map(Some);
            }
            let book = match &mut making {
                Some(book) => book,
                none => none.insert(self.book(&choices)?),
            };
            if book.advance()? {
                progress.set(book.mazes().len() as f32 / choices.count as f32);
                return Ok(None);
            }
            *self.last_book.lock().unwrap_or_else(PoisonError::into_inner) = Some(book.clone());
            book.preview(index, side).map(Some)
        };
        move |progress| slice(progress).transpose()
    }

    pub fn file(&self, choices: &PrintChoices) -> FileContent {
        let mut bytes = Vec::new();
        let warnings = match self.single(choices) {
            Some(maze) => mazewing_files::write(
                maze,
                choices.format,
                &self.options_for(maze, choices)?,
                &mut bytes,
            ),
            None => self.book(choices)?.write(&mut bytes),
        };
        Ok((bytes, warnings?))
    }

    fn single(&self, choices: &PrintChoices) -> Option<&Maze> {
        self.maze.as_deref().filter(|_| !choices.is_book)
    }

    fn options_for(&self, maze: &Maze, choices: &PrintChoices) -> Result<WriteOptions, Error> {
        let mut options = choices.options()?;
        self.add_fonts(&mut options.page, PageOptions::missing_characters);
        if choices.answer == AnswerPlace::OnTheMaze {
            options.route = maze.shortest_route()?;
        }
        Ok(options)
    }

    fn book(&self, choices: &PrintChoices) -> Result<Book, Error> {
        let contents = choices.contents()?;
        let mut options = choices.options()?;
        self.add_fonts(&mut options.page, |page| contents.missing_characters(page));
        let mut book = Book::new(&contents, &options)?;
        if let Some(last) = &*self.last_book.lock().unwrap_or_else(PoisonError::into_inner) {
            book.reuse(last);
        }
        Ok(book)
    }

    fn add_fonts(&self, page: &mut PageOptions, missing: impl Fn(&PageOptions) -> Vec<char>) {
        let mut found = self.system_fonts.lock().unwrap_or_else(PoisonError::into_inner);
        page.fallback_fonts.clone_from(&found);
        let missing = missing(page);
        if !missing.is_empty() {
            found.extend((self.find_fonts)(&missing));
            page.fallback_fonts.clone_from(&found);
        }
    }
}
