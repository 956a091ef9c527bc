//! The Open screen: a file, or a share code.

use eframe::egui::{Event, Key, RichText, TextEdit, Ui, vec2};

use crate::screen::{self, Screen};
use crate::shell::Shell;
use crate::style::bold;
use crate::widgets::{self, Emphasis};

#[derive(Default)]
pub struct Open {
    code: String,
}

fn explain(ui: &mut Ui, shell: &Shell, id: &str) -> eframe::egui::Id {
    let title = ui.label(RichText::new(shell.say(&format!("{id}-title"))).font(bold(19.0)));
    ui.label(RichText::new(shell.say(id)).color(shell.style.palette.muted));
    ui.add_space(4.0);
    title.id
}

fn take_pasted_lines(ui: &Ui) -> Option<String> {
    let has_lines =
        |event: &Event| matches!(event, Event::Paste(text) if text.trim().contains('\n'));
    let place = ui
        .input(|input| input.events.iter().position(has_lines))
        .filter(|_| ui.ctx().text_edit_focused())?;
    match ui.input_mut(|input| input.events.remove(place)) {
        Event::Paste(text) => Some(text),
        _ => None,
    }
}

impl Screen for Open {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        widgets::page(ui, 640.0, |ui| {
            screen::heading(ui, shell, &shell.say("open"), "");
            widgets::card(ui, shell.style.palette, |ui| {
                explain(ui, shell, "open-a-file");
                if shell.host.takes_drops && !shell.style.is_touch {
                    ui.label(
                        RichText::new(shell.say("open-by-drop")).color(shell.style.palette.muted),
                    );
                }
                ui.horizontal_wrapped(|ui| {
                    let button = widgets::button(
                        ui,
                        &shell.style,
                        &shell.say("choose-file"),
                        Emphasis::Primary,
                    );
                    widgets::focus_if_none(&button);
                    if button.clicked() {
                        shell.pick_file(Shell::open_file);
                    }
                    #[cfg(target_arch = "wasm32")]
                    if shell.style.is_touch
                        && widgets::button(
                            ui,
                            &shell.style,
                            &shell.say("take-photo"),
                            Emphasis::Plain,
                        )
                        .clicked()
                    {
                        shell.take_photo(Shell::open_file);
                    }
                });
            });
            widgets::card(ui, shell.style.palette, |ui| {
                let label = explain(ui, shell, "open-a-code");
                ui.horizontal(|ui| {
                    // The field would join the lines of a maze that is pasted into it.
                    if let Some(text) = take_pasted_lines(ui) {
                        shell.open_text(&text);
                    }
                    let edit = TextEdit::singleline(&mut self.code)
                        .desired_width(ui.available_width() - 130.0)
                        .margin(vec2(10.0, 10.0));
                    let is_entered = ui.add(edit).labelled_by(label).lost_focus()
                        && ui.input(|input| input.key_pressed(Key::Enter));
                    let has_code = !self.code.trim().is_empty();
                    let button = ui.add_enabled_ui(has_code, |ui| {
                        widgets::button(ui, &shell.style, &shell.say("play"), Emphasis::Primary)
                    });
                    if has_code && (is_entered || button.inner.clicked()) {
                        shell.open_text(&self.code);
                    }
                });
            });
        });
    }
}
