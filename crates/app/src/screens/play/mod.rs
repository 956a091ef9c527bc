//! The Play screen.

mod autosave;
mod confetti;
mod guide;
mod input;
pub mod legend;
mod menus;
mod pilot;
mod pointer;
mod sequel;
mod triumph;

use std::time::Duration;

use eframe::egui::{
    Align, Align2, Area, Id, Layout, Popup, Rect, RichText, Role, Sense, Ui, WidgetInfo,
};
use mazewing_game::{Control, Game, Move, Records, Replay, Run, describe_place};

use super::Screen;
use crate::board::{Board, Flyer, Frame, Sights, header};
use crate::overlays::Dialog;
use crate::shell::{Go, Shell};
use crate::style::{bold, theme_of};
use crate::view::Lens;
use crate::widgets::{self, Emphasis};
use autosave::Autosave;
use guide::Guide;
use legend::Asked;
use pilot::Pilot;
use pointer::Pointer;
use triumph::Triumph;

/// A longer gap between frames is a sleeping computer, and not the player's time.
const LONGEST_FRAME: f64 = 2.0;
/// After this long in a maze, one stray key does not throw it away.
const WORTH_ASKING_MS: u32 = 20_000;
const DOUBLE_CLICK: f64 = 0.5;

pub struct Play {
    game: Game,
    board: Board,
    /// The view of the last frame.
    lens: Option<Lens>,
    pilot: Pilot,
    pointer: Pointer,
    guide: Guide,
    ghost: Option<(Replay, Flyer)>,
    autosave: Autosave,
    triumph: Option<Triumph>,
    is_paused: bool,
    had_focus: bool,
    opened_at: f64,
    /// The moment up to which the game's clock has counted, while it runs.
    counted_to: Option<f64>,
}

/// A card over the middle of `area` that leaves the keys and menus working.
fn floating_card(
    ui: &Ui,
    shell: &mut Shell,
    name: &str,
    area: Rect,
    width: f32,
    content: impl FnOnce(&mut Ui, &mut Shell),
) {
    Area::new(Id::unique(name)).pivot(Align2::CENTER_CENTER).fixed_pos(area.center()).show(
        ui.ctx(),
        |ui| {
            let edge = eframe::egui::Stroke::new(1.0, shell.palette.line);
            widgets::card_frame(&shell.palette).stroke(edge).inner_margin(22).show(ui, |ui| {
                ui.set_width(width.min(ui.ctx().content_rect().width() - 24.0) - 44.0);
                widgets::within_the_window(ui, 100.0, |ui| {
                    ui.with_layout(Layout::top_down(Align::Center), |ui| content(ui, shell))
                });
            });
        },
    );
}

impl Play {
    pub fn new(shell: &mut Shell, game: Game, rival: Option<Run>) -> Self {
        let wants_ghost = shell.settings().ghost;
        let best = || {
            shell
                .profile
                .best_run(&Records::key_of(&game))
                .filter(|run| wants_ghost && run.is_for(&game))
        };
        let ghost = rival.or_else(best).map(|run| {
            let mut replay = Replay::new(run, &game);
            replay.seek(game.elapsed_ms());
            let flyer = Flyer::new(replay.game());
            (replay, flyer)
        });
        shell.announce(describe_place(&game, &shell.text));
        if game.par().is_none() {
            shell.toast(shell.say("no-route-explore"));
        }
        Self {
            board: Board::new(&game),
            autosave: Autosave::new(&game),
            game,
            lens: None,
            pilot: Pilot::default(),
            pointer: Pointer::default(),
            guide: Guide::default(),
            ghost,
            triumph: None,
            is_paused: false,
            had_focus: false,
            opened_at: shell.ctx.input(|input| input.time),
            counted_to: None,
        }
    }

    fn set_paused(&mut self, shell: &mut Shell, is_paused: bool) {
        if self.is_paused == is_paused || self.game.is_won() {
            return;
        }
        self.is_paused = is_paused;
        shell.ctx.request_repaint();
        shell.announce(if is_paused {
            shell.say("paused")
        } else {
            describe_place(&self.game, &shell.text)
        });
        if is_paused {
            self.pilot = Pilot::default();
            self.autosave.save(shell, &self.game);
        }
    }

    fn run_clock(&mut self, ui: &Ui, shell: &mut Shell) {
        let (now, has_focus) = ui.input(|input| (input.time, input.focused));
        if let Some(since) = self.counted_to {
            let milliseconds = (1000.0 * (now - since)) as u32;
            self.game.tick(milliseconds.min((1000.0 * LONGEST_FRAME) as u32));
            self.counted_to = Some(since + f64::from(milliseconds) / 1000.0);
        }
        if std::mem::replace(&mut self.had_focus, has_focus) && !has_focus {
            self.set_paused(shell, true);
        }
    }

    /// Call once the frame's input has had its say on pausing.
    fn wind_clock(&mut self, ui: &Ui, shell: &Shell) {
        let is_running = !(self.is_paused
            || self.game.is_won()
            || shell.is_covered()
            || Popup::is_any_open(ui.ctx()));
        self.counted_to =
            self.counted_to.or(Some(ui.input(|input| input.time))).filter(|_| is_running);
        if is_running {
            ui.ctx().request_repaint_after(Duration::from_millis(
                (1020 - self.game.elapsed_ms() % 1000).into(),
            ));
        }
    }

    fn win(&mut self, shell: &mut Shell) {
        (shell.on_win)(self.game.moves());
        let rival_ms = self.ghost.take().map(|(replay, _)| replay.run().time_ms());
        self.triumph = Some(Triumph::new(shell.profile.record_win(&self.game), rival_ms));
        (self.pilot, self.guide) = Default::default();
    }

    /// Leaves this game for another, asking first if much would be lost.
    fn give_up_for(&mut self, shell: &mut Shell, next: fn(&mut Shell, &Game)) {
        if self.game.is_won() || self.game.moves() == 0 || self.game.elapsed_ms() < WORTH_ASKING_MS
        {
            return next(shell, &self.game);
        }
        let game = self.game.restarted();
        let answer: Box<dyn FnOnce(&mut Shell)> = Box::new(move |shell| next(shell, &game));
        let (title, body) = (shell.say("give-up-title"), shell.say("give-up-body"));
        shell.dialogs.push(Dialog::Question {
            title,
            body,
            answers: vec![(shell.say("give-up"), answer)],
        });
    }

    fn show_pause(&mut self, ui: &Ui, shell: &mut Shell, area: Rect) {
        ui.painter().rect_filled(area.expand(6.0), 0, shell.palette.page.gamma_multiply(0.8));
        floating_card(ui, shell, "pause", area, 320.0, |ui, shell| {
            ui.label(RichText::new(shell.say("paused")).font(bold(26.0)));
            ui.label(RichText::new(shell.say("paused-remark")).color(shell.palette.muted));
            ui.add_space(6.0);
            let buttons = [
                ("resume", Emphasis::Primary),
                ("restart", Emphasis::Plain),
                ("leave", Emphasis::Plain),
            ];
            match buttons.map(|(id, emphasis)| {
                widgets::wide_button(ui, shell, &shell.say(id), emphasis).clicked()
            }) {
                [true, ..] => self.set_paused(shell, false),
                [_, true, _] => self.act(shell, Control::Restart),
                [.., true] => shell.go(Go::Back),
                _ => {}
            }
        });
    }

    fn show_legend(&mut self, ui: &mut Ui, shell: &mut Shell, frame: &Frame, rect: Rect) {
        let asked = match frame.is_for_fingers {
            true => legend::show_buttons(ui, shell, rect),
            false => legend::show_keys(ui, shell, rect, self.game.maze()),
        };
        // The second half of a double click that began the game is not meant for what has appeared
        // under it.
        match asked.filter(|_| ui.input(|input| input.time) > self.opened_at + DOUBLE_CLICK) {
            Some(Asked::Control(control)) => self.act(shell, control),
            Some(Asked::Pause) => self.set_paused(shell, !self.is_paused),
            None => {}
        }
    }
}

impl Screen for Play {
    fn name(&self) -> &'static str {
        "play"
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let (frame, theme) = (Frame::of(ui), theme_of(shell.settings().look, self.game.origin()));
        let response = ui.interact(frame.board, Id::unique("board"), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, shell.say("maze")));
        self.run_clock(ui, shell);
        self.take_keys(ui, shell, &response);
        if let Some(lens) = self.lens {
            self.take_pointer(ui, shell, &response, &lens);
        }
        self.guide.update(shell, &self.game);
        if let Some((replay, flyer)) = &mut self.ghost {
            replay.seek(self.game.elapsed_ms());
            flyer.advance_in(ui, shell, replay.game());
        }

        let lens =
            *self.lens.insert(self.board.advance(ui, shell, frame.board, &self.game, &theme));
        let sights = Sights {
            game: &self.game,
            theme: &theme,
            route: self.guide.line(),
            heat: self.guide.heat(),
            ghost: self.ghost.as_ref().map(|(_, flyer)| flyer),
            is_dark: self.game.maze().is_night() && !self.game.is_won(),
            is_still: self.is_paused || self.game.is_won() || shell.is_covered(),
        };
        self.board.paint(ui, shell, &lens, &sights);
        self.board.navigate(
            ui,
            shell,
            &response,
            &lens,
            &sights,
            matches!(self.pointer, Pointer::Panning),
        );
        let (above, below) = frame.lines_round(&lens, &self.game, &theme);
        header::show(ui, shell, above, &self.game, None);
        self.show_legend(ui, shell, &frame, below);
        if let Some(triumph) = &mut self.triumph {
            let flyer = &self.board.flyer;
            triumph.show(
                ui,
                shell,
                frame.board,
                &self.game,
                (!flyer.is_gliding()).then(|| lens.screen(flyer.at)),
            );
        } else if self.is_paused {
            self.show_pause(ui, shell, frame.board);
        } else if !self.board.flyer.is_gliding() {
            let (butterfly, reach) = (lens.screen(self.board.flyer.at), lens.length(0.3).max(10.0));
            legend::show_stairs_key(ui, shell, &self.game, butterfly, reach, frame.is_for_fingers);
        }
        self.wind_clock(ui, shell);
        self.autosave.keep_up(shell, &self.game);
    }

    fn game(&self) -> Option<&Game> {
        Some(&self.game)
    }

    fn lend_maze(&mut self) {
        self.game.apply(Move::Hint);
    }

    fn takes_moves(&self) -> bool {
        !self.is_paused && !self.game.is_won()
    }

    fn game_items(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.show_game_items(ui, shell);
    }

    fn menus(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.show_hint_menu(ui, shell);
    }

    fn view_items(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.show_view_items(ui, shell);
    }

    fn hide(&mut self, shell: &mut Shell) {
        (self.is_paused, self.counted_to, self.pilot) =
            (!self.game.is_won(), None, Pilot::default());
        self.autosave.save(shell, &self.game);
        if autosave::has_begun(&self.game) {
            shell.last_run = Some(self.game.clone());
        }
    }
}
