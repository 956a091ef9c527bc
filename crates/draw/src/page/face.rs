//! One font.

use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use rustc_hash::FxHashMap;
use skrifa::instance::{Location, LocationRef, Size};
use skrifa::{FontRef, GlyphId, MetadataProvider, Tag};

use crate::{Path, lettering};

type Bytes = Arc<dyn AsRef<[u8]> + Send + Sync>;

const REGULAR_WEIGHT: f32 = 400.0;
const BOLD_WEIGHT: f32 = 700.0;

/// One face of a font file. Clones share it.
#[derive(Clone)]
pub struct Face(Arc<FaceData>);

struct FaceData {
    bytes: Bytes,
    index: u32,
    em: f64,
    is_bold: bool,
    shaper: harfrust::Font,
    /// For a variable font: the weight that it is set at, and that as a place on its axes.
    weight: Option<f32>,
    instance: Location,
    /// A variable font is its own bold.
    bold: Option<Face>,
    /// The answers of [`Face::has`], each of which takes the drawing of a glyph.
    known_letters: Mutex<FxHashMap<char, bool>>,
}

impl Face {
    /// The face at `index` of a TrueType or OpenType file, if there is one.
    pub fn new(bytes: Bytes, index: u32) -> Option<Self> {
        let font = FontRef::from_index((*bytes).as_ref(), index).ok()?;
        if font.axes().get_by_tag(Tag::new(b"wght")).is_none() {
            return Self::at_weight(bytes, index, None, None);
        }
        // A variable font's own default may be anything: Noto Sans SC's is its thinnest.
        let bold = Self::at_weight(Arc::clone(&bytes), index, Some(BOLD_WEIGHT), None);
        Self::at_weight(bytes, index, Some(REGULAR_WEIGHT), bold)
    }

    fn at_weight(
        bytes: Bytes,
        index: u32,
        weight: Option<f32>,
        bold: Option<Self>,
    ) -> Option<Self> {
        let font = FontRef::from_index((*bytes).as_ref(), index).ok()?;
        let em = f64::from(font.metrics(Size::unscaled(), LocationRef::default()).units_per_em);
        let is_bold = weight.unwrap_or(font.attributes().weight.value()) >= 600.0;
        let setting = weight.map(|weight| ("wght", weight));
        let instance = font.axes().location(setting);
        let shaper = harfrust::Font::new(harfrust::font::Blob::from(Arc::clone(&bytes)), index)?;
        let shaper = shaper.instance_builder().variations(setting).build();
        let known_letters = Mutex::default();
        let data =
            FaceData { bytes, index, em, is_bold, shaper, weight, instance, bold, known_letters };
        (em > 0.0).then(|| Self(Arc::new(data)))
    }

    /// The weight that a variable font is set at.
    pub fn weight(&self) -> Option<f32> {
        self.0.weight
    }

    /// This face, and its bold if it is variable.
    pub(super) fn with_bold(&self) -> impl Iterator<Item = Self> {
        std::iter::once(self.clone()).chain(self.0.bold.clone())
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
        let mut known = self.0.known_letters.lock().unwrap_or_else(PoisonError::into_inner);
        *known
            .entry(letter)
            .or_insert_with(|| self.font().is_some_and(|font| is_drawn(&font, letter)))
    }

    /// The same for a font that is still in its file.
    pub fn file_has(bytes: &[u8], index: u32, letter: char) -> bool {
        FontRef::from_index(bytes, index).is_ok_and(|font| is_drawn(&font, letter))
    }

    /// A glyph, one unit to the em.
    pub(super) fn outline(&self, glyph: u32) -> Path {
        let mut path = Path::new();
        if let Some(font) = self.font() {
            lettering::add_glyph(
                &mut path,
                &font,
                GlyphId::new(glyph),
                0.0,
                self.0.em,
                (&self.0.instance).into(),
            );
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
    lettering::add_glyph(&mut outline, font, glyph, 0.0, 1.0, LocationRef::default());
    letter.is_whitespace() || !outline.is_empty()
}

impl PartialEq for Face {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}
