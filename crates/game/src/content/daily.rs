//! The daily maze: the same for everyone on a date, with no server.

use jiff::civil::{Date, Weekday};
use mazewing_core::internal::mix;
use mazewing_core::{Ends, Error, Generator, Maze, Recipe, Shape, Sizing};

/// A maze can mislead and still be over at once for a lucky player, which is no fun once a day.
const LEAST_PAR: usize = 50;

/// The kind of each day of the week, and its difficulty.
fn kind(weekday: Weekday) -> (Recipe, u8) {
    match weekday {
        Weekday::Monday => (Recipe::new(14, 22), 5),
        Weekday::Tuesday => {
            (Recipe::new(17, 22).shape(Shape::Hex).generator(Generator::GrowingTree), 5)
        }
        Weekday::Wednesday => {
            (Recipe::new(14, 22).generator(Generator::Wilson).loops(25).nectar(5), 5)
        }
        Weekday::Thursday => (Recipe::new(12, 12).shape(Shape::Circle).ends(Ends::Centre), 6),
        Weekday::Friday => (Recipe::new(15, 24).generator(Generator::HuntAndKill).keys(3), 7),
        Weekday::Saturday => (Recipe::new(16, 26).weave(80), 6),
        Weekday::Sunday => {
            (Recipe::new(12, 19).generator(Generator::GrowingTree).loops(10).night(true), 4)
        }
    }
}

/// The maze of a date.
///
/// # Errors
/// Never for a real date, short of memory.
pub fn maze(date: Date) -> Result<Maze, Error> {
    let number =
        i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
    let (recipe, grade) = kind(date.weekday());
    let mut draw = number.cast_unsigned();
    loop {
        draw = mix(draw);
        let maze = recipe.clone().seed(draw >> 32).generate_graded(grade, Sizing::Keep)?;
        if maze.shortest_route()?.is_some_and(|route| route.moves() >= LEAST_PAR) {
            return Ok(maze);
        }
    }
}

/// Whether this is the maze of a date. Most others are ruled out without making that.
pub(crate) fn is_maze_of(date: Date, candidate: &Maze) -> bool {
    let (kind, _) = kind(date.weekday());
    let looks_like = |recipe: &Recipe| recipe.rows == kind.rows && recipe.shape == kind.shape;
    candidate.recipe().is_some_and(looks_like) && maze(date).is_ok_and(|maze| maze == *candidate)
}

/// How many days in a row, up to today or yesterday, have been `won`.
pub fn streak(today: Date, won: impl Fn(Date) -> bool) -> u32 {
    let days = std::iter::successors(Some(today), |day| day.yesterday().ok());
    days.skip(usize::from(!won(today))).take_while(|&day| won(day)).count() as u32
}
