//! Lines too pale to be sure of: light strokes of a pencil, or walls under glare.

use mazewing_core::internal::UnionFind;
use mazewing_core::{Maze, Position, Way};

use super::fit::GridFit;
use super::plan::{Gap, Outline, Plan, WALL};

/// Makes walls of the faint lines that cut nothing off.
pub fn settle(fit: &GridFit, maze: &mut Maze, gaps: &mut Vec<Gap>) {
    let mut slots = fit.plan.slots.clone();
    for &[x, y] in &fit.faint {
        let with_posts = if x % 2 == 0 {
            [[x, y - 1], [x, y], [x, y + 1]]
        } else {
            [[x - 1, y], [x, y], [x + 1, y]]
        };
        with_posts.into_iter().for_each(|[x, y]| slots.set(x, y, WALL));
    }
    let walled = Plan::new(slots, false, 1, false);
    if walled.outline == Outline::Rectangle && walled.gaps.len() >= 2 {
        *gaps = walled.gaps;
    }
    close_loops(maze, &fit.faint);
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
        let cell = grid.cell(cell_before([x, y]))?;
        let way = if x % 2 == 0 { Way::EAST } else { Way::SOUTH };
        Some((cell, way, maze.step(cell, way)?))
    });
    let inner: Vec<_> = inner.collect();
    for &(cell, way, _) in &inner {
        maze.set_wall(cell, way, true);
    }
    let mut regions = UnionFind::new(grid.slots());
    for cell in grid.cells() {
        for next in [Way::EAST, Way::SOUTH].into_iter().filter_map(|way| maze.step(cell, way)) {
            regions.union(cell.index(), next.index());
        }
    }
    for (cell, way, next) in inner {
        if regions.union(cell.index(), next.index()) {
            maze.set_wall(cell, way, false);
        }
    }
}
