//! Reading and writing documents so that nothing is ever lost, and play always goes on.

use std::collections::BTreeSet;
use std::io;

use super::Storage;
use super::document::{self, Document, Fault};
use crate::Text;

/// Something about stored files that the player should hear once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// A file was damaged, and is now kept at this place.
    SetAside(String),
    /// The file at this place is from a later version, and is left alone.
    TooNew(String),
    /// Nothing can be stored, for this reason.
    CannotStore(String),
}

impl Notice {
    /// In words.
    pub fn describe(&self, text: &Text) -> String {
        match self {
            Self::SetAside(file) => text.with("notice-set-aside", &[("file", file)]),
            Self::TooNew(file) => text.with("notice-too-new", &[("file", file)]),
            Self::CannotStore(cause) => text.with("notice-cannot-store", &[("cause", cause)]),
        }
    }
}

/// Keeps other processes from changing any file while it lasts.
type Lock = Box<dyn std::any::Any>;

pub(super) struct DocumentStore {
    pub storage: Box<dyn Storage>,
    pub notices: Vec<Notice>,
    /// The files from a later version that the player has heard of.
    too_new: BTreeSet<String>,
    has_failed: bool,
}

/// A file must not be written: it is from a later version, or could be neither read nor set aside.
struct LeaveAlone;

impl DocumentStore {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self { storage, notices: Vec::new(), too_new: BTreeSet::new(), has_failed: false }
    }

    /// The value of `result`; the first failure becomes a notice.
    pub fn attempt<T>(&mut self, name: &str, result: io::Result<T>) -> Option<T> {
        if let Err(error) = &result
            && !std::mem::replace(&mut self.has_failed, true)
        {
            self.notices
                .push(Notice::CannotStore(format!("{}: {error}", self.storage.locate(name))));
        }
        result.ok()
    }

    /// Reading needs no lock, since files are replaced whole. Setting one aside does: another
    /// window may be at it.
    pub fn load<D: Document>(&mut self, name: &str) -> Option<D> {
        match self.read(name).ok()? {
            Err(Fault::Damaged) => {
                let _lock = self.lock(name)?;
                self.fetch(name).ok()?
            }
            read => read.ok()?,
        }
    }

    /// Moves a file to a name that no other has.
    pub fn set_aside(&mut self, name: &str) {
        if let Some(_lock) = self.lock(name) {
            let _ = self.move_aside(name);
        }
    }

    /// Changes a document as it now stands in storage, where another window may have changed it.
    /// `None` removes it. Where the file must be left alone, `change` is not called. If the change
    /// is stored, the lock is handed on.
    pub fn update<D: Document>(
        &mut self,
        name: &str,
        durable: bool,
        change: impl FnOnce(&mut Self, Option<D>) -> Option<D>,
    ) -> Option<Lock> {
        let lock = self.lock(name)?;
        let stored = self.fetch(name).ok()?;
        let written = match change(self, stored) {
            Some(document) => self.storage.write(name, &document::encode(&document), durable),
            None => self.storage.remove(name),
        };
        self.attempt(name, written).map(|()| lock)
    }

    fn lock(&mut self, name: &str) -> Option<Lock> {
        let lock = self.storage.lock();
        self.attempt(name, lock)
    }

    fn read<D: Document>(&mut self, name: &str) -> Result<Result<Option<D>, Fault>, LeaveAlone> {
        let read = self.storage.read(name);
        let decoded = self
            .attempt(name, read)
            .ok_or(LeaveAlone)?
            .map(|bytes| document::decode(&bytes))
            .transpose();
        if matches!(decoded, Err(Fault::TooNew)) && self.too_new.insert(name.into()) {
            self.notices.push(Notice::TooNew(self.storage.locate(name)));
        }
        Ok(decoded)
    }

    /// Reads a file under the lock, and sets it aside if it is damaged.
    fn fetch<D: Document>(&mut self, name: &str) -> Result<Option<D>, LeaveAlone> {
        match self.read(name)? {
            Ok(document) => Ok(document),
            Err(Fault::Damaged) => self.move_aside(name).map(|()| None),
            Err(Fault::TooNew) => Err(LeaveAlone),
        }
    }

    fn move_aside(&mut self, name: &str) -> Result<(), LeaveAlone> {
        let moved = move_to_a_free_name(&*self.storage, name);
        let aside = self.attempt(name, moved).ok_or(LeaveAlone)?;
        self.notices.extend(aside.map(|aside| Notice::SetAside(self.storage.locate(&aside))));
        Ok(())
    }
}

/// The new name, unless there was no such file.
fn move_to_a_free_name(storage: &dyn Storage, name: &str) -> io::Result<Option<String>> {
    let Some(bytes) = storage.read(name)? else { return Ok(None) };
    let mut names = (1..1000).map(|number| format!("{name}.damaged-{number}"));
    let aside = names
        .find(|aside| matches!(storage.read(aside), Ok(None)))
        .ok_or(io::ErrorKind::AlreadyExists)?;
    storage.write(&aside, &bytes, true)?;
    storage.remove(name).map(|()| Some(aside))
}
