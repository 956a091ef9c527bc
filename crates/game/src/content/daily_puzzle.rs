//! The daily puzzle: a small maze with ice, portals or the spider, the same for everyone on a date.

use jiff::civil::{Date, Weekday};
use mazewing_core::internal::mix;
use mazewing_core::{Error, Maze, Recipe};

/// Of this many, it is the one that takes the most insight.
const CANDIDATES: usize = 4;

fn kind(weekday: Weekday) -> Recipe {
    let recipe = match weekday {
        Weekday::Monday => Recipe::new(7, 8).ice(70),
        Weekday::Tuesday => Recipe::new(8, 9).portals(3),
        Weekday::Wednesday => Recipe::new(5, 6).spider(true),
        Weekday::Thursday => Recipe::new(7, 8).ice(70).nectar(2),
        Weekday::Friday => Recipe::new(8, 8).ice(65).portals(2),
        Weekday::Saturday => Recipe::new(7, 7).spider(true),
        Weekday::Sunday => Recipe::new(6, 7).spider(true).portals(1),
    };
    recipe.with_suited_loops()
}

/// The puzzle of a date.
///
/// # Errors
/// Never for a real date, short of memory.
pub fn maze(date: Date) -> Result<Maze, Error> {
    let number =
        i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
    let recipe = kind(date.weekday());
    let draws = std::iter::successors(Some(mix(!number.cast_unsigned())), |&draw| Some(mix(draw)));
    // Now and then a seed gives no puzzle.
    let mazes = draws
        .take(8 * CANDIDATES)
        .filter_map(|draw| recipe.clone().seed(draw >> 32).generate().ok());
    let points = |maze: &Maze| maze.insight().ok().flatten().map(|insight| insight.points);
    mazes.take(CANDIDATES).max_by_key(points).map_or_else(|| recipe.generate(), Ok)
}

/// Whether this is the puzzle of a date. Most others are ruled out without making that.
pub(crate) fn is_maze_of(date: Date, candidate: &Maze) -> bool {
    let is_of_its_kind = |recipe: &Recipe| recipe.clone().seed(0) == kind(date.weekday());
    candidate.recipe().is_some_and(is_of_its_kind)
        && maze(date).is_ok_and(|maze| maze == *candidate)
}
