//! Everything that is kept for a player: settings, records, best runs, the game in progress and the
//! editor's draft.

pub(crate) mod document;
mod draft;
mod records;
mod save;
mod settings;
mod storage;
mod store;

use mazewing_core::internal::{mix, pack};

pub use draft::Draft;
pub use records::{Best, Record, Records};
pub use save::Save;
pub use settings::{Control, Look, Settings};
pub use storage::{MemoryStorage, Storage};
pub use store::Notice;

use crate::{Game, Run};
use save::MazeFile;
use store::DocumentStore;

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

/// A player's files. A failure to store never stops play: it becomes one [`Notice`].
pub struct Profile {
    store: DocumentStore,
    settings: Settings,
    /// The settings as they were when last read or written.
    settings_stored: Settings,
    records: Records,
}

impl Profile {
    /// Reads what is stored. Nothing is written unless a damaged file must be set aside.
    pub fn open(storage: Box<dyn Storage>) -> Self {
        let mut store = DocumentStore::new(storage);
        let settings: Settings = store.load(SETTINGS).unwrap_or_default();
        let records = store.load(RECORDS).unwrap_or_default();
        Self { store, settings_stored: settings.clone(), settings, records }
    }

    /// The notices since the last call.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.store.notices)
    }

    /// The settings.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Changes the settings, and stores what differs. What another window has changed stays stored.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings);
        self.settings.keep_in_range();
        if self.settings != self.settings_stored {
            let merged =
                |stored: Settings| stored.with_changes(&self.settings_stored, &self.settings);
            let lock = self.store.update(SETTINGS, false, |_, stored| {
                Some(stored.map_or_else(|| self.settings.clone(), merged))
            });
            if lock.is_some() {
                self.settings_stored = self.settings.clone();
            }
        }
    }

    /// The records.
    pub fn records(&self) -> &Records {
        &self.records
    }

    /// Takes in the records that other windows have set.
    pub fn refresh_records(&mut self) {
        self.records.take_in(self.store.load(RECORDS));
    }

    /// Enters a won game in the records, keeps its run if it is the best, and forgets its save.
    pub fn record_win(&mut self, game: &Game) -> Victory {
        self.refresh_records();
        let (key, new) = (Records::key_of(game), Record::of(game));
        let before = self.records.get(&key).cloned();
        self.records.improve(&key, &new);
        self.store.update(RECORDS, true, |_, stored| {
            self.records.take_in(stored);
            Some(self.records.clone())
        });
        if self.records.get(&key).is_some_and(|best| best.time == new.time) {
            self.store.update(&run_file_name(&key), false, |_, old| Run::of(game).or(old));
        }
        let own = Save::of(game).maze;
        self.replace_save(|_, stored| stored.filter(|stored| stored.maze != own));
        let beats = |figure: fn(&Record) -> Best| {
            before.as_ref().is_some_and(|before| figure(&new) < figure(before))
        };
        Victory {
            best_time: beats(|record| record.time),
            best_moves: beats(|record| record.moves),
            before,
        }
    }

    /// The run that set the best time of a record.
    pub fn best_run(&mut self, key: &str) -> Option<Run> {
        self.store.load(&run_file_name(key))
    }

    /// Stores a game in progress, in place of any other. A game that is won is no longer in
    /// progress.
    pub fn save(&mut self, game: &Game) {
        if game.is_won() {
            return;
        }
        let save = Save::of(game);
        self.replace_save(|store, stored| {
            // A stored save's maze is always there, so a large one is written only once.
            let is_there = stored.as_ref().is_some_and(|stored| stored.maze == save.maze);
            let Some(name) = save.maze_file_name().filter(|_| !is_there) else { return Some(save) };
            let mut bytes = document::heading::<MazeFile>();
            let written = pack(game.maze(), &mut bytes)
                .and_then(|()| store.storage.write(&name, &bytes, false));
            store.attempt(&name, written).map_or(stored, |()| Some(save))
        });
    }

    /// Also removes the file of a maze that is no longer saved.
    fn replace_save(
        &mut self,
        change: impl FnOnce(&mut DocumentStore, Option<Save>) -> Option<Save>,
    ) {
        let mut unused = None;
        let lock = self.store.update(SAVE, false, |store, old: Option<Save>| {
            let old_file = old.as_ref().and_then(Save::maze_file_name);
            let new = change(store, old);
            unused = old_file
                .filter(|name| new.as_ref().and_then(Save::maze_file_name).as_ref() != Some(name));
            new
        });
        if let Some(name) = unused.filter(|_| lock.is_some()) {
            let removed = self.store.storage.remove(&name);
            self.store.attempt(&name, removed);
        }
    }

    /// The game in progress, if there is one.
    pub fn saved(&mut self) -> Option<Save> {
        let mut save: Save = self.store.load(SAVE)?;
        if let Some(name) = save.maze_file_name() {
            let read = self.store.storage.read(&name);
            save.maze_file = self.store.attempt(&name, read)?.unwrap_or_default();
        }
        Some(save)
    }

    /// Sets aside a save that could not be resumed.
    pub fn set_save_aside(&mut self) {
        self.store.set_aside(SAVE);
    }

    /// Unsaved work in the editor.
    pub fn draft(&mut self) -> Option<Draft> {
        self.store.load(DRAFT)
    }

    /// Keeps the editor's work against a crash or, with `None`, forgets it.
    pub fn set_draft(&mut self, draft: Option<Draft>) {
        self.store.update(DRAFT, false, |_, _| draft);
    }
}

/// A key may be long, and have symbols that a file's name may not.
fn run_file_name(key: &str) -> String {
    format!("run-{:016x}", key.bytes().fold(0, |hash, byte| mix(hash ^ u64::from(byte))))
}
