//! What the libraries have to say, as data that each front end words for its own user.

use std::fmt;

use crate::catalogue::{Catalogue, ENGLISH};

/// A fact, and perhaps what to do about it. The words for both are in a [`Catalogue`].
///
/// A message there is worded for somebody at a screen. Where the command line needs other words,
/// such as the name of a flag, they follow as the attribute `.command`, which `Display` prefers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    /// Where the words are.
    pub catalogue: &'static Catalogue,
    /// The message that states the fact.
    pub id: &'static str,
    /// The values in the fact and in the remedy, by name.
    pub values: Vec<(&'static str, Value)>,
    /// What the user can do. Its message has this name after `remedy-`.
    pub remedy: Option<&'static str>,
}

/// A value in a [`Phrase`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    /// The same in every language: a number, a position, or something quoted from the user.
    Literal(String),
    /// Generators or solvers by their names on the command line. A screen has labels for them.
    Algorithms(Vec<&'static str>),
    /// File formats, likewise.
    Formats(Vec<&'static str>),
}

impl<T: fmt::Display> From<T> for Value {
    fn from(value: T) -> Self {
        Self::Literal(value.to_string())
    }
}

impl Phrase {
    /// The same fact, with something that the user can do about it.
    #[must_use]
    pub fn with_remedy(self, remedy: &'static str) -> Self {
        Self { remedy: Some(remedy), ..self }
    }

    /// The message that words the remedy.
    pub fn remedy_id(&self) -> Option<String> {
        self.remedy.map(|remedy| format!("remedy-{remedy}"))
    }

    fn for_command_line(&self, id: &str) -> String {
        let spelt = |value: &Value| match value {
            Value::Literal(text) => text.clone(),
            Value::Algorithms(names) | Value::Formats(names) => listed(names),
        };
        let values: Vec<_> =
            self.values.iter().map(|(name, value)| (*name, spelt(value))).collect();
        self.catalogue
            .attribute(ENGLISH, id, "command", &values)
            .or_else(|| self.catalogue.message(ENGLISH, id, &values))
            .unwrap_or_else(|| id.to_owned())
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.for_command_line(self.id))?;
        match self.remedy_id() {
            Some(remedy) => write!(out, "; {}", self.for_command_line(&remedy)),
            None => Ok(()),
        }
    }
}

/// Builds a [`Phrase`] from an id and values: `phrase!("short-row", line = 3)`. The words go in
/// `locales/` of the crate that calls this.
#[doc(hidden)]
#[macro_export]
#[allow(clippy::crate_in_macro_def, reason = "each crate has a catalogue of its own")]
macro_rules! phrase {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::internal::Phrase {
            catalogue: &crate::CATALOGUE,
            id: $id,
            values: vec![$((stringify!($name), $crate::internal::Value::from($value))),*],
            remedy: None,
        }
    };
}

/// A count with commas between its thousands.
pub fn grouped(count: u64) -> String {
    let digits = count.to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// Names as a list with commas.
pub fn listed(names: impl IntoIterator<Item = impl fmt::Display>) -> String {
    names.into_iter().map(|name| name.to_string()).collect::<Vec<_>>().join(", ")
}
