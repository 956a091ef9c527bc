//! Placing gates where they cannot be avoided, and keys and nectar where they take some finding.

use std::collections::BinaryHeap;

use crate::bit_set::BitSet;
use crate::error::refusal;
use crate::random::Rng;
use crate::solve::bfs_queue::BfsQueue;
use crate::solve::graph::{AnyGraph, Graph};
use crate::{Cell, Error, Item, Key, Maze, Solver, limits};

const UNREACHED: u32 = u32::MAX;

/// Cells that together cut the start off from the goal. With no loops, one cell does.
type Cut = Vec<Cell>;

pub(super) fn place(maze: &mut Maze, keys: u8, nectar: u8, rng: &mut Rng) -> Result<(), Error> {
    let route = Solver::Bfs.solve(maze)?.into_route().ok_or_else(no_room)?;
    let cuts = choose_cuts(maze, keys.into(), rng)?;
    for (cut, &key) in cuts.iter().zip(Key::ALL) {
        for &cell in cut {
            maze.place_item(cell, Item::Gate(key))?;
        }
    }

    // Each item goes far from the route, and from the items before it.
    let mut keep_away_from: Vec<Cell> = route.cells().collect();
    let mut before_last_gate = vec![UNREACHED; maze.grid.slots()];
    for (cut, &key) in cuts.iter().zip(Key::ALL) {
        let mut open = maze.open_cells();
        for &gate in cut {
            open.remove(gate);
        }
        let before_this_gate = distances(maze, open, &[maze.start]);
        // A key must lie before its own gate, and is best placed after the gate before that.
        let is_reachable = |cell: Cell| before_this_gate[cell.index()] != UNREACHED;
        let is_new = |cell: Cell| is_reachable(cell) && before_last_gate[cell.index()] == UNREACHED;
        let cell = remote_cell(maze, &keep_away_from, rng, is_new)
            .or_else(|| remote_cell(maze, &keep_away_from, rng, is_reachable))
            .ok_or_else(no_room)?;
        maze.place_item(cell, Item::Key(key))?;
        keep_away_from.push(cell);
        before_last_gate = before_this_gate;
    }
    for _ in 0..nectar {
        let cell = remote_cell(maze, &keep_away_from, rng, |_| true).ok_or_else(no_room)?;
        maze.place_item(cell, Item::Nectar)?;
        keep_away_from.push(cell);
    }
    Ok(())
}

fn no_room() -> Error {
    refusal!(Unsupported, "no-room-for-items").with_remedy("fewer-items")
}

/// The moves to each cell from the nearest of `from`, keeping to the cells `open`.
fn distances(maze: &Maze, open: BitSet, from: &[Cell]) -> Vec<u32> {
    let mut distances = vec![UNREACHED; maze.grid.slots()];
    let mut queue = BfsQueue::new(open, from);
    while let Some(cell) = queue.expand(AnyGraph(maze)) {
        distances[cell.index()] = queue.depth();
    }
    distances
}

fn is_vacant(maze: &Maze, cell: Cell) -> bool {
    maze.is_open(cell) && !maze.is_end(cell) && maze.item(cell).is_none()
}

/// A vacant, `allowed` cell that is far from the cells `keep_away_from`, with some chance in it. A
/// dead end counts as twice as far. Stairs and crossings, where an item is hard to see, come last.
fn remote_cell(
    maze: &Maze,
    keep_away_from: &[Cell],
    rng: &mut Rng,
    allowed: impl Fn(Cell) -> bool,
) -> Option<Cell> {
    let distances = distances(maze, maze.open_cells(), keep_away_from);
    let mut best = None;
    for cell in maze.grid.cells().filter(|&cell| is_vacant(maze, cell) && allowed(cell)) {
        let exits = maze.exits(cell);
        let is_plain =
            maze.tunnel_under(cell).is_none() && !exits.iter().any(|way| way.is_stairs());
        let percent = 60 + rng.below(40);
        let factor = if exits.len() == 1 { 2 } else { 1 };
        let score = u64::from(distances[cell.index()] + 1) * u64::from(percent) * factor;
        best = best.max(Some((is_plain, score, cell)));
    }
    best.map(|(.., cell)| cell)
}

/// A cut for the gates of each key, in order from the start.
fn choose_cuts(maze: &Maze, keys: u32, rng: &mut Rng) -> Result<Vec<Cut>, Error> {
    if keys == 0 {
        return Ok(Vec::new());
    }
    let mut cuts = cuts_by_distance(maze);
    let length = cuts.len() as u32;
    let widest = limits::MAX_GATES / keys as usize;
    // The route is shared out so that each key's gate has a stretch of its own.
    let stretch_start = |key: u32| 2 + length.saturating_sub(2) * (2 * key + 1) / (2 * keys + 1);
    let is_busy = |cell: Cell| maze.exits(cell).len() > 2 || maze.tunnel_under(cell).is_some();

    let mut chosen: Vec<u32> = Vec::new();
    for key in 0..keys {
        // Best is a cut within the stretch; then a narrow one; then one clear of junctions.
        let penalty = |&distance: &u32| {
            let cut = &cuts[distance as usize];
            let too_early = stretch_start(key).saturating_sub(distance);
            let too_late = (distance + 1).saturating_sub(stretch_start(key + 1));
            let busy_cells = cut.iter().filter(|&&cell| is_busy(cell)).count();
            (too_early + too_late, cut.len(), busy_cells, rng.word())
        };
        let is_usable =
            |distance: &u32| cuts[*distance as usize].len() <= widest && !chosen.contains(distance);
        let best = (2..length).filter(is_usable).min_by_key(penalty).ok_or_else(no_room)?;
        chosen.push(best);
    }
    chosen.sort_unstable();
    Ok(chosen.into_iter().map(|distance| std::mem::take(&mut cuts[distance as usize])).collect())
}

/// For each distance from the start, short of the goal's, a cut made of cells at that distance.
///
/// A search from the goal always takes the waiting cell that is farthest from the start. So when it
/// first has to take one at some distance, it has used up all that lies beyond, and the cells that
/// wait are the cut.
fn cuts_by_distance(maze: &Maze) -> Vec<Cut> {
    let graph = AnyGraph(maze);
    let from_start = distances(maze, maze.open_cells(), &[maze.start]);
    let mut heap: BinaryHeap<_> =
        maze.goals.iter().map(|&goal| (from_start[goal.index()], goal)).collect();
    let mut nearest_so_far = heap.iter().map(|&(distance, _)| distance).min().unwrap_or(0);
    let mut cuts = vec![Vec::new(); nearest_so_far as usize];
    let mut undiscovered = maze.open_cells();
    for &goal in &maze.goals {
        undiscovered.remove(goal);
    }
    while let Some((distance, here)) = heap.pop() {
        if distance < nearest_so_far {
            nearest_so_far = distance;
            cuts[distance as usize] = heap.iter().map(|&(_, cell)| cell).chain([here]).collect();
        }
        for way in graph.exits_to(&undiscovered, here) {
            let next = graph.step(here, way);
            undiscovered.remove(next);
            heap.push((from_start[next.index()], next));
        }
    }
    cuts
}
