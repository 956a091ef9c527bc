//! The editor's drawings.

use serde::{Deserialize, Serialize};

use super::collection::{Entry, Label, Slot, Work, is_file_of};
use super::document::Document;
use super::{Draft, NotStored, Profile};

/// A draft as it is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drawing {
    /// Its name and its age.
    #[serde(flatten)]
    pub label: Label,
    /// The maze, with its mask and its route.
    #[serde(flatten)]
    pub draft: Draft,
}

impl Document for Drawing {
    const KIND: &str = "draft";
    const VERSION: u32 = 2;
}

impl Work for Drawing {
    fn label(&self) -> &Label {
        &self.label
    }

    fn label_mut(&mut self) -> &mut Label {
        &mut self.label
    }

    fn file_stem(&self) -> String {
        Self::KIND.into()
    }

    fn includes(&self, other: &Self) -> bool {
        self.draft == other.draft
    }
}

impl Profile {
    /// Every drawing, the newest first.
    pub fn drawings(&mut self) -> Vec<Entry<Drawing>> {
        self.store.entries(|_| true)
    }

    /// How many drawings there are, without reading them.
    pub fn drawing_count(&mut self) -> usize {
        self.store
            .names()
            .unwrap_or_default()
            .iter()
            .filter(|name| is_file_of::<Drawing>(name))
            .count()
    }

    /// What is in a slot now.
    pub fn drawing(&mut self, slot: &Slot) -> Option<Entry<Drawing>> {
        self.store.entry(slot.file()?)
    }

    /// Stores a drawing.
    ///
    /// # Errors
    /// If storage fails.
    pub fn save_drawing(&mut self, slot: &mut Slot, draft: &Draft) -> Result<(), NotStored> {
        let drawing = Drawing { label: Label::default(), draft: draft.clone() };
        self.store.begin()?.put(slot, drawing)
    }

    /// Deletes a drawing. One that another window has changed since it was read stays.
    ///
    /// # Errors
    /// If storage fails.
    pub fn delete_drawing(&mut self, slot: &Slot) -> Result<(), NotStored> {
        self.store.begin()?.take(slot, |_: &Drawing| false).map(drop)
    }

    /// Names a drawing or, with an empty title, takes its name away.
    ///
    /// # Errors
    /// If storage fails, or the drawing is gone.
    pub fn rename_drawing(&mut self, slot: &Slot, title: &str) -> Result<(), NotStored> {
        self.store.rename::<Drawing>(slot, title)
    }
}
