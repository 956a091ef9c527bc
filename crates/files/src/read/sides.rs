//! Thin-walled mazes that are given as the four sides of each cell.

use mazewing_core::internal::{Phrase, Plane};
use mazewing_core::{Grid, Maze, Position, Shape, phrase};

use super::parsed::ParsedMaze;
use crate::{Error, limits};

pub(crate) const NORTH: u8 = 1;
pub(crate) const EAST: u8 = 2;
pub(crate) const SOUTH: u8 = 4;
pub(crate) const WEST: u8 = 8;

/// Builds a maze from the sides that `walls(row, col)` says are walled. Where two cells disagree,
/// the wall stands.
pub(crate) fn parse(
    rows: usize,
    cols: usize,
    note: Phrase,
    walls: impl Fn(usize, usize) -> u8,
) -> Result<ParsedMaze, Error> {
    let grid = Grid::new(Shape::Square, limits::side(rows), limits::side(cols))?;
    let mut parsed = ParsedMaze::new(Maze::walled(grid)?, note);
    let mut disagreement = None;
    for row in 0..rows {
        let (mut east, mut south) = (vec![0; cols.div_ceil(64)], vec![0; cols.div_ceil(64)]);
        for col in 0..cols {
            let own = walls(row, col);
            let place = Position::new(row as u32, col as u32);
            let mut join = |words: &mut [u64], here: u8, there: u8| {
                words[col / 64] |= u64::from(here | there == 0) << (col % 64);
                disagreement = disagreement.or(((here == 0) != (there == 0)).then_some(place));
            };
            if col + 1 < cols {
                join(&mut east, own & EAST, walls(row, col + 1) & WEST);
            }
            if row + 1 < rows {
                join(&mut south, own & SOUTH, walls(row + 1, col) & NORTH);
            }
            let outer = [
                (NORTH, row == 0),
                (WEST, col == 0),
                (EAST, col + 1 == cols),
                (SOUTH, row + 1 == rows),
            ];
            if outer.iter().any(|&(side, is_outer)| is_outer && own & side == 0) {
                parsed.openings.push(place);
            }
        }
        parsed.reading.maze.open_row(Plane::East, row as u32, &east);
        parsed.reading.maze.open_row(Plane::South, row as u32, &south);
    }
    if let Some(place) = disagreement {
        parsed.warn(phrase!("one-sided-wall", place = place));
    }
    Ok(parsed)
}
