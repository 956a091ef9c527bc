//! Pages as PDF, with the glyphs that they use embedded.

use std::io;
use std::sync::Arc;

use krilla::action::LinkAction;
use krilla::annotation::{Annotation, LinkAnnotation, Target};
use krilla::color::{luma, rgb};
use krilla::destination::XyzDestination;
use krilla::geom::{PathBuilder, Transform};
use krilla::image::Image;
use krilla::metadata::Metadata;
use krilla::num::NormalizedF32;
use krilla::outline::{Outline, OutlineNode};
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, LineJoin, Paint, Stroke};
use krilla::text::{Font, GlyphId, KrillaGlyph, Tag};
use krilla::{Document, geom};
use mazewing_draw::page::{Face, GlyphRun, Page, PageCanvas};
use mazewing_draw::{Bitmap, Canvas, Colour, Path, Point, Rect, Segment};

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
    pub press: PressRules,
}

/// What a printing press asks of a file. The default asks nothing.
#[derive(Clone, Copy, Default)]
pub(crate) struct PressRules {
    /// No transparency, links or bookmarks.
    pub is_flat: bool,
    pub is_grey: bool,
    /// The thinnest line, in points.
    pub least_line: f64,
    /// What is cut off each side of the sheet, in points.
    pub bleed: f64,
}

impl PressRules {
    /// What a colour prints as on this paper.
    pub fn printed(self, colour: Colour, paper: Colour) -> Colour {
        let colour = if self.is_flat { colour.flattened_on(paper) } else { colour };
        let grey = colour.luma();
        if self.is_grey { Colour([grey, grey, grey, colour.0[3]]) } else { colour }
    }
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
    info: &DocumentInfo,
    out: &mut dyn io::Write,
) -> Result<(), Error> {
    let mut writer = PdfWriter::new(info);
    pages.into_iter().for_each(|page| writer.add(page));
    Ok(out.write_all(&writer.finish()?)?)
}

/// A PDF that is given a page at a time.
pub(crate) struct PdfWriter {
    document: Document,
    press: PressRules,
    page_count: usize,
    bookmarks: Option<Outline>,
    embedded: Embedded,
}

/// What the file holds once, however many pages use it.
#[derive(Default)]
struct Embedded {
    fonts: Vec<(Face, Option<Font>)>,
    images: Vec<(Arc<Bitmap>, Image)>,
}

fn pdf_rect(Rect { min, max }: Rect) -> Option<geom::Rect> {
    geom::Rect::from_ltrb(min.x as f32, min.y as f32, max.x as f32, max.y as f32)
}

impl PdfWriter {
    pub fn new(info: &DocumentInfo) -> Self {
        let mut document = Document::new();
        document.set_metadata(info.metadata());
        Self {
            document,
            press: info.press,
            page_count: 0,
            bookmarks: None,
            embedded: Embedded::default(),
        }
    }

    pub fn page_count(&self) -> usize {
        self.page_count
    }

    pub fn add(&mut self, page: Page<'_>) {
        let press = self.press;
        let trim = pdf_rect(page.bounds().grown(-press.bleed)).filter(|_| press.bleed > 0.0);
        let settings = PageSettings::from_wh(page.size.x as f32, page.size.y as f32);
        let mut sheet =
            self.document.start_page_with(settings.unwrap_or_default().with_trim_box(trim));
        let mut pdf = Pdf {
            surface: sheet.surface(),
            embedded: &mut self.embedded,
            press,
            paper: page.background,
            unit: 1.0,
            steps: 100.0,
        };
        if page.background.0[3] > 0 && page.background != Colour::WHITE {
            pdf.fill(Path::new().rect(page.bounds()), page.background);
        }
        page.draw(page.bounds(), &mut pdf);
        drop(pdf);

        for (place, address) in page.links.into_iter().filter(|_| !press.is_flat) {
            let Some(place) = pdf_rect(place) else { continue };
            let target = Target::Action(LinkAction::new(address).into());
            sheet.add_annotation(Annotation::new_link(LinkAnnotation::new(place, target), None));
        }
        if let Some(bookmark) = page.bookmark.filter(|_| !press.is_flat) {
            let top = XyzDestination::new(self.page_count, geom::Point::from_xy(0.0, 0.0));
            self.bookmarks
                .get_or_insert_with(Outline::new)
                .push_child(OutlineNode::new(bookmark, top));
        }
        self.page_count += 1;
    }

    pub fn finish(mut self) -> Result<Vec<u8>, Error> {
        if let Some(bookmarks) = self.bookmarks {
            self.document.set_outline(bookmarks);
        }
        self.document.finish().map_err(|_| failure!(Malformed, "font-not-embedded"))
    }
}

struct Pdf<'a> {
    surface: krilla::surface::Surface<'a>,
    embedded: &'a mut Embedded,
    press: PressRules,
    paper: Colour,
    /// The present unit, in points.
    unit: f64,
    /// How finely it is divided.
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
        let (paint, opacity) = paint(self.press.printed(colour, self.paper));
        self.surface.set_stroke(None);
        self.surface.set_fill(Some(Fill { paint, opacity, ..Fill::default() }));
    }

    fn font(&mut self, face: &Face) -> Option<Font> {
        let fonts = &mut self.embedded.fonts;
        if !fonts.iter().any(|(known, _)| known == face) {
            let (bytes, index) = face.source();
            let weight = face.weight().map(|weight| (Tag::new(b"wght"), weight));
            fonts.push((face.clone(), Font::new_variable(bytes.into(), index, weight.as_slice())));
        }
        fonts.iter().find(|(known, _)| known == face)?.1.clone()
    }

    fn image(&mut self, bitmap: &Arc<Bitmap>) -> Image {
        let images = &mut self.embedded.images;
        if let Some((_, image)) = images.iter().find(|(known, _)| Arc::ptr_eq(known, bitmap)) {
            return image.clone();
        }
        let printed = |&pixel: &[u8; 4]| self.press.printed(Colour(pixel), self.paper).0;
        let pixels = bitmap.pixels.as_chunks().0.iter().flat_map(printed).collect();
        let image = Image::from_rgba8(pixels, bitmap.size[0], bitmap.size[1]);
        images.push((Arc::clone(bitmap), image.clone()));
        image
    }
}

impl Canvas for Pdf<'_> {
    fn fill(&mut self, path: &Path, colour: Colour) {
        self.set_fill(colour);
        self.draw(path);
    }

    fn stroke(&mut self, path: &Path, width: f64, colour: Colour) {
        let (paint, opacity) = paint(self.press.printed(colour, self.paper));
        let width = width.max(self.press.least_line / self.unit) as f32;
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

    fn bitmap(&mut self, bitmap: &Arc<Bitmap>, place: Rect) {
        let Some(size) = geom::Size::from_wh(place.size().x as f32, place.size().y as f32) else {
            return;
        };
        let image = self.image(bitmap);
        self.surface
            .push_transform(&Transform::from_translate(place.min.x as f32, place.min.y as f32));
        self.surface.draw_image(image, size);
        self.surface.pop();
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
        self.unit = scale;
        draw(self);
        self.unit = 1.0;
        self.surface.pop();
        self.steps = outer;
    }
}
