//! My mazes: every unfinished game and every drawing, and the backup that carries them elsewhere.

mod item;

use eframe::egui::{Align, Label, Layout, Rect, RichText, Sense, Ui, Vec2, vec2};

use crate::channel::Channel;
use crate::navigation::{Route, ToEdit};
use crate::overlays::{Answer, Dialog, Prompt};
use crate::screen::{self, Screen};
use crate::shell::Shell;
use crate::style::bold;
use crate::widgets::{self, Emphasis, NARROW};
use item::{ItemKind, ListItem};

const CARD_HEIGHT: f32 = 116.0;
const GAP: f32 = 12.0;

/// Something in the list has been renamed or deleted.
struct Changed;

pub struct MyMazes {
    items: Vec<ListItem>,
    changes: Channel<Changed>,
}

impl MyMazes {
    pub fn new(shell: &mut Shell) -> Self {
        let mut screen = Self { items: Vec::new(), changes: Channel::default() };
        screen.refresh(shell);
        screen
    }

    fn show_section(&mut self, ui: &mut Ui, shell: &mut Shell, kind: ItemKind) {
        let id = if kind == ItemKind::Game { "my-games" } else { "my-drawings" };
        ui.label(RichText::new(shell.say(id)).font(bold(19.0)));
        let mut items: Vec<&mut ListItem> =
            self.items.iter_mut().filter(|item| item.kind == kind).collect();
        if items.is_empty() {
            ui.label(
                RichText::new(shell.say(&format!("{id}-none"))).color(shell.style.palette.muted),
            );
        }
        let across = if ui.available_width() < NARROW - 60.0 { 1 } else { 2 };
        let width = (ui.available_width() + GAP) / across as f32 - GAP;
        for row in items.chunks_mut(across) {
            let (line, _) = ui
                .allocate_exact_size(vec2(ui.available_width(), CARD_HEIGHT + 4.0), Sense::hover());
            for (place, item) in row.iter_mut().enumerate() {
                let rect = Rect::from_min_size(
                    line.min + vec2(place as f32 * (width + GAP), 0.0),
                    vec2(width, CARD_HEIGHT),
                );
                show_item(ui, shell, rect, item, &self.changes);
            }
        }
        ui.add_space(10.0);
    }
}

fn show_item(
    ui: &mut Ui,
    shell: &mut Shell,
    rect: Rect,
    item: &mut ListItem,
    changes: &Channel<Changed>,
) {
    let palette = shell.style.palette;
    widgets::paint_card(ui.painter(), &palette, rect, palette.card);
    let inside = rect.shrink(GAP);
    let side = inside.height().min(0.24 * rect.width());
    item.paint_thumbnail(
        ui,
        shell,
        Rect::from_center_size(inside.left_center() + vec2(side / 2.0, 0.0), Vec2::splat(side)),
    );
    let words = inside.with_min_x(inside.left() + side + GAP);
    widgets::within(ui, words, Layout::top_down(Align::Min), |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.add(Label::new(RichText::new(&item.title).font(bold(16.0))).truncate());
        ui.add(Label::new(RichText::new(&item.remark).size(13.5).color(palette.muted)).truncate());
    });
    let open = if item.kind == ItemKind::Game { "resume" } else { "edit-door" };
    let buttons = words.with_min_y(words.bottom() - 40.0);
    let width = buttons.width().min(330.0);
    let edges = [0.0, 0.4, 0.72, 1.0].map(|share| buttons.left() + share * width);
    for (place, id) in [open, "rename", "delete"].into_iter().enumerate() {
        let rect = buttons.with_min_x(edges[place]).with_max_x(edges[place + 1] - 2.0);
        let response =
            ui.interact(rect, ui.scope_id().with((item.slot.file(), id)), Sense::click());
        let emphasis = if place == 0 { Emphasis::Primary } else { Emphasis::Quiet };
        let label = shell.say(id);
        let response = widgets::button_at(ui, &shell.style, response, &label, emphasis);
        ui.ctx().accesskit_node_builder(response.id, |node| {
            node.set_label(format!("{label}: {}", item.title));
        });
        match id {
            _ if !response.clicked() => {}
            "rename" => ask_for_title(shell, item, changes),
            "delete" => ask_to_delete(shell, item, changes),
            _ if item.kind == ItemKind::Game => shell.resume(&item.slot),
            _ => shell.open(Route::Edit(ToEdit::Drawing(item.slot.clone()))),
        }
    }
}

fn ask_for_title(shell: &mut Shell, item: &ListItem, changes: &Channel<Changed>) {
    let kind = item.kind;
    let slot = item.slot.clone();
    let refresh = changes.sending(Changed);
    let then = Box::new(move |shell: &mut Shell, title: String| {
        let renamed = match kind {
            ItemKind::Game => shell.profile.rename_game(&slot, &title),
            ItemKind::Drawing => shell.profile.rename_drawing(&slot, &title),
        };
        if renamed.is_err() {
            shell.toast(shell.say("not-renamed"));
        }
        refresh(shell);
    });
    let text = item.own_title.clone().unwrap_or_default();
    shell.show_dialog(Dialog::Prompt(Prompt {
        title: shell.say("rename"),
        label: shell.say("new-name"),
        text,
        then,
    }));
}

fn ask_to_delete(shell: &mut Shell, item: &ListItem, changes: &Channel<Changed>) {
    let kind = item.kind;
    let slot = item.slot.clone();
    let refresh = changes.sending(Changed);
    let delete = Answer::new(shell.say("delete"), move |shell| {
        let is_gone = match kind {
            ItemKind::Game => {
                shell.profile.delete_game(&slot).is_ok()
                    && shell.profile.saved_game(&slot).is_none()
            }
            ItemKind::Drawing => {
                shell.profile.delete_drawing(&slot).is_ok()
                    && shell.profile.drawing(&slot).is_none()
            }
        };
        shell.toast(shell.say(if is_gone { "deleted" } else { "not-deleted" }));
        refresh(shell);
    });
    shell.ask(shell.say("delete-title"), item.title.clone(), vec![delete]);
}

fn show_backup(ui: &mut Ui, shell: &mut Shell) {
    widgets::card(ui, shell.style.palette, |ui| {
        ui.label(RichText::new(shell.say("backup")).font(bold(19.0)));
        let id = if cfg!(target_arch = "wasm32") { "backup-about-browser" } else { "backup-about" };
        ui.label(RichText::new(shell.say(id)).color(shell.style.palette.muted));
        ui.horizontal_wrapped(|ui| {
            if widgets::button(ui, &shell.style, &shell.say("backup-save"), Emphasis::Plain)
                .clicked()
            {
                shell.save_backup();
            }
            if widgets::button(ui, &shell.style, &shell.say("backup-add"), Emphasis::Plain)
                .clicked()
            {
                shell.pick_file(Shell::restore);
            }
        });
    });
}

impl Screen for MyMazes {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if self.changes.receive().is_some() {
            self.refresh(shell);
        }
        widgets::page(ui, 1000.0, |ui| {
            screen::heading(ui, shell, &shell.say("my-mazes"), "");
            self.show_section(ui, shell, ItemKind::Game);
            self.show_section(ui, shell, ItemKind::Drawing);
            show_backup(ui, shell);
        });
    }

    fn reveal(&mut self, shell: &mut Shell) {
        self.refresh(shell);
    }

    fn refresh(&mut self, shell: &mut Shell) {
        let games = shell.profile.saved_games();
        let drawings = shell.profile.drawings();
        let games = games.into_iter().map(|game| ListItem::of_game(&shell.style, game));
        self.items = games
            .chain(drawings.into_iter().map(|drawing| ListItem::of_drawing(&shell.style, drawing)))
            .collect();
    }
}
