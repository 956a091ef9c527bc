//! Pages as PDF, with the glyphs that they use embedded.

use std::io;

use krilla::action::LinkAction;
use krilla::annotation::{Annotation, LinkAnnotation, Target};
use krilla::color::{luma, rgb};
use krilla::destination::XyzDestination;
use krilla::geom::{PathBuilder, Transform};
use krilla::metadata::Metadata;
use krilla::num::NormalizedF32;
use krilla::outline::{Outline, OutlineNode};
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, LineJoin, Paint, Stroke};
use krilla::text::{Font, GlyphId, KrillaGlyph};
use krilla::{Document, geom};
use mazewing_draw::page::{Face, GlyphRun, Page, PageCanvas};
use mazewing_draw::{Canvas, Colour, Path, Point, Rect, Segment};

use crate::error::failure;

use crate::Error;

/// Points are rounded to this share of a point at least, which no printer shows and which halves
/// the file.
const STEPS_IN_A_POINT: f64 = 10.0;

/// What a reader shows about the file. It has no date, so that the same pages are the same bytes.
#[derive(Clone)]
pub(crate) struct DocumentInfo {
    pub title: Option<String>,
    pub author: Option<String>,
    pub language: &'static str,
}

impl DocumentInfo {
    fn metadata(&self) -> Metadata {
        let one_line = |text: &String| text.replace(char::is_whitespace, " ");
        let mut metadata =
            Metadata::new().creator("Mazewing".into()).language(self.language.into());
        if let Some(title) = &self.title {
            metadata = metadata.title(one_line(title));
        }
        if let Some(author) = &self.author {
            metadata = metadata.authors(vec![one_line(author)]);
        }
        metadata
    }
}

pub(crate) fn write<'a>(
    pages: impl IntoIterator<Item = Page<'a>>,
    about: &DocumentInfo,
    out: &mut dyn io::Write,
) -> Result<(), Error> {
    let mut document = Document::new();
    let mut outline = None::<Outline>;
    let mut fonts = Vec::new();
    for (index, page) in pages.into_iter().enumerate() {
        let settings =
            PageSettings::from_wh(page.size.x as f32, page.size.y as f32).unwrap_or_default();
        let mut sheet = document.start_page_with(settings);
        let mut pdf = Pdf { surface: sheet.surface(), fonts: &mut fonts, steps: 100.0 };
        if page.background.0[3] > 0 && page.background != Colour::WHITE {
            pdf.fill(Path::new().rect(page.bounds()), page.background);
        }
        page.draw(page.bounds(), &mut pdf);
        drop(pdf);
        for (Rect { min, max }, address) in page.links {
            if let Some(place) =
                geom::Rect::from_ltrb(min.x as f32, min.y as f32, max.x as f32, max.y as f32)
            {
                let target = Target::Action(LinkAction::new(address).into());
                sheet
                    .add_annotation(Annotation::new_link(LinkAnnotation::new(place, target), None));
            }
        }
        if let Some(bookmark) = page.bookmark {
            let top = XyzDestination::new(index, geom::Point::from_xy(0.0, 0.0));
            outline.get_or_insert_with(Outline::new).push_child(OutlineNode::new(bookmark, top));
        }
    }
    document.set_metadata(about.metadata());
    if let Some(outline) = outline {
        document.set_outline(outline);
    }
    let bytes = document.finish().map_err(|_| failure!(Malformed, "font-not-embedded"))?;
    Ok(out.write_all(&bytes)?)
}

struct Pdf<'a> {
    surface: krilla::surface::Surface<'a>,
    fonts: &'a mut Vec<(Face, Option<Font>)>,
    /// How finely the present unit is divided.
    steps: f64,
}

/// Greys stay grey, so that a press prints walls with black ink alone.
fn paint(Colour([red, green, blue, alpha]): Colour) -> (Paint, NormalizedF32) {
    let paint = if red == green && green == blue {
        luma::Color::new(red).into()
    } else {
        rgb::Color::new(red, green, blue).into()
    };
    (paint, NormalizedF32::new(f32::from(alpha) / 255.0).unwrap_or(NormalizedF32::ONE))
}

impl Pdf<'_> {
    fn draw(&mut self, path: &Path) {
        let round = |at: Point| {
            [at.x, at.y].map(|value| ((value * self.steps).round() / self.steps) as f32)
        };
        let curve = |builder: &mut PathBuilder, points: [Point; 3]| {
            let [[x1, y1], [x2, y2], [x, y]] = points.map(round);
            builder.cubic_to(x1, y1, x2, y2, x, y);
        };
        let mut builder = PathBuilder::new();
        for &segment in path.segments() {
            match segment {
                Segment::Move(to) => builder.move_to(round(to)[0], round(to)[1]),
                Segment::Line(to) => builder.line_to(round(to)[0], round(to)[1]),
                Segment::Curve(first, second, to) => curve(&mut builder, [first, second, to]),
                Segment::Arc(arc) => arc.curves().for_each(|points| curve(&mut builder, points)),
                Segment::Close => builder.close(),
            }
        }
        if let Some(path) = builder.finish() {
            self.surface.draw_path(&path);
        }
    }

    fn set_fill(&mut self, colour: Colour) {
        let (paint, opacity) = paint(colour);
        self.surface.set_stroke(None);
        self.surface.set_fill(Some(Fill { paint, opacity, ..Fill::default() }));
    }

    fn font(&mut self, face: &Face) -> Option<Font> {
        if !self.fonts.iter().any(|(known, _)| known == face) {
            let (bytes, index) = face.source();
            self.fonts.push((face.clone(), Font::new(bytes.into(), index)));
        }
        self.fonts.iter().find(|(known, _)| known == face)?.1.clone()
    }
}

impl Canvas for Pdf<'_> {
    fn fill(&mut self, path: &Path, colour: Colour) {
        self.set_fill(colour);
        self.draw(path);
    }

    fn stroke(&mut self, path: &Path, width: f64, colour: Colour) {
        let (paint, opacity) = paint(colour);
        let width = width as f32;
        let line_cap = LineCap::Round;
        let line_join = LineJoin::Round;
        self.surface.set_fill(None);
        self.surface.set_stroke(Some(Stroke {
            paint,
            opacity,
            width,
            line_cap,
            line_join,
            ..Stroke::default()
        }));
        self.draw(path);
    }
}

impl PageCanvas for Pdf<'_> {
    fn text(&mut self, run: &GlyphRun) {
        let Some(font) = self.font(&run.face) else { return self.fill(&run.outline(), run.colour) };
        let glyphs = run.glyphs.iter().map(|glyph| {
            let advance = glyph.advance as f32;
            let across = glyph.offset.x as f32;
            let up = -glyph.offset.y as f32;
            KrillaGlyph::new(
                GlyphId::new(glyph.id),
                advance,
                across,
                up,
                0.0,
                glyph.text.clone(),
                None,
            )
        });
        let (glyphs, start): (Vec<_>, _) =
            (glyphs.collect(), geom::Point::from_xy(run.at.x as f32, run.at.y as f32));
        self.set_fill(run.colour);
        self.surface.draw_glyphs(start, &glyphs, font, &run.text, run.size as f32, false);
    }

    fn placed(&mut self, at: Point, scale: f64, draw: impl FnOnce(&mut dyn Canvas)) {
        let steps = [100.0, 1000.0].into_iter().find(|&steps| steps >= scale * STEPS_IN_A_POINT);
        let outer = std::mem::replace(&mut self.steps, steps.unwrap_or(10_000.0));
        self.surface.push_transform(&Transform::from_row(
            scale as f32,
            0.0,
            0.0,
            scale as f32,
            at.x as f32,
            at.y as f32,
        ));
        draw(self);
        self.surface.pop();
        self.steps = outer;
    }
}
