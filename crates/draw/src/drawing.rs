//! Pictures that can be kept and drawn later: vector drawings, and the user's bitmaps.

use std::sync::Arc;

use crate::{Canvas, Colour, Path, Point, Rect, Region, Transformed, point};

#[derive(Clone, Debug, PartialEq)]
struct Shape {
    path: Path,
    /// `None` fills it.
    pen_width: Option<f64>,
    colour: Colour,
}

/// A canvas that records what is drawn on it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drawing(Vec<Shape>);

impl Drawing {
    /// Draws it again.
    pub fn draw(&self, canvas: &mut dyn Canvas) {
        self.draw_recoloured(canvas, |colour| colour);
    }

    /// Draws it again, with each colour changed.
    pub fn draw_recoloured(&self, canvas: &mut dyn Canvas, change: impl Fn(Colour) -> Colour) {
        for shape in &self.0 {
            match shape.pen_width {
                Some(width) => canvas.stroke(&shape.path, width, change(shape.colour)),
                None => canvas.fill(&shape.path, change(shape.colour)),
            }
        }
    }

    /// Where it shows dark, as its lines and eyes do. No line is thinner than `least_width`.
    pub fn dark_region(&self, least_width: f64, step: f64) -> Region {
        let mut dark = Region::default();
        for Shape { path, pen_width, colour } in &self.0 {
            let covered = match pen_width {
                Some(width) => Region::stroked(path, width.max(least_width), step),
                None => Region::filled(path, step),
            };
            dark = if colour.luma() < 60 { dark.union(&covered) } else { dark.minus(&covered) };
        }
        dark
    }

    /// Scaled about the origin, and then moved.
    #[must_use]
    pub fn placed(&self, offset: Point, scale: f64) -> Self {
        let mut placed = Self::default();
        self.draw(&mut Transformed::new(&mut placed, offset, scale));
        placed
    }
}

impl Canvas for Drawing {
    fn fill(&mut self, path: &Path, colour: Colour) {
        self.0.push(Shape { path: path.clone(), pen_width: None, colour });
    }

    fn stroke(&mut self, path: &Path, width: f64, colour: Colour) {
        self.0.push(Shape { path: path.clone(), pen_width: Some(width), colour });
    }
}

/// Pixels from a picture file.
#[derive(PartialEq, Eq)]
pub struct Bitmap {
    /// Its width and height.
    pub size: [u32; 2],
    /// Red, green, blue and opacity, not premultiplied, in reading order.
    pub pixels: Vec<u8>,
}

impl Bitmap {
    /// The part of `frame` that it covers when it keeps its proportions.
    pub fn place_in(&self, frame: Rect) -> Rect {
        frame.fitting(point(self.size[0].into(), self.size[1].into()))
    }
}

/// A picture for a square frame. Clones share it.
#[derive(Clone, PartialEq)]
pub enum Picture {
    /// Drawn about the origin, to fit a square of side 1.
    Drawing(Arc<Drawing>),
    /// Of any proportions.
    Bitmap(Arc<Bitmap>),
}

impl std::fmt::Debug for Picture {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.debug_struct("Picture").finish_non_exhaustive()
    }
}
