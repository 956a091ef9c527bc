//! The lanes of a setup on one clock, brought up to date a little in each frame.

use std::sync::Arc;
use std::time::Duration;

use mazewing_core::playback::Ending;
use mazewing_core::{Maze, Query, Search, Solver};
use web_time::Instant;

use super::clock::PlaybackClock;
use super::lane::Lane;
use super::setup::Setup;
use crate::bot::{BotPlayback, StartBot};

const WORK_IN_A_FRAME: Duration = Duration::from_millis(12);
const STEPS_IN_A_SLICE: u64 = 4096;

pub struct Lesson {
    pub lanes: Vec<Lane>,
    /// The maze of the first lane, once its generator has been seen to finish.
    pub made: Option<Arc<Maze>>,
    maze: Arc<Maze>,
    /// Searches for the shortest route, without diagonal moves and with them, to judge the lanes
    /// by.
    judges: [Option<Search>; 2],
}

impl Lesson {
    pub fn new(setup: &Setup, start_bot: Option<StartBot>) -> Self {
        let lanes: Vec<Lane> =
            setup.methods().iter().map(|&method| Lane::new(setup, method, start_bot)).collect();
        let judges = [false, true].map(|diagonal| {
            let is_needed = !setup.generates
                && lanes.iter().any(|it| it.timeline.is_ok() && it.is_diagonal == diagonal);
            is_needed
                .then(|| {
                    Search::new(&setup.maze, Query::new(Solver::AStar).diagonal(diagonal)).ok()
                })
                .flatten()
        });
        Self { lanes, made: None, maze: setup.maze.clone(), judges }
    }

    pub fn bot(&self) -> Option<&BotPlayback> {
        self.lanes.iter().find_map(|lane| lane.bot.as_ref())
    }

    /// Lets a bot run a little ahead of the clock. While it has more to send, tells when to call again.
    pub fn run_bot(&mut self, clock: &PlaybackClock) -> Option<Duration> {
        let bot = self.lanes.iter_mut().find_map(|lane| lane.bot.as_mut())?;
        bot.run_to(clock.step.saturating_add(clock.steps_soon()))
    }

    pub fn has_terrain(&self) -> bool {
        self.maze.has_terrain()
    }

    /// The steps of the longest lane, as far as they have been counted.
    pub fn length(&self) -> u64 {
        self.lanes.iter().map(Lane::known_steps).max().unwrap_or(0)
    }

    /// Whether some lanes may move diagonally and others not, so that their lengths differ in kind.
    pub fn mixes_moves(&self) -> bool {
        let has = |is_diagonal| {
            self.lanes.iter().any(|lane| lane.timeline.is_ok() && lane.is_diagonal == is_diagonal)
        };
        has(true) && has(false)
    }

    pub fn is_counted(&self) -> bool {
        self.lanes.iter().all(|lane| lane.total().is_some())
    }

    pub fn is_at(&self, step: u64) -> bool {
        self.lanes.iter().all(|lane| lane.is_at(step))
    }

    pub fn is_over(&self) -> bool {
        self.lanes.iter().all(Lane::is_over)
    }

    /// Works toward the clock's step, and on counting. True if there is more to do.
    pub fn work(&mut self, clock: &mut PlaybackClock) -> bool {
        let began = Instant::now();
        loop {
            let mut is_done = true;
            let length = self.length();
            // The end is not chased while it is still being found, which would do all the work
            // twice.
            let mut timelines = self.lanes.iter().flat_map(|lane| &lane.timeline);
            let is_counted = timelines.all(|timeline| timeline.total().is_some());
            let target = Some(clock.step).filter(|&step| step <= length || is_counted);
            for bot in self.lanes.iter_mut().flat_map(|lane| &mut lane.bot) {
                is_done &= bot.approach(clock.step);
            }
            for timeline in self.lanes.iter_mut().filter_map(|lane| lane.timeline.as_mut().ok()) {
                let has_arrived =
                    target.is_none_or(|step| timeline.approach(step, STEPS_IN_A_SLICE));
                is_done &=
                    has_arrived && timeline.count_ahead(STEPS_IN_A_SLICE) && target.is_some();
            }
            for judge in self.judges.iter_mut().flatten() {
                is_done &= judge.advance(&self.maze, STEPS_IN_A_SLICE);
            }
            if self.is_counted() {
                clock.step = clock.step.min(self.length());
                clock.is_playing &= clock.step < self.length();
            }
            if self.made.is_none() {
                let finished = self.lanes[0]
                    .snapshot()
                    .filter(|snapshot| snapshot.ending() == Some(Ending::Made));
                self.made =
                    finished.and_then(|snapshot| snapshot.finished_maze().ok()).map(Arc::new);
            }
            if is_done || began.elapsed() > WORK_IN_A_FRAME {
                return !is_done;
            }
        }
    }

    /// How much more a lane's route costs than the cheapest with the same moves, once both are
    /// known.
    pub fn excess(&self, lane: &Lane) -> Option<f64> {
        let Ending::Found(cost) = lane.ending()? else { return None };
        let judge = self.judges[usize::from(lane.is_diagonal)].as_ref()?;
        let excess = cost - judge.solution()?.route()?.cost(&self.maze);
        Some(if excess < 1e-6 { 0.0 } else { excess })
    }
}
