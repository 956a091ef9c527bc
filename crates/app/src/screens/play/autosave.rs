//! Saving the game as it is played.

use mazewing_game::{Game, Move};
use web_time::{Duration, Instant};

use crate::shell::Shell;

/// With no move, the clock is saved this often.
const CLOCK_MS: u32 = 2000;
/// A slow disk, or a very long game, gets one part in this many of the window's time.
const REST: u32 = 12;

pub struct Autosave {
    /// The length of the log and the time that were saved last.
    saved: (usize, u32),
    not_before: Instant,
}

pub fn has_begun(game: &Game) -> bool {
    game.log().iter().any(|(_, action)| matches!(action, Move::Go(_)))
}

impl Autosave {
    pub fn new(game: &Game) -> Self {
        Self { saved: (game.log().len(), game.elapsed_ms()), not_before: Instant::now() }
    }

    /// Saves if there is news and the time to.
    pub fn keep_up(&mut self, shell: &mut Shell, game: &Game) {
        if self.saved.0 != game.log().len()
            || game.elapsed_ms() >= self.saved.1.saturating_add(CLOCK_MS)
        {
            match self.not_before.saturating_duration_since(Instant::now()) {
                Duration::ZERO => self.save(shell, game),
                wait => shell.ctx.request_repaint_after(wait),
            }
        }
    }

    /// A game with no move yet does not replace the one that is saved.
    pub fn save(&mut self, shell: &mut Shell, game: &Game) {
        let (began, state) = (Instant::now(), (game.log().len(), game.elapsed_ms()));
        if std::mem::replace(&mut self.saved, state) != state && has_begun(game) && !game.is_won() {
            shell.profile.save(game);
            self.not_before =
                Instant::now() + began.elapsed().saturating_sub(Duration::from_millis(2)) * REST;
        }
    }
}
