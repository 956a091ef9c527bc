//! A page as SVG. Letters are outlines, so that it looks the same with no font installed.

use std::f64::consts::PI;
use std::fmt::{self, Write as _};
use std::io;
use std::sync::Arc;

use base64::Engine;
use image::ImageEncoder;
use mazewing_draw::page::{GlyphRun, Page, PageCanvas};
use mazewing_draw::{Bitmap, Canvas, Colour, Path, Point, Rect, Segment};

/// XML readers refuse attributes of some megabytes, so a longer path is split.
const MOST_SEGMENTS: usize = 20_000;

/// `millimetres` is the length of the page's unit, if it is more than a pixel.
pub(crate) fn write(
    page: &Page<'_>,
    millimetres: Option<f64>,
    title: Option<&str>,
    out: &mut dyn io::Write,
) -> io::Result<()> {
    let mut svg = Svg { out, text: String::new(), outcome: Ok(()) };
    let side = |length: f64| {
        millimetres
            .map_or(Number(length).to_string(), |unit| format!("{}mm", Number(length * unit)))
    };
    let (width, height) = (Number(page.size.x), Number(page.size.y));
    svg.add(format_args!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{}\" height=\"{}\" \
         viewBox=\"0 0 {width} {height}\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n",
        side(page.size.x),
        side(page.size.y),
    ));
    if let Some(title) = title {
        svg.add(format_args!("<title>{}</title>\n", Escaped(title)));
    }
    if page.background.0[3] > 0 {
        svg.add(format_args!(
            "<rect width=\"{width}\" height=\"{height}\" {}/>\n",
            Paint("fill", page.background)
        ));
    }
    page.draw(page.bounds(), &mut svg);
    svg.add(format_args!("</svg>\n"));
    svg.flush();
    svg.outcome
}

/// To three decimals, with no needless digit.
struct Number(f64);

impl fmt::Display for Number {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let thousandths = (self.0 * 1000.0).round() as i64;
        let whole = thousandths.unsigned_abs() / 1000;
        let part = thousandths.unsigned_abs() % 1000;
        let sign = if thousandths < 0 { "-" } else { "" };
        match part {
            0 => write!(out, "{sign}{whole}"),
            _ if part.is_multiple_of(100) => write!(out, "{sign}{whole}.{}", part / 100),
            _ if part.is_multiple_of(10) => write!(out, "{sign}{whole}.{:02}", part / 10),
            _ => write!(out, "{sign}{whole}.{part:03}"),
        }
    }
}

struct Pair(Point);

impl fmt::Display for Pair {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {}", Number(self.0.x), Number(self.0.y))
    }
}

struct Paint(&'static str, Colour);

impl fmt::Display for Paint {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(role, Colour([red, green, blue, alpha])) = *self;
        write!(out, "{role}=\"#{red:02x}{green:02x}{blue:02x}\"")?;
        if alpha < 255 {
            write!(out, " {role}-opacity=\"{}\"", Number(f64::from(alpha) / 255.0))?;
        }
        Ok(())
    }
}

struct Escaped<'a>(&'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|letter| match letter {
            '&' => out.write_str("&amp;"),
            '<' => out.write_str("&lt;"),
            '>' => out.write_str("&gt;"),
            '"' => out.write_str("&quot;"),
            _ if letter.is_control() => out.write_char(' '),
            _ => out.write_char(letter),
        })
    }
}

struct Svg<'a> {
    out: &'a mut dyn io::Write,
    text: String,
    outcome: io::Result<()>,
}

impl Svg<'_> {
    fn add(&mut self, text: fmt::Arguments<'_>) {
        // Writing to a string cannot fail.
        let _ = self.text.write_fmt(text);
        if self.text.len() >= 1 << 16 {
            self.flush();
        }
    }

    fn flush(&mut self) {
        if self.outcome.is_ok() {
            self.outcome = self.out.write_all(self.text.as_bytes());
        }
        self.text.clear();
    }

    fn path(&mut self, path: &Path, attributes: &str) {
        if path.is_empty() {
            return;
        }
        self.add(format_args!("<path {attributes} d=\""));
        let mut pen = None::<Point>;
        let mut count = 0;
        for &segment in path.segments() {
            if count >= MOST_SEGMENTS && matches!(segment, Segment::Move(_)) {
                self.add(format_args!("\"/>\n<path {attributes} d=\""));
                count = 0;
            }
            count += 1;
            let is_level = |of: fn(Point) -> f64, to: Point| {
                pen.is_some_and(|pen| (of(pen) - of(to)).abs() < 1e-6)
            };
            match segment {
                Segment::Move(to) => self.add(format_args!("M{}", Pair(to))),
                Segment::Line(to) if is_level(|at| at.y, to) => {
                    self.add(format_args!("H{}", Number(to.x)));
                }
                Segment::Line(to) if is_level(|at| at.x, to) => {
                    self.add(format_args!("V{}", Number(to.y)));
                }
                Segment::Line(to) => self.add(format_args!("L{}", Pair(to))),
                Segment::Curve(first, second, to) => {
                    self.add(format_args!("C{} {} {}", Pair(first), Pair(second), Pair(to)));
                }
                Segment::Arc(arc) => {
                    // The centre of an arc near half a turn follows badly from its rounded ends.
                    let pieces = ((arc.to - arc.from).abs() / (PI * 0.7)).ceil().max(1.0);
                    let radius = Number(arc.radius);
                    let sweep = u8::from(arc.to > arc.from);
                    for piece in 1..=pieces as u32 {
                        self.add(format_args!(
                            "A{radius} {radius} 0 0 {sweep} {}",
                            Pair(arc.at(f64::from(piece) / pieces))
                        ));
                    }
                }
                Segment::Close => self.add(format_args!("Z")),
            }
            pen = if let Segment::Move(to) | Segment::Line(to) = segment { Some(to) } else { None };
        }
        self.add(format_args!("\"/>\n"));
    }
}

impl Canvas for Svg<'_> {
    fn fill(&mut self, path: &Path, colour: Colour) {
        self.path(path, &Paint("fill", colour).to_string());
    }

    fn stroke(&mut self, path: &Path, width: f64, colour: Colour) {
        self.path(
            path,
            &format!(
                "fill=\"none\" {} stroke-width=\"{}\"",
                Paint("stroke", colour),
                Number(width)
            ),
        );
    }
}

impl PageCanvas for Svg<'_> {
    fn text(&mut self, run: &GlyphRun) {
        self.path(
            &run.outline(),
            &format!(
                "role=\"img\" aria-label=\"{}\" {}",
                Escaped(&run.text),
                Paint("fill", run.colour)
            ),
        );
    }

    fn bitmap(&mut self, bitmap: &Arc<Bitmap>, place: Rect) {
        let [width, height] = bitmap.size;
        let mut png = Vec::new();
        let encoder = image::codecs::png::PngEncoder::new(&mut png);
        if let Err(error) =
            encoder.write_image(&bitmap.pixels, width, height, image::ExtendedColorType::Rgba8)
        {
            self.outcome = Err(io::Error::other(error));
        }
        let [x, y, width, height] =
            [place.min.x, place.min.y, place.size().x, place.size().y].map(Number);
        let data = base64::engine::general_purpose::STANDARD.encode(png);
        self.add(format_args!("<image x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" "));
        self.add(format_args!("href=\"data:image/png;base64,{data}\"/>\n"));
    }

    fn placed(&mut self, at: Point, scale: f64, draw: impl FnOnce(&mut dyn Canvas)) {
        self.add(format_args!(
            "<g transform=\"translate({}) scale({})\">\n",
            Pair(at),
            scale as f32
        ));
        draw(self);
        self.add(format_args!("</g>\n"));
    }
}
