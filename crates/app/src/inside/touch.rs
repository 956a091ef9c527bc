//! Mouse and touch: buttons that steer, and taps and swipes on the garden.

use std::f32::consts::{FRAC_PI_2, PI};

use eframe::egui::emath::Rot2;
use eframe::egui::{Event, PointerButton, Pos2, Rect, Response, Sense, Stroke, Ui, Vec2, vec2};
use mazewing_core::Way;
use mazewing_game::{Direction, Game, Rotation};

use super::{Command, Steer};
use crate::shell::Shell;
use crate::widgets;

const BUTTON: f32 = 60.0;
const GAP: f32 = 10.0;
/// A drag this long, in points, is a swipe.
const SWIPE: f32 = 30.0;
/// A tap this near the butterfly takes its stairs.
const BUTTERFLY_REACH: f32 = 60.0;

#[derive(Default)]
pub struct Touch {
    /// Where the buttons were in the last frame.
    buttons: Vec<(Rect, Steer)>,
    /// What was chosen by a keyboard or a screen reader.
    activated: Vec<Steer>,
    /// The present drag has been acted on.
    has_swiped: bool,
}

impl Touch {
    /// The turns lie under the left thumb and forward under the right. With no `area` there are no
    /// buttons.
    pub fn show_buttons(&mut self, ui: &Ui, shell: &Shell, area: Option<Rect>) {
        self.buttons.clear();
        let Some(area) = area.map(|area| area.shrink(BUTTON / 2.0 + 6.0)) else { return };
        let next = vec2(BUTTON + GAP, 0.0);
        let palette = &shell.style.palette;
        for (centre, steer, id, turn) in [
            (area.left_bottom(), Steer::Turn(Rotation::Left), "turn-left", -FRAC_PI_2),
            (area.left_bottom() + next, Steer::Turn(Rotation::Right), "turn-right", FRAC_PI_2),
            (area.right_bottom() - next, Steer::Turn(Rotation::Round), "turn-round", PI),
            (area.right_bottom(), Steer::Forward, "fly-forward", 0.0),
        ] {
            let rect = Rect::from_center_size(centre, Vec2::splat(BUTTON));
            let (fill, ink) = match steer {
                Steer::Forward => (palette.primary, palette.on_primary),
                Steer::Turn(_) => (palette.card.gamma_multiply(0.9), palette.text),
            };
            let rim = if steer == Steer::Forward { palette.card } else { palette.line };
            ui.painter().circle(centre, BUTTON / 2.0, fill, Stroke::new(2.0, rim));
            let arrow = [vec2(-11.0, 4.0), vec2(0.0, -7.0), vec2(11.0, 4.0)];
            let arrow = arrow.map(|corner| centre + Rot2::from_angle(turn) * corner);
            ui.painter().line(arrow.into(), Stroke::new(4.0, ink));
            let response = ui.interact(rect, ui.scope_id().with(id), Sense::CLICK | Sense::DRAG);
            let response =
                widgets::as_button(ui, &shell.style, response, &shell.say(id), BUTTON / 2.0);
            if response.clicked() && !response.clicked_by(PointerButton::Primary) {
                self.activated.push(steer);
                ui.ctx().request_repaint();
            }
            self.buttons.push((rect, steer));
        }
    }

    pub fn read(&mut self, ui: &Ui, view: &Response, game: &Game, butterfly: Pos2) -> Vec<Command> {
        let mut commands: Vec<Command> = self.activated.drain(..).map(Command::Tap).collect();
        // Buttons are read from the events, as egui would make one click of two in a frame.
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::PointerButton {
                    pos, button: PointerButton::Primary, pressed: true, ..
                } if ui.ctx().layer_id_at(pos).is_none_or(|layer| layer == ui.layer_id()) => {
                    let button = self.buttons.iter().find(|(rect, _)| rect.contains(pos));
                    commands.extend(button.map(|&(_, steer)| Command::Press(steer, None)));
                }
                Event::PointerButton { pressed: false, .. } | Event::PointerGone => {
                    commands.push(Command::Release(None));
                }
                _ => {}
            }
        }
        commands.extend(self.gesture(ui, view, game, butterfly));
        commands
    }

    fn gesture(
        &mut self,
        ui: &Ui,
        view: &Response,
        game: &Game,
        butterfly: Pos2,
    ) -> Option<Command> {
        self.has_swiped &= view.dragged();
        let at = view.interact_pointer_pos()?;
        if view.clicked_by(PointerButton::Primary) {
            return Some(tap(view.rect, at, game, butterfly));
        }
        let motion = at - ui.input(|input| input.pointer.press_origin())?;
        if self.has_swiped || !view.dragged() || motion.length() < SWIPE {
            return None;
        }
        self.has_swiped = true;
        Some(Command::Tap(Steer::Turn(match motion.x.abs() > motion.y.abs() {
            true if motion.x < 0.0 => Rotation::Left,
            true => Rotation::Right,
            false if motion.y < 0.0 => return Some(Command::Fly),
            false => Rotation::Round,
        })))
    }
}

/// Each side of the view turns that way, and its middle goes forward.
fn tap(view: Rect, at: Pos2, game: &Game, butterfly: Pos2) -> Command {
    let has_stairs = game.maze().exits(game.here()).iter().any(Way::is_stairs);
    if has_stairs && at.distance(butterfly) < BUTTERFLY_REACH {
        let is_above = at.y < butterfly.y;
        return Command::Stairs(if is_above { Direction::Upstairs } else { Direction::Downstairs });
    }
    Command::Tap(match (at.x - view.left()) / view.width() {
        ..0.3 => Steer::Turn(Rotation::Left),
        0.7.. => Steer::Turn(Rotation::Right),
        _ => Steer::Forward,
    })
}
