//! A route drawn on the picture that its maze was read from.

use std::io::{self, Write};

use mazewing_core::{Route, phrase};
use tiny_skia::{FillRule, LineCap, LineJoin, Mask, PathBuilder, Stroke, Transform};

use super::print::{Colour, Style};
use crate::read::picture::decode::{Backdrop, Raster, decode_in_slices};
use crate::read::picture::placement::Placement;
use crate::read::picture::plane::{Point, X, Y, difference, distance, moved};
use crate::read::picture::slices::{finish, pause_after_row};
use crate::{Error, ErrorKind, Reading};

/// Orange: unlike black, white, and the green, red and blue of spots.
const COLOUR: [u8; 3] = [255, 120, 0];
const DOUBT_COLOUR: [u8; 3] = [230, 0, 40];
/// A long route is stroked in parts, since the cost of a path grows faster than its length.
const POINTS_A_STROKE: usize = 256;

/// Writes a PNG of the picture in `bytes`, turned upright, with `route` along the middle of its
/// corridors.
///
/// `reading` must come from the same bytes, and `route` from its maze. Of `style`, only the route's
/// colour applies; by default it is orange.
///
/// ```
/// use mazewing_core::{Recipe, Solver};
/// use mazewing_files::print::Style;
/// use mazewing_files::{Format, ReadOptions, WriteOptions, draw_on_picture, read, write};
///
/// # let mut photo = Vec::new();
/// # write(&Recipe::new(8, 8).seed(1).generate()?, Format::Png, &WriteOptions::default(), &mut photo)?;
/// let reading = read(&photo, &ReadOptions::default())?;
/// let mut answer = Vec::new();
/// if let Some(route) = Solver::Bfs.solve(reading.maze())?.route() {
///     draw_on_picture(&photo, &reading, route, &Style::default(), &mut answer)?;
/// }
/// assert!(answer.starts_with(b"\x89PNG"));
/// # Ok::<(), mazewing_files::Error>(())
/// ```
///
/// # Errors
/// If the reading is not of this picture, or if writing fails.
pub fn draw_on_picture(
    bytes: &[u8],
    reading: &Reading,
    route: &Route,
    style: &Style,
    out: impl Write,
) -> Result<(), Error> {
    finish(draw_in_slices(bytes, reading, route, style, out))
}

/// [`draw_on_picture`], with pauses.
///
/// # Errors
/// As for [`draw_on_picture`].
pub async fn draw_in_slices(
    bytes: &[u8],
    reading: &Reading,
    route: &Route,
    style: &Style,
    out: impl Write,
) -> Result<(), Error> {
    style.check()?;

    let placement = reading.placement.as_ref().ok_or_else(mismatch)?;
    let points = placement.line(&reading.maze, route).await;
    let (raster, mut cover) = canvas(bytes, placement).await?;
    if placement.corridor < 2.0 {
        for point in route.positions().map(|cell| placement.centre(cell).map(|at| at as usize)) {
            if point[X] < raster.width && point[Y] < raster.height {
                cover.data_mut()[point[Y] * raster.width + point[X]] = u8::MAX;
            }
        }
    } else {
        stroke(&mut cover, &points, placement.line_width().max(1.5));
    }
    Ok(write_png(&raster, &cover, style.route_colour.map_or(COLOUR, Colour::channels), out).await?)
}

/// Writes a PNG of the picture in `bytes`, turned upright, that shows why its maze has no route.
///
/// A red ring marks where the start's side and the goal's come closest, and smaller rings mark
/// the places that the warnings of `reading` are about. `reading` must come from the same bytes.
///
/// # Errors
/// If the reading is not of this picture, or if writing fails.
pub fn draw_doubts_on_picture(
    bytes: &[u8],
    reading: &Reading,
    out: impl Write,
) -> Result<(), Error> {
    /// More rings than this would hide the picture.
    const MOST_RINGS: usize = 200;
    let placement = reading.placement.as_ref().ok_or_else(mismatch)?;
    let (raster, mut cover) = finish(canvas(bytes, placement))?;
    let size = placement.corridor.max(raster.width.max(raster.height) as f64 / 50.0);
    let mut ring = |centre: Point, radius: f64| {
        let turns = (0..=48).map(|step| (f64::from(step) * std::f64::consts::TAU / 48.0).sin_cos());
        let points: Vec<Point> = turns.map(|(y, x)| moved(centre, [x, y], radius)).collect();
        stroke(&mut cover, &points, (radius / 6.0).max(1.5));
    };
    placement.doubts.iter().take(MOST_RINGS).for_each(|&place| ring(place, 0.4 * size));
    if let Some([near, far]) = placement.closest {
        ring(moved(near, difference(far, near), 0.5), size.max(0.8 * distance(near, far)));
    }
    Ok(finish(write_png(&raster, &cover, DOUBT_COLOUR, out))?)
}

fn mismatch() -> Error {
    Error::new(ErrorKind::Invalid, phrase!("picture-mismatch"))
}

/// The picture, and an empty mask of its size.
async fn canvas(bytes: &[u8], placement: &Placement) -> Result<(Raster, Mask), Error> {
    let raster = decode_in_slices(bytes, Backdrop::Contrasting).await?;
    let cover = Mask::new(raster.width as u32, raster.height as u32)
        .filter(|_| raster.size() == placement.picture);
    Ok((raster, cover.ok_or_else(mismatch)?))
}

fn stroke(cover: &mut Mask, points: &[Point], width: f64) {
    let pen = Stroke {
        width: width as f32,
        line_cap: LineCap::Round,
        line_join: LineJoin::Round,
        ..Stroke::default()
    };
    for first in (0..points.len()).step_by(POINTS_A_STROKE) {
        let mut path = PathBuilder::new();
        path.move_to(points[first][X] as f32, points[first][Y] as f32);
        points[first..]
            .iter()
            .take(POINTS_A_STROKE + 1)
            .for_each(|&[x, y]| path.line_to(x as f32, y as f32));
        if let Some(outline) = path.finish().and_then(|path| path.stroke(&pen, 1.0)) {
            cover.fill_path(&outline, FillRule::Winding, true, Transform::identity());
        }
    }
}

async fn write_png(
    raster: &Raster,
    cover: &Mask,
    colour: [u8; 3],
    out: impl Write,
) -> io::Result<()> {
    let plain = |error| match error {
        png::EncodingError::IoError(error) => error,
        other => io::Error::other(other),
    };
    let mut encoder = png::Encoder::new(out, raster.width as u32, raster.height as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Fast);
    let mut writer = encoder.write_header().map_err(plain)?;
    let mut stream = writer.stream_writer().map_err(plain)?;
    let mut row = vec![[0; 3]; raster.width];
    for (y, cover) in cover.data().chunks(raster.width).enumerate() {
        for (x, (pixel, &share)) in row.iter_mut().zip(cover).enumerate() {
            *pixel = raster.rgb(x, y);
            if share > 0 {
                let blend = |under: u8, over: u8| {
                    u32::from(under) * u32::from(!share) + u32::from(over) * u32::from(share)
                };
                *pixel =
                    [0, 1, 2].map(|channel| (blend(pixel[channel], colour[channel]) / 255) as u8);
            }
        }
        stream.write_all(row.as_flattened())?;
        pause_after_row(y, raster.width).await;
    }
    stream.finish().map_err(plain)?;
    writer.finish().map_err(plain)
}
