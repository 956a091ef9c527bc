//! Square mazes a row at a time, held or not, as cells or as blocks. Column `c` is bit `c % 64` of
//! word `c / 64`.

use std::fmt;

use crate::bit_set::low_bits;
use crate::error::refusal;
use crate::generate::row_by_row::DynRowGenerator;
use crate::maze::Plane;
use crate::phrase::grouped;
use crate::{Cell, Ends, Error, Grid, Maze, Position, Recipe, Shape, Way, limits};

/// A maze that is made as it is written, in the memory of one row. See [`Recipe::stream`].
pub struct RowStream {
    rows: u32,
    cols: u32,
    /// The size in blocks, for a block maze.
    blocks: Option<(u32, u32)>,
    carving: Box<dyn DynRowGenerator>,
    on_row: Option<Box<dyn FnMut(f32) + Send>>,
}

impl Recipe {
    /// The same maze as [`generate`](Self::generate), to be made while `mazewing_files` writes it.
    /// That is possible for Eller's, the sidewinder and the binary tree, from corner to corner,
    /// with no loops or items; otherwise this gives `None`.
    ///
    /// # Errors
    /// As for [`check`](Self::check), but with the higher limit of [`limits::MAX_STREAMED_CELLS`].
    pub fn stream(&self) -> Result<Option<RowStream>, Error> {
        self.check_choices()?;
        let plain = self.loops + self.nectar + self.keys == 0
            && !self.night
            && self.chosen_ends() == Ends::Corners;
        let Some(begin_stream) = self.generator.begin_stream().filter(|_| plain) else {
            return Ok(None);
        };
        if u64::from(self.rows) * u64::from(self.cols) > limits::MAX_STREAMED_CELLS {
            let most = grouped(limits::MAX_STREAMED_CELLS);
            return Err(refusal!(Limit, "stream-too-large", most = most));
        }
        let (rows, cols) = if self.blocks {
            ((self.rows - 1) / 2, (self.cols - 1) / 2)
        } else {
            (self.rows, self.cols)
        };
        let blocks = self.blocks.then_some((self.rows, self.cols));
        Ok(Some(RowStream {
            rows,
            cols,
            blocks,
            carving: begin_stream(rows, cols, self.seed),
            on_row: None,
        }))
    }
}

impl RowStream {
    /// Whether it is a block maze.
    pub fn is_blocks(&self) -> bool {
        self.blocks.is_some()
    }

    /// Has `report` called after each row, with the share that is done.
    #[must_use]
    pub fn on_progress(self, report: impl FnMut(f32) + Send + 'static) -> Self {
        Self { on_row: Some(Box::new(report)), ..self }
    }
}

impl fmt::Debug for RowStream {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "RowStream({} × {})", self.rows, self.cols)
    }
}

enum Source<'a> {
    Held(&'a Maze),
    Streamed(RowStream),
}

/// One row of cells.
pub struct CellRow<'a> {
    /// The cells that are not solid.
    pub open: &'a [u64],
    /// Those with a passage to the east.
    pub east: &'a [u64],
    /// Those with a passage to the south.
    pub south: &'a [u64],
}

/// The rows of a maze for which [`Maze::is_plain_square`] holds. A stream gives its thin walls even
/// if it is of blocks.
pub struct CellRows<'a> {
    source: Source<'a>,
    size: (u32, u32),
    start: Position,
    goals: Vec<Position>,
    next: u32,
    planes: [Vec<u64>; 3],
}

impl<'a> CellRows<'a> {
    /// The rows of a maze that is held.
    pub fn from_maze(maze: &'a Maze) -> Self {
        let goals = maze.goals.iter().map(|&goal| maze.grid.position(goal)).collect();
        Self::new(
            Source::Held(maze),
            (maze.grid.rows(), maze.grid.cols()),
            maze.grid.position(maze.start),
            goals,
        )
    }

    /// The rows of a maze that is being made.
    pub fn from_stream(stream: RowStream) -> Self {
        let (rows, cols) = (stream.rows, stream.cols);
        Self::new(
            Source::Streamed(stream),
            (rows, cols),
            Position::new(0, 0),
            vec![Position::new(rows - 1, cols - 1)],
        )
    }

    fn new(source: Source<'a>, size: (u32, u32), start: Position, goals: Vec<Position>) -> Self {
        let all: Vec<u64> =
            (0..size.1 as usize).step_by(64).map(|col| low_bits(size.1 as usize - col)).collect();
        Self { source, size, start, goals, next: 0, planes: [all.clone(), all.clone(), all] }
    }

    /// How many rows there are in all.
    pub fn rows(&self) -> u32 {
        self.size.0
    }

    /// How many cells each has.
    pub fn cols(&self) -> u32 {
        self.size.1
    }

    /// The start.
    pub fn start(&self) -> Position {
        self.start
    }

    /// The goals.
    pub fn goals(&self) -> &[Position] {
        &self.goals
    }

    /// Whether it runs from the top-left cell to the bottom-right one.
    pub fn has_corner_ends(&self) -> bool {
        self.start == Position::new(0, 0)
            && self.goals == [Position::new(self.size.0 - 1, self.size.1 - 1)]
    }

    /// The next row down.
    pub fn next_row(&mut self) -> Option<CellRow<'_>> {
        let row = Some(self.next).filter(|&row| row < self.size.0)?;
        self.next += 1;
        let [open, east, south] = &mut self.planes;
        match &mut self.source {
            Source::Held(maze) => {
                maze.read_row(Plane::Open, row, open);
                maze.read_row(Plane::East, row, east);
                maze.read_row(Plane::South, row, south);
            }
            Source::Streamed(stream) => {
                stream.carving.next_row(east, south);
                if let Some(report) = &mut stream.on_row {
                    report(self.next as f32 / self.size.0 as f32);
                }
            }
        }
        Some(CellRow { open, east, south })
    }
}

/// One direction of a block expansion. An even number of blocks repeats an inner line of walls,
/// which makes its passages longer and leaves the maze as it was.
#[derive(Clone, Copy)]
struct Expansion {
    blocks: u32,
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

    fn new(cells: CellRows<'a>, size: Option<(u32, u32)>) -> Self {
        let expansion = size.map(|(rows, cols)| [Expansion::new(rows), Expansion::new(cols)]);
        let has_gaps = size.is_some() && cells.has_corner_ends();
        let line = vec![0; 2 * cells.cols().div_ceil(64) as usize + 1];
        let mut blocks = Self {
            start: cells.start,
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
            false => blocks.cells.goals.iter().map(|&goal| blocks.block_of(goal)).collect(),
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
        let row = Some(self.next).filter(|&row| row < down.blocks)?;
        self.next += 1;
        let unrepeated = row - u32::from(down.repeated.is_some_and(|line| row > line));
        if unrepeated % 2 == 1 {
            let cells = self.cells.next_row()?;
            interleave(cells.open, cells.east.iter().copied(), &mut self.line);
        } else if row > 0 {
            interleave(&self.cells.planes[2], std::iter::repeat(0), &mut self.line);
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

/// A border bit, then a bit of `cells` and one of `between` in turn.
fn interleave(cells: &[u64], between: impl Iterator<Item = u64>, out: &mut [u64]) {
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

pub(crate) fn expand(maze: &Maze, rows: u32, cols: u32) -> Result<Maze, Error> {
    let mut blocks = Maze::solid(rows, cols)?;
    let mut source = BlockRows::new(CellRows::from_maze(maze), Some((rows, cols)));
    for row in 0..rows {
        blocks.open_row(Plane::Open, row, source.next_row().unwrap_or_default());
    }
    let grid = blocks.grid;
    let block = |position: Position| -> Cell { grid.at(position.row, position.col) };
    blocks.start = block(source.start);
    blocks.goals = source.goals.iter().copied().map(block).collect();
    blocks.items = maze
        .items
        .iter()
        .map(|&(cell, item)| (block(source.block_of(maze.grid.position(cell))), item))
        .collect();
    blocks.night = maze.night;
    Ok(blocks)
}

impl Maze {
    /// The same maze in blocks: thin walls become whole blocks, so it is 2n+1 a side. Corner ends
    /// become gaps in the border, at (1, 0) and opposite.
    ///
    /// # Errors
    /// Unless it is square, on one floor and with no crossings; or if the result is past the
    /// limits.
    pub fn to_blocks(&self) -> Result<Self, Error> {
        match (self.is_blocks(), self.is_plain_square()) {
            (true, _) => Ok(self.clone()),
            (false, true) => expand(self, 2 * self.grid.rows() + 1, 2 * self.grid.cols() + 1),
            (false, false) => Err(crate::recipe::blocks_need_squares()),
        }
    }

    /// The thin-walled maze that [`to_blocks`](Self::to_blocks) turns into exactly this one, ends
    /// and items included, if there is one. A thin-walled maze gives itself.
    ///
    /// # Errors
    /// If there is not the memory for it.
    pub fn to_thin_walls(&self) -> Result<Option<Self>, Error> {
        let (rows, cols) = (self.grid.rows() / 2, self.grid.cols() / 2);
        if !self.is_blocks() {
            return Ok(Some(self.clone()));
        } else if (2 * rows + 1, 2 * cols + 1) != (self.grid.rows(), self.grid.cols())
            || rows.min(cols) == 0
        {
            return Ok(None);
        }
        let grid = Grid::new(Shape::Square, rows, cols)?;
        let mut thin = Self::walled(grid)?;
        let is_road = |cell: Cell, down: u32, across: u32| {
            let at = grid.position(cell);
            self.grid
                .cell((2 * at.row + 1 + down, 2 * at.col + 1 + across))
                .is_some_and(|block| self.is_open(block))
        };
        grid.cells()
            .filter(|&cell| !is_road(cell, 0, 0))
            .for_each(|cell| thin.set_solid(cell, true));
        for cell in grid.cells() {
            thin.set_wall(cell, Way::EAST, !is_road(cell, 0, 1));
            thin.set_wall(cell, Way::SOUTH, !is_road(cell, 1, 0));
        }
        let nearest = |block: Cell| {
            let at = self.grid.position(block);
            Cell(grid.row_start(0, (at.row / 2).min(rows - 1)).0 + (at.col / 2).min(cols - 1))
        };
        thin.start = nearest(self.start);
        thin.set_goal(nearest(self.goals[0]));
        self.goals.iter().for_each(|&goal| thin.add_goal(nearest(goal)));
        thin.items = self.items.iter().map(|&(block, item)| (nearest(block), item)).collect();
        thin.night = self.night;
        Ok((thin.to_blocks()? == *self).then_some(thin))
    }
}
