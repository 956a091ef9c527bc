//! Shows how the journey's seeds were chosen, and chooses them for a new garden.
//!
//! Of many seeds it keeps those that show the garden's idea and are harder than the level before,
//! by a step that is neither lost in the noise nor a cliff. Of these it takes the one with the most
//! real decisions.

use std::error::Error;

use mazewing_core::internal::Effort;
use mazewing_core::{Cell, Distances, Item, Maze, Route, Solver, Way};
use mazewing_game::journey;

const SEEDS_TRIED: u64 = 600;
/// How much harder than the last a level is at least, in percent of the grader's points.
const LEAST_STEP: u64 = 115;

struct Candidate {
    seed: u64,
    points: u64,
    par: usize,
    decisions: u64,
}

/// How often a route passes under a bridge, and how often it takes stairs.
fn tunnels_and_stairs(route: &Route) -> (u64, u64) {
    let moves = || route.positions().zip(route.positions().skip(1));
    let tunnels =
        moves().filter(|(from, to)| from.row.abs_diff(to.row) + from.col.abs_diff(to.col) == 2);
    (tunnels.count() as u64, moves().filter(|(from, to)| from.floor != to.floor).count() as u64)
}

/// The moves of a player who always makes for the nearest nectar, and minds no gate.
fn nearest_first(maze: &Maze) -> Option<usize> {
    let nectar = maze.items().iter().filter(|(_, item)| *item == Item::Nectar);
    let mut drops: Vec<Cell> = nectar.map(|&(cell, _)| cell).collect();
    let mut here = maze.start();
    let mut moves = 0;
    loop {
        let distances = Distances::new(maze, &[here]).ok()?;
        drops.sort_by_key(|&drop| std::cmp::Reverse(distances.get(drop)));
        let Some(next) = drops.pop() else {
            return Some((moves + distances.get(maze.goals()[0])?) as usize);
        };
        here = next;
        moves += distances.get(next)?;
    }
}

/// `None` if the maze has no fork to think about, or its best route does not show its idea.
fn judge(maze: &Maze, seed: u64) -> Option<Candidate> {
    let recipe = maze.recipe()?;
    let route = maze.shortest_route().ok()??;
    let Effort { points, forks, .. } = maze.effort().ok()??;
    let detour = route.moves() - Solver::Bfs.solve(maze).ok()?.route()?.moves();
    let (tunnels, stairs) =
        if maze.is_woven() || recipe.floors > 1 { tunnels_and_stairs(&route) } else { (0, 0) };
    let has_stairs = |cell| maze.exits(cell).iter().any(Way::is_stairs);
    let shows_its_idea = detour >= 6 * usize::from(recipe.keys + recipe.nectar).min(4)
        && (recipe.weave == 0 || tunnels > 0)
        && (recipe.nectar < 3 || recipe.keys > 0 || nearest_first(maze)? > route.moves())
        && !has_stairs(route.start())
        && !has_stairs(route.end());
    let decisions = forks + stairs + if maze.is_woven() { tunnels } else { 0 };
    (shows_its_idea && forks > 0).then_some(Candidate {
        seed,
        points,
        par: route.moves(),
        decisions,
    })
}

fn pick(level: u8, points_before: u64) -> Option<Candidate> {
    let plan = journey::plan(level)?;
    let judged =
        (0..SEEDS_TRIED).filter_map(|seed| judge(&plan.clone().seed(seed).generate().ok()?, seed));
    let mut harder: Vec<Candidate> =
        judged.filter(|found| found.points * 100 >= points_before * LEAST_STEP).collect();
    // The middle third is neither a fluke nor a walkover.
    harder.sort_by_key(|candidate| candidate.points);
    let typical = harder.drain(harder.len() / 3..(harder.len() * 2).div_ceil(3));
    typical.max_by_key(|candidate| candidate.decisions)
}

fn main() -> Result<(), Box<dyn Error>> {
    for garden in 0..journey::GARDENS {
        let mut seeds = Vec::new();
        let mut points_before = 0;
        for level in journey::levels_of(garden) {
            let Candidate { seed, points, par, decisions } =
                pick(level, points_before).ok_or(format!("level {level} needs a harder plan"))?;
            eprintln!("level {level}: {points} points, par {par}, {decisions} decisions");
            seeds.push(seed);
            points_before = points;
        }
        println!("    {seeds:?},");
    }
    Ok(())
}
