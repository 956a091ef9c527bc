//! A maze with no loops that holds a given route. All else follows a generated pattern, and so has
//! its texture.

use mazewing_core::internal::{Rng, UnionFind};
use mazewing_core::{Cell, Maze, Way};

use crate::picking::{Wall, neighbours};

/// The route cuts the pattern into pieces. The small ones join their neighbours, or the route would
/// be lined with stubs that give it away. Then each piece gets one door to the route.
pub fn in_thin_walls(pattern: &Maze, route: &[Cell], rng: &mut Rng) -> Maze {
    let grid = pattern.grid();
    let mut maze = pattern.clone();
    let mut is_on_route = vec![false; grid.slots()];
    for &cell in route {
        is_on_route[cell.index()] = true;
        for way in pattern.exits(cell).iter() {
            maze.set_wall(cell, way, true);
        }
    }
    for wall in route.windows(2).filter_map(|pair| Wall::between(grid, pair[0], pair[1])) {
        wall.set(&mut maze, false);
    }

    let mut pieces = UnionFind::new(grid.slots());
    let mut doors = Vec::new();
    for cell in grid.cells().filter(|&cell| maze.is_open(cell)) {
        for (way, next) in
            neighbours(grid, cell).filter(|&(_, next)| next > cell && maze.is_open(next))
        {
            if maze.exits(cell).contains(way) {
                pieces.union(cell.index(), next.index());
            } else if !way.is_stairs() || pattern.exits(cell).contains(way) {
                doors.push((cell, way, next));
            }
        }
    }
    rng.shuffle(&mut doors);
    // A branch from the goal would mislead nobody, so those doors come last.
    let rank =
        |cell: Cell| u8::from(is_on_route[cell.index()]) + u8::from(route.last() == Some(&cell));
    doors.sort_by_key(|&(cell, _, next)| rank(cell).max(rank(next)));
    let small = maze.open_count().isqrt() as u32 / 2 + 2;
    for (cell, way, next) in doors {
        let is_wanted = rank(cell) + rank(next) > 0
            || pieces.size(cell.index()).min(pieces.size(next.index())) < small;
        if is_wanted && pieces.union(cell.index(), next.index()) {
            maze.set_wall(cell, way, false);
        }
    }
    maze
}

/// Roads grow from the route along those of the pattern, and through one of its walls where they
/// must, but never so near another road as to touch it.
pub fn in_blocks(pattern: &Maze, route: &[Cell], rng: &mut Rng) -> Maze {
    let grid = pattern.grid();
    let mut maze = pattern.clone();
    for cell in grid.cells() {
        maze.set_solid(cell, true);
    }
    for &cell in route.iter() {
        maze.set_solid(cell, false);
    }
    let mut tips = Vec::new();
    let mut roots = route[..route.len() - 1].to_vec();
    loop {
        let (here, may_break_through) = match tips.pop() {
            Some(tip) => (tip, false),
            None if roots.is_empty() => return maze,
            None => (roots.swap_remove(rng.index(roots.len())), true),
        };
        for (way, next) in neighbours(grid, here) {
            let beyond = grid
                .neighbour(next, way)
                .filter(|&beyond| may_break_through && pattern.is_open(beyond));
            let lane = if pattern.is_open(next) {
                vec![next]
            } else {
                beyond.map_or(Vec::new(), |far| vec![next, far])
            };
            if lane.iter().all(|&block| stands_clear(&maze, block, way)) {
                for &block in lane.iter() {
                    maze.set_solid(block, false);
                }
                tips.extend(lane.last());
                roots.extend(lane.last());
            }
        }
    }
}

/// Whether a block, the one past it toward `way`, and those on both sides of the two are all solid.
fn stands_clear(maze: &Maze, block: Cell, way: Way) -> bool {
    let grid = maze.grid();
    let across = if way == Way::EAST || way == Way::WEST {
        [Way::NORTH, Way::SOUTH]
    } else {
        [Way::EAST, Way::WEST]
    };
    let row_of = |middle| {
        across.into_iter().filter_map(move |side| grid.neighbour(middle, side)).chain([middle])
    };
    grid.neighbour(block, way)
        .into_iter()
        .chain([block])
        .flat_map(row_of)
        .all(|cell| !maze.is_open(cell))
}
