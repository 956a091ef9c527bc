//! Choices that outlast their screen, and the forms in which they are stored.

use std::fmt::Display;
use std::str::FromStr;

use serde::de::{DeserializeOwned, Error as _};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::shell::Shell;

/// Keeps a screen's choices in the profile.
pub struct StoredChoices<T> {
    screen: &'static str,
    last: T,
}

impl<T: Clone + PartialEq + Serialize + DeserializeOwned> StoredChoices<T> {
    /// What the screen stored, or else `first`.
    pub fn load(shell: &mut Shell, screen: &'static str, first: T) -> Self {
        Self { screen, last: shell.profile.choices(screen).unwrap_or(first) }
    }

    pub fn get(&self) -> &T {
        &self.last
    }

    /// Stores a change once it is finished, which a drag is not.
    pub fn update(&mut self, shell: &mut Shell, choices: &T) {
        if self.last != *choices && !shell.ctx.input(|input| input.pointer.any_down()) {
            self.last = choices.clone();
            // A failure leaves a notice, and the choices last as long as the screen.
            let _ = shell.profile.save_choices(self.screen, choices);
        }
    }
}

/// A choice of the libraries, stored by its name on the command line, which never changes.
pub mod name {
    use super::*;

    pub fn serialize<S: Serializer>(value: &impl Display, out: S) -> Result<S::Ok, S::Error> {
        out.collect_str(value)
    }

    pub fn deserialize<'de, T: FromStr, D: Deserializer<'de>>(input: D) -> Result<T, D::Error> {
        parse::<T, D>(&String::deserialize(input)?)
    }
}

pub mod optional_name {
    use super::*;

    pub fn serialize<S: Serializer>(
        value: &Option<impl Display>,
        out: S,
    ) -> Result<S::Ok, S::Error> {
        value.as_ref().map(ToString::to_string).serialize(out)
    }

    pub fn deserialize<'de, T: FromStr, D: Deserializer<'de>>(
        input: D,
    ) -> Result<Option<T>, D::Error> {
        Option::<String>::deserialize(input)?.map(|name| parse::<T, D>(&name)).transpose()
    }
}

/// A list that is never empty.
pub mod names {
    use super::*;

    pub fn serialize<S: Serializer>(values: &[impl Display], out: S) -> Result<S::Ok, S::Error> {
        out.collect_seq(values.iter().map(ToString::to_string))
    }

    pub fn deserialize<'de, T: FromStr, D: Deserializer<'de>>(
        input: D,
    ) -> Result<Vec<T>, D::Error> {
        let names = Vec::<String>::deserialize(input)?;
        if names.is_empty() {
            return Err(D::Error::custom("an empty list"));
        }
        names.iter().map(|name| parse::<T, D>(name)).collect()
    }
}

fn parse<'de, T: FromStr, D: Deserializer<'de>>(name: &str) -> Result<T, D::Error> {
    name.parse().map_err(|_| D::Error::custom("an unknown name"))
}

/// A mask as its size, and the dots at which it changes between out and in, in reading order.
pub mod optional_mask {
    use mazewing_core::Mask;

    use super::*;

    type Changes = (u32, u32, Vec<u64>);

    pub fn serialize<S: Serializer>(mask: &Option<Mask>, out: S) -> Result<S::Ok, S::Error> {
        let changes = |mask: &Mask| {
            let cols = u64::from(mask.cols());
            let is_in = |dot: u64| mask.contains((dot / cols) as u32, (dot % cols) as u32);
            let changes = (0..u64::from(mask.rows()) * cols)
                .filter(|&dot| is_in(dot) != (dot > 0 && is_in(dot - 1)));
            (mask.rows(), mask.cols(), changes.collect::<Vec<_>>())
        };
        mask.as_ref().map(changes).serialize(out)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Option<Mask>, D::Error> {
        let Some((rows, cols, changes)) = Option::<Changes>::deserialize(input)? else {
            return Ok(None);
        };
        let is_in = |row: u32, col: u32| {
            let dot = u64::from(row) * u64::from(cols) + u64::from(col);
            changes.partition_point(|&change| change <= dot) % 2 == 1
        };
        Mask::from_fn(rows, cols, is_in).map(Some).map_err(D::Error::custom)
    }
}

/// A recipe but for its size, as the share code of a small maze.
pub mod recipe {
    use mazewing_core::Recipe;
    use serde::ser::Error as _;

    use super::*;

    pub fn serialize<S: Serializer>(recipe: &Recipe, out: S) -> Result<S::Ok, S::Error> {
        let mut small = recipe.clone();
        small.rows = 15;
        small.cols = 15;
        out.serialize_str(&small.code().map_err(S::Error::custom)?)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Recipe, D::Error> {
        Recipe::from_code(&String::deserialize(input)?).map_err(D::Error::custom)
    }
}
