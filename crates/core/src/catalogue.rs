//! Messages by id and language. This is the only place that turns an id into words.
//!
//! A crate that has something to say keeps [Fluent](https://projectfluent.org) files under
//! `locales/`, and a [`Catalogue`] of them named `CATALOGUE` at its root.

use std::fmt;
use std::panic::RefUnwindSafe;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

/// The tag of the language that every message has, and that the command line speaks.
pub const ENGLISH: &str = "en";

/// The messages of this crate and of `mazewing-draw`.
pub static CATALOGUE: Catalogue = Catalogue::new(
    include_str!("../locales/en/messages.ftl"),
    include_str!("../locales/zh-CN/messages.ftl"),
);

/// One crate's messages, in every language.
pub struct Catalogue {
    translations: [Translation; 2],
}

/// The messages of one language, which are parsed when the first is asked for.
struct Translation {
    language: &'static str,
    source: &'static str,
    bundle: OnceLock<FluentBundle<FluentResource>>,
}

// Errors refer to their catalogue, and were released as safe to hold across a panic. A bundle is
// never changed once it is built.
impl RefUnwindSafe for Catalogue {}

impl Catalogue {
    /// A catalogue of these texts in Fluent's syntax.
    pub const fn new(english: &'static str, chinese: &'static str) -> Self {
        let english = Translation::new(ENGLISH, english);
        let chinese = Translation::new("zh-CN", chinese);
        Self { translations: [english, chinese] }
    }

    /// The message `id` in the language with this tag, filled in. Values that are whole numbers
    /// choose plural forms.
    pub fn message(&self, language: &str, id: &str, values: &[(&str, String)]) -> Option<String> {
        self.translation(language)?.format(id, None, values)
    }

    /// Another wording of a message, which the catalogue holds as `.attribute = …` below it.
    pub fn attribute(
        &self,
        language: &str,
        id: &str,
        attribute: &str,
        values: &[(&str, String)],
    ) -> Option<String> {
        self.translation(language)?.format(id, Some(attribute), values)
    }

    fn translation(&self, language: &str) -> Option<&Translation> {
        self.translations.iter().find(|translation| translation.language == language)
    }
}

impl fmt::Debug for Catalogue {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Catalogue").finish_non_exhaustive()
    }
}

/// Catalogues are statics, so each is equal only to itself.
impl PartialEq for Catalogue {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Catalogue {}

impl Translation {
    const fn new(language: &'static str, source: &'static str) -> Self {
        Self { language, source, bundle: OnceLock::new() }
    }

    fn format(
        &self,
        id: &str,
        attribute: Option<&str>,
        values: &[(&str, String)],
    ) -> Option<String> {
        let bundle = self.bundle.get_or_init(|| self.parse());
        let message = bundle.get_message(id)?;
        let pattern = match attribute {
            Some(name) => message.get_attribute(name)?.value(),
            None => message.value()?,
        };
        let arguments: FluentArgs =
            values.iter().map(|(name, text)| (*name, fluent_value(text))).collect();
        Some(bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned())
    }

    fn parse(&self) -> FluentBundle<FluentResource> {
        let language = self.language.parse().unwrap_or_default();
        let mut bundle = FluentBundle::new_concurrent(vec![language]);
        // The marks that isolate right-to-left values would show as boxes.
        bundle.set_use_isolating(false);
        // A test keeps the catalogues free of errors.
        let resource = FluentResource::try_new(self.source.into());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(sound_part, _)| sound_part));
        bundle
    }
}

/// Text such as `007` stays text, since as a number it would be written differently.
fn fluent_value(text: &str) -> FluentValue<'_> {
    match text.parse::<u32>() {
        Ok(number) if number.to_string() == text => number.into(),
        _ => text.into(),
    }
}
