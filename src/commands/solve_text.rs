//! A solved maze as text for a terminal.

use anyhow::Result;
use mazewing_core::{Cell, Maze};
use mazewing_files::{Format, WriteOptions, to_text};

/// A maze that takes more characters across or down than this gets only the summary.
const MOST_CHARACTERS: u32 = 250;
const ICE: char = '~';
const SPIDER: char = 'X';

/// The maze with the route of `options`, unless text cannot show it.
pub fn picture(maze: &Maze, options: &WriteOptions) -> Result<Option<String>> {
    let (format, across, down) =
        if maze.is_blocks() { (Format::Blocks, 1, 1) } else { (Format::Unicode, 4, 2) };
    let fits = (maze.grid().cols() * across).max(maze.grid().rows() * down) <= MOST_CHARACTERS;
    if !fits || !format.holds(maze) {
        return Ok(None);
    }
    let text = to_text(maze, format, options)?;
    if !maze.has_rules() && !maze.has_terrain() {
        return Ok(Some(text));
    }
    // No text format holds these things, but without them the route would make no sense.
    let mut lines: Vec<Vec<char>> = text.lines().map(|line| line.chars().collect()).collect();
    for cell in maze.grid().cells() {
        let at = maze.grid().position(cell);
        let line = &mut lines[(at.row * down + 1) as usize];
        let shown = line.get_mut((at.col * across + across / 2) as usize);
        // The route gives way only to what it must be seen beside.
        let is_prominent = maze.portal_pair(cell).is_some() || maze.spider() == Some(cell);
        if let Some(shown) = shown.filter(|shown| **shown == ' ' || is_prominent) {
            *shown = symbol(maze, cell).unwrap_or(*shown);
        }
    }
    let lines = lines.iter().map(String::from_iter).chain([legend(maze)]);
    Ok(Some(lines.map(|line| line + "\n").collect()))
}

fn symbol(maze: &Maze, cell: Cell) -> Option<char> {
    match (maze.portal_pair(cell), maze.cost(cell)) {
        _ if maze.spider() == Some(cell) => Some(SPIDER),
        (Some(pair), _) => Some(char::from(b'a' + pair as u8)),
        _ if maze.is_ice(cell) => Some(ICE),
        (_, 1) => None,
        (_, cost) => Some(char::from_digit(cost.into(), 10).unwrap_or('+')),
    }
}

fn legend(maze: &Maze) -> String {
    let entries = [
        maze.has_ice().then(|| format!("{ICE} is ice")),
        maze.portals().first().map(|_| "small letters are portals".into()),
        maze.spider().map(|_| format!("{SPIDER} is the spider")),
        maze.has_terrain().then(|| "digits are costs, and + is more than 9".into()),
    ];
    entries.into_iter().flatten().collect::<Vec<_>>().join("; ")
}
