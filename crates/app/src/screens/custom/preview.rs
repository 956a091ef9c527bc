//! The maze of the choices so far, made away from the window's thread.

use std::sync::Arc;
use std::time::Duration;

use eframe::egui::Context;
use mazewing_core::{Maze, Measures, Recipe, Sizing};
use mazewing_files::Error;
use mazewing_files::print::{Artwork, Silhouette};

use crate::fonts::FontCache;
use crate::host::waker;
use crate::shell::OwnFiles;
use mazewing_game::Job;

/// A larger maze is shown by a sample of about this many cells.
const MOST_CELLS: u64 = 90_000;

#[derive(Clone, PartialEq)]
pub struct MazeRequest {
    pub recipe: Recipe,
    /// The difficulty to look for.
    pub grade: Option<u8>,
    pub word: Option<Word>,
    /// Whether the recipe's rows were chosen by hand.
    pub keeps_size: bool,
}

/// Letters to fill, which then decide a recipe's columns, mask and ends.
#[derive(Clone, PartialEq)]
pub struct Word {
    pub text: String,
    pub own_files: OwnFiles,
}

impl MazeRequest {
    pub fn make(&self, fonts: &FontCache) -> Result<(Maze, Option<Artwork>), Error> {
        let recipe = &self.recipe;
        let sizing = if self.keeps_size { Sizing::Keep } else { Sizing::Choose };
        match (&self.word, &recipe.mask, self.grade) {
            (Some(word), ..) => self.filling(&fonts.word(&word.text, &word.own_files)?),
            (_, Some(mask), Some(_)) if !self.keeps_size => {
                self.filling(&Silhouette::of_mask(mask))
            }
            (.., Some(grade)) => Ok((recipe.generate_graded(grade, sizing)?, None)),
            (.., None) => Ok((recipe.generate()?, None)),
        }
    }

    /// A game shows cells and no outline, so a low grade coarsens a shape only as far as it must.
    fn filling(&self, silhouette: &Silhouette) -> Result<(Maze, Option<Artwork>), Error> {
        let make = |rows| silhouette.generate(&self.recipe, rows, self.grade);
        let in_blocks = if self.recipe.blocks { 2 } else { 1 };
        let legible = in_blocks * silhouette.legible_rows(self.recipe.shape);
        if self.keeps_size || self.grade.is_none() {
            return make(Some(if self.keeps_size { self.recipe.rows } else { legible }));
        }
        let fitted = make(None)?;
        let has_the_grade =
            |(maze, _): &(Maze, _)| maze.measure().is_ok_and(|it| it.difficulty == self.grade);
        let finer = [legible, legible * 4 / 5, legible * 2 / 3].into_iter();
        let finer = finer.filter(|&rows| rows > fitted.0.grid().rows());
        let found = finer.filter_map(|rows| make(Some(rows)).ok()).find(has_the_grade);
        Ok(found.unwrap_or(fitted))
    }

    fn sample(&self) -> Option<Self> {
        let Recipe { rows, cols, floors, .. } = self.recipe;
        let cells = u64::from(rows) * u64::from(cols) * u64::from(floors);
        let mut recipe = self.recipe.clone();
        [recipe.rows, recipe.cols] = [rows, cols]
            .map(|side| ((f64::from(side) * 60.0 / (cells as f64).sqrt()) as u32).clamp(6, 600));
        let is_large = cells > MOST_CELLS && self.word.is_none();
        is_large.then_some(Self { recipe, grade: None, word: None, keeps_size: true })
    }
}

pub struct PreviewMaze {
    pub maze: Arc<Maze>,
    pub artwork: Option<Artwork>,
    /// Unless it is only a sample.
    pub measures: Option<Measures>,
}

#[derive(Default)]
pub struct LivePreview {
    /// What is shown, which may be of earlier choices while the next is being made.
    pub shown: Option<(MazeRequest, Result<PreviewMaze, Error>)>,
    pub revision: u64,
    making: Option<(MazeRequest, Job<Result<PreviewMaze, Error>>)>,
}

impl LivePreview {
    /// One maze is made at a time, however fast the choices change.
    pub fn update(&mut self, ctx: &Context, request: &MazeRequest, fonts: &FontCache) {
        if self.making.is_none() && self.of(request).is_none() {
            let wanted = request.clone();
            let fonts = fonts.clone();
            let make = move || {
                let sample = wanted.sample();
                let (maze, artwork) = sample.as_ref().unwrap_or(&wanted).make(&fonts)?;
                let measures = sample.is_none().then(|| maze.measure()).transpose()?;
                Ok(PreviewMaze { maze: maze.into(), artwork, measures })
            };
            self.making = Some((request.clone(), Job::once(&waker(ctx), make)));
        }
        if let Some(made) =
            self.making.as_mut().and_then(|(_, job)| job.wait(Duration::from_millis(6)))
        {
            self.shown = self.making.take().map(|(request, _)| (request, made));
            self.revision += 1;
            ctx.request_repaint();
        }
    }

    /// What came of exactly this order, once it is known.
    pub fn of(&self, request: &MazeRequest) -> Option<&Result<PreviewMaze, Error>> {
        self.shown.as_ref().filter(|(shown, _)| shown == request).map(|(_, made)| made)
    }
}
