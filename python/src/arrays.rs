//! A maze as flat arrays in NumPy's order.

use std::array;
use std::sync::LazyLock;

use mazewing_core::internal::{BlockRows, Plane};
use mazewing_core::{Cell, Maze, Way};

use crate::error::{Error, Result};
use crate::memory;

pub fn check_is_square(maze: &Maze) -> Result<()> {
    if maze.is_plain_square() {
        return Ok(());
    }
    Err(Error::value("this needs square cells on one floor, with no crossings"))
}

/// The rows and columns of its blocks.
pub fn block_size(maze: &Maze) -> (usize, usize) {
    let side = |cells: u32| if maze.is_blocks() { cells } else { 2 * cells + 1 } as usize;
    (side(maze.grid().rows()), side(maze.grid().cols()))
}

/// The row and column of the block that stands for a cell.
#[inline]
pub fn block_of(maze: &Maze, cell: Cell) -> (usize, usize) {
    let at = maze.grid().position(cell);
    let block = |line: u32| if maze.is_blocks() { line } else { 2 * line + 1 } as usize;
    (block(at.row), block(at.col))
}

/// A byte for each bit of the index, lowest first.
static BITS_OF_BYTE: LazyLock<[[u8; 8]; 256]> =
    LazyLock::new(|| array::from_fn(|byte| array::from_fn(|bit| (byte >> bit) as u8 & 1)));

/// Adds the first `len` bits of `words` to `out`, a byte for each.
fn unpack_bits(words: impl Iterator<Item = u64>, len: usize, out: &mut Vec<u8>) {
    let end = out.len() + len;
    let bits_of_byte = &*BITS_OF_BYTE;
    for word in words.take(len.div_ceil(64)) {
        out.extend(word.to_le_bytes().map(|byte| bits_of_byte[usize::from(byte)]).as_flattened());
    }
    out.truncate(end);
}

/// With 1 for wall.
pub fn blocks(maze: &Maze) -> Result<Vec<u8>> {
    check_is_square(maze)?;
    let (rows, cols) = block_size(maze);
    memory::check((rows * cols) as u64)?;
    let mut out = Vec::with_capacity(rows * cols + 64);
    let mut source = BlockRows::from_maze(maze);
    while let Some(roads) = source.next_row() {
        unpack_bits(roads.iter().map(|word| !word), cols, &mut out);
    }
    Ok(out)
}

/// For each cell, 1 if it is open downward; and then the same for rightward.
pub fn connections(maze: &Maze) -> Result<Vec<u8>> {
    check_is_square(maze)?;
    let grid = maze.grid();
    let cols = grid.cols() as usize;
    memory::check(2 * grid.cell_count())?;
    let mut out = Vec::with_capacity(2 * grid.cell_count() as usize + 64);
    if maze.is_blocks() {
        for way in [Way::SOUTH, Way::EAST] {
            out.extend(grid.cells().map(|cell| u8::from(maze.exits(cell).contains(way))));
        }
        return Ok(out);
    }
    let mut words = vec![0; cols.div_ceil(64)];
    for plane in [Plane::South, Plane::East] {
        for row in 0..grid.rows() {
            maze.read_row(plane, row, &mut words);
            unpack_bits(words.iter().copied(), cols, &mut out);
        }
    }
    Ok(out)
}

/// A value for each row, column and floor. It is `absent` for a solid cell, and past the end of a
/// short ring.
pub fn per_cell<T: Copy>(maze: &Maze, absent: T, value: impl Fn(Cell) -> T) -> Result<Vec<T>> {
    let grid = maze.grid();
    let cols = grid.cols() as usize;
    let floors = grid.floors() as usize;
    let len = grid.rows() as usize * cols * floors;
    memory::check((len * size_of::<T>()) as u64)?;
    let mut out = vec![absent; len];
    for cell in grid.cells().filter(|&cell| maze.is_open(cell)) {
        let at = grid.position(cell);
        out[(at.row as usize * cols + at.col as usize) * floors + at.floor as usize] = value(cell);
    }
    Ok(out)
}

pub fn costs(maze: &Maze) -> Result<Vec<u8>> {
    per_cell(maze, 0, |cell| maze.cost(cell))
}
