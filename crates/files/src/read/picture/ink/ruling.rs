//! Rubbing out the thin lines that spreadsheets and games rule between the blocks of a maze, and
//! plots round them.

use super::survey::Survey;
use crate::read::picture::decode::{Raster, luma};
use crate::read::picture::plane::{Plane, Rect, quantile};

/// Lighter than this, a pixel is no part of a black line, however thin.
const LIGHTEST_LINE: u8 = 185;

/// A second look is for screenshots, and would slow down photos and scans. A grid of some kind
/// makes it likelier to pay.
pub fn most_pixels(has_grid: bool) -> usize {
    if has_grid { 12_000_000 } else { 4_000_000 }
}

/// The inside of a plot's axes: between the first long dark line across the picture and the last
/// one like it.
pub fn axes(levels: &Plane) -> Option<Rect> {
    let line_in = |y: usize| {
        let mut end = 0;
        let runs = levels.row(y).split(|&level| level > LIGHTEST_LINE).map(|run| {
            end += run.len() + 1;
            (end - 1 - run.len(), end - 1)
        });
        runs.max_by_key(|(left, right)| right - left)
            .filter(|(left, right)| (right - left) * 4 > levels.width)
            .map(|run| (y, run))
    };
    let (top, (left, right)) = (0..levels.height).find_map(line_in)?;
    let is_alike =
        |&(_, run): &(usize, (usize, usize))| run.0.abs_diff(left) + run.1.abs_diff(right) <= 4;
    let (bottom, _) = (top + 16..levels.height).rev().filter_map(line_in).find(is_alike)?;
    Some(Rect { from: [left + 1, top + 1], to: [right.max(left + 2) - 1, bottom] })
        .filter(|_| top > 0 && left > 0)
}

/// Removes light lines and then dark ones, by a morphological opening and closing. Wider shapes
/// stay as they are.
pub fn rub_out(raster: &mut Raster) {
    let widest_line = (raster.width.max(raster.height) / 400).clamp(3, 6);
    spread(raster, widest_line, u8::min, false);
    spread(raster, widest_line, u8::max, true);
    spread(raster, widest_line, u8::max, false);
    spread(raster, widest_line, u8::min, true);
}

/// The picture without pale rules, which `survey` took for its dark shade. `None` if nothing is
/// clearly darker.
pub fn bleached(mut raster: Raster, survey: &Survey) -> Option<Raster> {
    /// A pen covers more of the page than this, and specks less.
    const PEN_SHARE: f64 = 0.002;
    /// Of the way from the pen's level to that of the rules.
    const PALEST_PEN: f64 = 0.7;
    let channels = raster.channels;
    let paper = survey.light.colour;
    let level = |pixel: &[u8]| {
        f64::from(if let &[red, green, blue] = pixel { luma([red, green, blue]) } else { pixel[0] })
    };
    let some = raster.data.chunks(channels).step_by((raster.width * raster.height / 200_000) | 1);
    let pen = quantile(&mut some.map(level).collect::<Vec<_>>(), PEN_SHARE);
    let rule = f64::from(luma(survey.dark.colour));
    let pale = raster
        .data
        .chunks_mut(channels)
        .filter(|pixel| level(pixel) > pen + PALEST_PEN * (rule - pen));
    pale.for_each(|pixel| pixel.copy_from_slice(&paper[..channels]));
    (rule - pen > 0.5 * (f64::from(luma(paper)) - rule)).then_some(raster)
}

/// Gives each pixel the `pick` of the square that reaches down and right from it, or else up and
/// left.
fn spread(raster: &mut Raster, reach: usize, pick: impl Fn(u8, u8) -> u8, backward: bool) {
    let channels = raster.channels;
    let row_len = raster.width * raster.channels;
    let merge = |into: &mut [u8], from: &[u8]| {
        into.iter_mut().zip(from).for_each(|(a, &b)| *a = pick(*a, b));
    };
    let mut old = vec![0; row_len];
    for row in raster.data.chunks_mut(row_len) {
        old.copy_from_slice(row);
        for shift in (channels..row_len).step_by(channels).take(reach) {
            if backward { merge(&mut row[shift..], &old) } else { merge(row, &old[shift..]) }
        }
    }
    for step in (0..reach).flat_map(|_| 1..raster.height) {
        let (above, below) =
            raster.data.split_at_mut(if backward { raster.height - step } else { step } * row_len);
        let start = above.len() - row_len;
        if backward {
            merge(&mut below[..row_len], &above[start..]);
        } else {
            merge(&mut above[start..], below);
        }
    }
}
