//! A plan as one closed surface, in binary STL.
//!
//! The surface is level faces joined by upright sides. It is watertight because both are made from
//! the same corners, in whole micrometres, and no contour touches another.

use std::io::{self, Write};

use i_triangle::i_overlay::core::fill_rule::FillRule;
use i_triangle::i_overlay::core::overlay::IntOverlayOptions;
use i_triangle::i_overlay::core::simplify::Simplify;
use i_triangle::i_overlay::i_float::int::point::IntPoint;
use i_triangle::int::unchecked::IntUncheckedTriangulatable;
use mazewing_draw::{Point, Region};

use super::Plan;

const STEPS_IN_A_MM: f64 = 1000.0;
/// The marks are sunk this far into the floor, in millimetres, if the base is thick enough.
const MARK_DEPTH: f64 = 0.6;

type Corner = IntPoint<i32>;
/// Outlines, each followed by its holes. From above, the inside is on the left of every contour.
type Shapes = Vec<Vec<Vec<Corner>>>;
/// Anticlockwise from outside.
type Triangle = [[f32; 3]; 3];

/// What these contours cover by the even-odd rule.
fn shapes_of(contours: Vec<Vec<Corner>>) -> Shapes {
    contours.simplify(FillRule::EvenOdd, IntOverlayOptions::default())
}

/// The same shapes, with a speck of material wherever two of their corners meet in a point. Four
/// sides would share an edge there, which a slicer takes for a hole.
fn welded(mut shapes: Shapes) -> Shapes {
    const SPECK: i32 = 20;
    const MOST_ROUNDS: usize = 4;
    for _ in 0..MOST_ROUNDS {
        let mut corners: Vec<Corner> = shapes.iter().flatten().flatten().copied().collect();
        corners.sort_unstable();
        let shared = corners.windows(2).filter(|pair| pair[0] == pair[1]).map(|pair| pair[0]);
        let speck = |at: Corner| {
            [(-1, -1), (1, -1), (1, 1), (-1, 1)]
                .map(|(x, y)| Corner::new(at.x + x * SPECK, at.y + y * SPECK))
                .to_vec()
        };
        let specks: Vec<Vec<Corner>> = shared.map(speck).collect();
        if specks.is_empty() {
            break;
        }
        let contours: Vec<Vec<Corner>> = shapes.into_iter().flatten().chain(specks).collect();
        shapes = contours.simplify(FillRule::NonZero, IntOverlayOptions::default());
    }
    shapes
}

fn vertex(corner: Corner, height: f64) -> [f32; 3] {
    let [x, y] = [corner.x, corner.y].map(|steps| f64::from(steps) / STEPS_IN_A_MM);
    [x as f32, y as f32, height as f32]
}

/// A level face that looks up.
fn face(shapes: &Shapes, height: f64) -> Vec<Triangle> {
    let mesh = shapes.uncheck_triangulate().into_triangulation::<u32>();
    let at = |index: u32| vertex(mesh.points[index as usize], height);
    mesh.indices.as_chunks::<3>().0.iter().map(|indices| indices.map(at)).collect()
}

/// The sides of shapes that rise from one height to another. If they sink, the sides look inward.
fn sides(shapes: &Shapes, from: f64, to: f64) -> Vec<Triangle> {
    let mut triangles = Vec::new();
    for contour in shapes.iter().flatten() {
        for (&first, &second) in contour.iter().zip(contour.iter().cycle().skip(1)) {
            triangles.push([vertex(first, from), vertex(second, from), vertex(second, to)]);
            triangles.push([vertex(first, from), vertex(second, to), vertex(first, to)]);
        }
    }
    triangles
}

fn surface(plan: &Plan) -> Vec<Triangle> {
    // A page's y points down, and a printer's away from the viewer.
    let depth = plan.base.bounds().max.y;
    let corner = |at: Point| {
        let [x, y] = [at.x, depth - at.y].map(|length| (length * STEPS_IN_A_MM).round() as i32);
        Corner::new(x, y)
    };
    let rounded = |region: &Region| {
        shapes_of(
            region.contours().map(|contour| contour.into_iter().map(corner).collect()).collect(),
        )
    };
    let [base, walls, marks] = [&plan.base, &plan.walls, &plan.marks].map(rounded).map(welded);
    let floor =
        shapes_of([&base, &walls, &marks].into_iter().flatten().flatten().cloned().collect());

    let floor_height = plan.measures.base;
    let top = floor_height + plan.measures.wall_height;
    let mark_height = floor_height - MARK_DEPTH.min(floor_height / 3.0);
    let underside = face(&base, 0.0).into_iter().map(|[a, b, c]| [a, c, b]).collect();
    [
        underside,
        sides(&base, 0.0, floor_height),
        face(&floor, floor_height),
        sides(&walls, floor_height, top),
        face(&walls, top),
        sides(&marks, floor_height, mark_height),
        face(&marks, mark_height),
    ]
    .concat()
}

fn normal([a, b, c]: Triangle) -> [f32; 3] {
    let [u, v] = [b, c].map(|to| [0, 1, 2].map(|axis| to[axis] - a[axis]));
    let cross = [(1, 2), (2, 0), (0, 1)].map(|(i, j)| u[i] * v[j] - u[j] * v[i]);
    let length = cross.iter().map(|part| part * part).sum::<f32>().sqrt();
    cross.map(|part| part / length.max(f32::MIN_POSITIVE))
}

pub(super) fn write(plan: &Plan, out: &mut dyn Write) -> io::Result<()> {
    let triangles = surface(plan);
    // A header that began with "solid" would be taken for the text form.
    write!(out, "{:80}", "A maze from Mazewing, in millimetres")?;
    out.write_all(&(triangles.len() as u32).to_le_bytes())?;
    for triangle in triangles {
        for number in normal(triangle).iter().chain(triangle.as_flattened()) {
            out.write_all(&number.to_le_bytes())?;
        }
        out.write_all(&[0; 2])?;
    }
    Ok(())
}
