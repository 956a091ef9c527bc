//! The sections that end a packed maze of version 2.
//!
//! After their count, each is a tag, a length and that many bytes, in the order of their tags. Every
//! section changes the puzzle, so a reader may not skip one that it does not know.

use super::pack::{Packer, Unpacker, damaged};
use crate::error::refusal;
use crate::{Error, Maze};

/// A bit for each cell in reading order, lowest bit first.
const ICE: u32 = 1;
/// A count of pairs, and two positions for each.
const PORTALS: u32 = 2;
/// A position.
const SPIDER: u32 = 3;
/// A byte for each open cell in reading order.
const TERRAIN: u32 = 4;

pub(super) fn are_needed(maze: &Maze) -> bool {
    maze.has_rules() || maze.has_terrain()
}

pub(super) fn write(maze: &Maze) -> Vec<u8> {
    let grid = &maze.grid;
    let mut sections = Vec::new();
    if maze.has_ice() {
        let mut bits = vec![0; grid.cell_count().div_ceil(8) as usize];
        for (index, cell) in grid.cells().enumerate() {
            bits[index / 8] |= u8::from(maze.is_ice(cell)) << (index % 8);
        }
        sections.push((ICE, bits));
    }
    if !maze.portals().is_empty() {
        let mut body = Packer::default();
        body.number(maze.portals().len() as u32);
        for &cell in maze.portals().as_flattened() {
            body.cell(grid, cell);
        }
        sections.push((PORTALS, body.0));
    }
    if let Some(spider) = maze.spider() {
        let mut body = Packer::default();
        body.cell(grid, spider);
        sections.push((SPIDER, body.0));
    }
    if maze.has_terrain() {
        let open_cells = grid.cells().filter(|&cell| maze.is_open(cell));
        sections.push((TERRAIN, open_cells.map(|cell| maze.cost(cell)).collect()));
    }
    let mut out = Packer::default();
    out.number(sections.len() as u32);
    for (tag, body) in sections {
        out.number(tag);
        out.number(body.len() as u32);
        out.0.extend(body);
    }
    out.0
}

pub(super) fn read(maze: &mut Maze, input: &mut Unpacker<'_>) -> Result<(), Error> {
    let mut last_tag = 0;
    for _ in 0..input.number()? {
        let tag = input.number()?;
        let len = input.number()?;
        let mut body = Unpacker(input.bytes(len as usize)?);
        let result = match tag {
            _ if tag <= last_tag => Err(damaged()),
            ICE => read_ice(maze, &mut body),
            PORTALS => read_portals(maze, &mut body),
            SPIDER => body.cell(&maze.grid).and_then(|cell| maze.set_spider(Some(cell))),
            TERRAIN => read_terrain(maze, &mut body),
            _ => return Err(refusal!(TooNew, "maze-too-new")),
        };
        if result.is_err() || !body.0.is_empty() {
            return Err(damaged());
        }
        last_tag = tag;
    }
    Ok(())
}

fn read_ice(maze: &mut Maze, body: &mut Unpacker<'_>) -> Result<(), Error> {
    let bits = body.bytes(maze.grid.cell_count().div_ceil(8) as usize)?;
    for (index, cell) in maze.grid.cells().enumerate() {
        if (bits[index / 8] >> (index % 8)) & 1 == 1 {
            maze.set_ice(cell, true)?;
        }
    }
    Ok(())
}

fn read_portals(maze: &mut Maze, body: &mut Unpacker<'_>) -> Result<(), Error> {
    for _ in 0..body.number()? {
        let first = body.cell(&maze.grid)?;
        let second = body.cell(&maze.grid)?;
        maze.add_portals(first, second)?;
    }
    Ok(())
}

fn read_terrain(maze: &mut Maze, body: &mut Unpacker<'_>) -> Result<(), Error> {
    let costs = body.bytes(maze.open_count() as usize)?;
    if costs.contains(&0) {
        return Err(damaged());
    }
    let mut costs = costs.iter().copied();
    maze.set_costs(|_| costs.next().unwrap_or(1))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ErrorKind;

    #[test]
    fn an_unknown_section_comes_from_a_later_version() {
        let mut maze = Maze::from_blocks(2, 2, |_, _| false).expect("the size is fine");
        let one_empty_section = [1, TERRAIN as u8 + 1, 0];
        let error = read(&mut maze, &mut Unpacker(&one_empty_section)).expect_err("it is unknown");
        assert_eq!(error.kind(), ErrorKind::TooNew);
    }
}
