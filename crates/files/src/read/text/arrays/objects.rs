//! Thin-walled mazes in JSON that has the four sides of each cell, as programs for the web store
//! them.

use mazewing_core::phrase;
use serde_json::Value;

use crate::Error;
use crate::read::parsed::ParsedMaze;
use crate::read::sides;
use crate::read::sides::{EAST, NORTH, SOUTH, WEST};
use crate::read::text::blocks::bitmasks;
use crate::read::text::header::Header;
use crate::read::text::symbol_grid::SymbolGrid;

/// Parsed JSON takes many times the room of its text.
const MOST_BYTES: usize = 100_000_000;
const NAMES: [(u8, [&str; 5]); 4] = [
    (NORTH, ["top", "north", "up", "n", "t"]),
    (EAST, ["right", "east", "right", "e", "r"]),
    (SOUTH, ["bottom", "south", "down", "s", "b"]),
    (WEST, ["left", "west", "left", "w", "l"]),
];

/// The sides that a cell sets. They are in the file's own order unless it names them.
#[derive(Clone, Copy)]
struct Sides {
    bits: u8,
    are_named: bool,
}

pub(crate) fn read(text: &str, header: &Header) -> Result<Option<ParsedMaze>, Error> {
    if text.len() > MOST_BYTES || !may_have_sides(text) {
        return Ok(None);
    }
    let Some(rows) = serde_json::from_str(text).ok().as_ref().and_then(find_rows) else {
        return Ok(None);
    };
    if !rows[0][0].are_named {
        let mut sheet = SymbolGrid::new(false);
        for row in &rows {
            row.iter().for_each(|cell| sheet.push_field(&cell.bits.to_string()));
            sheet.end_row(1);
        }
        return bitmasks::read(&sheet, header);
    }
    // Some authors set the sides that are open, and the border tells which.
    let set_above = rows[0].iter().filter(|cell| cell.bits & NORTH != 0).count();
    let set_beside = rows.iter().filter(|row| row[0].bits & WEST != 0).count();
    let flip = if (set_above + set_beside) * 2 > rows.len() + rows[0].len() { 0 } else { 0b1111 };
    let note = phrase!("read-sides");
    let mut parsed =
        sides::parse(rows.len(), rows[0].len(), note, |row, col| rows[row][col].bits ^ flip)?;
    header.state_ends(&mut parsed, 0, None);
    Ok(Some(parsed))
}

/// Spares plain lists of rows the parse: cells are objects in a list, or lists three deep.
fn may_have_sides(text: &str) -> bool {
    let head: String =
        text.chars().filter(|symbol| !symbol.is_whitespace()).take(1 << 16).collect();
    head.starts_with(['[', '{']) && (head.contains("[{") || head.contains("[[["))
}

fn find_rows(value: &Value) -> Option<Vec<Vec<Sides>>> {
    let is_grid = |rows: &Vec<Vec<Sides>>| {
        rows.len() >= 2 && rows[0].len() >= 2 && rows.iter().all(|row| row.len() == rows[0].len())
    };
    match value {
        Value::Array(list) => {
            let nested = list
                .iter()
                .map(|row| row.as_array()?.iter().map(sides_of).collect())
                .collect::<Option<_>>();
            let placed = || {
                list.iter().flat_map(|item| {
                    item.as_array().map_or(std::slice::from_ref(item), Vec::as_slice)
                })
            };
            by_position(placed()).or(nested).filter(is_grid)
        }
        Value::Object(members) => members.values().find_map(find_rows),
        _ => None,
    }
}

/// Cells that say where they are, whether the lists run along rows or along columns.
fn by_position<'a>(cells: impl Iterator<Item = &'a Value>) -> Option<Vec<Vec<Sides>>> {
    let number =
        |cell: &Value, names: [&str; 2]| names.iter().find_map(|&name| cell.get(name)?.as_u64());
    let placed = |cell| {
        Some((
            number(cell, ["row", "y"])?,
            number(cell, ["col", "x"]).or(number(cell, ["column"; 2]))?,
            sides_of(cell)?,
        ))
    };
    let mut cells: Vec<_> = cells.map(placed).collect::<Option<_>>()?;
    cells.sort_by_key(|&(row, col, _)| (row, col));
    let &(top, left, _) = cells.first()?;
    let rows = cells.chunk_by(|one, other| one.0 == other.0).zip(0..).map(|(cells, index)| {
        let is_at =
            |row: u64, col: u64, at: u64| row - top == index && col.checked_sub(left) == Some(at);
        cells
            .iter()
            .zip(0..)
            .map(|(&(row, col, sides), at)| is_at(row, col, at).then_some(sides))
            .collect()
    });
    rows.collect()
}

fn sides_of(cell: &Value) -> Option<Sides> {
    let is_set = |value: &Value| {
        value.as_bool().or(value.as_u64().filter(|&number| number < 2).map(|number| number == 1))
    };
    match cell {
        Value::Array(four) if four.len() == 4 => {
            let bits = four
                .iter()
                .try_fold(0, |bits, value| Some(bits << 1 | u8::from(is_set(value)?)))?;
            Some(Sides { bits, are_named: false })
        }
        Value::Object(members) => {
            let side = |&(bit, names): &(u8, [&str; 5])| {
                let is_named = |key: &str| {
                    names.contains(&key.to_lowercase().replace("wall", "").trim_matches('_'))
                };
                Some(
                    bit * u8::from(
                        members
                            .iter()
                            .find_map(|(key, value)| is_set(value).filter(|_| is_named(key)))?,
                    ),
                )
            };
            let own = NAMES
                .iter()
                .map(side)
                .sum::<Option<u8>>()
                .map(|bits| Sides { bits, are_named: true });
            own.or_else(|| members.values().find_map(sides_of))
        }
        _ => None,
    }
}
