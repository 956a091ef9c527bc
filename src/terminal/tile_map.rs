//! One floor of a square maze as equal tiles. A block is one tile; thin walls get tiles of their
//! own between the cells.

use mazewing_core::{Cell, Maze, Position, Shape, Way};
use mazewing_draw::RouteLine;

/// A row and a column of tiles.
pub type At = (i32, i32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    /// Beyond the maze, or left out by its mask.
    Outside,
    Wall,
    Cell(Cell),
    /// The gap between two cells that are joined.
    Gap,
    /// The side of a bridge, which a passage running this way goes under.
    Rail(Way),
}

#[derive(Clone, Copy)]
pub struct TileMap<'a> {
    pub maze: &'a Maze,
    pub floor: u32,
}

impl TileMap<'_> {
    pub fn can_show(maze: &Maze) -> bool {
        maze.grid().shape() == Shape::Square
    }

    fn spread(self, cells: u32) -> i32 {
        if self.maze.is_blocks() { cells as i32 } else { 2 * cells as i32 + 1 }
    }

    pub fn size(self) -> At {
        (self.spread(self.maze.grid().rows()), self.spread(self.maze.grid().cols()))
    }

    /// The tile of a cell, if it is on this floor.
    pub fn place(self, cell: Cell) -> Option<At> {
        let at = self.maze.grid().position(cell);
        (at.floor == self.floor).then(|| (self.spread(at.row), self.spread(at.col)))
    }

    /// The open cell that has this tile.
    pub fn cell(self, (row, col): At) -> Option<Cell> {
        let (row, col) = (u32::try_from(row).ok()?, u32::try_from(col).ok()?);
        let position = match self.maze.is_blocks() {
            true => Position::new(row, col),
            false if row % 2 == 1 && col % 2 == 1 => Position::new(row / 2, col / 2),
            false => return None,
        };
        self.maze.grid().cell(position.on_floor(self.floor)).filter(|&cell| self.maze.is_open(cell))
    }

    /// The open cells whose tiles are this one or touch it.
    pub fn cells_around(self, (row, col): At) -> impl Iterator<Item = Cell> {
        (0..9).filter_map(move |index| self.cell((row + index / 3 - 1, col + index % 3 - 1)))
    }

    pub fn tile(self, at @ (row, col): At) -> Tile {
        if let Some(cell) = self.cell(at) {
            return Tile::Cell(cell);
        } else if self.maze.is_blocks() {
            let (rows, cols) = self.size();
            return if (0..rows).contains(&row) && (0..cols).contains(&col) {
                Tile::Wall
            } else {
                Tile::Outside
            };
        }
        let leads = |from: At, way: Way| {
            self.cell(from).is_some_and(|cell| self.maze.exits(cell).contains(way))
        };
        let (way, there, back) = match row % 2 {
            0 => (Way::SOUTH, leads((row - 1, col), Way::SOUTH), leads((row + 1, col), Way::NORTH)),
            _ => (Way::EAST, leads((row, col - 1), Way::EAST), leads((row, col + 1), Way::WEST)),
        };
        match (there, back) {
            (true, true) => Tile::Gap,
            // A tunnel is no exit of the cell above it.
            (true, false) | (false, true) => Tile::Rail(way),
            _ if self.cells_around(at).next().is_some() => Tile::Wall,
            _ => Tile::Outside,
        }
    }

    /// Calls `visit` with each tile of a walk, but not with that of a bridge which it passes under.
    pub fn trace(self, cells: impl IntoIterator<Item = Cell>, mut visit: impl FnMut(At)) {
        let mut last: Option<Cell> = None;
        for cell in cells {
            let here = self.place(cell);
            let walked_from = last.filter(|&last| !RouteLine::is_jump(self.maze, last, cell));
            if let (Some(from), Some(to)) = (walked_from.and_then(|last| self.place(last)), here) {
                let step = ((to.0 - from.0).signum(), (to.1 - from.1).signum());
                visit((from.0 + step.0, from.1 + step.1));
                visit((to.0 - step.0, to.1 - step.1));
            }
            here.into_iter().for_each(&mut visit);
            last = Some(cell);
        }
    }
}
