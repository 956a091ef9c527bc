//! Restoring thin walls that distance or blur has made pale.
//!
//! On the far side of a photo, the walls that run one way may keep a fifth of the contrast of the
//! near ones. So the lines of each direction are measured against the darkest of their own
//! direction nearby.

use super::light::filtered;
use crate::read::picture::plane::{INK, Plane, X, Y, quantile};

/// No paler line is restored: an eighth of a wall's contrast.
const PALEST: u8 = 32;
/// Nor one that is not this many times as dark as the grain.
const OVER_GRAIN: f64 = 7.0;

/// `wall_width` and `corridor` are in pixels.
pub fn restore_lines(ink: &mut Plane, wall_width: f64, corridor: f64) {
    /// Walls cover under half of a maze, so this quantile is of bare paper.
    const BARE: f64 = 0.45;
    let mut some: Vec<f64> = ink.data.iter().step_by(31).map(|&tone| tone.into()).collect();
    let palest = PALEST.max((OVER_GRAIN * quantile(&mut some, BARE)) as u8);
    let aside = (1.1 * wall_width).max(0.25 * corridor) as usize + 2;
    let tile = (corridor as usize).max(4);
    let original = ink.clone();
    for axis in [X, Y] {
        let ridges = ridges(&original, axis, aside);
        let mut darkest = Plane::new(ink.width.div_ceil(tile), ink.height.div_ceil(tile));
        for y in 0..ink.height {
            let tiles = &mut darkest.data[y / tile * darkest.width..];
            for (darkest, part) in tiles.iter_mut().zip(ridges.row(y).chunks(tile)) {
                *darkest = part.iter().copied().fold(*darkest, u8::max);
            }
        }
        let darkest = filtered(&darkest, 1, u8::max);

        for (at, &ridge) in
            ridges.data.iter().enumerate().filter(|&(_, &ridge)| ridge >= palest / 2)
        {
            let pixel = [at % ink.width, at / ink.width];
            let full = darkest.at(pixel[X] / tile, pixel[Y] / tile).max(palest);
            if ridge < full / 5 * 2 {
                continue;
            }
            // A ridge fades where it meets another wall, so it speaks for the pixels up to there.
            let along = pixel[1 - axis].saturating_sub(aside)..=pixel[1 - axis] + aside;
            for [x, y] in along.map(|at| if axis == X { [pixel[X], at] } else { [at, pixel[Y]] }) {
                if let Some(tone) = original.get(x, y) {
                    let restored =
                        (u32::from(tone) * 5 * u32::from(INK) / 2 / u32::from(full)).min(255);
                    ink.set(x, y, ink.at(x, y).max(restored as u8));
                }
            }
        }
    }
}

/// How much darker each pixel is than both of those that lie `aside` from it along `axis`.
fn ridges(ink: &Plane, axis: usize, aside: usize) -> Plane {
    let shift = if axis == X { aside } else { aside * ink.width };
    let mut ridges = Plane::new(ink.width, ink.height);
    let after = |skipped: usize| ink.data.get(skipped..).unwrap_or_default();
    let triples = ink.data.iter().zip(after(shift)).zip(after(2 * shift));
    for (ridge, ((&before, &here), &beyond)) in ridges.data.iter_mut().skip(shift).zip(triples) {
        *ridge = here.saturating_sub(before.max(beyond));
    }
    ridges
}
