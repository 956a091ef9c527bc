//! Choices in reading a maze.

use std::str::FromStr;

use mazewing_core::Position;

use crate::Error;
use crate::error::failure;

/// What the caller knows better than the file. The default leaves everything to the file.
///
/// ```
/// use mazewing_files::{ReadOptions, read};
///
/// let mut options = ReadOptions::default();
/// options.wall = Some("o".into());
/// options.start = Some((1, 1).into());
/// options.goals = vec![(1, 3).into()];
/// let maze = read(b"ooooo\no.o.o\no...o\nooooo", &options)?.into_maze();
/// assert_eq!(maze.open_count(), 5);
/// # Ok::<(), mazewing_files::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The start, instead of the file's own.
    pub start: Option<Position>,
    /// The goals, instead of the file's own unless there are none here.
    pub goals: Vec<Position>,
    /// Read text as a block maze whose walls are these symbols. Commas part symbols that are longer
    /// than a character.
    pub wall: Option<String>,
    /// Read a picture as one block a pixel, with the outside of the maze closed.
    pub pixels: bool,
    /// Swap wall and road in a block text or a picture.
    pub invert: bool,
    /// The four corners of the maze in a photo, as rows and columns of pixels, in any order. They
    /// take the place of the search for its outline.
    pub corners: Option<[Position; 4]>,
    /// Read text or an array as a block maze with terrain.
    pub costs: Option<Costs>,
}

/// How a file gives the costs of its cells. As text, it is `digits` or a list such as `.=1,~=5`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Costs {
    /// Each digit, or each number if something stands between them, is its cell's cost; 0 is wall.
    Digits,
    /// These symbols have these costs, and 0 is wall. A space and the marks of the ends cost 1, and
    /// any other symbol is wall.
    Symbols(Vec<(String, u8)>),
}

impl Costs {
    pub(crate) fn of_symbol(&self, symbol: &str) -> Option<u8> {
        let Self::Symbols(costs) = self else { return None };
        costs.iter().find(|(listed, _)| listed == symbol).map(|&(_, cost)| cost)
    }
}

impl FromStr for Costs {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        if text.trim().eq_ignore_ascii_case("digits") {
            return Ok(Self::Digits);
        }
        let mut costs = Vec::new();
        let mut rest = text;
        loop {
            // The first character is always part of the symbol, which may be a comma or `=`.
            let equals = rest.char_indices().skip(1).find(|&(_, letter)| letter == '=');
            let (symbol, after) =
                rest.split_at(equals.ok_or_else(|| failure!(Invalid, "bad-costs"))?.0);
            let (cost, later) = after[1..].split_once(',').unwrap_or((&after[1..], ""));
            let cost = cost.trim().parse().map_err(|_| failure!(Invalid, "bad-costs"))?;
            let symbol = if symbol.trim().is_empty() { " " } else { symbol.trim() };
            costs.retain(|(earlier, _): &(String, u8)| earlier != symbol);
            costs.push((symbol.to_owned(), cost));
            if later.is_empty() {
                return Ok(Self::Symbols(costs));
            }
            rest = later;
        }
    }
}
