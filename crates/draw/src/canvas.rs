//! Where shapes go. A canvas knows no grid.

use crate::{Colour, Path, Point};

/// Something to draw on: a window's tile, an SVG, a PNG or a PDF page.
pub trait Canvas {
    /// Fills by the non-zero rule.
    fn fill(&mut self, path: &Path, colour: Colour);

    /// Strokes with round ends and corners.
    fn stroke(&mut self, path: &Path, width: f64, colour: Colour);
}

/// A canvas seen from elsewhere: what is drawn is scaled, turned and then moved.
pub struct Transformed<'a> {
    /// The canvas beneath.
    pub canvas: &'a mut dyn Canvas,
    /// Where the origin lands.
    pub at: Point,
    /// The length that one unit becomes.
    pub scale: f64,
    /// Radians, clockwise.
    pub turn: f64,
}

impl<'a> Transformed<'a> {
    /// Scaled and moved, but upright.
    pub fn new(canvas: &'a mut dyn Canvas, at: Point, scale: f64) -> Self {
        Self { canvas, at, scale, turn: 0.0 }
    }
}

impl Canvas for Transformed<'_> {
    fn fill(&mut self, path: &Path, colour: Colour) {
        self.canvas.fill(&path.placed(self.at, self.scale, self.turn), colour);
    }

    fn stroke(&mut self, path: &Path, width: f64, colour: Colour) {
        self.canvas.stroke(
            &path.placed(self.at, self.scale, self.turn),
            width * self.scale,
            colour,
        );
    }
}
