//! Telling a maze with no frame, in our own digits, from a maze that has 0 for wall.
//!
//! A garden or a cave has no frame, and its road often runs nearly all round its edge. Written with
//! 0 for road, that looks like the frame of a maze with 0 for wall, and the hedges look like its
//! corridors. The marks of the ends, 2 and 3, usually show which it is.

use mazewing_core::{Maze, Position};

use crate::read::text::symbol_grid::{Symbol, SymbolGrid};
use crate::{gaps, limits};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum IsUnframed {
    No,
    /// The only sign is that it would have no route if it were framed.
    Probably,
    Yes,
}

/// Judges a grid in which `zero` seems to frame corridors of `one`.
pub(crate) fn is_unframed(sheet: &SymbolGrid, one: Symbol, zero: Symbol) -> IsUnframed {
    let mark = |name| sheet.places(sheet.find(name)?).next();
    let (Some(start), Some(goal)) = (mark("2"), mark("3")) else { return IsUnframed::No };
    let rows = limits::side(sheet.row_count());
    let cols = limits::side(sheet.width());
    let at = |row: u32, col: u32| sheet.at(row as usize, col as usize);
    let measures_with_walls_of = |wall| {
        let mut maze = Maze::from_blocks(rows, cols, |row, col| at(row, col) == wall).ok()?;
        maze.set_start(maze.locate(start).ok()?);
        maze.set_goal(maze.locate(goal).ok()?);
        maze.measure().ok()
    };
    let [Some(unframed), Some(framed)] = [one, zero].map(measures_with_walls_of) else {
        return IsUnframed::No;
    };

    // A framed maze has no end where its walls meet, and with both ends marked needs no more gaps.
    let is_on_post = |end: Position| end.row.is_multiple_of(2) && end.col.is_multiple_of(2);
    let has_spare_gap = gaps::border(rows, cols).any(|place| at(place.row, place.col) == one);
    let has_odd_frame = is_on_post(start) || is_on_post(goal) || has_spare_gap;

    // A garden has a loop, and a hedge wherever the row and the column are both odd, but for one
    // that may be opened to make the loop. If it were framed, the ends would mostly stand there.
    let odd = |side: u32| (1..side).step_by(2);
    let hedges = odd(rows).flat_map(|row| odd(cols).map(move |col| at(row, col)));
    let missing: Vec<Symbol> = hedges.filter(|&symbol| symbol != one).take(2).collect();
    let is_garden = unframed.loops > 0 && (missing.is_empty() || missing == [zero]);

    let has_route_if_framed = framed.moves.is_some();
    if unframed.regions > 1 || (has_route_if_framed && !(is_garden && has_odd_frame)) {
        IsUnframed::No
    } else if has_odd_frame {
        IsUnframed::Yes
    } else {
        IsUnframed::Probably
    }
}
