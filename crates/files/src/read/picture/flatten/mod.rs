//! The second stage: a [`Raster`] to [`View`]s of it, in which the maze may be flat and upright.
//!
//! [`outline`] finds where the four corners of a maze may be. A view of each has the perspective
//! taken out, and little but the maze in it, so that the later stages see what a scanner would.

pub mod filters;
pub mod outline;
pub mod polygon;

use std::sync::Arc;

use super::decode::{Raster, luma};
use super::homography::{Homography, Quad};
use super::plane::{Point, Rect, X, Y, difference, distance, middle_of, moved, quantile};
use super::slices::pause_after_row;
use outline::Outline;

/// A flat maze is given at least this many pixels a side, so that resampling adds little blur.
const LEAST_SIDE: f64 = 700.0;
/// And no more than this, unless its corridors would then be under [`LEAST_SPACING`].
const MOST_SIDE: f64 = 1400.0;
const LEAST_SPACING: f64 = 20.0;
/// The margin round a flat maze, in corridors: room for an arrow or a picture at a gap.
const MARGIN: f64 = 1.8;
/// The least and the most of that margin, as shares of the maze's shorter side.
const MARGIN_SHARES: [f64; 2] = [0.06, 0.3];

/// A picture, or a part of it, as it is to be read.
#[derive(Clone)]
pub struct View {
    pub raster: Arc<Raster>,
    pub to_picture: Homography,
    /// Where the maze is in it, if it was flattened by its corners.
    pub maze: Option<Rect>,
    /// The part that is surely maze or page, and no table.
    pub subject: Option<Rect>,
    /// Whether the picture is one. A filter can make it look like a drawing.
    pub is_photo: bool,
}

impl View {
    pub fn whole(raster: Raster) -> Self {
        Self {
            is_photo: !filters::is_drawing(&raster),
            raster: Arc::new(raster),
            to_picture: Homography::IDENTITY,
            maze: None,
            subject: None,
        }
    }

    /// The same view with other pixels.
    pub fn repainted(&self, raster: Raster) -> Self {
        Self { raster: Arc::new(raster), ..*self }
    }

    pub async fn shrunk(&self, factor: usize) -> Self {
        if factor == 1 {
            return self.clone();
        }
        let to_picture = Homography::scaling([factor as f64; 2], [0.0; 2]).then(&self.to_picture);
        Self {
            raster: Arc::new(self.raster.shrunk(factor).await),
            to_picture,
            maze: None,
            subject: None,
            ..*self
        }
    }

    pub async fn of_outline(&self, outline: &Outline) -> Self {
        self.flattened(outline.corners, outline.spacing).await
    }

    /// The view within corners that the user has set, in any order. `None` if they enclose nothing.
    pub async fn within(&self, corners: Quad) -> Option<Self> {
        let corners = polygon::hull(corners.to_vec()).try_into().ok().map(polygon::upright)?;
        let side = polygon::area(&corners).sqrt();
        // Nothing is known of its corridors, so they are taken to be fine.
        if side >= 4.0 { Some(self.flattened(corners, side / 120.0).await) } else { None }
    }

    /// The whole view, turned back by `angle`.
    pub async fn turned(&self, angle: f64) -> Self {
        let (sine, cosine) = angle.sin_cos();
        let [width, height] = self.raster.size().map(|side| side as f64);
        let size = [width * cosine + height * sine.abs(), height * cosine + width * sine.abs()];
        let centred = Homography::scaling([1.0; 2], size.map(|side| -side / 2.0));
        let turn = Homography([
            [cosine, -sine, width / 2.0],
            [sine, cosine, height / 2.0],
            [0.0, 0.0, 1.0],
        ]);
        let rim = [[0.0, 0.0], [width, 0.0], [width, height], [0.0, height]];
        let ground = colour_along(&self.raster, &rim, -0.01);
        self.resampled(size.map(|side| side as usize), centred.then(&turn), ground).await
    }

    /// `spacing` is about the width of a corridor.
    async fn flattened(&self, corners: Quad, spacing: f64) -> Self {
        let from_square = Homography::from_unit_square(corners);
        let sides = polygon::sides(&corners).map(|[from, to]| distance(from, to));
        let longest = sides.fold(0.0, f64::max);
        let most = MOST_SIDE.max(longest * LEAST_SPACING / spacing);
        let side = longest.max(LEAST_SIDE.min(2.0 * longest)).min(most);
        let aspect = aspect_ratio(&from_square, self.raster.size());
        let inner =
            [side * aspect.min(1.0), side / aspect.max(1.0)].map(|side| side.round().max(2.0));
        let [least, most] = MARGIN_SHARES.map(|share| share * inner[X].min(inner[Y]));
        let margin = (MARGIN * spacing * side / longest).clamp(least, most).ceil();

        let to_square =
            Homography::scaling(inner.map(f64::recip), inner.map(|side| -margin / side));
        let maze =
            Rect { from: [margin as usize; 2], to: inner.map(|side| (side + margin) as usize) };
        let size = maze.to.map(|end| end + margin as usize);
        // A maze that fills its picture has nothing round it to go by.
        let ground = colour_along(&self.raster, &corners, 0.03)
            .or_else(|| colour_along(&self.raster, &corners, -0.08));
        Self {
            maze: Some(maze),
            subject: Some(maze),
            ..self.resampled(size, to_square.then(&from_square), ground).await
        }
    }

    /// `to_source` leads from the new view to this one. Beyond this one there is only `ground`.
    async fn resampled(
        &self,
        [width, height]: [usize; 2],
        to_source: Homography,
        ground: Option<[u8; 3]>,
    ) -> Self {
        let ground = ground.unwrap_or([u8::MAX; 3]);
        let source = &*self.raster;
        let channels = source.channels;
        let mut data = Vec::with_capacity(width * height * channels);
        for y in 0..height {
            // Where a pixel covers several of the source's, a thin line must not fall between.
            let scales = [0, width].map(|x| to_source.scale_at(middle_of([x, y])));
            let samples = (scales[0].max(scales[1]).min(4.0) + 0.6) as u32;
            for x in 0..width {
                let here = to_source.apply(middle_of([x, y]));
                let colour = if samples <= 1 {
                    source.blended(here).unwrap_or(ground)
                } else {
                    let steps = [[x + 1, y], [x, y + 1]]
                        .map(|next| difference(to_source.apply(middle_of(next)), here));
                    mean_colour(source, here, steps, samples, ground)
                };
                data.extend_from_slice(&colour[..channels]);
            }
            pause_after_row(y, width * samples.max(1) as usize).await;
        }
        let raster = Arc::new(Raster { width, height, channels, data });
        let to_picture = to_source.then(&self.to_picture);
        Self { raster, to_picture, maze: None, subject: None, ..*self }
    }

    /// A maze that is cut out along its outer wall, or has none, may lie on something as dark as
    /// its walls. This keeps only as much of that as makes a wall `width` wide, and puts road
    /// beyond. `None` if what surrounds the maze is no such thing.
    pub fn with_surroundings_as_wall(
        &self,
        [wall, road]: [[u8; 3]; 2],
        width: usize,
    ) -> Option<Self> {
        let maze = self.maze?;
        let whole = Rect { from: [0, 0], to: self.raster.size() };
        let kept = maze.grown(width, whole);
        let (from, to) = (kept.from.map(|at| at as f64), kept.to.map(|at| at as f64));
        let around = luma(colour_along(
            &self.raster,
            &[from, [to[X], from[Y]], to, [from[X], to[Y]]],
            0.02,
        )?);
        if around.abs_diff(luma(wall)) > around.abs_diff(luma(road)) {
            return None;
        }
        Some(self.repainted(self.raster.on_ground(kept, road)))
    }
}

/// The mean of `samples` squared points in the parallelogram that `steps` span round `middle`.
#[inline]
fn mean_colour(
    source: &Raster,
    middle: Point,
    steps: [Point; 2],
    samples: u32,
    ground: [u8; 3],
) -> [u8; 3] {
    let offset = |index: u32| (f64::from(index) + 0.5) / f64::from(samples) - 0.5;
    let mut sum = [0; 3];
    for row in 0..samples {
        let middle = moved(middle, steps[Y], offset(row));
        for col in 0..samples {
            let colour = source.under(moved(middle, steps[X], offset(col))).unwrap_or(ground);
            sum.iter_mut().zip(colour).for_each(|(sum, level)| *sum += u32::from(level));
        }
    }
    sum.map(|sum| (sum / (samples * samples)) as u8)
}

/// The median colour along a quadrilateral, `outward` of it by a share of its size, if half of that is in the picture.
fn colour_along(raster: &Raster, quad: &Quad, outward: f64) -> Option<[u8; 3]> {
    let from_square = Homography::from_unit_square(*quad);
    let (near, far) = (-outward, 1.0 + outward);
    const STEPS: u32 = 50;
    let shares = (0..=STEPS).map(|step| f64::from(step) / f64::from(STEPS));
    let points = shares.flat_map(|at| [[at, near], [at, far], [near, at], [far, at]]);
    let colours: Vec<[u8; 3]> =
        points.filter_map(|point| raster.under(from_square.apply(point))).collect();
    let median = |channel: usize| {
        let mut levels: Vec<f64> = colours.iter().map(|colour| colour[channel].into()).collect();
        quantile(&mut levels, 0.5) as u8
    };
    (colours.len() >= 2 * STEPS as usize).then(|| [0, 1, 2].map(median))
}

/// The true width over the height of a rectangle that a camera has seen.
///
/// Its sides are at right angles in space, which gives the focal length, and with it how much each
/// was foreshortened. Where the perspective is too slight to tell, a phone's usual lens is assumed.
fn aspect_ratio(from_square: &Homography, picture: [usize; 2]) -> f64 {
    /// Focal lengths, in longer sides of the picture.
    const PHONE: f64 = 0.85;
    const PLAUSIBLE: std::ops::Range<f64> = 0.5..4.0;
    let Homography([xs, ys, depths]) = *from_square;
    let middle = picture.map(|side| side as f64 / 2.0);
    let side = 2.0 * middle[X].max(middle[Y]);
    let [across, down] = [X, Y].map(|axis| {
        [
            xs[axis] - middle[X] * depths[axis],
            ys[axis] - middle[Y] * depths[axis],
            side * depths[axis],
        ]
    });
    let focal = (-(across[0] * down[0] + across[1] * down[1]) / (across[2] * down[2])).sqrt();
    let focal = if PLAUSIBLE.contains(&focal) { focal } else { PHONE };
    let length = |[x, y, depth]: [f64; 3]| x.hypot(y).hypot(focal * depth);
    length(across) / length(down)
}
