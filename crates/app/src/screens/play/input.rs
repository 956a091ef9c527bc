//! From keys and gestures to moves.

use eframe::egui::{Event, EventFilter, FocusDirection, Key, Modifiers, Popup, Response, Ui};
use mazewing_core::{Item, Way};
use mazewing_draw::Point;
use mazewing_game::steering::{exit_toward, flight_on};
use mazewing_game::{Control, Direction, Effect, Move, describe_effect};

use super::pointer::Gesture;
use super::{Pilot, Play};
use crate::board::step_seconds;
use crate::shell::Shell;
use crate::sound::Cue;
use crate::view::Lens;
use crate::widgets;

impl Play {
    /// Takes the frame's key events in order, so that none is lost however many there are.
    pub(super) fn take_keys(&mut self, ui: &Ui, shell: &mut Shell, board: &Response) {
        let (ctx, now) = (ui.ctx(), ui.input(|input| input.time));
        if self.triumph.is_none() {
            widgets::focus_if_none(board);
        }
        let arrows =
            EventFilter { horizontal_arrows: true, vertical_arrows: true, ..Default::default() };
        ctx.memory_mut(|memory| memory.set_focus_lock_filter(board.id, arrows));
        let has_keys = self.triumph.is_some()
            || ctx.memory(|memory| memory.focused()).is_none_or(|id| id == board.id);
        if shell.is_covered() || Popup::is_any_open(ctx) || !has_keys {
            self.pilot = Pilot::default();
            return;
        }
        for event in ui.input(|input| input.events.clone()) {
            let Event::Key { key, physical_key, pressed, repeat, modifiers } = event else {
                continue;
            };
            // Shift may change what a key is called between its press and its release.
            let place = physical_key.unwrap_or(key);
            let Some(control) = control_of(shell, key, place, modifiers).filter(|_| pressed) else {
                self.pilot.release(place);
                continue;
            };
            match control.direction() {
                // An arrow still held from the last move must not wander among the buttons of the
                // win.
                Some(_)
                    if self
                        .triumph
                        .as_ref()
                        .is_some_and(|triumph| !repeat && triumph.is_settled(now)) => {}
                Some(direction) => {
                    ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
                    if !repeat && self.pilot.press(&self.game, place, direction, now) {
                        self.steer(
                            shell,
                            direction,
                            modifiers.shift != shell.settings().fly_by_default,
                        );
                    }
                }
                None if repeat && !matches!(control, Control::Undo | Control::Redo) => {}
                None => self.act(shell, control),
            }
        }
        if self.triumph.is_none() {
            if ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape)) {
                self.set_paused(shell, !self.is_paused);
            } else if ctx.input(|input| input.key_pressed(Key::Enter)) {
                self.set_paused(shell, false);
            }
            self.follow_held_keys(ui, shell, now);
        }
    }

    fn follow_held_keys(&mut self, ui: &Ui, shell: &mut Shell, now: f64) {
        let flies = ui.input(|input| input.modifiers.shift) != shell.settings().fly_by_default;
        let step = step_seconds(self.game.maze(), shell.settings().speed_percent);
        while !(flies && self.board.flyer.is_gliding())
            && let Some(direction) = self.pilot.due(&self.game, now, step)
        {
            self.steer(shell, direction, flies);
        }
        if self.pilot.is_holding() {
            ui.ctx().request_repaint();
        }
    }

    pub(super) fn take_pointer(
        &mut self,
        ui: &Ui,
        shell: &mut Shell,
        board: &Response,
        lens: &Lens,
    ) {
        if self.is_paused {
            return self.set_paused(shell, !board.clicked_by(eframe::egui::PointerButton::Primary));
        }
        match self.pointer.read(ui, board, lens, &self.game) {
            Some(Gesture::Swipe(direction)) => self.steer(shell, direction, true),
            Some(Gesture::Walk(ways)) => {
                let mut ways = ways.into_iter();
                self.travel(shell, ways.next(), |_, _| ways.next());
            }
            None => {}
        }
    }

    /// Moves one square or, if it `flies`, to the next junction.
    fn steer(&mut self, shell: &mut Shell, direction: Direction, flies: bool) {
        self.set_paused(shell, false);
        let (first, set_out_from) = (exit_toward(&self.game, direction), self.game.here());
        // A corridor may be a closed ring.
        let onward = |play: &Self, way: Way| {
            flight_on(&play.game, way)
                .filter(|_| flies && !way.is_stairs() && play.game.here() != set_out_from)
        };
        self.travel(shell, first, onward);
        if let Some(bearing) =
            direction.bearing().filter(|_| first.is_none() && !self.game.is_won())
        {
            self.board.flyer.bump(Point::polar(1.0, f64::from(bearing).to_radians()));
        }
    }

    /// Goes by `first`, and then by each way that `onward` gives, until something stops it.
    fn travel(
        &mut self,
        shell: &mut Shell,
        first: Option<Way>,
        mut onward: impl FnMut(&Self, Way) -> Option<Way>,
    ) {
        let (mut next, mut news) =
            (first, if self.game.is_won() { Effect::Nothing } else { Effect::Wall });
        while let Some(way) = next {
            let effect = self.make(Move::Go(way));
            if effect != Effect::Moved(None) || !matches!(news, Effect::Moved(_)) {
                news = effect;
            }
            next = if matches!(effect, Effect::Moved(_)) { onward(self, way) } else { None };
        }
        self.report(shell, news);
    }

    fn make(&mut self, action: Move) -> Effect {
        let in_hand = self.game.gathered().len();
        let effect = self.game.apply(action);
        if matches!(effect, Effect::Moved(_) | Effect::Won) {
            self.guide.moved(&self.game, self.game.gathered().len() < in_hand);
            self.board.flyer.follow(&self.game);
        }
        effect
    }

    /// Lets the player hear, and where it helps read, what came of a move.
    fn report(&mut self, shell: &mut Shell, effect: Effect) {
        let is_at_shut_goal = self.game.maze().goals().binary_search(&self.game.here()).is_ok();
        let cue = match effect {
            Effect::Won => Cue::Win,
            Effect::Wall => Cue::Bump,
            Effect::Gate(key) => {
                shell.toast(shell.say_with(
                    "say-locked",
                    &[("key", &shell.say(&format!("key-{}", key.name())))],
                ));
                Cue::Locked
            }
            Effect::Moved(Some(Item::Key(_))) => Cue::Key,
            Effect::Moved(Some(_)) => Cue::Nectar,
            Effect::Moved(None) if is_at_shut_goal => {
                shell.toast(
                    shell.say_with("say-diamond-shut", &[("left", &self.game.nectar_left())]),
                );
                Cue::Locked
            }
            Effect::Moved(None) => Cue::Step,
            Effect::Flagged(_) => Cue::Flag,
            Effect::Hinted | Effect::Nothing => return,
        };
        shell.sound(cue);
        shell.announce(describe_effect(&self.game, effect, &shell.text));
        shell.ctx.request_repaint();
        if effect == Effect::Won {
            self.win(shell);
        }
    }

    /// Does what a key, a menu or a button asks.
    pub(super) fn act(&mut self, shell: &mut Shell, control: Control) {
        let action = match control {
            Control::NewMaze => return self.give_up_for(shell, super::sequel::another),
            Control::Restart => {
                return self.give_up_for(shell, |shell, game| shell.play(game.restarted(), None));
            }
            Control::Mute => return shell.toggle_mute(),
            _ if self.game.is_won() => return,
            Control::Undo => Move::Undo,
            Control::Redo => Move::Redo,
            Control::Flag => Move::Flag,
            Control::Route | Control::NextTurn => {
                if control == Control::Route {
                    self.guide.toggle_route();
                } else {
                    self.guide.ask_for_turn();
                }
                Move::Hint
            }
            _ => return,
        };
        self.set_paused(shell, false);
        let effect = self.make(action);
        self.report(shell, effect);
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
