//! Where a maze came from, which decides its title, its record and the maze after it.

use jiff::civil::Date;
use mazewing_core::{Error, ErrorKind, Maze, phrase};
use serde::{Deserialize, Serialize};

use crate::{Text, daily, daily_puzzle, journey};

/// Where a maze came from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Origin {
    /// A level of the journey, from 1.
    Journey(u8),
    /// The maze of a day.
    Daily(Date),
    /// The puzzle of a day, with ice, portals or the spider.
    Puzzle(Date),
    /// A recipe, a share code or the editor.
    Made,
    /// A file of this name.
    File(String),
}

impl Origin {
    /// Reads `journey:N`, or `daily` or `puzzle` with or without `:YYYY-MM-DD`. Anything else is
    /// `None`.
    pub fn parse(text: &str, today: impl FnOnce() -> Date) -> Option<Result<Self, Error>> {
        let invalid = |phrase| Error::new(ErrorKind::Invalid, phrase);
        Some(match text.split_once(':') {
            None if text == "daily" => Ok(Self::Daily(today())),
            None if text == "puzzle" => Ok(Self::Puzzle(today())),
            Some((kind @ ("daily" | "puzzle"), date)) => date
                .parse()
                .map(if kind == "daily" { Self::Daily } else { Self::Puzzle })
                .map_err(|_| {
                    invalid(
                        phrase!("bad-date", text = date.escape_debug(), kind = kind)
                            .with_remedy("write-date"),
                    )
                }),
            Some(("journey", level)) => level
                .parse()
                .ok()
                .filter(|level| journey::LEVELS.contains(level))
                .map(Self::Journey)
                .ok_or_else(journey::no_such_level),
            _ => return None,
        })
    }

    /// Whether its name alone decides its maze.
    pub fn is_built_in(&self) -> bool {
        matches!(self, Self::Journey(_) | Self::Daily(_) | Self::Puzzle(_))
    }

    /// Whether its maze is played without a view from above.
    pub fn is_played_from_inside(&self) -> bool {
        matches!(*self, Self::Journey(level) if journey::is_played_from_inside(level))
    }

    /// Whether the first release knows it.
    pub(crate) fn is_in_version_1(&self) -> bool {
        !matches!(self, Self::Journey(61..) | Self::Puzzle(_))
    }

    /// The maze of a level or a day.
    ///
    /// # Errors
    /// For the other origins, which do not decide a maze.
    pub fn maze(&self) -> Result<Maze, Error> {
        match self {
            Self::Journey(level) => journey::maze(*level),
            Self::Daily(date) => daily::maze(*date),
            Self::Puzzle(date) => daily_puzzle::maze(*date),
            _ => Err(journey::no_such_level()),
        }
    }

    /// A title for a maze of `size` rows and columns from here, and a line to go with it.
    pub fn titles(&self, size: (u32, u32), text: &Text) -> (String, String) {
        let size = format!("{} × {}", size.0, size.1);
        match self {
            Self::Journey(level) => (
                text.get(&format!("garden-{}", journey::garden_of(*level))),
                text.with("journey-level", &[("level", level)]),
            ),
            Self::Daily(date) => (text.get("daily"), date.to_string()),
            Self::Puzzle(date) => (text.get("daily-puzzle"), date.to_string()),
            Self::Made => (size, String::new()),
            Self::File(name) => {
                (name.chars().filter(|symbol| !symbol.is_control()).collect(), size)
            }
        }
    }
}

impl From<Origin> for String {
    fn from(origin: Origin) -> Self {
        match origin {
            Origin::Journey(level) => format!("journey:{level}"),
            Origin::Daily(date) => format!("daily:{date}"),
            Origin::Puzzle(date) => format!("puzzle:{date}"),
            Origin::Made => "made".into(),
            Origin::File(name) => format!("file:{name}"),
        }
    }
}

impl TryFrom<String> for Origin {
    type Error = Error;

    fn try_from(text: String) -> Result<Self, Error> {
        match text.strip_prefix("file:") {
            Some(name) => Ok(Self::File(name.into())),
            None if text == "made" => Ok(Self::Made),
            None => {
                Self::parse(&text, Date::default).unwrap_or_else(|| Err(journey::no_such_level()))
            }
        }
    }
}
