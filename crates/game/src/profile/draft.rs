//! The editor's work, and how it is stored.

use std::sync::Arc;

use mazewing_core::internal::{pack, unpack};
use mazewing_core::{Cell, Maze, Position};
use serde::{Deserialize, Serialize};

use super::document::Document;

/// A maze being drawn, with the guides for generating it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
pub struct Draft {
    /// The maze.
    pub maze: Arc<Maze>,
    /// The mask of a block maze, as blocks that are solid where it leaves cells out. Thin walls
    /// hold their own mask.
    pub stencil: Option<Arc<Maze>>,
    /// A route to generate around. Each cell is next to the one before.
    pub route: Arc<[Cell]>,
}

impl From<Arc<Maze>> for Draft {
    fn from(maze: Arc<Maze>) -> Self {
        Self { maze, stencil: None, route: Arc::default() }
    }
}

impl Document for Draft {
    const KIND: &str = "draft";
}

/// Mazes are packed bytes in hexadecimal, as the editor holds larger ones than a share code does.
#[derive(Serialize, Deserialize)]
struct Stored {
    maze: String,
    stencil: Option<String>,
    /// Positions, with spaces between.
    route: String,
}

fn to_hex(maze: &Maze) -> String {
    let mut bytes = Vec::new();
    // Writing into memory cannot fail.
    let _ = pack(maze, &mut bytes);
    let digits = bytes.iter().flat_map(|byte| [byte >> 4, byte & 15]);
    digits.filter_map(|digit| char::from_digit(digit.into(), 16)).collect()
}

fn from_hex(text: &str) -> Option<Arc<Maze>> {
    let (pairs, []) = text.as_bytes().as_chunks() else { return None };
    let digit = |symbol: u8| char::from(symbol).to_digit(16);
    let bytes: Option<Vec<u8>> =
        pairs.iter().map(|&[high, low]| Some((digit(high)? << 4 | digit(low)?) as u8)).collect();
    unpack(&bytes?).ok().map(Arc::new)
}

impl From<Draft> for Stored {
    fn from(Draft { maze, stencil, route }: Draft) -> Self {
        let route: Vec<String> =
            route.iter().map(|&cell| maze.grid().position(cell).to_string()).collect();
        Self {
            maze: to_hex(&maze),
            stencil: stencil.as_deref().map(to_hex),
            route: route.join(" "),
        }
    }
}

impl TryFrom<Stored> for Draft {
    type Error = &'static str;

    fn try_from(stored: Stored) -> Result<Self, Self::Error> {
        let maze = from_hex(&stored.maze).ok_or("a damaged maze")?;
        let grid = *maze.grid();
        let fits = |stencil: &Arc<Maze>| {
            maze.is_blocks() && stencil.is_blocks() && *stencil.grid() == grid
        };
        let stencil = stored
            .stencil
            .map(|text| from_hex(&text).filter(fits).ok_or("a damaged mask"))
            .transpose()?;
        let cell = |word: &str| grid.cell(word.parse::<Position>().ok()?);
        let route: Option<Arc<[Cell]>> = stored.route.split_whitespace().map(cell).collect();
        Ok(Self { maze, stencil, route: route.ok_or("a damaged route")? })
    }
}
