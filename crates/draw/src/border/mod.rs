//! The outer wall of a maze on paper, and its entrances.

mod fitted;
mod outline;
mod wide_blocks;

use mazewing_core::{Cell, Maze, Shape, Way};

use crate::geometry::{Geometry, Side};
use crate::walls::{SolidBlocks, gap_facing, merged, wall_sides};
use crate::{Artwork, Path, Point, Rect, Region};
pub use outline::{Outline, OutlinePoint};
pub use wide_blocks::corridor_in_blocks;

/// Curves are cut into pieces this long.
const STEP: f64 = 0.08;

/// An opening in the outer wall.
#[derive(Clone, Copy, Debug)]
pub struct Entrance {
    /// The start or the goal that it leads to.
    pub cell: Cell,
    /// Half-way across it.
    pub middle: Point,
    /// One unit long.
    pub outward: Point,
}

/// Where the outer wall runs and where it is open.
#[derive(Clone, Debug)]
pub struct Border {
    entrances: Vec<Entrance>,
    /// The sides that the entrances take the place of, where the wall follows the cells.
    gaps: Vec<(Cell, Way)>,
    /// All the walls, where the outer one follows an outline instead.
    fitted: Option<fitted::FittedWalls>,
    /// For a block maze with wide corridors: their width, and the blocks that are worth ink.
    wide: Option<(f64, Maze)>,
}

impl Border {
    /// Along the outermost cells. With `is_upright`, squares open above and below like the other
    /// shapes, rather than to the sides.
    pub fn of_cells(maze: &Maze, is_upright: bool) -> Self {
        let grid = maze.grid();
        let gap_of = |cell: Cell| match maze.is_blocks() {
            true if !maze.is_open(cell) => None,
            true => grid.sides(cell).iter().find(|&way| grid.neighbour(cell, way).is_none()),
            false => gap_facing(maze, cell, is_upright || grid.shape() != Shape::Square),
        };
        let gaps: Vec<_> = ends(maze).filter_map(|cell| Some((cell, gap_of(cell)?))).collect();
        let entrance = |&(cell, way): &(Cell, Way)| {
            let middle = grid.side(cell, way).at(0.5);
            Entrance { cell, middle, outward: (middle - grid.centre(cell)).unit() }
        };
        let wide = corridor_in_blocks(maze).map(|width| {
            let thickness = (width / 6.0).clamp(2.0, 12.0) as u8;
            (width, wide_blocks::without_surroundings(maze, thickness))
        });
        Self { entrances: gaps.iter().map(entrance).collect(), gaps, fitted: None, wide }
    }

    /// Along the outline of `artwork`, which must [suit](Artwork::suits) the maze.
    pub fn of_artwork(maze: &Maze, artwork: &Artwork) -> Self {
        let (walls, entrances) = fitted::fit(maze, artwork);
        Self { entrances, gaps: Vec::new(), fitted: Some(walls), wide: None }
    }

    /// With no entrances, to keep a marble in.
    #[must_use]
    pub fn closed(mut self) -> Self {
        self.entrances.clear();
        self.gaps.clear();
        if let Some(fitted) = &mut self.fitted {
            fitted.outer.append(&mut fitted.in_entrances);
        }
        self
    }

    /// How many cells wide a corridor is.
    pub(crate) fn corridor_in_cells(&self) -> f64 {
        self.wide.as_ref().map_or(1.0, |(width, _)| *width)
    }

    /// The maze whose walls are to be drawn for `maze`.
    pub(crate) fn inked<'a>(&'a self, maze: &'a Maze) -> &'a Maze {
        self.wide.as_ref().map_or(maze, |(_, inked)| inked)
    }

    /// The entrance at an end, if it has one.
    pub fn entrance(&self, cell: Cell) -> Option<Entrance> {
        self.entrances.iter().copied().find(|entrance| entrance.cell == cell)
    }

    /// All that the walls cover, where thin ones and the edge of a block maze have this width.
    pub fn wall_region(&self, maze: &Maze, width: f64) -> Region {
        /// Blocks that touch only at a corner are made one by this much.
        const WELD: f64 = 0.01;
        let everywhere = maze.grid().bounds().grown(2.0);
        if maze.is_blocks() {
            let blocks = Region::filled(&SolidBlocks::new(maze, everywhere).rectangles(), STEP);
            return blocks.grown(WELD).union(&Region::stroked(&self.open_edges(maze), width, STEP));
        }
        let mut lines = merged(&self.sides(maze, everywhere));
        lines.append(&self.outer_wall());
        Region::stroked(&lines, width, STEP)
    }

    /// The thin walls that touch `region`, except those along an outline.
    pub(crate) fn sides(&self, maze: &Maze, region: Rect) -> Vec<Side> {
        let Some(fitted) = &self.fitted else {
            let gap = |cell| self.gaps.iter().find(|gap| gap.0 == cell).map(|gap| gap.1);
            return wall_sides(maze, region, gap);
        };
        let near = region.grown(2.0);
        fitted.inner.iter().copied().filter(|side| near.contains(side.at(0.5))).collect()
    }

    /// Where the outer wall follows an outline, the floor in `region` that ends at that wall.
    pub(crate) fn fitted_floor(&self, maze: &Maze, region: Rect) -> Option<Region> {
        self.fitted.as_ref()?;
        let mut open_cells = Path::new();
        maze.grid().for_cells_in(region, |cell| {
            if maze.is_open(cell) {
                maze.grid().outline(cell, &mut open_cells);
            }
        });
        Some(self.with_margins(maze, region, &open_cells, |_| true))
    }

    /// `cells`, which is the shape of those in `region` that are `in_patch`, and what lies between
    /// them and an outline.
    pub(crate) fn with_margins(
        &self,
        maze: &Maze,
        region: Rect,
        cells: &Path,
        in_patch: impl Fn(Cell) -> bool,
    ) -> Region {
        let margins = self.fitted.iter().flat_map(|fitted| &fitted.margins);
        let is_drawn = |cell| in_patch(cell) && region.contains(maze.grid().centre(cell));
        let polygons =
            margins.filter(|(cell, _)| is_drawn(*cell)).map(|(_, polygon)| polygon.clone());
        Region::of_polygons(cells.flattened(STEP).into_iter().chain(polygons))
    }

    /// The wall along an outline, if there is one.
    pub(crate) fn outer_wall(&self) -> Path {
        let mut path = Path::new();
        for line in self.fitted.iter().flat_map(|fitted| &fitted.outer) {
            path.line(line.iter().copied());
        }
        path
    }

    /// The edge of a block maze wherever a road runs along it, as in a garden. A screen ends
    /// there, but on paper a pencil could leave and walk round the outside.
    pub fn open_edges(&self, maze: &Maze) -> Path {
        let grid = maze.grid();
        let mut sides = Vec::new();
        let rows = (0..grid.rows()).filter(|_| maze.is_blocks());
        let columns = (0..grid.cols()).filter(|_| maze.is_blocks());
        let west_and_east =
            rows.flat_map(|row| [((row, 0), Way::WEST), ((row, grid.cols() - 1), Way::EAST)]);
        let north_and_south =
            columns.flat_map(|col| [((0, col), Way::NORTH), ((grid.rows() - 1, col), Way::SOUTH)]);
        for (position, way) in west_and_east.chain(north_and_south) {
            let Some(cell) = grid.cell(position) else { continue };
            let is_gap = self.gaps.contains(&(cell, way));
            if maze.is_open(cell) && !is_gap {
                sides.push(grid.side(cell, way));
            }
        }
        merged(&sides)
    }
}

/// The ends that may have an entrance. One of several goals has none.
fn ends(maze: &Maze) -> impl Iterator<Item = Cell> + '_ {
    let only_goal = maze.goals().iter().copied().filter(|_| maze.goals().len() == 1);
    std::iter::once(maze.start()).chain(only_goal.filter(|&goal| goal != maze.start()))
}
