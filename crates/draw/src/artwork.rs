//! The picture that a shaped maze is part of.

use mazewing_core::{Grid, Maze};

use crate::{Drawing, Point, Region};

/// The true outline of a maze that fills a silhouette, and what is drawn under and round it.
/// Everything is in the units of its grid.
#[derive(Clone, Debug, PartialEq)]
pub struct Artwork {
    /// The grid that it was laid over.
    pub grid: Grid,
    /// What the maze fills. Its edge becomes the outer wall.
    pub outline: Region,
    /// All that the picture covers, which the marks of the ends keep off.
    pub cover: Region,
    /// What lies under the walls.
    pub drawing: Drawing,
    /// The width of the drawing's lines, which the outer wall matches.
    pub line_width: f64,
    /// Places on the outline where there is room outside for an entrance.
    pub doors: Vec<Point>,
}

impl Artwork {
    /// Whether it can be drawn with this maze.
    pub fn suits(&self, maze: &Maze) -> bool {
        self.grid == *maze.grid() && self.grid.floors() == 1 && !maze.is_blocks()
    }
}
