//! Routes and trails over the tiles.

use std::collections::HashSet;

use eframe::egui::{Color32, Mesh, Painter, Pos2, Shape, Stroke};
use mazewing_core::{Cell, Maze};
use mazewing_draw::geometry::Geometry;
use mazewing_draw::route::{lines_of, moves_along};
use mazewing_draw::{Point, Rect, point};

use super::Lens;

const CHUNK: usize = 256;
/// Closer than this many points to a cell, a line follows arcs and breaks under bridges.
const DETAILED: f64 = 9.0;
/// Closer than this, it passes through every cell.
const COMPLETE: f64 = 4.0;
/// A line of more points than this is too fine for its corners and edges to be worth smoothing.
const MOST_TO_SMOOTH: usize = 1500;

/// A sequence of cells that changes only at its end, and can be drawn in the time of the part that
/// is seen.
#[derive(Clone, Default)]
pub struct RouteLine {
    cells: Vec<Cell>,
    /// A rectangle round each chunk of the cells.
    chunks: Vec<Rect>,
}

impl RouteLine {
    pub fn new(maze: &Maze, cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut line = Self::default();
        cells.into_iter().for_each(|cell| line.push(maze, cell));
        line
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub fn push(&mut self, maze: &Maze, cell: Cell) {
        let at = maze.grid().centre(cell);
        match self.chunks.get_mut(self.cells.len() / CHUNK) {
            Some(Rect { min, max }) => {
                (*min, *max) = (
                    point(min.x.min(at.x), min.y.min(at.y)),
                    point(max.x.max(at.x), max.y.max(at.y)),
                );
            }
            None => self.chunks.push(Rect { min: at, max: at }),
        }
        self.cells.push(cell);
    }

    pub fn truncate(&mut self, len: usize) {
        self.cells.truncate(len);
        self.chunks.truncate(self.cells.len().div_ceil(CHUNK));
    }

    /// The lines of its first `len` cells that are in view. From afar, most of their points are
    /// left out.
    pub fn lines(&self, maze: &Maze, lens: &Lens, len: usize) -> Vec<Vec<Point>> {
        let (region, len) = (lens.region(), len.min(self.cells.len()));
        let is_seen = |chunk: &usize| self.chunks[*chunk].grown(3.0).overlap(region).is_some();
        let seen = (0..len.div_ceil(CHUNK)).filter(is_seen);
        if lens.scale >= DETAILED {
            let cells_of = |chunk: usize| {
                self.cells[chunk * CHUNK..len.min((chunk + 1) * CHUNK + 1)].iter().copied()
            };
            return lines_of(maze, seen.flat_map(|chunk| moves_along(cells_of(chunk))), region);
        }
        // A maze's route wanders, so it takes more than n moves to get n cells away.
        let stride = ((COMPLETE / lens.scale).powf(1.7).ceil() as usize).next_power_of_two();
        let (mut lines, mut last): (Vec<Vec<Point>>, Option<usize>) = (Vec::new(), None);
        let has_floors = maze.grid().floors() > 1;
        let picks = seen.flat_map(|chunk| {
            ((chunk * CHUNK).next_multiple_of(stride)..len.min((chunk + 1) * CHUNK)).step_by(stride)
        });
        for index in picks.chain(len.checked_sub(1)) {
            let floor =
                |index: usize| has_floors.then(|| maze.grid().position(self.cells[index]).floor);
            if last
                .replace(index)
                .is_none_or(|last| index - last > stride || floor(last) != floor(index))
            {
                lines.push(Vec::new());
            }
            lines
                .last_mut()
                .into_iter()
                .for_each(|line| line.push(maze.grid().centre(self.cells[index])));
        }
        lines
    }
}

/// Solid lines with round corners. The colour should be opaque, as the pieces overlap.
pub fn paint_line(
    painter: &Painter,
    lens: &Lens,
    lines: &[Vec<Point>],
    width: f32,
    colour: Color32,
) {
    let stretches = lines
        .iter()
        .flat_map(|line| line.windows(2))
        .map(|pair| [pair[0], pair[1]].map(|at| lens.screen(at)));
    if lines.iter().map(Vec::len).sum::<usize>() > MOST_TO_SMOOTH {
        let mut mesh = Mesh::default();
        for [from, to] in stretches {
            let (along, first) =
                ((to - from).normalized() * width / 2.0, mesh.vertices.len() as u32);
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
    let corners = lines.iter().flatten().filter(|_| width > 3.0).map(|&at| [lens.screen(at); 2]);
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
    lens: &Lens,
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
    let seen = dots.into_iter().map(|at| lens.screen(at)).filter(|&at| lens.rect.contains(at));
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
