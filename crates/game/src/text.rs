//! Words, in each language. The catalogues are the Fluent files under `locales/`.

use std::fmt::Display;

use mazewing_core::internal::{Catalogue, Phrase, Value};
use serde::{Deserialize, Serialize};

/// A language that the game speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    /// English.
    #[default]
    #[serde(rename = "en")]
    English,
    /// Simplified Chinese.
    #[serde(rename = "zh-CN")]
    Chinese,
}

impl Language {
    /// Every language.
    pub const ALL: [Self; 2] = [Self::English, Self::Chinese];

    /// The best for a locale such as `zh_CN.UTF-8` or `en-GB`.
    pub fn for_locale(locale: &str) -> Self {
        if locale.to_ascii_lowercase().starts_with("zh") { Self::Chinese } else { Self::English }
    }

    /// Its name in itself.
    pub fn own_name(self) -> &'static str {
        ["English", "简体中文"][self as usize]
    }

    /// Its tag, as in HTML's `lang`.
    pub fn tag(self) -> &'static str {
        ["en", "zh-CN"][self as usize]
    }
}

/// The text of every catalogue file of a language.
macro_rules! words {
    ($language:literal) => {
        words!($language: "app" "edit" "game" "import" "learn" "learn-algorithms" "phrases" "print" "terminal")
    };
    ($language:literal: $($file:literal)+) => {
        concat!($(include_str!(concat!("../locales/", $language, "/", $file, ".ftl")), "\n"),+)
    };
}

/// The words of the screens, and of this crate's own errors.
pub(crate) static CATALOGUE: Catalogue = Catalogue::new(words!("en"), words!("zh-CN"));

/// The words of one language.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Text(pub Language);

impl Text {
    /// The message with this name.
    pub fn get(&self, id: &str) -> String {
        self.with(id, &[])
    }

    /// The message with this name, if there is one.
    pub fn find(&self, id: &str) -> Option<String> {
        CATALOGUE.message(self.0.tag(), id, &[])
    }

    /// The message with this name, filled in. Whole numbers choose plural forms.
    pub fn with(&self, id: &str, values: &[(&str, &dyn Display)]) -> String {
        let values: Vec<_> =
            values.iter().map(|(name, value)| (*name, value.to_string())).collect();
        let found = CATALOGUE.message(self.0.tag(), id, &values);
        debug_assert!(found.is_some(), "no message {id} in {:?}", self.0);
        found.unwrap_or_else(|| id.to_owned())
    }

    /// An error, warning or note from the libraries as a whole sentence, for somebody at a screen.
    /// It names no flag, and a remedy that only a command line offers is left out.
    pub fn phrase(&self, phrase: &Phrase) -> String {
        let remedy = phrase.remedy_id().and_then(|id| self.library_message(phrase, &id));
        self.phrase_with_remedy(phrase, remedy)
    }

    /// As [`phrase`](Self::phrase), for a screen that has a remedy of its own to offer.
    pub fn phrase_with_remedy(&self, phrase: &Phrase, remedy: Option<String>) -> String {
        let fact = self.library_message(phrase, phrase.id).unwrap_or_else(|| phrase.to_string());
        let fact = capitalised(&fact);
        match remedy {
            Some(remedy) => {
                self.with("phrase-with-remedy", &[("fact", &fact), ("remedy", &remedy)])
            }
            None => self.with("phrase-alone", &[("fact", &fact)]),
        }
    }

    /// The message `id` from the catalogue of `phrase`, with the values of `phrase`.
    fn library_message(&self, phrase: &Phrase, id: &str) -> Option<String> {
        let translated = |value: &Value| match value {
            Value::Literal(text) => text.clone(),
            Value::Algorithms(names) => self.labels("learn-name", names),
            Value::Formats(names) => self.labels("format", names),
        };
        let values: Vec<_> =
            phrase.values.iter().map(|(name, value)| (*name, translated(value))).collect();
        phrase.catalogue.message(self.0.tag(), id, &values)
    }

    /// A list of choices, each as the menus label it: by the message `PREFIX-NAME`.
    fn labels(&self, prefix: &str, names: &[&str]) -> String {
        let quoted = |name| {
            let label = self.get(&format!("{prefix}-{name}"));
            self.with("phrase-label", &[("label", &label)])
        };
        names.iter().map(quoted).collect::<Vec<_>>().join(&self.get("phrase-between-labels"))
    }
}

fn capitalised(sentence: &str) -> String {
    let mut letters = sentence.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

/// A time as `0:42`, or `1:02:03` from an hour on.
pub fn clock(milliseconds: u32) -> String {
    match milliseconds / 1000 {
        seconds @ ..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        seconds => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
    }
}
