//! The drawing, with all that it was and what of it is saved.

use std::collections::VecDeque;

use mazewing_game::Draft;

/// The oldest steps are forgotten once those kept have this many cells between them, at a few bits
/// each.
const CELLS_KEPT: u64 = 250_000_000;
const STEPS_KEPT: usize = 10_000;

/// A change is made in place, and may take many frames. It becomes one step of undo when it is
/// committed.
#[derive(Clone)]
pub struct History {
    pub now: Draft,
    /// As it was before the change in progress.
    committed: Draft,
    past: VecDeque<Draft>,
    future: Vec<Draft>,
    /// The state that can be had again without the editor.
    saved: Option<Draft>,
}

impl History {
    pub fn new(draft: Draft, is_saved: bool) -> Self {
        let saved = is_saved.then(|| draft.clone());
        Self {
            now: draft.clone(),
            committed: draft,
            past: VecDeque::new(),
            future: Vec::new(),
            saved,
        }
    }

    pub fn committed(&self) -> &Draft {
        &self.committed
    }

    pub fn commit(&mut self) {
        if self.now == self.committed {
            // The maze as it was may still have its recipe, and so a short code.
            return self.revert();
        }
        self.past.push_back(std::mem::replace(&mut self.committed, self.now.clone()));
        self.future.clear();
        let mut cells = 0;
        let fits = |draft: &&Draft| {
            cells += draft.maze.grid().cell_count();
            cells <= CELLS_KEPT
        };
        let kept = self.past.iter().rev().take(STEPS_KEPT).take_while(fits).count();
        self.past.drain(..self.past.len() - kept);
    }

    /// Takes back the change in progress.
    pub fn revert(&mut self) {
        self.now = self.committed.clone();
    }

    /// A whole change at once.
    pub fn change(&mut self, draft: Draft) {
        self.commit();
        self.now = draft;
        self.commit();
    }

    /// Goes on with another maze. That is no work to save, unless there is some an undo away.
    pub fn start_over(&mut self, draft: Draft) {
        if self.unsaved().is_none() {
            self.mark_saved(draft.clone());
        }
        self.change(draft);
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty() || self.now != self.committed
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        self.commit();
        if let Some(earlier) = self.past.pop_back() {
            self.future.push(std::mem::replace(&mut self.committed, earlier));
            self.revert();
        }
    }

    pub fn redo(&mut self) {
        self.commit();
        if let Some(later) = self.future.pop() {
            self.past.push_back(std::mem::replace(&mut self.committed, later));
            self.revert();
        }
    }

    pub fn mark_saved(&mut self, draft: Draft) {
        self.saved = Some(draft);
    }

    /// The work that closing the editor would lose.
    pub fn unsaved(&self) -> Option<&Draft> {
        Some(&self.committed).filter(|&draft| Some(draft) != self.saved.as_ref())
    }
}
