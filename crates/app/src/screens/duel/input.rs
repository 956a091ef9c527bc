//! Two players' keys and fingers.

use std::collections::HashMap;

use eframe::egui::{Event, FocusDirection, Key, PointerButton, Pos2, Rect, TouchPhase, Ui};
use mazewing_game::{Direction, Duel};

use crate::held_keys::HeldKeys;
use crate::view::direction_of_swipe;

/// A finger has swiped after this many points.
const SWIPE: f32 = 24.0;
const DIRECTIONS: [Direction; 4] =
    [Direction::Up, Direction::Left, Direction::Down, Direction::Right];
/// Each player's keys for those, by their place on the keyboard. Gamepads press them too.
const KEYS: [[Key; 4]; 2] = [
    [Key::W, Key::A, Key::S, Key::D],
    [Key::ArrowUp, Key::ArrowLeft, Key::ArrowDown, Key::ArrowRight],
];

pub struct Steer {
    pub player: usize,
    pub direction: Direction,
    pub flies: bool,
}

struct Swipe {
    player: usize,
    from: Pos2,
    last: Option<Direction>,
}

#[derive(Default)]
pub struct DuelInput {
    held: [HeldKeys; 2],
    /// By the finger's number; `None` is the mouse.
    swipes: HashMap<Option<u64>, Swipe>,
}

/// Whose end of the screen a point is in. Upright, the first player has the near end.
fn player_at(screen: Rect, at: Pos2) -> usize {
    let from_centre = at - screen.center();
    usize::from(if screen.height() > screen.width() {
        from_centre.y < 0.0
    } else {
        from_centre.x > 0.0
    })
}

impl DuelInput {
    /// What one of the frame's events asks for.
    pub fn read(&mut self, ui: &Ui, event: &Event, duel: &Duel) -> Option<Steer> {
        let (finger, phase, at) = match *event {
            Event::Key { key, physical_key, pressed, repeat, .. } => {
                return self.read_key(ui, physical_key.unwrap_or(key), pressed, repeat, duel);
            }
            Event::Touch { id, phase, pos, .. } => (Some(id.0), phase, pos),
            // The first finger is also reported as the mouse.
            _ if ui.input(|input| input.has_touch_screen()) => return None,
            Event::PointerButton { pos, button: PointerButton::Primary, pressed, .. } => {
                (None, if pressed { TouchPhase::Start } else { TouchPhase::End }, pos)
            }
            Event::PointerMoved(pos) => (None, TouchPhase::Move, pos),
            _ => return None,
        };
        match phase {
            TouchPhase::Start => {
                _ = self.swipes.insert(
                    finger,
                    Swipe { player: player_at(ui.max_rect(), at), from: at, last: None },
                );
            }
            TouchPhase::End | TouchPhase::Cancel => _ = self.swipes.remove(&finger),
            TouchPhase::Move => {}
        }
        let swipe = self.swipes.get_mut(&finger)?;
        let direction = direction_of_swipe(at - swipe.from, duel.games()[0].maze().grid().shape());
        let needed = if swipe.last == Some(direction) { 4.0 * SWIPE } else { SWIPE };
        if swipe.from.distance(at) < needed {
            return None;
        }
        swipe.from = at;
        swipe.last = Some(direction);
        Some(Steer { player: swipe.player, direction, flies: true })
    }

    fn read_key(
        &mut self,
        ui: &Ui,
        key: Key,
        pressed: bool,
        repeat: bool,
        duel: &Duel,
    ) -> Option<Steer> {
        let place = KEYS.as_flattened().iter().position(|&other| other == key)?;
        let player = place / 4;
        let direction = DIRECTIONS[place % 4];
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        if !pressed {
            self.held[player].release(key);
        }
        let now = ui.input(|input| input.time);
        let moves = pressed
            && !repeat
            && self.held[player].press(&duel.games()[player], key, direction, now);
        moves.then_some(Steer { player, direction, flies: false })
    }

    /// The next move of a held key, if one is due.
    pub fn due(&mut self, ui: &Ui, player: usize, duel: &Duel, step_seconds: f64) -> Option<Steer> {
        if self.held[player].is_holding() {
            ui.ctx().request_repaint();
        }
        let direction = self.held[player].due(
            &duel.games()[player],
            ui.input(|input| input.time),
            step_seconds,
        )?;
        Some(Steer { player, direction, flies: false })
    }
}
