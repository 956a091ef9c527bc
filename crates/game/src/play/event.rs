//! What the controller tells a front end.

use mazewing_core::{Error, Item};

use super::speech::{describe_effect_facing, describe_place_facing, key_name};
use crate::{Direction, Effect, Facing, Game, Text, clock};

/// Something that has happened in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The game has begun, from the start of its maze.
    Began,
    /// The game has been taken up where it was left.
    Resumed,
    /// A move, or a whole flight, had this effect.
    Acted(Effect),
    /// No way leads in this direction.
    Bumped(Direction),
    /// The best route leaves the player's cell this way.
    Hint(Direction),
    /// The best move is to wait.
    HintToWait,
    /// The maze can be won, but no longer from here.
    NoWinLeft,
    /// This many moves were taken back, to a position that can be won.
    SteppedBack(u32),
    /// A hint was asked for, and nothing wins from here.
    NoRoute,
    /// The game is now paused, or goes on.
    Paused(bool),
    /// A hint could not be worked out.
    Failed(Error),
}

impl Event {
    /// All of it in words, for somebody who cannot see the maze.
    pub fn describe(&self, game: &Game, text: &Text) -> String {
        self.describe_facing(game, text, None)
    }

    /// The same, with ways named from where the player faces, if they are inside the maze.
    pub fn describe_facing(&self, game: &Game, text: &Text, facing: Option<Facing>) -> String {
        match self {
            Self::Began | Self::Resumed | Self::SteppedBack(_) => {
                let parts = self
                    .news(game, text)
                    .into_iter()
                    .chain([describe_place_facing(game, text, facing)]);
                parts.collect::<Vec<_>>().join(" ")
            }
            Self::Paused(false) => describe_place_facing(game, text, facing),
            Self::Paused(true) => text.get("paused"),
            Self::Acted(effect) => describe_effect_facing(game, *effect, text, facing),
            Self::Bumped(_) => describe_effect_facing(game, Effect::Wall, text, facing),
            Self::Hint(direction) => text.hint_toward(*direction),
            Self::NoWinLeft => text.get("say-no-win-left"),
            Self::NoRoute | Self::HintToWait | Self::Failed(_) => {
                self.news(game, text).unwrap_or_default()
            }
        }
    }

    /// A line for what the picture alone would not explain.
    pub fn news(&self, game: &Game, text: &Text) -> Option<String> {
        Some(match self {
            Self::Began if game.par().is_none() => text.get("no-route-explore"),
            Self::Resumed => text.with("game-resumed", &[("time", &clock(game.elapsed_ms()))]),
            Self::Acted(Effect::Gate(key)) => {
                text.with("say-locked", &[("key", &key_name(text, *key))])
            }
            Self::Acted(Effect::Moved(None)) if game.is_at_goal() => {
                text.with("say-diamond-shut", &[("left", &game.nectar_left())])
            }
            Self::HintToWait => text.get("say-hint-wait"),
            Self::SteppedBack(count @ 2..) => text.with("say-stepped-back", &[("count", count)]),
            Self::NoRoute => text.get("no-route"),
            Self::Failed(error) => text.phrase(error.phrase()),
            _ => return None,
        })
    }

    /// A line about what was picked up, for a front end that has no picture or sound for it.
    pub fn pickup(&self, game: &Game, text: &Text) -> Option<String> {
        let Self::Acted(Effect::Moved(Some(item))) = self else { return None };
        Some(match item {
            Item::Key(key) => text.with("say-got-key", &[("key", &key_name(text, *key))]),
            _ => text.with("say-got-nectar", &[("left", &game.nectar_left())]),
        })
    }
}
