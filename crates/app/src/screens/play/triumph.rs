//! The celebration of a win.

use eframe::egui::{Align2, Key, Pos2, Rect, RichText, Role, Sense, Ui, WidgetInfo, vec2};
use mazewing_draw::Sprite;
use mazewing_game::{Game, Origin, Run, Stars, Victory, clock, journey};

use super::{confetti, floating_card, sequel};
use crate::shell::{Shell, today};
use crate::sprites::Pose;
use crate::style::{bold, regular};
use crate::widgets::{self, Emphasis};

/// The burst has the screen to itself for this long.
const BEFORE_THE_CARD: f32 = 0.45;

pub struct Triumph {
    victory: Victory,
    /// The time of the run that was raced.
    rival_ms: Option<u32>,
    /// When the butterfly reached the diamond.
    landed_at: Option<f64>,
}

impl Triumph {
    pub fn new(victory: Victory, rival_ms: Option<u32>) -> Self {
        Self { victory, rival_ms, landed_at: None }
    }

    /// Whether the player has had time to take in the card.
    pub fn is_settled(&self, now: f64) -> bool {
        self.landed_at.is_some_and(|landed| now - landed > 1.0)
    }

    /// `landed` is where the butterfly is, once it has arrived.
    pub fn show(
        &mut self,
        ui: &Ui,
        shell: &mut Shell,
        area: Rect,
        game: &Game,
        landed: Option<Pos2>,
    ) {
        let now = ui.input(|input| input.time);
        let age = landed.map_or(0.0, |_| (now - *self.landed_at.get_or_insert(now)) as f32);
        let age = if shell.settings().reduced_motion { f32::MAX } else { age };
        if age < confetti::SECONDS {
            landed
                .into_iter()
                .for_each(|from| confetti::paint(&ui.painter_at(ui.max_rect()), shell, from, age));
            ui.ctx().request_repaint();
        }
        let (next_id, next) = sequel::after_a_win(game);
        let is_enter = !shell.is_covered() && ui.input(|input| input.key_pressed(Key::Enter));
        if age < BEFORE_THE_CARD {
            return if is_enter {
                next(shell, game);
            };
        }
        floating_card(ui, shell, "win", area, 400.0, |ui, shell| {
            let is_perfect = Some(game.moves()) == game.par() && !game.is_hinted();
            ui.label(
                RichText::new(shell.say(if is_perfect { "win-perfect" } else { "win" }))
                    .font(bold(26.0)),
            );
            show_stars(ui, shell, game, age - BEFORE_THE_CARD);
            show_figures(ui, shell, game);
            for line in self.remarks(shell, game) {
                ui.label(RichText::new(line).color(shell.palette.muted));
            }
            ui.add_space(6.0);
            let button = widgets::wide_button(ui, shell, &shell.say(next_id), Emphasis::Primary);
            let is_unclaimed = is_enter && ui.memory(|memory| memory.focused()).is_none();
            widgets::focus_if_none(&button);
            if button.clicked() || is_unclaimed {
                next(shell, game);
            }
            show_other_buttons(ui, shell, game);
        });
    }

    fn remarks(&self, shell: &Shell, game: &Game) -> Vec<String> {
        let Victory { before, best_time, best_moves } = &self.victory;
        let record = before.as_ref().map(|before| match (best_time, best_moves) {
            (true, _) => shell.say_with("win-best-time", &[("time", &clock(before.time.value))]),
            (_, true) => shell.say_with("win-best-moves", &[("moves", &before.moves.value)]),
            _ => shell.say_with("win-record-stands", &[("time", &clock(before.time.value))]),
        });
        let race = self.rival_ms.map(|rival| {
            let gap = format!("{:.1}", f64::from(rival.abs_diff(game.elapsed_ms())) / 1000.0);
            shell.say_with(
                if game.elapsed_ms() < rival { "win-ahead" } else { "win-behind" },
                &[("seconds", &gap)],
            )
        });
        let days = shell.profile.records().streak(today());
        let streak = (matches!(game.origin(), Origin::Daily(_)) && days > 0)
            .then(|| shell.say_with("daily-streak", &[("days", &days)]));
        [record, race, streak].into_iter().flatten().collect()
    }
}

/// Each star with what earns it, so that a missing one explains itself.
fn show_stars(ui: &mut Ui, shell: &Shell, game: &Game, age: f32) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 88.0), Sense::hover());
    let (stars, most) = (game.stars(), Stars::allowance(game.par().unwrap_or_default()));
    let reasons = [
        shell.say("star-finished"),
        shell.say("star-unhinted"),
        shell.say_with("star-near-par", &[("moves", &most)]),
    ];
    for (index, (is_earned, reason)) in
        [true, stars.unhinted, stars.near_par].into_iter().zip(reasons).enumerate()
    {
        let centre = rect.center_top() + vec2((index as f32 - 1.0) * rect.width() / 3.0, 32.0);
        let share = ((age - 0.18 * index as f32) / 0.3).clamp(0.0, 1.0);
        shell.sprites.paint(ui.painter(), Sprite::Star(false), centre, 58.0);
        if is_earned {
            let size = 58.0 * (1.0 + 0.6 * (1.0 - share).powi(2));
            shell.sprites.pose(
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
            shell.palette.muted,
        );
    }
    response.widget_info(|| {
        WidgetInfo::labeled(
            Role::Label,
            true,
            shell.say_with("stars", &[("count", &stars.count())]),
        )
    });
}

fn show_figures(ui: &mut Ui, shell: &Shell, game: &Game) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 68.0), Sense::hover());
    ui.painter().rect_filled(rect, 12, shell.palette.well);
    let figures = [
        (clock(game.elapsed_ms()), shell.say("time")),
        (game.moves().to_string(), shell.say_with("moves", &[("count", &game.moves())])),
        (game.par().unwrap_or_default().to_string(), shell.say("par")),
    ];
    for (index, (figure, unit)) in figures.iter().enumerate() {
        let at = rect.center() + vec2((index as f32 - 1.0) * rect.width() / 3.0, 8.0);
        ui.painter().text(at, Align2::CENTER_BOTTOM, figure, bold(24.0), shell.palette.text);
        ui.painter().text(
            at - vec2(0.0, 2.0),
            Align2::CENTER_TOP,
            unit,
            regular(13.5),
            shell.palette.muted,
        );
    }
    let label = figures.map(|(figure, unit)| format!("{figure} {unit}")).join(", ");
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &label));
}

fn show_other_buttons(ui: &mut Ui, shell: &mut Shell, game: &Game) {
    type Act = fn(&mut Shell, &Game);
    let with_a_code: [(&str, Act); 3] = [
        ("watch-replay", |shell, game| Run::of(game).into_iter().for_each(|run| shell.watch(run))),
        ("copy-result", |shell, game| shell.copy(result_line(shell, game))),
        ("save-run", |shell, game| Run::of(game).into_iter().for_each(|run| shell.save_run(&run))),
    ];
    let again: (&str, Act) = ("play-again", |shell, game| shell.play(game.restarted(), None));
    let has_more_levels =
        matches!(game.origin(), Origin::Journey(level) if level != journey::LEVELS.end());
    let map = has_more_levels.then_some(("journey-map", sequel::another as Act));
    let buttons: Vec<_> = [again]
        .into_iter()
        .chain(with_a_code.into_iter().filter(|_| game.code().is_some()))
        .chain(map)
        .collect();
    for row in buttons.chunks(2) {
        ui.columns(row.len(), |columns| {
            for (ui, (id, act)) in columns.iter_mut().zip(row) {
                if widgets::wide_button(ui, shell, &shell.say(id), Emphasis::Plain).clicked() {
                    act(shell, game);
                }
            }
        });
    }
}

/// One line to send to a friend, who can paste it whole to play the same maze.
fn result_line(shell: &Shell, game: &Game) -> String {
    let (grid, count) = (game.maze().grid(), usize::from(game.stars().count()));
    let (title, remark) = game.origin().titles((grid.rows(), grid.cols()), &shell.text);
    shell.say_with(
        "result-line",
        &[
            ("title", &format!("{title} {remark}").trim()),
            ("stars", &("★".repeat(count) + &"☆".repeat(3 - count))),
            ("time", &clock(game.elapsed_ms())),
            ("moves", &game.moves()),
            ("par", &game.par().unwrap_or_default()),
            ("code", &game.code().unwrap_or_default()),
        ],
    )
}
