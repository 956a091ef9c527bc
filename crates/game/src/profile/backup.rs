//! One file that carries a whole profile to another device, and merges into what is there.

use std::collections::BTreeMap;

use mazewing_core::{Error, ErrorKind, phrase};
use serde::{Deserialize, Serialize};

use super::choices::{self, Choices};
use super::document::{self, Document, Fault};
use super::{
    Drawing, NotStored, Profile, RECORDS, Records, SETTINGS, Save, Settings, run_file_name,
};
use crate::{Run, Text};

/// Everything in a profile. No name in it is ever used as the name of a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Backup {
    settings: Option<Settings>,
    records: Records,
    /// By the key of their record.
    runs: BTreeMap<String, Run>,
    games: Vec<Save>,
    /// The files of mazes that are too large for a code, in hexadecimal.
    mazes: BTreeMap<String, String>,
    drawings: Vec<Drawing>,
    /// By their screen.
    choices: BTreeMap<String, Choices>,
}

impl Document for Backup {
    const KIND: &str = "backup";

    fn is_sound(&self) -> bool {
        let has_maze = |game: &Save| self.maze_file_of(game).is_some();
        self.records.is_sound()
            && self.settings.iter().all(Settings::is_sound)
            && self.games.iter().all(has_maze)
    }
}

/// What a backup added to a profile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Restored {
    /// Games that were new, or further on.
    pub games: usize,
    /// Drawings that were new.
    pub drawings: usize,
    /// Records that were new, or better.
    pub records: usize,
}

impl Restored {
    /// In words.
    pub fn describe(&self, text: &Text) -> String {
        if *self == Self::default() {
            return text.get("backup-nothing-new");
        }
        let Self { games, drawings, records } = self;
        text.with(
            "backup-restored",
            &[("games", games), ("drawings", drawings), ("records", records)],
        )
    }
}

impl Backup {
    /// The ending of its file.
    pub const EXTENSION: &str = "mzbackup";

    /// Whether a file is meant as a backup.
    pub fn is_in(bytes: &[u8]) -> bool {
        document::version_of::<Self>(bytes).is_some()
    }

    /// The content of its file.
    pub fn to_bytes(&self) -> Vec<u8> {
        document::encode(self)
    }

    /// Reads its file.
    ///
    /// # Errors
    /// If that is something else, damaged, or from a later version.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        document::decode(bytes).map_err(|fault| match fault {
            Fault::TooNew => Error::new(ErrorKind::TooNew, phrase!("backup-too-new")),
            _ if Self::is_in(bytes) => Error::new(ErrorKind::Malformed, phrase!("backup-damaged")),
            _ => Error::new(ErrorKind::Malformed, phrase!("not-a-backup")),
        })
    }

    /// Empty for a maze that needs no file.
    fn maze_file_of(&self, game: &Save) -> Option<Vec<u8>> {
        match game.maze.own_file() {
            Some(file) => hex::decode(self.mazes.get(&file)?).ok(),
            None => Some(Vec::new()),
        }
    }
}

impl Profile {
    /// Everything that is stored now, and the records that could not be.
    pub fn backup(&mut self) -> Backup {
        self.refresh_records();
        let records = self.records.clone();
        let runs = records
            .iter()
            .filter_map(|(key, _)| Some((key.clone(), self.best_run(key)?)))
            .collect();
        let mut games = Vec::new();
        let mut mazes = BTreeMap::new();
        for listed in self.saved_games() {
            let Some(mut game) = self.saved_game(&listed.slot).map(|entry| entry.work) else {
                continue;
            };
            let maze_file = std::mem::take(&mut game.maze_file);
            mazes.extend(game.maze.own_file().map(|file| (file, hex::encode(maze_file))));
            games.push(game);
        }
        let files = self.store.names().unwrap_or_default();
        let choices = files
            .iter()
            .filter_map(|file| Some((choices::screen_of(file)?.into(), self.store.load(file)?)))
            .collect();
        let drawings = self.drawings().into_iter().map(|entry| entry.work).collect();
        Backup {
            settings: self.store.load(SETTINGS),
            records,
            runs,
            games,
            mazes,
            drawings,
            choices,
        }
    }

    /// Adds what this profile lacks, and takes nothing away. Settings and choices are taken only
    /// where there are none.
    ///
    /// # Errors
    /// If storage fails. What was added until then stays, and trying again adds the rest.
    pub fn restore(&mut self, backup: &Backup) -> Result<Restored, NotStored> {
        let mut restored = Restored::default();
        let mut transaction = self.store.begin()?;
        self.records.merge(transaction.fetch(RECORDS)?);
        for (key, record) in backup.records.iter() {
            let before = self.records.get(key).cloned();
            let is_faster = before.as_ref().is_none_or(|before| record.time < before.time);
            if let Some(run) = backup.runs.get(key).filter(|_| is_faster) {
                transaction.write(&run_file_name(key), run)?;
            }
            self.records.improve(key, record);
            restored.records += usize::from(self.records.get(key) != before.as_ref());
        }
        transaction.write(RECORDS, &self.records)?;
        for game in &backup.games {
            transaction
                .ensure_maze_file(&game.maze, || backup.maze_file_of(game).unwrap_or_default())?;
            restored.games += usize::from(transaction.merge(game.clone())?);
        }
        for drawing in &backup.drawings {
            restored.drawings += usize::from(transaction.merge(drawing.clone())?);
        }
        let present = transaction.names()?;
        for (screen, choices) in &backup.choices {
            if let Some(file) = choices::file_of(screen).filter(|file| !present.contains(file)) {
                transaction.write(&file, choices)?;
            }
        }
        if let Some(settings) =
            backup.settings.as_ref().filter(|_| !present.iter().any(|file| file == SETTINGS))
        {
            transaction.write(SETTINGS, settings)?;
            self.settings = settings.clone();
            self.settings_stored = settings.clone();
        }
        Ok(restored)
    }
}
