//! The Settings screen.

use eframe::egui::{
    Button, Event, FocusDirection, Key, RichText, Role, Slider, Ui, WidgetInfo, vec2,
};
use mazewing_game::{Control, Language, Look, Settings};

use crate::key_names::key_label;
use crate::screen::{self, Screen};
use crate::shell::Shell;
use crate::sound;
use crate::style::Style;
use crate::widgets::{self, Emphasis, NARROW};

const SCALES: [u16; 6] = [75, 100, 125, 150, 175, 200];
/// These work the menus and dialogs.
const RESERVED: [Key; 4] = [Key::Escape, Key::Tab, Key::Enter, Key::F1];

#[derive(Default)]
pub struct Preferences {
    /// The control that the next key is for.
    listening: Option<Control>,
}

fn show_look(ui: &mut Ui, shell: &Shell, settings: &mut Settings) {
    widgets::caption(ui, &shell.say("theme"));
    widgets::chips(
        ui,
        &shell.style,
        &mut settings.look,
        Look::ALL.map(|look| (look, shell.say(look.label_id()))),
    );
    widgets::caption(ui, &shell.say("language"));
    let languages = Language::ALL.map(|language| (Some(language), shell.name_of(language)));
    widgets::chips(
        ui,
        &shell.style,
        &mut settings.language,
        [(None, shell.say("language-system"))].into_iter().chain(languages),
    );
    widgets::caption(ui, &shell.say("setting-scale"));
    widgets::chips(
        ui,
        &shell.style,
        &mut settings.scale_percent,
        SCALES.map(|percent| (percent, format!("{percent}%"))),
    );
}

fn show_play(ui: &mut Ui, style: &Style, settings: &mut Settings) {
    let label = widgets::caption(ui, &style.say("setting-speed"));
    ui.add(Slider::new(&mut settings.speed_percent, Settings::PERCENTS).step_by(10.0).suffix("%"))
        .labelled_by(label.id);
    ui.checkbox(&mut settings.fly_by_default, style.say("setting-fly"));
    ui.checkbox(&mut settings.trail, style.say("setting-trail"));
    ui.checkbox(&mut settings.ghost, style.say("setting-ghost"));
    ui.checkbox(&mut settings.reduced_motion, style.say("setting-reduced-motion"));
    if sound::IS_BUILT_IN {
        settings.muted ^= ui.checkbox(&mut !settings.muted, style.say("setting-sound")).changed();
    } else {
        ui.label(RichText::new(style.say("no-sound")).color(style.palette.muted));
    }
}

impl Preferences {
    /// Takes the key that is awaited before any widget can act on it.
    fn listen(&mut self, ui: &Ui, shell: &mut Shell, settings: &mut Settings) {
        let Some(control) = self.listening else { return };
        let is_modifier = |key: &Key| {
            ["Shift", "Control", "Alt", "Super"].iter().any(|name| key.name().starts_with(name))
        };
        let pressed = |event: &Event| {
            if let Event::Key { key, pressed: true, repeat: false, .. } = event {
                Some(*key)
            } else {
                None
            }
        };
        let Some(key) =
            ui.input(|input| input.events.iter().filter_map(pressed).find(|key| !is_modifier(key)))
        else {
            return;
        };
        ui.input_mut(|input| input.events.retain(|event| pressed(event).is_none()));
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        self.listening = None;
        if !RESERVED.contains(&key) {
            let is_zoom = [Key::Plus, Key::Equals, Key::Minus, Key::Num0].contains(&key);
            let former = settings
                .control_for(key.name())
                .filter(|&former| former != control)
                .map(Control::label_id);
            if let Some(id) = former.or(is_zoom.then_some("zoom")) {
                shell.toast(shell.say_with(
                    "key-taken",
                    &[("key", &key_label(&shell.style, key.name())), ("control", &shell.say(id))],
                ));
            }
            settings.bind(control, key.name());
        }
    }

    fn show_keys(&mut self, ui: &mut Ui, shell: &Shell, settings: &mut Settings) {
        widgets::caption(ui, &shell.say("setting-keys"));
        ui.label(RichText::new(shell.say("setting-keys-remark")).color(shell.style.palette.muted));
        let spacing = ui.spacing_mut();
        spacing.item_spacing = vec2(5.0, 4.0);
        spacing.button_padding = vec2(9.0, 2.0);
        spacing.interact_size.y = 26.0;
        for &control in Control::ALL {
            ui.horizontal_wrapped(|ui| {
                let name = shell.say(control.label_id());
                let label = ui.label(&name);
                ui.add_space((140.0 - label.rect.width()).max(0.0));
                let mut button = |salt: &str, text: &str, id: &str| {
                    let response = ui
                        .push_id((control.label_id(), salt), |ui| {
                            ui.add(Button::new(text).min_size(vec2(28.0, 0.0)))
                        })
                        .inner;
                    let purpose = shell.say_with(id, &[("control", &name), ("key", &text)]);
                    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &purpose));
                    response.on_hover_text(purpose).clicked()
                };
                for key in shell.settings().keys(control) {
                    if button(key, &key_label(&shell.style, key), "remove-key") {
                        settings.unbind(control, key);
                    }
                }
                let is_listening = self.listening == Some(control);
                if button(
                    "+",
                    &if is_listening { shell.say("press-a-key") } else { "+".into() },
                    "add-key",
                ) {
                    self.listening = (!is_listening).then_some(control);
                }
            });
        }
        if settings.has_own_keys()
            && widgets::button(ui, &shell.style, &shell.say("reset-keys"), Emphasis::Plain)
                .clicked()
        {
            settings.reset_keys();
        }
    }
}

impl Screen for Preferences {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let mut settings = shell.settings().clone();
        self.listen(ui, shell, &mut settings);
        widgets::page(ui, 1060.0, |ui| {
            screen::heading(ui, shell, &shell.say("settings"), "");
            let columns = if ui.available_width() < NARROW { 1 } else { 2 };
            ui.spacing_mut().item_spacing.x = 18.0;
            ui.columns(columns, |uis| {
                widgets::card(&mut uis[0], shell.style.palette, |ui| {
                    show_look(ui, shell, &mut settings);
                });
                widgets::card(&mut uis[0], shell.style.palette, |ui| {
                    show_play(ui, &shell.style, &mut settings);
                });
                widgets::card(&mut uis[columns - 1], shell.style.palette, |ui| {
                    self.show_keys(ui, shell, &mut settings);
                });
            });
        });
        shell.profile.change_settings(|stored| *stored = settings);
    }
}
