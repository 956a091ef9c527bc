//! Other ways of seeing a picture whose brightness does not show its walls plainly.

use crate::read::picture::decode::{Raster, luma};
use crate::read::picture::plane::{Plane, Point, X, Y, cross, difference, dot, quantile, spread};

/// With less grain than this, smoothing has nothing to give.
const LEAST_GRAIN: f64 = 2.5;
/// Each pass of smoothing leaves about a third of the grain. Past this much, one is not enough.
const HEAVY_GRAIN: f64 = 9.0;
/// The least difference in chromaticity between wall and road. Paper and ink differ by less.
const LEAST_HUE_CONTRAST: f64 = 0.06;
/// A mark differs from both by this much, and by as much as they do from each other.
const LEAST_MARK: f64 = 0.16;
/// The brightness of the two hues in a picture made of them.
const HUE_LEVELS: [f64; 2] = [40.0, 220.0];

/// A way of seeing, in the order that they are tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Filter {
    Plain,
    /// With its grain smoothed away.
    Smooth,
    /// With hue in place of brightness, which also removes every shadow.
    Hue,
}

impl Filter {
    /// `None` if the picture has nothing to gain from it.
    pub fn apply(self, raster: &Raster) -> Option<Raster> {
        match self {
            Self::Plain => None,
            Self::Smooth => (grain(raster) >= LEAST_GRAIN).then(|| smoothed(raster)),
            Self::Hue => (raster.channels == 3).then(|| by_hue(&smoothed(raster)))?,
        }
    }
}

/// The median difference in brightness between pixels that lie two apart.
fn grain(raster: &Raster) -> f64 {
    let level = |x: usize, y: usize| f64::from(luma(raster.rgb(x, y)));
    let in_row = |y: usize| {
        spread(0, raster.width.saturating_sub(2), 200)
            .map(move |x| (level(x, y) - level(x + 2, y)).abs())
    };
    quantile(&mut spread(0, raster.height, 100).flat_map(in_row).collect::<Vec<_>>(), 0.5)
}

/// Whether much of a picture is of one exact brightness, as in a drawing and in no photo.
pub fn is_drawing(raster: &Raster) -> bool {
    let mut counts = [0_usize; 256];
    for y in spread(0, raster.height, 100) {
        spread(0, raster.width, 100).for_each(|x| counts[usize::from(luma(raster.rgb(x, y)))] += 1);
    }
    counts.iter().any(|count| count * 10 > counts.iter().sum::<usize>() * 3)
}

fn smoothed(raster: &Raster) -> Raster {
    let Raster { width, height, channels, .. } = *raster;
    let passes = if grain(raster) > HEAVY_GRAIN { 3 } else { 1 };
    let mut smooth = raster.clone();
    for channel in 0..channels {
        let data = raster.data[channel..].iter().step_by(channels).copied().collect();
        let plane = (0..passes).fold(Plane { width, height, data }, |plane, _| plane.blurred(1));
        smooth.data[channel..]
            .iter_mut()
            .step_by(channels)
            .zip(plane.data)
            .for_each(|(out, level)| *out = level);
    }
    smooth
}

/// How red against green a colour is, and how yellow against blue, however bright.
fn chromaticity(colour: [u8; 3]) -> Point {
    let [red, green, blue] = colour.map(f64::from);
    // The constant keeps the hue of black from being noise.
    let light = red + green + blue + 30.0;
    [(red - green) / light, 0.58 * (red + green - 2.0 * blue) / light]
}

/// Makes greys of the colours along the direction in which hue changes most. Colours far off that
/// line are marks, and stay.
fn by_hue(raster: &Raster) -> Option<Raster> {
    /// Far enough to get across an edge that JPEG has smeared.
    const STEP: usize = 5;
    let hue = |x: usize, y: usize| chromaticity(raster.rgb(x, y));
    let in_row = |y: usize| {
        let xs = spread(0, raster.width.saturating_sub(STEP), 300);
        xs.flat_map(move |x| [[hue(x, y), hue(x + STEP, y)], [hue(x, y), hue(x, y + STEP)]])
    };
    let mut pairs: Vec<[Point; 2]> =
        spread(0, raster.height.saturating_sub(STEP), 150).flat_map(in_row).collect();
    let change = |&[from, to]: &[Point; 2]| difference(to, from);
    pairs.sort_by(|one, other| {
        dot(change(other), change(other)).total_cmp(&dot(change(one), change(one)))
    });
    // The sharpest changes are at the walls.
    pairs.truncate(pairs.len() / 25);

    // Doubling the angles makes opposite changes agree.
    let doubled = pairs.iter().map(change).map(|[x, y]| (2.0 * y.atan2(x)).sin_cos());
    let (sine, cosine) = doubled.fold((0.0, 0.0), |sum, next| (sum.0 + next.0, sum.1 + next.1));
    let (y, x) = (sine.atan2(cosine) / 2.0).sin_cos();
    let project = |hue: Point| [dot([x, y], hue), cross([x, y], hue)];
    let median = |of: &dyn Fn(Point, Point) -> f64| {
        let values = pairs.iter().map(|&[one, other]| of(project(one), project(other)));
        quantile(&mut values.collect::<Vec<_>>(), 0.5)
    };
    let low = median(&|one, other| one[X].min(other[X]));
    let high = median(&|one, other| one[X].max(other[X]));
    let aside = median(&|one, _| one[Y]);
    if high - low < LEAST_HUE_CONTRAST {
        return None;
    }

    let [darkest, lightest] = HUE_LEVELS;
    let repaint = |&colour: &[u8; 3]| {
        let hue = project(chromaticity(colour));
        let share = ((hue[X] - low) / (high - low)).clamp(0.0, 1.0);
        let off_line = (hue[Y] - aside).abs().max(low - hue[X]).max(hue[X] - high);
        let is_mark = off_line > (high - low).max(LEAST_MARK);
        if is_mark { colour } else { [(darkest + share * (lightest - darkest)) as u8; 3] }
    };
    Some(Raster { data: raster.data.as_chunks().0.iter().flat_map(repaint).collect(), ..*raster })
}
