//! One run of a bot: its process, its recording, and the step in view.

use std::io;
use std::time::Duration;

use mazewing_core::micromouse::Simulator;
use web_time::Instant;

use super::{BotCommand, BotEnding, BotLink, BotProcess, BotReplay, LogLine, StartBot};

const COMMANDS_IN_A_SLICE: usize = 4096;
/// A bot that has been silent for this long is said to be awaited.
const SLOW: Duration = Duration::from_secs(2);

/// What a bot is doing, as seen from the step in view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BotStatus {
    Running,
    /// Its next command is late.
    Awaited,
    /// It only asks whether Reset has been pressed.
    Idle,
    Ended(BotEnding),
    NotStarted,
}

pub struct BotPlayback {
    pub command: BotCommand,
    pub replay: BotReplay,
    pub start_error: Option<io::Error>,
    first: BotReplay,
    link: BotLink,
    /// Until it has been used.
    start: Option<StartBot>,
    process: Option<Box<dyn BotProcess>>,
    is_racing: bool,
    /// The replay has all that is recorded of the step that was last asked for.
    has_arrived: bool,
    /// The count of its lines and polls, and since when the window has been waiting for more.
    last_heard: (u64, Instant),
}

impl BotPlayback {
    /// The program starts with the first call of [`Self::run_to`]. In a race it runs at full speed,
    /// as far as the goal.
    pub fn new(
        command: BotCommand,
        simulator: Simulator,
        start: StartBot,
        is_racing: bool,
    ) -> Self {
        let first = BotReplay::new(simulator.clone());
        Self {
            link: BotLink::new(simulator, command.max_lines, is_racing),
            command,
            replay: first.clone(),
            start_error: None,
            first,
            start: Some(start),
            process: None,
            is_racing,
            has_arrived: true,
            last_heard: (0, Instant::now()),
        }
    }

    /// Lets the bot go as far as `step`. While it has more to send, tells when to call again.
    pub fn run_to(&mut self, step: u64) -> Option<Duration> {
        if let Some(start) = self.start.take() {
            self.last_heard = (0, Instant::now());
            match start(&self.command.words, self.link.clone()) {
                Ok(process) => self.process = Some(process),
                Err(error) => self.start_error = Some(error),
            }
        }
        let exit = self.process.as_mut()?.exit_status();
        let allowed = if self.is_racing { u64::MAX } else { step };
        let mut recording = self.link.recording();
        let heard = recording.lines + recording.polls;
        if heard != self.last_heard.0 || recording.steps >= recording.allowed_steps {
            self.last_heard = (heard, Instant::now());
        }
        let silence = self.last_heard.1.elapsed();
        // A process that it left behind may hold its output open.
        let exit = exit.filter(|_| recording.is_output_closed || silence > SLOW);
        let timeout = (silence > self.command.timeout).then_some(BotEnding::Timeout);
        recording.ending = recording.ending.or(exit.map(BotEnding::Exit)).or(timeout);
        let is_ended = recording.ending.is_some();
        let is_held = recording.steps >= allowed && !recording.is_output_closed;
        let is_slow = recording.is_idle() || silence > SLOW;
        drop(recording);
        self.link.update(|recording| recording.allowed_steps = allowed);
        if is_ended {
            self.process = None;
        }
        (!is_held || is_ended).then_some(Duration::from_millis(if is_slow { 250 } else { 10 }))
    }

    /// Replays a slice of the way to `step`, and tells whether all that is recorded of it is shown.
    pub fn approach(&mut self, step: u64) -> bool {
        if step < self.replay.steps {
            self.replay = self.first.clone();
        }
        let recording = self.link.recording();
        self.has_arrived = self.replay.advance(&recording.commands, step, COMMANDS_IN_A_SLICE);
        self.has_arrived
    }

    pub fn known_steps(&self) -> u64 {
        self.link.recording().steps
    }

    /// How many steps there are, once the bot has ended.
    pub fn total(&self) -> Option<u64> {
        let recording = self.link.recording();
        let is_ended = recording.ending.is_some() || self.start_error.is_some();
        is_ended.then_some(recording.steps)
    }

    pub fn is_over(&self) -> bool {
        self.has_arrived && self.total() == Some(self.replay.steps)
    }

    pub fn is_at(&self, step: u64) -> bool {
        self.replay.steps == step || (self.is_over() && self.replay.steps < step)
    }

    pub fn status(&self) -> BotStatus {
        let recording = self.link.recording();
        match recording.ending {
            _ if self.start_error.is_some() => BotStatus::NotStarted,
            _ if self.replay.steps < recording.steps => BotStatus::Running,
            Some(ending) => BotStatus::Ended(ending),
            None if recording.is_idle() => BotStatus::Idle,
            None if self.last_heard.1.elapsed() > SLOW => BotStatus::Awaited,
            None => BotStatus::Running,
        }
    }

    pub fn can_reset(&self) -> bool {
        self.process.is_some() && !self.is_reset_pressed()
    }

    /// Whether Reset is pressed, and the bot has not yet acknowledged it.
    pub fn is_reset_pressed(&self) -> bool {
        self.link.recording().is_reset_pressed
    }

    pub fn press_reset(&self) {
        self.link.update(|recording| {
            recording.simulator.press_reset();
            recording.is_reset_pressed = true;
        });
    }

    pub fn first_unknown_line(&self) -> Option<String> {
        self.link.recording().first_unknown_line.clone()
    }

    pub fn has_sent_lines(&self) -> bool {
        self.link.recording().lines > 0
    }

    /// How many lines of the log were written by the step in view.
    pub fn log_len(&self) -> usize {
        self.link.recording().log.partition_point(|line| line.step <= self.replay.steps)
    }

    pub fn log_lines(&self, lines: std::ops::Range<usize>) -> Vec<LogLine> {
        self.link.recording().log.iter().take(lines.end).skip(lines.start).cloned().collect()
    }
}

impl Drop for BotPlayback {
    /// Frees the thread that waits to answer the bot.
    fn drop(&mut self) {
        self.link.update(|recording| recording.ending = Some(BotEnding::Limit));
    }
}
