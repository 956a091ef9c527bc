//! The words beside one algorithm: this step, the pseudocode, the waiting cells and what it costs.

use eframe::egui::{
    Frame, Label, Margin, Rect, RichText, Role, Sense, StrokeKind, Ui, WidgetInfo, vec2,
};
use mazewing_core::Cell;
use mazewing_core::internal::grouped;
use mazewing_core::playback::{Algorithm, FrontierKind, Snapshot};
use mazewing_draw::algorithm_view::short_number;

use super::{Learn, bot_words, columns, narration};
use crate::shell::Shell;
use crate::style::{Style, bold, regular};
use crate::widgets;

const LIST_ROWS: usize = 3;
const LIST_ROW: f32 = 26.0;
/// Two lines, so that what lies below stays still as the sentences change.
const SENTENCE_HEIGHT: f32 = 42.0;

pub fn card(ui: &mut Ui, style: &Style, content: impl FnOnce(&mut Ui)) {
    widgets::card_frame(&style.palette).inner_margin(Margin::symmetric(16, 12)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 5.0;
        content(ui);
    });
    ui.add_space(4.0);
}

impl Learn {
    /// What the last step of the first lane did.
    pub(super) fn sentence(&self, style: &Style) -> Option<String> {
        let lane = &self.lesson.lanes[0];
        match &lane.bot {
            Some(bot) => Some(bot_words::sentence(style, bot)),
            None => Some(narration::sentence(lane.snapshot()?, style.text)),
        }
    }

    pub(super) fn show_notes(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let method = self.lesson.lanes[0].method;
        let algorithm = method.algorithm;
        let Some(snapshot) = self.lesson.lanes[0].snapshot() else {
            return show_about(ui, &shell.style, algorithm);
        };
        card(ui, &shell.style, |ui| {
            if !self.views.is_in_scrolling_page {
                widgets::caption(ui, &shell.say("learn-this-step"));
            }
            ui.scope(|ui| {
                ui.set_min_height(SENTENCE_HEIGHT);
                ui.add(Label::new(self.sentence(&shell.style).unwrap_or_default()).wrap());
            });
            if is_ours(algorithm) {
                show_pseudocode(ui, &shell.style, snapshot);
            }
            if let Some(note) = narration::terrain_note(snapshot, shell.style.text) {
                ui.add(
                    Label::new(RichText::new(note).size(13.5).color(shell.style.palette.muted))
                        .wrap(),
                );
            }
        });
        if let Some(turns) = algorithm.frontier_kind() {
            card(ui, &shell.style, |ui| show_list(ui, &shell.style, snapshot, turns));
        }
        if method.guesses() {
            card(ui, &shell.style, |ui| self.show_guess(ui, &shell.style, 0));
        }
        self.show_bot_panel(ui, shell);
        if self.views.is_in_scrolling_page {
            card(ui, &shell.style, |ui| {
                self.show_legend(ui, shell);
                self.show_meaning_of_numbers(ui, &shell.style);
            });
        }
        show_about(ui, &shell.style, algorithm);
    }
}

fn is_ours(algorithm: Algorithm) -> bool {
    matches!(algorithm, Algorithm::Generator(_) | Algorithm::Solver(_))
}

fn show_about(ui: &mut Ui, style: &Style, algorithm: Algorithm) {
    if is_ours(algorithm) {
        card(ui, style, |ui| {
            widgets::caption(ui, &style.say("learn-about"));
            ui.add(
                Label::new(
                    RichText::new(style.say(&format!("learn-about-{}", algorithm.name())))
                        .size(13.5),
                )
                .wrap(),
            );
        });
    }
}

/// The lines that the last step ran have a bar beside them and a tint behind.
fn show_pseudocode(ui: &mut Ui, style: &Style, snapshot: &Snapshot) {
    let palette = style.palette;
    let (running, _) = narration::cue(snapshot);
    let code = style.say(&format!("learn-code-{}", snapshot.state().algorithm().name()));
    Frame::new().fill(palette.well).corner_radius(10).inner_margin(Margin::symmetric(0, 6)).show(
        ui,
        |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for (number, line) in (1..).zip(code.lines()) {
                let words = line.trim_start();
                let is_running = running.contains(&number);
                let width = ui.available_width();
                let indent = 30.0 + 7.0 * (line.len() - words.len()) as f32;
                let text = ui.painter().layout(
                    words.into(),
                    regular(14.0),
                    palette.text,
                    width - indent - 6.0,
                );
                let (rect, response) =
                    ui.allocate_exact_size(vec2(width, text.size().y + 3.0), Sense::hover());
                if is_running {
                    ui.painter().rect_filled(
                        rect,
                        0,
                        palette.well.lerp_to_gamma(palette.accent, 0.22),
                    );
                    ui.painter().rect_filled(rect.with_max_x(rect.left() + 4.0), 0, palette.accent);
                }
                let figure =
                    ui.painter().layout_no_wrap(number.to_string(), regular(12.0), palette.muted);
                ui.painter().galley(rect.min + vec2(12.0, 3.5), figure, palette.muted);
                ui.painter().galley(rect.min + vec2(indent, 1.5), text, palette.text);
                let label = || {
                    if is_running {
                        style.say_with("learn-running", &[("line", &words)])
                    } else {
                        words.into()
                    }
                };
                response.widget_info(|| WidgetInfo::labeled(Role::Label, true, label()));
            }
        },
    );
}

fn show_list(ui: &mut Ui, style: &Style, snapshot: &Snapshot, turns: FrontierKind) {
    let frontier = snapshot.state().frontier();
    let title = style.say(match turns {
        FrontierKind::Queue => "learn-list-queue",
        FrontierKind::Stack => "learn-list-stack",
        FrontierKind::Heap => "learn-list-heap",
        FrontierKind::Bag => "learn-list-bag",
    });
    widgets::caption(ui, &title);
    let height = LIST_ROWS as f32 * (LIST_ROW + 4.0);
    let grid = snapshot.maze().grid();
    let is_long = grid.rows().max(grid.cols()) > 100 || grid.floors() > 1;
    let across = ((ui.available_width() / if is_long { 112.0 } else { 84.0 }) as usize).max(1);
    let count = match frontier.len() {
        0 => style.say("learn-list-empty"),
        waiting => style.say_with("learn-list-count", &[("count", &grouped(waiting as u64))]),
    };
    ui.label(RichText::new(count).size(12.5).color(style.palette.muted));
    ui.spacing_mut().item_spacing.y = 4.0;
    let list = widgets::scroll_area(ui)
        .id_salt("frontier")
        .auto_shrink(false)
        .max_height(height)
        .min_scrolled_height(height);
    list.show_rows(ui, LIST_ROW, frontier.len().div_ceil(across), |ui, rows| {
        let entries = frontier.next((rows.end * across).min(frontier.len()));
        for row in entries.chunks(across).skip(rows.start) {
            // It takes the focus, so that Tab can scroll the list.
            let (line, response) = ui.allocate_exact_size(
                vec2(ui.available_width(), LIST_ROW),
                Sense::focusable_noninteractive(),
            );
            let mut labels = Vec::new();
            for (entry, rect) in row.iter().zip(columns(line, across, 4.0)) {
                labels.push(paint_entry(ui, style, snapshot, rect, entry.cell, entry.priority));
            }
            response.widget_info(|| WidgetInfo::labeled(Role::Label, true, labels.join(", ")));
            if response.has_focus() {
                ui.painter().rect_stroke(line, 5, (2.0, style.palette.accent), StrokeKind::Inside);
                ui.scroll_to_rect(line.expand2(vec2(0.0, LIST_ROW)), None);
            }
        }
    });
}

/// One waiting cell. It returns the same in words.
fn paint_entry(
    ui: &Ui,
    style: &Style,
    snapshot: &Snapshot,
    rect: Rect,
    cell: Cell,
    priority: Option<f64>,
) -> String {
    let palette = style.palette;
    let state = snapshot.state();
    let value = match (state.algorithm(), priority) {
        (Algorithm::Generator(_), Some(weight)) => format!(".{:02}", (weight * 100.0) as u32),
        _ => priority
            .or(state.score(cell).map(|score| score.cost))
            .map(short_number)
            .unwrap_or_default(),
    };
    let place = narration::place(snapshot, cell);
    let is_from_goal = state.is_from_goal(cell);
    let fill =
        palette.well.lerp_to_gamma(palette.line, if palette.is_outlined { 0.2 } else { 0.5 });
    let painter = ui.painter();
    painter.rect_filled(rect, if is_from_goal { 13 } else { 5 }, fill);
    let figure = painter.layout_no_wrap(value.clone(), bold(12.5), palette.text);
    let name = widgets::line(
        painter,
        &place,
        regular(12.5),
        palette.text,
        rect.width() - figure.size().x - 10.0,
    );
    painter.galley(rect.left_center() + vec2(5.0, -name.size().y / 2.0), name, palette.text);
    painter.galley(
        rect.right_center() - vec2(5.0 + figure.size().x, figure.size().y / 2.0),
        figure,
        palette.text,
    );
    let side = if is_from_goal { style.say("learn-list-from-goal") } else { String::new() };
    format!("{place} {value} {side}").trim_end().into()
}
