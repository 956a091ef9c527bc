//! What the menu and the game share.

use std::collections::VecDeque;

use mazewing_core::{Maze, Recipe};
use mazewing_game::{Control, Game, Language, Origin, Profile, Save, Text};

use super::events::Key;
use super::palette::Palette;

/// A game to begin.
pub enum Order {
    Recipe(Recipe),
    /// A level or a daily maze.
    Origin(Origin),
    Code(String),
    Maze(Box<Maze>, Origin),
    Resume(Save),
    Ready(Box<Game>),
}

/// What a key leads to.
pub enum Next {
    Stay,
    Play(Order),
    Menu,
    Quit,
}

pub struct Session {
    pub profile: Profile,
    pub palette: Palette,
    pub system_language: Language,
    /// Each is shown until a key is pressed.
    pub messages: VecDeque<String>,
    /// The moves of each win that standard output has not been told of.
    pub wins: Vec<u32>,
}

impl Session {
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
