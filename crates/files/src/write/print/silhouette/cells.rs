//! A grid laid over an outline.

use std::collections::BTreeSet;
use std::sync::Arc;

use mazewing_core::{Cell, Grid, Mask, Position, Recipe, Shape};
use mazewing_draw::geometry::{Geometry, cell_area, row_height, squareness};
use mazewing_draw::{Point, Region, RegionIndex};

use super::Artwork;
use crate::Error;
use crate::error::failure;

/// A cell's middle is at least this far inside the outline, in cells, so a pencil passes there.
pub(super) const INSET: f64 = 0.27;
/// Past this many, the outline is no truer and only slower.
pub(crate) const MOST_CELLS: f64 = 250_000.0;

pub(super) type Cells = BTreeSet<Cell>;

/// What a silhouette comes to at one size.
#[derive(Clone)]
pub(crate) struct Overlay {
    grid: Grid,
    /// With one dot for each cell.
    mask: Mask,
    ends: [Position; 2],
    artwork: Artwork,
}

impl Overlay {
    pub(super) fn new(
        cells: &Cells,
        ends: [Cell; 2],
        artwork: mazewing_draw::Artwork,
    ) -> Result<Self, Error> {
        let grid = artwork.grid;
        let is_kept = |row, col| grid.cell((row, col)).is_some_and(|cell| cells.contains(&cell));
        Ok(Self {
            grid,
            mask: Mask::from_fn(grid.rows(), grid.cols(), is_kept)?,
            ends: ends.map(|cell| grid.position(cell)),
            artwork: Artwork(Arc::new(artwork)),
        })
    }

    /// `recipe` with this size and mask, and with these ends unless it has its own. Blocks and
    /// floors have no single outer wall to follow an outline, so they get no artwork.
    pub fn apply(&self, recipe: &Recipe) -> (Recipe, Option<Artwork>) {
        let mut recipe = recipe.clone().mask(self.mask.clone());
        let in_blocks = |cells: u32| if recipe.blocks { 2 * cells + 1 } else { cells };
        let place = |at: Position| match recipe.blocks {
            true => Position::new(in_blocks(at.row), in_blocks(at.col)),
            false => at,
        };
        let [rows, cols] = [self.grid.rows(), self.grid.cols()].map(in_blocks);
        let [start, goal] = self.ends.map(place);
        recipe.rows = rows;
        recipe.cols = cols;
        if recipe.ends.is_none() {
            recipe.start = recipe.start.or(Some(start));
            recipe.goal = recipe.goal.or(Some(goal.on_floor(recipe.floors.saturating_sub(1))));
        }
        let artwork = (!recipe.blocks && recipe.floors == 1).then(|| self.artwork.clone());
        (recipe, artwork)
    }
}

/// The scale at which `region` has about so many cells.
pub(super) fn scale_for(region: &Region, shape: Shape, cells: f64) -> Result<f64, Error> {
    if cells > MOST_CELLS {
        let most = mazewing_core::internal::grouped(MOST_CELLS as u64);
        return Err(failure!(Limit, "silhouette-too-large", most = most));
    }
    Ok((cells * cell_area(shape) / region.area().max(1e-9)).sqrt())
}

/// About how many cells `region` has if it is so many rows high, or as many rings.
pub(super) fn in_rows(region: &Region, shape: Shape, rows: u32) -> f64 {
    let bounds = region.bounds();
    let height =
        if shape == Shape::Circle { reach(region, bounds.centre()) } else { bounds.size().y };
    region.area() * (f64::from(rows) * row_height(shape) / height).powi(2) / cell_area(shape)
}

/// How far a region goes from `centre`.
pub(super) fn reach(region: &Region, centre: Point) -> f64 {
    region.contours().flatten().map(|at| (at - centre).length()).fold(0.0, f64::max)
}

/// A grid that holds `region`, and the offset that puts the region in its middle.
pub(super) fn grid_round(region: &Region, shape: Shape) -> Result<(Grid, Point), Error> {
    let bounds = region.bounds();
    let count = |length: f64| length.round().max(2.0) as u32;
    let rows = count(bounds.size().y / row_height(shape));
    let grid = match shape {
        Shape::Circle => Grid::new(shape, count(reach(region, bounds.centre())), 2)?,
        Shape::Square => Grid::new(shape, rows, count(bounds.size().x))?,
        _ => {
            Grid::new(shape, rows, count(bounds.size().x / row_height(shape) * squareness(shape)))?
        }
    };
    Ok((grid, grid.bounds().centre() - bounds.centre()))
}

/// The cells whose middles are more than `inset` inside a region.
pub(super) fn inside(grid: &Grid, region: &Region, inset: f64) -> Cells {
    let index = RegionIndex::new(&region.grown(-inset));
    let mut cells = Cells::new();
    grid.for_cells_in(region.bounds(), |cell| {
        if index.contains(grid.centre(cell)) {
            cells.insert(cell);
        }
    });
    cells
}

pub(super) fn neighbours(grid: &Grid, cell: Cell) -> impl Iterator<Item = Cell> + '_ {
    grid.sides(cell).iter().filter_map(move |way| grid.neighbour(cell, way))
}

/// The cells that can be reached from `first`, nearest first.
pub(super) fn reachable(grid: &Grid, cells: &Cells, first: Cell) -> Vec<Cell> {
    let mut seen = Cells::from([first]);
    let mut queue = vec![first];
    let mut next = 0;
    while let Some(&here) = queue.get(next) {
        next += 1;
        for cell in neighbours(grid, here) {
            if cells.contains(&cell) && seen.insert(cell) {
                queue.push(cell);
            }
        }
    }
    queue
}

/// The groups of cells that touch, largest first. Crumbs are left out, as each would need a
/// corridor of its own.
pub(super) fn islands(grid: &Grid, mut cells: Cells) -> Vec<Vec<Cell>> {
    const SMALLEST: usize = 5;
    let mut islands = Vec::new();
    while let Some(&first) = cells.first() {
        let island = reachable(grid, &cells, first);
        for cell in &island {
            cells.remove(cell);
        }
        islands.push(island);
    }
    islands.retain(|island| island.len() >= SMALLEST);
    islands.sort_by_key(|island| std::cmp::Reverse(island.len()));
    islands
}

pub(super) fn too_few_cells() -> Error {
    failure!(Invalid, "silhouette-too-fine").with_remedy("more-cells")
}
