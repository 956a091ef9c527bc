//! Natural patches of terrain and of ice, from value noise in whole numbers.
//!
//! The noise gives each cell a height, and the lowest cells are the patch. So it grows as a flood
//! does: water lies deepest, within shores of mud, sand and grass.

use crate::grid::Point;
use crate::random::{Rng, Stream, mix};
use crate::{Cell, Error, Ground, Maze};

const HEIGHTS: usize = 1 << 16;
/// The ground at each depth, with its share of the terrain in percent.
const GROUNDS_FROM_THE_DEEPEST: [(Ground, u64); 4] =
    [(Ground::Water, 22), (Ground::Mud, 20), (Ground::Sand, 24), (Ground::Grass, 34)];
/// The distance between the corners of the noise, in thousandths of a cell.
const ICE_SPACING: i64 = 2600;
const LEAST_TERRAIN_SPACING: i64 = 3500;
const MOST_TERRAIN_SPACING: i64 = 40_000;

pub(super) fn lay_terrain(maze: &mut Maze, percent: u8, seed: u64) -> Result<(), Error> {
    // Larger mazes get larger patches, and more of them too.
    let side = maze.grid.extent().x.min(maze.grid.extent().y);
    let spacing = ((side * 1500).isqrt()).clamp(LEAST_TERRAIN_SPACING, MOST_TERRAIN_SPACING);
    let noise = Noise { key: Rng::new(seed, Stream::Patches).word(), spacing };
    let open_cells = maze.grid.cells().filter(|&cell| maze.is_open(cell));
    let heights: Vec<u16> = open_cells.map(|cell| noise.height(maze, cell)).collect();

    let mut cells_at = vec![0_u64; HEIGHTS];
    for &height in &heights {
        cells_at[usize::from(height)] += 1;
    }
    let wanted = (heights.len() as u64 * u64::from(percent)).div_ceil(100);
    let mut cells_below = 0;
    let mut cost_at = Vec::with_capacity(HEIGHTS);
    for count in cells_at {
        cost_at.push(ground_at(cells_below * 100 / wanted).usual_cost());
        cells_below += count;
    }
    let mut costs = heights.iter().map(|&height| cost_at[usize::from(height)]);
    maze.set_costs(|_| costs.next().unwrap_or(1))
}

/// The ground of a cell that lies above this percentage of the terrain.
fn ground_at(percent: u64) -> Ground {
    let mut so_far = 0;
    for (ground, share) in GROUNDS_FROM_THE_DEEPEST {
        so_far += share;
        if percent < so_far {
            return ground;
        }
    }
    Ground::Path
}

/// The open cells, in the order in which they freeze.
pub(super) fn freezing_order(maze: &Maze, seed: u64) -> Vec<Cell> {
    let noise = Noise { key: mix(Rng::new(seed, Stream::Patches).word()), spacing: ICE_SPACING };
    let mut cells: Vec<Cell> = maze.grid.cells().filter(|&cell| maze.is_open(cell)).collect();
    cells.sort_by_cached_key(|&cell| noise.height(maze, cell));
    cells
}

struct Noise {
    key: u64,
    spacing: i64,
}

impl Noise {
    /// Broad hills, with a finer layer on top to roughen their outlines.
    fn height(&self, maze: &Maze, cell: Cell) -> u16 {
        let position = maze.grid.position(cell);
        let point = maze.grid.point(position);
        let key = mix(self.key ^ u64::from(position.floor));
        let broad = layer(key, point, self.spacing);
        let fine = layer(mix(key), point, self.spacing * 3 / 7);
        ((4 * broad + fine) / 5) as u16
    }
}

/// Random heights at the corners of a square lattice, blended smoothly between them.
fn layer(key: u64, point: Point, spacing: i64) -> i64 {
    const ONE: i64 = 1 << 10;
    let corner = |across: i64, down: i64| {
        let x = (point.x / spacing + across) as u64;
        let y = (point.y / spacing + down) as u64;
        (mix(key ^ (x << 32) ^ y) >> 48) as i64
    };
    let blend = |from: i64, to: i64, place: i64| {
        let t = place % spacing * ONE / spacing;
        let smoothstep = t * t * (3 * ONE - 2 * t) / (ONE * ONE);
        from + (to - from) * smoothstep / ONE
    };
    let top = blend(corner(0, 0), corner(1, 0), point.x);
    let bottom = blend(corner(0, 1), corner(1, 1), point.x);
    blend(top, bottom, point.y)
}
