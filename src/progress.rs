//! A progress bar for long work, on a terminal only.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use mazewing_core::{Error, Generation, Maze, Recipe, Search, Solution};
use mazewing_game::{MazeLoader, Origin, Source};
use rayon::prelude::*;

use crate::system::SYSTEM;
use crate::{memory, report};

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
        Self {
            label,
            bar: None,
            next_draw: io::stderr().is_terminal().then(|| Instant::now() + FIRST_SHOWN_AFTER),
        }
    }

    /// One that stays hidden unless it is `wanted`.
    pub fn only_if(mut self, wanted: bool) -> Self {
        self.next_draw = self.next_draw.filter(|_| wanted);
        self
    }

    /// `share` is only worked out when it is time to draw.
    pub fn update(&mut self, share: impl FnOnce() -> f32) {
        if self.next_draw.is_none_or(|time| Instant::now() < time) {
            return;
        }
        let bar = self.bar.get_or_insert_with(|| {
            let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}% {elapsed}");
            let bar = ProgressBar::new(TICKS)
                .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
            bar.with_message(self.label).with_finish(ProgressFinish::AndClear)
        });
        bar.set_position((share() * TICKS as f32) as u64);
        self.next_draw = Some(Instant::now() + REDRAWN_EVERY);
    }
}

/// Makes a maze with a bar, after checking the memory and warning if it will be slow.
pub fn generate(recipe: &Recipe) -> Result<Maze, Error> {
    memory::check(recipe.memory_needed()?)?;
    report::warn_if_slow(recipe);
    let mut generation = Generation::new(recipe)?;
    let mut progress = Progress::new("Making");
    while !generation.advance(STEPS_BETWEEN_LOOKS) {
        progress.update(|| generation.progress());
    }
    drop(progress);
    while_spinning("Composing the puzzle", recipe.has_rules(), || generation.finish())
}

/// Makes the maze of a code, a level or a run as the game does, with a bar.
pub fn load(source: Source) -> Result<(Maze, Origin), Error> {
    if let Some(recipe) = source.recipe() {
        report::warn_if_slow(&recipe);
    }
    let mut loader = MazeLoader::new(source, SYSTEM);
    let mut progress = Progress::new("Making");
    loop {
        if let Some((maze, origin)) = loader.advance()? {
            return Ok((Arc::unwrap_or_clone(maze), origin));
        }
        progress.update(|| loader.progress());
    }
}

/// The bar shows the share of the maze that has been searched, so it may end early.
pub fn search(maze: &Maze, mut search: Search) -> Solution {
    let mut progress = Progress::new("Searching");
    let cells = maze.open_count();
    while !search.advance(maze, STEPS_BETWEEN_LOOKS) {
        progress.update(|| search.visited() as f32 / cells as f32);
    }
    search.finish(maze)
}

/// A spinner for work that cannot tell how far it is. It costs a thread, so work that is sure to be
/// short has none.
pub fn while_spinning<T>(label: &'static str, may_be_long: bool, work: impl FnOnce() -> T) -> T {
    if !may_be_long || !io::stderr().is_terminal() {
        return work();
    }
    thread::scope(|scope| {
        let (_working, ended) = mpsc::channel::<()>();
        scope.spawn(move || {
            let mut spinner = None;
            let mut wait = FIRST_SHOWN_AFTER;
            while ended.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
                let new = || {
                    ProgressBar::new_spinner()
                        .with_message(label)
                        .with_finish(ProgressFinish::AndClear)
                };
                spinner.get_or_insert_with(new).tick();
                wait = REDRAWN_EVERY;
            }
        });
        work()
    })
}

/// `work` for each of `items` on every core, with a bar. The results are in the items' order.
pub fn each_in_parallel<T: Sync, S, R: Send>(
    label: &'static str,
    items: &[T],
    scratch: impl Fn() -> S + Send + Sync,
    work: impl Fn(&mut S, &T) -> R + Send + Sync,
) -> Vec<R> {
    let progress = Mutex::new(Progress::new(label));
    let done = AtomicUsize::new(0);
    let counted = |scratch: &mut S, item| {
        let done = done.fetch_add(1, Ordering::Relaxed);
        if let Ok(mut progress) = progress.try_lock() {
            progress.update(|| done as f32 / items.len() as f32);
        }
        work(scratch, item)
    };
    items.par_iter().map_init(scratch, counted).collect()
}

/// Whether a pass over this maze takes long enough for [`while_spinning`].
pub fn is_large(maze: &Maze) -> bool {
    maze.grid().cell_count() > 20_000_000
}
