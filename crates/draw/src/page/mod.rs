//! A page as plain values: shapes, text and mazes at their places. PDF, SVG, PNG and the preview
//! all draw this.

mod end_marks;
mod face;
mod figure;
mod floors;
mod text;

pub use end_marks::EndMarks;
pub use face::Face;
pub use figure::{Figure, FigureStyle, Subject, WallWeight};
pub use floors::floors_in_a_row;
pub use text::{Fonts, Glyph, GlyphRun, TextLine, TextStyle};

use std::sync::Arc;

use crate::{Bitmap, Canvas, Colour, Drawing, Path, Picture, Point, Raster, Rect, Transformed};

/// A canvas that may know more than shapes.
pub trait PageCanvas: Canvas + Sized {
    /// Letters of one font.
    fn text(&mut self, run: &GlyphRun) {
        self.fill(&run.outline(), run.colour);
    }

    /// A bitmap, stretched to cover `place`.
    fn bitmap(&mut self, bitmap: &Arc<Bitmap>, place: Rect);

    /// A picture, as large as the square `frame` allows.
    fn picture(&mut self, picture: &Picture, frame: Rect) {
        match picture {
            Picture::Drawing(drawing) => {
                self.placed(frame.centre(), frame.size().x, |canvas| drawing.draw(canvas));
            }
            Picture::Bitmap(bitmap) => self.bitmap(bitmap, bitmap.place_in(frame)),
        }
    }

    /// Has `draw` work in coordinates of its own. Files keep them, as small numbers take less room.
    fn placed(&mut self, at: Point, scale: f64, draw: impl FnOnce(&mut dyn Canvas)) {
        draw(&mut Transformed::new(self, at, scale));
    }
}

impl PageCanvas for Raster {
    fn bitmap(&mut self, bitmap: &Arc<Bitmap>, place: Rect) {
        self.paint_bitmap(bitmap, place);
    }
}

/// A page as a drawing, to be shown small or askew on another. Bitmaps are left out.
impl PageCanvas for Drawing {
    fn bitmap(&mut self, _: &Arc<Bitmap>, _: Rect) {}
}

#[derive(Clone)]
enum Element<'a> {
    Fill(Path, Colour),
    Stroke(Path, f64, Colour),
    Text(GlyphRun),
    Picture(Picture, Rect),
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

    /// Adds a picture, as large as the square `frame` allows.
    pub fn add_picture(&mut self, picture: &Picture, frame: Rect) {
        self.elements.push(Element::Picture(picture.clone(), frame));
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

    /// Adds all that is on `other`, moved by `offset`. Its mazes leave out most of what then lies
    /// outside `window`.
    pub fn add_moved(&mut self, other: &Self, offset: Point, window: Rect) {
        let moved = |rect: Rect| Rect::at(rect.min + offset, rect.size());
        for element in other.elements.iter().cloned() {
            let element = match element {
                Element::Fill(path, colour) => Element::Fill(path.placed(offset, 1.0, 0.0), colour),
                Element::Stroke(path, width, colour) => {
                    Element::Stroke(path.placed(offset, 1.0, 0.0), width, colour)
                }
                Element::Text(run) => Element::Text(GlyphRun { at: run.at + offset, ..run }),
                Element::Picture(picture, frame) => Element::Picture(picture, moved(frame)),
                Element::Maze(mut figure) => {
                    figure.move_to(figure.bounds().min + offset);
                    Element::Maze(Box::new(figure.within(window)))
                }
            };
            self.elements.push(element);
        }
        for (place, address) in &other.links {
            self.links.extend(moved(*place).overlap(window).map(|place| (place, address.clone())));
        }
    }

    /// Draws what lies in `region`, and perhaps more.
    pub fn draw(&self, region: Rect, surface: &mut impl PageCanvas) {
        for element in &self.elements {
            match element {
                Element::Fill(path, colour) => surface.fill(path, *colour),
                Element::Stroke(path, width, colour) => surface.stroke(path, *width, *colour),
                Element::Text(run) if run.reach().overlap(region).is_some() => surface.text(run),
                Element::Text(_) => {}
                Element::Picture(picture, frame) => surface.picture(picture, *frame),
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
