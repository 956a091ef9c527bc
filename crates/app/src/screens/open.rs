//! The Open screen: a file, or a share code.

use eframe::egui::{Key, RichText, TextEdit, Ui, vec2};

use super::Screen;
use crate::shell::Shell;
use crate::style::bold;
use crate::widgets::{self, Emphasis};

#[derive(Default)]
pub struct Open {
    code: String,
}

fn explain(ui: &mut Ui, shell: &Shell, id: &str) -> eframe::egui::Id {
    let title = ui.label(RichText::new(shell.say(&format!("{id}-title"))).font(bold(19.0)));
    ui.label(RichText::new(shell.say(id)).color(shell.palette.muted));
    ui.add_space(4.0);
    title.id
}

impl Screen for Open {
    fn name(&self) -> &'static str {
        "open"
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        widgets::page(ui, 640.0, |ui| {
            widgets::heading(ui, shell, &shell.say("open"), "");
            widgets::card(ui, shell.palette, |ui| {
                explain(ui, shell, "open-a-file");
                let button =
                    widgets::button(ui, shell, &shell.say("choose-file"), Emphasis::Primary);
                widgets::focus_if_none(&button);
                if button.clicked() {
                    shell.pick_file(Shell::open_file);
                }
            });
            widgets::card(ui, shell.palette, |ui| {
                let label = explain(ui, shell, "open-a-code");
                ui.horizontal(|ui| {
                    let edit = TextEdit::singleline(&mut self.code)
                        .desired_width(ui.available_width() - 130.0)
                        .margin(vec2(10.0, 10.0));
                    let is_entered = ui.add(edit).labelled_by(label).lost_focus()
                        && ui.input(|input| input.key_pressed(Key::Enter));
                    let has_code = !self.code.trim().is_empty();
                    let button = ui.add_enabled_ui(has_code, |ui| {
                        widgets::button(ui, shell, &shell.say("play"), Emphasis::Primary)
                    });
                    if has_code && (is_entered || button.inner.clicked()) {
                        shell.play_code(&self.code);
                    }
                });
            });
        });
    }
}
