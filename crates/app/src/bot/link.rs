//! The recording that a bot's threads write and the window reads.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::process::ExitStatus;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use mazewing_core::micromouse::{Command, Reply, Simulator};

const LOG_LINES_KEPT: usize = 2000;
const LONGEST_LOG_LINE: usize = 200;
/// A bot that asks `wasReset` this often without moving has nothing else to do.
const IDLE_AFTER_POLLS: u64 = 3;
/// An idle bot gets its answers this slowly, or it would spin a core.
const POLL_INTERVAL: Duration = Duration::from_millis(50);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BotEnding {
    /// A race ends at the first arrival.
    Goal,
    Exit(ExitStatus),
    Limit,
    Timeout,
}

#[derive(Clone)]
pub struct LogLine {
    /// The steps that the bot had taken when it wrote this.
    pub step: u64,
    pub text: String,
}

pub(super) struct Recording {
    /// The mouse where the bot has it, which may be past the step in view.
    pub simulator: Simulator,
    /// Those that move the mouse or draw.
    pub commands: Vec<Command>,
    pub steps: u64,
    /// The bot gets no answer to a step past these.
    pub allowed_steps: u64,
    pub lines: u64,
    /// How often it has asked `wasReset` since its last step.
    pub polls: u64,
    pub log: VecDeque<LogLine>,
    pub first_unknown_line: Option<String>,
    pub is_reset_pressed: bool,
    pub is_output_closed: bool,
    pub ending: Option<BotEnding>,
    max_lines: u64,
    stops_at_goal: bool,
}

/// The window's end of a bot's pipes.
#[derive(Clone)]
pub struct BotLink(Arc<(Mutex<Recording>, Condvar)>);

/// A step is a move, a turn or a return to the start.
pub(super) fn is_step(command: &Command) -> bool {
    matches!(command, Command::Move(_) | Command::Turn(_) | Command::AckReset)
}

fn printable(line: &str) -> String {
    let letters = line.trim_end().chars().take(LONGEST_LOG_LINE);
    letters.map(|letter| if letter.is_control() { ' ' } else { letter }).collect()
}

impl Recording {
    pub fn is_idle(&self) -> bool {
        self.polls >= IDLE_AFTER_POLLS && !self.is_reset_pressed && !self.stops_at_goal
    }

    fn execute(&mut self, command: Command) -> Option<Reply> {
        let reply = self.simulator.execute(&command);
        if is_step(&command) {
            self.steps += 1;
            self.polls = 0;
        }
        match command {
            Command::WasReset => self.polls += 1,
            Command::AckReset => self.is_reset_pressed = false,
            _ => {}
        }
        if is_step(&command) || reply.is_none() {
            self.commands.push(command);
        }
        reply
    }
}

impl BotLink {
    pub(super) fn new(simulator: Simulator, max_lines: u64, stops_at_goal: bool) -> Self {
        let recording = Recording {
            simulator,
            commands: Vec::new(),
            steps: 0,
            allowed_steps: 0,
            lines: 0,
            polls: 0,
            log: VecDeque::new(),
            first_unknown_line: None,
            is_reset_pressed: false,
            is_output_closed: false,
            ending: None,
            max_lines,
            stops_at_goal,
        };
        Self(Arc::new((Mutex::new(recording), Condvar::new())))
    }

    pub(super) fn recording(&self) -> MutexGuard<'_, Recording> {
        self.0.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Changes something that the bot may be waiting for.
    pub(super) fn update(&self, change: impl FnOnce(&mut Recording)) {
        change(&mut self.recording());
        self.0.1.notify_all();
    }

    /// Takes a line from the bot, and the command in it if there is one. It blocks while the bot is
    /// ahead of the window, and breaks once the run is over.
    pub fn answer(&self, line: &str, command: Option<Command>) -> ControlFlow<(), Option<Reply>> {
        let mut recording = self.recording();
        let is_idle_poll = command == Some(Command::WasReset) && recording.is_idle();
        if is_idle_poll {
            let woken = self.0.1.wait_timeout(recording, POLL_INTERVAL);
            recording = woken.unwrap_or_else(PoisonError::into_inner).0;
        } else if command.as_ref().is_some_and(is_step) {
            let is_ahead = |it: &mut Recording| it.steps >= it.allowed_steps && it.ending.is_none();
            let woken = self.0.1.wait_while(recording, is_ahead);
            recording = woken.unwrap_or_else(PoisonError::into_inner);
        }
        if recording.lines >= recording.max_lines {
            recording.ending.get_or_insert(BotEnding::Limit);
        }
        if recording.ending.is_some() {
            return ControlFlow::Break(());
        }
        recording.lines += u64::from(!is_idle_poll);
        if command.is_none() && !line.trim().is_empty() {
            recording.first_unknown_line.get_or_insert_with(|| printable(line.trim()));
        }
        let reply = command.and_then(|command| recording.execute(command));
        if recording.stops_at_goal && recording.simulator.score().finished_runs > 0 {
            recording.ending = Some(BotEnding::Goal);
        }
        ControlFlow::Continue(reply)
    }

    /// Takes a line of the bot's standard error.
    pub fn log(&self, line: &str) {
        let text = printable(line);
        let mut recording = self.recording();
        if recording.log.len() == LOG_LINES_KEPT {
            recording.log.pop_front();
        }
        let step = recording.steps;
        recording.log.push_back(LogLine { step, text });
    }

    /// The bot has closed its standard output.
    pub fn close(&self) {
        self.recording().is_output_closed = true;
    }
}
