//! Naming a bot, and the cards beside it: its controls, its runs and its log.

use eframe::egui::{FontId, Label, RichText, Sense, Ui};
use mazewing_core::internal::grouped;
use mazewing_core::playback::Algorithm;
use mazewing_draw::algorithm_view::short_number;

use super::Learn;
use super::notes::card;
use super::setup::MazePlan;
use crate::bot::{BotCommand, BotPlayback, LogLine};
use crate::overlays::{Dialog, Prompt};
use crate::shell::Shell;
use crate::style::Style;
use crate::widgets::{self, Emphasis};

const LOG_ROWS: f32 = 9.0;
const LOG_ROW: f32 = 17.0;

fn remark(ui: &mut Ui, text: String, colour: eframe::egui::Color32) {
    ui.add(Label::new(RichText::new(text).size(13.5).color(colour)).wrap());
}

impl Learn {
    /// Asks for the command of the bot in a lane.
    pub(super) fn ask_for_bot(&self, shell: &mut Shell, lane: usize) {
        let send = self.named_bot.callback();
        let then = move |shell: &mut Shell, line: String| match BotCommand::parse(&line) {
            Some(command) => send(shell, (lane, command)),
            None => shell.tell(shell.say("cannot-do"), shell.say("learn-bot-bad-command")),
        };
        shell.show_dialog(Dialog::Prompt(Prompt {
            title: shell.say("learn-name-bot"),
            label: shell.say("learn-bot-command"),
            text: self.setup.bot.as_ref().map(BotCommand::line).unwrap_or_default(),
            then: Box::new(then),
        }));
    }

    /// Puts a bot in a lane and plays. A maze of the screen's own gives way to a contest's.
    pub(super) fn take_bot(&mut self, shell: &mut Shell, lane: usize, command: BotCommand) {
        self.setup.bot = Some(command);
        self.setup.choose(lane, Algorithm::Bot);
        if !self.setup.is_on_own_maze() && !self.setup.has_contest_ends() {
            self.use_contest_maze(shell);
        }
        self.restart_and_play();
    }

    pub(super) fn use_contest_maze(&mut self, shell: &mut Shell) {
        self.setup.plan = MazePlan::contest(self.setup.plan.seed);
        self.replan(shell);
    }

    pub(super) fn show_bot_panel(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let Some(bot) = self.lesson.bot() else { return };
        let style = &shell.style;
        let button = |ui: &mut Ui, id: &str| {
            widgets::button(ui, style, &style.say(id), Emphasis::Plain).clicked()
        };
        let mut resets = false;
        let mut reruns = false;
        let mut renames = false;
        let mut wants_contest = false;
        card(ui, style, |ui| {
            ui.add(Label::new(RichText::new(bot.command.line()).monospace().size(12.5)).truncate());
            ui.horizontal_wrapped(|ui| {
                resets =
                    ui.add_enabled_ui(bot.can_reset(), |ui| button(ui, "learn-bot-reset")).inner;
                reruns = button(ui, "learn-bot-again");
                renames = button(ui, "learn-bot-change");
            });
            if bot.is_reset_pressed() {
                remark(ui, style.say("learn-bot-reset-pressed"), style.palette.muted);
            }
            if let Some(line) = bot.first_unknown_line() {
                remark(
                    ui,
                    style.say_with("learn-bot-unknown", &[("line", &line)]),
                    style.palette.danger,
                );
            }
            if !self.setup.has_contest_ends() {
                remark(ui, style.say("learn-bot-other-ends"), style.palette.muted);
                wants_contest = button(ui, "learn-use-contest");
            }
        });
        card(ui, style, |ui| show_runs(ui, style, bot));
        card(ui, style, |ui| show_log(ui, style, bot));
        if resets {
            bot.press_reset();
            self.clock.go_to(bot.known_steps());
            self.clock.is_playing = true;
        } else if reruns {
            self.restart_and_play();
        } else if renames {
            self.ask_for_bot(shell, 0);
        } else if wants_contest {
            self.use_contest_maze(shell);
        }
    }
}

fn show_runs(ui: &mut Ui, style: &Style, bot: &BotPlayback) {
    let score = bot.replay.simulator.score();
    let finished = grouped(score.finished_runs);
    widgets::caption(ui, &style.say_with("learn-bot-runs", &[("count", &finished)]));
    for (id, totals) in [
        ("current", Some(score.current_run)),
        ("best", score.best_run),
        ("total", Some(score.total)),
    ] {
        let Some(totals) = totals else { continue };
        let line = style.say_with(
            "learn-bot-totals",
            &[
                ("name", &style.say(&format!("learn-bot-run-{id}"))),
                ("distance", &grouped(totals.distance)),
                ("effective", &short_number(totals.effective_distance)),
                ("turns", &grouped(totals.turns)),
            ],
        );
        remark(ui, line, style.palette.text);
    }
}

/// As far as the step in view.
fn show_log(ui: &mut Ui, style: &Style, bot: &BotPlayback) {
    widgets::caption(ui, &style.say("learn-bot-log"));
    let count = bot.log_len();
    if count == 0 {
        return remark(ui, style.say("learn-bot-log-empty"), style.palette.muted);
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.spacing_mut().interact_size.y = LOG_ROW;
    let height = LOG_ROWS * LOG_ROW;
    let list = widgets::scroll_area(ui).id_salt("bot-log").hscroll(true).auto_shrink(false);
    let list = list.max_height(height).min_scrolled_height(height).stick_to_bottom(true);
    list.show_rows(ui, LOG_ROW, count, |ui, rows| {
        for LogLine { text, .. } in bot.log_lines(rows) {
            let text = RichText::new(text).font(FontId::monospace(12.5)).line_height(Some(LOG_ROW));
            // It takes the focus, so that Tab can scroll the log.
            let line = ui.add(Label::new(text).extend().sense(Sense::focusable_noninteractive()));
            if line.gained_focus() {
                ui.scroll_to_rect(line.rect.expand(LOG_ROW), None);
            }
        }
    });
}
