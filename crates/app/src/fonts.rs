//! Fonts for the characters of a page or a word that the bundled font lacks.

use std::sync::{Arc, Mutex, PoisonError};

use mazewing_files::Error;
use mazewing_files::print::{Font, PageOptions, Silhouette};

use crate::shell::{OwnFiles, Shell};

/// The system's fonts that have been needed so far. Clones share them.
#[derive(Clone)]
pub struct FontCache {
    find: fn(&[char]) -> Vec<Font>,
    found: Arc<Mutex<Vec<Font>>>,
}

impl FontCache {
    pub fn new(shell: &Shell) -> Self {
        Self { find: shell.host.disk.fonts, found: Arc::default() }
    }

    /// Adds to `page` the fonts for what is `missing` from it. A search of the system is slow.
    pub fn supply(&self, page: &mut PageOptions, missing: impl Fn(&PageOptions) -> Vec<char>) {
        let mut found = self.found.lock().unwrap_or_else(PoisonError::into_inner);
        page.fallback_fonts.extend(found.iter().cloned());
        let missing = missing(page);
        if !missing.is_empty() {
            let more = (self.find)(&missing);
            page.fallback_fonts.extend(more.iter().cloned());
            found.extend(more);
        }
    }

    /// The letters of `text`, for a maze to fill.
    pub fn word(&self, text: &str, own_files: &OwnFiles) -> Result<Silhouette, Error> {
        let mut page = PageOptions::default();
        page.fonts.clone_from(&own_files.fonts);
        page.fallback_fonts.clone_from(&own_files.fallback_fonts);
        self.supply(&mut page, |page| page.missing_among([text]));
        Silhouette::word(text, &page)
    }
}

/// Whether [`pick_fallback`] could mend this.
pub fn is_lacking(error: &Error) -> bool {
    error.phrase().id == "character-missing"
}

/// Asks for a font file, for the characters that no other font has.
pub fn pick_fallback(shell: &mut Shell) {
    shell.pick_and_read(
        |bytes| Font::new(bytes, 0),
        |shell, font| shell.recent.own_files.fallback_fonts.push(font),
    );
}
