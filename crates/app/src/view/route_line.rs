//! Routes and trails over the tiles.

use std::collections::HashSet;

use eframe::egui::{Color32, Mesh, Painter, Pos2, Shape, Stroke};
use mazewing_draw::Point;

use super::Projection;

/// A line of more points than this is too fine for its corners and edges to be worth smoothing.
const MOST_TO_SMOOTH: usize = 1500;

/// Solid lines with round corners. The colour should be opaque, as the pieces overlap.
pub fn paint_line(
    painter: &Painter,
    projection: &Projection,
    lines: &[Vec<Point>],
    width: f32,
    colour: Color32,
) {
    let stretches = lines
        .iter()
        .flat_map(|line| line.windows(2))
        .map(|pair| [pair[0], pair[1]].map(|at| projection.screen(at)));
    if lines.iter().map(Vec::len).sum::<usize>() > MOST_TO_SMOOTH {
        let mut mesh = Mesh::default();
        for [from, to] in stretches {
            let along = (to - from).normalized() * width / 2.0;
            let first = mesh.vertices.len() as u32;
            for corner in [
                from - along + along.rot90(),
                from - along - along.rot90(),
                to + along + along.rot90(),
                to + along - along.rot90(),
            ] {
                mesh.colored_vertex(corner, colour);
            }
            mesh.indices.extend([0, 1, 2, 2, 1, 3].map(|index| first + index));
        }
        painter.add(mesh);
        return;
    }
    let corners =
        lines.iter().flatten().filter(|_| width > 3.0).map(|&at| [projection.screen(at); 2]);
    let shape = |[from, to]: [Pos2; 2]| match from == to {
        true => Shape::circle_filled(from, width / 2.0, colour),
        false => Shape::line_segment([from, to], Stroke::new(width, colour)),
    };
    painter.extend(once_each(stretches.chain(corners)).map(shape));
}

/// A trail may pass over one stretch hundreds of times, in either direction.
fn once_each(stretches: impl Iterator<Item = [Pos2; 2]>) -> impl Iterator<Item = [Pos2; 2]> {
    let mut seen = HashSet::new();
    stretches.filter(move |ends| {
        let [from, to] = ends.map(|at| [at.x.to_bits(), at.y.to_bits()]);
        seen.insert([from.min(to), from.max(to)])
    })
}

/// Dots about `spacing` apart. Each stretch is divided evenly, so the dots stay put as the line
/// changes.
pub fn paint_dots(
    painter: &Painter,
    projection: &Projection,
    lines: &[Vec<Point>],
    spacing: f64,
    radius: f32,
    colour: Color32,
) {
    let mut dots = Vec::new();
    for line in lines {
        let mut since_a_dot = f64::INFINITY;
        for pair in line.windows(2) {
            let length = (pair[1] - pair[0]).length();
            let count = (length / spacing).round().max(1.0);
            for step in 0..count as u32 {
                if since_a_dot > 0.7 * spacing {
                    dots.push(pair[0].toward(pair[1], f64::from(step) / count));
                    since_a_dot = 0.0;
                }
                since_a_dot += length / count;
            }
        }
        dots.extend(line.last().filter(|_| since_a_dot > 0.7 * spacing));
    }
    let seen =
        dots.into_iter().map(|at| projection.screen(at)).filter(|&at| projection.rect.contains(at));
    painter.extend(seen.map(|at| Shape::circle_filled(at, radius, colour)));
}

#[cfg(test)]
mod tests {
    use eframe::egui::pos2;

    use super::once_each;

    #[test]
    fn pacing_to_and_fro_adds_nothing_to_draw() {
        let (a, b, c) = (pos2(1.0, 2.0), pos2(2.0, 1.0), pos2(2.0, 5.0));
        let paced = [[a, b], [b, a]].into_iter().cycle().take(501).chain([[b, c], [c, c]]);
        assert_eq!(Vec::from_iter(once_each(paced)), [[a, b], [b, c], [c, c]]);
    }
}
