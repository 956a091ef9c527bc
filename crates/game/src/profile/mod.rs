//! Everything that is kept for a player: settings, records, best runs, the game in progress and the editor's draft.

pub(crate) mod document;
mod records;
mod save;
mod settings;
mod shelf;
mod storage;

use mazewing_core::internal::{mix, pack};
use serde::{Deserialize, Serialize};

pub use records::{Best, Record, Records};
pub use save::Save;
pub use settings::{Control, Look, Settings};
pub use shelf::Notice;
pub use storage::{MemoryStorage, Storage};

use crate::{Game, Run};
use document::Document;
use save::MazeFile;
use shelf::Shelf;

const SETTINGS: &str = "settings";
const RECORDS: &str = "records";
const SAVE: &str = "save";
const DRAFT: &str = "draft";

/// How a win compares with the record before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Victory {
    /// That record, if there was one.
    pub before: Option<Record>,
    /// It beat the best time.
    pub best_time: bool,
    /// It beat the fewest moves.
    pub best_moves: bool,
}

/// Unsaved work in the editor, as a share code.
#[derive(Serialize, Deserialize)]
struct Draft {
    code: String,
}

impl Document for Draft {
    const KIND: &str = "draft";
}

/// A player's files. A failure to store never stops play: it becomes one [`Notice`].
pub struct Profile {
    shelf: Shelf,
    settings: Settings,
    records: Records,
    /// The name of the file of a large maze that is known to be written.
    maze_file_written: Option<String>,
}

impl Profile {
    /// Reads what is stored. Nothing is written unless a damaged file must be set aside.
    pub fn open(storage: Box<dyn Storage>) -> Self {
        let mut shelf = Shelf::new(storage);
        let (settings, records) = (shelf.load(SETTINGS).unwrap_or_default(), shelf.load(RECORDS).unwrap_or_default());
        Self { shelf, settings, records, maze_file_written: None }
    }

    /// The notices since the last call.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.shelf.notices)
    }

    /// The settings.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Changes the settings, and stores them if they differ.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings != before {
            self.shelf.update(SETTINGS, false, |_| Some(self.settings.clone()));
        }
    }

    /// The records.
    pub fn records(&self) -> &Records {
        &self.records
    }

    /// Takes in the records that other windows have set.
    pub fn refresh_records(&mut self) {
        let stored: Records = self.shelf.load(RECORDS).unwrap_or_default();
        stored.iter().for_each(|(key, record)| self.records.improve(key, record));
    }

    /// Enters a won game in the records, keeps its run if it is the best, and forgets its save.
    pub fn record_win(&mut self, game: &Game) -> Victory {
        let (key, new, mut before) = (Records::key_of(game), Record::of(game), None);
        self.shelf.update(RECORDS, true, |stored: Option<Records>| {
            stored.unwrap_or_default().iter().for_each(|(key, record)| self.records.improve(key, record));
            before = self.records.get(&key).cloned();
            self.records.improve(&key, &new);
            Some(self.records.clone())
        });
        if before.as_ref().is_none_or(|before| new.time < before.time) {
            self.shelf.update(&run_file_name(&key), false, |old| Run::of(game).or(old));
        }
        let own = Save::of(game).maze;
        self.replace_save(|stored| stored.filter(|stored| stored.maze != own));
        let beats = |figure: fn(&Record) -> Best| before.as_ref().is_some_and(|before| figure(&new) < figure(before));
        Victory { best_time: beats(|record| record.time), best_moves: beats(|record| record.moves), before }
    }

    /// The run that set the best time of a record.
    pub fn best_run(&mut self, key: &str) -> Option<Run> {
        self.shelf.load(&run_file_name(key))
    }

    /// Stores a game in progress, in place of any other.
    pub fn save(&mut self, game: &Game) {
        let save = Save::of(game);
        if let Some(name) = save.maze_file_name().filter(|name| self.maze_file_written.as_ref() != Some(name)) {
            let mut bytes = document::heading::<MazeFile>();
            let written = pack(game.maze(), &mut bytes).and_then(|()| self.shelf.storage.write(&name, &bytes, false));
            if self.shelf.attempt(&name, written).is_none() {
                return;
            }
            self.maze_file_written = Some(name);
        }
        self.replace_save(|_| Some(save));
    }

    fn replace_save(&mut self, change: impl FnOnce(Option<Save>) -> Option<Save>) {
        let (mut unused, mut replaced_another) = (None, false);
        let stored = self.shelf.update(SAVE, false, |old: Option<Save>| {
            let old_file = old.as_ref().and_then(Save::maze_file_name);
            let new = change(old);
            replaced_another = old_file != new.as_ref().and_then(Save::maze_file_name);
            unused = old_file.filter(|_| replaced_another);
            new
        });
        if let Some(name) = unused.filter(|_| stored) {
            let removed = self.shelf.storage.remove(&name);
            self.shelf.attempt(&name, removed);
        }
        if replaced_another {
            // Another window may have removed this one's maze along with its save.
            self.maze_file_written = None;
        }
    }

    /// The game in progress, if there is one.
    pub fn saved(&mut self) -> Option<Save> {
        let mut save: Save = self.shelf.load(SAVE)?;
        if let Some(name) = save.maze_file_name() {
            let read = self.shelf.storage.read(&name);
            save.maze_file = self.shelf.attempt(&name, read)?.unwrap_or_default();
        }
        Some(save)
    }

    /// Sets aside a save that could not be resumed.
    pub fn set_save_aside(&mut self) {
        self.shelf.set_aside(SAVE);
    }

    /// The share code of unsaved work in the editor.
    pub fn draft(&mut self) -> Option<String> {
        self.shelf.load(DRAFT).map(|draft: Draft| draft.code)
    }

    /// Keeps the editor's work against a crash or, with `None`, forgets it.
    pub fn set_draft(&mut self, code: Option<String>) {
        self.shelf.update(DRAFT, false, |_| code.map(|code| Draft { code }));
    }
}

/// A key may be long, and have symbols that a file's name may not.
fn run_file_name(key: &str) -> String {
    format!("run-{:016x}", key.bytes().fold(0, |hash, byte| mix(hash ^ u64::from(byte))))
}
