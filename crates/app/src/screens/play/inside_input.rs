//! From keys and gestures to the controller's inputs, while the game is seen from inside.

use eframe::egui::{Response, Ui};
use mazewing_game::{Game, Input, describe_ways};

use super::Play;
use crate::board::{Avatar, step_seconds};
use crate::inside::{Command, Pilot};
use crate::shell::Shell;

impl Play {
    pub(super) fn switch_view(&mut self, shell: &mut Shell) {
        let game = self.controller.game();
        if !self.inside.switch(game) {
            return shell.toast(shell.say("inside-only"));
        }
        self.held_keys = Default::default();
        shell.recent.is_inside = self.inside.is_chosen();
        let view = shell.say(if self.inside.is_chosen() { "say-inside" } else { "say-above" });
        let ways = describe_ways(game, &shell.style.text, self.inside.facing());
        shell.announce(format!("{view} {ways}"));
        shell.ctx.request_repaint();
    }

    pub(super) fn steer_inside(
        &mut self,
        ui: &Ui,
        shell: &mut Shell,
        command: Command,
        shift: bool,
    ) {
        let flies = shift != shell.settings().fly_by_default;
        let now = ui.input(|input| input.time);
        self.fly_inside(shell, |pilot, game, _| pilot.obey(command, game, flies, now));
    }

    pub(super) fn follow_held_inside(&mut self, ui: &Ui, shell: &mut Shell) {
        let flies = ui.input(|input| input.modifiers.shift) != shell.settings().fly_by_default;
        let now = ui.input(|input| input.time);
        let step = step_seconds(self.controller.game().maze(), shell.settings().speed_percent);
        // Gliding sets the pace, where there is any.
        let step =
            step * if shell.settings().reduced_motion { self.inside.slowness() } else { 1.0 };
        self.fly_inside(shell, |pilot, game, avatar| {
            pilot.follow_held(game, avatar, flies, step, now)
        });
        if self.inside.pilot.is_holding() {
            ui.ctx().request_repaint();
        }
    }

    pub(super) fn take_pointer_inside(&mut self, ui: &Ui, shell: &mut Shell, view: &Response) {
        for command in self.inside.read_pointer(ui, view, self.controller.game()) {
            self.steer_inside(ui, shell, command, false);
        }
    }

    /// Makes the move that `steer` gives, or tells of the turn that it made.
    fn fly_inside(
        &mut self,
        shell: &mut Shell,
        steer: impl FnOnce(&mut Pilot, &Game, &Avatar) -> Option<Input>,
    ) {
        if self.is_won() {
            return self.inside.pilot.let_go();
        }
        let before = self.inside.pilot.facing();
        let input = steer(&mut self.inside.pilot, self.controller.game(), &self.board.avatar);
        if let Some(input) = input {
            self.send(shell, input);
        } else if self.inside.pilot.facing() != before {
            self.offers_fresh_start = false;
            self.send(shell, Input::Pause(false));
            let ways =
                describe_ways(self.controller.game(), &shell.style.text, self.inside.facing());
            shell.announcer.say_latest("game", ways);
            shell.ctx.request_repaint();
        }
    }
}
