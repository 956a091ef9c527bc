//! Unfinished work, a file for each piece: what games and drawings have in common.
//!
//! Two windows may have the same piece open. Each remembers the time stamp that it last saw, and so
//! notices the other's writes. Where neither version holds all of the other, both are kept.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicU64, Ordering};

use serde::{Deserialize, Serialize};

use super::document::Document;
use super::store::{DocumentStore, NotStored, Transaction};

const LONGEST_TITLE: usize = 80;

/// What a list shows of a piece of work. Files of version 1 have neither field.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Label {
    /// The name that the player gave it.
    pub title: Option<String>,
    /// When it last changed, in milliseconds since 1970.
    pub changed_ms: u64,
}

/// Where an open game or drawing is stored. The default is for one that is not stored yet.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Slot {
    file: Option<String>,
    /// The file's time stamp when this window last read or wrote it.
    seen_ms: u64,
}

impl Slot {
    /// The name of its file, once it has one.
    pub fn file(&self) -> Option<&str> {
        self.file.as_deref()
    }
}

/// A stored game or drawing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry<T> {
    /// Where it is stored.
    pub slot: Slot,
    /// What it was when it was read.
    pub work: T,
}

pub(super) trait Work: Document {
    fn label(&self) -> &Label;

    fn label_mut(&mut self) -> &mut Label;

    /// What a new file of it is called, before its number. It begins with the document's kind.
    fn file_stem(&self) -> String;

    /// Whether `other` could be dropped in favour of this with nothing lost.
    fn includes(&self, other: &Self) -> bool;
}

/// The first release had one file of each kind, named after the kind. That one stays where it is.
pub(super) fn is_file_of<W: Work>(name: &str) -> bool {
    let is_numbered = name.strip_prefix(W::KIND).is_some_and(|rest| rest.starts_with('-'));
    name == W::KIND || (is_numbered && !name.contains('.'))
}

/// Now, but later than `earlier` and than any stamp that this process has given, whatever the
/// system's clock does.
fn stamp_after(earlier: u64) -> u64 {
    static LAST: AtomicU64 = AtomicU64::new(0);
    let now = web_time::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64;
    LAST.fetch_max(now, Ordering::Relaxed);
    LAST.fetch_add(1, Ordering::Relaxed).max(earlier.saturating_add(1))
}

impl DocumentStore {
    pub fn entry<W: Work>(&mut self, file: &str) -> Option<Entry<W>> {
        let work: W = self.load(file)?;
        let slot = Slot { file: Some(file.into()), seen_ms: work.label().changed_ms };
        Some(Entry { slot, work })
    }

    /// Those in the files that are `wanted`, the newest first.
    pub fn entries<W: Work>(&mut self, wanted: impl Fn(&str) -> bool) -> Vec<Entry<W>> {
        let mut names = self.names().unwrap_or_default();
        names.retain(|name| is_file_of::<W>(name) && wanted(name));
        let mut entries: Vec<_> = names.iter().filter_map(|name| self.entry(name)).collect();
        entries.sort_by_key(|entry| Reverse(entry.slot.seen_ms));
        entries
    }

    /// An empty title takes the name away. The time stamp stays, since the work is the same.
    pub fn rename<W: Work>(&mut self, slot: &Slot, title: &str) -> Result<(), NotStored> {
        let file = slot.file().ok_or(NotStored)?;
        let mut transaction = self.begin()?;
        let mut work: W = transaction.fetch(file)?.ok_or(NotStored)?;
        let visible = title.trim().chars().filter(|symbol| !symbol.is_control());
        let title: String = visible.take(LONGEST_TITLE).collect();
        work.label_mut().title = Some(title).filter(|title| !title.is_empty());
        transaction.write(file, &work)
    }
}

impl Transaction<'_> {
    /// Stores `work` in its slot or, if another window's work would be lost there, in a new one.
    pub fn put<W: Work>(&mut self, slot: &mut Slot, mut work: W) -> Result<(), NotStored> {
        let stored: Option<W> = slot.file().and_then(|file| self.fetch(file).ok()?);
        let mut file = None;
        if let Some(stored) = stored {
            if stored.label().changed_ms == slot.seen_ms || work.includes(&stored) {
                file = slot.file.clone();
            } else if stored.includes(&work) {
                return Ok(());
            }
            *work.label_mut() = stored.label().clone();
        }
        let file = match file {
            Some(file) => file,
            None => self.free_name(&work.file_stem())?,
        };
        let stamp = stamp_after(work.label().changed_ms);
        work.label_mut().changed_ms = stamp;
        self.write(&file, &work)?;
        *slot = Slot { file: Some(file), seen_ms: stamp };
        Ok(())
    }

    /// Removes what is in a slot and returns it, unless another window has changed it meanwhile in
    /// a way that is not `superseded`.
    pub fn take<W: Work>(
        &mut self,
        slot: &Slot,
        superseded: impl Fn(&W) -> bool,
    ) -> Result<Option<W>, NotStored> {
        let Some(file) = slot.file() else { return Ok(None) };
        let stored = self.fetch::<W>(file)?;
        let stored = stored.filter(|it| it.label().changed_ms == slot.seen_ms || superseded(it));
        if stored.is_some() {
            self.remove(file)?;
        }
        Ok(stored)
    }

    /// Adds work from elsewhere with its own label. False if all of it is here already.
    pub fn merge<W: Work>(&mut self, mut work: W) -> Result<bool, NotStored> {
        let stem = work.file_stem();
        let mut replaced = None;
        for file in self.names()? {
            if !is_file_of::<W>(&file) || !(file == W::KIND || file.starts_with(&stem)) {
                continue;
            }
            match self.fetch::<W>(&file) {
                Ok(Some(stored)) if stored.includes(&work) => return Ok(false),
                Ok(Some(stored)) if work.includes(&stored) => replaced = Some((file, stored)),
                _ => {}
            }
        }
        let Some((file, earlier)) = replaced else {
            let file = self.free_name(&stem)?;
            return self.write(&file, &work).map(|()| true);
        };
        let label = work.label_mut();
        label.title = earlier.label().title.clone().or(label.title.take());
        // A window that has the earlier version open must see that it has changed.
        label.changed_ms = label.changed_ms.max(earlier.label().changed_ms.saturating_add(1));
        self.write(&file, &work).map(|()| true)
    }
}
