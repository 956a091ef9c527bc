//! Letters as shapes.

use mazewing_core::{Error, ErrorKind, Mask, phrase};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, GlyphId, MetadataProvider};

use crate::page::{Fonts, TextStyle};
use crate::{Canvas, Colour, Path, Point, Raster, Rect, Transformed, point};

/// The bundled font: Noto Sans, under the SIL Open Font License.
pub const REGULAR: &[u8] = notosans::REGULAR_TTF;
/// Its bold.
pub const BOLD: &[u8] = notosans::BOLD_TTF;

const MOST_LETTERS: usize = 200;

struct PathPen<'a> {
    path: &'a mut Path,
    left: f64,
    em: f64,
    last: Point,
}

impl PathPen<'_> {
    fn place(&mut self, x: f32, y: f32) -> Point {
        self.last = point(self.left + f64::from(x) / self.em, -f64::from(y) / self.em);
        self.last
    }
}

impl OutlinePen for PathPen<'_> {
    fn move_to(&mut self, x: f32, y: f32) {
        let to = self.place(x, y);
        self.path.move_to(to);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let to = self.place(x, y);
        self.path.line_to(to);
    }

    fn quad_to(&mut self, control_x: f32, control_y: f32, x: f32, y: f32) {
        let from = self.last;
        let control = self.place(control_x, control_y);
        let to = self.place(x, y);
        self.path.curve_to(from.toward(control, 2.0 / 3.0), to.toward(control, 2.0 / 3.0), to);
    }

    fn curve_to(
        &mut self,
        first_x: f32,
        first_y: f32,
        second_x: f32,
        second_y: f32,
        x: f32,
        y: f32,
    ) {
        let first = self.place(first_x, first_y);
        let second = self.place(second_x, second_y);
        let to = self.place(x, y);
        self.path.curve_to(first, second, to);
    }

    fn close(&mut self) {
        self.path.close();
    }
}

/// Adds a glyph to `path`, one unit to the em, `left` along the baseline. A broken glyph is left
/// out.
pub(crate) fn add_glyph(
    path: &mut Path,
    font: &FontRef<'_>,
    glyph: GlyphId,
    left: f64,
    em: f64,
    instance: LocationRef<'_>,
) {
    if let Some(outline) = font.outline_glyphs().get(glyph) {
        let mut pen = PathPen { path, left, em, last: Point::default() };
        let _ = outline.draw((Size::unscaled(), instance), &mut pen);
    }
}

/// Bold letters one unit to the em, on a baseline through the origin, and their width. Unknown
/// letters are left out.
pub fn outline(text: &str) -> (Path, f64) {
    let mut path = Path::new();
    let mut left = 0.0;
    let Ok(font) = FontRef::new(BOLD) else { return (path, left) };
    let size = Size::unscaled();
    let place = LocationRef::default();
    let em = f64::from(font.metrics(size, place).units_per_em);
    for glyph in text.chars().filter_map(|letter| font.charmap().map(letter)) {
        add_glyph(&mut path, &font, glyph, left, em, place);
        left += f64::from(font.glyph_metrics(size, place).advance_width(glyph).unwrap_or(0.0)) / em;
    }
    (path, left)
}

/// Whether `text` has Chinese, Japanese or Korean characters, whose many strokes need a finer maze.
pub fn is_dense(text: &str) -> bool {
    text.contains(
        |letter| matches!(letter, '\u{2e80}'..='\u{d7ff}' | '\u{f900}'..='\u{faff}' | '\u{20000}'..='\u{3ffff}'),
    )
}

/// As [`mask_in`] with only the bundled font.
///
/// # Errors
/// As for that.
pub fn mask_of(text: &str) -> Result<Mask, Error> {
    mask_in(&Fonts::new(&[], &[]), text)
}

/// A mask in the shape of `text`, whose lines are centred. The letters are fattened, to leave room
/// for passages.
///
/// # Errors
/// If there is no letter, there are too many, or no font has one of them.
pub fn mask_in(fonts: &Fonts, text: &str) -> Result<Mask, Error> {
    const DOTS_TO_THE_EM: f64 = 160.0;
    const SPACING: f64 = 0.075;
    const LINE_HEIGHT: f64 = 1.1;
    // Strokes that lie close would run together.
    let fattening = if is_dense(text) { 0.015 } else { SPACING };
    let refuse = |phrase| Err(Error::new(ErrorKind::Invalid, phrase));
    if let Some(letter) =
        text.lines().flat_map(str::chars).find(|&letter| letter.is_control() || !fonts.has(letter))
    {
        return refuse(
            phrase!("mask-letter-missing", letter = letter.escape_debug())
                .with_remedy("picture-of-letter"),
        );
    }
    if text.chars().count() > MOST_LETTERS {
        return refuse(phrase!("mask-text-too-long", most = MOST_LETTERS));
    }
    // The non-joiner keeps f from swallowing the dot of an i.
    let text = text.replace('f', "f\u{200c}");
    let style = TextStyle { size: 1.0, bold: true, colour: Colour::BLACK };
    let lines: Vec<(Path, f64)> =
        text.lines().map(|line| fonts.line(line, style).spaced_outline(SPACING)).collect();
    let size = point(
        lines.iter().map(|line| line.1).fold(0.0, f64::max),
        LINE_HEIGHT * lines.len() as f64,
    );
    let region = Rect::at(Point::default(), size).grown(0.4);
    let scale = DOTS_TO_THE_EM.min(4000.0 / region.size().x.max(region.size().y));
    let (width, height) = ((region.size().x * scale) as u32, (region.size().y * scale) as u32);
    let mut raster = Raster::new(width, height, region.min, scale);
    for (index, (letters, width)) in lines.iter().enumerate() {
        let mut line = Transformed::new(
            &mut raster,
            point((size.x - width) / 2.0, LINE_HEIGHT * (index as f64 + 0.8)),
            1.0,
        );
        line.fill(letters, Colour::BLACK);
        line.stroke(letters, fattening, Colour::BLACK);
    }
    Ok(Mask::from_fn(height, width, |row, col| {
        raster.pixels()[(row * width + col) as usize * 4 + 3] > 127
    })?
    .trimmed())
}
