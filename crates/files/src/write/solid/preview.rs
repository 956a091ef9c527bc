//! A plan as pixels, for a screen.

use mazewing_core::Maze;
use mazewing_draw::{Canvas, Colour, Point, Raster, Rect, Region, point, rgb};

use super::{Plan, outlines};
use crate::write::print::Preview;
use crate::write::{cannot_hold, drops_features};
use crate::{Error, Format, Warning, WriteOptions};

/// Where a point appears for each millimetre of its height.
const UPWARD: Point = Point { x: -0.25, y: -0.55 };
/// The colours of a top and of its sides.
const BASE: [Colour; 2] = [rgb(0xe9dfc9), rgb(0xb3a688)];
const WALLS: [Colour; 2] = [rgb(0x6fb1dc), rgb(0x2f6690)];

/// A solid from above and a little aside, or the sheet of outlines to cut, with `side` pixels along
/// its long side. With it come the width, depth and height of what is made, in millimetres.
///
/// # Errors
/// As for writing the file.
pub fn preview_solid(
    maze: &Maze,
    format: Format,
    options: &WriteOptions,
    side: u32,
) -> Result<(Preview, [f64; 3]), Error> {
    if !format.holds(maze) {
        return Err(cannot_hold(maze, format));
    }
    let plan = Plan::new(maze, options)?;
    let raster = if format == Format::Stl { solid(&plan, side) } else { sheet(&plan, side) };
    let size = plan.base.bounds().size();
    let height = plan.measures.base + plan.measures.wall_height;
    let warnings = plan.warning.into_iter().chain(drops_features(maze, format));
    let preview = Preview::of_raster(&raster, warnings.map(Warning).collect());
    Ok((preview, [size.x, size.y, height]))
}

fn blank(area: Rect, side: u32) -> Raster {
    let size = area.size();
    let scale = f64::from(side) / size.x.max(size.y);
    let [width, height] = [size.x, size.y].map(|length| (length * scale).ceil() as u32);
    let mut raster = Raster::new(width, height, area.min, scale);
    raster.clear(Colour::WHITE);
    raster
}

fn solid(plan: &Plan, side: u32) -> Raster {
    let floor = plan.measures.base;
    let top = floor + plan.measures.wall_height;
    let bottom = plan.base.bounds();
    let whole = bottom.union(Rect::at(bottom.min + UPWARD * top, bottom.size()));
    let mut raster = blank(whole.grown(0.05 * whole.size().length()), side);
    extrude(&mut raster, &plan.base, [0.0, floor], BASE);
    raster.fill(&plan.marks.path().placed(UPWARD * floor, 1.0, 0.0), BASE[1]);
    extrude(&mut raster, &plan.walls, [floor, top], WALLS);
    raster
}

/// The sides are the outline again and again, about a pixel apart.
fn extrude(raster: &mut Raster, region: &Region, [from, to]: [f64; 2], [top, sides]: [Colour; 2]) {
    let path = region.path();
    let steps = ((to - from) * UPWARD.length() * raster.scale()).ceil().clamp(1.0, 60.0) as u32;
    for step in 0..=steps {
        let height = from + (to - from) * f64::from(step) / f64::from(steps);
        let colour = if step == steps { top } else { sides };
        raster.fill(&path.placed(UPWARD * height, 1.0, 0.0), colour);
    }
}

fn sheet(plan: &Plan, side: u32) -> Raster {
    let (layers, size) = outlines::layers(plan);
    let mut raster = blank(Rect::at(point(0.0, 0.0), size), side);
    for layer in layers {
        let colour = rgb(if layer.is_cut { 0xff0000 } else { 0x0000ff });
        raster.stroke(&layer.region.path(), 1.0 / raster.scale(), colour);
    }
    raster
}
