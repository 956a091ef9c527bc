//! Where a micromouse contest starts and ends, whatever format its maze comes in.

use mazewing_core::{Maze, Position, Way, phrase};

use super::parsed::{Ends, ParsedMaze};

/// The side of a classic maze, and of a half-size one.
pub(crate) const SIDES: [usize; 2] = [16, 32];

/// From the bottom left to the centre, unless the file has said otherwise.
pub(crate) fn state_usual_ends(parsed: &mut ParsedMaze) {
    parsed.stated.fill_from(usual_ends(&parsed.reading.maze));
}

/// For a drawing that does not say what it is. It is surely a contest's if its start cell has one
/// way out and its centre is an open room, as the rules demand.
pub(crate) fn state_ends_if_contest_size(parsed: &mut ParsedMaze) {
    let maze = &parsed.reading.maze;
    let grid = parsed.reading.maze.grid();
    let side = grid.rows();
    if !SIDES.contains(&(side as usize)) || grid.cols() != side {
        return;
    }
    let exits = |row, col| grid.cell((row, col)).map(|cell| maze.exits(cell)).unwrap_or_default();
    let leads = |at: u32, ways: [Way; 2]| ways.iter().all(|&way| exits(at, at).contains(way));
    let is_by_the_rules = exits(side - 1, 0).len() == 1
        && leads(side / 2 - 1, [Way::EAST, Way::SOUTH])
        && leads(side / 2, [Way::WEST, Way::NORTH]);
    let doubt = phrase!("micromouse-guessed").with_remedy("choose-ends");
    parsed.stated.fill_from(usual_ends(maze).doubted((!is_by_the_rules).then_some(doubt)));
}

fn usual_ends(maze: &Maze) -> Ends {
    let (rows, cols) = (maze.grid().rows(), maze.grid().cols());
    let middle = |side: u32| (side - 1) / 2..=side / 2;
    let centre = middle(rows).flat_map(|row| middle(cols).map(move |col| Position::new(row, col)));
    let note = phrase!("ends-micromouse");
    Ends::new(Position::new(rows - 1, 0), centre, note)
}
