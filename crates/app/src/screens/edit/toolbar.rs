//! The title, and the buttons that act on the whole drawing.

use eframe::egui::{Align, Frame, Label, Layout, Rect, Response, RichText, Ui, vec2};

use super::Edit;
use super::buttons::{self, ButtonFace, ButtonState, Lines};
use super::commands::Command;
use super::forms::size_of;
use crate::menu;
use crate::shell::Shell;
use crate::style::Style;
use crate::widgets;
use mazewing_editor::grid::GridSpec;

pub const HEIGHT: f32 = 60.0;
const BUTTON_WIDTH: f32 = 70.0;
/// Below this width, the ways to pass a maze on are in a menu.
const ROOM_FOR_ALL: f32 = 620.0;
const ROOM_FOR_TITLE: f32 = 150.0;
const PASSING_ON: [(Command, Lines); 4] = [
    (Command::Save, buttons::SAVE),
    (Command::CopyCode, buttons::CODE),
    (Command::Learn, buttons::LEARN),
    (Command::Print, buttons::PRINT),
];

impl Edit {
    pub(super) fn show_toolbar(&mut self, ui: &mut Ui, shell: &mut Shell, area: Rect) {
        let has_room = area.width() >= ROOM_FOR_ALL;
        let (count, gap) = if has_room { (10.0, 13.0) } else { (7.0, 0.0) };
        let width = ((area.width() - 8.0 - 2.0 * gap) / count).min(BUTTON_WIDTH);
        let mut card = area.with_min_x(area.right() - width * count - 8.0 - 2.0 * gap);
        if card.left() - area.left() >= ROOM_FOR_TITLE {
            self.show_title(ui, &shell.style, area.with_max_x(card.left() - 12.0));
        } else {
            card = card.translate(vec2((area.left() - card.left()) / 2.0, 0.0));
        }
        widgets::paint_card(ui.painter(), &shell.style.palette, card, shell.style.palette.card);
        let mut row = ToolbarRow {
            next: Rect::from_min_size(card.min + vec2(4.0, 4.0), vec2(width, HEIGHT - 8.0)),
            gap,
        };

        let new = row.button(ui, &shell.style, buttons::NEW, "edit-new", ButtonState::Plain);
        if new.clicked() {
            self.spec = GridSpec::of(&self.history.now.maze);
        }
        form(&new, 390.0, |ui| self.show_new(ui, shell));
        let mut is_resizing = false;
        form(
            &row.button(ui, &shell.style, buttons::SIZE, "edit-size", ButtonState::Plain),
            340.0,
            |ui| {
                is_resizing = true;
                self.show_size(ui, shell);
            },
        );
        if !is_resizing && self.resizing.take().is_some() {
            self.history.commit();
        }
        let generate =
            row.button(ui, &shell.style, buttons::GENERATE, "edit-generate", ButtonState::Plain);
        form(&generate, 390.0, |ui| self.show_generate(ui, shell));
        row.divide(ui, &shell.style);
        self.show_command(ui, shell, &mut row, Command::Undo, buttons::UNDO);
        self.show_command(ui, shell, &mut row, Command::Redo, buttons::REDO);
        row.divide(ui, &shell.style);
        if has_room {
            for (command, lines) in PASSING_ON {
                self.show_command(ui, shell, &mut row, command, lines);
            }
        } else {
            widgets::drop_down(
                &row.button(ui, &shell.style, buttons::MORE, "edit-more", ButtonState::Plain),
                170.0,
                |ui| {
                    ui.with_layout(Layout::top_down_justified(Align::Min), |ui| {
                        ui.spacing_mut().interact_size.y = 40.0;
                        for (command, _) in PASSING_ON {
                            if menu::item(ui, &shell.style, command.id(), "") {
                                self.run(shell, command);
                                ui.close();
                            }
                        }
                    });
                },
            );
        }
        self.show_command(ui, shell, &mut row, Command::Play, buttons::PLAY);
    }

    fn show_command(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        row: &mut ToolbarRow,
        command: Command,
        lines: Lines,
    ) {
        let state = match command {
            _ if !self.can_run(command) => ButtonState::Disabled,
            Command::Play => ButtonState::Primary,
            _ => ButtonState::Plain,
        };
        let tip = format!("{} {}", shell.say(&format!("{}-tip", command.id())), command.keys());
        if row.button(ui, &shell.style, lines, command.id(), state).on_hover_text(tip).clicked() {
            self.run(shell, command);
        }
    }

    fn show_title(&self, ui: &mut Ui, style: &Style, area: Rect) {
        let mut facts = vec![size_of(style, GridSpec::of(&self.history.now.maze))];
        let is_kept = self.autosave.is_kept(&self.history);
        facts.extend(
            is_kept.map(|is_kept| style.say(if is_kept { "edit-kept" } else { "not-saved" })),
        );
        widgets::within(ui, area, Layout::top_down(Align::Min), |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.add(Label::new(RichText::new(style.say("edit-title")).heading()).truncate());
            ui.add(
                Label::new(RichText::new(facts.join(" · ")).color(style.palette.muted)).truncate(),
            );
        });
    }
}

fn form(button: &Response, width: f32, content: impl FnOnce(&mut Ui)) {
    widgets::drop_down(button, width, |ui| _ = Frame::new().inner_margin(6).show(ui, content));
}

/// Where the next button goes.
struct ToolbarRow {
    next: Rect,
    gap: f32,
}

impl ToolbarRow {
    fn button(
        &mut self,
        ui: &mut Ui,
        style: &Style,
        lines: Lines,
        id: &str,
        state: ButtonState,
    ) -> Response {
        let rect = self.next;
        self.next = rect.translate(vec2(rect.width(), 0.0));
        buttons::button(ui, style, rect, ButtonFace::Lines(lines), id, state)
    }

    fn divide(&mut self, ui: &Ui, style: &Style) {
        let line = self.next.y_range().shrink(10.0);
        ui.painter().vline(self.next.left() + self.gap / 2.0, line, (1.0, style.palette.line));
        self.next = self.next.translate(vec2(self.gap, 0.0));
    }
}
