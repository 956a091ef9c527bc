//! The card of one lane: its algorithm, its picture and its counts.

use eframe::egui::{Align, Label, Layout, Rect, RichText, Sense, Shape, Stroke, Ui, vec2};

use mazewing_core::playback::Algorithm;
use mazewing_core::{Generator, Shape as Cells};

use super::clock::PlaybackClock;
use super::setup::LaneError;

use super::method::name_of;
use super::summary::{Count, counts, rule, status};
use super::{Learn, columns, within};
use crate::shell::Shell;
use crate::style::{Style, bold, regular};
use crate::widgets::{self, Emphasis, Icon, drop_down};

/// The height above the picture.
pub const HEADING: f32 = 44.0;
const COUNTS: f32 = 54.0;
const RULE: f32 = 62.0;
/// A card narrower than this has small type, and leaves its rule out.
const SMALL: f32 = 250.0;
/// A card that is alone has its counts and its legend beside the picture.
const SIDEBAR: f32 = 196.0;

impl Learn {
    /// The height below the picture.
    pub(super) fn working_height(&self, width: f32) -> f32 {
        COUNTS + if self.setup.races && width >= SMALL { RULE } else { 0.0 }
    }

    pub(super) fn show_card(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        rect: Rect,
        lane: usize,
        has_working: bool,
    ) {
        widgets::paint_card(ui.painter(), &shell.style.palette, rect, shell.style.palette.card);
        let is_small = rect.width() < SMALL;
        let inside = rect.shrink2(if is_small { vec2(8.0, 6.0) } else { vec2(16.0, 8.0) });
        let heading = inside.with_max_y(inside.top() + HEADING - 6.0);
        within(ui, heading, Layout::right_to_left(Align::Center), |ui| {
            self.show_heading(ui, shell, lane, is_small);
        });
        let mut body =
            inside.with_min_y(inside.top() + HEADING - 4.0).with_max_y(inside.bottom() - 6.0);
        let shown = &self.lesson.lanes[lane];
        let Some(snapshot) = shown.snapshot() else {
            return self.show_hitch(ui, shell, body, lane);
        };

        let mut legend = None;
        if !self.setup.races && !self.views.is_in_scrolling_page {
            let side = body.with_min_x(body.right() - SIDEBAR.min(0.36 * body.width()));
            show_counts(
                ui,
                &shell.style,
                side.with_max_y(side.top() + COUNTS),
                &counts(shown, snapshot),
                true,
            );
            legend = Some(side.with_min_y(side.top() + COUNTS + 10.0));
            body = body.with_max_x(side.left() - 14.0);
        } else if has_working {
            let below = body.with_min_y(body.bottom() - self.working_height(rect.width()) + 6.0);
            show_counts(
                ui,
                &shell.style,
                below.with_max_y(below.top() + COUNTS - 6.0),
                &counts(shown, snapshot),
                is_small,
            );
            if below.height() > COUNTS {
                let lines = rule(&shell.style, shown, snapshot);
                show_rule(ui, &shell.style, below.with_min_y(below.top() + COUNTS), &lines);
            }
            body = body.with_max_y(below.top() - 6.0);
        }
        let edits = self.views.show(ui, shell, body, lane, shown, self.clock.step);
        if let Some(legend) = legend {
            within(ui, legend, Layout::top_down(Align::Min), |ui| {
                self.show_legend_column(ui, &shell.style);
            });
        }
        let mut is_changed = false;
        for edit in edits {
            is_changed |= edit.apply(&mut self.setup.maze);
        }
        if is_changed {
            self.setup.make_maze_own();
            // A bot that is watched alone may have no end.
            let is_bot_alone = self.lesson.bot().is_some() && !self.setup.races;
            self.restart(if is_bot_alone { 0 } else { PlaybackClock::END });
        }
    }

    /// From the right: a way to remove the lane, its status, and its name, which opens the choice
    /// of algorithm.
    fn show_heading(&mut self, ui: &mut Ui, shell: &mut Shell, lane: usize, is_small: bool) {
        let style = &shell.style;
        let palette = style.palette;
        let method = self.lesson.lanes[lane].method;
        let name = method.title(style);
        ui.spacing_mut().item_spacing.x = if is_small { 4.0 } else { 8.0 };
        if self.lesson.lanes.len() > 2 {
            let label = style.say_with("learn-remove-lane", &[("name", &name)]);
            if widgets::icon_button(ui, style, Icon::Minus, &label, 26.0, Emphasis::Plain).clicked()
            {
                self.setup.methods_mut().remove(lane);
                return self.restart(0);
            }
        }
        if self.lesson.lanes[lane].timeline.is_ok() && !is_small {
            let (status, is_bad) = status(&self.lesson.lanes[lane]);
            let colour = match status {
                _ if is_bad => palette.danger,
                "found" | "made" if palette.is_dark => palette.text,
                "found" | "made" => palette.primary,
                _ => palette.muted,
            };
            ui.label(
                RichText::new(style.say(&format!("learn-status-{status}")))
                    .font(bold(13.5))
                    .color(colour),
            );
        }
        let room = ui.available_rect_before_wrap();
        let font = bold(if is_small { 14.5 } else { 19.0 });
        let text = widgets::line(ui.painter(), &name, font, palette.text, room.width() - 26.0);
        let rect = room.with_max_x(room.left() + text.size().x + 26.0).expand2(vec2(4.0, -2.0));
        ui.painter().galley(
            room.left_center() - vec2(0.0, text.size().y / 2.0),
            text,
            palette.text,
        );
        let tip = rect.right_center() + vec2(-15.0, 4.0);
        ui.painter().add(Shape::line(
            vec![tip - vec2(5.0, 5.0), tip, tip + vec2(5.0, -5.0)],
            Stroke::new(2.0, palette.muted),
        ));
        let response = ui.interact(rect, ui.scope_id().with(("algorithm", lane)), Sense::click());
        let label = style.say_with("learn-algorithm", &[("number", &(lane + 1)), ("name", &name)]);
        drop_down(&widgets::as_button(ui, style, response, &label, 8.0), 400.0, |ui| {
            let mut chosen = method.algorithm;
            let mut choices = self.setup.choices();
            if shell.host.start_bot.is_some() && !self.setup.generates {
                choices.push(Algorithm::Bot);
            }
            let choices = choices.into_iter().map(|it| (it, name_of(&shell.style, it)));
            if widgets::chips(ui, &shell.style, &mut chosen, choices) {
                if chosen == Algorithm::Bot {
                    self.ask_for_bot(shell, lane);
                } else {
                    self.choose(lane, chosen);
                }
                ui.close();
            } else if method.guesses() && self.setup.races {
                self.show_guess(ui, &shell.style, lane);
            }
        });
    }

    fn choose(&mut self, lane: usize, algorithm: Algorithm) {
        self.setup.choose(lane, algorithm);
        // Only another solver is sure to have the same grid.
        if !matches!(algorithm, Algorithm::Solver(_)) {
            self.views.fit();
        }
        self.restart(0);
    }

    /// Why the lane is empty, and a button that mends it.
    fn show_hitch(&mut self, ui: &mut Ui, shell: &mut Shell, rect: Rect, lane: usize) {
        let Err(error) = &self.lesson.lanes[lane].timeline else { return };
        let remedy = match error {
            LaneError::NeedsSquares => "learn-use-squares",
            LaneError::NeedsBlocks => "learn-use-blocks",
            LaneError::RunIsElsewhere => "learn-use-run",
            LaneError::BotNeedsSquares => "learn-use-contest",
            LaneError::Refused(_) => "learn-use-small",
        };
        let is_taken = within(
            ui,
            rect.with_min_y(rect.top() + 0.25 * rect.height()),
            Layout::top_down(Align::Center),
            |ui| {
                ui.add(Label::new(error.describe(shell.style.text)).wrap());
                widgets::button(ui, &shell.style, &shell.say(remedy), Emphasis::Plain).clicked()
            },
        );
        let plan = &mut self.setup.plan;
        match error {
            _ if !is_taken => return,
            LaneError::RunIsElsewhere => return self.choose(lane, Algorithm::Player),
            LaneError::NeedsBlocks if let Ok(blocks) = self.setup.maze.to_blocks() => {
                self.setup.maze = blocks.into();
                plan.blocks = true;
                self.views.fit();
                return self.restart(0);
            }
            LaneError::BotNeedsSquares => return self.use_contest_maze(shell),
            LaneError::NeedsSquares => {
                plan.shape = Cells::Square;
                plan.floors = 1;
            }
            LaneError::NeedsBlocks => {
                plan.shape = Cells::Square;
                plan.floors = 1;
                plan.generator = Generator::Cave;
            }
            LaneError::Refused(_) => {}
        }
        self.replan(shell);
    }
}

fn show_counts(ui: &mut Ui, style: &Style, rect: Rect, counts: &[Count], is_small: bool) {
    for (Count { id, figure }, place) in counts.iter().zip(columns(rect, 3, 4.0)) {
        let label = style.say(&format!("learn-count-{id}"));
        let size = (if is_small { 19.0f32 } else { 23.0 })
            .min(place.width() / (0.56 * figure.len() as f32));
        let figure_text =
            ui.painter().layout_no_wrap(figure.clone(), bold(size), style.palette.text);
        ui.painter().galley(
            place.min + vec2(0.0, 30.0 - figure_text.size().y),
            figure_text,
            style.palette.text,
        );
        let label_text = widgets::line(
            ui.painter(),
            &label,
            regular(12.5),
            style.palette.muted,
            place.width() + 3.0,
        );
        ui.painter().galley(place.min + vec2(0.0, 29.0), label_text, style.palette.muted);
        super::label_area(ui, place, &format!("{figure} {label}"));
    }
}

fn show_rule(ui: &mut Ui, style: &Style, rect: Rect, lines: &[String; 2]) {
    let palette = style.palette;
    ui.painter().rect_filled(rect, 10, palette.well);
    for (line, (top, size, colour)) in
        lines.iter().zip([(7.0, 13.5, palette.text), (29.0, 12.5, palette.muted)])
    {
        let text = widgets::line(ui.painter(), line, regular(size), colour, rect.width() - 20.0);
        ui.painter().galley(rect.min + vec2(11.0, top), text, colour);
    }
    super::label_area(ui, rect, &lines.join(". "));
}
