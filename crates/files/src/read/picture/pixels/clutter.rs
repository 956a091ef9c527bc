//! Clearing ink that is no wall of the maze, so that its outline can be closed.

use crate::read::picture::plane::{Plane, Rect, X, Y};
use crate::read::picture::regions::{OUTSIDE, ROAD, WALL};

/// Clears what lies round the four corners of a view. If they have no wall near them, they are
/// those of the page, whose edge goes too.
pub fn clear_surroundings(slots: &mut Plane, maze: Rect) {
    let inset = |percent: usize| {
        let by = maze.shortest_side() * percent / 100;
        Rect { from: maze.from.map(|at| at + by), to: maze.to.map(|at| at - by) }
    };
    let walls_in = |rect: Rect| slots.cropped(rect).count(WALL);
    let is_page =
        (walls_in(inset(2)) - walls_in(inset(4))) * 200 < inset(2).area() - inset(4).area();
    let kept = if is_page { inset(2) } else { maze.grown(maze.from[X] / 2, slots.bounds()) };
    for (y, row) in slots.data.chunks_mut(slots.width).enumerate() {
        if (kept.from[Y]..kept.to[Y]).contains(&y) {
            row[..kept.from[X]].fill(ROAD);
            row[kept.to[X]..].fill(ROAD);
        } else {
            row.fill(ROAD);
        }
    }
}

/// Makes road of the walls that lie wholly within `bounds`.
pub fn erase_islands(slots: &mut Plane, bounds: Rect) {
    let around = bounds.grown(1, slots.bounds());
    let mut part = slots.cropped(around);
    let (right, bottom) = (part.width - 1, part.height - 1);
    for [x, y] in part.bounds().pixels() {
        if (x == 0 || y == 0 || x == right || y == bottom) && part.at(x, y) == WALL {
            part.flood_diagonally([x, y], OUTSIDE);
        }
    }
    for ([x, y], _) in around.pixels().zip(part.data).filter(|&(_, slot)| slot == WALL) {
        slots.set(x, y, ROAD);
    }
}

/// Clears whatever reaches well beyond `subject`, such as the grain of a table, unless the maze
/// hangs on it.
pub fn clear_table(slots: &mut Plane, subject: Rect, corridor: f64) {
    let near = subject.grown((3.0 * corridor) as usize, slots.bounds());
    let mut kept = Plane::new(slots.width, slots.height);
    for y in near.from[Y]..near.to[Y] {
        let span = slots.index([near.from[X], y])..slots.index([near.to[X], y]);
        kept.data[span.clone()].copy_from_slice(&slots.data[span]);
    }
    let [right, bottom] = near.to.map(|end| end - 1);
    let rows = (near.from[X]..=right).flat_map(|x| [[x, near.from[Y]], [x, bottom]]);
    for [x, y] in rows.chain((near.from[Y]..=bottom).flat_map(|y| [[near.from[X], y], [right, y]]))
    {
        if kept.at(x, y) == WALL {
            kept.flood_diagonally([x, y], ROAD);
        }
    }
    let quarter = [X, Y].map(|axis| subject.side(axis) / 4);
    let core = Rect {
        from: [X, Y].map(|axis| subject.from[axis] + quarter[axis]),
        to: [X, Y].map(|axis| subject.to[axis] - quarter[axis]),
    };
    if kept.cropped(core).count(WALL) * 20 >= slots.cropped(core).count(WALL) * 19 {
        *slots = kept;
    }
}

/// A copy without the pieces of wall that have fewer than `least` pixels.
pub fn without_specks(slots: &Plane, least: usize) -> Plane {
    const KEPT: u8 = WALL - 1;
    let mut clean = slots.clone();
    let mut from = 0;
    while let Some(seed) = clean.find(WALL, from) {
        from = clean.index(seed);
        if clean.flood_diagonally(seed, KEPT).0 < least {
            clean.flood_diagonally(seed, ROAD);
        }
    }
    clean.replace(KEPT, WALL);
    clean
}
