//! The measures of a maze that can be held.

use super::Length;

/// How a maze is made as a solid, or cut from a sheet. Its cells and walls are as wide as
/// [`Style::cell_size`](super::Style::cell_size) and [`wall_width`](super::Style::wall_width) say:
/// by default, 10 mm or less for a large maze, and about a sixth of a cell.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct SolidOptions {
    /// The diameter of a marble that must roll through every passage. It decides the size of the
    /// cells, unless that is given.
    pub marble: Option<Length>,
    /// The height of the walls above the floor. By default, 0.7 of the narrowest passage.
    pub wall_height: Option<Length>,
    /// The thickness of the base; 2 mm by default.
    pub base: Option<Length>,
    /// Whether the outer wall has no gaps, so that a marble stays in.
    pub closed: bool,
}
