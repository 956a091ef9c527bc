//! How time follows the size and the shape.

use anyhow::Result;
use mazewing_core::{Ends, Generator, Grid, Maze, Query, Recipe, Search, Shape, Solver};

use crate::clock::{Contestant, Score, Timed, race, timed};

/// A million cells, and ten times as many.
const GROWTH_SIDES: [u32; 2] = [1000, 3163];
const SHAPE_SIDE: u32 = 500;
/// Enough for every solver to take many thousands of steps, and an end to those that wander.
const MOST_STEPS_FOR_SHAPES: u64 = 300_000;
/// Their docs state a complexity that is worse than 15-fold growth, or that varies more than that
/// with the seed.
const NOT_LINEAR: [&str; 4] = ["aldous-broder", "origin-shift", "flood-fill", "random-mouse"];

pub fn score_for(generator: Generator) -> Score {
    match generator {
        Generator::Wilson | Generator::AldousBroder | Generator::OriginShift => Score::MedianOf(15),
        _ => Score::BestOf(5),
    }
}

/// Gives seconds for each cell.
pub fn generating(recipe: Recipe) -> Contestant<'static> {
    Box::new(move |seed| {
        let Timed { result: maze, seconds } = timed(|| recipe.clone().seed(seed).generate());
        Ok(seconds / maze?.grid().cell_count() as f64)
    })
}

/// Gives seconds for each step, since how much of a maze a solver sees is a matter of luck.
fn solving(solver: Solver, maze: &Maze, most_steps: u64) -> Contestant<'_> {
    Box::new(move |_| {
        let Timed { result: search, seconds } = timed(|| {
            let mut search = Search::new(maze, Query::new(solver))?;
            search.advance(maze, most_steps);
            anyhow::Ok(search)
        });
        Ok(seconds / search?.steps() as f64)
    })
}

/// A perfect maze whose ends are far apart, which makes every solver see much of it.
pub fn far_ends(side: u32) -> Recipe {
    Recipe::new(side, side).generator(Generator::Kruskal).ends(Ends::Farthest)
}

/// What a step of each best-first search costs beside one of breadth-first search.
pub fn report_steps() -> Result<()> {
    const SOLVERS: [Solver; 4] = [Solver::Bfs, Solver::Dijkstra, Solver::AStar, Solver::Greedy];
    let maze = far_ends(GROWTH_SIDES[0]).generate()?;
    let times = race(&SOLVERS.map(|solver| solving(solver, &maze, u64::MAX)), Score::BestOf(15))?;
    crate::head(&["Solver", "ns a step", "Times breadth-first's"]);
    for (solver, time) in SOLVERS.iter().zip(&times) {
        println!("| {solver} | {:.1} | {:.1} |", time * 1e9, time / times[0]);
    }
    Ok(())
}

pub fn report_growth() -> Result<()> {
    crate::head(&["Algorithm", "1000×1000, ns", "3163×3163, ns", "Growth"]);
    let print = |name: &str, times: Vec<f64>| {
        println!(
            "| {name} | {:.1} | {:.1} | {:.1} |",
            times[0] * 1e9,
            times[1] * 1e9,
            10.0 * times[1] / times[0]
        );
    };
    for &generator in Generator::ALL.iter().filter(|it| !NOT_LINEAR.contains(&it.name())) {
        let sizes =
            GROWTH_SIDES.map(|side| generating(Recipe::new(side, side).generator(generator)));
        print(generator.name(), race(&sizes, score_for(generator))?);
    }
    let mazes =
        |blocks| GROWTH_SIDES.iter().map(move |&side| far_ends(side).blocks(blocks).generate());
    let thin: Vec<Maze> = mazes(false).collect::<Result<_, _>>()?;
    let blocks: Vec<Maze> = mazes(true).collect::<Result<_, _>>()?;
    for &solver in Solver::ALL.iter().filter(|it| !NOT_LINEAR.contains(&it.name())) {
        let mazes = if solver.supports(&thin[0]) { &thin } else { &blocks };
        let sizes: Vec<_> = mazes.iter().map(|maze| solving(solver, maze, u64::MAX)).collect();
        print(solver.name(), race(&sizes, Score::BestOf(3))?);
    }
    Ok(())
}

/// The side at which a shape has about as many cells as a square of `side`.
pub fn side_like(shape: Shape, side: u32) -> u32 {
    let has_enough = |&own: &u32| {
        Grid::new(shape, own, own).is_ok_and(|grid| grid.cell_count() >= u64::from(side).pow(2))
    };
    (2..side).find(has_enough).unwrap_or(side)
}

pub fn report_shapes() -> Result<()> {
    let others = Shape::ALL[1..].iter().map(|shape| shape.name());
    crate::head(&["Algorithm", "square, ns"].into_iter().chain(others).collect::<Vec<_>>());
    let print = |name: &str, times: Vec<f64>| {
        let ratios: String =
            times[1..].iter().map(|time| format!(" {:.1}× |", time / times[0])).collect();
        println!("| {name} | {:.1} |{ratios}", times[0] * 1e9);
    };
    let recipes =
        || Shape::ALL.iter().map(|&shape| far_ends(side_like(shape, SHAPE_SIDE)).shape(shape));
    for &generator in Generator::ALL.iter().filter(|generator| generator.supports_any_grid()) {
        let shapes: Vec<_> =
            recipes().map(|it| generating(it.generator(generator).ends(Ends::Corners))).collect();
        print(generator.name(), race(&shapes, score_for(generator))?);
    }
    let mazes: Vec<Maze> = recipes().map(|recipe| recipe.generate()).collect::<Result<_, _>>()?;
    for &solver in Solver::ALL.iter().filter(|solver| solver.supports(&mazes[0])) {
        let shapes: Vec<_> =
            mazes.iter().map(|maze| solving(solver, maze, MOST_STEPS_FOR_SHAPES)).collect();
        print(solver.name(), race(&shapes, Score::BestOf(3))?);
    }
    Ok(())
}
