//! Held keys: when they move again, and which way.

use crate::board::slowness;
use eframe::egui::Key;
use mazewing_game::steering::{exit_toward, takes_single_moves};
use mazewing_game::{Direction, Game};

/// A press shorter than this is one square.
const HOLD_SECONDS: f64 = 0.15;
/// Letting go of one key and pressing the next within this long is one motion.
const HANDOVER_SECONDS: f64 = 0.12;
/// How far the butterfly goes on by itself, looking for a turn that was asked for early.
const COASTING_MOVES: u8 = 3;

#[derive(Default)]
pub struct HeldKeys {
    /// The oldest first.
    held: Vec<(Key, Direction)>,
    next_move_at: f64,
    /// The direction of steady flight, and when it last moved.
    cruise: Option<(Direction, f64)>,
    coasting: u8,
}

impl HeldKeys {
    /// Notes a press. True if it should move, or bump, now; false if it is a turn asked for early.
    pub fn press(&mut self, game: &Game, key: Key, direction: Direction, now: f64) -> bool {
        self.release(key);
        let is_steered = |cruise: Direction| self.held.iter().any(|&(_, held)| held == cruise);
        self.cruise.take_if(|&mut (cruise, last)| {
            !is_steered(cruise) && now - last > HANDOVER_SECONDS + 0.1
        });
        let is_early = exit_toward(game, direction).is_none()
            && self.cruise.is_some_and(|(cruise, _)| cruise != direction);
        if !(is_early && self.cruise.is_some_and(|(cruise, _)| is_steered(cruise))) {
            self.next_move_at = now + HOLD_SECONDS;
        }
        self.cruise.take_if(|_| !is_early);
        self.coasting = COASTING_MOVES;
        // Stairs lead both ways, so holding their key would only go up and down.
        if direction.bearing().is_some() && !takes_single_moves(game.maze()) {
            self.held.push((key, direction));
        }
        !is_early
    }

    pub fn release(&mut self, key: Key) {
        self.held.retain(|&(held, _)| held != key);
    }

    pub fn is_holding(&self) -> bool {
        !self.held.is_empty()
    }

    /// The direction to move in now, if keys have been held long enough: the newest that is open.
    pub fn due(&mut self, game: &Game, now: f64, step_seconds: f64) -> Option<Direction> {
        let &(_, newest) = self.held.last().filter(|_| now >= self.next_move_at)?;
        // Beyond a portal the key that is still held would lead somewhere unforeseen.
        if game.last_turn().is_some_and(|turn| turn.jumped_to.is_some()) {
            *self = Self::default();
            return None;
        }
        let step_seconds = step_seconds * slowness(game.maze(), game.here());
        // A late frame is made up for, but only by one move.
        self.next_move_at = (self.next_move_at + step_seconds).max(now - step_seconds / 2.0);
        let leads_on = |&direction: &Direction| {
            let next =
                exit_toward(game, direction).and_then(|way| game.maze().step(game.here(), way));
            next.is_some_and(|next| {
                game.shut_gate(next).is_none()
                    && (direction == newest || Some(next) != game.came_from())
            })
        };
        let steered = self.held.iter().rev().map(|&(_, direction)| direction).find(leads_on);
        let direction = steered.or_else(|| {
            self.coasting = self.coasting.checked_sub(1)?;
            self.cruise.map(|(cruise, _)| cruise).filter(leads_on)
        });
        self.cruise = direction.map(|direction| (direction, now));
        direction
    }
}
