//! The Play screen's lines in the menu bar.

use eframe::egui::Ui;
use mazewing_game::{Control, Input};

use super::Play;
use crate::key_names::keys_of;
use crate::menu;
use crate::shell::Shell;

impl Play {
    fn control_item(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        control: Control,
        id: &str,
        is_enabled: bool,
    ) {
        if ui
            .add_enabled_ui(is_enabled, |ui| {
                menu::item(ui, &shell.style, id, &keys_of(shell, &[control]))
            })
            .inner
        {
            self.act(shell, control);
        }
    }

    pub(super) fn show_game_items(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let is_on = !self.is_won();
        self.control_item(ui, shell, Control::NewMaze, "new-maze", true);
        self.control_item(ui, shell, Control::Restart, "restart", true);
        self.control_item(
            ui,
            shell,
            Control::Undo,
            "undo",
            is_on && self.controller.game().moves() > 0,
        );
        self.control_item(
            ui,
            shell,
            Control::Redo,
            "redo",
            is_on && self.controller.game().can_redo(),
        );
        ui.separator();
    }

    pub(super) fn show_hint_menu(&mut self, ui: &mut Ui, shell: &mut Shell) {
        ui.menu_button(shell.say("menu-hint"), |ui| {
            let is_on = !self.is_won();
            let route = if self.controller.shows_route() { "hide-path" } else { "shortest-path" };
            self.control_item(ui, shell, Control::NextTurn, "next-turn", is_on);
            self.control_item(ui, shell, Control::Route, route, is_on);
            self.control_item(ui, shell, Control::Flag, "drop-flag", is_on);
        });
    }

    pub(super) fn show_view_items(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let switch_id = self.inside.switch_id();
        self.control_item(
            ui,
            shell,
            Control::Inside,
            switch_id.unwrap_or("view-above"),
            switch_id.is_some(),
        );
        let mut shows_heat = self.controller.shows_heat();
        if ui.checkbox(&mut shows_heat, shell.say("heat-map")).changed() {
            self.send(shell, Input::ToggleHeat);
        }
        let mut trail = shell.settings().trail;
        if ui.checkbox(&mut trail, shell.say("setting-trail")).changed() {
            shell.profile.change_settings(|settings| settings.trail = trail);
        }
        if self.inside.is_chosen() {
            ui.separator();
            return;
        }
        for (id, keys, is_in) in [("zoom-in", "+", true), ("zoom-out", "−", false)] {
            if let Some(projection) =
                self.projection.filter(|_| menu::item(ui, &shell.style, id, keys))
            {
                self.board.zoom(&projection, is_in);
            }
        }
        if menu::item(ui, &shell.style, "zoom-fit", "0") {
            self.board.toggle_fit();
        }
        ui.separator();
    }
}
