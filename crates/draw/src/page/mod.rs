//! A page as plain values: shapes, text and mazes at their places. PDF, SVG, PNG and the preview
//! all draw this.

mod end_marks;
mod face;
mod figure;
mod floors;
mod text;

pub use end_marks::EndMarks;
pub use face::Face;
pub use figure::{Figure, FigureStyle, WallWeight};
pub use floors::floors_in_a_row;
pub use text::{Fonts, Glyph, GlyphRun, TextLine, TextStyle};

use crate::{Canvas, Colour, Path, Point, Raster, Rect, Transformed};

/// A canvas that may know more than shapes.
pub trait PageCanvas: Canvas + Sized {
    /// Letters of one font.
    fn text(&mut self, run: &GlyphRun) {
        self.fill(&run.outline(), run.colour);
    }

    /// Has `draw` work in coordinates of its own. Files keep them, as small numbers take less room.
    fn placed(&mut self, at: Point, scale: f64, draw: impl FnOnce(&mut dyn Canvas)) {
        draw(&mut Transformed::new(self, at, scale));
    }
}

impl PageCanvas for Raster {}

enum Element<'a> {
    Fill(Path, Colour),
    Stroke(Path, f64, Colour),
    Text(GlyphRun),
    Maze(Box<Figure<'a>>),
}

/// One page. Its units are points on paper, and pixels in a picture.
pub struct Page<'a> {
    /// Its width and height.
    pub size: Point,
    /// What lies behind everything; the caller paints it.
    pub background: Colour,
    /// Places that lead to an address.
    pub links: Vec<(Rect, String)>,
    /// Its entry in a table of contents.
    pub bookmark: Option<String>,
    elements: Vec<Element<'a>>,
}

impl<'a> Page<'a> {
    /// A blank page.
    pub fn new(size: Point, background: Colour) -> Self {
        Self { size, background, links: Vec::new(), bookmark: None, elements: Vec::new() }
    }

    /// The whole of it.
    pub fn bounds(&self) -> Rect {
        Rect::at(Point::default(), self.size)
    }

    /// Adds a line of text with `share` of its width to the left of `at`, which is on its baseline.
    pub fn add_text(&mut self, line: TextLine, at: Point, share: f64) {
        self.elements.extend(line.into_runs(at, share).map(Element::Text));
    }

    /// Adds a maze.
    pub fn add_figure(&mut self, figure: Figure<'a>) {
        self.elements.push(Element::Maze(Box::new(figure)));
    }

    /// Its mazes.
    pub fn figures(&self) -> impl Iterator<Item = &Figure<'a>> {
        self.elements.iter().filter_map(|element| {
            if let Element::Maze(figure) = element { Some(&**figure) } else { None }
        })
    }

    /// Adds all that is on `other`.
    pub fn append(&mut self, other: Self) {
        self.elements.extend(other.elements);
        self.links.extend(other.links);
    }

    /// Draws what lies in `region`, and perhaps more.
    pub fn draw(&self, region: Rect, surface: &mut impl PageCanvas) {
        for element in &self.elements {
            match element {
                Element::Fill(path, colour) => surface.fill(path, *colour),
                Element::Stroke(path, width, colour) => surface.stroke(path, *width, *colour),
                Element::Text(run) if run.reach().overlap(region).is_some() => surface.text(run),
                Element::Text(_) => {}
                Element::Maze(figure) => figure.draw(region, surface),
            }
        }
    }

    /// Part of the page as pixels, `scale` to a unit. `corner` is the top left one, counted from
    /// the page's.
    pub fn raster(&self, corner: Point, [width, height]: [u32; 2], scale: f64) -> Raster {
        let mut raster = Raster::new(width, height, corner * (1.0 / scale), scale);
        raster.clear(self.background);
        self.draw(raster.region(), &mut raster);
        raster
    }
}

impl Canvas for Page<'_> {
    fn fill(&mut self, path: &Path, colour: Colour) {
        self.elements.push(Element::Fill(path.clone(), colour));
    }

    fn stroke(&mut self, path: &Path, width: f64, colour: Colour) {
        self.elements.push(Element::Stroke(path.clone(), width, colour));
    }
}
