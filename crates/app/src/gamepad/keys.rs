//! The key that each button of a gamepad stands for.

use std::collections::HashMap;

use eframe::egui::{Event, Key, Modifiers};
use gilrs::Button;
use mazewing_game::{Control, Settings};

/// Each button's control in a game, and its key anywhere else.
const BUTTONS: [(Button, Option<Control>, Key); 15] = [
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
    (Button::Start, None, Key::Escape),
];

/// The buttons that are down, each with the key that it pressed.
#[derive(Default)]
pub struct Keys(HashMap<Button, Key>);

impl Keys {
    /// `settings` are given in a game.
    pub fn event_for(
        &mut self,
        button: Button,
        pressed: bool,
        settings: Option<&Settings>,
    ) -> Option<Event> {
        let key = if pressed {
            let &(_, control, elsewhere) = BUTTONS
                .iter()
                .find(|(other, ..)| *other == button && !self.0.contains_key(other))?;
            let key = match (settings, control) {
                (Some(settings), Some(control)) => Key::from_name(settings.keys(control).first()?)?,
                _ => elsewhere,
            };
            *self.0.entry(button).or_insert(key)
        } else {
            self.0.remove(&button)?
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
    fn a_button_presses_the_players_own_key_and_releases_the_same_one() {
        let mut keys = Keys::default();
        let mut settings = Settings::default();
        settings.bind(Control::Up, "T");
        assert_eq!(
            key_of(keys.event_for(Button::DPadUp, true, Some(&settings))),
            Some((Key::T, true))
        );
        assert_eq!(key_of(keys.event_for(Button::DPadUp, true, Some(&settings))), None);
        assert_eq!(key_of(keys.event_for(Button::DPadUp, false, None)), Some((Key::T, false)));
        assert_eq!(key_of(keys.event_for(Button::DPadUp, true, None)), Some((Key::ArrowUp, true)));
        assert_eq!(key_of(keys.event_for(Button::East, false, None)), None);
    }
}
