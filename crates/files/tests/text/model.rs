//! Mazes as plain values, which the tests spell out without the crate's writers.

use mazewing_core::{Maze, Position, Recipe, Way};
use mazewing_files::{Error, ReadOptions, Reading, read};

pub type Place = (u32, u32);

/// True for a wall.
pub type Blocks = Vec<Vec<bool>>;

pub fn thin_maze(rows: u32, cols: u32, seed: u64) -> Maze {
    Recipe::new(rows, cols).seed(seed).generate().unwrap()
}

/// A maze as blocks. Thin walls are expanded here, one cell at a time, and their border stays
/// closed.
pub fn blocks_of(maze: &Maze) -> Blocks {
    let grid = maze.grid();
    let cell = |row, col| grid.cell((row, col)).unwrap();
    if maze.is_blocks() {
        return (0..grid.rows())
            .map(|row| (0..grid.cols()).map(|col| !maze.is_open(cell(row, col))).collect())
            .collect();
    }
    let mut blocks = vec![vec![true; 2 * grid.cols() as usize + 1]; 2 * grid.rows() as usize + 1];
    for here in grid.cells().filter(|&here| maze.is_open(here)) {
        let Position { row, col, .. } = grid.position(here);
        let (row, col) = (2 * row as usize + 1, 2 * col as usize + 1);
        blocks[row][col] = false;
        blocks[row][col + 1] = maze.step(here, Way::EAST).is_none();
        blocks[row + 1][col] = maze.step(here, Way::SOUTH).is_none();
    }
    blocks
}

/// A perfect maze with the classic entrance and exit.
pub fn classic(rows: u32, cols: u32, seed: u64) -> Blocks {
    let mut blocks = blocks_of(&thin_maze(rows, cols, seed));
    blocks[1][0] = false;
    blocks[2 * rows as usize - 1][2 * cols as usize] = false;
    blocks
}

/// Each row as text: `row` wraps it at its `{}`.
pub fn spelled(blocks: &Blocks, wall: &str, road: &str, between: &str, row: &str) -> String {
    let symbols = |line: &Vec<bool>| {
        line.iter().map(|&is_wall| if is_wall { wall } else { road }).collect::<Vec<_>>()
    };
    blocks.iter().map(|line| row.replacen("{}", &symbols(line).join(between), 1) + "\n").collect()
}

pub fn ends_of(maze: &Maze) -> (Place, Vec<Place>) {
    let place = |cell| (maze.grid().position(cell).row, maze.grid().position(cell).col);
    (place(maze.start()), maze.goals().iter().copied().map(place).collect())
}

pub fn options(change: impl FnOnce(&mut ReadOptions)) -> ReadOptions {
    let mut options = ReadOptions::default();
    change(&mut options);
    options
}

#[track_caller]
pub fn read_with(content: impl AsRef<[u8]>, options: &ReadOptions) -> Reading {
    match read(content.as_ref(), options) {
        Ok(reading) => reading,
        Err(error) => panic!("{error}\n{}", String::from_utf8_lossy(content.as_ref())),
    }
}

/// The maze of a file that must leave no doubt.
#[track_caller]
pub fn sure(content: impl AsRef<[u8]>) -> Maze {
    let reading = read_with(&content, &ReadOptions::default());
    assert_eq!(warnings(&reading), "", "\n{}", String::from_utf8_lossy(content.as_ref()));
    reading.into_maze()
}

/// The maze of a file that must draw a warning with these words.
#[track_caller]
pub fn doubted(content: impl AsRef<[u8]>, words: &str) -> Maze {
    let reading = read_with(&content, &ReadOptions::default());
    assert!(
        warnings(&reading).contains(words),
        "{:?}\n{}",
        warnings(&reading),
        String::from_utf8_lossy(content.as_ref())
    );
    reading.into_maze()
}

#[track_caller]
pub fn refusal(content: impl AsRef<[u8]>) -> Error {
    match read(content.as_ref(), &ReadOptions::default()) {
        Ok(reading) => panic!("{reading:?}\n{}", String::from_utf8_lossy(content.as_ref())),
        Err(error) => error,
    }
}

pub fn warnings(reading: &Reading) -> String {
    reading.warnings().iter().map(ToString::to_string).collect::<Vec<_>>().join("\n")
}

/// Checks that a file is surely these blocks, from the classic entrance to the classic exit.
#[track_caller]
pub fn assert_classic(content: impl AsRef<[u8]>, blocks: &Blocks) {
    let (maze, text) = (sure(&content), String::from_utf8_lossy(content.as_ref()));
    assert!(maze.is_blocks() && &blocks_of(&maze) == blocks, "{maze:?}\n{text}");
    assert_eq!(
        ends_of(&maze),
        ((1, 0), vec![(blocks.len() as u32 - 2, blocks[0].len() as u32 - 1)]),
        "\n{text}"
    );
}
