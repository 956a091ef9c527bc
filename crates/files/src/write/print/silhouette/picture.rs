//! A picture with a part for a maze to fill.

use mazewing_core::{Cell, Grid, Mask, Shape};
use mazewing_draw::border::Outline;
use mazewing_draw::geometry::Geometry;
use mazewing_draw::{Canvas, Drawing, Point, Region, RegionIndex, point};

use super::cells::{self, Cells, INSET, Overlay};
use crate::Error;
use crate::write::print::art;

/// The width of the outer wall, as a share of the picture's longer side.
const LINE_WIDTH: f64 = 0.0062;
/// Lengths of empty way in to an entrance, as the same share, from best to worst.
const APPROACHES: [f64; 4] = [0.3, 0.13, 0.04, 0.0];

/// In the units of its file.
#[derive(PartialEq)]
pub(super) struct Outlines {
    /// What the maze fills.
    pub inside: Region,
    /// All that is drawn.
    pub cover: Region,
    drawing: Drawing,
}

/// A cell that could be an end, and where its entrance would be.
#[derive(Clone, Copy)]
struct Door {
    cell: Cell,
    at: Point,
}

/// A picture on a grid.
struct Placement {
    grid: Grid,
    offset: Point,
    scale: f64,
    /// The cells that the maze fills.
    islands: Vec<Vec<Cell>>,
}

impl Outlines {
    /// The group with the id `maze` is what the maze fills, less any outlined shape drawn after it.
    /// Shapes with no outline only tint the floor.
    pub fn of_art(svg: &str) -> Self {
        let mut inside = Region::default();
        let mut cover = Region::default();
        let mut drawing = Drawing::default();
        for mut shape in art::shapes(svg) {
            let region = shape.region();
            if shape.id == "maze" {
                inside = inside.union(&region);
                // The outer wall is its outline, and has gaps.
                shape.stroke = None;
            } else if shape.stroke.is_some() {
                inside = inside.minus(&region);
            }
            cover = cover.union(&region);
            shape.draw(&mut drawing);
        }
        // A paw or a leaf may cut off a corner.
        let inside = inside.parts().max_by(|one, other| one.area().total_cmp(&other.area()));
        Self { inside: inside.unwrap_or_default(), cover, drawing }
    }

    pub fn of_mask(mask: &Mask) -> Self {
        let traced = Region::traced(mask);
        // Specks of dust in a scan would each be drawn.
        let speck = traced.area() / 2000.0;
        let is_large = |corners: &Vec<Point>| Region::of_polygons([corners.clone()]).area() > speck;
        let inside = Region::of_polygons(traced.contours().filter(is_large));
        let mut drawing = Drawing::default();
        drawing.fill(&inside.path(), mazewing_draw::rgb(0xe6f3fc));
        Self { cover: inside.clone(), inside, drawing }
    }

    fn longer_side(&self) -> f64 {
        let size = self.cover.bounds().size();
        size.x.max(size.y)
    }

    fn lay_out(&self, shape: Shape, count: f64) -> Result<Placement, Error> {
        let scale = cells::scale_for(&self.inside, shape, count)?;
        let scaled = self.inside.placed(Point::default(), scale);
        let (grid, offset) = cells::grid_round(&scaled, shape)?;
        let inset = INSET + self.line_width(scale) / 3.0;
        let inside = cells::inside(&grid, &scaled.placed(offset, 1.0), inset);
        Ok(Placement { grid, offset, scale, islands: cells::islands(&grid, inside) })
    }

    /// In cells. In a fine maze the picture's own width would fill a corridor.
    fn line_width(&self, scale: f64) -> f64 {
        (LINE_WIDTH * self.longer_side() * scale).min(0.4)
    }

    /// Enough for the cells to reach into most of it, and to pass through its narrow places.
    pub fn fewest_cells(&self, shape: Shape) -> f64 {
        const FEWEST: f64 = 64.0;
        const LEAST_SHARE: f64 = 0.68;
        let parts = self.inside.parts().count();
        let fills_well = |&count: &f64| {
            self.lay_out(shape, count).is_ok_and(|Placement { islands, .. }| {
                let found: usize = islands.iter().map(Vec::len).sum();
                islands.len() <= parts && found as f64 >= LEAST_SHARE * count
            })
        };
        let counts = || (0..16).map(|step| FEWEST * 1.25f64.powi(step));
        counts().find(fills_well).or(counts().next_back()).unwrap_or(FEWEST)
    }

    pub fn overlay(&self, shape: Shape, count: f64) -> Result<Overlay, Error> {
        let Placement { grid, offset, scale, islands } = self.lay_out(shape, count)?;
        let cells: Cells = islands.into_iter().flatten().collect();
        let outline = self.inside.placed(offset, scale);
        let cover = self.cover.placed(offset, scale);
        let size = outline.bounds().size();
        let ends_with = |approach: f64| {
            let doors =
                doors(&grid, &cells, &outline, &cover, approach * self.longer_side() * scale);
            // Where the picture leaves no way in on two sides, any cells at the edge will do.
            let least = if approach > 0.0 { 0.65 * size.x.min(size.y) } else { 1.0 };
            far_apart(&doors).filter(|[start, goal]| (goal.at - start.at).length() > least)
        };
        let ends = APPROACHES.into_iter().find_map(ends_with).ok_or_else(cells::too_few_cells)?;
        let artwork = mazewing_draw::Artwork {
            grid,
            outline,
            cover,
            drawing: self.drawing.placed(offset, scale),
            line_width: self.line_width(scale),
            doors: ends.map(|door| door.at).into(),
        };
        Overlay::new(&cells, ends.map(|door| door.cell), artwork)
    }
}

/// The cells at the outer edge that have nothing in front of them for a distance of `approach`.
fn doors(grid: &Grid, cells: &Cells, inside: &Region, cover: &Region, approach: f64) -> Vec<Door> {
    let edge = Outline::new(inside);
    let cover = RegionIndex::new(&cover.without_holes());
    let door = |&cell: &Cell| {
        let centre = grid.centre(cell);
        let nearest = edge.nearest(centre, 1.0, |_| true)?;
        let at = edge.place(nearest);
        let outward = edge.outward(nearest);
        // It must face one of the cell's own outer sides, or the gap would be a neighbour's.
        let faces_it = grid.sides(cell).iter().any(|way| {
            grid.neighbour(cell, way).is_none_or(|next| !cells.contains(&next))
                && (grid.side(cell, way).at(0.5) - centre).unit().dot(outward) > 0.69
        });
        let is_free = |step: u32| {
            let distance = 0.35 + approach * f64::from(step) / 8.0;
            let half_width = 0.5 + 0.3 * distance;
            let probes = [-1.0, 0.0, 1.0].map(|side| outward.across() * (side * half_width));
            probes.into_iter().all(|aside| !cover.contains(at + outward * distance + aside))
        };
        (faces_it && (approach == 0.0 || (0..=8).all(is_free))).then_some(Door { cell, at })
    };
    cells.iter().filter_map(door).collect()
}

/// A start and a goal on opposite sides. The start is on the left, as in reading, and at the top if
/// that is nearly as far from the goal.
fn far_apart(doors: &[Door]) -> Option<[Door; 2]> {
    let along = |direction: Point| {
        let order =
            |one: &&Door, other: &&Door| direction.dot(one.at).total_cmp(&direction.dot(other.at));
        Some([*doors.iter().min_by(order)?, *doors.iter().max_by(order)?])
    };
    let choices = [(point(1.0, 0.9), 1.15), (point(1.0, -0.9), 1.0), (point(1.0, 0.0), 0.9)];
    let pairs = choices.into_iter().filter_map(|(direction, favour)| {
        let [start, goal] = along(direction)?;
        Some((favour * (goal.at - start.at).length(), [start, goal]))
    });
    pairs.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, ends)| ends)
}
