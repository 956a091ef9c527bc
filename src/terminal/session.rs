//! What the menu and the game share.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use mazewing_game::{Control, Language, Profile, Slot, Source, Text};

use super::events::Key;
use super::palette::TerminalPalette;

/// What a key leads to.
pub enum Next {
    Stay,
    Play(Source),
    Menu,
    MyMazes,
    Quit,
}

pub struct Session {
    pub profile: Profile,
    pub palette: TerminalPalette,
    pub system_language: Language,
    /// Each is shown until a key is pressed.
    pub messages: VecDeque<String>,
    /// The moves of each win that standard output has not been told of.
    pub wins: Vec<u32>,
    pub began: Instant,
}

impl Session {
    pub fn now(&self) -> Duration {
        self.began.elapsed()
    }

    /// Plays what is in a slot now. Another window may have finished it since it was listed.
    pub fn resume(&mut self, slot: &Slot) -> Next {
        match self.profile.saved_game(slot) {
            Some(entry) => Next::Play(Source::Saved(entry.into())),
            None => {
                self.messages.push_back(self.say("game-gone"));
                Next::Menu
            }
        }
    }

    pub fn text(&self) -> Text {
        Text(self.profile.settings().language.unwrap_or(self.system_language))
    }

    pub fn say(&self, id: &str) -> String {
        self.text().get(id)
    }

    /// What a key does in play. Squares have no diagonals, so the keys of those are free for other
    /// things.
    pub fn control(&self, key: Key) -> Option<Control> {
        let control = self.profile.settings().control_for(&key.name());
        control.filter(|control| {
            !matches!(
                control,
                Control::UpLeft
                    | Control::UpRight
                    | Control::DownLeft
                    | Control::DownRight
                    | Control::Mute
            )
        })
    }

    /// The first key of a control, as the player would call it.
    pub fn key_for(&self, control: Control) -> String {
        match self.profile.settings().keys(control).first().copied().unwrap_or("–") {
            "Up" => "↑".into(),
            "Down" => "↓".into(),
            "Left" => "←".into(),
            "Right" => "→".into(),
            "Space" => self.say("terminal-key-space"),
            name => name.into(),
        }
    }
}
