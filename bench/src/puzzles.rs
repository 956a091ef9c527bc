//! Ice, portals and the spider: the search for par at the limits, and the making of a puzzle.

use anyhow::Result;
use mazewing_core::internal::{Rng, Stream};
use mazewing_core::{Item, Maze, Recipe, Way};

use crate::clock::timed;

const SEEDS: u64 = 21;

/// A room with its goal walled in, so that the search must try every state that it can reach.
fn hopeless(rows: u32, cols: u32, percent_ice: u8, drops: u32, terrain: bool) -> Result<Maze> {
    let is_beside_goal = |row, col| row + col == rows + cols - 3;
    let mut maze = Maze::from_blocks(rows, cols, is_beside_goal)?;
    let mut rng = Rng::new(1, Stream::Patches);
    for cell in maze.grid().cells().filter(|_| rng.chance(percent_ice)) {
        // The ends and the walls refuse it.
        let _ = maze.set_ice(cell, true);
    }
    for drop in 1..=drops {
        maze.place_item(maze.locate((drop * (rows - 2) / drops, cols / 2))?, Item::Nectar)?;
    }
    if terrain {
        maze.set_costs(|_| 1 + rng.below(9) as u8)?;
    }
    Ok(maze)
}

/// The same for the spider, among walls that hold it back for a while.
fn hopeless_chase(seed: u64) -> Result<Maze> {
    let mut maze = Recipe::new(37, 37).terrain(1).loops(100).seed(seed).generate()?;
    for way in [Way::NORTH, Way::WEST] {
        maze.set_wall(maze.goals()[0], way, true);
    }
    maze.set_spider(Some(maze.locate((18, 18))?))?;
    Ok(maze)
}

pub fn report() -> Result<()> {
    crate::head(&["Search for par, with no win", "ms"]);
    let chases = (1..=SEEDS).map(hopeless_chase).collect::<Result<_>>()?;
    let cases = [
        ("37×37, the spider; the worst of 21", chases),
        ("22×22, 10% ice, 12 drops", vec![hopeless(22, 22, 10, 12, false)?]),
        ("22×22, 10% ice, 12 drops, terrain", vec![hopeless(22, 22, 10, 12, true)?]),
        ("500×500, 10% ice, 3 drops, terrain", vec![hopeless(500, 500, 10, 3, true)?]),
        ("500×500, 90% ice, 3 drops", vec![hopeless(500, 500, 90, 3, false)?]),
    ];
    for (name, mazes) in cases {
        let worst = mazes.iter().map(|maze| timed(|| maze.par()).seconds).fold(0.0, f64::max);
        println!("| {name} | {:.0} |", worst * 1e3);
    }

    println!();
    crate::head(&["Puzzle", "Median, ms", "Longest, ms", "Par", "Insight"]);
    let recipes = [
        ("12×12, 50% ice", Recipe::new(12, 12).ice(50)),
        ("14×14, 3 pairs of portals", Recipe::new(14, 14).portals(3)),
        ("8×8, the spider", Recipe::new(8, 8).spider(true)),
        ("10×10, all three", Recipe::new(10, 10).spider(true).ice(20).portals(1)),
        ("37×37, the spider", Recipe::new(37, 37).spider(true)),
        ("500×500, 50% ice", Recipe::new(500, 500).ice(50)),
    ];
    recipes
        .into_iter()
        .try_for_each(|(name, recipe)| report_making(name, &recipe.with_suited_loops()))
}

fn report_making(name: &str, recipe: &Recipe) -> Result<()> {
    let mut times = Vec::new();
    let mut pars = Vec::new();
    let mut points = Vec::new();
    for seed in 1..=SEEDS {
        let run = timed(|| recipe.clone().seed(seed).generate());
        times.push(run.seconds * 1e3);
        let insight = run.result?.insight()?;
        pars.extend(insight.map(|it| it.par));
        points.extend(insight.map(|it| u64::from(it.points)));
    }
    times.sort_by(f64::total_cmp);
    let span = |mut values: Vec<u64>| {
        values.sort_unstable();
        format!("{} to {}", values[0], values[values.len() - 1])
    };
    let median = times[times.len() / 2];
    let longest = times[times.len() - 1];
    println!("| {name} | {median:.0} | {longest:.0} | {} | {} |", span(pars), span(points));
    Ok(())
}
