//! A square grid laid over the ink, and how well it explains that.

use super::lattice::Lattice;
use super::plan::{Outline, Plan, ROAD, Surround};
use crate::read::picture::homography::Homography;
use crate::read::picture::marks::Mark;
use crate::read::picture::plane::{Point, Rect, X, Y};

/// What an outline adds to a fit's [`penalty`](GridFit::penalty). A rectangle with two gaps is
/// what nearly every maze is, and adds nothing.
mod outline_penalty {
    /// An entrance right beside the exit.
    pub const DOUBLE_GAP: f64 = 0.01;
    /// Closed, or with one gap or three.
    pub const OTHER_GAPS: f64 = 0.04;
    pub const EACH_FURTHER_GAP: f64 = 0.015;
    pub const SILHOUETTE: f64 = 0.1;
    /// The outer wall may be a border, or the ground of a maze in the other shade.
    pub const SURROUND: f64 = 0.11;
    pub const OPEN: f64 = 0.3;
    /// Walls go on beyond it.
    pub const CUT: f64 = 0.15;
}

/// Penalties below which a fit is no worse than a clean one of a kind.
pub mod as_good_as {
    /// A rectangle with two gaps, or a double one.
    pub const TWO_GAPS: f64 = 0.035;
    /// Any rectangle with few gaps.
    pub const RECTANGLE: f64 = 0.09;
    pub const SILHOUETTE: f64 = 0.105;
    /// Anything with a wall all round.
    pub const WALLED: f64 = 0.2;
}

/// A maze on a square grid.
pub struct GridFit {
    pub plan: Plan,
    pub lattice: Lattice,
    /// From the pixels of the lattice to those of the view, if it was straightened.
    pub to_view: Option<Homography>,
    /// The width of a corridor, in pixels.
    pub corridor: f64,
    pub light_walls: bool,
    /// Marks in the colour of the walls, in pixels of the view.
    pub dark_marks: Vec<Mark>,
    /// The other shade made a maze too.
    pub shade_in_doubt: bool,
    /// Its blocks take in the margin of the picture, as wall.
    pub keeps_margin: bool,
    /// Another maze lies beside it.
    pub has_rival: bool,
    /// It is a small shape with no frame among much other ink, or a part of a larger shape.
    pub is_fragment: bool,
    /// Walls go on beyond one of its sides.
    pub is_cut: bool,
    /// A spot lies on the road that runs along its outer wall, so that is no page's margin.
    pub has_outer_spot: bool,
    /// The slots that were neither wall nor road.
    pub unclear: Vec<[usize; 2]>,
    /// The cells with ink in them, as slots.
    pub strays: Vec<[usize; 2]>,
    /// The passages with a faint line across them, as slots.
    pub faint: Vec<[usize; 2]>,
    pub frame: Rect,
    pub fills_picture: bool,
    /// Even its narrow walls and corridors take several blocks.
    pub is_fine: bool,
    /// How well the edges of the walls keep to the lines of the grid, up to 1.
    pub agreement: f64,
    /// How badly it explains the ink; 0 if perfectly.
    pub misfit: f64,
}

impl GridFit {
    pub fn new(plan: Plan, lattice: Lattice, corridor: f64, frame: Rect, picture: Rect) -> Self {
        Self {
            plan,
            lattice,
            to_view: None,
            corridor,
            light_walls: false,
            dark_marks: Vec::new(),
            shade_in_doubt: false,
            keeps_margin: false,
            has_rival: false,
            is_fragment: false,
            is_cut: false,
            has_outer_spot: false,
            unclear: Vec::new(),
            strays: Vec::new(),
            faint: Vec::new(),
            frame,
            fills_picture: [X, Y].iter().all(|&axis| frame.side(axis) + 1 >= picture.side(axis)),
            is_fine: false,
            agreement: 1.0,
            misfit: 0.0,
        }
    }

    /// Takes note of the spots, which are in pixels of the lattice.
    pub fn with_spots(self, spots: &[Point]) -> Self {
        let size = self.plan.size();
        let is_outer = |&spot: &Point| {
            let grid = self.lattice.to_grid(spot);
            let [across, down] = [X, Y].map(|axis| grid[axis].min(size[axis] as f64 - grid[axis]));
            across.min(down).floor() == f64::from(self.plan.blocks)
        };
        Self { has_outer_spot: spots.iter().any(is_outer), ..self }
    }

    pub fn surround(&self) -> Option<Surround> {
        self.plan.surround().filter(|&kind| kind != Surround::Border || !self.has_outer_spot)
    }

    /// How little it looks like the maze that was meant; 0 for a clean rectangle with two gaps.
    pub fn penalty(&self) -> f64 {
        use outline_penalty::{
            CUT, DOUBLE_GAP, EACH_FURTHER_GAP, OPEN, OTHER_GAPS, SILHOUETTE, SURROUND,
        };
        let for_outline = match (self.plan.outline, self.plan.gaps.len()) {
            (Outline::Rectangle, 2) => 0.0,
            (Outline::Rectangle, 1) if self.plan.double_gap.is_some() => DOUBLE_GAP,
            _ if self.surround().is_some() => SURROUND,
            (Outline::Rectangle, gaps) => {
                OTHER_GAPS + EACH_FURTHER_GAP * (gaps.clamp(3, 12) - 3) as f64
            }
            (Outline::Silhouette, _) => SILHOUETTE,
            (Outline::Open, _) => OPEN,
        };
        self.misfit + for_outline + if self.is_cut { CUT } else { 0.0 }
    }

    /// In pixels.
    pub fn road_area(&self) -> f64 {
        let slots = &self.plan.slots;
        (slots.count(ROAD) * self.frame.area()) as f64 / slots.data.len() as f64
    }

    /// Whether it is a good reading with a wall all round.
    pub fn is_whole(&self) -> bool {
        self.penalty() < as_good_as::WALLED
    }

    /// Whether walls stand between nearly all of its cells.
    pub fn is_graph_paper(&self) -> bool {
        let [cols, rows] = self.plan.size();
        !self.plan.blocks && self.plan.passage_count() * 3 < cols * rows
    }
}
