//! Shows how levels 61 to 100 were chosen, and prints their share codes.
//!
//! Sizes grow little. Instead, each level is taken from higher in the ranking of its candidates, by
//! the insight that they take, and must take more than the level before. A level with rules is
//! printed as its walls, so that it does not depend on the search that composed it.

use std::error::Error;

use mazewing_core::Generator::{GrowingTree, HuntAndKill, Wilson};
use mazewing_core::{Ends, Maze, Recipe, Shape};

const SEEDS_TRIED: u64 = 60;
/// If none of those takes enough, more are tried, up to this many.
const MOST_SEEDS: u64 = 1_500;
/// How far up the ranking each level of a garden is, in percent.
const RANKS: [usize; 10] = [10, 30, 45, 50, 55, 65, 70, 80, 90, 100];
/// How much more than the last a level takes at least, in percent.
const LEAST_STEP: u64 = 106;

fn ice() -> [Recipe; 10] {
    let sized = |rows, cols| Recipe::new(rows, cols).ice(70);
    [
        sized(4, 5).ice(50),
        sized(5, 6),
        sized(6, 7),
        sized(6, 8),
        sized(7, 9),
        sized(7, 8).nectar(1),
        sized(7, 9).keys(1),
        sized(8, 10).nectar(2),
        sized(8, 11).keys(1).nectar(1),
        sized(9, 11).keys(1).nectar(3),
    ]
}

fn portals() -> [Recipe; 10] {
    let sized = |rows, cols, pairs| Recipe::new(rows, cols).portals(pairs);
    [
        sized(4, 6, 1),
        sized(5, 7, 2),
        sized(6, 8, 2),
        sized(7, 9, 3),
        sized(8, 9, 3).shape(Shape::Hex),
        sized(7, 9, 2).ice(55),
        sized(8, 10, 4).keys(1),
        sized(6, 6, 4).shape(Shape::Circle).nectar(2),
        sized(8, 11, 3).ice(60).nectar(1),
        sized(9, 12, 4).ice(60).keys(1).nectar(2),
    ]
}

fn spider() -> [Recipe; 10] {
    let sized = |rows, cols| Recipe::new(rows, cols).spider(true);
    [
        sized(3, 4),
        sized(4, 5),
        sized(5, 5),
        sized(5, 6),
        sized(6, 6),
        sized(6, 7).nectar(1),
        sized(6, 7).portals(1),
        sized(7, 7).ice(25),
        sized(7, 8).keys(1),
        sized(8, 9).nectar(1).portals(1),
    ]
}

/// From inside, a maze of a few dozen cells is already one to get lost in.
fn inside() -> [Recipe; 10] {
    let rings = |count| Recipe::new(count, count).shape(Shape::Circle).ends(Ends::Centre);
    [
        Recipe::new(3, 4),
        Recipe::new(4, 5).generator(HuntAndKill),
        rings(4),
        Recipe::new(5, 6).shape(Shape::Hex).generator(Wilson),
        Recipe::new(6, 7).weave(100),
        Recipe::new(6, 6).generator(HuntAndKill).keys(1),
        Recipe::new(7, 7).shape(Shape::Octagon).generator(Wilson).loops(15).nectar(2),
        Recipe::new(6, 5).floors(2).keys(1),
        Recipe::new(8, 8).generator(GrowingTree).loops(10).night(true).keys(1),
        rings(6).generator(HuntAndKill).loops(10).keys(2).nectar(1),
    ]
}

fn points_of(maze: &Maze) -> Option<u64> {
    if maze.has_rules() {
        Some(maze.insight().ok()??.points.into())
    } else {
        // From inside, length is a difficulty too.
        Some(maze.effort().ok()??.points + maze.par().ok()??)
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    for garden in [ice(), portals(), spider(), inside()] {
        let mut least = 1;
        for (recipe, rank) in garden.into_iter().zip(RANKS) {
            let recipe = recipe.with_suited_loops();
            let candidate = |seed| {
                let maze = recipe.clone().seed(seed).generate().ok()?;
                Some((points_of(&maze)?, maze))
            };
            let mut ranking: Vec<_> = (0..SEEDS_TRIED).filter_map(candidate).collect();
            ranking.sort_by_key(|&(points, _)| points);
            let place = (ranking.len() - 1) * rank / 100;
            let (points, mut maze) = ranking
                .into_iter()
                .skip(place)
                .chain((SEEDS_TRIED..MOST_SEEDS).filter_map(candidate))
                .find(|&(points, _)| points >= least)
                .ok_or("no candidate takes enough")?;
            least = points * LEAST_STEP / 100 + 1;
            if maze.has_rules() {
                // Any change makes a maze forget its recipe.
                maze.set_night(maze.is_night());
            }
            eprintln!("{points} points, par {}", maze.par()?.unwrap_or_default());
            println!("{}", maze.code()?);
        }
    }
    Ok(())
}
