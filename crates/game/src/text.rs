//! Words, in each language. The catalogues are the Fluent files under `locales/`.

use std::fmt::Display;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use mazewing_core::internal::Phrase;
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

    /// Its catalogue, in Fluent's syntax.
    pub fn catalogue(self) -> &'static str {
        [
            include_str!(concat!(env!("OUT_DIR"), "/en.ftl")),
            include_str!(concat!(env!("OUT_DIR"), "/zh-CN.ftl")),
        ][self as usize]
    }

    fn load(self) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new_concurrent(vec![self.tag().parse().unwrap_or_default()]);
        // The marks that isolate right-to-left values would show as boxes.
        bundle.set_use_isolating(false);
        // A test keeps the catalogues free of errors.
        bundle.add_resource_overriding(
            FluentResource::try_new(self.catalogue().into()).unwrap_or_else(|(most, _)| most),
        );
        bundle
    }
}

static BUNDLES: [LazyLock<FluentBundle<FluentResource>>; 2] =
    [LazyLock::new(|| Language::English.load()), LazyLock::new(|| Language::Chinese.load())];

/// The catalogue of one language.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Text(pub Language);

impl Text {
    /// The message with this name.
    pub fn get(&self, id: &str) -> String {
        self.with(id, &[])
    }

    /// The message with this name, filled in. Whole numbers choose plural forms.
    pub fn with(&self, id: &str, values: &[(&str, &dyn Display)]) -> String {
        let found = self.find(id, values.iter().map(|(name, value)| (*name, value.to_string())));
        debug_assert!(found.is_some(), "no message {id} in {:?}", self.0);
        found.unwrap_or_else(|| id.to_owned())
    }

    /// A sentence from the libraries, whose English is in their code.
    pub fn phrase(&self, phrase: &Phrase) -> String {
        let translated = (self.0 != Language::English)
            .then(|| self.find(phrase.id, phrase.values.iter().cloned()));
        translated.flatten().unwrap_or_else(|| phrase.english.clone())
    }

    fn find<'a>(
        &self,
        id: &str,
        values: impl Iterator<Item = (&'a str, String)>,
    ) -> Option<String> {
        let (bundle, mut arguments) = (&BUNDLES[self.0 as usize], FluentArgs::new());
        for (name, value) in values {
            match value.parse::<u32>().ok().filter(|number| number.to_string() == value) {
                Some(number) => arguments.set(name, FluentValue::from(number)),
                None => arguments.set(name, value),
            }
        }
        Some(
            bundle
                .format_pattern(bundle.get_message(id)?.value()?, Some(&arguments), &mut Vec::new())
                .into_owned(),
        )
    }
}

/// A time as `0:42`, or `1:02:03` from an hour on.
pub fn clock(milliseconds: u32) -> String {
    match milliseconds / 1000 {
        seconds @ ..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        seconds => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
    }
}
