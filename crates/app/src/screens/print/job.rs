//! Turns choices into previews and files, in slices and away from the window's thread.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use mazewing_core::{Maze, Recipe};
use mazewing_files::print::{
    Artwork, Book, BookWriter, Length, Paper, Preview, Silhouette, preview, preview_solid,
};
use mazewing_files::{Error, WriteOptions};
use mazewing_game::Progress;

use super::choices::{AnswerPlace, Outline, PrintChoices, Subject};
use crate::files::FileContent;
use crate::fonts::FontCache;
use crate::pictures::SilhouetteName;
use crate::shell::Shell;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sheet {
    Cover,
    /// From 0.
    Page(usize),
}

pub struct Rendering {
    pub preview: Preview,
    /// Of a solid: its width, depth and height in millimetres.
    pub measures: Option<[f64; 3]>,
    /// Of a word that could not have the grade that was asked for.
    pub other_grade: Option<u8>,
}

/// What is worth keeping from one piece of work to the next. Clones share it.
#[derive(Clone)]
pub struct PrintJob {
    /// The maze that the screen was opened with.
    pub maze: Option<Arc<Maze>>,
    /// Its letters, if it is a word from Custom.
    letters: Option<Artwork>,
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
}

impl PrintJob {
    pub fn new(shell: &Shell, maze: Option<Arc<Maze>>) -> Self {
        let word = shell.recent.word.as_ref().filter(|(word, _)| maze.as_ref() == Some(word));
        let letters = word.map(|(_, artwork)| artwork.clone());
        Self { maze, letters, fonts: FontCache::new(shell), cache: Arc::default() }
    }

    /// Slices of work that end in a picture of `sheet`, `side` pixels along its long side.
    pub fn preview(
        self,
        choices: PrintChoices,
        sheet: Sheet,
        side: u32,
    ) -> impl FnMut(&Progress) -> Option<Result<Rendering, Error>> + Send + 'static {
        let mut maker = Maker::new(self, choices);
        move |progress| {
            let made = maker.advance(|share| progress.set(share)).transpose()?;
            Some(made.and_then(|made| maker.render(made, sheet, side)))
        }
    }

    /// Slices of work that end in the file that has `sheet`.
    pub fn file(
        self,
        choices: PrintChoices,
        sheet: Sheet,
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
                Some(Made::Book(mut book)) if sheet == Sheet::Cover => {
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
        Self { job, choices, names: None, silhouettes: Vec::new(), book: None }
    }

    /// One slice. `report` is told the share that is done, unless the slice is all there is.
    fn advance(&mut self, report: impl Fn(f32)) -> Result<Option<Made>, Error> {
        if let Some(maze) = &self.job.maze
            && self.choices.subject == Subject::ThisMaze
        {
            let artwork = self.job.letters.clone().or_else(|| Artwork::of_mask(maze));
            return Ok(Some(Made::Single((maze.clone(), artwork))));
        }
        if let Some((mut book, count)) = self.book.take() {
            if book.advance()? {
                report(book.mazes().len() as f32 / count as f32);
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
        let plain = |preview| Rendering { preview, measures: None, other_grade: None };
        let (maze, artwork) = match (made, sheet) {
            (Made::Single(single), _) => single,
            (Made::Book(mut book), Sheet::Cover) => {
                return book.preview_cover(&choices.cover_options(), side).map(plain);
            }
            (Made::Book(mut book), Sheet::Page(index)) => {
                return book.preview(index, side).map(plain);
            }
        };
        let options = self.options_for(&maze, artwork)?;
        let mut rendering = if choices.is_solid() {
            let (preview, measures) = preview_solid(&maze, choices.single.format, &options, side)?;
            Rendering { measures: Some(measures), ..plain(preview) }
        } else {
            let index = if let Sheet::Page(index) = sheet { index } else { 0 };
            plain(preview(&maze, &options, index, side)?)
        };
        if let Some(wanted) = choices.single_grade().filter(|_| choices.is_single_word()) {
            rendering.other_grade = maze.measure()?.difficulty.filter(|&grade| grade != wanted);
        }
        Ok(rendering)
    }
}

impl Default for Sheet {
    fn default() -> Self {
        Self::Page(0)
    }
}
