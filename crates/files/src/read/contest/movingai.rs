//! The maps of the MovingAI pathfinding benchmarks.

use mazewing_core::internal::{Plane, grouped};
use mazewing_core::{Maze, phrase};

use crate::error::failure;
use crate::read::parsed::ParsedMaze;
use crate::read::text::lines::Lines;
use crate::read::text::symbols::shown;
use crate::{Error, ReadOptions, limits};

/// Ground, ground, and swamp.
const PASSABLE: &str = ".GS";
/// Out of bounds, out of bounds, trees, and water, which cannot be entered from land.
const BLOCKED: &str = "@OTW";

pub(crate) fn read(lines: &Lines, options: &ReadOptions) -> Result<Option<ParsedMaze>, Error> {
    let Some((rows, cols, first)) = header(lines) else { return Ok(None) };
    let rest = lines.filled().skip_while(|&(index, _)| index < first);
    let next_map = rest.clone().find(|(_, line)| line.starts_with("type ")).map(|(index, _)| index);
    let body = rest.take_while(|&(index, _)| Some(index) != next_map);
    let found = body.clone().count();
    if found as u64 != rows {
        return Err(failure!(
            Malformed,
            "map-height",
            rows = grouped(rows),
            found = grouped(found as u64)
        ));
    }
    if let Some((index, line)) = body.clone().find(|(_, line)| line.chars().count() as u64 != cols)
    {
        let cols = grouped(cols);
        let found = grouped(line.chars().count() as u64);
        let error = failure!(Malformed, "map-width", cols = cols, found = found);
        return Err(error.at_line(index + 1));
    }

    let is_road = |terrain: char| match &options.wall {
        Some(wall) => Some(wall.contains(terrain) == options.invert),
        None if PASSABLE.contains(terrain) => Some(!options.invert),
        None => BLOCKED.contains(terrain).then_some(options.invert),
    };
    let ascii: [Option<bool>; 128] = std::array::from_fn(|code| is_road(char::from(code as u8)));
    let mut maze = Maze::solid(limits::side(found), limits::side(cols as usize))?;
    let mut words = vec![0; cols.div_ceil(64) as usize];
    for ((index, line), row) in body.zip(0..) {
        words.fill(0);
        for (col, terrain) in line.chars().enumerate() {
            let road = ascii.get(terrain as usize).copied().unwrap_or_else(|| is_road(terrain));
            words[col / 64] |=
                u64::from(road.ok_or_else(|| unknown_terrain(terrain).at_line(index + 1))?)
                    << (col % 64);
        }
        maze.open_row(Plane::Open, row, &words);
    }
    let mut parsed = ParsedMaze::new(maze, phrase!("read-movingai"));
    if let Some(index) = next_map {
        parsed.warn_left_out(index);
    }
    Ok(Some(parsed))
}

/// The height, the width, and the index of the line after the header.
fn header(lines: &Lines) -> Option<(u64, u64, usize)> {
    let (mut rows, mut cols) = (None, None);
    for (index, line) in lines.filled().take(16) {
        let (name, value) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        if name.eq_ignore_ascii_case("height") {
            rows = value.trim().parse().ok();
        } else if name.eq_ignore_ascii_case("width") {
            cols = value.trim().parse().ok();
        } else if line.eq_ignore_ascii_case("map") {
            return Some((rows?, cols?, index + 1));
        }
    }
    None
}

fn unknown_terrain(terrain: char) -> Error {
    failure!(Ambiguous, "map-terrain", symbol = shown(&terrain.to_string()))
        .with_remedy("name-walls")
}
