//! The journey: six gardens of ten levels. Each garden's first level is a small one that teaches its idea.
//!
//! A level is a recipe and a seed, and must never change. The example `pick_levels` chose the seeds, for a rising
//! difficulty and for forks that call for a real decision.

use std::ops::RangeInclusive;

use mazewing_core::{Ends, Error, ErrorKind, Generator, Maze, Recipe, Shape, phrase};

use crate::silhouette::Silhouette;

/// The numbers of the levels.
pub const LEVELS: RangeInclusive<u8> = 1..=60;
/// The levels in each garden.
pub const LEVELS_IN_A_GARDEN: u8 = 10;
/// The number of gardens.
pub const GARDENS: u8 = 6;

const SEEDS: [[u32; 10]; 6] = [
    [117, 437, 350, 446, 445, 317, 556, 405, 525, 367],
    [507, 11, 341, 539, 86, 503, 440, 127, 512, 340],
    [29, 543, 215, 193, 523, 462, 577, 293, 414, 457],
    [511, 41, 564, 211, 56, 121, 409, 588, 158, 262],
    [465, 143, 315, 597, 306, 426, 28, 132, 596, 413],
    [300, 240, 84, 496, 324, 64, 50, 397, 264, 535],
];

/// The garden of a level, from 0.
pub fn garden_of(level: u8) -> u8 {
    (level - 1) / LEVELS_IN_A_GARDEN
}

/// The levels of a garden.
pub fn levels_of(garden: u8) -> RangeInclusive<u8> {
    garden * LEVELS_IN_A_GARDEN + 1..=(garden + 1) * LEVELS_IN_A_GARDEN
}

/// The recipe of a level, without its seed.
pub fn plan(level: u8) -> Option<Recipe> {
    let step = usize::from(level.checked_sub(1)? % LEVELS_IN_A_GARDEN);
    let gardens = [plain_hedges, nectar, shapes, keys, night, bridges_and_floors];
    gardens.get(usize::from(garden_of(level))).map(|garden| garden(step))
}

/// The maze of a level.
///
/// # Errors
/// If there is no such level.
pub fn maze(level: u8) -> Result<Maze, Error> {
    let plan = plan(level).ok_or_else(no_such_level)?;
    plan.seed(SEEDS.as_flattened()[usize::from(level - 1)].into()).generate()
}

pub(crate) fn no_such_level() -> Error {
    Error::new(
        ErrorKind::Invalid,
        phrase!("bad-level", "the journey runs from journey:1 to journey:{last}", last = LEVELS.end()),
    )
}

/// About the proportions of a window.
fn wide(rows: u32) -> Recipe {
    Recipe::new(rows, rows * 8 / 5)
}

fn plain_hedges(step: usize) -> Recipe {
    use Generator::{Backtracker, GrowingTree, HuntAndKill, Kruskal, Wilson};
    let generators = [
        Backtracker,
        Backtracker,
        HuntAndKill,
        Kruskal,
        GrowingTree,
        Backtracker,
        Wilson,
        HuntAndKill,
        Wilson,
        Backtracker,
    ];
    let ends = if matches!(step, 4 | 8) { Ends::Centre } else { Ends::Corners };
    wide([4, 6, 8, 10, 12, 13, 16, 18, 21, 24][step]).generator(generators[step]).ends(ends)
}

fn nectar(step: usize) -> Recipe {
    let generator = if step % 2 == 0 { Generator::Backtracker } else { Generator::Wilson };
    wide([4, 6, 7, 9, 10, 12, 13, 15, 16, 18][step])
        .generator(generator)
        .loops([60, 50, 50, 40, 40, 35, 35, 30, 30, 30][step])
        .nectar([1, 2, 3, 3, 4, 5, 5, 6, 7, 8][step])
}

fn shapes(step: usize) -> Recipe {
    let filling =
        |silhouette: Silhouette, rows, cols| Recipe::new(rows, cols).mask(silhouette.mask()).ends(Ends::Farthest);
    match step {
        0 => Recipe::new(5, 6).shape(Shape::Hex),
        1 => Recipe::new(5, 5).shape(Shape::Circle).ends(Ends::Centre),
        2 => Recipe::new(7, 19).shape(Shape::Triangle),
        3 => filling(Silhouette::Heart, 15, 16),
        4 => Recipe::new(11, 17).shape(Shape::Octagon).generator(Generator::HuntAndKill),
        5 => filling(Silhouette::Star, 26, 24).shape(Shape::Hex),
        6 => filling(Silhouette::Flower, 18, 33).shape(Shape::Triangle),
        7 => Recipe::new(11, 11).shape(Shape::Circle).ends(Ends::Centre),
        8 => filling(Silhouette::Diamond, 34, 35).shape(Shape::Hex).generator(Generator::Wilson),
        _ => filling(Silhouette::Butterfly, 31, 41).generator(Generator::HuntAndKill),
    }
}

fn keys(step: usize) -> Recipe {
    let recipe = match step {
        4 => Recipe::new(11, 14).shape(Shape::Hex),
        7 => Recipe::new(13, 13).shape(Shape::Circle).ends(Ends::Centre),
        _ => wide([4, 6, 8, 9, 0, 14, 15, 0, 21, 22][step]),
    };
    let generator = if step % 3 == 2 { Generator::Wilson } else { Generator::HuntAndKill };
    recipe.generator(generator).keys([1, 1, 2, 2, 2, 3, 3, 3, 4, 4][step]).loops(if step >= 5 { 5 } else { 0 })
}

fn night(step: usize) -> Recipe {
    let recipe = match step {
        5 => Recipe::new(10, 14).shape(Shape::Hex),
        7 => Recipe::new(8, 8).shape(Shape::Circle).ends(Ends::Centre),
        _ => wide([4, 5, 7, 8, 9, 0, 11, 0, 13, 15][step]),
    };
    recipe
        .generator(Generator::GrowingTree)
        .loops(10)
        .night(true)
        .nectar([0, 0, 0, 0, 1, 0, 0, 2, 0, 2][step])
        .keys([0, 0, 0, 0, 0, 1, 1, 0, 2, 2][step])
}

fn bridges_and_floors(step: usize) -> Recipe {
    match step {
        0 => Recipe::new(5, 4).floors(2).weave(100),
        1 => wide(7).weave(100),
        2 => Recipe::new(8, 6).floors(2),
        3 => wide(10).weave(100).generator(Generator::Kruskal),
        4 => wide(13).weave(100),
        5 => Recipe::new(7, 7).shape(Shape::Circle).floors(2).ends(Ends::Centre),
        6 => Recipe::new(15, 8).floors(3),
        7 => wide(16).weave(100).generator(Generator::GrowingTree).keys(2),
        8 => Recipe::new(16, 12).floors(2).weave(80).generator(Generator::HuntAndKill).loops(10).nectar(4),
        _ => Recipe::new(18, 10).floors(3).weave(80).generator(Generator::GrowingTree).loops(5).keys(3).nectar(3),
    }
}
