//! Reading and writing documents so that nothing is ever lost, and play always goes on.

use std::collections::BTreeSet;
use std::io::{self, ErrorKind};

use super::document::{self, Document, Fault};
use super::{Notice, Storage};

/// Something could not be stored. The first such failure also leaves a [`Notice`] with its cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotStored;

/// Whether a write must also survive a power cut, which takes some milliseconds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Durability {
    Synced,
    Buffered,
}

pub(super) struct DocumentStore {
    storage: Box<dyn Storage>,
    pub notices: Vec<Notice>,
    /// The files from a later version that the player has heard of.
    too_new: BTreeSet<String>,
    has_failed: bool,
}

impl DocumentStore {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self { storage, notices: Vec::new(), too_new: BTreeSet::new(), has_failed: false }
    }

    /// Reading needs no lock, since files are replaced whole. Setting one aside does: another
    /// window may be at it.
    pub fn load<D: Document>(&mut self, name: &str) -> Option<D> {
        let bytes = self.read_bytes(name).ok()??;
        match self.decode(name, &bytes) {
            Err(Fault::Damaged) => self.begin().ok()?.fetch(name).ok()?,
            decoded => decoded.ok(),
        }
    }

    pub fn read_bytes(&mut self, name: &str) -> Result<Option<Vec<u8>>, NotStored> {
        let read = self.storage.read(name);
        self.noting_failure(name, read)
    }

    pub fn names(&mut self) -> Result<Vec<String>, NotStored> {
        let names = self.storage.list();
        self.noting_failure("", names)
    }

    /// Waits until no other window is writing.
    pub fn begin(&mut self) -> Result<Transaction<'_>, NotStored> {
        let lock = self.storage.lock();
        let lock = self.noting_failure("", lock)?;
        Ok(Transaction { store: self, _lock: lock })
    }

    fn decode<D: Document>(&mut self, name: &str, bytes: &[u8]) -> Result<D, Fault> {
        let decoded = document::decode(bytes);
        if matches!(decoded, Err(Fault::TooNew)) && self.too_new.insert(name.into()) {
            self.notices.push(Notice::TooNew(self.storage.locate(name)));
        }
        decoded
    }

    fn noting_failure<T>(&mut self, name: &str, result: io::Result<T>) -> Result<T, NotStored> {
        result.map_err(|error| {
            if !self.has_failed {
                self.notices.push(match error.kind() {
                    ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Notice::Full,
                    _ => Notice::CannotStore(format!("{}: {error}", self.storage.locate(name))),
                });
            }
            self.has_failed = true;
            NotStored
        })
    }
}

/// The store, with other windows locked out, so that what is read still stands when it is written.
pub(super) struct Transaction<'a> {
    store: &'a mut DocumentStore,
    _lock: Box<dyn std::any::Any>,
}

impl Transaction<'_> {
    /// Reads a file, and sets it aside if it is damaged. After an error the file must be left
    /// alone: it is from a later version, or could be neither read nor set aside.
    pub fn fetch<D: Document>(&mut self, name: &str) -> Result<Option<D>, NotStored> {
        let Some(bytes) = self.store.read_bytes(name)? else { return Ok(None) };
        match self.store.decode(name, &bytes) {
            Ok(document) => Ok(Some(document)),
            Err(Fault::Damaged) => self.set_aside(name).map(|()| None),
            Err(Fault::TooNew) => Err(NotStored),
        }
    }

    pub fn names(&mut self) -> Result<Vec<String>, NotStored> {
        self.store.names()
    }

    pub fn write<D: Document>(&mut self, name: &str, document: &D) -> Result<(), NotStored> {
        self.write_bytes(name, &document::encode(document), Durability::Buffered)
    }

    pub fn write_bytes(
        &mut self,
        name: &str,
        bytes: &[u8],
        durability: Durability,
    ) -> Result<(), NotStored> {
        let written = self.store.storage.write(name, bytes, durability == Durability::Synced);
        self.store.noting_failure(name, written)
    }

    pub fn remove(&mut self, name: &str) -> Result<(), NotStored> {
        let removed = self.store.storage.remove(name);
        self.store.noting_failure(name, removed)
    }

    /// Moves a file to a name that no other has.
    pub fn set_aside(&mut self, name: &str) -> Result<(), NotStored> {
        let Some(bytes) = self.store.read_bytes(name)? else { return Ok(()) };
        let aside = self.free_name(&format!("{name}.damaged"))?;
        self.write_bytes(&aside, &bytes, Durability::Synced)?;
        self.remove(name)?;
        self.store.notices.push(Notice::SetAside(self.store.storage.locate(&aside)));
        Ok(())
    }

    /// The first of `STEM-1`, `STEM-2` and so on that no file has.
    pub fn free_name(&mut self, stem: &str) -> Result<String, NotStored> {
        let taken = BTreeSet::from_iter(self.names()?);
        let mut names = (1..=taken.len() + 1).map(|number| format!("{stem}-{number}"));
        names.find(|name| !taken.contains(name)).ok_or(NotStored)
    }
}
