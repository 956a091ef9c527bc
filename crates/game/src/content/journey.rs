//! The journey: ten gardens of ten levels. Each garden's first level is a small one that teaches
//! its idea.
//!
//! A level must never change. In the first six gardens it is a recipe and a seed, which the example
//! `pick_levels` chose for a rising difficulty and for forks that call for a real decision. The
//! later ones are share codes in `levels.txt`, which `pick_puzzles` chose for the insight they
//! take.

use std::ops::RangeInclusive;

use mazewing_core::Generator::{GrowingTree, HuntAndKill, Kruskal, Wilson};
use mazewing_core::{Ends, Error, ErrorKind, Maze, Recipe, Shape, phrase};

use crate::silhouette::Silhouette;

/// The numbers of the levels.
pub const LEVELS: RangeInclusive<u8> = 1..=100;
/// The levels in each garden.
pub const LEVELS_IN_A_GARDEN: u8 = 10;
/// The number of gardens.
pub const GARDENS: u8 = 10;

const SEEDS: [[u32; 10]; 6] = [
    [117, 437, 350, 446, 445, 317, 556, 405, 525, 367],
    [507, 11, 341, 539, 86, 503, 440, 127, 512, 340],
    [29, 543, 215, 193, 523, 462, 577, 293, 414, 457],
    [511, 41, 564, 211, 56, 121, 409, 588, 158, 262],
    [465, 143, 315, 597, 306, 426, 28, 132, 596, 413],
    [300, 240, 84, 496, 324, 64, 50, 397, 264, 535],
];

const LAST_WITH_A_RECIPE: u8 = 60;

fn code(level: u8) -> Option<&'static str> {
    include_str!("levels.txt").lines().nth(level.checked_sub(LAST_WITH_A_RECIPE + 1)?.into())
}

/// Whether a level can be shown from above on square cells.
pub fn is_flat_and_square(level: u8) -> bool {
    match plan(level) {
        Some(plan) => plan.shape == Shape::Square,
        None => {
            !is_played_from_inside(level)
                && maze(level).is_ok_and(|maze| maze.grid().shape() == Shape::Square)
        }
    }
}

/// The garden of a level, from 0.
pub fn garden_of(level: u8) -> u8 {
    (level - 1) / LEVELS_IN_A_GARDEN
}

/// Whether a level has no view from above until it is won.
pub fn is_played_from_inside(level: u8) -> bool {
    level > 90
}

/// The levels of a garden.
pub fn levels_of(garden: u8) -> RangeInclusive<u8> {
    garden * LEVELS_IN_A_GARDEN + 1..=(garden + 1) * LEVELS_IN_A_GARDEN
}

/// The recipe of one of the first sixty levels, without its seed.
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
    match code(level) {
        Some(code) => Maze::from_code(code),
        None => recipe(level).ok_or_else(no_such_level)?.generate(),
    }
}

fn recipe(level: u8) -> Option<Recipe> {
    Some(plan(level)?.seed(seed(level)))
}

fn seed(level: u8) -> u64 {
    SEEDS.as_flattened()[usize::from(level - 1)].into()
}

/// The level that has this maze, if one has.
pub(crate) fn level_of(candidate: &Maze) -> Option<u8> {
    let its_code = candidate.code().ok()?;
    let its_seed = candidate.recipe().map(|recipe| recipe.seed);
    LEVELS.into_iter().find(|&level| match code(level) {
        Some(code) => code == its_code,
        None => Some(seed(level)) == its_seed && maze(level).is_ok_and(|maze| maze == *candidate),
    })
}

pub(crate) fn no_such_level() -> Error {
    Error::new(ErrorKind::Invalid, phrase!("bad-level", last = LEVELS.end()))
}

/// About the proportions of a window.
fn wide(rows: u32) -> Recipe {
    Recipe::new(rows, rows * 8 / 5)
}

fn circle(rings: u32) -> Recipe {
    Recipe::new(rings, rings).shape(Shape::Circle).ends(Ends::Centre)
}

fn filling(silhouette: Silhouette, rows: u32, cols: u32) -> Recipe {
    Recipe::new(rows, cols).mask(silhouette.mask()).ends(Ends::Farthest)
}

fn plain_hedges(step: usize) -> Recipe {
    match step {
        0 => wide(4),
        1 => wide(6),
        2 => wide(8).generator(HuntAndKill),
        3 => wide(10).generator(Kruskal),
        4 => wide(12).generator(GrowingTree).ends(Ends::Centre),
        5 => wide(13),
        6 => wide(16).generator(Wilson),
        7 => wide(18).generator(HuntAndKill),
        8 => wide(21).generator(Wilson).ends(Ends::Centre),
        _ => wide(24),
    }
}

fn nectar(step: usize) -> Recipe {
    match step {
        0 => wide(4).loops(60).nectar(1),
        1 => wide(6).generator(Wilson).loops(50).nectar(2),
        2 => wide(7).loops(50).nectar(3),
        3 => wide(9).generator(Wilson).loops(40).nectar(3),
        4 => wide(10).loops(40).nectar(4),
        5 => wide(12).generator(Wilson).loops(35).nectar(5),
        6 => wide(13).loops(35).nectar(5),
        7 => wide(15).generator(Wilson).loops(30).nectar(6),
        8 => wide(16).loops(30).nectar(7),
        _ => wide(18).generator(Wilson).loops(30).nectar(8),
    }
}

fn shapes(step: usize) -> Recipe {
    match step {
        0 => Recipe::new(5, 6).shape(Shape::Hex),
        1 => circle(5),
        2 => Recipe::new(7, 19).shape(Shape::Triangle),
        3 => filling(Silhouette::Heart, 15, 16),
        4 => Recipe::new(11, 17).shape(Shape::Octagon).generator(HuntAndKill),
        5 => filling(Silhouette::Star, 26, 24).shape(Shape::Hex),
        6 => filling(Silhouette::Flower, 18, 33).shape(Shape::Triangle),
        7 => circle(11),
        8 => filling(Silhouette::Diamond, 34, 35).shape(Shape::Hex).generator(Wilson),
        _ => filling(Silhouette::Butterfly, 31, 41).generator(HuntAndKill),
    }
}

fn keys(step: usize) -> Recipe {
    match step {
        0 => wide(4).generator(HuntAndKill).keys(1),
        1 => wide(6).generator(HuntAndKill).keys(1),
        2 => wide(8).generator(Wilson).keys(2),
        3 => wide(9).generator(HuntAndKill).keys(2),
        4 => Recipe::new(11, 14).shape(Shape::Hex).generator(HuntAndKill).keys(2),
        5 => wide(14).generator(Wilson).loops(5).keys(3),
        6 => wide(15).generator(HuntAndKill).loops(5).keys(3),
        7 => circle(13).generator(HuntAndKill).loops(5).keys(3),
        8 => wide(21).generator(Wilson).loops(5).keys(4),
        _ => wide(22).generator(HuntAndKill).loops(5).keys(4),
    }
}

fn night(step: usize) -> Recipe {
    let recipe = match step {
        0 => wide(4),
        1 => wide(5),
        2 => wide(7),
        3 => wide(8),
        4 => wide(9).nectar(1),
        5 => Recipe::new(10, 14).shape(Shape::Hex).keys(1),
        6 => wide(11).keys(1),
        7 => circle(8).nectar(2),
        8 => wide(13).keys(2),
        _ => wide(15).nectar(2).keys(2),
    };
    recipe.generator(GrowingTree).loops(10).night(true)
}

fn bridges_and_floors(step: usize) -> Recipe {
    match step {
        0 => Recipe::new(5, 4).floors(2).weave(100),
        1 => wide(7).weave(100),
        2 => Recipe::new(8, 6).floors(2),
        3 => wide(10).weave(100).generator(Kruskal),
        4 => wide(13).weave(100),
        5 => circle(7).floors(2),
        6 => Recipe::new(15, 8).floors(3),
        7 => wide(16).weave(100).generator(GrowingTree).keys(2),
        8 => Recipe::new(16, 12).floors(2).weave(80).generator(HuntAndKill).loops(10).nectar(4),
        _ => Recipe::new(18, 10)
            .floors(3)
            .weave(80)
            .generator(GrowingTree)
            .loops(5)
            .keys(3)
            .nectar(3),
    }
}
