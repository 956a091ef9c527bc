//! The shapes of letters that are thick enough to hold a maze.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use mazewing_draw::page::{Fonts, TextStyle};
use mazewing_draw::{Colour, Path, Region, lettering, point};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::write::print::art;

/// The width of a letter's stroke. All lengths here are in the units of `art/letters.svg`.
pub(super) const STROKE: f64 = 3.7;
const ACCENT_STROKE: f64 = 2.3;
const DOT: f64 = 3.7;
const BASELINE: f64 = 18.0;
/// From the top of a small letter to that of a capital.
const ASCENT: f64 = 6.0;
const STEP: f64 = 0.4;

/// One letter.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Letter {
    /// What the maze fills. A space has nothing here.
    pub body: Region,
    /// Dots and accents, which are only drawn: a corridor to one would change the letter.
    pub marks: Region,
}

static STROKES: LazyLock<BTreeMap<char, Path>> = LazyLock::new(|| {
    let letter_of = |id: &str| match id.strip_prefix('u').filter(|number| !number.is_empty()) {
        Some(number) => char::from_u32(u32::from_str_radix(number, 16).ok()?),
        None => id.chars().next(),
    };
    let shapes = art::shapes(include_str!("../../../../art/letters.svg")).into_iter();
    shapes.filter_map(|shape| Some((letter_of(&shape.id)?, shape.own_path))).collect()
});

/// `text` as schools print it, if our alphabet has all of its letters.
pub(super) fn in_school_print(text: &str) -> Option<Vec<Letter>> {
    let characters: Vec<char> = text.replace('’', "'").nfd().collect();
    let clusters = characters.chunk_by(|_, &next| is_combining_mark(next));
    clusters.map(|cluster| school_letter(cluster[0], &cluster[1..])).collect()
}

fn school_letter(base: char, accents: &[char]) -> Option<Letter> {
    const DOT_ABOVE: char = '\u{307}';
    let (base, accents) = match (base, accents) {
        (' ', _) => return Some(Letter::default()),
        (_, [_, _, ..]) => return None,
        ('i', []) => ('ı', &[DOT_ABOVE][..]),
        ('j', []) => ('ȷ', &[DOT_ABOVE][..]),
        ('i', _) => ('ı', accents),
        ('j', _) => ('ȷ', accents),
        _ => (base, accents),
    };
    let stroke = STROKES.get(&base).filter(|_| !is_combining_mark(base))?;
    let mut letter = Letter { body: Region::stroked(stroke, STROKE, STEP), ..Letter::default() };
    if matches!(base, '\'' | '.') {
        std::mem::swap(&mut letter.body, &mut letter.marks);
    }
    if let Some(accent) = accents.first() {
        let bounds = art::bounds_of(stroke, STEP);
        let path = STROKES.get(accent)?;
        let own = art::bounds_of(path, STEP);
        let is_dots = own.size().y < 0.1 && matches!(accent, '\u{307}' | '\u{308}');
        let middle = if base == 'ȷ' { bounds.max.x } else { bounds.centre().x };
        let is_over_a_tall_letter = own.min.y < BASELINE && bounds.min.y < ASCENT / 2.0;
        let offset =
            point(middle - own.centre().x, if is_over_a_tall_letter { -ASCENT } else { 0.0 });
        let width = if is_dots { DOT } else { ACCENT_STROKE };
        letter.marks = Region::stroked(&path.placed(offset, 1.0, 0.0), width, STEP);
    }
    Some(letter)
}

/// `text` in a font's bold, fattened until its strokes are about as wide as ours.
pub(super) fn in_font(text: &str, fonts: &Fonts) -> Vec<Letter> {
    // The many strokes of a Chinese character are thin and lie close.
    let (em, fattening) = if lettering::is_dense(text) { (29.0, 0.15) } else { (21.0, 0.35) };
    // The non-joiner keeps f from swallowing the dot of an i.
    let text = text.replace('f', "f\u{200c}");
    let line = fonts.line(&text, TextStyle { size: em, bold: true, colour: Colour::BLACK });
    let letter = |glyph: Path| {
        let mut letter = Letter::default();
        for part in Region::filled(&glyph, STEP / 2.0).parts() {
            let is_mark = part.area() < 1.6 * STROKE * STROKE;
            let whole = if is_mark { &mut letter.marks } else { &mut letter.body };
            *whole = whole.union(&part.grown(fattening));
        }
        letter
    };
    line.letters().into_iter().map(letter).collect()
}
