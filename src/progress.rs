//! A progress bar for long work, on a terminal only.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use mazewing_core::{Error, Generation, Maze, Recipe, Search, Solution};

const FIRST_SHOWN_AFTER: Duration = Duration::from_millis(500);
const REDRAWN_EVERY: Duration = Duration::from_millis(250);
const STEPS_BETWEEN_LOOKS: u64 = 1 << 21;
const TICKS: u64 = 1000;

/// It clears itself when dropped.
pub struct Progress {
    label: &'static str,
    bar: Option<ProgressBar>,
    next_draw: Option<Instant>,
}

impl Progress {
    pub fn new(label: &'static str) -> Self {
        Self { label, bar: None, next_draw: io::stderr().is_terminal().then(|| Instant::now() + FIRST_SHOWN_AFTER) }
    }

    /// `share` is only worked out when it is time to draw.
    pub fn update(&mut self, share: impl FnOnce() -> f32) {
        if self.next_draw.is_none_or(|time| Instant::now() < time) {
            return;
        }
        let bar = self.bar.get_or_insert_with(|| {
            let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}% {elapsed}");
            let bar = ProgressBar::new(TICKS).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
            bar.with_message(self.label).with_finish(ProgressFinish::AndClear)
        });
        bar.set_position((share() * TICKS as f32) as u64);
        self.next_draw = Some(Instant::now() + REDRAWN_EVERY);
    }
}

pub fn generate(recipe: &Recipe) -> Result<Maze, Error> {
    crate::memory::check(recipe.memory_needed()?)?;
    let (mut generation, mut progress) = (Generation::new(recipe)?, Progress::new("Making"));
    while !generation.advance(STEPS_BETWEEN_LOOKS) {
        progress.update(|| generation.progress());
    }
    generation.finish()
}

/// The bar shows the share of the maze that has been searched, so it may end early.
pub fn search(maze: &Maze, mut search: Search) -> Solution {
    let (mut progress, cells) = (Progress::new("Searching"), maze.open_count());
    while !search.advance(maze, STEPS_BETWEEN_LOOKS) {
        progress.update(|| search.visited() as f32 / cells as f32);
    }
    search.finish(maze)
}

/// A spinner for work that cannot tell how far it is.
pub fn while_spinning<T>(label: &'static str, is_long: bool, work: impl FnOnce() -> T) -> T {
    let _spinner = (is_long && io::stderr().is_terminal()).then(|| {
        let spinner = ProgressBar::new_spinner().with_message(label).with_finish(ProgressFinish::AndClear);
        spinner.enable_steady_tick(REDRAWN_EVERY);
        spinner
    });
    work()
}

/// Whether a pass over this maze takes long enough for [`while_spinning`].
pub fn is_large(maze: &Maze) -> bool {
    maze.grid().cell_count() > 20_000_000
}
