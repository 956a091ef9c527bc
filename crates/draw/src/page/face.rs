//! One font.

use std::sync::{Arc, LazyLock};

use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, GlyphId, MetadataProvider};

use crate::{Path, lettering};

type Bytes = Arc<dyn AsRef<[u8]> + Send + Sync>;

/// One face of a font file. Clones share it.
#[derive(Clone)]
pub struct Face(Arc<FaceData>);

struct FaceData {
    bytes: Bytes,
    index: u32,
    em: f64,
    is_bold: bool,
    shaper: harfrust::Font,
}

impl Face {
    /// The face at `index` of a TrueType or OpenType file, if there is one.
    pub fn new(bytes: Bytes, index: u32) -> Option<Self> {
        let font = FontRef::from_index((*bytes).as_ref(), index).ok()?;
        let em = f64::from(font.metrics(Size::unscaled(), LocationRef::default()).units_per_em);
        let is_bold = font.attributes().weight.value() >= 600.0;
        let shaper = harfrust::Font::new(harfrust::font::Blob::from(Arc::clone(&bytes)), index)?;
        (em > 0.0).then(|| Self(Arc::new(FaceData { bytes, index, em, is_bold, shaper })))
    }

    pub(super) fn bundled() -> &'static [Self] {
        static FACES: LazyLock<Vec<Face>> = LazyLock::new(|| {
            [lettering::REGULAR, lettering::BOLD]
                .into_iter()
                .filter_map(|bytes| Face::new(Arc::new(bytes), 0))
                .collect()
        });
        &FACES
    }

    /// Its file, and its place there.
    pub fn source(&self) -> (Bytes, u32) {
        (Arc::clone(&self.0.bytes), self.0.index)
    }

    /// Whether it is the bold of its family.
    pub fn is_bold(&self) -> bool {
        self.0.is_bold
    }

    /// Whether it has a shape for `letter`. A coloured picture, as in an emoji font, is none.
    pub fn has(&self, letter: char) -> bool {
        self.font().is_some_and(|font| is_drawn(&font, letter))
    }

    /// The same for a font that is still in its file.
    pub fn file_has(bytes: &[u8], index: u32, letter: char) -> bool {
        FontRef::from_index(bytes, index).is_ok_and(|font| is_drawn(&font, letter))
    }

    /// A glyph, one unit to the em.
    pub(super) fn outline(&self, glyph: u32) -> Path {
        let mut path = Path::new();
        if let Some(font) = self.font() {
            lettering::add_glyph(&mut path, &font, GlyphId::new(glyph), 0.0, self.0.em);
        }
        path
    }

    pub(super) fn em(&self) -> f64 {
        self.0.em
    }

    pub(super) fn shaper(&self) -> &harfrust::Font {
        &self.0.shaper
    }

    fn font(&self) -> Option<FontRef<'_>> {
        FontRef::from_index((*self.0.bytes).as_ref(), self.0.index).ok()
    }
}

fn is_drawn(font: &FontRef<'_>, letter: char) -> bool {
    let Some(glyph) = font.charmap().map(letter).filter(|&glyph| glyph != GlyphId::NOTDEF) else {
        return false;
    };
    let mut outline = Path::new();
    lettering::add_glyph(&mut outline, font, glyph, 0.0, 1.0);
    letter.is_whitespace() || !outline.is_empty()
}

impl PartialEq for Face {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}
