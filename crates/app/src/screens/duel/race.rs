//! The race itself: one maze, with a player at each end of the screen.

use std::f32::consts::PI;
use std::time::Duration;

use eframe::egui::epaint::TextShape;
use eframe::egui::{
    Align2, Color32, FontId, Id, Painter, Pos2, Rect, RichText, Role, Sense, Stroke, Ui,
    WidgetInfo, vec2,
};
use mazewing_draw::Sprite;
use mazewing_game::{Duel, DuelPhase, Effect, describe_effect, describe_place};

use super::input::{DuelInput, Steer};
use crate::board::{Avatar, Markers, scene_of, step_seconds};
use crate::shell::Shell;
use crate::sound::Cue;
use crate::style::{Style, bold, hex, regular};
use crate::view::{Projection, Tiles, paint_line};
use crate::widgets::{self, Emphasis};

/// Told apart with any colour vision, and by their numbers too.
const COLOURS: [Color32; 2] = [hex(0xd9480f), hex(0x1c64c8)];
/// Keys that were meant for the race must not press the buttons of its result.
const BEFORE_THE_CARD: Duration = Duration::from_millis(900);

pub enum AfterTheRace {
    Rematch,
    ChangeSetup,
}

pub struct Race {
    duel: Duel,
    input: DuelInput,
    avatars: [Avatar; 2],
    tiles: Tiles,
    /// The phase of the last frame, and when it began.
    phase: Option<(DuelPhase, Duration)>,
}

fn name_of(style: &Style, player: usize) -> String {
    style.say_with("duel-player", &[("player", &(player + 1))])
}

impl Race {
    pub fn new(duel: Duel) -> Self {
        Self {
            avatars: duel.games().each_ref().map(Avatar::new),
            duel,
            input: DuelInput::default(),
            tiles: Tiles::default(),
            phase: None,
        }
    }

    pub fn is_running(&self) -> bool {
        matches!(self.phase, Some((DuelPhase::Countdown(_) | DuelPhase::Racing, _)))
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<AfterTheRace> {
        if self.is_running() && !shell.is_covered() {
            self.take_input(ui, shell);
        }
        let (phase, age) = self.follow_phase(shell);
        let all = ui.max_rect().shrink(8.0);
        let is_upright = all.height() > all.width();
        let board = all.shrink2(if is_upright {
            vec2(0.0, 78.0)
        } else {
            vec2((0.16 * all.width()).min(190.0), 0.0)
        });
        let response = ui.interact(ui.max_rect(), Id::unique("race"), Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, shell.say("maze")));
        let ends = match is_upright {
            true => [all.with_min_y(board.bottom()), all.with_max_y(board.top())],
            false => [all.with_max_x(board.left()), all.with_min_x(board.right())],
        };
        for (player, end) in ends.into_iter().enumerate() {
            self.paint_score(
                ui,
                &shell.style,
                player,
                end,
                is_upright && player == 1 && shell.style.is_touch,
            );
        }
        if let DuelPhase::Countdown(seconds) = phase {
            ui.painter().text(
                board.center(),
                Align2::CENTER_CENTER,
                seconds,
                bold(120.0),
                shell.style.palette.primary,
            );
            ui.ctx().request_repaint_after(Duration::from_millis(50));
            return None;
        }
        self.paint_maze(ui, shell, board);
        match phase {
            DuelPhase::RoundWon(_) | DuelPhase::Over(_) if age < BEFORE_THE_CARD => {
                ui.ctx().request_repaint();
            }
            DuelPhase::RoundWon(winner) | DuelPhase::Over(winner) => {
                return self.show_result(ui, shell, board, phase, winner);
            }
            _ => {}
        }
        None
    }

    fn take_input(&mut self, ui: &Ui, shell: &mut Shell) {
        for event in ui.input(|input| input.events.clone()) {
            if let Some(steer) = self.input.read(ui, &event, &self.duel) {
                self.steer(shell, &steer);
            }
        }
        let step = step_seconds(self.duel.games()[0].maze(), shell.settings().speed_percent);
        for player in 0..2 {
            if let Some(steer) = self.input.due(ui, player, &self.duel, step) {
                self.steer(shell, &steer);
            }
        }
    }

    fn steer(&mut self, shell: &mut Shell, &Steer { player, direction, flies }: &Steer) {
        let effect = self.duel.steer(player, direction, flies, shell.now());
        let game = &self.duel.games()[player];
        self.avatars[player].follow(game);
        if matches!(effect, Effect::Moved(_) | Effect::Wall) {
            let line = format!(
                "{}: {}",
                name_of(&shell.style, player),
                describe_effect(game, effect, &shell.style.text)
            );
            shell.announcer.say_latest("race", line);
            shell.sound(if effect == Effect::Wall { Cue::Bump } else { Cue::Step });
        }
    }

    /// Tells of a new phase. It returns the phase, and how long that has lasted.
    fn follow_phase(&mut self, shell: &mut Shell) -> (DuelPhase, Duration) {
        let now = shell.now();
        let phase = self.duel.phase(now);
        if let Some((_, since)) = self.phase.filter(|&(last, _)| last == phase) {
            return (phase, now - since);
        }
        self.phase = Some((phase, now));
        let style = &shell.style;
        let place = |player: usize| {
            format!(
                "{}: {}",
                name_of(style, player),
                describe_place(&self.duel.games()[player], &style.text)
            )
        };
        let (line, cue) = match phase {
            DuelPhase::Countdown(seconds) => (seconds.to_string(), Cue::Flag),
            DuelPhase::Racing => {
                (format!("{} {} {}", style.say("duel-go"), place(0), place(1)), Cue::Nectar)
            }
            DuelPhase::RoundWon(winner) => (result_of(style, phase, winner), Cue::Key),
            DuelPhase::Over(winner) => (result_of(style, phase, winner), Cue::Win),
        };
        shell.announce(line);
        shell.sound(cue);
        (phase, Duration::ZERO)
    }

    fn paint_maze(&mut self, ui: &Ui, shell: &Shell, board: Rect) {
        let games = self.duel.games();
        let theme = shell.style.theme();
        let scene = scene_of(games[0].maze(), &theme);
        let projection = &Projection::fitting(ui, board, scene.bounds());
        let painter = &ui.painter_at(board.expand(8.0));
        self.tiles.paint(painter, projection, &scene, theme.page, 0);
        let markers = Markers { painter, shell, projection, scene: &scene, time: None };
        for ((avatar, game), colour) in self.avatars.iter_mut().zip(games).zip(COLOURS) {
            avatar.advance_in(ui, shell, game);
            let (reached, last_stretch) = avatar.trail_so_far();
            let mut lines =
                avatar.trail.lines(game.maze(), projection.region(), projection.scale, reached);
            lines.extend(last_stretch);
            let ground = crate::style::colour(theme.ground);
            paint_line(
                painter,
                projection,
                &lines,
                projection.length(0.14).max(2.0),
                ground.lerp_to_gamma(colour, 0.5),
            );
        }
        markers.goals(&games[0]);
        for (player, avatar) in self.avatars.iter().enumerate() {
            let at = projection.screen(avatar.place());
            let radius = projection.length(0.5).max(15.0);
            painter.circle_stroke(at, radius, Stroke::new(3.0, COLOURS[player]));
            markers.player(avatar, false);
            let badge = at + vec2(if player == 0 { -0.8 } else { 0.8 }, -0.8) * radius;
            painter.circle(badge, 9.0, COLOURS[player], Stroke::new(1.5, Color32::WHITE));
            painter.text(badge, Align2::CENTER_CENTER, player + 1, bold(12.0), Color32::WHITE);
        }
    }

    /// A player's name, rounds and controls. `is_turned` for one who sits at the far end.
    fn paint_score(&self, ui: &Ui, style: &Style, player: usize, end: Rect, is_turned: bool) {
        let painter = ui.painter();
        let down = vec2(0.0, if is_turned { -24.0 } else { 24.0 });
        let name = name_of(style, player);
        let ink = if style.palette.is_dark {
            COLOURS[player].lerp_to_gamma(Color32::WHITE, 0.45)
        } else {
            COLOURS[player]
        };
        paint_text(painter, end.center() - down, name.clone(), bold(19.0), ink, is_turned);
        let wins = self.duel.wins()[player];
        for round in 0..2u8 {
            style.sprites.paint(
                painter,
                Sprite::Star(round < wins),
                end.center() + vec2(28.0 * f32::from(round) - 14.0, 0.0),
                25.0,
            );
        }
        let keys = style.say(&format!("duel-keys-{}", player + 1));
        paint_text(
            painter,
            end.center() + down,
            keys,
            regular(13.5),
            style.palette.muted,
            is_turned,
        );
        let label = style.say_with("duel-score", &[("name", &name), ("wins", &wins)]);
        ui.interact(end, Id::unique(("score", player)), Sense::hover())
            .widget_info(|| WidgetInfo::labeled(Role::Label, true, &label));
    }

    fn show_result(
        &mut self,
        ui: &Ui,
        shell: &mut Shell,
        board: Rect,
        phase: DuelPhase,
        winner: usize,
    ) -> Option<AfterTheRace> {
        let is_over = matches!(phase, DuelPhase::Over(_));
        let mut goes_on = false;
        let mut changes_setup = false;
        widgets::floating_card(ui, shell.style.palette, "result", board, 340.0, |ui| {
            let style = &shell.style;
            let [first, second] = self.duel.wins();
            ui.label(RichText::new(result_of(style, phase, winner)).font(bold(21.0)));
            ui.label(RichText::new(format!("{first} : {second}")).font(bold(36.0)));
            let button = widgets::wide_button(
                ui,
                style,
                &style.say(if is_over { "duel-rematch" } else { "duel-next-round" }),
                Emphasis::Primary,
            );
            widgets::focus_if_none(&button);
            goes_on = button.clicked();
            changes_setup = is_over
                && widgets::wide_button(ui, style, &style.say("duel-change"), Emphasis::Plain)
                    .clicked();
        });
        if goes_on && !is_over {
            match self.duel.next_round(shell.now()) {
                Ok(()) => *self = Self::new(self.duel.clone()),
                Err(error) => shell.refuse(&error),
            }
            ui.ctx().request_repaint();
        }
        (goes_on && is_over)
            .then_some(AfterTheRace::Rematch)
            .or(changes_setup.then_some(AfterTheRace::ChangeSetup))
    }
}

fn result_of(style: &Style, phase: DuelPhase, winner: usize) -> String {
    let id = if matches!(phase, DuelPhase::Over(_)) { "duel-won" } else { "duel-round-won" };
    style.say_with(id, &[("player", &(winner + 1))])
}

fn paint_text(
    painter: &Painter,
    centre: Pos2,
    text: String,
    font: FontId,
    ink: Color32,
    is_turned: bool,
) {
    let galley = painter.layout_no_wrap(text, font, ink);
    let half = galley.size() / 2.0;
    let shape = if is_turned {
        TextShape::new(centre + half, galley, ink).with_angle(PI)
    } else {
        TextShape::new(centre - half, galley, ink)
    };
    painter.add(shape);
}
