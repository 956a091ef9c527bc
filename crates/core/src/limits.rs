//! The sizes past which work is refused.

use crate::Error;
use crate::error::refusal;
use crate::phrase::grouped;

/// The most rows, or columns.
pub const MAX_SIDE: u32 = 10_000_000;
/// The most cells of a square maze with one floor.
pub const MAX_SQUARE_CELLS: u64 = 2_000_000_000;
/// The most cells of any other maze.
pub const MAX_CELLS: u64 = 200_000_000;
/// The most cells of a maze that is written a row at a time and never held.
pub const MAX_STREAMED_CELLS: u64 = 100_000_000_000;
/// The most floors.
pub const MAX_FLOORS: u32 = 64;
/// The most dots of a [`Mask`](crate::Mask).
pub const MAX_MASK_DOTS: u64 = 25_000_000;
/// The most drops of nectar. Finding the best order to gather them takes twice as long with each.
pub const MAX_NECTAR: usize = 12;
/// The most gates.
pub const MAX_GATES: usize = 32;
/// The most cells of a maze with nectar or keys.
pub const MAX_CELLS_WITH_ITEMS: u64 = 1_100_000;
/// The most pairs of portals.
pub const MAX_PORTAL_PAIRS: usize = 8;
/// The most cells of a maze with ice or portals.
pub const MAX_CELLS_WITH_RULES: u64 = 250_000;
/// The most states of a maze with ice, portals or the spider, which keeps the search for par under
/// a second. They count as its cells; times its cells again with the spider; and times two for each
/// key and each drop of nectar.
pub const MAX_STATES: u64 = 2_000_000;
/// The most cells of a maze with terrain.
pub const MAX_CELLS_WITH_TERRAIN: u64 = 25_000_000;
/// The greatest weight of a heuristic.
pub const MAX_HEURISTIC_WEIGHT: f64 = 100.0;
/// The most cells of a maze whose share code holds its walls.
pub const MAX_CELLS_IN_CODE: u64 = 250_000;

pub(crate) fn check_sides(rows: u32, cols: u32, least: u32) -> Result<(), Error> {
    if rows.min(cols) < least {
        return Err(refusal!(Invalid, "side-too-short", rows = rows, cols = cols, least = least));
    }
    if rows.max(cols) > MAX_SIDE {
        return Err(refusal!(
            Limit,
            "side-too-long",
            side = grouped(rows.max(cols).into()),
            most = grouped(MAX_SIDE.into())
        ));
    }
    Ok(())
}

pub(crate) fn check_floors(floors: u32) -> Result<(), Error> {
    match floors {
        1..=MAX_FLOORS => Ok(()),
        _ => Err(refusal!(Limit, "bad-floors", most = MAX_FLOORS)),
    }
}
