//! Cells and moves as Python numbers them.

use mazewing_core::rules::Move;
use mazewing_core::{Cell, Grid, Position, Way};

/// Row, column and floor.
pub type Triple = (u32, u32, u32);

/// In the order of `mazewing.ACTIONS`.
pub const ACTIONS: [Move; 5] = [
    Move::Go(Way::NORTH),
    Move::Go(Way::EAST),
    Move::Go(Way::SOUTH),
    Move::Go(Way::WEST),
    Move::Wait,
];

/// The place of a move in [`ACTIONS`], which holds every move on one floor of squares.
pub fn action_number(action: Move) -> u8 {
    ACTIONS.iter().take_while(|&&other| other != action).count() as u8
}

pub fn position((row, col, floor): Triple) -> Position {
    Position::new(row, col).on_floor(floor)
}

/// The numbers of each cell, one after another. The floor comes only if there are several.
pub fn coordinates(grid: &Grid, cells: impl IntoIterator<Item = Cell>) -> Vec<i32> {
    let mut numbers = Vec::new();
    for cell in cells {
        let at = grid.position(cell);
        numbers.extend([at.row as i32, at.col as i32]);
        if grid.floors() > 1 {
            numbers.push(at.floor as i32);
        }
    }
    numbers
}
