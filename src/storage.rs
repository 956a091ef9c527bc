//! The folder of a player's settings, records and saves.

use std::any::Any;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use mazewing_game::Storage;

use crate::atomic_file::{self, AtomicFile};

/// It is never removed, or two processes could lock different files of this name.
const LOCK: &str = "lock";

/// The folder is made when something is first written to it.
pub struct Folder(Option<PathBuf>);

impl Folder {
    /// `MAZEWING_HOME`, or else the platform's place for a program's data.
    pub fn of_this_user() -> Self {
        let chosen =
            std::env::var_os("MAZEWING_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
        let usual = || {
            Some(
                etcetera::base_strategy::choose_native_strategy().ok()?.data_dir().join("mazewing"),
            )
        };
        Self(chosen.or_else(usual).inspect(|folder| atomic_file::remove_abandoned(folder)))
    }

    fn path(&self) -> io::Result<&Path> {
        self.0
            .as_deref()
            .ok_or_else(|| io::Error::other("there is no home folder; set MAZEWING_HOME"))
    }

    fn made(&self) -> io::Result<&Path> {
        fs::create_dir_all(self.path()?).and(self.path())
    }
}

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}

impl Storage for Folder {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        unless_missing(fs::read(self.path()?.join(name)))
    }

    fn write(&self, name: &str, bytes: &[u8], durable: bool) -> io::Result<()> {
        let folder = self.made()?;
        let file = AtomicFile::create(&folder.join(name))?;
        file.file().write_all(bytes)?;
        if durable {
            file.file().sync_all()?;
        }
        file.finish()?;
        if durable {
            // The new name lives in the folder. Not every system lets a folder be opened or synced.
            let _ = File::open(folder).and_then(|folder| folder.sync_all());
        }
        Ok(())
    }

    fn list(&self) -> io::Result<Vec<String>> {
        let mut names = Vec::new();
        for entry in unless_missing(fs::read_dir(self.path()?))?.into_iter().flatten() {
            names.extend(entry?.file_name().into_string());
        }
        Ok(names)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        unless_missing(fs::remove_file(self.path()?.join(name))).map(drop)
    }

    fn lock(&self) -> io::Result<Box<dyn Any>> {
        let file = File::options()
            .create(true)
            .write(true)
            .truncate(false)
            .open(self.made()?.join(LOCK))?;
        match file.lock() {
            // On a file system with no locks, keeping records unguarded beats keeping none.
            Err(error) if error.kind() != ErrorKind::Unsupported => Err(error),
            _ => Ok(Box::new(file)),
        }
    }

    fn locate(&self, name: &str) -> String {
        self.path().map_or_else(|_| name.into(), |folder| folder.join(name).display().to_string())
    }
}
