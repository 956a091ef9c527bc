//! Straight lines no wider than a pixel, by Wu's method.
//!
//! A huge maze has millions of them, each a few pixels long. The rasteriser sets up its pipeline
//! anew for every pixel of such a line, which took half the time of the picture.

use crate::{Colour, Point};

/// In pixels, with some slack for rounding.
pub(crate) const WIDEST: f64 = 1.0 + 1e-6;

/// Blends a line into premultiplied pixels. Its ends and its width are in pixels.
pub(crate) fn draw(
    pixels: &mut [[u8; 4]],
    [cols, rows]: [u32; 2],
    [from, to]: [Point; 2],
    width: f64,
    colour: Colour,
) {
    // `x` runs along the axis that the line is longer in, and `y` across it.
    let is_steep = (to.y - from.y).abs() > (to.x - from.x).abs();
    let turned = |at: Point| if is_steep { Point { x: at.y, y: at.x } } else { at };
    let (from, to) = (turned(from), turned(to));
    let (from, to) = if from.x <= to.x { (from, to) } else { (to, from) };
    let (cols, rows) = (cols as usize, rows as usize);
    let ([length, breadth], [stride_x, stride_y]) =
        if is_steep { ([rows, cols], [cols, 1]) } else { ([cols, rows], [1, cols]) };

    let slope = if to.x > from.x { (to.y - from.y) / (to.x - from.x) } else { 0.0 };
    let stretch = (1.0 + slope * slope).sqrt();
    // A square end with the area of a round one.
    let cap = std::f64::consts::FRAC_PI_8 * width / stretch;
    let first = from.x - cap;
    let last = to.x + cap;
    let Colour([red, green, blue, alpha]) = colour;
    for x in first as usize..((last + 1.0) as usize).min(length) {
        let left = x as f64;
        let ink = (last.min(left + 1.0) - first.max(left)) * width * stretch;
        // Counted from the middle of the row before the first, so that truncating rounds down.
        let y = from.y + slope * (left + 0.5 - from.x) + 0.5;
        if y < 0.0 {
            continue;
        }
        let row = y as usize;
        let past = y - (y as usize) as f64;
        for (row, share) in [(row.wrapping_sub(1), 1.0 - past), (row, past)] {
            if row < breadth {
                let cover = ((ink * share).min(1.0) * f64::from(alpha) + 0.5) as u32;
                let pixel = &mut pixels[x * stride_x + row * stride_y];
                for (under, over) in pixel.iter_mut().zip([red, green, blue, 255]) {
                    *under = ((u32::from(*under) * (255 - cover) + u32::from(over) * cover + 127)
                        / 255) as u8;
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::{Canvas, Colour, Path, Point, Raster, point};

    fn opacities(origin: Point, side: u32, ends: [Point; 2], width: f64) -> Vec<u8> {
        let mut raster = Raster::new(side, side, origin, 1.0);
        raster.stroke(Path::new().line(ends), width, Colour::BLACK);
        raster.pixels().chunks(4).map(|pixel| pixel[3]).collect()
    }

    #[test]
    fn a_line_in_any_direction_has_its_area_of_ink_round_its_middle() {
        for (turn, width) in (0..24).zip([0.4, 0.7].into_iter().cycle()) {
            let middle = point(20.3, 19.6);
            let half = Point::polar(15.0, f64::from(turn) * 0.27);
            let mut area = 0.0;
            let mut moment = Point::default();
            for (at, opacity) in
                (0..).zip(opacities(Point::default(), 40, [middle - half, middle + half], width))
            {
                let ink = f64::from(opacity) / 255.0;
                area += ink;
                moment = moment + point(f64::from(at % 40) + 0.5, f64::from(at / 40) + 0.5) * ink;
            }
            let off = moment * (1.0 / area) - middle;
            assert!(
                (area / (30.0 * width) - 1.0).abs() < 0.04 && off.x.hypot(off.y) < 0.1,
                "{turn}: {area} {off:?}"
            );
        }
    }

    #[test]
    fn a_piece_of_a_picture_is_the_same_as_that_part_of_the_whole() {
        for ends in [[point(1.0, 2.0), point(38.0, 33.0)], [point(9.7, -5.0), point(10.4, 50.0)]] {
            let whole = opacities(Point::default(), 40, ends, 1.0);
            let piece = opacities(point(10.0, 10.0), 10, ends, 1.0);
            assert!(
                (0..100)
                    .all(|at| piece[at].abs_diff(whole[(at / 10 + 10) * 40 + at % 10 + 10]) <= 1)
            );
        }
    }
}
