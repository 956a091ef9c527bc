//! Going to any step of an algorithm, forward or back.
//!
//! A second copy of the algorithm runs ahead to count the steps, and leaves checkpoints at even
//! distances. When they take too much memory, every other one is dropped. Going to a step replays
//! from the checkpoint before it.

use super::snapshot::Snapshot;

const MOST_CHECKPOINTS: usize = 48;
/// The most memory that the checkpoints of one timeline take.
pub const CHECKPOINT_BYTES: usize = 40 << 20;
const FIRST_SPACING: u64 = 256;

/// All the steps of an algorithm, of which one is in view.
pub struct Timeline {
    now: Snapshot,
    /// At each multiple of `spacing`. The first has an empty state, which takes next to no memory.
    checkpoints: Vec<Snapshot>,
    spacing: u64,
    /// The copy that runs ahead, until it has reached the end.
    lookahead: Option<Snapshot>,
    /// The maze is so large that there is no room for a checkpoint, so that copy only counts.
    only_counts: bool,
    known_steps: u64,
}

impl Timeline {
    /// The steps that follow `first`, which has taken none.
    pub fn new(first: Snapshot) -> Self {
        let lookahead = (!first.is_over()).then(|| first.clone());
        let checkpoints = vec![first.clone()];
        Self {
            now: first,
            checkpoints,
            spacing: FIRST_SPACING,
            lookahead,
            only_counts: false,
            known_steps: 0,
        }
    }

    /// The step in view.
    pub fn now(&self) -> &Snapshot {
        &self.now
    }

    /// How many steps there are, once they have been counted.
    pub fn total(&self) -> Option<u64> {
        self.lookahead.is_none().then_some(self.known_steps)
    }

    /// How many steps are known of so far.
    pub fn known_steps(&self) -> u64 {
        self.known_steps.max(self.now.step())
    }

    /// Counts up to `budget` more steps, and tells whether all have been counted.
    pub fn count_ahead(&mut self, budget: u64) -> bool {
        let Some(lookahead) = &mut self.lookahead else { return true };
        let next = self.checkpoints.len() as u64 * self.spacing;
        if self.only_counts {
            lookahead.advance_unwatched(budget);
        } else {
            lookahead.advance(budget.min(next - lookahead.step()));
        }
        self.known_steps = lookahead.step();
        if lookahead.is_over() {
            self.lookahead = None;
        } else if !self.only_counts && lookahead.step() == next {
            self.only_counts = lookahead.bytes() > CHECKPOINT_BYTES / 2;
            if !self.only_counts {
                self.checkpoints.push(lookahead.clone());
                self.thin_out();
            }
        }
        self.lookahead.is_none()
    }

    /// Counts all the steps.
    pub fn count(&mut self) -> u64 {
        while !self.count_ahead(u64::MAX) {}
        self.known_steps
    }

    /// Brings a step into view; past the end, the last.
    pub fn seek(&mut self, step: u64) -> &Snapshot {
        while !self.approach(step, u64::MAX) {}
        &self.now
    }

    /// Replays up to `budget` steps of the way to `step`, and tells whether it has arrived.
    pub fn approach(&mut self, step: u64, budget: u64) -> bool {
        let index = (step / self.spacing).min(self.checkpoints.len() as u64 - 1);
        let before = &self.checkpoints[index as usize];
        if step < self.now.step() || before.step() > self.now.step() {
            self.now = before.clone();
        }
        if !self.is_at(step) {
            self.now.advance(budget.min(step - self.now.step()));
        }
        self.is_at(step)
    }

    /// Whether the step in view is the one that [`seek`](Self::seek) would bring.
    pub fn is_at(&self, step: u64) -> bool {
        self.now.step() == step || (self.now.is_over() && self.now.step() < step)
    }

    /// The most steps that going to a counted step has to replay, unless the maze is too large for
    /// checkpoints.
    pub fn spacing(&self) -> u64 {
        self.spacing
    }

    /// About how much memory the checkpoints take.
    pub fn bytes(&self) -> usize {
        self.checkpoints[1..].iter().map(Snapshot::bytes).sum()
    }

    fn thin_out(&mut self) {
        while self.checkpoints.len() > MOST_CHECKPOINTS || self.bytes() > CHECKPOINT_BYTES {
            self.spacing *= 2;
            self.checkpoints.retain(|kept| kept.step().is_multiple_of(self.spacing));
        }
    }
}
