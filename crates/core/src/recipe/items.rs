//! Placing gates where they cannot be avoided, and keys and nectar where they take some finding.

use std::collections::BinaryHeap;

use crate::bit_set::BitSet;
use crate::error::refusal;
use crate::random::Rng;
use crate::solve::bfs_queue::BfsQueue;
use crate::solve::graph::{AnyGraph, Graph};
use crate::{Cell, Error, Item, Key, Maze, Solver, limits};

const UNREACHED: u32 = u32::MAX;

pub(super) fn place(maze: &mut Maze, keys: u8, nectar: u8, rng: &mut Rng) -> Result<(), Error> {
    let route = Solver::Bfs.solve(maze)?.into_route().ok_or_else(no_room)?;
    // Each item goes far from the route and from the items before it.
    let mut beaten_track: Vec<Cell> = route.cells().collect();
    let gates = gate_cells(maze, keys.into(), rng)?;
    for (cells, &key) in gates.iter().zip(Key::ALL) {
        cells.iter().try_for_each(|&cell| maze.place_item(cell, Item::Gate(key)))?;
    }
    let mut reached_before = vec![UNREACHED; maze.grid.slots()];
    for (cells, &key) in gates.iter().zip(Key::ALL) {
        let mut open = maze.open_cells();
        cells.iter().for_each(|&gate| open.remove(gate));
        let reached = depths(maze, open, &[maze.start]);
        let newly = |cell: Cell| {
            reached[cell.index()] != UNREACHED && reached_before[cell.index()] == UNREACHED
        };
        let spot = hiding_place(maze, &beaten_track, rng, newly).or_else(|| {
            hiding_place(maze, &beaten_track, rng, |cell| reached[cell.index()] != UNREACHED)
        });
        beaten_track.push(spot.ok_or_else(no_room)?);
        maze.place_item(beaten_track[beaten_track.len() - 1], Item::Key(key))?;
        reached_before = reached;
    }
    for _ in 0..nectar {
        let spot = hiding_place(maze, &beaten_track, rng, |_| true).ok_or_else(no_room)?;
        beaten_track.push(spot);
        maze.place_item(spot, Item::Nectar)?;
    }
    Ok(())
}

fn no_room() -> Error {
    refusal!(Unsupported, "no-room-for-items").with_remedy("fewer-items")
}

fn depths(maze: &Maze, open: BitSet, from: &[Cell]) -> Vec<u32> {
    let (mut queue, mut depths) = (BfsQueue::new(open, from), vec![UNREACHED; maze.grid.slots()]);
    while let Some(cell) = queue.expand(AnyGraph(maze)) {
        depths[cell.index()] = queue.depth();
    }
    depths
}

fn is_vacant(maze: &Maze, cell: Cell) -> bool {
    maze.is_open(cell) && cell != maze.start && cell != maze.goals[0] && maze.item(cell).is_none()
}

fn hiding_place(
    maze: &Maze,
    beaten_track: &[Cell],
    rng: &mut Rng,
    allowed: impl Fn(Cell) -> bool,
) -> Option<Cell> {
    let remoteness = depths(maze, maze.open_cells(), beaten_track);
    let cells = maze.grid.cells().filter(|&cell| is_vacant(maze, cell) && allowed(cell));
    let scored = cells.map(|cell| {
        let exits = maze.exits(cell);
        let uncluttered =
            maze.tunnel_under(cell).is_none() && !exits.iter().any(|way| way.is_stairs());
        let appeal = u64::from(remoteness[cell.index()] + 1) * u64::from(60 + rng.below(40));
        (uncluttered, if exits.len() == 1 { 2 * appeal } else { appeal }, cell)
    });
    scored.max().map(|(.., cell)| cell)
}

/// For each key, cells at one distance from the start that together cut it off from the goal. With
/// no loops that is one cell.
fn gate_cells(maze: &Maze, keys: u32, rng: &mut Rng) -> Result<Vec<Vec<Cell>>, Error> {
    if keys == 0 {
        return Ok(Vec::new());
    }
    let (depth, graph, goal) =
        (depths(maze, maze.open_cells(), &[maze.start]), AnyGraph(maze), maze.goals[0]);
    let length = depth[goal.index()];
    // A flood from the goal that keeps as far from the start as it can must cross each distance at
    // its cut.
    let mut cuts = vec![Vec::new(); length as usize];
    let (mut dry, mut shore, mut level) =
        (maze.open_cells(), BinaryHeap::from([(length, goal)]), length);
    dry.remove(goal);
    while let Some((deepest, here)) = shore.pop() {
        if deepest < level {
            level = deepest;
            cuts[level as usize] = shore.iter().map(|&(_, cell)| cell).chain([here]).collect();
        }
        for next in graph.exits_to(&dry, here).iter().map(|way| graph.step(here, way)) {
            dry.remove(next);
            shore.push((depth[next.index()], next));
        }
    }
    let widest = limits::MAX_GATES / keys as usize;
    let stretch = |key: u32| 2 + length.saturating_sub(2) * (2 * key + 1) / (2 * keys + 1);
    let clutter = |cut: &[Cell]| {
        cut.iter()
            .filter(|&&cell| maze.exits(cell).len() > 2 || maze.tunnel_under(cell).is_some())
            .count()
    };
    let mut levels: Vec<u32> = Vec::new();
    for key in 0..keys {
        // Each key has its stretch of the route. Where all of that is too wide, the nearest narrow
        // place will do.
        let astray = |level: u32| {
            stretch(key).saturating_sub(level) + (level + 1).saturating_sub(stretch(key + 1))
        };
        let options = (2..length).map(|level| (level, &cuts[level as usize]));
        let options = options.filter(|(level, cut)| cut.len() <= widest && !levels.contains(level));
        let best = options
            .min_by_key(|&(level, cut)| (astray(level), cut.len(), clutter(cut), rng.word()));
        levels.push(best.ok_or_else(no_room)?.0);
    }
    levels.sort_unstable();
    Ok(levels.into_iter().map(|level| std::mem::take(&mut cuts[level as usize])).collect())
}
