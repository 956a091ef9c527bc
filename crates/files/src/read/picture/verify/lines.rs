//! Lines across a corridor, however pale.

use crate::read::picture::decode::{Raster, luma};
use crate::read::picture::plane::{Point, difference, distance, moved, quantile};

/// Where a corridor is looked at, in shares of its width from its middle. A wall crosses them all.
const LANES: [f64; 5] = [-0.3, -0.15, 0.0, 0.15, 0.3];
/// The most points along each lane.
const MOST_SAMPLES: usize = 48;
/// In a narrower corridor, in pixels, the walls themselves blur into the lanes.
pub const LEAST_CORRIDOR: f64 = 9.0;
/// A line has at least this share of a wall's contrast. What shows through from the back of a
/// page has less.
const LEAST_CONTRAST: f64 = 0.14;
/// And it stands this many deviations above what grain makes of an empty corridor.
const LEAST_DEVIATIONS: f64 = 7.0;

/// Under glare, the first of these is lowered to no less than this share.
const LEAST_KEPT: f64 = 0.25;

/// A stretch of corridor, in pixels of the picture.
pub struct Stretch {
    pub from: Point,
    pub to: Point,
    /// From one side of the corridor to the other.
    pub across: Point,
}

/// A picture, and what its walls look like.
pub struct Inspector<'a> {
    pub raster: &'a Raster,
    pub light_walls: bool,
    /// In pixels.
    pub wall_width: f64,
    /// The share of the road's light that a wall takes away.
    pub contrast: f64,
}

impl Inspector<'_> {
    /// The brightness at a point, as if the walls were dark.
    pub fn level(&self, point: Point) -> Option<f64> {
        let level = luma(self.raster.blended(point)?);
        Some(f64::from(if self.light_walls { !level } else { level }))
    }

    /// The indexes of the stretches that have a line across them. The rules of graph paper cross
    /// them all, and so stand out in none.
    pub fn crossed(&self, stretches: &[Stretch]) -> Vec<usize> {
        let depths: Vec<f64> = stretches.iter().map(|stretch| self.line_depth(stretch)).collect();
        let usual = quantile(&mut depths.clone(), 0.5);
        let deviation = quantile(
            &mut depths.iter().map(|depth| (depth - usual).abs()).collect::<Vec<_>>(),
            0.68,
        );
        // Glare leaves a line only the share of its contrast that the paper has short of white.
        let mut headrooms: Vec<f64> =
            stretches.iter().map(|stretch| self.headroom(stretch)).collect();
        let usual_headroom = quantile(&mut headrooms, 0.5).max(1.0);
        let is_crossed = |&at: &usize| {
            let kept =
                ((self.headroom(&stretches[at]) + 1.0) / usual_headroom).clamp(LEAST_KEPT, 1.0);
            depths[at]
                > usual + (LEAST_DEVIATIONS * deviation).max(LEAST_CONTRAST * self.contrast * kept)
        };
        (0..depths.len()).filter(is_crossed).collect()
    }

    /// How far from white the road is.
    fn headroom(&self, stretch: &Stretch) -> f64 {
        let [one, other] = [stretch.from, stretch.to].map(|end| self.level(end).unwrap_or(0.0));
        255.0 - one.max(other)
    }

    /// The share of the light that the darkest line across a stretch takes away. A line is darker
    /// than what lies on both sides of it, which the edge of a shadow is not.
    pub fn line_depth(&self, &Stretch { from, to, across }: &Stretch) -> f64 {
        let length = distance(from, to).max(1.0);
        let step = (self.wall_width / 2.0).max(0.7).max(length / MOST_SAMPLES as f64);
        let count = (length / step) as usize + 1;
        let aside = (((self.wall_width + 1.5) / step).ceil() as usize).min(count / 2 + 1);
        let along = difference(to, from).map(|part| part * step / length);
        let mut depth = f64::MAX;
        let mut levels = Vec::with_capacity(count + 2 * aside);
        for lane in LANES {
            let first = moved(moved(from, across, lane), along, -(aside as f64));
            levels.clear();
            levels.extend(
                (0..count + 2 * aside).filter_map(|at| self.level(moved(first, along, at as f64))),
            );
            let depths = levels.windows(2 * aside + 1).map(|near| {
                let light = near[0].min(near[2 * aside]);
                (light - near[aside]) / light.max(16.0)
            });
            depth = depth.min(depths.fold(0.0, f64::max));
        }
        depth
    }
}
