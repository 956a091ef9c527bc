//! A game in progress: its maze and its moves.

use std::sync::Arc;

use mazewing_core::internal::unpack;
use mazewing_core::{Error, ErrorKind, Maze, phrase};
use serde::{Deserialize, Serialize};

use super::document::{self, Document};
use crate::rules::run::Log;
use crate::{Game, Origin};

/// Where a save's maze is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Kept {
    Code(String),
    /// Too large for a code: in a file of its own with this fingerprint, which is written once.
    File(u64),
}

/// The heading of a maze's own file. A packed maze follows it, not JSON.
#[derive(Serialize, Deserialize)]
pub(super) struct MazeFile;

impl Document for MazeFile {
    const KIND: &str = "saved-maze";
}

/// A game in progress.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Save {
    /// Where its maze came from.
    pub origin: Origin,
    /// Its maze's rows and columns, to tell it by.
    pub size: (u32, u32),
    /// The time played.
    pub elapsed_ms: u32,
    pub(super) maze: Kept,
    moves: Log,
    /// The content of the maze's own file, where it has one.
    #[serde(skip)]
    pub(super) maze_file: Vec<u8>,
}

impl Document for Save {
    const KIND: &str = "save";
}

fn damaged_save() -> Error {
    Error::new(ErrorKind::Malformed, phrase!("save-damaged"))
}

impl Save {
    pub(super) fn of(game: &Game) -> Self {
        Self {
            origin: game.origin().clone(),
            size: (game.maze().grid().rows(), game.maze().grid().cols()),
            elapsed_ms: game.elapsed_ms(),
            maze: game
                .code()
                .map_or_else(|| Kept::File(game.fingerprint()), |code| Kept::Code(code.into())),
            moves: Log(game.log().to_vec()),
            maze_file: Vec::new(),
        }
    }

    pub(super) fn maze_file_name(&self) -> Option<String> {
        if let Kept::File(fingerprint) = self.maze {
            Some(format!("saved-maze-{fingerprint:016x}"))
        } else {
            None
        }
    }

    /// The game as it was. This takes as long as making and solving its maze.
    ///
    /// # Errors
    /// If the maze is damaged, or the moves do not fit it.
    pub fn resume(&self) -> Result<Game, Error> {
        let maze = match &self.maze {
            Kept::Code(code) => Maze::from_code(code)?,
            Kept::File(_) => match document::version_of::<MazeFile>(&self.maze_file) {
                Some((MazeFile::VERSION, packed)) => unpack(packed)?,
                _ => return Err(damaged_save()),
            },
        };
        let mut game = Game::new(Arc::new(maze), self.origin.clone())?;
        if matches!(self.maze, Kept::File(fingerprint) if fingerprint != game.fingerprint())
            || !self.moves.play(&mut game)
        {
            return Err(damaged_save());
        }
        game.tick(self.elapsed_ms.saturating_sub(game.elapsed_ms()));
        Ok(game)
    }
}
