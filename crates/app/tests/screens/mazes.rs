//! Mazes drawn in the tests, and the keys that win any maze.

use eframe::egui::{Key, Modifiers};
use mazewing_core::{Maze, rules};
use mazewing_files::ReadOptions;
use mazewing_game::{Control, Direction, Game, Move, Settings, steering};

use crate::window::Window;

/// `#` is wall, and `S` and `E` are the ends.
pub fn drawn(rows: &[&str]) -> Maze {
    let text = format!("{} {}\n{}\n", rows.len(), rows[0].len(), rows.join("\n"));
    mazewing_files::read(text.as_bytes(), &ReadOptions::default()).unwrap().into_maze()
}

/// A long corridor with one turning, six squares along, that leads down to the goal.
pub fn corridor() -> Maze {
    drawn(&[
        "##############",
        "#S           #",
        "####### ######",
        "####### ######",
        "#######E######",
    ])
}

/// The usual keys that take the shortest route from where the player is.
pub fn winning_keys(game: &Game) -> Vec<Key> {
    let mut game = game.clone();
    let settings = Settings::default();
    let route = game.best_route().unwrap().unwrap();
    let key_for = |action| {
        let rules::Move::Go(way) = action else {
            game.apply(Move::Wait);
            return Key::from_name(settings.keys(Control::Wait)[0]).unwrap();
        };
        let steers = |direction: Direction| steering::exit_toward(&game, direction) == Some(way);
        let control =
            Control::ALL.iter().find(|control| control.direction().is_some_and(steers)).unwrap();
        game.apply(Move::Go(way));
        Key::from_name(settings.keys(*control)[0]).unwrap()
    };
    route.actions().map(key_for).collect()
}

impl Window {
    /// Presses all the keys within one frame.
    pub fn rush(&mut self, keys: &[Key]) {
        for (&key, pressed) in keys.iter().flat_map(|key| [(key, true), (key, false)]) {
            self.send_key(key, pressed, Modifiers::NONE);
        }
        self.settle();
    }

    /// Wins the game, and waits for its card.
    pub fn win(&mut self) {
        self.rush(&winning_keys(self.game()));
        self.until(|window| window.shows("Play again"));
        self.frames(3);
    }

    /// The player's row and column.
    pub fn place(&self) -> (u32, u32) {
        let at = self.game().maze().grid().position(self.game().here());
        (at.row, at.col)
    }
}
