//! Storing each drawing as it is drawn.

use std::collections::HashMap;

use mazewing_game::{Draft, Profile, Slot};

use crate::history::History;

#[derive(Default)]
struct Stored {
    slot: Slot,
    /// What there is no need to store: the last attempt, or the maze that the editor opened with.
    draft: Option<Draft>,
    has_failed: bool,
}

/// What is known of each drawing of a history, by its number.
pub struct Autosave(HashMap<usize, Stored>);

impl Autosave {
    /// `draft` is in `slot`, or can be had again elsewhere.
    pub fn new(slot: Slot, draft: Draft) -> Self {
        Self(HashMap::from([(0, Stored { slot, draft: Some(draft), has_failed: false })]))
    }

    /// Stores the drawing, if a change has been finished since it was last stored.
    pub fn update(&mut self, history: &History, profile: &mut Profile) {
        let stored = self.0.entry(history.drawing()).or_default();
        if stored.draft.as_ref() != Some(history.committed()) {
            stored.draft = Some(history.committed().clone());
            stored.has_failed =
                profile.save_drawing(&mut stored.slot, history.committed()).is_err();
        }
    }

    /// Takes the drawing at hand out of My mazes.
    pub fn discard(&mut self, history: &History, profile: &mut Profile) {
        if let Some(stored) = self.0.get_mut(&history.drawing()) {
            // If this fails, an empty field stays in the list.
            let _ = profile.delete_drawing(&std::mem::take(&mut stored.slot));
            stored.has_failed = false;
        }
    }

    /// Tries again where storing failed, since room may have been made.
    pub fn retry(&mut self, profile: &mut Profile) {
        for stored in self.0.values_mut().filter(|stored| stored.has_failed) {
            if let Some(draft) = &stored.draft {
                stored.has_failed = profile.save_drawing(&mut stored.slot, draft).is_err();
            }
        }
    }

    /// Whether the drawing at hand is in My mazes as it stands. `None` while there is no need.
    pub fn is_kept(&self, history: &History) -> Option<bool> {
        let stored = self.0.get(&history.drawing())?;
        (stored.has_failed || stored.slot.file().is_some()).then_some(!stored.has_failed)
    }

    /// A drawing that could not be stored: the newest, if there are several.
    pub fn unstored(&self) -> Option<&Draft> {
        let failed = self.0.iter().filter(|(_, stored)| stored.has_failed);
        failed.max_by_key(|&(&number, _)| number)?.1.draft.as_ref()
    }

    /// A file now holds all of this, so closing the editor would not lose it.
    pub fn mark_in_a_file(&mut self, draft: &Draft) {
        for stored in self
            .0
            .values_mut()
            .filter(|stored| stored.has_failed && stored.draft.as_ref() == Some(draft))
        {
            stored.slot = Slot::default();
            stored.has_failed = false;
        }
    }

    pub fn holds(&self, slot: &Slot, history: &History) -> bool {
        self.0.get(&history.drawing()).is_some_and(|stored| stored.slot == *slot)
    }
}
