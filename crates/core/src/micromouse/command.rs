//! The lines that a bot sends, and those that it gets back.

use std::fmt;

use super::{NoteColour, Stat};
use crate::Way;

/// This many characters of a cell's text show.
const LONGEST_TEXT: usize = 10;

/// One line from a bot. A place is `[x, y]`, counted from the bottom left, and may be off the maze.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Asks for the number of columns.
    MazeWidth,
    /// Asks for the number of rows.
    MazeHeight,
    /// Asks whether something blocks one of the next half-steps in some direction.
    Wall {
        /// Eighths of a turn, clockwise from the mouse's heading.
        eighths: i8,
        /// How far to look.
        half_steps: i32,
    },
    /// Moves forward by so many half-steps.
    Move(i32),
    /// Turns clockwise by so many eighths.
    Turn(i8),
    /// Notes that there is, or is not, a wall on one side of a cell.
    SetWall([i32; 2], Way, bool),
    /// Colours a cell, or clears its colour.
    SetColour([i32; 2], Option<NoteColour>),
    /// Clears every colour.
    ClearColours,
    /// Writes in a cell. An empty text clears it.
    SetText([i32; 2], String),
    /// Clears every text.
    ClearTexts,
    /// Asks whether the user has pressed Reset.
    WasReset,
    /// Goes back to the start.
    AckReset,
    /// Asks for a figure of the score.
    GetStat(Stat),
}

impl Command {
    /// `None` for a line that is no command, which gets no reply.
    pub fn parse(line: &str) -> Option<Self> {
        let line = line.trim_start().trim_end_matches(['\r', '\n']);
        if let Some(rest) = line.strip_prefix("setText ") {
            return Self::set_text(rest);
        }
        let mut words = line.split_ascii_whitespace();
        let name = words.next()?;
        let command = match (name, [words.next(), words.next(), words.next()]) {
            (_, [None, ..]) => Self::bare(name).or_else(|| Self::counted(name, 1))?,
            ("getStat", [Some(stat), None, _]) => Self::GetStat(Stat::named(stat)?),
            (_, [Some(count), None, _]) => Self::counted(name, count.parse().ok()?)?,
            (_, [Some(x), Some(y), last]) => {
                Self::at([x.parse().ok()?, y.parse().ok()?], name, last)?
            }
        };
        words.next().is_none().then_some(command)
    }

    fn bare(name: &str) -> Option<Self> {
        Some(match name {
            "mazeWidth" => Self::MazeWidth,
            "mazeHeight" => Self::MazeHeight,
            "turnRight" | "turnRight90" => Self::Turn(2),
            "turnLeft" | "turnLeft90" => Self::Turn(-2),
            "turnRight45" => Self::Turn(1),
            "turnLeft45" => Self::Turn(-1),
            "clearAllColor" => Self::ClearColours,
            "clearAllText" => Self::ClearTexts,
            "wasReset" => Self::WasReset,
            "ackReset" => Self::AckReset,
            _ => return None,
        })
    }

    fn counted(name: &str, count: i32) -> Option<Self> {
        let eighths = match name {
            "moveForward" => return Some(Self::Move(count.saturating_mul(2))),
            "moveForwardHalf" => return Some(Self::Move(count)),
            "wallFront" => 0,
            "wallFrontRight" => 1,
            "wallRight" => 2,
            "wallBackRight" => 3,
            "wallBack" => 4,
            "wallBackLeft" => -3,
            "wallLeft" => -2,
            "wallFrontLeft" => -1,
            _ => return None,
        };
        Some(Self::Wall { eighths, half_steps: count })
    }

    fn at(place: [i32; 2], name: &str, last: Option<&str>) -> Option<Self> {
        let side = || match last? {
            "n" => Some(Way::NORTH),
            "e" => Some(Way::EAST),
            "s" => Some(Way::SOUTH),
            "w" => Some(Way::WEST),
            _ => None,
        };
        Some(match (name, last) {
            ("setWall", _) => Self::SetWall(place, side()?, true),
            ("clearWall", _) => Self::SetWall(place, side()?, false),
            ("setColor", Some(letter)) => Self::SetColour(place, Some(NoteColour::named(letter)?)),
            ("clearColor", None) => Self::SetColour(place, None),
            ("clearText", None) => Self::SetText(place, String::new()),
            _ => return None,
        })
    }

    /// The text may have spaces in it.
    fn set_text(arguments: &str) -> Option<Self> {
        let (x, rest) = arguments.trim_start().split_once(' ')?;
        let (y, text) = rest.trim_start().split_once(' ').unwrap_or((rest, ""));
        let text = text.chars().filter(|letter| !letter.is_control()).take(LONGEST_TEXT).collect();
        Some(Self::SetText([x.parse().ok()?, y.trim().parse().ok()?], text))
    }
}

/// The answer to a [`Command`]. Its `Display` is the line to send.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reply {
    /// It is done.
    Ack,
    /// The mouse has met a wall.
    Crash,
    /// Yes or no.
    Bool(bool),
    /// A number, or -1 for a figure that has no value yet.
    Number(f64),
}

impl fmt::Display for Reply {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ack => out.write_str("ack"),
            Self::Crash => out.write_str("crash"),
            Self::Bool(answer) => answer.fmt(out),
            Self::Number(number) => number.fmt(out),
        }
    }
}
