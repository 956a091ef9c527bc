//! The words that a page adds to the user's own.

use mazewing_core::named_choices;

use crate::CATALOGUE;

named_choices! {
    /// The language of captions.
    pub enum Language {
        /// English
        #[default]
        English = "en",
        /// Simplified Chinese
        Chinese = "zh-CN",
    }
}

impl Language {
    /// The message `id` of `page.ftl`.
    pub(crate) fn caption(self, id: &str) -> String {
        self.caption_with(id, &[])
    }

    /// The message `id` of `page.ftl`, with these numbers in it.
    pub(crate) fn caption_with(self, id: &str, numbers: &[(&str, usize)]) -> String {
        let values: Vec<_> =
            numbers.iter().map(|&(name, number)| (name, number.to_string())).collect();
        CATALOGUE.message(self.name(), id, &values).unwrap_or_else(|| id.to_owned())
    }

    /// The characters of its captions that a font may lack. The bundled font has all of ASCII.
    pub(crate) fn caption_characters(self) -> impl Iterator<Item = char> {
        let source = match self {
            Self::English => include_str!("../../../locales/en/page.ftl"),
            Self::Chinese => include_str!("../../../locales/zh-CN/page.ftl"),
        };
        source.chars().filter(|letter| !letter.is_ascii())
    }
}
