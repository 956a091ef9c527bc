//! Text as glyphs: choosing fonts, shaping, and breaking lines.

use std::ops::Range;

use harfrust::{Buffer, BufferFlags, Direction, ShapeOptions, ShaperFont};
use unicode_bidi::ParagraphBidiInfo;

use super::Face;
use crate::{Colour, Path, Point, Rect, point};

/// How text is set.
#[derive(Clone, Copy, Debug)]
pub struct TextStyle {
    /// The em.
    pub size: f64,
    /// Whether a bold font is preferred.
    pub bold: bool,
    /// Its colour.
    pub colour: Colour,
}

/// One shape of a font. Lengths are in ems.
#[derive(Clone, Debug)]
pub struct Glyph {
    /// Its number in the font.
    pub id: u32,
    /// How far the pen moves on.
    pub advance: f64,
    /// Where it is from the pen.
    pub offset: Point,
    /// The bytes of its run's text that it stands for.
    pub text: Range<usize>,
}

/// Glyphs of one font, from left to right.
#[derive(Clone)]
pub struct GlyphRun {
    /// The font.
    pub face: Face,
    /// What they say.
    pub text: String,
    /// The glyphs.
    pub glyphs: Vec<Glyph>,
    /// The left end of the baseline.
    pub at: Point,
    /// The em.
    pub size: f64,
    /// Their colour.
    pub colour: Colour,
}

impl GlyphRun {
    fn shaped(face: &Face, text: &str, backward: bool, style: TextStyle) -> Self {
        let mut buffer = Buffer::new();
        buffer.push_str(text);
        buffer.set_direction(if backward {
            Direction::RightToLeft
        } else {
            Direction::LeftToRight
        });
        buffer.set_flags(BufferFlags::REMOVE_DEFAULT_IGNORABLES);
        buffer.guess_segment_properties();
        if harfrust::shape(&ShaperFont::new(face.shaper()), &mut buffer, ShapeOptions::new())
            .is_err()
        {
            buffer.clear();
        }
        let mut starts: Vec<usize> =
            buffer.glyph_infos().iter().map(|info| info.cluster as usize).collect();
        starts.sort_unstable();
        let end_of = |start| {
            starts
                .get(starts.partition_point(|&other| other <= start))
                .map_or(text.len(), |&end| end)
        };
        let ems = |units: i32| f64::from(units) / face.em();
        let glyphs =
            buffer.glyph_infos().iter().zip(buffer.glyph_positions()).map(|(info, place)| Glyph {
                id: info.glyph_id,
                advance: ems(place.x_advance),
                offset: point(ems(place.x_offset), -ems(place.y_offset)),
                text: info.cluster as usize..end_of(info.cluster as usize),
            });
        let glyphs = glyphs.collect();
        let TextStyle { size, colour, .. } = style;
        Self {
            face: face.clone(),
            text: text.to_owned(),
            glyphs,
            at: Point::default(),
            size,
            colour,
        }
    }

    fn width(&self) -> f64 {
        self.size * self.glyphs.iter().map(|glyph| glyph.advance).sum::<f64>()
    }

    pub(super) fn reach(&self) -> Rect {
        Rect::at(self.at, point(self.width(), 0.0)).grown(2.0 * self.size)
    }

    /// The glyphs as shapes on the page.
    pub fn outline(&self) -> Path {
        let mut path = Path::new();
        let mut pen = self.at;
        for glyph in &self.glyphs {
            let placed =
                self.face.outline(glyph.id).placed(pen + glyph.offset * self.size, self.size, 0.0);
            path.append(&placed);
            pen.x += glyph.advance * self.size;
        }
        path
    }
}

/// One line of text, not yet placed.
pub struct TextLine {
    runs: Vec<GlyphRun>,
    /// The em.
    pub size: f64,
}

impl TextLine {
    /// Its width.
    pub fn width(&self) -> f64 {
        self.runs.iter().map(GlyphRun::width).sum()
    }

    /// Its glyphs as one shape, with the middle of its baseline at the origin.
    pub fn outline(self) -> Path {
        let mut path = Path::new();
        for run in self.into_runs(Point::default(), 0.5) {
            path.append(&run.outline());
        }
        path
    }

    /// The shape of each letter with its accents, from left to right. A space has an empty one.
    pub fn letters(self) -> Vec<Path> {
        let mut letters = Vec::new();
        for run in self.into_runs(Point::default(), 0.0) {
            for cluster in run.glyphs.chunk_by(|one, other| one.text == other.text) {
                letters.push(GlyphRun { glyphs: cluster.to_vec(), ..run.clone() }.outline());
            }
        }
        letters
    }

    /// Its glyphs as shapes on a baseline through the origin, `spacing` ems farther apart, and
    /// their width.
    pub(crate) fn spaced_outline(mut self, spacing: f64) -> (Path, f64) {
        for glyph in
            self.runs.iter_mut().flat_map(|run| &mut run.glyphs).filter(|glyph| glyph.advance > 0.0)
        {
            // The space goes before a letter, so that the accents that follow it stay in place.
            glyph.offset.x += spacing;
            glyph.advance += spacing;
        }
        let mut path = Path::new();
        let width = self.width();
        for run in self.into_runs(Point::default(), 0.0) {
            path.append(&run.outline());
        }
        (path, width)
    }

    pub(super) fn into_runs(self, at: Point, share: f64) -> impl Iterator<Item = GlyphRun> {
        let mut pen = at - point(share * self.width(), 0.0);
        self.runs.into_iter().filter(|run| !run.glyphs.is_empty()).map(move |mut run| {
            run.at = pen;
            pen.x += run.width();
            run
        })
    }
}

/// Joiners, marks of direction and variation selectors, which have no shape in any font.
fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

/// The fonts to try for each letter, in order.
#[derive(Clone)]
pub struct Fonts {
    /// The order for regular text, and for bold.
    orders: [Vec<Face>; 2],
}

impl Fonts {
    /// The bundled font comes after `preferred` and before `fallbacks`.
    pub fn new(preferred: &[Face], fallbacks: &[Face]) -> Self {
        let order = |bold: bool| {
            let sorted = |faces: &[Face]| {
                let mut faces: Vec<Face> = faces.iter().flat_map(Face::with_bold).collect();
                faces.sort_by_key(|face| face.is_bold() != bold);
                faces
            };
            [preferred, Face::bundled(), fallbacks].map(sorted).concat()
        };
        Self { orders: [order(false), order(true)] }
    }

    /// Whether `letter` can be set.
    pub fn has(&self, letter: char) -> bool {
        let is_drawn =
            || !letter.is_control() && self.orders[0].iter().any(|face| face.has(letter));
        letter.is_whitespace() || is_invisible(letter) || is_drawn()
    }

    /// `text` on one line. Letters that no font [has](Self::has) are left out.
    pub fn line(&self, text: &str, style: TextStyle) -> TextLine {
        let text = text.replace(char::is_whitespace, " ");
        let mut runs = Vec::new();
        if !text.is_empty() {
            let (levels, stretches) =
                ParagraphBidiInfo::new(&text, None).visual_runs(0..text.len());
            for stretch in stretches {
                let backward = levels[stretch.start].is_rtl();
                let mut pieces = self.by_font(&text[stretch], style.bold);
                if backward {
                    pieces.reverse();
                }
                runs.extend(
                    pieces
                        .iter()
                        .map(|(face, piece)| GlyphRun::shaped(face, piece, backward, style)),
                );
            }
        }
        TextLine { runs, size: style.size }
    }

    fn by_font(&self, text: &str, bold: bool) -> Vec<(&Face, String)> {
        let mut pieces: Vec<(&Face, String)> = Vec::new();
        for letter in text.chars() {
            let face = self.orders[usize::from(bold)].iter().find(|face| face.has(letter));
            match (pieces.last_mut(), face) {
                (Some((last, piece)), _) if is_invisible(letter) || Some(*last) == face => {
                    piece.push(letter);
                }
                (_, Some(face)) => pieces.push((face, letter.to_string())),
                _ => {}
            }
        }
        pieces
    }

    /// `text` on one line, made smaller if it would be wider than `width`.
    pub fn line_within(&self, text: &str, style: TextStyle, width: f64) -> TextLine {
        let line = self.line(text, style);
        match line.width() > width {
            true => self.line(text, TextStyle { size: style.size * width / line.width(), ..style }),
            false => line,
        }
    }

    /// `text` in lines of about even length, made smaller until they fit `room` when `leading` ems
    /// apart.
    pub fn paragraph(
        &self,
        text: &str,
        style: TextStyle,
        room: Point,
        leading: f64,
    ) -> Vec<TextLine> {
        let ems = |words: &str| self.line(words.trim(), TextStyle { size: 1.0, ..style }).width();
        let mut from = 0;
        let words: Vec<Word<'_>> = unicode_linebreak::linebreaks(text)
            .map(|(to, kind)| {
                let text = &text[std::mem::replace(&mut from, to)..to];
                let full = self.line(text, TextStyle { size: 1.0, ..style }).width();
                Word {
                    text,
                    bare: ems(text),
                    full,
                    ends_line: kind == unicode_linebreak::BreakOpportunity::Mandatory,
                }
            })
            .collect();
        let longest = words.iter().map(|word| word.bare).fold(0.0, f64::max);
        let mut size = style.size.min(room.x / longest.max(1e-9));
        while break_lines(&words, room.x / size).len() as f64 * leading * size > room.y
            && size > 0.1
        {
            size *= 0.95;
        }
        let mut width = room.x / size;
        let count = break_lines(&words, room.x / size).len();
        while width * 0.97 > longest.max(1.0) && break_lines(&words, width * 0.97).len() == count {
            width *= 0.97;
        }
        break_lines(&words, width)
            .iter()
            .map(|line| self.line_within(line.trim(), TextStyle { size, ..style }, room.x))
            .collect()
    }
}

/// What lies between two places where a line may break, and its width without and with its spaces.
struct Word<'a> {
    text: &'a str,
    bare: f64,
    full: f64,
    ends_line: bool,
}

fn break_lines(words: &[Word<'_>], width: f64) -> Vec<String> {
    let mut lines = Vec::new();
    let mut line = String::new();
    let mut used = 0.0;
    for word in words {
        if !line.is_empty() && used + word.bare > width {
            lines.push(std::mem::take(&mut line));
            used = 0.0;
        }
        line.push_str(word.text);
        used += word.full;
        if word.ends_line {
            lines.push(std::mem::take(&mut line));
            used = 0.0;
        }
    }
    lines
}
