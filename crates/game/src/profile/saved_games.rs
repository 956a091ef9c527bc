//! Games in progress. Each is its maze and its moves.

use mazewing_core::internal::{pack, pack_version, unpack};
use mazewing_core::{Error, ErrorKind, Maze, phrase};
use serde::{Deserialize, Serialize};

use super::collection::{Entry, Label, Slot, Work, is_file_of};
use super::document::{self, Document};
use super::store::{Durability, NotStored, Transaction};
use super::{Profile, hash_of};
use crate::rules::run::Log;
use crate::{Game, Origin, Text};

/// Where a save's maze is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum MazeRef {
    Code(String),
    /// Too large for a code: in a file of its own with this fingerprint, which is written once.
    File(u64),
}

impl MazeRef {
    fn of(game: &Game) -> Self {
        game.code().map_or_else(|| Self::File(game.fingerprint()), |code| Self::Code(code.into()))
    }

    /// The saves of one maze are found by their names, without reading the others.
    fn save_stem(&self) -> String {
        let id = match self {
            Self::Code(code) => hash_of(code),
            Self::File(fingerprint) => *fingerprint,
        };
        format!("{}-{id:016x}", Save::KIND)
    }

    pub(super) fn own_file(&self) -> Option<String> {
        match self {
            Self::Code(_) => None,
            Self::File(fingerprint) => Some(format!("{}-{fingerprint:016x}", MazeFile::KIND)),
        }
    }
}

/// The heading of a maze's own file. A packed maze follows it, not JSON.
#[derive(Serialize, Deserialize)]
struct MazeFile;

impl Document for MazeFile {
    const KIND: &str = "saved-maze";
    const VERSION: u32 = 2;
}

/// A game in progress.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Save {
    /// Its name and its age.
    #[serde(flatten)]
    pub label: Label,
    /// Where its maze came from.
    pub origin: Origin,
    /// Its maze's rows and columns, to tell it by.
    pub size: (u32, u32),
    /// The time played.
    pub elapsed_ms: u32,
    pub(crate) maze: MazeRef,
    moves: Log,
    /// The content of the maze's own file, where it has one and that has been read.
    #[serde(skip)]
    pub(super) maze_file: Vec<u8>,
}

impl Document for Save {
    const KIND: &str = "save";
    const VERSION: u32 = 2;
}

impl Work for Save {
    fn label(&self) -> &Label {
        &self.label
    }

    fn label_mut(&mut self) -> &mut Label {
        &mut self.label
    }

    fn file_stem(&self) -> String {
        self.maze.save_stem()
    }

    fn includes(&self, other: &Self) -> bool {
        self.maze == other.maze && self.moves.0.starts_with(&other.moves.0)
    }
}

fn damaged_save() -> Error {
    Error::new(ErrorKind::Malformed, phrase!("save-damaged"))
}

impl Save {
    fn of(game: &Game) -> Self {
        Self {
            label: Label::default(),
            origin: game.origin().clone(),
            size: (game.maze().grid().rows(), game.maze().grid().cols()),
            elapsed_ms: game.elapsed_ms(),
            maze: MazeRef::of(game),
            moves: Log(game.log().to_vec()),
            maze_file: Vec::new(),
        }
    }

    /// The name that the player gave it, or else where it came from.
    pub fn title(&self, text: &Text) -> String {
        if let Some(title) = &self.label.title {
            return title.clone();
        }
        match self.origin.titles(self.size, text) {
            (title, remark) if remark.is_empty() => title,
            (garden, level) if matches!(self.origin, Origin::Journey(_)) => {
                format!("{level} · {garden}")
            }
            (title, remark) => format!("{title} · {remark}"),
        }
    }

    /// The maze that is in a file of its own.
    pub(crate) fn unpack_maze(&self) -> Result<Maze, Error> {
        let maze = match document::version_of::<MazeFile>(&self.maze_file) {
            Some((1..=MazeFile::VERSION, packed)) => unpack(packed)?,
            _ => return Err(damaged_save()),
        };
        let is_intact = self.maze == MazeRef::File(mazewing_core::internal::fingerprint(&maze));
        if is_intact { Ok(maze) } else { Err(damaged_save()) }
    }

    /// The game as it was, given any game in its maze.
    ///
    /// # Errors
    /// If the moves do not fit the maze.
    pub fn replay_in(&self, game: &Game) -> Result<Game, Error> {
        let mut game = game.restarted();
        if !self.moves.play(&mut game) || game.is_won() {
            return Err(damaged_save());
        }
        game.tick(self.elapsed_ms.saturating_sub(game.elapsed_ms()));
        Ok(game)
    }
}

impl Transaction<'_> {
    /// Writes a large maze's own file unless it is there, so that it is written only once.
    pub(super) fn ensure_maze_file(
        &mut self,
        maze: &MazeRef,
        content: impl FnOnce() -> Vec<u8>,
    ) -> Result<(), NotStored> {
        match maze.own_file() {
            Some(file) if !self.names()?.contains(&file) => {
                self.write_bytes(&file, &content(), Durability::Buffered)
            }
            _ => Ok(()),
        }
    }

    fn remove_maze_file_if_unused(&mut self, maze: &MazeRef) -> Result<(), NotStored> {
        let Some(maze_file) = maze.own_file() else { return Ok(()) };
        for file in self.names()? {
            let is_used = match file.as_str() {
                Save::KIND => self.fetch::<Save>(&file)?.is_some_and(|save| save.maze == *maze),
                _ => is_file_of::<Save>(&file) && file.starts_with(&maze.save_stem()),
            };
            if is_used {
                return Ok(());
            }
        }
        self.remove(&maze_file)
    }

    fn remove_save(
        &mut self,
        slot: &Slot,
        superseded: impl Fn(&Save) -> bool,
    ) -> Result<(), NotStored> {
        match self.take(slot, superseded)? {
            Some(save) => self.remove_maze_file_if_unused(&save.maze),
            None => Ok(()),
        }
    }
}

impl Profile {
    /// Every game in progress, the newest first. To play one, use [`saved_game`](Self::saved_game).
    pub fn saved_games(&mut self) -> Vec<Entry<Save>> {
        self.store.entries(|_| true)
    }

    /// What is in a slot now, with all that is needed to make its maze.
    pub fn saved_game(&mut self, slot: &Slot) -> Option<Entry<Save>> {
        let mut entry: Entry<Save> = self.store.entry(slot.file()?)?;
        if let Some(file) = entry.work.maze.own_file() {
            entry.work.maze_file = self.store.read_bytes(&file).ok()?.unwrap_or_default();
        }
        Some(entry)
    }

    /// The games in progress in the maze of `game`, the newest first.
    pub(crate) fn saved_games_in(&mut self, game: &Game) -> Vec<Entry<Save>> {
        let maze = MazeRef::of(game);
        let stem = maze.save_stem();
        let mut entries = self.store.entries(|file| file == Save::KIND || file.starts_with(&stem));
        entries.retain(|entry: &Entry<Save>| entry.work.maze == maze);
        entries
    }

    /// Stores a game in progress.
    ///
    /// # Errors
    /// If storage fails.
    pub fn save_game(&mut self, slot: &mut Slot, game: &Game) -> Result<(), NotStored> {
        let save = Save::of(game);
        let maze = save.maze.clone();
        let mut transaction = self.store.begin()?;
        transaction.ensure_maze_file(&maze, || {
            let mut bytes = document::heading::<MazeFile>(pack_version(game.maze()).into());
            // Writing into memory cannot fail.
            let _ = pack(game.maze(), &mut bytes);
            bytes
        })?;
        let stored = transaction.put(slot, save);
        if stored.is_err() {
            transaction.remove_maze_file_if_unused(&maze)?;
        }
        stored
    }

    /// Forgets a game that is won or given up. What another window has played since then stays.
    pub(crate) fn forget_game(&mut self, slot: &Slot, game: &Game) -> Result<(), NotStored> {
        if slot.file().is_none() {
            return Ok(());
        }
        let ended = Save::of(game);
        self.store.begin()?.remove_save(slot, |stored| ended.includes(stored))
    }

    /// Deletes a game from the list. One that another window has played since it was listed stays.
    ///
    /// # Errors
    /// If storage fails.
    pub fn delete_game(&mut self, slot: &Slot) -> Result<(), NotStored> {
        self.store.begin()?.remove_save(slot, |_| false)
    }

    /// Names a game or, with an empty title, takes its name away.
    ///
    /// # Errors
    /// If storage fails, or the game is gone.
    pub fn rename_game(&mut self, slot: &Slot, title: &str) -> Result<(), NotStored> {
        self.store.rename::<Save>(slot, title)
    }

    /// Sets aside a save that could not be resumed. Either way the player gets a notice.
    pub fn set_game_aside(&mut self, slot: &Slot) {
        if let (Some(file), Ok(mut transaction)) = (slot.file(), self.store.begin()) {
            let _ = transaction.set_aside(file);
        }
    }
}
