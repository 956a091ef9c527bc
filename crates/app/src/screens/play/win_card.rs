//! The celebration of a win.

use eframe::egui::{Align2, Key, Pos2, Rect, RichText, Role, Sense, Ui, WidgetInfo, vec2};
use mazewing_draw::Sprite;
use mazewing_game::{Controller, Game, Origin, Run, Stars, Win, clock, journey, next, result_line};

use super::confetti;
use crate::navigation::Route;
use crate::shell::Shell;
use crate::sprites::Pose;
use crate::style::{Style, bold, regular};
use crate::widgets::{self, Emphasis};

/// The burst has the screen to itself for this long.
const BEFORE_THE_CARD: f32 = 0.45;

#[derive(Default)]
pub struct WinCard {
    /// When the butterfly reached the diamond.
    landed_at: Option<f64>,
    is_showing: bool,
}

impl WinCard {
    pub fn is_showing(&self) -> bool {
        self.is_showing
    }

    /// Whether the player has had time to take in the card.
    pub fn is_settled(&self, now: f64) -> bool {
        self.landed_at.is_some_and(|landed| now - landed > 1.0)
    }

    /// `landed` is where the butterfly is, once it has arrived. True if the player asks to play the
    /// same maze again.
    pub fn show(
        &mut self,
        ui: &Ui,
        shell: &mut Shell,
        area: Rect,
        controller: &Controller,
        landed: Option<Pos2>,
    ) -> bool {
        let Some(win) = controller.win() else { return false };
        let game = controller.game();
        let now = ui.input(|input| input.time);
        if landed.is_some() && self.landed_at.is_none() {
            self.landed_at = Some(now);
        }
        let age = self.landed_at.map_or(0.0, |landed_at| (now - landed_at) as f32);
        let age = if shell.settings().reduced_motion { f32::MAX } else { age };
        if age < confetti::SECONDS {
            if let Some(from) = landed {
                confetti::paint(&ui.painter_at(ui.max_rect()), shell, from, age);
            }
            ui.ctx().request_repaint();
        }
        let is_enter = !shell.is_covered() && ui.input(|input| input.key_pressed(Key::Enter));
        if age < BEFORE_THE_CARD {
            if is_enter {
                go_on(shell, game);
            }
            return false;
        }
        let age = age - BEFORE_THE_CARD;
        self.is_showing = true;
        let is_sideways = widgets::is_sideways(ui);
        let mut plays_again = false;
        let palette = shell.style.palette;
        widgets::floating_card(
            ui,
            palette,
            "win",
            area,
            if is_sideways { 660.0 } else { 400.0 },
            |ui| {
                if is_sideways {
                    ui.columns(2, |columns| {
                        columns[0].vertical_centered(|ui| show_result(ui, &shell.style, game, age));
                        plays_again = columns[1]
                            .vertical_centered(|ui| show_choices(ui, shell, game, win, is_enter))
                            .inner;
                    });
                } else {
                    show_result(ui, &shell.style, game, age);
                    plays_again = show_choices(ui, shell, game, win, is_enter);
                }
            },
        );
        plays_again
    }
}

fn go_on(shell: &mut Shell, game: &Game) {
    match next::after_win(game, shell.fresh_seed(), |_| true) {
        Some(source) => shell.play(source),
        None => shell.open(Route::Journey),
    }
}

fn show_result(ui: &mut Ui, style: &Style, game: &Game, age: f32) {
    let is_perfect = Some(game.cost()) == game.par() && !game.is_hinted();
    let size = if ui.available_width() < 320.0 { 22.0 } else { 26.0 };
    ui.label(
        RichText::new(style.say(if is_perfect { "win-perfect" } else { "win" })).font(bold(size)),
    );
    show_stars(ui, style, game, age);
    show_figures(ui, style, game);
}

/// The remarks on the win, and the buttons. True if Play again was pressed.
fn show_choices(ui: &mut Ui, shell: &mut Shell, game: &Game, win: &Win, is_enter: bool) -> bool {
    let remarks = win.remarks(game, shell.profile.records(), shell.today(), &shell.style.text);
    for line in remarks {
        ui.label(RichText::new(line).color(shell.style.palette.muted));
    }
    ui.add_space(6.0);
    let next_id = match game.origin() {
        Origin::Journey(level) if level == journey::LEVELS.end() => "journey-map",
        Origin::Journey(_) => "next-level",
        _ => "next-maze",
    };
    let button = widgets::wide_button(ui, &shell.style, &shell.say(next_id), Emphasis::Primary);
    let is_unclaimed = is_enter && ui.memory(|memory| memory.focused()).is_none();
    widgets::focus_if_none(&button);
    if button.clicked() || is_unclaimed {
        go_on(shell, game);
    }
    let mut ids = vec!["play-again"];
    if game.code().is_some() {
        ids.extend(["watch-replay", "copy-result", "save-run"]);
    }
    if next_id == "next-level" {
        ids.push("journey-map");
    }
    let pressed = show_in_pairs(ui, &shell.style, &ids);
    match (pressed, pressed.and_then(|_| Run::of(game))) {
        (Some("watch-replay"), Some(run)) => shell.watch(run),
        (Some("save-run"), Some(run)) => shell.save_run(&run),
        (Some("copy-result"), _) => {
            shell.copy(result_line(game, shell.host.site.as_deref(), &shell.style.text));
        }
        (Some("journey-map"), _) => shell.open(Route::Journey),
        _ => {}
    }
    pressed == Some("play-again")
}

/// A button for each message, two to a row. It returns the one that was pressed.
fn show_in_pairs(ui: &mut Ui, style: &Style, ids: &[&'static str]) -> Option<&'static str> {
    let mut pressed = None;
    for row in ids.chunks(2) {
        ui.columns(row.len(), |columns| {
            for (ui, &id) in columns.iter_mut().zip(row) {
                if widgets::wide_button(ui, style, &style.say(id), Emphasis::Plain).clicked() {
                    pressed = Some(id);
                }
            }
        });
    }
    pressed
}

/// Each star with what earns it, so that a missing one explains itself.
fn show_stars(ui: &mut Ui, style: &Style, game: &Game, age: f32) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 88.0), Sense::hover());
    let stars = game.stars();
    let most = Stars::allowance(game.par().unwrap_or_default());
    let reasons = [
        style.say("star-finished"),
        style.say("star-unhinted"),
        style.say_with(
            if game.maze().has_terrain() { "star-near-par-cost" } else { "star-near-par" },
            &[("moves", &most)],
        ),
    ];
    for (index, (is_earned, reason)) in
        [true, stars.unhinted, stars.near_par].into_iter().zip(reasons).enumerate()
    {
        let centre = rect.center_top() + vec2((index as f32 - 1.0) * rect.width() / 3.0, 32.0);
        let share = ((age - 0.18 * index as f32) / 0.3).clamp(0.0, 1.0);
        style.sprites.paint(ui.painter(), Sprite::Star(false), centre, 58.0);
        if is_earned {
            let size = 58.0 * (1.0 + 0.6 * (1.0 - share).powi(2));
            style.sprites.pose(
                ui.painter(),
                Sprite::Star(true),
                Pose { opacity: share, ..Pose::at(centre, size) },
            );
        }
        ui.painter().text(
            centre + vec2(0.0, 34.0),
            Align2::CENTER_TOP,
            reason,
            regular(13.0),
            style.palette.muted,
        );
    }
    response.widget_info(|| {
        WidgetInfo::labeled(
            Role::Label,
            true,
            style.say_with("stars", &[("count", &stars.count())]),
        )
    });
}

fn show_figures(ui: &mut Ui, style: &Style, game: &Game) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 68.0), Sense::hover());
    ui.painter().rect_filled(rect, 12, style.palette.well);
    let figures = [
        (clock(game.elapsed_ms()), style.say("time")),
        (game.cost().to_string(), game.cost_unit(&style.text)),
        (game.par().unwrap_or_default().to_string(), style.say("par")),
    ];
    for (index, (figure, unit)) in figures.iter().enumerate() {
        let at = rect.center() + vec2((index as f32 - 1.0) * rect.width() / 3.0, 8.0);
        ui.painter().text(at, Align2::CENTER_BOTTOM, figure, bold(24.0), style.palette.text);
        ui.painter().text(
            at - vec2(0.0, 2.0),
            Align2::CENTER_TOP,
            unit,
            regular(13.5),
            style.palette.muted,
        );
    }
    let label = figures.map(|(figure, unit)| format!("{figure} {unit}")).join(", ");
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &label));
}
