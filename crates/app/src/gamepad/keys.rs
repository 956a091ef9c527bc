//! The key that each button of a gamepad stands for.

use std::collections::HashMap;

use eframe::egui::{Event, Key, Modifiers};
use gilrs::Button;
use mazewing_game::{Control, Settings};

use super::PadUse;

/// Each button's control in a game, and its key anywhere else.
const BUTTONS: [(Button, Option<Control>, Key); 16] = [
    (Button::DPadUp, Some(Control::Up), Key::ArrowUp),
    (Button::DPadDown, Some(Control::Down), Key::ArrowDown),
    (Button::DPadLeft, Some(Control::Left), Key::ArrowLeft),
    (Button::DPadRight, Some(Control::Right), Key::ArrowRight),
    (Button::South, Some(Control::Upstairs), Key::Enter),
    (Button::East, Some(Control::Undo), Key::Escape),
    (Button::West, Some(Control::NextTurn), Key::Enter),
    (Button::North, Some(Control::Route), Key::Enter),
    (Button::LeftTrigger, Some(Control::UpLeft), Key::ArrowLeft),
    (Button::RightTrigger, Some(Control::UpRight), Key::Tab),
    (Button::LeftTrigger2, Some(Control::DownLeft), Key::ArrowLeft),
    (Button::RightTrigger2, Some(Control::DownRight), Key::Tab),
    (Button::Select, Some(Control::Flag), Key::Tab),
    (Button::LeftThumb, Some(Control::Downstairs), Key::Enter),
    (Button::RightThumb, Some(Control::Inside), Key::Enter),
    (Button::Start, None, Key::Escape),
];

/// The first player's keys in a race, for the first four buttons. The second's are the arrows.
const FIRST_PLAYER: [Key; 4] = [Key::W, Key::S, Key::A, Key::D];

#[derive(Default)]
pub struct Keys {
    /// Each pad's buttons that are down, with the keys that they pressed.
    down: HashMap<(usize, Button), Key>,
    first_pad: Option<usize>,
}

impl Keys {
    pub fn event_for(
        &mut self,
        pad: usize,
        button: Button,
        pressed: bool,
        pad_use: PadUse,
        settings: &Settings,
    ) -> Option<Event> {
        let key = if pressed {
            let place = BUTTONS
                .iter()
                .position(|(other, ..)| *other == button)
                .filter(|_| !self.down.contains_key(&(pad, button)))?;
            let (_, control, elsewhere) = BUTTONS[place];
            let is_first = *self.first_pad.get_or_insert(pad) == pad;
            let key = match (pad_use, control) {
                (PadUse::Game, Some(control)) => Key::from_name(settings.keys(control).first()?)?,
                (PadUse::TwoPlayers, Some(_)) if place >= FIRST_PLAYER.len() => return None,
                (PadUse::TwoPlayers, Some(_)) if is_first => FIRST_PLAYER[place],
                _ => elsewhere,
            };
            *self.down.entry((pad, button)).or_insert(key)
        } else {
            self.down.remove(&(pad, button))?
        };
        Some(Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers: Modifiers::NONE,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key_of(event: Option<Event>) -> Option<(Key, bool)> {
        if let Event::Key { key, pressed, .. } = event? { Some((key, pressed)) } else { None }
    }

    #[test]
    fn in_a_race_each_pad_has_its_own_player() {
        let mut keys = Keys::default();
        let mut press = |pad| {
            key_of(keys.event_for(
                pad,
                Button::DPadLeft,
                true,
                PadUse::TwoPlayers,
                &Settings::default(),
            ))
        };
        assert_eq!([press(3), press(1)], [Some((Key::A, true)), Some((Key::ArrowLeft, true))]);
    }

    #[test]
    fn a_button_presses_the_players_own_key_and_releases_the_same_one() {
        let mut keys = Keys::default();
        let mut settings = Settings::default();
        settings.bind(Control::Up, "T");
        assert_eq!(
            key_of(keys.event_for(0, Button::DPadUp, true, PadUse::Game, &settings)),
            Some((Key::T, true))
        );
        assert_eq!(key_of(keys.event_for(0, Button::DPadUp, true, PadUse::Game, &settings)), None);
        assert_eq!(
            key_of(keys.event_for(0, Button::DPadUp, false, PadUse::Menus, &settings)),
            Some((Key::T, false))
        );
        assert_eq!(
            key_of(keys.event_for(0, Button::DPadUp, true, PadUse::Menus, &settings)),
            Some((Key::ArrowUp, true))
        );
        assert_eq!(key_of(keys.event_for(0, Button::East, false, PadUse::Menus, &settings)), None);
    }
}
