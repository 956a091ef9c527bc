//! The blocks of a square maze, a row at a time. Thin walls are expanded on the way: each cell,
//! each wall and each corner between walls becomes a block.

use super::{CellRows, RowStream};
use crate::bit_set::low_bits;
use crate::{Maze, Position};

/// How rows, or columns, expand. n cells give 2n + 1 blocks. To get an even number, one inner line
/// of walls is repeated, which makes its passages longer and leaves the maze as it was.
#[derive(Clone, Copy)]
struct Expansion {
    blocks: u32,
    /// The line of blocks that comes twice.
    repeated: Option<u32>,
}

impl Expansion {
    fn new(blocks: u32) -> Self {
        Self { blocks, repeated: blocks.is_multiple_of(2).then_some((blocks - 1) / 4 * 2) }
    }

    fn block_of(self, cell: u32) -> u32 {
        2 * cell + 1 + u32::from(self.repeated.is_some_and(|line| 2 * cell + 1 > line))
    }
}

/// The rows of a block maze, or of the blocks that a thin-walled one expands to. A set bit is road.
pub struct BlockRows<'a> {
    cells: CellRows<'a>,
    /// Down and across; `None` if the cells are blocks already.
    expansion: Option<[Expansion; 2]>,
    /// Whether the start and the goal are gaps in the border.
    has_gaps: bool,
    start: Position,
    goals: Vec<Position>,
    next: u32,
    line: Vec<u64>,
}

impl<'a> BlockRows<'a> {
    /// The blocks of a maze that is held.
    pub fn from_maze(maze: &'a Maze) -> Self {
        let size =
            (!maze.is_blocks()).then(|| (2 * maze.grid.rows() + 1, 2 * maze.grid.cols() + 1));
        Self::new(CellRows::from_maze(maze), size)
    }

    /// The blocks of a maze that is being made.
    pub fn from_stream(stream: RowStream) -> Self {
        let size = stream.blocks.unwrap_or((2 * stream.rows + 1, 2 * stream.cols + 1));
        Self::new(CellRows::from_stream(stream), Some(size))
    }

    /// With a `size` in blocks, the cells are expanded to it.
    pub(crate) fn new(cells: CellRows<'a>, size: Option<(u32, u32)>) -> Self {
        let expansion = size.map(|(rows, cols)| [Expansion::new(rows), Expansion::new(cols)]);
        let has_gaps = size.is_some() && cells.has_corner_ends();
        let line = vec![0; 2 * cells.cols().div_ceil(64) as usize + 1];
        let mut blocks = Self {
            start: cells.start(),
            goals: Vec::new(),
            cells,
            expansion,
            has_gaps,
            next: 0,
            line,
        };
        blocks.start = if has_gaps { Position::new(1, 0) } else { blocks.block_of(blocks.start) };
        blocks.goals = match has_gaps {
            true => vec![Position::new(blocks.rows() - 2, blocks.cols() - 1)],
            false => blocks.cells.goals().iter().map(|&goal| blocks.block_of(goal)).collect(),
        };
        blocks
    }

    /// How many rows of blocks there are in all.
    pub fn rows(&self) -> u32 {
        self.expansion.map_or(self.cells.rows(), |[down, _]| down.blocks)
    }

    /// How many blocks each has.
    pub fn cols(&self) -> u32 {
        self.expansion.map_or(self.cells.cols(), |[_, across]| across.blocks)
    }

    /// The start. Thin walls with corner ends get gaps in the border, and those are then the ends.
    pub fn start(&self) -> Position {
        self.start
    }

    /// The goals.
    pub fn goals(&self) -> &[Position] {
        &self.goals
    }

    /// The block that stands for a cell.
    pub fn block_of(&self, cell: Position) -> Position {
        self.expansion.map_or(cell, |[down, across]| {
            Position::new(down.block_of(cell.row), across.block_of(cell.col))
        })
    }

    /// The next row down.
    pub fn next_row(&mut self) -> Option<&[u64]> {
        let Some([down, across]) = self.expansion else {
            return self.cells.next_row().map(|row| row.open);
        };
        let row = self.next;
        if row == down.blocks {
            return None;
        }
        self.next += 1;
        let unrepeated = row - u32::from(down.repeated.is_some_and(|line| row > line));
        // Odd rows hold the cells, and even rows the walls below them.
        if unrepeated % 2 == 1 {
            let cells = self.cells.next_row()?;
            interleave(cells.open, cells.east.iter().copied(), &mut self.line);
        } else if row > 0 {
            interleave(self.cells.last_south(), std::iter::repeat(0), &mut self.line);
        }
        if let Some(col) = across.repeated {
            repeat_bit(&mut self.line, col as usize);
        }
        for end in
            [self.start, self.goals[0]].into_iter().filter(|end| self.has_gaps && end.row == row)
        {
            self.line[end.col as usize / 64] |= 1 << (end.col % 64);
        }
        Some(&self.line[..across.blocks.div_ceil(64) as usize])
    }
}

/// Writes a clear bit for the border, and then a bit of `cells` and a bit of `between` in turn.
fn interleave(cells: &[u64], between: impl Iterator<Item = u64>, out: &mut [u64]) {
    // Moves each of the low 32 bits to twice its place.
    let spread = |half: u64| {
        let mut bits = half & 0xffff_ffff;
        bits = (bits | bits << 16) & 0x0000_ffff_0000_ffff;
        bits = (bits | bits << 8) & 0x00ff_00ff_00ff_00ff;
        bits = (bits | bits << 4) & 0x0f0f_0f0f_0f0f_0f0f;
        bits = (bits | bits << 2) & 0x3333_3333_3333_3333;
        (bits | bits << 1) & 0x5555_5555_5555_5555
    };
    let mut carry = 0;
    for ((&cells, between), pair) in cells.iter().zip(between).zip(out.chunks_exact_mut(2)) {
        pair[0] = spread(cells) << 1 | spread(between << 1 | carry);
        pair[1] = spread(cells >> 32) << 1 | spread(between >> 31);
        carry = between >> 63;
    }
    out[2 * cells.len()] = carry;
}

/// Moves the bits after `at` up by one, and copies bit `at` into the gap.
fn repeat_bit(words: &mut [u64], at: usize) {
    for index in (at / 64..words.len()).rev() {
        let moved = words[index] << 1 | if index > 0 { words[index - 1] >> 63 } else { 0 };
        let kept = if index == at / 64 { low_bits(at % 64 + 1) } else { 0 };
        words[index] = words[index] & kept | moved & !kept;
    }
}
