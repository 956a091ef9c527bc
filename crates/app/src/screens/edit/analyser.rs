//! Keeping the analysis of a drawing up to date, without holding the window up.

use std::sync::Arc;
use std::time::Duration;

use eframe::egui::Context;
use mazewing_core::{Error, Maze};
use mazewing_editor::analysis::Analysis;
use mazewing_game::Job;

use crate::host::waker;

/// A small maze is analysed within the frame that changed it.
const TIMEOUT: Duration = Duration::from_millis(12);

#[derive(Default)]
pub struct Analyser {
    latest: Option<Arc<Analysis>>,
    asked: Option<Arc<Maze>>,
    job: Option<Job<Result<Analysis, Error>>>,
}

impl Analyser {
    /// The latest analysis that has the grid of `maze`.
    pub fn follow(&mut self, ctx: &Context, maze: &Arc<Maze>) -> Option<Arc<Analysis>> {
        self.collect(Duration::ZERO);
        if self.job.is_none() && self.asked.as_ref() != Some(maze) {
            let maze = self.asked.insert(maze.clone()).clone();
            self.job = Some(Job::once(&waker(ctx), move || Analysis::of(maze)));
            self.collect(TIMEOUT);
        }
        self.latest.clone().filter(|analysis| analysis.maze.grid() == maze.grid())
    }

    fn collect(&mut self, timeout: Duration) {
        if let Some(analysis) = self.job.as_mut().and_then(|job| job.wait(timeout)) {
            self.latest = analysis.ok().map(Arc::new);
            self.job = None;
        }
    }
}
