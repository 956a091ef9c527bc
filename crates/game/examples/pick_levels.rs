//! Shows how the journey's seeds were chosen, and chooses them for a new garden.
//!
//! Of many seeds it keeps those that are harder than the level before by a modest step, and takes the one with the most
//! real decisions: deep forks on the route, and detours for keys and nectar.

use std::error::Error;

use mazewing_core::{Maze, Solver, Way};
use mazewing_game::journey;

const SEEDS_TRIED: u64 = 400;

struct Candidate {
    seed: u64,
    points: u64,
    decisions: u64,
}

/// `None` if the best route does not show the maze's idea: a detour for its items, a tunnel, and no stairs at an end.
fn judge(maze: &Maze, seed: u64) -> Option<Candidate> {
    let ((points, forks), route) = (maze.effort().ok()??, maze.shortest_route().ok()??);
    let detour = route.moves() - Solver::Bfs.solve(maze).ok()?.route()?.moves();
    let positions: Vec<_> = route.positions().collect();
    let tunnels = positions.windows(2).filter(|pair| pair[0].row.abs_diff(pair[1].row) + pair[0].col.abs_diff(pair[1].col) == 2).count();
    let has_stairs = |cell| maze.exits(cell).iter().any(Way::is_stairs);
    let shows_its_idea = detour >= 4 * maze.items().len().min(6)
        && (maze.recipe()?.weave == 0 || (maze.is_woven() && tunnels > 0))
        && !has_stairs(route.start())
        && !has_stairs(route.end());
    shows_its_idea.then_some(Candidate { seed, points, decisions: forks + if maze.is_woven() { tunnels as u64 } else { 0 } })
}

fn main() -> Result<(), Box<dyn Error>> {
    for garden in 0..journey::GARDENS {
        let (mut seeds, mut points) = (Vec::new(), vec![0]);
        for level in journey::levels_of(garden) {
            let plan = journey::plan(level).ok_or("no such level")?;
            let judged = (0..SEEDS_TRIED).filter_map(|seed| judge(&plan.clone().seed(seed).generate().ok()?, seed));
            let least = points[points.len() - 1] * 11 / 10 + 1;
            let mut harder: Vec<Candidate> = judged.filter(|candidate| candidate.points >= least).collect();
            // The middle half is neither a fluke nor a walkover.
            harder.sort_by_key(|candidate| candidate.points);
            let typical = &harder[harder.len() / 4..(harder.len() * 3).div_ceil(4)];
            let best = typical.iter().max_by_key(|candidate| candidate.decisions).ok_or(format!("level {level} needs a harder plan"))?;
            seeds.push(best.seed);
            points.push(best.points);
        }
        println!("    {seeds:?},");
        eprintln!("points: {:?}", &points[1..]);
    }
    Ok(())
}
