//! Seeded recipes and mazes of every kind.

use mazewing_core::internal::{Rng, Stream};
use mazewing_core::{Cell, Ends, Generator, Mask, Maze, Recipe, Rule, Shape, Way};

/// Set `MAZEWING_TEST_SEED` to try other samples.
pub fn rng(salt: u64) -> Rng {
    let seed: u64 = std::env::var("MAZEWING_TEST_SEED").map_or(0, |seed| seed.parse().unwrap());
    Rng::new(seed << 16 | salt, Stream::Search)
}

pub fn any<T: Clone>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.index(choices.len())].clone()
}

/// A ring, with an island in its hole and another outside it.
pub fn islands() -> Mask {
    let rows = [
        "#########..",
        "#########..",
        "##.....##.#",
        "##..#..##.#",
        "##.....##..",
        "#########..",
        "#########..",
    ];
    Mask::from_fn(7, 11, |row, col| rows[row as usize].as_bytes()[col as usize] == b'#').unwrap()
}

/// Every generator, shape, mask, floors, weave and blocks that go together, each at some size with
/// some seed.
pub fn structures(rng: &mut Rng) -> Vec<Recipe> {
    let mut recipes = Vec::new();
    for (&generator, &shape) in
        Generator::ALL.iter().flat_map(|it| Shape::ALL.iter().map(move |shape| (it, shape)))
    {
        for [masked, layered, woven, blocks] in
            (0..16).map(|set| [1, 2, 4, 8].map(|bit| set & bit != 0))
        {
            let least = if masked { 6 } else { 2 };
            let mut side = || match shape {
                _ if blocks || generator.makes_blocks() => 2 * least + 1 + rng.below(18),
                Shape::Circle => least + rng.below(4),
                _ => least + rng.below(10),
            };
            let mut recipe =
                Recipe::new(side(), side()).generator(generator).shape(shape).blocks(blocks);
            recipe.mask = masked.then(islands);
            recipe.floors = if layered { 2 + rng.below(3) } else { 1 };
            recipe.weave = if woven { any(rng, &[30, 70, 100]) } else { 0 };
            recipes.push(recipe.rule(any(rng, Rule::ALL)).seed(rng.word() >> any(rng, &[0, 32])));
        }
    }
    recipes.retain(|recipe| recipe.check().is_ok());
    recipes
}

/// The [`structures`], each with some loops and some ends.
pub fn recipes(rng: &mut Rng) -> Vec<Recipe> {
    structures(rng)
        .into_iter()
        .map(|it| it.loops(any(rng, &[0, 30, 100])).ends(any(rng, Ends::ALL)))
        .collect()
}

/// Blocks with `percent` of them solid at random.
pub fn rubble(rng: &mut Rng, rows: u32, cols: u32, percent: u8) -> Maze {
    Maze::from_blocks(rows, cols, |_, _| rng.chance(percent)).unwrap()
}

/// Builds and removes walls at random, which may cut the maze in pieces.
pub fn vandalise(maze: &mut Maze, rng: &mut Rng, changes: usize) {
    let cells: Vec<Cell> = maze.grid().cells().collect();
    for _ in 0..changes {
        let (cell, way) = (any(rng, &cells), Way::from_index(rng.index(10)).unwrap());
        if maze.is_blocks() || rng.chance(10) {
            maze.set_solid(cell, rng.chance(50));
        } else {
            maze.set_wall(cell, way, rng.chance(50));
        }
    }
}

/// Mazes of every structure, whole and vandalised, and fields of rubble.
pub fn mazes(rng: &mut Rng) -> Vec<Maze> {
    let wanted = |it: &Recipe| {
        matches!(it.generator, Generator::Backtracker | Generator::Kruskal)
            || it.generator.makes_blocks()
    };
    let mut mazes = Vec::new();
    for recipe in recipes(rng).into_iter().filter(wanted) {
        let mut maze = recipe.generate().unwrap();
        mazes.push(maze.clone());
        vandalise(&mut maze, rng, 40);
        mazes.push(maze);
    }
    for percent in [0, 5, 10, 20, 30, 45].repeat(4) {
        let (rows, cols) = (1 + rng.below(24), 1 + rng.below(24));
        mazes.push(rubble(rng, rows, cols, percent));
    }
    mazes
}
