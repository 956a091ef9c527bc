//! Numbers as shapes.

use std::sync::LazyLock;

use crate::{Path, Point, lettering, point};

const GLYPHS: &str = "0123456789.";
/// The height of a digit, in ems.
const DIGIT_HEIGHT: f64 = 0.71;

static OUTLINES: LazyLock<Vec<(Path, f64)>> =
    LazyLock::new(|| GLYPHS.chars().map(|glyph| lettering::outline(&glyph.to_string())).collect());

/// The outlines of the digits, read from the font once.
pub(crate) struct Digits(&'static [(Path, f64)]);

impl Digits {
    pub fn new() -> Self {
        Self(&OUTLINES)
    }

    /// Adds `text` about `centre`, at `size` to the em or as large as fits in `room`.
    pub fn write(&self, path: &mut Path, text: &str, centre: Point, size: f64, room: f64) {
        let glyphs = || text.chars().filter_map(|glyph| self.0.get(GLYPHS.find(glyph)?));
        let width: f64 = glyphs().map(|(_, width)| width).sum();
        let size = size.min(room / width);
        let mut pen = centre + point(-width, DIGIT_HEIGHT) * (size / 2.0);
        for (outline, width) in glyphs() {
            outline
                .placed(pen, size, 0.0)
                .segments()
                .iter()
                .for_each(|&segment| _ = path.push(segment));
            pen.x += width * size;
        }
    }
}
