//! From keys and gestures to the controller's inputs.

use eframe::egui::{
    Event, EventFilter, FocusDirection, Key, Modifiers, PointerButton, Popup, Response, Ui,
};
use mazewing_game::{Control, Direction, Input};

use super::Play;
use crate::board::step_seconds;
use crate::held_keys::HeldKeys;
use crate::inside::{Command, Steer};
use crate::shell::Shell;
use crate::view::Projection;
use crate::widgets;

impl Play {
    /// Takes the frame's key events in order, so that none is lost however many there are.
    pub(super) fn take_keys(&mut self, ui: &Ui, shell: &mut Shell, board: &Response) {
        let ctx = ui.ctx();
        let now = ui.input(|input| input.time);
        if !self.is_won() {
            widgets::focus_if_none(board);
        }
        let arrows =
            EventFilter { horizontal_arrows: true, vertical_arrows: true, ..Default::default() };
        ctx.memory_mut(|memory| memory.set_focus_lock_filter(board.id, arrows));
        let has_keys =
            self.is_won() || ctx.memory(|memory| memory.focused()).is_none_or(|id| id == board.id);
        if shell.is_covered() || Popup::is_any_open(ctx) || !has_keys {
            self.held_keys = HeldKeys::default();
            self.inside.pilot.let_go();
            return;
        }
        for event in ui.input(|input| input.events.clone()) {
            let Event::Key { key, physical_key, pressed, repeat, modifiers } = event else {
                continue;
            };
            // Shift may change what a key is called between its press and its release.
            let place = physical_key.unwrap_or(key);
            let Some(control) = control_of(shell, key, place, modifiers).filter(|_| pressed) else {
                self.held_keys.release(place);
                self.steer_inside(ui, shell, Command::Release(Some(place)), false);
                continue;
            };
            match control.direction() {
                // Arrows go among the buttons of a win, but not one still held from the last move.
                Some(_) if !repeat && self.win_card.is_settled(now) => {}
                Some(direction) => {
                    ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
                    if let Some(steer) = Steer::of(direction).filter(|_| self.inside.is_chosen()) {
                        if !repeat {
                            self.steer_inside(
                                ui,
                                shell,
                                Command::Press(steer, Some(place)),
                                modifiers.shift,
                            );
                        }
                    } else if !repeat
                        && self.held_keys.press(self.controller.game(), place, direction, now)
                    {
                        self.steer(shell, direction, modifiers.shift);
                    }
                }
                None if repeat && !matches!(control, Control::Undo | Control::Redo) => {}
                None => self.act(shell, control),
            }
        }
        if self.is_won() {
            return;
        }
        if ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape)) {
            self.send(shell, Input::Pause(!self.controller.is_paused()));
        } else if ctx.input(|input| input.key_pressed(Key::Enter)) {
            self.send(shell, Input::Pause(false));
        }
        self.follow_held_keys(ui, shell, now);
        self.follow_held_inside(ui, shell);
    }

    fn follow_held_keys(&mut self, ui: &Ui, shell: &mut Shell, now: f64) {
        let shift = ui.input(|input| input.modifiers.shift);
        let flies = shift != shell.settings().fly_by_default;
        let step = step_seconds(self.controller.game().maze(), shell.settings().speed_percent);
        while !(flies && self.board.avatar.is_gliding())
            && let Some(direction) = self.held_keys.due(self.controller.game(), now, step)
        {
            self.steer(shell, direction, shift);
        }
        if self.held_keys.is_holding() {
            ui.ctx().request_repaint();
        }
    }

    fn steer(&mut self, shell: &mut Shell, direction: Direction, shift: bool) {
        self.send(shell, Input::toward(direction, shift, shell.settings()));
    }

    pub(super) fn take_pointer(
        &mut self,
        ui: &Ui,
        shell: &mut Shell,
        board: &Response,
        projection: &Projection,
    ) {
        if self.controller.is_paused() {
            if board.clicked_by(PointerButton::Primary) {
                self.send(shell, Input::Pause(false));
            }
        } else if self.inside.is_chosen() {
            self.take_pointer_inside(ui, shell, board);
        } else if let Some(input) = self.pointer.read(ui, board, projection, self.controller.game())
        {
            self.send(shell, input);
        }
    }
}

fn control_of(shell: &Shell, key: Key, place: Key, modifiers: Modifiers) -> Option<Control> {
    match key {
        Key::Z if modifiers.command => {
            Some(if modifiers.shift { Control::Redo } else { Control::Undo })
        }
        Key::Y if modifiers.command => Some(Control::Redo),
        _ if modifiers.command || modifiers.ctrl || modifiers.alt => None,
        _ => shell
            .settings()
            .control_for(key.name())
            .or(shell.settings().control_for(place.name()).filter(|_| modifiers.shift)),
    }
}
