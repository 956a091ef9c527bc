//! The game's clock, counted from the times that a front end passes in.

use std::time::Duration;

use crate::Game;

/// A front end looks every second while the clock runs, so a longer gap is a sleeping computer and
/// not the player's time.
const LONGEST_GAP_MS: u32 = 2000;

#[derive(Debug, Default)]
pub(super) struct Clock {
    /// The moment up to which time has been counted; `None` while the clock stands.
    counted_to: Option<Duration>,
}

impl Clock {
    /// Adds the time up to `now` to the game.
    pub fn count(&mut self, game: &mut Game, now: Duration) {
        let Some(counted_to) = &mut self.counted_to else { return };
        let gap = u32::try_from(now.saturating_sub(*counted_to).as_millis()).unwrap_or(u32::MAX);
        game.tick(gap.min(LONGEST_GAP_MS));
        // The fraction of a millisecond that is left over counts next time.
        *counted_to += Duration::from_millis(gap.into());
    }

    pub fn set_running(&mut self, is_running: bool, now: Duration) {
        self.counted_to = is_running.then(|| self.counted_to.unwrap_or(now));
    }

    /// How long until it shows another second.
    pub fn next_second(&self, game: &Game) -> Option<Duration> {
        self.counted_to.map(|_| Duration::from_millis((1001 - game.elapsed_ms() % 1000).into()))
    }
}
