//! Everything that is kept for a player: settings, records, best runs, games in progress, drawings
//! and the choices on each screen.

mod backup;
mod choices;
mod collection;
pub(crate) mod document;
mod draft;
mod drawings;
mod notice;
mod records;
pub(crate) mod saved_games;
mod settings;
mod storage;
mod store;

use mazewing_core::internal::mix;

pub use backup::{Backup, Restored};
pub use collection::{Entry, Label, Slot};
pub use draft::Draft;
pub use drawings::Drawing;
pub use notice::Notice;
pub use records::{Best, Record, Records, Standing};
pub use saved_games::Save;
pub use settings::{Control, Look, Settings};
pub use storage::{MemoryStorage, Storage};
pub use store::NotStored;

use crate::{Game, Run};
use store::{DocumentStore, Durability};

const SETTINGS: &str = "settings";
const RECORDS: &str = "records";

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
        if self.settings != self.settings_stored && self.store_settings().is_ok() {
            self.settings_stored = self.settings.clone();
        }
    }

    fn store_settings(&mut self) -> Result<(), NotStored> {
        let mut transaction = self.store.begin()?;
        let merged = match transaction.fetch::<Settings>(SETTINGS)? {
            Some(stored) => stored.with_changes(&self.settings_stored, &self.settings),
            None => self.settings.clone(),
        };
        transaction.write(SETTINGS, &merged)
    }

    /// The records.
    pub fn records(&self) -> &Records {
        &self.records
    }

    /// Takes in the records that other windows have set.
    pub fn refresh_records(&mut self) {
        self.records.merge(self.store.load(RECORDS));
    }

    /// Enters a won game in the records, and keeps its run if it is the best.
    pub fn record_win(&mut self, game: &Game) -> Standing {
        self.refresh_records();
        let key = Records::key_of(game);
        let new = Record::of(game);
        let standing = Standing::of(&new, self.records.get(&key));
        self.records.improve(&key, &new);
        // A record that cannot be stored stays in memory, and goes with the next one.
        let _ = self.store_records();
        let is_best = self.records.get(&key).is_some_and(|best| best.time == new.time);
        if let Some(run) = Run::of(game).filter(|_| is_best) {
            let _ = self.store_run(&key, &run);
        }
        standing
    }

    fn store_records(&mut self) -> Result<(), NotStored> {
        let mut transaction = self.store.begin()?;
        self.records.merge(transaction.fetch(RECORDS)?);
        transaction.write_bytes(RECORDS, &document::encode(&self.records), Durability::Synced)
    }

    fn store_run(&mut self, key: &str, run: &Run) -> Result<(), NotStored> {
        let file = run_file_name(key);
        let mut transaction = self.store.begin()?;
        transaction.fetch::<Run>(&file)?;
        transaction.write(&file, run)
    }

    /// The run that set the best time of a record.
    pub fn best_run(&mut self, key: &str) -> Option<Run> {
        self.store.load(&run_file_name(key))
    }
}

/// Names of stored files depend on it, so it must never change.
fn hash_of(text: &str) -> u64 {
    text.bytes().fold(0, |hash, byte| mix(hash ^ u64::from(byte)))
}

/// A key may be long, and have symbols that a file's name may not.
fn run_file_name(key: &str) -> String {
    format!("run-{:016x}", hash_of(key))
}
