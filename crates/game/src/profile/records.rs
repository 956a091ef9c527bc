//! Best times, moves and stars.

use std::collections::BTreeMap;

use jiff::civil::Date;
use mazewing_core::Recipe;
use serde::{Deserialize, Serialize};

use super::document::Document;
use crate::{Game, Origin, daily, journey};

/// A best figure. Any run without hints beats any run with them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Best {
    /// Whether it came with a hint.
    pub hinted: bool,
    /// Milliseconds, or moves.
    pub value: u32,
}

/// The best that has been done in one level, day, size or file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// Where the maze came from.
    pub origin: Origin,
    /// The shortest time.
    pub time: Best,
    /// The fewest moves or, with terrain, the least cost.
    pub moves: Best,
    /// The most stars in one run.
    pub stars: u8,
}

/// How a win compares with the record before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// There was no record.
    First,
    /// Every earlier win had a hint, so this one sets the record however slow it is.
    FirstUnhinted,
    /// It beat this time.
    BestTime(Best),
    /// It beat this many moves, but not the time.
    FewestMoves(Best),
    /// This time still stands.
    Unbeaten(Best),
}

impl Standing {
    pub(super) fn of(new: &Record, before: Option<&Record>) -> Self {
        match before {
            None => Self::First,
            Some(before) if before.time.hinted && !new.time.hinted => Self::FirstUnhinted,
            Some(before) if new.time < before.time => Self::BestTime(before.time),
            Some(before) if new.moves < before.moves => Self::FewestMoves(before.moves),
            Some(before) => Self::Unbeaten(before.time),
        }
    }
}

/// Every record, by a key that names its level, day, kind of maze or file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Records(BTreeMap<String, Record>);

impl Document for Records {
    const KIND: &str = "records";
    const VERSION: u32 = 2;

    fn version(&self) -> u32 {
        if self.0.values().all(|record| record.origin.is_in_version_1()) { 1 } else { 2 }
    }

    fn is_sound(&self) -> bool {
        self.0.values().all(|record| (1..=3).contains(&record.stars))
    }
}

impl Record {
    pub(super) fn of(game: &Game) -> Self {
        let best = |value| Best { hinted: game.is_hinted(), value };
        Self {
            origin: game.origin().clone(),
            time: best(game.elapsed_ms()),
            moves: best(game.cost()),
            stars: game.stars().count(),
        }
    }
}

impl Records {
    /// The key of a game's record.
    pub fn key_of(game: &Game) -> String {
        match (game.origin(), game.maze().recipe()) {
            (origin @ (Origin::Journey(_) | Origin::Daily(_) | Origin::Puzzle(_)), _) => {
                origin.clone().into()
            }
            (_, Some(recipe)) => Self::key_for(recipe),
            (_, None) => format!("maze:{:016x}", game.fingerprint()),
        }
    }

    /// The key that all mazes of one recipe share, whatever their seed.
    pub fn key_for(recipe: &Recipe) -> String {
        format!("kind:{}", recipe.clone().seed(0).code().unwrap_or_default())
    }

    /// The recipe that a key stands for, if it is from [`key_for`](Self::key_for).
    pub fn recipe_of(key: &str) -> Option<Recipe> {
        Recipe::from_code(key.strip_prefix("kind:")?).ok()
    }

    /// The record with a key.
    pub fn get(&self, key: &str) -> Option<&Record> {
        self.0.get(key)
    }

    /// The record of a level or a day.
    pub fn of(&self, origin: Origin) -> Option<&Record> {
        self.get(&String::from(origin))
    }

    /// Every record, with its key.
    pub fn iter(&self) -> impl Iterator<Item = (&String, &Record)> {
        self.0.iter()
    }

    /// The stars of a level; 0 if it is not won.
    pub fn stars(&self, level: u8) -> u8 {
        self.of(Origin::Journey(level)).map_or(0, |record| record.stars)
    }

    /// The levels won, and their stars.
    pub fn journey_totals(&self) -> (usize, u32) {
        (
            journey::LEVELS.filter(|&level| self.stars(level) > 0).count(),
            journey::LEVELS.map(|level| u32::from(self.stars(level))).sum(),
        )
    }

    /// A level opens when one of the two before it is won, so that no single maze bars the way.
    pub fn is_unlocked(&self, level: u8) -> bool {
        level == 1 || (level.saturating_sub(2)..=level).any(|near| self.stars(near) > 0)
    }

    /// The first level not won, or the last.
    pub fn next_level(&self) -> u8 {
        journey::LEVELS
            .into_iter()
            .find(|&level| self.stars(level) == 0)
            .unwrap_or(*journey::LEVELS.end())
    }

    /// The daily mazes won in a row.
    pub fn streak(&self, today: Date) -> u32 {
        daily::streak(today, |day| self.of(Origin::Daily(day)).is_some())
    }

    /// The daily puzzles solved in a row.
    pub fn puzzle_streak(&self, today: Date) -> u32 {
        daily::streak(today, |day| self.of(Origin::Puzzle(day)).is_some())
    }

    pub(super) fn merge(&mut self, others: Option<Self>) {
        for (key, record) in others.iter().flat_map(Self::iter) {
            self.improve(key, record);
        }
    }

    /// Keeps the better of each figure.
    pub(super) fn improve(&mut self, key: &str, new: &Record) {
        let old = self.0.entry(key.into()).or_insert_with(|| new.clone());
        old.time = old.time.min(new.time);
        old.moves = old.moves.min(new.moves);
        old.stars = old.stars.max(new.stars);
    }
}
