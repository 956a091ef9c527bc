//! Mazes with a line for each cell: micromouse `.num` files, and the CSV of pyamaze.

use mazewing_core::internal::{Phrase, grouped};
use mazewing_core::{Position, phrase};

use crate::Error;
use crate::error::failure;
use crate::read::micromouse_ends;
use crate::read::parsed::{Ends, ParsedMaze};
use crate::read::sides;
use crate::read::sides::{EAST, NORTH, SOUTH, WEST};
use crate::read::text::lines::Lines;

/// A cell's two coordinates as the file has them, and the sides that its four flags set.
type Entry = (usize, usize, u8);

const UNLISTED: u8 = u8::MAX;

pub(crate) fn read(lines: &Lines) -> Result<Option<ParsedMaze>, Error> {
    let mut listed = lines.filled().filter(|(_, line)| !line.starts_with('#')).peekable();
    if let Some(order) = listed.peek().and_then(|(_, line)| pyamaze_order(line)) {
        return read_pyamaze(listed.skip(1), order).map(Some);
    }
    // Six columns of a block maze look the same, but there no coordinate passes 3 and pairs repeat.
    let order = [NORTH, EAST, SOUTH, WEST];
    let head: Vec<Entry> =
        listed.clone().take(64).map_while(|(_, line)| entry(line, order)).collect();
    let is_distinct = (1..head.len())
        .all(|at| head[..at].iter().all(|other| (other.0, other.1) != (head[at].0, head[at].1)));
    let counts_far = head.iter().any(|entry| entry.0.max(entry.1) > 3);
    let is_walled = head
        .iter()
        .all(|&(x, y, walls)| (x > 0 || walls & WEST != 0) && (y > 0 || walls & SOUTH != 0));
    let is_spaced = listed.peek().is_some_and(|(_, line)| !line.contains(','));
    if head.len() < 4 || !is_distinct || !(counts_far || (is_walled && is_spaced)) {
        return Ok(None);
    }
    let note = phrase!("read-num");
    let mut parsed =
        assemble(listed, note, |line| entry(line, order).map(|(x, y, walls)| (y, x, walls)), true)?;
    micromouse_ends::state_usual_ends(&mut parsed);
    Ok(Some(parsed))
}

/// The order of the sides in a heading such as `cell,E,W,N,S`.
fn pyamaze_order(heading: &str) -> Option<[u8; 4]> {
    let mut names =
        heading.split([',', ';', '\t']).map(|name| name.trim().trim_matches('"').trim());
    names.next().filter(|name| name.eq_ignore_ascii_case("cell"))?;
    let side = |name| {
        [("N", NORTH), ("E", EAST), ("S", SOUTH), ("W", WEST)]
            .into_iter()
            .find(|side| side.0 == name)
    };
    let order: Vec<u8> = names.map_while(side).map(|side| side.1).collect();
    order.try_into().ok()
}

/// Here a set flag is a passage, rows and columns count from 1, and a route runs from the last cell
/// to the first.
fn read_pyamaze<'a>(
    listed: impl Iterator<Item = (usize, &'a str)> + Clone,
    order: [u8; 4],
) -> Result<ParsedMaze, Error> {
    let cell = |line: &str| {
        let (row, col, passages) = entry(line, order)?;
        Some((row.checked_sub(1)?, col.checked_sub(1)?, !passages & 15))
    };
    let mut parsed = assemble(listed, phrase!("read-pyamaze"), cell, false)?;
    let grid = parsed.reading.maze.grid();
    let note = phrase!("ends-pyamaze");
    parsed.stated =
        Ends::new(Position::new(grid.rows() - 1, grid.cols() - 1), [Position::new(0, 0)], note);
    Ok(parsed)
}

fn entry(line: &str, order: [u8; 4]) -> Option<Entry> {
    let fields = line.split(|symbol: char| symbol.is_whitespace() || ",;()\"".contains(symbol));
    let mut numbers =
        fields.filter(|field| !field.is_empty()).map(|field| field.parse::<u32>().ok());
    let (first, second) = (numbers.next()??, numbers.next()??);
    let mut sides = 0;
    for side in order {
        sides |= side * numbers.next()?.filter(|&flag| flag <= 1)? as u8;
    }
    numbers.next().is_none().then_some((first as usize, second as usize, sides))
}

/// `cell` gives the row, column and walls of a line. Every cell must be listed once.
fn assemble<'a>(
    listed: impl Iterator<Item = (usize, &'a str)> + Clone,
    note: Phrase,
    cell: impl Fn(&str) -> Option<Entry>,
    rows_count_up: bool,
) -> Result<ParsedMaze, Error> {
    let mut rows = 1u64;
    let mut cols = 1u64;
    let mut count = 0;
    for (index, line) in listed.clone() {
        let (row, col, _) =
            cell(line).ok_or_else(|| failure!(Malformed, "bad-cell-line").at_line(index + 1))?;
        rows = rows.max(row as u64 + 1);
        cols = cols.max(col as u64 + 1);
        count += 1;
    }
    if rows.saturating_mul(cols) > count {
        return Err(failure!(
            Malformed,
            "cells-missing",
            rows = grouped(rows),
            cols = grouped(cols),
            count = grouped(count)
        ));
    }
    let (rows, cols) = (rows as usize, cols as usize);
    let mut walls = vec![UNLISTED; rows * cols];
    for (index, (row, col, sides)) in listed.filter_map(|(index, line)| Some((index, cell(line)?)))
    {
        let row = if rows_count_up { rows - 1 - row } else { row };
        if std::mem::replace(&mut walls[row * cols + col], sides) != UNLISTED {
            return Err(failure!(Malformed, "cell-repeated").at_line(index + 1));
        }
    }
    sides::parse(rows, cols, note, |row, col| walls[row * cols + col])
}
