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

pub(super) struct Shelf {
    pub storage: Box<dyn Storage>,
    pub notices: Vec<Notice>,
    /// Files that could not be read or set aside, and so must not be written.
    left_alone: BTreeSet<String>,
    has_failed: bool,
}

impl Shelf {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self { storage, notices: Vec::new(), left_alone: BTreeSet::new(), has_failed: false }
    }

    /// The value of `result`; the first failure becomes a notice.
    pub fn attempt<T>(&mut self, name: &str, result: io::Result<T>) -> Option<T> {
        if let Err(error) = &result
            && !std::mem::replace(&mut self.has_failed, true)
        {
            self.notices.push(Notice::CannotStore(format!("{}: {error}", self.storage.locate(name))));
        }
        result.ok()
    }

    pub fn load<D: Document>(&mut self, name: &str) -> Option<D> {
        if self.left_alone.contains(name) {
            return None;
        }
        let read = self.storage.read(name);
        let Some(bytes) = self.attempt(name, read) else {
            self.left_alone.insert(name.into());
            return None;
        };
        match document::decode(bytes.as_ref()?) {
            Ok(document) => return Some(document),
            Err(Fault::Damaged) => self.set_aside(name),
            Err(Fault::TooNew) => {
                self.left_alone.insert(name.into());
                self.notices.push(Notice::TooNew(self.storage.locate(name)));
            }
        }
        None
    }

    /// Moves a file to a name that no other has.
    pub fn set_aside(&mut self, name: &str) {
        let storage = &self.storage;
        let mut names = (1..1000).map(|number| format!("{name}.damaged-{number}"));
        let moved = names.find(|aside| matches!(storage.read(aside), Ok(None))).ok_or(io::ErrorKind::AlreadyExists.into()).and_then(|aside| {
            storage.write(&aside, &storage.read(name)?.unwrap_or_default(), true)?;
            storage.remove(name).map(|()| aside)
        });
        match self.attempt(name, moved) {
            Some(aside) => self.notices.push(Notice::SetAside(self.storage.locate(&aside))),
            None => drop(self.left_alone.insert(name.into())),
        }
    }

    /// Changes a document as it now stands in storage, where another window may have changed it. `None` removes it.
    /// False if the change could not be stored.
    pub fn update<D: Document>(&mut self, name: &str, durable: bool, change: impl FnOnce(Option<D>) -> Option<D>) -> bool {
        let lock = self.storage.lock();
        let lock = self.attempt(name, lock);
        let changed = change(self.load(name));
        if lock.is_none() || self.left_alone.contains(name) {
            return false;
        }
        let written = match changed {
            Some(document) => self.storage.write(name, &document::encode(&document), durable),
            None => self.storage.remove(name),
        };
        self.attempt(name, written).is_some()
    }
}
