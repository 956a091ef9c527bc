//! Finding a maze of a given difficulty.

use super::difficulty::{effort, typical_points};
use crate::error::refusal;
use crate::random::{Rng, Stream};
use crate::{Error, ErrorKind, Maze, Recipe, Shape};

const MOST_TRIES: u32 = 600;
/// The search stops early once it has made this many cells in all.
const MOST_CELLS: u64 = 12_000_000;
const LONGEST_SIDE: u64 = 400;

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
        let (mut seeds, mut recipe) = (Rng::new(self.seed, Stream::Search), self.clone());
        // About how many cells to have; a backtracker's maze earns some 0.6 points for each.
        let mut area = typical_points(grade) * 5 / 3 + 20;
        let (mut cells_made, mut grades_seen, mut failure) = (0, Vec::new(), None);
        for _ in 0..MOST_TRIES {
            if sizing == Sizing::Choose {
                (recipe.rows, recipe.cols) = self.size_for(area);
            }
            let found = match recipe.generate() {
                Ok(maze) => match effort(&maze)?.map(|effort| effort.grade()) {
                    Some(found) if found == grade => return Ok(maze),
                    found => found,
                },
                // Too small for its mask or its items: another seed or a larger size may do.
                Err(error)
                    if matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::Invalid) =>
                {
                    failure = Some(error);
                    None
                }
                Err(error) => return Err(error),
            };
            grades_seen.extend(found);
            area = if found > Some(grade) {
                area * 7 / 8
            } else {
                (area * 8 / 7 + 1).min(LONGEST_SIDE.pow(2))
            };
            recipe.seed = seeds.word() >> 32;
            cells_made += recipe.carving_grid()?.cell_count();
            if cells_made > MOST_CELLS {
                break;
            }
        }
        match (grades_seen.iter().min(), grades_seen.iter().max(), failure) {
            (None, _, Some(error)) => Err(error),
            (least, most, _) => Err(refusal!(
                GradeNotFound,
                "difficulty-unreachable",
                grade = grade,
                least = least.unwrap_or(&1),
                most = most.unwrap_or(&1)
            )
            .with_remedy("other-size")),
        }
    }

    /// Rows and columns in this recipe's proportions, for about `area` cells.
    fn size_for(&self, area: u64) -> (u32, u32) {
        let (rows, cols, area) =
            (u64::from(self.rows), u64::from(self.cols), area / u64::from(self.floors));
        let side =
            |long: u64, short: u64| (area * long / short).isqrt().clamp(3, 4 * LONGEST_SIDE) as u32;
        match (self.shape, self.is_blocks()) {
            (Shape::Circle, _) => (side(1, 3), side(1, 3)),
            (_, true) => (2 * side(rows, cols) + 1, 2 * side(cols, rows) + 1),
            (_, false) => (side(rows, cols), side(cols, rows)),
        }
    }
}
