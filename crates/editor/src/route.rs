//! Drawing the route that a maze is to be generated around.

use std::collections::HashSet;

use mazewing_core::Cell;
use mazewing_game::Draft;

use crate::grid::is_inside;
use crate::picking::{neighbours, walk};

/// A drag back over this many cells rubs them out. Touching the route anywhere earlier must not
/// undo it all.
const RUBS_OUT: usize = 3;
/// How far a drag is followed round a corner that it cut.
const CATCHES_UP: usize = 3;

/// A press: begins the route, cuts it back to `cell`, or leads it there.
pub fn press(draft: &mut Draft, cell: Cell) {
    lead(draft, cell, usize::MAX, usize::MAX);
}

pub fn drag(draft: &mut Draft, cell: Cell) {
    lead(draft, cell, RUBS_OUT, CATCHES_UP);
}

fn lead(draft: &mut Draft, to: Cell, most_back: usize, most_on: usize) {
    if !is_inside(draft, to) {
        return;
    }
    let route = draft.route.clone();
    let grid = draft.maze.grid();
    let Some((&head, earlier)) = route.split_last() else { return draft.route = [to].into() };
    if let Some(back) = route.iter().rev().position(|&cell| cell == to) {
        if back <= most_back {
            draft.route = route[..route.len() - back].into();
        }
        return;
    }
    let mut taken: HashSet<Cell> = route.iter().copied().collect();
    if draft.maze.is_blocks() {
        // Two stretches side by side would have no block between them.
        taken.extend(earlier.iter().flat_map(|&cell| neighbours(grid, cell)).map(|(_, next)| next));
    }
    let is_free = |cell| is_inside(draft, cell) && !taken.contains(&cell);
    if let Some(more) =
        is_free(to).then(|| walk(grid, head, most_on, is_free, |cell| cell == to)).flatten()
    {
        draft.route = route.iter().copied().chain(more).collect();
    }
}
