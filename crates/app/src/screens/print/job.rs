//! Turns choices into previews and files, in slices and away from the window's thread.

use std::collections::HashMap;
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use mazewing_core::{Maze, Recipe};
use mazewing_files::print::{
    Artwork, Book, BookWriter, Length, Paper, Preview, Silhouette, preview, preview_solid,
};
use mazewing_files::{Error, WriteOptions};
use mazewing_game::Progress;
use web_time::{Duration, Instant};

use super::choices::{AnswerPlace, Outline, PrintChoices, Subject};
use super::sheet::Sheet;
use crate::files::FileContent;
use crate::fonts::FontCache;
use crate::pictures::SilhouetteName;
use crate::shell::Shell;

/// How often a book in the making is copied to the cache.
const SHARING_INTERVAL: Duration = Duration::from_millis(300);

/// Which file to write.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Pages,
    Cover,
}

pub struct Rendering {
    pub preview: Preview,
    /// Of a solid: its width, depth and height in millimetres.
    pub measures: Option<[f64; 3]>,
    /// Of a word that could not have the grade that was asked for.
    pub other_grade: Option<u8>,
}

impl From<Preview> for Rendering {
    fn from(preview: Preview) -> Self {
        Self { preview, measures: None, other_grade: None }
    }
}

/// What is worth keeping from one piece of work to the next. Clones share it.
#[derive(Clone)]
pub struct PrintJob {
    /// The maze that the screen was opened with.
    pub maze: Option<Arc<Maze>>,
    /// Its outline or its letters, if it comes from Custom.
    artwork: Option<Artwork>,
    fonts: FontCache,
    cache: Arc<Mutex<Cache>>,
}

/// A change of title or colour need not make the mazes again.
#[derive(Default)]
struct Cache {
    silhouettes: HashMap<SilhouetteName, Silhouette>,
    book: Option<Book>,
    shaped: Option<(ShapedRequest, Single)>,
}

#[derive(PartialEq)]
struct ShapedRequest {
    silhouette: Silhouette,
    recipe: Recipe,
    rows: Option<u32>,
    grade: Option<u8>,
}

type Single = (Arc<Maze>, Option<Artwork>);

enum Made {
    Single(Single),
    Book(Box<Book>),
}

/// Makes the silhouettes and then the mazes, one in each slice.
struct Maker {
    job: PrintJob,
    choices: PrintChoices,
    /// Read in the first slice.
    names: Option<Vec<String>>,
    silhouettes: Vec<Silhouette>,
    /// With the count of mazes that it is to have.
    book: Option<(Book, u32)>,
    /// When the book was last put in the cache.
    shared: Instant,
}

impl PrintJob {
    pub fn new(shell: &Shell, maze: Option<Arc<Maze>>) -> Self {
        let made = shell.recent.artwork.as_ref().filter(|(made, _)| maze.as_ref() == Some(made));
        let artwork = made.map(|(_, artwork)| artwork.clone());
        Self { maze, artwork, fonts: FontCache::new(shell), cache: Arc::default() }
    }

    /// Slices of work that end in a picture of `sheet`, `side` pixels along its long side. A page
    /// whose own mazes are made goes to `early` while the rest of the book is still in the making.
    pub fn preview(
        self,
        choices: PrintChoices,
        sheet: Sheet,
        side: u32,
        early: Sender<Preview>,
    ) -> impl FnMut(&Progress) -> Option<Result<Rendering, Error>> + Send + 'static {
        let mut maker = Maker::new(self, choices);
        let mut is_sent = false;
        move |progress| {
            if let (Some((book, count)), Sheet::Page(index), false) = (&maker.book, sheet, is_sent)
                && book.mazes().len() < *count as usize
                && let Some(preview) = book.early_preview(index, side)
            {
                is_sent = early.send(preview).is_ok();
            }
            let made = maker.advance(|share| progress.set(share)).transpose()?;
            Some(made.and_then(|made| maker.render(made, sheet, side)))
        }
    }

    /// Slices of work that end in a file.
    pub fn file(
        self,
        choices: PrintChoices,
        part: Part,
    ) -> impl FnMut(&Progress) -> Option<FileContent> + 'static {
        /// The share of a [`BookWriter`]'s progress that is the making of mazes.
        const MAKING: f32 = 0.7;
        let mut maker = Maker::new(self, choices);
        let mut writer: Option<BookWriter> = None;
        let mut slice = move |progress: &Progress| {
            if let Some(mut writing) = writer.take() {
                progress.set(writing.progress());
                if writing.advance()? {
                    writer = Some(writing);
                    return Ok(None);
                }
                return writing.finish().map(|(bytes, warnings, _)| Some((bytes, warnings)));
            }
            let mut bytes = Vec::new();
            let warnings = match maker.advance(|share| progress.set(MAKING * share))? {
                None => return Ok(None),
                Some(Made::Single((maze, artwork))) => {
                    let options = maker.options_for(&maze, artwork)?;
                    mazewing_files::write(&maze, maker.choices.single.format, &options, &mut bytes)?
                }
                Some(Made::Book(mut book)) if part == Part::Cover => {
                    book.write_cover(&maker.choices.cover_options(), &mut bytes)?;
                    Vec::new()
                }
                Some(Made::Book(book)) => {
                    writer = Some(BookWriter::new(*book));
                    return Ok(None);
                }
            };
            Ok(Some((bytes, warnings)))
        };
        move |progress| slice(progress).transpose()
    }

    fn cache(&self) -> MutexGuard<'_, Cache> {
        self.cache.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Maker {
    fn new(job: PrintJob, choices: PrintChoices) -> Self {
        Self {
            job,
            choices,
            names: None,
            silhouettes: Vec::new(),
            book: None,
            shared: Instant::now(),
        }
    }

    /// One slice. `report` is told the share that is done, unless the slice is all there is.
    fn advance(&mut self, report: impl Fn(f32)) -> Result<Option<Made>, Error> {
        if let Some(maze) = &self.job.maze
            && self.choices.subject == Subject::ThisMaze
        {
            let artwork = self.job.artwork.clone().or_else(|| Artwork::of_mask(maze));
            return Ok(Some(Made::Single((maze.clone(), artwork))));
        }
        if let Some((mut book, count)) = self.book.take() {
            if book.advance()? {
                report(book.mazes().len() as f32 / count as f32);
                // A turn of the page drops this work, and the next goes on from these mazes.
                if self.shared.elapsed() > SHARING_INTERVAL {
                    self.job.cache().book = Some(book.clone());
                    self.shared = Instant::now();
                }
                self.book = Some((book, count));
                return Ok(None);
            }
            self.job.cache().book = Some(book.clone());
            let only = book.mazes().next().filter(|_| self.choices.is_single()).cloned();
            return Ok(Some(match only {
                Some(maze) => Made::Single((maze.into(), None)),
                None => Made::Book(book.into()),
            }));
        }
        if let Some(silhouette) = self.next_silhouette()? {
            if self.choices.is_single() {
                return self.shaped(silhouette).map(|single| Some(Made::Single(single)));
            }
            self.silhouettes.push(silhouette);
            report(0.0);
        } else {
            self.book = Some(self.begin_book()?);
        }
        Ok(None)
    }

    fn next_silhouette(&mut self) -> Result<Option<Silhouette>, Error> {
        let Self { job, choices, .. } = self;
        let index = self.silhouettes.len();
        if choices.subject == Subject::ClassList {
            let names = match &mut self.names {
                Some(names) => names,
                none => none.insert(choices.names()?),
            };
            return names
                .get(index)
                .map(|name| job.fonts.word(name, &choices.own_files))
                .transpose();
        }
        Ok(match choices.outlines().get(index) {
            None => None,
            Some(Outline::Word) => Some(job.fonts.word(&choices.word, &choices.own_files)?),
            Some(Outline::File) => choices.mask_file.as_ref().map(Silhouette::of_mask),
            Some(&Outline::Silhouette(name)) => {
                let known = job.cache().silhouettes.get(&name).cloned();
                let silhouette = known.map_or_else(|| name.silhouette(), Ok)?;
                job.cache().silhouettes.insert(name, silhouette.clone());
                Some(silhouette)
            }
        })
    }

    fn begin_book(&mut self) -> Result<(Book, u32), Error> {
        let choices = &self.choices;
        let contents = choices.contents(std::mem::take(&mut self.silhouettes))?;
        let mut options = choices.page_options();
        if choices.is_solid() {
            // A toy is square, whatever paper was last chosen.
            options = WriteOptions::default();
            options.page.paper = Some(Paper::new(Length::mm(280.0), Length::mm(280.0)));
        }
        let blurb = choices.has_cover().then_some(choices.cover.blurb.as_str());
        self.job.fonts.supply(&mut options.page, |page| {
            [contents.missing_characters(page), page.missing_among(blurb)].concat()
        });
        let mut book = Book::new(&contents, &options)?;
        if let Some(last) = &self.job.cache().book {
            book.reuse(last);
        }
        Ok((book, contents.count))
    }

    fn shaped(&self, silhouette: Silhouette) -> Result<Single, Error> {
        let request = ShapedRequest {
            silhouette,
            recipe: self.choices.recipe(),
            rows: self.choices.recipe.size,
            grade: self.choices.single_grade(),
        };
        if let Some((_, single)) = self.job.cache().shaped.as_ref().filter(|it| it.0 == request) {
            return Ok(single.clone());
        }
        let (maze, artwork) =
            request.silhouette.generate(&request.recipe, request.rows, request.grade)?;
        let single = (Arc::new(maze), artwork);
        self.job.cache().shaped = Some((request, single.clone()));
        Ok(single)
    }

    fn options_for(&self, maze: &Maze, artwork: Option<Artwork>) -> Result<WriteOptions, Error> {
        let mut options = self.choices.write_options()?;
        options.artwork = artwork;
        let line = options.story.as_ref().and_then(|story| story.line.clone());
        self.job.fonts.supply(&mut options.page, |page| page.missing_among(line.as_deref()));
        if self.choices.single.answer == AnswerPlace::OnTheMaze && !self.choices.is_solid() {
            options.route = maze.shortest_route()?;
        }
        Ok(options)
    }

    fn render(&self, made: Made, sheet: Sheet, side: u32) -> Result<Rendering, Error> {
        let choices = &self.choices;

        let (maze, artwork) = match (made, sheet) {
            (Made::Single(single), _) => single,
            (Made::Book(mut book), Sheet::Cover) => {
                return book.preview_cover(&choices.cover_options(), side).map(Rendering::from);
            }
            (Made::Book(mut book), Sheet::Page(index)) => {
                return book.preview(index, side).map(Rendering::from);
            }
        };
        let options = self.options_for(&maze, artwork)?;
        let mut rendering = if choices.is_solid() {
            let (preview, measures) = preview_solid(&maze, choices.single.format, &options, side)?;
            Rendering { measures: Some(measures), ..preview.into() }
        } else {
            let index = if let Sheet::Page(index) = sheet { index } else { 0 };
            preview(&maze, &options, index, side)?.into()
        };
        if let Some(wanted) = choices.single_grade().filter(|_| choices.is_single_word()) {
            rendering.other_grade = maze.measure()?.difficulty.filter(|&grade| grade != wanted);
        }
        Ok(rendering)
    }
}
