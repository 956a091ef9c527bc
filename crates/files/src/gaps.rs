//! Openings in the border of a block maze.

use mazewing_core::{Maze, Position};

/// One opening, however wide, by its first and last square in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Gap {
    pub first: Position,
    pub last: Position,
}

impl Gap {
    pub fn at(place: Position) -> Self {
        Self { first: place, last: place }
    }

    pub fn contains(self, place: Position) -> bool {
        let (left, right) = (self.first.col.min(self.last.col), self.first.col.max(self.last.col));
        (self.first.row..=self.last.row).contains(&place.row) && (left..=right).contains(&place.col)
    }
}

/// The squares of the border, each once, clockwise from the top left.
pub(crate) fn border(rows: u32, cols: u32) -> impl Iterator<Item = Position> + Clone {
    let (rows, cols) = if rows.min(cols) == 0 { (0, 0) } else { (rows, cols) };
    let top = (0..cols).map(|col| (0, col));
    let right = (1..rows).map(move |row| (row, cols - 1));
    let bottom = (0..if rows > 1 { cols - 1 } else { 0 }).rev().map(move |col| (rows - 1, col));
    let left = (1..if cols > 1 { rows - 1 } else { 0 }).rev().map(|row| (row, 0));
    top.chain(right).chain(bottom).chain(left).map(Position::from)
}

/// The gaps in reading order. A border that is open for long stretches is no frame, and has none.
pub(crate) fn of_blocks(maze: &Maze) -> Vec<Gap> {
    let grid = maze.grid();
    let is_open = |place: Position| grid.cell(place).is_some_and(|cell| maze.is_open(cell));
    let ring = border(grid.rows(), grid.cols());
    let Some(first_wall) = ring.clone().position(|place| !is_open(place)) else {
        return Vec::new();
    };

    let (mut gaps, mut in_gap) = (Vec::<Gap>::new(), false);
    let (mut open, mut all) = (0, 0);
    for place in ring.clone().skip(first_wall).chain(ring.take(first_wall)) {
        let was_in_gap = std::mem::replace(&mut in_gap, is_open(place));
        match gaps.last_mut() {
            Some(gap) if in_gap && was_in_gap => {
                *gap = Gap { first: gap.first.min(place), last: gap.last.max(place) }
            }
            _ if in_gap => gaps.push(Gap::at(place)),
            _ => {}
        }
        open += usize::from(in_gap);
        all += 1;
    }
    if open > gaps.len() && open * 4 > all {
        return Vec::new();
    }
    gaps.sort();
    gaps
}

/// Where the classic format has its entrance and its exit.
pub(crate) fn classic_ends(rows: u32, cols: u32) -> Option<(Position, Position)> {
    (rows >= 2).then(|| (Position::new(1, 0), Position::new(rows - 2, cols - 1)))
}
