//! The screens, and what the frame asks of each.

mod custom;
pub mod edit;
mod help;
pub mod import;
mod journey;
pub mod learn;
mod open;
mod play;
mod preferences;
pub mod print;
mod records;
mod start;
mod watch;

use std::sync::Arc;

use eframe::egui::Ui;
use mazewing_core::Maze;
use mazewing_game::Game;

pub use custom::Custom;
pub use help::Help;
pub use journey::JourneyMap;
pub use open::Open;
pub use play::Play;
pub use preferences::Preferences;
pub use records::RecordList;
pub use start::Start;
pub use watch::{Footage, Watch};

use crate::shell::{Go, Shell};

/// Esc goes back, unless the screen consumes the key first.
pub trait Screen: 'static {
    /// Opening a screen replaces any other of this name, and those over it.
    fn name(&self) -> &'static str;

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell);

    /// The maze that the Game menu saves, copies, prints and passes on.
    fn maze(&self) -> Option<Arc<Maze>> {
        self.game().map(|game| game.maze().clone())
    }

    fn game(&self) -> Option<&Game> {
        None
    }

    /// Its maze is being taken to a screen that can show the way through it.
    fn lend_maze(&mut self) {}

    /// Whether the menu bar should offer a way back, for want of one on the screen.
    fn needs_back_button(&self) -> bool {
        false
    }

    /// Whether Esc goes back even from a text field, where elsewhere it only ends the typing.
    fn keeps_focus_in_a_field(&self) -> bool {
        false
    }

    /// What F1 does.
    fn help(&self, shell: &mut Shell) {
        shell.open(Help);
    }

    /// Whether a gamepad should steer the butterfly, rather than work the buttons.
    fn takes_moves(&self) -> bool {
        false
    }

    /// Whether it must stay open when a screen of the same name as one under it is opened.
    fn holds_work(&self) -> bool {
        false
    }

    /// Its own lines at the top of the Game menu.
    fn game_items(&mut self, _: &mut Ui, _: &mut Shell) {}

    /// Its own menus, after Game.
    fn menus(&mut self, _: &mut Ui, _: &mut Shell) {}

    /// Its own lines at the top of the View menu.
    fn view_items(&mut self, _: &mut Ui, _: &mut Shell) {}

    /// It is about to be covered or closed.
    fn hide(&mut self, _: &mut Shell) {}

    /// The screen over it has closed.
    fn reveal(&mut self, _: &mut Shell) {}

    /// It is about to be closed by `go`. To ask first, keep `go` for the answer and return `None`.
    fn before_leaving(&mut self, _: &mut Shell, go: Go) -> Option<Go> {
        Some(go)
    }
}
