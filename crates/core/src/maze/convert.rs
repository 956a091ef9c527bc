//! From thin walls to blocks, and back.

use super::Plane;
use crate::rows::{BlockRows, CellRows};
use crate::{Cell, Error, Grid, Maze, Position, Shape, Way};

/// A thin-walled maze as so many rows and columns of blocks.
pub(crate) fn expand(maze: &Maze, rows: u32, cols: u32) -> Result<Maze, Error> {
    let mut blocks = Maze::solid(rows, cols)?;
    let mut source = BlockRows::new(CellRows::from_maze(maze), Some((rows, cols)));
    for row in 0..rows {
        blocks.open_row(Plane::Open, row, source.next_row().unwrap_or_default());
    }
    let grid = blocks.grid;
    let block = |position: Position| -> Cell { grid.at(position.row, position.col) };
    blocks.start = block(source.start());
    blocks.goals = source.goals().iter().copied().map(block).collect();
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
    /// become gaps in the border, at (1, 0) and opposite. Ice, portals, the spider and terrain are
    /// left out, since twice the steps would make another puzzle of them.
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
        }
        let is_odd = self.grid.rows() % 2 == 1 && self.grid.cols() % 2 == 1;
        if !is_odd || rows.min(cols) == 0 {
            return Ok(None);
        }

        // Build the only maze that it could be, and then check it.
        let grid = Grid::new(Shape::Square, rows, cols)?;
        let mut thin = Self::walled(grid)?;
        let is_road = |cell: Cell, down: u32, across: u32| {
            let at = grid.position(cell);
            self.grid
                .cell((2 * at.row + 1 + down, 2 * at.col + 1 + across))
                .is_some_and(|block| self.is_open(block))
        };
        for cell in grid.cells().filter(|&cell| !is_road(cell, 0, 0)) {
            thin.set_solid(cell, true);
        }
        for cell in grid.cells() {
            thin.set_wall(cell, Way::EAST, !is_road(cell, 0, 1));
            thin.set_wall(cell, Way::SOUTH, !is_road(cell, 1, 0));
        }
        let nearest = |block: Cell| {
            let at = self.grid.position(block);
            grid.at((at.row / 2).min(rows - 1), (at.col / 2).min(cols - 1))
        };
        thin.start = nearest(self.start);
        thin.set_goal(nearest(self.goals[0]));
        for &goal in &self.goals {
            thin.add_goal(nearest(goal));
        }
        thin.items = self.items.iter().map(|&(block, item)| (nearest(block), item)).collect();
        thin.night = self.night;
        Ok((thin.to_blocks()? == *self).then_some(thin))
    }
}
