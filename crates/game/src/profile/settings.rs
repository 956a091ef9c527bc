//! What a player has chosen.

use std::collections::BTreeMap;

use mazewing_draw::Theme;
use serde::{Deserialize, Serialize};

use super::document::Document;
use crate::{Direction, Language, Origin, journey};

/// A theme.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Look {
    /// Hedges and flowers.
    #[default]
    Garden,
    /// Flat, as in the classic games.
    Classic,
    /// The garden after dusk.
    Dark,
    /// White on black.
    HighContrast,
}

impl Look {
    /// Every theme.
    pub const ALL: [Self; 4] = [Self::Garden, Self::Classic, Self::Dark, Self::HighContrast];

    /// The name of its label in the catalogues.
    pub fn label_id(self) -> &'static str {
        ["look-garden", "look-classic", "look-dark", "look-high-contrast"][self as usize]
    }

    /// The colours of a maze. Each garden of the journey has its own.
    pub fn theme(self, origin: &Origin) -> Theme {
        match (self, origin) {
            (Self::Garden, Origin::Journey(level)) => {
                Theme::GARDENS[usize::from(journey::garden_of(*level))]
            }
            (Self::Garden, _) => Theme::GARDEN,
            (Self::Classic, _) => Theme::CLASSIC,
            (Self::Dark, _) => Theme::DARK,
            (Self::HighContrast, _) => Theme::HIGH_CONTRAST,
        }
    }
}

macro_rules! controls {
    ($($control:ident = $id:literal, $keys:expr;)+) => {
        /// Something in play that keys can be bound to.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        #[allow(missing_docs, reason = "the names are the meaning")]
        pub enum Control { $($control),+ }

        impl Control {
            /// Every control.
            pub const ALL: &[Self] = &[$(Self::$control),+];

            /// The name of its label in the catalogues.
            pub fn label_id(self) -> &'static str {
                match self { $(Self::$control => $id),+ }
            }

            fn usual_keys(self) -> &'static [&'static str] {
                match self { $(Self::$control => &$keys),+ }
            }
        }
    };
}

controls! {
    Up = "control-up", ["Up", "W", "I", "8"];
    Down = "control-down", ["Down", "S", "K", "2"];
    Left = "control-left", ["Left", "A", "J", "4"];
    Right = "control-right", ["Right", "D", "L", "6"];
    UpLeft = "control-up-left", ["Q", "U", "7"];
    UpRight = "control-up-right", ["E", "O", "9"];
    DownLeft = "control-down-left", ["X", "Comma", "1"];
    DownRight = "control-down-right", ["C", "Period", "3"];
    Upstairs = "control-upstairs", ["F", "PageUp", "5"];
    Downstairs = "control-downstairs", ["V", "PageDown"];
    Wait = "control-wait", ["T"];
    Inside = "control-inside", ["B"];
    Route = "control-route", ["Space"];
    NextTurn = "control-next-turn", ["H"];
    Undo = "control-undo", ["Z", "Backspace"];
    Redo = "control-redo", ["Y"];
    Flag = "control-flag", ["G"];
    NewMaze = "control-new-maze", ["N"];
    Restart = "control-restart", ["R"];
    Mute = "control-mute", ["M"];
}

impl Control {
    fn is_in_version_1(self) -> bool {
        !matches!(self, Self::Wait | Self::Inside)
    }

    /// The direction that it moves in, if it does.
    pub fn direction(self) -> Option<Direction> {
        Some(match self {
            Self::Up => Direction::Up,
            Self::Down => Direction::Down,
            Self::Left => Direction::Left,
            Self::Right => Direction::Right,
            Self::UpLeft => Direction::UpLeft,
            Self::UpRight => Direction::UpRight,
            Self::DownLeft => Direction::DownLeft,
            Self::DownRight => Direction::DownRight,
            Self::Upstairs => Direction::Upstairs,
            Self::Downstairs => Direction::Downstairs,
            _ => return None,
        })
    }
}

/// What a player has chosen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` follows the system.
    pub language: Option<Language>,
    /// The theme.
    pub look: Look,
    /// A direction flies to the next junction, and Shift makes it one square.
    pub fly_by_default: bool,
    /// Shows where the player has been.
    pub trail: bool,
    /// Races the best run, where there is one.
    pub ghost: bool,
    /// Nothing glides, flaps or falls.
    pub reduced_motion: bool,
    /// The size of the interface.
    pub scale_percent: u16,
    /// The speed of gliding, and of a held key.
    pub speed_percent: u16,
    /// No sound.
    pub muted: bool,
    /// The names of the keys of each control that has been rebound.
    keys: BTreeMap<Control, Vec<String>>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            look: Look::Garden,
            fly_by_default: false,
            trail: true,
            ghost: true,
            reduced_motion: false,
            scale_percent: 100,
            speed_percent: 100,
            muted: false,
            keys: BTreeMap::new(),
        }
    }
}

impl Document for Settings {
    const KIND: &str = "settings";
    const VERSION: u32 = 2;

    /// Version 2 has more controls to rebind.
    fn version(&self) -> u32 {
        if self.keys.keys().all(|control| control.is_in_version_1()) { 1 } else { 2 }
    }

    fn is_sound(&self) -> bool {
        Self::PERCENTS.contains(&self.scale_percent) && Self::PERCENTS.contains(&self.speed_percent)
    }
}

impl Settings {
    /// The range of the scale and of the speed.
    pub const PERCENTS: std::ops::RangeInclusive<u16> = 50..=200;

    /// The names of a control's keys.
    pub fn keys(&self, control: Control) -> Vec<&str> {
        // A key that the player has bound wins over the usual key of a control that came later.
        let is_free = |usual: &&str| !self.keys.values().flatten().any(|key| key == usual);
        self.keys.get(&control).map_or_else(
            || control.usual_keys().iter().copied().filter(is_free).collect(),
            |keys| keys.iter().map(String::as_str).collect(),
        )
    }

    /// The control that a key is bound to.
    pub fn control_for(&self, key: &str) -> Option<Control> {
        Control::ALL.iter().copied().find(|&control| self.keys(control).contains(&key))
    }

    /// Makes `key` the first key of `control`, and takes it from any other.
    pub fn bind(&mut self, control: Control, key: &str) {
        // A later control gives up its usual key without an entry, which version 1 could not read.
        let needs_entry = |other: &Control| {
            other.is_in_version_1() || *other == control || self.keys.contains_key(other)
        };
        if let Some(other) = self.control_for(key).filter(needs_entry) {
            self.unbind(other, key);
        }
        let keys = [key].into_iter().chain(self.keys(control)).map(str::to_owned).collect();
        self.keys.insert(control, keys);
    }

    /// Takes a key from a control.
    pub fn unbind(&mut self, control: Control, key: &str) {
        let rest = self
            .keys(control)
            .into_iter()
            .filter(|&other| other != key)
            .map(str::to_owned)
            .collect();
        self.keys.insert(control, rest);
    }

    /// Whether any key has been rebound.
    pub fn has_own_keys(&self) -> bool {
        !self.keys.is_empty()
    }

    /// Gives every control its usual keys.
    pub fn reset_keys(&mut self) {
        self.keys.clear();
    }

    /// A value out of range would be taken for damage when it is next read.
    pub(super) fn keep_in_range(&mut self) {
        for percent in [&mut self.scale_percent, &mut self.speed_percent] {
            *percent = (*percent).clamp(*Self::PERCENTS.start(), *Self::PERCENTS.end());
        }
    }

    /// These settings, with each one that differs between `before` and `after` as it is after.
    pub(super) fn with_changes(self, before: &Self, after: &Self) -> Self {
        macro_rules! merged {
            ($($field:ident),+) => {
                Self { $($field: if before.$field == after.$field { self.$field } else { after.$field.clone() }),+ }
            };
        }
        merged!(
            language,
            look,
            fly_by_default,
            trail,
            ghost,
            reduced_motion,
            scale_percent,
            speed_percent,
            muted,
            keys
        )
    }
}
