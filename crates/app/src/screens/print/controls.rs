//! Labelled controls. Each takes the name of its label in the catalogue.

use std::fmt::Display;
use std::ops::RangeInclusive;

use eframe::egui::collapsing_header::CollapsingState;
use eframe::egui::emath::Numeric;
use eframe::egui::{
    Align, Align2, ComboBox, DragValue, Layout, ScrollArea, Sense, Slider, TextEdit, TextStyle, Ui,
    vec2,
};
use mazewing_files::print::MAX_TEXT;

use super::choices::PrintChoices;
use super::presets::Preset;
use crate::shell::Shell;
use crate::style::bold;
use crate::widgets::{self, Emphasis, Icon};

pub const MM: &str = " mm";
const LABEL_WIDTH: f32 = 104.0;
const NUMBER_WIDTH: f32 = 74.0;

pub struct Controls<'a> {
    pub ui: &'a mut Ui,
    pub shell: &'a Shell,
}

impl Controls<'_> {
    pub fn card(&mut self, content: impl FnOnce(&mut Controls<'_>)) {
        let shell = self.shell;
        widgets::card(self.ui, shell.style.palette, |ui| content(&mut Controls { ui, shell }));
    }

    /// A card that shows only its title until it is opened.
    pub fn folded(&mut self, id: &str, content: impl FnOnce(&mut Controls<'_>)) {
        let shell = self.shell;
        let frame = widgets::card_frame(&shell.style.palette).inner_margin(vec2(18.0, 8.0));
        frame.show(self.ui, |ui| {
            ui.set_width(ui.available_width());
            let mut state =
                CollapsingState::load_with_default_open(ui.ctx(), ui.make_persistent_id(id), false);
            // The whole width opens it, since a finger would miss the words.
            let (rect, header) =
                ui.allocate_exact_size(vec2(ui.available_width(), 32.0), Sense::click());
            let title = shell.say(id);
            let colour = shell.style.palette.text;
            ui.painter().text(rect.left_center(), Align2::LEFT_CENTER, &title, bold(14.5), colour);
            let icon = if state.is_open() { Icon::Minus } else { Icon::Plus };
            icon.paint(
                ui.painter(),
                rect.right_center() - vec2(10.0, 0.0),
                13.0,
                shell.style.palette.muted,
            );
            let header = widgets::as_button(ui, &shell.style, header, &title, 8.0);
            ui.ctx().accesskit_node_builder(header.id, |node| node.set_expanded(state.is_open()));
            if header.clicked() {
                state.toggle(ui);
            }
            state.show_body_unindented(ui, |ui| {
                content(&mut Controls { ui, shell });
                ui.add_space(4.0);
            });
        });
        self.ui.add_space(8.0);
    }

    pub fn chips<T: PartialEq + Copy>(
        &mut self,
        id: &str,
        chosen: &mut T,
        choices: impl IntoIterator<Item = (T, String)>,
    ) {
        widgets::caption(self.ui, &self.shell.say(id));
        widgets::chips(self.ui, &self.shell.style, chosen, choices);
    }

    pub fn presets<P: Preset>(&mut self, id: &str, choices: &mut PrintChoices) {
        let shell = self.shell;
        let current = P::ALL.iter().copied().find(|preset| preset.describes(choices));
        let mut chosen = current;
        let offered = P::ALL.iter().map(|&preset| (Some(preset), shell.say(preset.label_id())));
        self.chips(id, &mut chosen, offered);
        if let Some(preset) = chosen.filter(|_| chosen != current) {
            preset.apply(choices);
        }
    }

    /// Controls side by side, in as many rows as they need.
    pub fn wrapped(&mut self, content: impl FnOnce(&mut Controls<'_>)) {
        let shell = self.shell;
        self.ui.horizontal_wrapped(|ui| content(&mut Controls { ui, shell }));
    }

    /// True if it was pressed.
    pub fn button(&mut self, id: &str) -> bool {
        widgets::button(self.ui, &self.shell.style, &self.shell.say(id), Emphasis::Plain).clicked()
    }

    pub fn remark(&mut self, id: &str) {
        self.ui.weak(self.shell.say(id));
    }

    /// A tick for each of `all`, labelled `prefix` and its name. The last one cannot be removed.
    pub fn ticks<T: Copy + PartialEq + Display>(
        &mut self,
        id: &str,
        chosen: &mut Vec<T>,
        all: &[T],
        prefix: &str,
    ) {
        widgets::caption(self.ui, &self.shell.say(id));
        self.wrapped(|form| {
            let is_ticked = |choice: &T| {
                let mut is_ticked = chosen.contains(choice);
                form.check(&format!("{prefix}{choice}"), &mut is_ticked);
                is_ticked
            };
            let ticked: Vec<T> = all.iter().copied().filter(is_ticked).collect();
            if !ticked.is_empty() {
                *chosen = ticked;
            }
        });
    }

    /// Text of several lines and up to `limit` characters, which scrolls past `rows`.
    pub fn paragraph(
        &mut self,
        id: &str,
        value: &mut String,
        hint: &str,
        rows: usize,
        limit: usize,
    ) {
        let label = self.ui.label(self.shell.say(id));
        let line = self.ui.text_style_height(&TextStyle::Body);
        let height = line * (rows as f32 + 0.5) + 10.0;
        let area =
            ScrollArea::vertical().id_salt(id).min_scrolled_height(height).max_height(height);
        area.show(self.ui, |ui| {
            let field = TextEdit::multiline(value).char_limit(limit).hint_text(hint);
            let field = field.desired_rows(rows).margin(vec2(8.0, 5.0));
            ui.add(field.desired_width(f32::INFINITY)).labelled_by(label.id);
        });
    }

    pub fn check(&mut self, id: &str, value: &mut bool) {
        self.ui.checkbox(value, self.shell.say(id));
    }

    /// A label, and beside it what `content` adds, which is given the label's id.
    fn row(&mut self, id: &str, content: impl FnOnce(&mut Ui, eframe::egui::Id)) {
        let text = self.shell.say(id);
        self.ui.horizontal(|ui| {
            let size = vec2(LABEL_WIDTH, ui.spacing().interact_size.y);
            let label =
                ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
                    ui.set_min_width(LABEL_WIDTH);
                    ui.label(text)
                });
            content(ui, label.inner.id);
        });
    }

    /// `unit` follows the number.
    pub fn slider<N: Numeric>(
        &mut self,
        id: &str,
        value: &mut N,
        range: RangeInclusive<N>,
        unit: &str,
    ) {
        self.row(id, |ui, label| {
            ui.spacing_mut().slider_width =
                (ui.available_width() - NUMBER_WIDTH - 2.0 * ui.spacing().item_spacing.x).max(40.0);
            let is_long = range.end().to_f64() > 500.0;
            let decimals = usize::from(!N::INTEGRAL);
            ui.add(
                Slider::new(value, range.clone())
                    .show_value(false)
                    .logarithmic(is_long)
                    .max_decimals(decimals),
            )
            .labelled_by(label);
            let number = DragValue::new(value)
                .range(range)
                .suffix(unit)
                .max_decimals(decimals)
                .update_while_editing(false);
            ui.add_sized(vec2(NUMBER_WIDTH, 30.0), number).labelled_by(label);
        });
    }

    /// A tick that turns an automatic value into `first`, which `content` then sets.
    pub fn optional<T>(
        &mut self,
        id: &str,
        value: &mut Option<T>,
        first: T,
        content: impl FnOnce(&mut Self, &mut T),
    ) {
        let mut is_set = value.is_some();
        self.check(id, &mut is_set);
        *value = is_set.then(|| value.take().unwrap_or(first));
        if let Some(value) = value {
            content(self, value);
        }
    }

    /// A length that is automatic unless `id` is ticked. Its slider's label is `id` and `-value`.
    pub fn length(
        &mut self,
        id: &str,
        value: &mut Option<f64>,
        first: f64,
        range: RangeInclusive<f64>,
    ) {
        self.optional(id, value, first, |form, length| {
            form.slider(&format!("{id}-value"), length, range, MM);
        });
    }

    pub fn colour(&mut self, id: &str, value: &mut Option<[u8; 3]>, first: [u8; 3]) {
        let shell = self.shell;
        self.ui.horizontal(|ui| {
            Controls { ui, shell }.optional(id, value, first, |controls, colour| {
                let response = controls.ui.color_edit_button_srgb(colour);
                controls.ui.ctx().accesskit_node_builder(response.id, |node| {
                    node.set_label(shell.say("print-colour"));
                });
            });
        });
    }

    pub fn text(&mut self, id: &str, value: &mut String, hint: &str) {
        self.row(id, |ui, label| {
            let field = TextEdit::singleline(value)
                .char_limit(MAX_TEXT)
                .hint_text(hint)
                .margin(vec2(8.0, 5.0));
            ui.add(field.desired_width(f32::INFINITY)).labelled_by(label);
        });
    }

    /// A number too large for a slider. What is typed counts whenever it is one.
    pub fn seed(&mut self, id: &str, value: &mut u64) {
        self.row(id, |ui, label| {
            let field = ui.scope_id().with(id);
            let typed = ui
                .data(|data| data.get_temp(field))
                .filter(|_| ui.memory(|memory| memory.has_focus(field)));
            let mut text: String = typed.unwrap_or_else(|| value.to_string());
            let edit = TextEdit::singleline(&mut text)
                .id(field)
                .margin(vec2(8.0, 5.0))
                .desired_width(f32::INFINITY);
            ui.add(edit).labelled_by(label);
            *value = text.trim().parse().unwrap_or(*value);
            ui.data_mut(|data| _ = data.insert_temp(field, text));
        });
    }

    pub fn menu<T: PartialEq + Copy>(
        &mut self,
        id: &str,
        chosen: &mut T,
        choices: impl IntoIterator<Item = (T, String)>,
    ) {
        let choices: Vec<(T, String)> = choices.into_iter().collect();
        let shown =
            choices.iter().find(|(choice, _)| choice == chosen).map_or("", |(_, name)| name);
        self.row(id, |ui, label| {
            let menu = ComboBox::from_id_salt(id)
                .selected_text(shown)
                .width(ui.available_width())
                .truncate();
            let opened = menu.show_ui(ui, |ui| {
                for (choice, name) in &choices {
                    ui.selectable_value(chosen, *choice, name);
                }
            });
            opened.response.labelled_by(label);
        });
    }
}
