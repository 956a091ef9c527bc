//! What the frame asks of each screen.

use std::sync::Arc;

use eframe::egui::{Rect, RichText, Ui};
use mazewing_core::Maze;
use mazewing_game::Game;

use crate::gamepad::PadUse;
use crate::navigation::{Go, Route};
use crate::shell::Shell;
use crate::widgets::{Emphasis, Icon, icon_button};

/// Esc goes back, unless the screen consumes the key first.
pub trait Screen: 'static {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell);

    /// The maze that the Game menu saves, copies, prints and passes on.
    fn maze(&self) -> Option<Arc<Maze>> {
        self.game().map(|game| game.maze().clone())
    }

    fn game(&self) -> Option<&Game> {
        None
    }

    /// The player and the cells round it, which nothing should hide.
    fn butterfly(&self) -> Option<Rect> {
        None
    }

    /// The maze of a game that seeing its answer would cost a star.
    fn unspoilt_maze(&self) -> Option<&Arc<Maze>> {
        None
    }

    /// The player has agreed to see that answer on another screen.
    fn count_answer_as_hint(&mut self, _: &mut Shell) {}

    /// Whether going back to this screen answers a route of its name. If not, a new one replaces
    /// it.
    fn is_reused_for(&self, route: &Route) -> bool {
        matches!(
            route,
            Route::Custom
                | Route::Help
                | Route::Journey
                | Route::MyMazes
                | Route::Open
                | Route::Records
                | Route::Settings
        )
    }

    /// A drawing that closing the screen would lose, because it could not be stored.
    fn unstored_maze(&self) -> Option<Arc<Maze>> {
        None
    }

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
        shell.open(Route::Help);
    }

    /// What a gamepad does here.
    fn pad_use(&self) -> PadUse {
        PadUse::Menus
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

    /// What is stored may have changed: the player is back from another window, or has added a
    /// backup.
    fn refresh(&mut self, _: &mut Shell) {}
}

/// A screen's title, after a button that goes back.
pub fn heading(ui: &mut Ui, shell: &mut Shell, title: &str, remark: &str) {
    ui.horizontal(|ui| {
        if icon_button(ui, &shell.style, Icon::Back, &shell.say("back"), 36.0, Emphasis::Plain)
            .clicked()
        {
            shell.go(Go::Back);
        }
        ui.heading(title);
        if !remark.is_empty() {
            ui.add(
                eframe::egui::Label::new(RichText::new(remark).color(shell.style.palette.muted))
                    .truncate(),
            );
        }
    });
    ui.add_space(6.0);
}
