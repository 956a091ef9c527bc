//! Each algorithm beside the same algorithm in other crates.

use amaze::generators::{Kruskal4, MazeGenerator2D, Prim4, Wilson4};
use anyhow::{Context, Result, ensure};
use knossos::maze::{Algorithm, Eller, OrthogonalMazeBuilder, Sidewinder};
use mazeir::algorithm::DepthFirst;
use mazewing_core::{Generator, Recipe, Solver};
use rand::SeedableRng;
use rand::rngs::SmallRng;

use crate::clock::{Contestant, Score, Timed, race, timed};
use crate::queries::Roads;
use crate::scaling::{generating, score_for};

/// Makes a maze with this many cells a side from this seed, and gives the time that it took.
type Peer = fn(usize, u64) -> f64;

/// Our generator, the cells a side, and the peer.
const RACES: [(Generator, u32, &str, Peer); 9] = [
    (Generator::Backtracker, 4000, "Mazeir", |side, seed| {
        timed(|| {
            let mut maze = mazeir::map::Orthogonal::new(side, side);
            maze.depth_first_with_seed([seed as u8; 16]);
            maze
        })
        .seconds
    }),
    (Generator::Backtracker, 4000, "irrgarten", |side, seed| {
        let mut rng = SmallRng::seed_from_u64(seed);
        timed(|| {
            irrgarten::Maze::new(2 * side + 1, 2 * side + 1).map(|maze| maze.generate(&mut rng))
        })
        .seconds
    }),
    (Generator::Kruskal, 1000, "amaze", amaze::<Kruskal4>),
    (Generator::Prim, 4000, "amaze", amaze::<Prim4>),
    (Generator::Wilson, 300, "amaze", amaze::<Wilson4>),
    (Generator::Eller, 4000, "knossos", |side, seed| knossos(Eller, side, seed)),
    (Generator::Sidewinder, 4000, "knossos", |side, seed| knossos(Sidewinder, side, seed)),
    (Generator::Sidewinder, 4000, "minotaur", |side, seed| {
        minotaur(minotaur::Grid::sidewinder, side, seed)
    }),
    (Generator::BinaryTree, 4000, "minotaur", |side, seed| {
        minotaur(minotaur::Grid::binary_tree, side, seed)
    }),
];

fn amaze<G: MazeGenerator2D>(side: usize, seed: u64) -> f64 {
    timed(|| G::new_from_seed(seed).generate(side, side)).seconds
}

fn knossos(algorithm: impl Algorithm + 'static, side: usize, seed: u64) -> f64 {
    let builder = OrthogonalMazeBuilder::new().width(side).height(side).seed(Some(seed));
    timed(|| builder.algorithm(Box::new(algorithm)).build()).seconds
}

fn minotaur(carve: fn(&mut minotaur::Grid, Option<u64>), side: usize, seed: u64) -> f64 {
    timed(|| {
        let mut maze = minotaur::Grid::new(side, side);
        carve(&mut maze, Some(seed));
        maze
    })
    .seconds
}

pub fn report() -> Result<()> {
    crate::head(&[
        "Work",
        "Size",
        "Mazewing, ns a cell",
        "Peer",
        "Peer, ns a cell",
        "Times faster",
    ]);
    for (generator, side, name, peer) in RACES {
        let ours = generating(Recipe::new(side, side).generator(generator));
        let theirs: Contestant<'_> =
            Box::new(|seed| Ok(peer(side as usize, seed) / f64::from(side * side)));
        print_row(generator.name(), side, name, &race(&[ours, theirs], score_for(generator))?);
    }
    report_search()
}

fn report_search() -> Result<()> {
    const SIDE: u32 = 2001;
    let maze =
        Recipe::new(SIDE, SIDE).blocks(true).generator(Generator::Kruskal).loops(50).generate()?;
    let moves = maze.shortest_route()?.context("a generated maze has a route")?.moves();
    let roads = Roads::of(&maze);
    let blocks = f64::from(SIDE * SIDE);
    let ours: Contestant<'_> =
        Box::new(|_| Ok(timed(|| Solver::Bfs.solve(&maze)).seconds / blocks));
    let theirs: Contestant<'_> = Box::new(|_| {
        let goal = (SIDE as i32 - 2, SIDE as i32 - 1);
        let Timed { result: path, seconds } =
            timed(|| pathfinding::prelude::bfs(&(1, 0), |&at| roads.beside(at), |&at| at == goal));
        ensure!(
            path.is_some_and(|path| path.len() == moves + 1),
            "the two routes differ in length"
        );
        Ok(seconds / blocks)
    });
    print_row(
        "bfs, blocks with loops",
        SIDE,
        "pathfinding",
        &race(&[ours, theirs], Score::BestOf(3))?,
    );
    Ok(())
}

fn print_row(work: &str, side: u32, peer: &str, seconds: &[f64]) {
    let ours = seconds[0] * 1e9;
    let theirs = seconds[1] * 1e9;
    println!(
        "| {work} | {side}×{side} | {ours:.2} | {peer} | {theirs:.1} | {:.1} |",
        theirs / ours
    );
}
