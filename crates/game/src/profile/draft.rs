//! The editor's work, and how it is stored.

use std::sync::Arc;

use mazewing_core::internal::{pack, unpack};
use mazewing_core::{Cell, Maze, Position};
use serde::{Deserialize, Serialize};

/// A maze being drawn, with the guides for generating it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "StoredDraft", try_from = "StoredDraft")]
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

/// Mazes are packed bytes in hexadecimal, as the editor holds larger ones than a share code does.
#[derive(Serialize, Deserialize)]
struct StoredDraft {
    maze: String,
    stencil: Option<String>,
    /// Positions, with spaces between.
    route: String,
}

fn to_hex(maze: &Maze) -> String {
    let mut bytes = Vec::new();
    // Writing into memory cannot fail.
    let _ = pack(maze, &mut bytes);
    hex::encode(bytes)
}

fn from_hex(text: &str) -> Option<Arc<Maze>> {
    unpack(&hex::decode(text).ok()?).ok().map(Arc::new)
}

impl From<Draft> for StoredDraft {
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

impl TryFrom<StoredDraft> for Draft {
    type Error = &'static str;

    fn try_from(stored: StoredDraft) -> Result<Self, Self::Error> {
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
