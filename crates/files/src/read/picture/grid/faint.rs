//! Lines too pale to be sure of: light strokes of a pencil, or walls under glare.

use mazewing_core::internal::Phrase;
use mazewing_core::{Maze, Position, Way, phrase};

use super::Found;
use super::plan::{Door, Outline, Plan, WALL};

/// Makes walls of the faint lines that cut nothing off, and returns a warning. Lines across most
/// passages are the ruling of the paper, and are let be.
pub fn settle(found: &Found, maze: &mut Maze, doors: &mut Vec<Door>) -> Option<Phrase> {
    let &[x, y] =
        found.faint.first().filter(|_| found.faint.len() * 2 < found.plan.passage_count())?;
    let mut slots = found.plan.slots.clone();
    for &[x, y] in &found.faint {
        let with_posts = if x % 2 == 0 {
            [[x, y - 1], [x, y], [x, y + 1]]
        } else {
            [[x - 1, y], [x, y], [x + 1, y]]
        };
        with_posts.into_iter().for_each(|[x, y]| slots.set(x, y, WALL));
    }
    let walled = Plan::new(slots, false, 1, false);
    if walled.outline == Outline::Rectangle && walled.doors.len() >= 2 {
        *doors = walled.doors;
    }
    close_loops(maze, &found.faint);
    Some(
        phrase!("picture-faint", count = found.faint.len(), cell = cell_before([x, y]))
            .with_remedy("clearer-picture"),
    )
}

/// The cell above or to the left of a side, or else the one that it has.
fn cell_before(slot: [usize; 2]) -> Position {
    let [col, row] = slot.map(|at| at.saturating_sub(1) as u32 / 2);
    Position::new(row, col)
}

/// Walls up every one of the `sides`, then opens those that join two regions.
fn close_loops(maze: &mut Maze, sides: &[[usize; 2]]) {
    let grid = *maze.grid();
    let inner = sides.iter().filter(|side| !side.contains(&0)).filter_map(|&[x, y]| {
        let (cell, way) =
            (grid.cell(cell_before([x, y]))?, if x % 2 == 0 { Way::EAST } else { Way::SOUTH });
        Some((cell, way, maze.step(cell, way)?))
    });
    let inner: Vec<_> = inner.collect();
    for &(cell, way, _) in &inner {
        maze.set_wall(cell, way, true);
    }
    let mut regions = Regions((0..grid.slots()).collect());
    for cell in grid.cells() {
        for next in [Way::EAST, Way::SOUTH].into_iter().filter_map(|way| maze.step(cell, way)) {
            regions.join(cell.index(), next.index());
        }
    }
    for (cell, way, next) in inner {
        if regions.join(cell.index(), next.index()) {
            maze.set_wall(cell, way, false);
        }
    }
}

/// For each cell, another of its region that is nearer to the one that stands for it.
struct Regions(Vec<usize>);

impl Regions {
    /// Whether the two were apart.
    fn join(&mut self, one: usize, other: usize) -> bool {
        let [one, other] = [one, other].map(|mut cell| {
            while self.0[cell] != cell {
                self.0[cell] = self.0[self.0[cell]];
                cell = self.0[cell];
            }
            cell
        });
        self.0[other] = one;
        one != other
    }
}
