//! Watching a user's program drive a mouse.
//!
//! The host runs the program and passes its lines to a [`BotLink`], which answers and records them.
//! A `BotPlayback` shows any step of that recording, and lets the bot run only a little further, so
//! that Reset reaches it at the step in view.

mod link;
mod playback;
mod replay;

use std::ffi::OsString;
use std::io;
use std::process::ExitStatus;
use std::time::Duration;

pub use link::BotLink;
pub(crate) use link::{BotEnding, LogLine};
pub(crate) use playback::{BotPlayback, BotStatus};
pub(crate) use replay::{BotReplay, BotStep};

/// A program that the user has named. It is never stored, so no file or link can run one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BotCommand {
    /// The program, and then its arguments.
    pub words: Vec<OsString>,
    /// It is stopped after this many lines.
    pub max_lines: u64,
    /// It is stopped once it has kept the window waiting for this long.
    pub timeout: Duration,
}

/// Starts the program `words[0]` with no shell, and connects it to the link.
pub type StartBot = fn(words: &[OsString], link: BotLink) -> io::Result<Box<dyn BotProcess>>;

/// A running bot. Dropping it ends the program.
pub trait BotProcess {
    /// How it exited, if it has.
    fn exit_status(&mut self) -> Option<ExitStatus>;
}

impl BotCommand {
    /// Splits a typed line into words at spaces outside quotes. Nothing in it is expanded.
    pub(crate) fn parse(line: &str) -> Option<Self> {
        // There a backslash parts folders, and escapes nothing.
        let line = if cfg!(windows) { line.replace('\\', r"\\") } else { line.to_owned() };
        let words: Vec<OsString> = shlex::split(&line)?.into_iter().map(OsString::from).collect();
        let timeout = Duration::from_secs(30);
        (!words.is_empty()).then_some(Self { words, max_lines: 500_000, timeout })
    }

    /// As it would be typed.
    pub(crate) fn line(&self) -> String {
        let quoted = |word: &OsString| {
            let word = word.to_string_lossy();
            if word.contains([' ', '\'']) { format!("\"{word}\"") } else { word.into_owned() }
        };
        self.words.iter().map(quoted).collect::<Vec<_>>().join(" ")
    }
}
