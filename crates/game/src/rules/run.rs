//! A run: the moves of one game with their times, to be saved, replayed or raced.

use std::fmt::Write;

use mazewing_core::{Error, ErrorKind, Way, phrase};
use serde::{Deserialize, Serialize};

use crate::profile::document::{self, Document, Fault};
use crate::{Game, Move, Origin};

/// The moves of one game. Stored, each is the milliseconds since the last and a letter: `a` to `j`
/// for the ways, and `U`, `R`, `F`, `H` and `W` for undo, redo, flag, hint and wait.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Log(pub Vec<(u32, Move)>);

const LETTERS: [(Move, char); 5] =
    [(Move::Undo, 'U'), (Move::Redo, 'R'), (Move::Flag, 'F'), (Move::Hint, 'H'), (Move::Wait, 'W')];

impl From<Log> for String {
    fn from(log: Log) -> Self {
        let mut text = Self::new();
        let mut last = 0;
        for (time, action) in log.0 {
            let letter = match action {
                Move::Go(way) => char::from(b'a' + way.index() as u8),
                _ => LETTERS
                    .iter()
                    .find(|(other, _)| *other == action)
                    .map_or('?', |&(_, letter)| letter),
            };
            let _ = write!(text, "{}{letter}", time - last);
            last = time;
        }
        text
    }
}

impl TryFrom<String> for Log {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let mut time = 0u32;
        let entry = |entry: &str| {
            let letter = entry.chars().last()?;
            let special =
                LETTERS.iter().find(|(_, other)| *other == letter).map(|&(action, _)| action);
            time = time.checked_add(entry.strip_suffix(letter)?.parse().ok()?)?;
            Some((
                time,
                special.or_else(|| {
                    Way::from_index((letter as usize).checked_sub('a' as usize)?).map(Move::Go)
                })?,
            ))
        };
        text.split_inclusive(|symbol: char| !symbol.is_ascii_digit())
            .map(entry)
            .collect::<Option<_>>()
            .map(Self)
            .ok_or("not a list of moves")
    }
}

impl Log {
    /// Plays every move. False if the rules refuse one.
    pub fn play(&self, game: &mut Game) -> bool {
        self.0.iter().all(|&(time, action)| {
            game.tick(time.saturating_sub(game.elapsed_ms()));
            game.apply(action).is_a_change()
        })
    }
}

/// A game that was won, with its maze as a share code.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    pub(crate) code: String,
    pub(crate) origin: Origin,
    pub(crate) moves: Log,
}

impl Document for Run {
    const KIND: &str = "run";
    const VERSION: u32 = 2;

    /// A wait needs the spider, and so a code of version 2.
    fn version(&self) -> u32 {
        if self.code.starts_with("MZ1") && self.origin.is_in_version_1() { 1 } else { 2 }
    }
}

fn damaged_run() -> Error {
    Error::new(ErrorKind::Malformed, phrase!("run-damaged"))
}

impl Run {
    /// The ending of a run's file.
    pub const EXTENSION: &str = "mzrun";

    /// The run of a won game, unless its maze is too large for a share code.
    pub fn of(game: &Game) -> Option<Self> {
        let code = game.code().filter(|_| game.is_won())?.to_owned();
        Some(Self { code, origin: game.origin().clone(), moves: Log(game.log().to_vec()) })
    }

    /// Whether a file is meant as a run.
    pub fn is_in(bytes: &[u8]) -> bool {
        document::version_of::<Self>(bytes).is_some()
    }

    /// The content of its file.
    pub fn to_bytes(&self) -> Vec<u8> {
        document::encode(self)
    }

    /// Reads its file.
    ///
    /// # Errors
    /// If that is damaged, or from a later version.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        document::decode(bytes).map_err(|fault| match fault {
            Fault::Damaged => damaged_run(),
            Fault::TooNew => Error::new(ErrorKind::TooNew, phrase!("run-too-new")),
        })
    }

    /// Whether it was played in the maze of `game`.
    pub fn is_for(&self, game: &Game) -> bool {
        game.code() == Some(&self.code)
    }

    /// How long it took.
    pub fn time_ms(&self) -> u32 {
        self.moves.0.last().map_or(0, |&(time, _)| time)
    }

    /// Checks it against any game in its maze.
    ///
    /// # Errors
    /// If the moves do not win.
    pub(crate) fn check_in(&self, game: &Game) -> Result<(), Error> {
        let mut trial = game.restarted();
        if self.moves.play(&mut trial) && trial.is_won() { Ok(()) } else { Err(damaged_run()) }
    }
}

/// A run being played back.
#[derive(Clone, Debug)]
pub struct Replay {
    run: Run,
    game: Game,
    played: usize,
}

impl Replay {
    /// `game` is any game in the run's maze.
    pub fn new(run: Run, game: &Game) -> Self {
        Self { run, game: game.restarted(), played: 0 }
    }

    /// The run.
    pub fn run(&self) -> &Run {
        &self.run
    }

    /// The game as far as it has been played back.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Goes forward or back to a time.
    pub fn seek(&mut self, time_ms: u32) {
        let due = self.run.moves.0.partition_point(|&(time, _)| time <= time_ms);
        if due < self.played {
            self.game = self.game.restarted();
            self.played = 0;
        }
        Log(self.run.moves.0[self.played..due].to_vec()).play(&mut self.game);
        self.played = due;
    }
}
