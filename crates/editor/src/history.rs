//! The drawing, with all that it was.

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
    /// Counts the drawings that were begun before the committed one. Undo can lead back to them.
    drawing: usize,
    drawings_begun: usize,
    /// Each step with the number of its drawing.
    past: VecDeque<(Draft, usize)>,
    future: Vec<(Draft, usize)>,
}

impl History {
    pub fn new(draft: Draft) -> Self {
        Self {
            now: draft.clone(),
            committed: draft,
            drawing: 0,
            drawings_begun: 0,
            past: VecDeque::new(),
            future: Vec::new(),
        }
    }

    /// Which drawing this is, from 0.
    pub fn drawing(&self) -> usize {
        self.drawing
    }

    pub fn committed(&self) -> &Draft {
        &self.committed
    }

    pub fn commit(&mut self) {
        if self.now == self.committed {
            // The maze as it was may still have its recipe, and so a short code.
            return self.revert();
        }
        self.push_step(self.now.clone(), self.drawing);
    }

    /// Makes this the committed state, and gives back the one that was.
    fn swap_in(&mut self, (draft, drawing): (Draft, usize)) -> (Draft, usize) {
        let earlier = (self.committed.clone(), self.drawing);
        self.committed = draft;
        self.drawing = drawing;
        self.revert();
        earlier
    }

    fn push_step(&mut self, draft: Draft, drawing: usize) {
        let earlier = self.swap_in((draft, drawing));
        self.past.push_back(earlier);
        self.future.clear();
        let mut cells = 0;
        let fits = |(draft, _): &&(Draft, usize)| {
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

    /// Goes on with another drawing.
    pub fn start_over(&mut self, draft: Draft) {
        self.commit();
        self.drawings_begun += 1;
        self.push_step(draft, self.drawings_begun);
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
            let later = self.swap_in(earlier);
            self.future.push(later);
        }
    }

    pub fn redo(&mut self) {
        self.commit();
        if let Some(later) = self.future.pop() {
            let earlier = self.swap_in(later);
            self.past.push_back(earlier);
        }
    }
}
