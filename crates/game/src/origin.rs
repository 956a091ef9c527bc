//! Where a maze came from, which decides its title, its record and the maze after it.

use jiff::civil::Date;
use mazewing_core::{Error, ErrorKind, Maze, phrase};

use crate::{daily, journey};

/// Where a maze came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// A level of the journey, from 1.
    Journey(u8),
    /// The maze of a day.
    Daily(Date),
    /// A recipe, a share code or the editor.
    Made,
    /// A file of this name.
    File(String),
}

impl Origin {
    /// Reads `journey:N`, `daily` or `daily:YYYY-MM-DD`. Anything else is `None`.
    pub fn parse(text: &str, today: impl FnOnce() -> Date) -> Option<Result<Self, Error>> {
        let invalid = |phrase| Error::new(ErrorKind::Invalid, phrase);
        Some(match text.split_once(':') {
            None if text == "daily" => Ok(Self::Daily(today())),
            Some(("daily", date)) => date.parse().map(Self::Daily).map_err(|_| {
                invalid(phrase!("bad-date", "\"{text}\" is not a date: write it as daily:2027-01-31", text = date.escape_debug()))
            }),
            Some(("journey", level)) => level.parse().ok().filter(|level| journey::LEVELS.contains(level)).map(Self::Journey).ok_or_else(|| {
                invalid(phrase!("bad-level", "the journey runs from journey:1 to journey:{last}", last = journey::LEVELS.end()))
            }),
            _ => return None,
        })
    }

    /// The maze of a level or a day.
    ///
    /// # Errors
    /// For the other origins, which do not decide a maze.
    pub fn maze(&self) -> Result<Maze, Error> {
        match self {
            Self::Journey(level) => journey::maze(*level),
            Self::Daily(date) => daily::maze(*date),
            _ => Err(Error::new(ErrorKind::Invalid, phrase!("no-such-level", "there is no such level"))),
        }
    }
}
