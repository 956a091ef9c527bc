//! Finding a maze of a given difficulty.

use std::cmp::Ordering;

use super::difficulty::{Grader, effort, is_graded_by_walls, typical_points};
use crate::error::refusal;
use crate::random::{Rng, Stream};
use crate::{Error, ErrorKind, Maze, Recipe, Shape, limits};

const MOST_TRIES: u32 = 600;
const MOST_PUZZLE_TRIES: u32 = 60;
/// The search stops early once it has made this many cells in all.
const MOST_CELLS: u64 = 12_000_000;
/// A size that the search chooses has at most this many cells, and this long a side.
const MOST_AREA: u64 = 400 * 400;
const LONGEST_SIDE: u64 = 1600;

/// Whether a search for a difficulty may change the size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Sizing {
    /// Only the seed changes.
    Keep,
    /// The size changes too, and keeps its proportions.
    Choose,
}

impl Recipe {
    /// Tries seeds drawn from this recipe's own until a maze has the difficulty `grade`, from 1 to
    /// 10. The same recipe always finds the same maze, whose [`recipe`](Maze::recipe) has the seed
    /// and size that were found.
    ///
    /// # Errors
    /// As for [`generate`](Self::generate), and with [`ErrorKind::GradeNotFound`] if no such maze
    /// turns up.
    pub fn generate_graded(&self, grade: u8, sizing: Sizing) -> Result<Maze, Error> {
        if !(1..=10).contains(&grade) {
            return Err(refusal!(Invalid, "bad-difficulty"));
        }
        self.check()?;
        let mut seeds = Rng::new(self.seed, Stream::Search);
        let mut recipe = self.clone();
        // About how many cells to have. A backtracker's maze earns some 0.6 points for each.
        let mut area = typical_points(grade) * 5 / 3 + 20;
        let mut most_area = MOST_AREA;
        let mut tries = MOST_TRIES;
        if self.has_rules() {
            // A puzzle earns its points by insight, and takes far longer to make.
            most_area = self.most_puzzle_area();
            area = (u64::from(grade).pow(2) * 3 + 16).min(most_area);
            tries = MOST_PUZZLE_TRIES;
        }
        let mut cells_made = 0;
        let mut misses = Misses::default();
        for _ in 0..tries {
            if sizing == Sizing::Choose {
                (recipe.rows, recipe.cols) = self.size_for(area);
            }
            let mut was_too_hard = false;
            match recipe.generate() {
                Ok(maze) => match misses.compare(&maze, grade)? {
                    Some(Ordering::Equal) => return Ok(maze),
                    ordering => was_too_hard = ordering == Some(Ordering::Greater),
                },
                // Too small for its mask or its items: another seed or a larger size may do.
                Err(error)
                    if matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::Invalid) =>
                {
                    misses.last_error = Some(error);
                }
                Err(error) => return Err(error),
            }
            area = if was_too_hard { area * 7 / 8 } else { (area * 8 / 7 + 1).min(most_area) };
            recipe.seed = seeds.word() >> 32;
            cells_made += recipe.carving_grid()?.cell_count();
            if cells_made > MOST_CELLS {
                break;
            }
        }
        Err(misses.into_error(grade)?)
    }

    /// An area that is within the limits on states, with room for rounding the sides.
    fn most_puzzle_area(&self) -> u64 {
        let room = limits::MAX_STATES >> (self.nectar + self.keys);
        let cells = if self.spider { room.isqrt() } else { room.min(2500) };
        if self.is_blocks() { cells / 6 } else { cells * 9 / 10 }
    }

    /// Rows and columns in this recipe's proportions, for about `area` cells.
    fn size_for(&self, area: u64) -> (u32, u32) {
        let (rows, cols) = (u64::from(self.rows), u64::from(self.cols));
        let floor_area = area / u64::from(self.floors);
        let side =
            |own: u64, other: u64| (floor_area * own / other).isqrt().clamp(3, LONGEST_SIDE) as u32;
        match (self.shape, self.is_blocks()) {
            // A circle of r rings has about 3r² cells.
            (Shape::Circle, _) => (side(1, 3), side(1, 3)),
            (_, true) => (2 * side(rows, cols) + 1, 2 * side(cols, rows) + 1),
            (_, false) => (side(rows, cols), side(cols, rows)),
        }
    }
}

/// What the tries so far gave, to word the refusal.
#[derive(Default)]
struct Misses {
    /// The grades of the mazes with no items, which cost nothing to work out.
    grades: Vec<u8>,
    /// Of the mazes with items, those with the fewest and the most points by a quick estimate.
    /// Only these two are graded exactly.
    easiest: Option<(u64, Maze)>,
    hardest: Option<(u64, Maze)>,
    last_error: Option<Error>,
}

impl Misses {
    /// Compares a maze's grade with `grade`, and takes note of the maze. `None` if it has no route.
    fn compare(&mut self, maze: &Maze, grade: u8) -> Result<Option<Ordering>, Error> {
        if !is_graded_by_walls(maze) {
            let found = effort(maze)?.map(|effort| effort.grade());
            self.grades.extend(found);
            return Ok(found.map(|found| found.cmp(&grade)));
        }
        let Some(grader) = Grader::new(maze)? else { return Ok(None) };
        let Some(estimate) = grader.at_most() else { return Ok(None) };
        if maze.items.is_empty() {
            self.grades.push(estimate.grade());
            return Ok(Some(estimate.grade().cmp(&grade)));
        }
        if self.easiest.as_ref().is_none_or(|(points, _)| estimate.points < *points) {
            self.easiest = Some((estimate.points, maze.clone()));
        }
        if self.hardest.as_ref().is_none_or(|(points, _)| estimate.points > *points) {
            self.hardest = Some((estimate.points, maze.clone()));
        }
        Ok(grader.compare(grade))
    }

    /// The refusal. It fails itself if memory is short.
    fn into_error(self, grade: u8) -> Result<Error, Error> {
        let mut grades = self.grades;
        for (_, maze) in self.easiest.iter().chain(&self.hardest) {
            grades.extend(effort(maze)?.map(|effort| effort.grade()));
        }
        if let Some(error) = self.last_error.filter(|_| grades.is_empty()) {
            return Ok(error);
        }
        Ok(refusal!(
            GradeNotFound,
            "difficulty-unreachable",
            grade = grade,
            least = grades.iter().min().unwrap_or(&1),
            most = grades.iter().max().unwrap_or(&1)
        )
        .with_remedy("other-size"))
    }
}
