//! What the things in a maze look like: two columns each, and told apart by shape as well as by
//! colour.

use mazewing_core::{Cell, Item, Key, Way};
use mazewing_draw::{Colour, Theme, key_colour, portal_colour, rgb};
use mazewing_game::Game;

use super::palette::TerminalPalette;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marker {
    Butterfly,
    Diamond,
    /// The diamond, while there is nectar to gather.
    LockedDiamond,
    Nectar,
    Key(Key),
    Gate(Key),
    OpenGate(Key),
    Flag,
    Upstairs,
    Downstairs,
    BothStairs,
    Spider,
    /// The spider, with the butterfly.
    Caught,
    /// With the number of its pair, from 0.
    Portal(u8),
}

fn emblem(key: Key) -> char {
    ['●', '■', '▲', '★'][key.index() % 4]
}

impl Marker {
    /// What there is to see in a cell.
    pub fn in_cell(game: &Game, cell: Cell) -> Option<Self> {
        let exits = game.maze().exits(cell);
        Some(match (game.item(cell), exits.contains(Way::UP), exits.contains(Way::DOWN)) {
            _ if cell == game.here() && game.is_caught() => Self::Caught,
            _ if cell == game.here() => Self::Butterfly,
            _ if game.spider() == Some(cell) && game.has_seen(cell) => Self::Spider,
            _ if game.maze().goals().binary_search(&cell).is_ok() => {
                if game.nectar_left() == 0 {
                    Self::Diamond
                } else {
                    Self::LockedDiamond
                }
            }
            _ if !game.has_seen(cell) => return None,
            _ if let Some(pair) = game.maze().portal_pair(cell) => Self::Portal(pair as u8),
            (Some(Item::Key(key)), ..) => Self::Key(key),
            (Some(Item::Gate(key)), ..) if game.holds(key) => Self::OpenGate(key),
            (Some(Item::Gate(key)), ..) => Self::Gate(key),
            (Some(_), ..) => Self::Nectar,
            _ if game.flags().contains(&cell) => Self::Flag,
            (_, true, true) => Self::BothStairs,
            (_, true, _) => Self::Upstairs,
            (_, _, true) => Self::Downstairs,
            _ => return None,
        })
    }

    pub fn symbol(self, palette: TerminalPalette) -> String {
        let either = |emoji: &str, letters: &str| {
            if palette.has_emoji() { emoji } else { letters }.to_owned()
        };
        match self {
            Self::Butterfly => either("🦋", "@@"),
            Self::Diamond => either("💎", "<>"),
            Self::LockedDiamond => either("🔒", "[]"),
            Self::Nectar => either("🍯", "()"),
            Self::Flag => either("🚩", "|>"),
            Self::Key(key) => format!("{}{}", emblem(key), either("╖", "-")),
            Self::Gate(key) => format!("{}{}", either("╫", "H"), emblem(key)),
            Self::OpenGate(key) => format!(":{}", emblem(key)),
            Self::Upstairs => "/\\".into(),
            Self::Downstairs => "\\/".into(),
            Self::BothStairs => "><".into(),
            Self::Spider => "}{".into(),
            Self::Caught => "}@".into(),
            Self::Portal(pair) => format!("O{}", pair + 1),
        }
    }

    /// Its symbol in one column, for those that colour alone cannot tell apart.
    pub fn small_symbol(self) -> Option<char> {
        match self {
            Self::Key(key) => Some(emblem(key)),
            Self::Gate(_) => Some('╫'),
            Self::OpenGate(_) => Some(':'),
            Self::Diamond | Self::LockedDiamond => Some('◆'),
            Self::Upstairs => Some('↑'),
            Self::Downstairs => Some('↓'),
            Self::BothStairs => Some('↕'),
            Self::Spider => Some('X'),
            Self::Portal(pair) => char::from_digit(u32::from(pair) + 1, 10),
            _ => None,
        }
    }

    pub fn colour(self, theme: &Theme) -> Colour {
        match self {
            Self::Butterfly => Theme::CLASSIC.player,
            Self::Diamond => rgb(0x45b8ec),
            Self::LockedDiamond => rgb(0xaab4ba),
            Self::Nectar => rgb(0xffb92e),
            Self::Flag => rgb(0xe5484d),
            Self::Spider | Self::Caught => rgb(0x5b2a86),
            Self::Portal(pair) => portal_colour(pair.into()),
            Self::Key(key) | Self::Gate(key) | Self::OpenGate(key) => key_colour(key),
            Self::Upstairs | Self::Downstairs | Self::BothStairs => theme.ink,
        }
    }

    /// Its ink and paper, where it lies on `ground`.
    pub fn colours(
        self,
        theme: &Theme,
        ground: Colour,
        palette: TerminalPalette,
    ) -> (Colour, Colour) {
        let own = self.colour(theme);
        match self {
            Self::Upstairs | Self::Downstairs | Self::BothStairs => (theme.ground, own),
            Self::OpenGate(_) => (own, ground),
            Self::Gate(_) => (own, Colour::BLACK),
            // The emoji is orange itself.
            Self::Butterfly if palette.has_emoji() => (Colour::BLACK, rgb(0xffe24d)),
            // A patch of colour keeps each thing in sight where the font lacks its emoji.
            Self::Diamond | Self::LockedDiamond | Self::Nectar | Self::Flag
                if palette.has_emoji() =>
            {
                (Colour::BLACK, ground.toward(own, 0.35))
            }
            Self::Butterfly | Self::Spider | Self::Caught | Self::Portal(_) => (Colour::WHITE, own),
            _ => (Colour::BLACK, own),
        }
    }
}
