//! Where rows or columns of pixels pass into and out of walls.

use crate::read::picture::plane::{INK, Plane, Rect, X, spread};

/// Ink must pass this far beyond the middle to count, so that grain does not make one edge into
/// several.
const SLACK: u8 = 20;

#[derive(Clone, Copy, Debug)]
pub struct Edge {
    /// The place along the line that was followed, to a fraction of a pixel.
    pub at: f64,
    /// The middle of that line.
    pub line: f64,
    /// Whether the wall begins here.
    pub enters: bool,
    /// How far from square to the line it is: 0 if square, 1 at 45°.
    pub slant: f64,
}

impl Edge {
    pub fn is_square(&self) -> bool {
        /// About 24°, which leaves out the round ends of lines.
        const MOST_SLANT: f64 = 0.45;
        self.slant < MOST_SLANT
    }
}

/// The edges met on up to `lines` lines that run along `axis`, in order. Beyond `rect` there is no
/// wall.
pub fn scan(ink: &Plane, rect: Rect, axis: usize, lines: usize) -> Vec<Edge> {
    let value = |at: usize, line: usize| {
        if axis == X { ink.get(at, line) } else { ink.get(line, at) }.unwrap_or(0)
    };
    let mut edges = Vec::new();
    for line in spread(rect.from[1 - axis], rect.to[1 - axis], lines) {
        let mut inside = false;
        let mut before = 0;
        let mut crossing = (0, 0, 0);
        for at in rect.from[axis]..=rect.to[axis] {
            let here = if at < rect.to[axis] { value(at, line) } else { 0 };
            if (here >= INK) != (before >= INK) {
                crossing = (at, before, here);
            }
            before = here;
            if if inside { here < INK - SLACK } else { here >= INK + SLACK } {
                inside = !inside;
                let (past, from, to) = (crossing.0, f64::from(crossing.1), f64::from(crossing.2));
                let pair = |line: usize| {
                    f64::from(value(past, line)) + f64::from(value(past.wrapping_sub(1), line))
                };
                edges.push(Edge {
                    at: past as f64 - 0.5 + (f64::from(INK) - 0.5 - from) / (to - from),
                    line: line as f64 + 0.5,
                    enters: inside,
                    slant: ((pair(line + 1) - pair(line.wrapping_sub(1))) / (4.0 * (to - from)))
                        .abs(),
                });
            }
        }
    }
    edges
}
