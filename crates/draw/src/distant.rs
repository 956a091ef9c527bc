//! A maze seen from so far that its walls are a pixel or two wide. Each pixel looks the maze up, so
//! the cost follows the number of pixels and not the number of cells.

use mazewing_core::internal::{Plane, mix};

use crate::geometry::Geometry;
use crate::surface::floor_colour;
use crate::{Colour, Raster, Scene, draw, point};

impl Scene<'_> {
    /// Whether cells are too small at this scale for shapes to be worth drawing.
    pub fn is_distant(&self, pixels_per_unit: f64) -> bool {
        pixels_per_unit
            < match (self.maze.is_blocks(), self.maze.is_plain_square()) {
                (true, _) => 5.0,
                (false, true) => 9.0,
                (false, false) => 5.0,
            }
    }

    /// Paints the part that `raster` shows: as shapes if it is near, and else pixel by pixel, with
    /// no route or marks.
    pub fn paint(&self, raster: &mut Raster) {
        let floor =
            |cell| floor_colour(self.maze, self.theme, cell, self.tint.and_then(|tint| tint(cell)));
        let has_surfaces = self.maze.has_terrain() || self.maze.has_ice();
        let far = Scene { tint: if has_surfaces { Some(&floor) } else { self.tint }, ..*self };
        match (self.is_distant(raster.scale()), self.maze.is_plain_square()) {
            (false, _) => {
                draw(&Self { pixels_per_unit: raster.scale(), ..*self }, raster.region(), raster);
            }
            (true, true) => paint_squares(&far, raster),
            (true, false) => paint_any(&far, raster),
        }
    }
}

/// How one row or column of pixels lies on the grid.
#[derive(Clone, Copy)]
struct PixelSpan {
    /// The cell before the nearest grid line; the one after is the next. Either may be off the
    /// grid.
    before: i64,
    /// The shares of the pixel, out of 16, on the cell before, on the line's wall, and on the cell
    /// after.
    shares: [u32; 3],
}

fn pixel_spans(
    origin: f64,
    scale: f64,
    pixels: u32,
    cells: u32,
    wall: f64,
) -> Vec<Option<PixelSpan>> {
    // From very far, a pixel shows a sample of the maze one cell across.
    let half = (0.5 / scale).min(0.5);
    let span = |pixel: u32| {
        let at = origin + (f64::from(pixel) + 0.5) / scale;
        let past = |edge: f64| {
            ((at + half - at.round() - edge) / (2.0 * half) * 16.0).clamp(0.0, 16.0).round() as u32
        };
        let on_or_after = past(-wall / 2.0);
        let after = past(wall / 2.0);
        let span = PixelSpan {
            before: at.round() as i64 - 1,
            shares: [16 - on_or_after, on_or_after - after, after],
        };
        (-1..i64::from(cells)).contains(&span.before).then_some(span)
    };
    (0..pixels).map(span).collect()
}

pub(crate) fn paint_squares(scene: &Scene<'_>, raster: &mut Raster) {
    let maze = scene.maze;
    let grid = scene.maze.grid();
    let theme = scene.theme;
    let [width, height] = raster.size();
    let origin = raster.region().min;
    let scale = raster.scale();
    let blocks = maze.is_blocks();
    let wall = if maze.is_blocks() { 0.0 } else { scene.wall_width().max(0.2) };
    let across = pixel_spans(origin.x, scale, width, grid.cols(), wall);
    let down = pixel_spans(origin.y, scale, height, grid.rows(), wall);
    let mut rows = [(); 5].map(|()| vec![0u64; grid.cols().div_ceil(64) as usize]);
    let mut loaded = None;
    for (line, y) in raster.pixels_mut().chunks_exact_mut(width as usize * 4).zip(down) {
        let Some(y) = y else { continue };
        if loaded.replace(y.before) != Some(y.before) {
            let wanted = [
                (Plane::Open, 0),
                (Plane::Open, 1),
                (Plane::East, 0),
                (Plane::East, 1),
                (Plane::South, 0),
            ];
            for (words, (plane, below)) in rows.iter_mut().zip(wanted) {
                match u32::try_from(y.before + below).ok().filter(|&row| row < grid.rows()) {
                    Some(row) => maze.read_row(plane, row, words),
                    None => words.fill(0),
                }
            }
        }
        for (pixel, x) in line.chunks_exact_mut(4).zip(&across) {
            let Some(x) = x else { continue };
            let bit = |plane: usize, col: i64| {
                rows[plane]
                    .get((col >> 6) as usize)
                    .map_or(0, |word| (word >> (col & 63)) as u32 & 1)
            };
            let [left, between, right] = x.shares;
            let [top, middle, bottom] = y.shares;
            let sides = |plane| left * bit(plane, x.before) + right * bit(plane, x.before + 1);
            let floor = top * (sides(0) + between * bit(2, x.before))
                + bottom * (sides(1) + between * bit(3, x.before))
                + middle * sides(4);
            let covered = if blocks {
                let inside = |span: &PixelSpan, count: u32| {
                    span.shares[0] * u32::from(span.before >= 0)
                        + span.shares[2] * u32::from(span.before + 1 < i64::from(count))
                };
                inside(x, grid.cols()) * inside(&y, grid.rows())
            } else {
                let row = |plane| {
                    let (before, after) = (bit(plane, x.before), bit(plane, x.before + 1));
                    (left * before + right * after, before | after)
                };
                let (above, any_above) = row(0);
                let (below, any_below) = row(1);
                top * (above + between * any_above)
                    + bottom * (below + between * any_below)
                    + middle * (above.max(below) + between * (any_above | any_below))
            };
            let tint = scene.tint.and_then(|tint| {
                let corners = [
                    (0, 0, top * left),
                    (0, 1, top * right),
                    (1, 0, bottom * left),
                    (1, 1, bottom * right),
                ];
                let open = corners
                    .into_iter()
                    .filter(|&(below, after, _)| bit(below, x.before + after) == 1);
                let (below, after, _) = open.max_by_key(|corner| corner.2)?;
                tint(grid.cell(((y.before + below as i64) as u32, (x.before + after) as u32))?)
            });
            blend(pixel, tint.unwrap_or(theme.ground), floor, theme.wall, covered - floor);
        }
    }
}

/// Shares are out of 256, and the rest stays transparent.
fn blend(pixel: &mut [u8], floor: Colour, floor_share: u32, wall: Colour, wall_share: u32) {
    for (channel, (floor, wall)) in pixel.iter_mut().zip(floor.0.into_iter().zip(wall.0)) {
        *channel = ((u32::from(floor) * floor_share + u32::from(wall) * wall_share) >> 8) as u8;
    }
}

/// Other shapes show as their silhouette, with a grain. It is sampled at every other pixel, as hit
/// tests cost more.
fn paint_any(scene: &Scene<'_>, raster: &mut Raster) {
    let [width, _] = raster.size();
    let origin = raster.region().min;
    let scale = raster.scale();
    let maze = scene.maze;
    let stride = width as usize * 4;
    for (row, lines) in raster.pixels_mut().chunks_mut(2 * stride).enumerate() {
        for (col, pair) in lines[..stride].chunks_mut(8).enumerate() {
            let at = origin + point(2.0 * col as f64 + 1.0, 2.0 * row as f64 + 1.0) * (1.0 / scale);
            let Some(cell) = maze.grid().cell_at(at).filter(|&cell| maze.is_open(cell)) else {
                continue;
            };
            let wall = 70 + (mix(cell.index() as u64) % 70) as u32;
            let floor = scene.tint.and_then(|tint| tint(cell)).unwrap_or(scene.theme.ground);
            pair.chunks_exact_mut(4)
                .for_each(|pixel| blend(pixel, floor, 256 - wall, scene.theme.wall, wall));
        }
        if lines.len() > stride {
            lines.copy_within(..stride, stride);
        }
    }
}
