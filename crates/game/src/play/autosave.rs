//! Saving the game as it is played.

use std::time::Duration;

use web_time::Instant;

use crate::{Game, NotStored, Profile, Slot};

/// With no move, the clock is saved this often.
const CLOCK_MS: u32 = 2000;
/// A save this quick may follow every move.
const UNNOTICED: Duration = Duration::from_millis(2);
/// A slow disk, or a very long game, gets one part in this many of the front end's time.
const REST: u32 = 12;

#[derive(Debug)]
pub(super) struct Autosave {
    slot: Slot,
    /// The length of the game's log at the last attempt.
    log_len: usize,
    /// The game's time at the last attempt.
    elapsed_ms: u32,
    not_before: Duration,
    has_failed: bool,
}

impl Autosave {
    pub fn new(slot: Slot, game: &Game) -> Self {
        Self {
            slot,
            log_len: game.log().len(),
            elapsed_ms: game.elapsed_ms(),
            not_before: Duration::ZERO,
            has_failed: false,
        }
    }

    pub fn has_failed(&self) -> bool {
        self.has_failed
    }

    /// Saves if there is news. If it is too soon for that, it returns how long to wait.
    pub fn update(
        &mut self,
        game: &Game,
        now: Duration,
        profile: &mut Profile,
    ) -> Option<Duration> {
        let has_news = game.log().len() != self.log_len
            || game.elapsed_ms() >= self.elapsed_ms.saturating_add(CLOCK_MS);
        if has_news && now < self.not_before {
            return Some(self.not_before - now);
        }
        if has_news {
            self.save(game, now, profile);
        }
        None
    }

    /// A maze that has only been looked at is no game to keep.
    pub fn save(&mut self, game: &Game, now: Duration, profile: &mut Profile) {
        let has_changed = game.log().len() != self.log_len || game.elapsed_ms() != self.elapsed_ms;
        self.log_len = game.log().len();
        self.elapsed_ms = game.elapsed_ms();
        if (has_changed || self.has_failed) && !game.log().is_empty() && !game.is_won() {
            let began = Instant::now();
            self.has_failed = profile.save_game(&mut self.slot, game).is_err();
            self.not_before = now + began.elapsed().saturating_sub(UNNOTICED) * REST;
        }
    }

    pub fn forget(&mut self, game: &Game, profile: &mut Profile) -> Result<(), NotStored> {
        self.has_failed = false;
        profile.forget_game(&std::mem::take(&mut self.slot), game)
    }
}
