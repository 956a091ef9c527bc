//! What surrounds a maze on a page.

use super::{Font, Language, Paper, Tiles};
use crate::Error;
use crate::error::failure;

/// The page that a maze is put on. A PDF always has one. An SVG or a PNG has one if anything here
/// but the language and the fonts is set, and is otherwise just large enough for the maze.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct PageOptions {
    /// Its size; A4 by default.
    pub paper: Option<Paper>,
    /// Whether its long side lies across.
    pub landscape: bool,
    /// A heading, or the title of a book.
    pub title: Option<String>,
    /// Whether it has a line for a name and a date.
    pub name_line: bool,
    /// Whether a single maze has its grade and share code over it. In a book, each has.
    pub caption: bool,
    /// A base address. Captions then have a QR code for it with `#` and the share code added, or
    /// with the share code in place of `{}`.
    pub base_url: Option<String>,
    /// Spreads a single maze over several pages of a PDF.
    pub tiles: Option<Tiles>,
    /// Adds a last page with the answer to the PDF of a single maze. The route is then drawn only
    /// there.
    pub answer_page: bool,
    /// The language of captions.
    pub language: Language,
    /// Fonts to use before the bundled Noto Sans.
    pub fonts: Vec<Font>,
    /// Fonts for the characters that it lacks, such as Chinese.
    pub fallback_fonts: Vec<Font>,
}

impl PageOptions {
    /// Whether an SVG or a PNG is put on a page.
    pub fn is_wanted(&self) -> bool {
        let has_words = self.title.is_some() || self.name_line || self.has_caption();
        self.paper.is_some()
            || self.landscape
            || has_words
            || self.tiles.is_some()
            || self.answer_page
    }

    /// The characters of the title and the captions that no font here has, each once.
    pub fn missing_characters(&self) -> Vec<char> {
        self.missing_among([])
    }

    pub(crate) fn has_caption(&self) -> bool {
        self.caption || self.base_url.is_some()
    }

    /// Refuses the first character of `texts` that no font has.
    pub(crate) fn check_characters<'a>(
        &self,
        texts: impl IntoIterator<Item = &'a str>,
    ) -> Result<(), Error> {
        let fonts = self.font_order();
        match texts.into_iter().flat_map(str::chars).find(|&letter| !fonts.has(letter)) {
            Some(letter) => Err(character_missing(letter)),
            None => Ok(()),
        }
    }

    #[doc(hidden)]
    pub fn missing_among<'a>(&'a self, texts: impl IntoIterator<Item = &'a str>) -> Vec<char> {
        let fonts = self.font_order();
        let mut missing = Vec::new();
        let given = self
            .title
            .as_deref()
            .into_iter()
            .chain(texts)
            .flat_map(|text| text.chars().take(super::MAX_PARAGRAPH));
        for letter in given.chain(self.language.caption_characters()) {
            if !missing.contains(&letter) && !fonts.has(letter) {
                missing.push(letter);
            }
        }
        missing
    }

    #[doc(hidden)]
    pub fn font_order(&self) -> mazewing_draw::page::Fonts {
        let faces = |fonts: &[Font]| fonts.iter().map(|font| font.0.clone()).collect::<Vec<_>>();
        mazewing_draw::page::Fonts::new(&faces(&self.fonts), &faces(&self.fallback_fonts))
    }
}

pub(super) fn character_missing(letter: char) -> Error {
    let number = format!("U+{:04X}", u32::from(letter));
    failure!(Unsupported, "character-missing", letter = letter.escape_debug(), number = number)
        .with_remedy("other-font")
}
