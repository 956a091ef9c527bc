//! How to play.

use eframe::egui::{Label, RichText, Ui, vec2};
use mazewing_core::{Item, Key};
use mazewing_draw::Sprite;
use mazewing_game::Control;

use crate::key_names::key_label;
use crate::screen::{self, Screen};
use crate::shell::Shell;
use crate::style::Style;
use crate::widgets::{self, NARROW};

const TOPICS: &[(Sprite, &str)] = &[
    (Sprite::Diamond, "goal"),
    (Sprite::Butterfly, "flying"),
    (Sprite::Flower(mazewing_draw::rgb(0xf7a1c0)), "pointer"),
    (Sprite::Star(true), "stars"),
    (Sprite::Item(Item::Nectar), "nectar"),
    (Sprite::Item(Item::Key(Key::Circle)), "keys"),
    (Sprite::Ice, "ice"),
    (Sprite::Portal(0), "portals"),
    (Sprite::Spider(0), "spider"),
    (Sprite::Flag, "far"),
    (Sprite::Flower(mazewing_draw::rgb(0xcdb0f5)), "inside"),
];

pub struct Help;

fn show_topics(ui: &mut Ui, style: &Style) {
    for &(sprite, topic) in TOPICS {
        ui.horizontal_top(|ui| {
            let (_, rect) = ui.allocate_space(vec2(40.0, 44.0));
            style.sprites.paint(ui.painter(), sprite, rect.center(), 34.0);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 1.0;
                widgets::caption(ui, &style.say(&format!("help-{topic}-title")));
                ui.add(
                    Label::new(
                        RichText::new(style.say(&format!("help-{topic}")))
                            .color(style.palette.muted),
                    )
                    .wrap(),
                );
            });
        });
        ui.add_space(4.0);
    }
}

fn show_keys(ui: &mut Ui, shell: &Shell) {
    let bound =
        Control::ALL.iter().map(|&control| (control.label_id(), shell.settings().keys(control)));
    let fixed = [("pause", vec!["Esc"]), ("zoom", vec!["+", "−", "0"]), ("menus", vec!["Tab"])];
    ui.spacing_mut().item_spacing = vec2(5.0, 3.0);
    ui.spacing_mut().interact_size.y = 26.0;
    for (id, keys) in bound.chain(fixed) {
        ui.horizontal(|ui| {
            let label = ui.label(shell.say(id));
            ui.add_space((140.0 - label.rect.width()).max(0.0));
            for key in keys.iter() {
                drop(widgets::keycap(ui, &shell.style.palette, &key_label(&shell.style, key)));
            }
        });
    }
}

impl Screen for Help {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        widgets::page(ui, 1060.0, |ui| {
            screen::heading(
                ui,
                shell,
                &shell.say("how-to-play"),
                concat!("Mazewing ", env!("CARGO_PKG_VERSION")),
            );
            let columns = if ui.available_width() < NARROW { 1 } else { 2 };
            ui.spacing_mut().item_spacing.x = 18.0;
            ui.columns(columns, |uis| {
                widgets::card(&mut uis[0], shell.style.palette, |ui| show_topics(ui, &shell.style));
                widgets::card(&mut uis[columns - 1], shell.style.palette, |ui| {
                    show_keys(ui, shell);
                });
            });
        });
    }
}
