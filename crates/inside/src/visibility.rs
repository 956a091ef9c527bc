//! Which patches can be seen, and how far the eye reaches in each direction.

use mazewing_core::Maze;
use mazewing_draw::Point;

use crate::HEDGE_HEIGHT;
use crate::camera::{Projection, place};
use crate::patch::{PatchKey, Patches, area_of, key_at};

const RAYS: usize = 240;
/// The rays fan out this many times as wide as the screen, for leaves that lean into it.
const OVERSCAN: f64 = 1.5;

#[derive(Default)]
pub(crate) struct Visibility {
    pub patches: Vec<PatchKey>,
    /// How far each ray goes before a hedge stops it. There are none from above the hedges.
    lengths: Vec<f64>,
    eye: Point,
    forward: Point,
    /// The slope of the outermost rays.
    spread: f64,
}

impl Visibility {
    pub fn update(
        &mut self,
        maze: &Maze,
        patches: &mut Patches,
        projection: &Projection,
        player: Point,
        reach: f64,
    ) {
        self.patches.clear();
        self.lengths.clear();
        self.eye = projection.camera.at;
        self.forward = projection.forward;
        self.spread = OVERSCAN * projection.centre.x / projection.focal_length;
        let is_above = projection.camera.height > HEDGE_HEIGHT;
        let (middle, radius) = if is_above { (player, reach) } else { (self.eye, 1.5) };
        self.add_round(projection, middle, radius);
        for &key in &self.patches {
            patches.get_or_make(maze, key);
        }
        for ray in (0..RAYS).filter(|_| !is_above) {
            let slope = self.spread * (2.0 * (ray as f64 + 0.5) / RAYS as f64 - 1.0);
            let direction = (self.forward + self.forward.across() * slope).unit();
            let length = self.cast(maze, patches, direction, reach + 1.0);
            self.lengths.push(length);
        }
        self.patches.sort_unstable();
        self.patches.dedup();
    }

    /// Adds the patches in view within `radius` of a place, the nearest first.
    fn add_round(&mut self, projection: &Projection, middle: Point, radius: f64) {
        let [x, y] = key_at(middle);
        let span = radius.ceil() as i32;
        let keys = (-span..=span).flat_map(|down| (-span..=span).map(move |right| [right, down]));
        self.patches.extend(keys.map(|[right, down]| [x + right, y + down]).filter(|&key| {
            let area = area_of(key);
            (area.nearest(middle) - middle).length() < radius
                && projection.may_see(place(area.centre(), HEDGE_HEIGHT / 2.0), 0.8)
        }));
        self.patches.sort_unstable_by_key(|key| (key[0] - x).pow(2) + (key[1] - y).pow(2));
    }

    /// Follows a ray from patch to patch, and returns its length.
    fn cast(&mut self, maze: &Maze, patches: &mut Patches, direction: Point, most: f64) -> f64 {
        let mut key = key_at(self.eye);
        let mut entered = 0.0;
        while entered < most
            && let Some(patch) = patches.get_or_make(maze, key)
        {
            self.patches.push(key);
            let to_edge = |min: f64, max: f64, from: f64, step: f64| {
                ((if step > 0.0 { max } else { min } - from) / step).abs()
            };
            let across = to_edge(patch.area.min.x, patch.area.max.x, self.eye.x, direction.x);
            let down = to_edge(patch.area.min.y, patch.area.max.y, self.eye.y, direction.y);
            entered = across.min(down);
            let hits = patch.segments.iter().filter_map(|wall| wall.hit(self.eye, direction));
            let nearest = hits.fold(f64::INFINITY, f64::min);
            if nearest <= entered {
                return nearest;
            }
            match across < down {
                true => key[0] += direction.x.signum() as i32,
                false => key[1] += direction.y.signum() as i32,
            }
        }
        entered
    }

    /// False if hedges hide all that is within `radius` of a place.
    pub fn may_see(&self, at: Point, radius: f64) -> bool {
        let away = at - self.eye;
        let depth = away.dot(self.forward);
        if self.lengths.is_empty() || depth < 2.0 * radius {
            return self.lengths.is_empty() || away.length() < 2.0 * radius + 1.0;
        }
        let right = away.dot(self.forward.across());
        let margin = radius * away.length() / depth;
        let ray = |right: f64| (right / depth / self.spread + 1.0) * RAYS as f64 / 2.0;
        let first = (ray(right - margin) as usize).min(RAYS);
        let last = ((ray(right + margin) + 1.0) as usize).min(RAYS);
        let nearest = away.length() - radius;
        self.lengths[first..last].iter().any(|&length| length > nearest)
    }
}
