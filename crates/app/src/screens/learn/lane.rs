//! One method at work: an algorithm's timeline, or a bot's playback.

use mazewing_core::Cell;
use mazewing_core::micromouse::Simulator;
use mazewing_core::playback::{Algorithm, Ending, Snapshot, Timeline};

use super::method::{Guess, Method};
use super::setup::{LaneError, Setup};
use crate::bot::{BotPlayback, StartBot};

/// Checking a guess searches the whole maze, which at this size still fits a frame.
const MOST_CELLS_CHECKED: u64 = 170_000;

pub struct Lane {
    pub method: Method,
    /// For a bot, it has only the maze.
    pub timeline: Result<Timeline, LaneError>,
    pub bot: Option<BotPlayback>,
    pub is_diagonal: bool,
    /// The cells where its guess is too high, in order, unless the maze is too large to check.
    pub overestimated: Option<Vec<Cell>>,
}

impl Lane {
    pub fn new(setup: &Setup, method: Method, start_bot: Option<StartBot>) -> Self {
        let timeline = setup.begin(method).map(Timeline::new);
        let bot = || {
            let simulator = Simulator::new(setup.maze.clone()).ok()?;
            Some(BotPlayback::new(setup.bot.clone()?, simulator, start_bot?, setup.races))
        };
        let overestimated = match method.algorithm {
            Algorithm::Solver(solver) if method.guess != Guess::default() && timeline.is_ok() => {
                let is_small = setup.maze.grid().cell_count() <= MOST_CELLS_CHECKED;
                is_small.then(|| setup.query(solver, method.guess).overestimated_cells(&setup.maze))
            }
            _ => Some(Vec::new()),
        };
        Self {
            method,
            bot: (method.algorithm == Algorithm::Bot && timeline.is_ok()).then(bot).flatten(),
            timeline,
            is_diagonal: setup.moves_diagonally(method.algorithm),
            overestimated,
        }
    }

    pub fn snapshot(&self) -> Option<&Snapshot> {
        self.timeline.as_ref().ok().map(Timeline::now)
    }

    pub fn overestimated(&self) -> &[Cell] {
        self.overestimated.as_deref().unwrap_or_default()
    }

    /// The step in view.
    pub fn step(&self) -> u64 {
        match &self.bot {
            Some(bot) => bot.replay.steps,
            None => self.snapshot().map_or(0, Snapshot::step),
        }
    }

    pub fn visited(&self) -> u64 {
        match &self.bot {
            Some(bot) => bot.replay.visited(),
            None => self.snapshot().map_or(0, Snapshot::visited),
        }
    }

    pub fn known_steps(&self) -> u64 {
        match &self.bot {
            Some(bot) => bot.known_steps(),
            None => self.timeline.as_ref().map_or(0, Timeline::known_steps),
        }
    }

    /// How many steps there are, once they have been counted.
    pub fn total(&self) -> Option<u64> {
        match &self.bot {
            Some(bot) => bot.total(),
            None => self.timeline.as_ref().map_or(Some(0), Timeline::total),
        }
    }

    pub fn is_at(&self, step: u64) -> bool {
        match &self.bot {
            Some(bot) => bot.is_at(step),
            None => self.timeline.as_ref().map_or(true, |timeline| timeline.is_at(step)),
        }
    }

    pub fn is_over(&self) -> bool {
        self.timeline.is_err() || self.ending().is_some()
    }

    pub fn ending(&self) -> Option<Ending> {
        match &self.bot {
            Some(bot) => {
                bot.is_over().then(|| bot.replay.route_cost.map_or(Ending::GaveUp, Ending::Found))
            }
            None => self.snapshot()?.ending(),
        }
    }
}
