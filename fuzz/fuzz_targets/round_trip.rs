//! Any small maze, with any ends, through every format that reads back.
#![no_main]

use mazewing_core::{Grid, Maze, Shape, Way};
use mazewing_files::Format;

const FORMATS: [Format; 7] = [
    Format::Blocks,
    Format::Csv,
    Format::Json,
    Format::MovingAi,
    Format::Lines,
    Format::Unicode,
    Format::Micromouse,
];

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let &[kind, rows, cols, start, ref cells @ ..] = data else { return };
    let (rows, cols) = (2 + u32::from(rows) % 9, 2 + u32::from(cols) % 9);
    let grid = Grid::new(Shape::Square, rows, cols).expect("the size is small");
    let mut maze = if kind & 1 == 0 { Maze::solid(rows, cols) } else { Maze::walled(grid) }
        .expect("the size is small");
    let codes = || grid.cells().zip(cells.iter().copied().chain(std::iter::repeat(0)));
    for (cell, code) in codes() {
        maze.set_wall(cell, Way::EAST, code & 1 == 1);
        maze.set_wall(cell, Way::SOUTH, code & 2 == 2);
    }
    codes().for_each(|(cell, code)| {
        maze.set_solid(cell, if maze.is_blocks() { code & 1 == 1 } else { code & 31 == 31 })
    });
    maze.set_start(grid.cells().nth(start.into()).unwrap_or(maze.start()));
    for (index, (cell, _)) in codes().filter(|&(_, code)| code >= 240).enumerate() {
        if index == 0 { maze.set_goal(cell) } else { maze.add_goal(cell) }
    }
    FORMATS.into_iter().for_each(|format| mazewing_fuzz::check_round_trip(&maze, format));
});
