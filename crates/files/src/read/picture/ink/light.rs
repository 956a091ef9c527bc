//! The light that falls on each part of a page.

use crate::read::picture::plane::{Plane, Point, Rect, distance, middle_of, quantile};

pub struct Tiles {
    /// In pixels.
    pub side: usize,
    /// Whatever is dark and within this many tiles of the light is a wall, not a shadow.
    pub reach: usize,
    /// So is any area as dark as this.
    pub solid: u8,
    /// The usual brightness of the road.
    pub road: u8,
}

/// Both planes have a value for each tile.
pub struct Lighting {
    pub(super) tiles: Tiles,
    pub(super) paper: Plane,
    pub(super) contrast_kept: Plane,
}

impl Lighting {
    /// Each level is first combined with `flip`, which makes walls dark.
    pub(super) fn new(levels: &Plane, flip: u8, tiles: Tiles, corridor: f64) -> Self {
        let paper = on_paper(levels, flip, &tiles);
        let contrast_kept = contrast_under_glare(&paper, &tiles, corridor);
        Self { tiles, paper, contrast_kept }
    }

    /// How bright bare paper would be at a point.
    pub fn paper_at(&self, point: Point) -> f64 {
        self.paper.under(self.in_tiles(point)).into()
    }

    /// Whether glare has taken much of a wall's contrast anywhere within `reach` of a point.
    pub fn has_glare_near(&self, point: Point, reach: f64) -> bool {
        /// In 255ths of the contrast. With more than this left, a wall is not missed.
        const MOST_KEPT: u8 = 170;
        let kept = |tile: Point| self.contrast_kept.under(self.in_tiles(tile));
        self.tiles_near(point, reach).any(|tile| (1..MOST_KEPT).contains(&kept(tile)))
    }

    /// The middle of each tile that may come within `reach` of a point.
    fn tiles_near(&self, point: Point, reach: f64) -> impl Iterator<Item = Point> {
        let side = self.tiles.side as f64;
        let tile = Rect::of_pixel(self.in_tiles(point).map(|at| at as usize));
        let tiles = tile.grown((reach / side) as usize + 1, self.paper.bounds()).pixels();
        let middles = tiles.map(move |tile| middle_of(tile).map(|at| at * side));
        middles.filter(move |&middle| distance(middle, point) <= reach + side)
    }

    fn in_tiles(&self, point: Point) -> Point {
        point.map(|at| at / self.tiles.side as f64)
    }
}

/// How bright bare paper would be in each tile.
fn on_paper(levels: &Plane, flip: u8, tiles: &Tiles) -> Plane {
    const DIM: u8 = 1;
    const TABLE: u8 = 2;
    let bright = brighter_halves(levels, flip, tiles.side);
    let mut paper = painted_over(&bright, tiles.reach);
    let is_photo = is_uneven(&paper, tiles.solid);
    paper
        .data
        .iter_mut()
        .filter(|level| **level <= tiles.solid)
        .for_each(|level| *level = tiles.road);
    if is_photo {
        // What is dim, wider than a wall and reaches the edge of a photo is the table, however
        // dark.
        let close = painted_over(&bright, tiles.reach - 2);
        let is_dim = |&level: &u8| if level < tiles.road - tiles.road / 4 { DIM } else { 0 };
        let mut kinds = Plane { data: close.data.iter().map(is_dim).collect(), ..close };
        let (right, bottom) = (kinds.width - 1, kinds.height - 1);
        let rim = (0..=right)
            .flat_map(|x| [[x, 0], [x, bottom]])
            .chain((0..=bottom).flat_map(|y| [[0, y], [right, y]]));
        for [x, y] in rim {
            if kinds.at(x, y) == DIM {
                kinds.flood([x, y], TABLE);
            }
        }
        for at in memchr::memchr_iter(TABLE, &kinds.data) {
            paper.data[at] = close.data[at];
        }
    }
    paper
}

/// For each tile, how much of a wall's contrast is left, in 255ths.
///
/// Glare adds white, so the nearer to white it has brought the paper, the less is left. It is told
/// from a well-lit side of the page by being no more than a few corridors wide.
fn contrast_under_glare(paper: &Plane, tiles: &Tiles, corridor: f64) -> Plane {
    /// Paper must be this far from white for glare to show on it.
    const LEAST_HEADROOM: u8 = 24;
    /// Below this share, what is left cannot be told from grain.
    const LEAST_KEPT: u32 = 50;
    let reach = ((2.0 * corridor) as usize / tiles.side).clamp(2, 40);
    let mut kept = filtered(&filtered(paper, reach, u8::min), reach, u8::max);
    for (kept, &here) in kept.data.iter_mut().zip(&paper.data) {
        let headroom = u8::MAX - (*kept).max(tiles.road);
        let share = 255 * u32::from(u8::MAX - here) / u32::from(headroom.max(1));
        *kept =
            if headroom < LEAST_HEADROOM { u8::MAX } else { share.clamp(LEAST_KEPT, 255) as u8 };
    }
    kept
}

/// Whether the light varies at all, as it does in a photo and not in a drawing.
fn is_uneven(paper: &Plane, solid: u8) -> bool {
    /// Paper this white is that of a drawing or a scan, and hides no shadow.
    const CLIPPED: f64 = 253.0;
    let some =
        paper.data.iter().step_by(paper.data.len().div_ceil(4000)).map(|&level| f64::from(level));
    let (mut lit, mut dark): (Vec<f64>, Vec<f64>) =
        some.partition(|&level| level > f64::from(solid));
    let spread = |levels: &mut [f64]| quantile(levels, 0.9) - quantile(levels, 0.3);
    quantile(&mut lit, 0.3) < CLIPPED && (spread(&mut lit) > 1.0 || spread(&mut dark) > 1.0)
}

/// For each tile, the mean of the pixels that are at least as bright as its mean.
fn brighter_halves(levels: &Plane, flip: u8, tile: usize) -> Plane {
    Plane::from_fn(levels.width.div_ceil(tile), levels.height.div_ceil(tile), |col, row| {
        let mean_from = |least: u32| {
            let mut sum = 0;
            let mut count = 0;
            for y in row * tile..((row + 1) * tile).min(levels.height) {
                for &level in &levels.row(y)[col * tile..((col + 1) * tile).min(levels.width)] {
                    let (level, counts) =
                        (u32::from(level ^ flip), u32::from(u32::from(level ^ flip) >= least));
                    sum += level * counts;
                    count += counts;
                }
            }
            sum / count.max(1)
        };
        mean_from(mean_from(0)) as u8
    })
}

/// Grows the light by `reach`, then shrinks it. Shrinking by one more keeps the edge of a shadow,
/// or of the page, from becoming a line.
fn painted_over(bright: &Plane, reach: usize) -> Plane {
    filtered(&filtered(bright, reach, u8::max), reach + 1, u8::min)
}

/// Each value replaced by the `best` in the square that reaches `reach` from it.
pub fn filtered(plane: &Plane, reach: usize, best: impl Fn(u8, u8) -> u8) -> Plane {
    let mut result = plane.clone();
    for (step, line) in [(1, plane.width), (plane.width, plane.data.len())] {
        let source = result.data.clone();
        for (out, source) in result.data.chunks_mut(line).zip(source.chunks(line)) {
            for shift in (1..=reach).map(|count| count * step).take_while(|&shift| shift < line) {
                out.iter_mut()
                    .zip(&source[shift..])
                    .for_each(|(out, &other)| *out = best(*out, other));
                out[shift..]
                    .iter_mut()
                    .zip(source)
                    .for_each(|(out, &other)| *out = best(*out, other));
            }
        }
    }
    result
}
