//! Mazes to draw, as grids of blocks.

use std::collections::VecDeque;

use mazewing_core::internal::{Rng, Stream};
use mazewing_core::{Maze, Position, Way};

pub struct Dice(Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Rng::new(seed, Stream::Carving))
    }

    pub fn between(&mut self, least: f32, most: f32) -> f32 {
        least + (most - least) * self.0.below(1 << 20) as f32 / (1 << 20) as f32
    }

    /// Small values come as often as large ones, in proportion.
    pub fn scale(&mut self, least: f32, most: f32) -> f32 {
        self.between(least.ln(), most.ln()).exp()
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.index(bound)
    }

    pub fn chance(&mut self, percent: u8) -> bool {
        self.0.chance(percent)
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }
}

/// A row and a column of the block expansion.
pub type Slot = (usize, usize);

#[derive(Clone)]
pub struct Model {
    pub rows: usize,
    pub cols: usize,
    /// The block expansion.
    pub walls: Vec<Vec<bool>>,
    pub start: Slot,
    pub goal: Slot,
}

impl Model {
    /// A maze with a closed border and `loops` percent of its spare walls removed.
    pub fn carve(rows: usize, cols: usize, loops: u8, dice: &mut Dice) -> Self {
        Self::carve_within(rows, cols, loops, dice, |_, _| true)
    }

    /// Cells that are not `inside` stay solid. Those inside must be connected.
    pub fn carve_within(
        rows: usize,
        cols: usize,
        loops: u8,
        dice: &mut Dice,
        inside: impl Fn(usize, usize) -> bool,
    ) -> Self {
        let cells = (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col)));
        let cells: Vec<Slot> = cells
            .filter(|&(row, col)| inside(row, col))
            .map(|(row, col)| (2 * row + 1, 2 * col + 1))
            .collect();
        let walls = vec![vec![true; 2 * cols + 1]; 2 * rows + 1];
        let mut model = Self { rows, cols, walls, start: cells[0], goal: cells[cells.len() - 1] };
        let (mut growing, winding) = (vec![dice.pick(&cells)], dice.pick(&[0, 60, 100, 100]));
        model.walls[growing[0].0][growing[0].1] = false;
        while !growing.is_empty() {
            let index =
                if dice.chance(winding) { growing.len() - 1 } else { dice.below(growing.len()) };
            let (y, x) = growing[index];
            let is_new = |&(y, x): &Slot| {
                y < 2 * rows && x < 2 * cols && model.walls[y][x] && inside(y / 2, x / 2)
            };
            let new: Vec<Slot> = around((y, x), 2).into_iter().filter(is_new).collect();
            if new.is_empty() {
                growing.remove(index);
                continue;
            }
            let next = dice.pick(&new);
            (model.walls[next.0][next.1], model.walls[(y + next.0) / 2][(x + next.1) / 2]) =
                (false, false);
            growing.push(next);
        }
        for &(y, x) in &cells {
            for (wall, beyond, posts) in [
                ((y, x + 1), (y, x + 2), [(y - 1, x + 1), (y + 1, x + 1)]),
                ((y + 1, x), (y + 2, x), [(y + 1, x - 1), (y + 1, x + 1)]),
            ] {
                let held = |&post: &Slot| {
                    around(post, 1).iter().filter(|&&slot| model.is_wall(slot)).count() > 1
                };
                if model.is_road(beyond) && posts.iter().all(held) && dice.chance(loops) {
                    model.walls[wall.0][wall.1] = false;
                }
            }
        }
        model
    }

    /// The same maze, a quarter turn clockwise.
    pub fn turned(&self) -> Self {
        let last = 2 * self.rows;
        let row = |x: usize| (0..=last).map(|y| self.walls[last - y][x]).collect();
        let turn = |(y, x): Slot| (x, last - y);
        let walls = (0..=2 * self.cols).map(row).collect();
        Self {
            rows: self.cols,
            cols: self.rows,
            walls,
            start: turn(self.start),
            goal: turn(self.goal),
        }
    }

    pub fn is_wall(&self, (y, x): Slot) -> bool {
        self.walls.get(y).and_then(|row| row.get(x)) == Some(&true)
    }

    pub fn is_road(&self, (y, x): Slot) -> bool {
        self.walls.get(y).and_then(|row| row.get(x)) == Some(&false)
    }

    /// Opens two gaps in the border, at different cells, and makes them the ends in reading order.
    pub fn open_gaps(&mut self, dice: &mut Dice) {
        let mut gap = || match dice.below(4) {
            0 => (0, 2 * dice.below(self.cols) + 1),
            1 => (2 * self.rows, 2 * dice.below(self.cols) + 1),
            2 => (2 * dice.below(self.rows) + 1, 0),
            _ => (2 * dice.below(self.rows) + 1, 2 * self.cols),
        };
        let (one, other) = (gap(), gap());
        if self.cell_of(one) == self.cell_of(other) {
            return self.open_gaps(dice);
        }
        (self.walls[one.0][one.1], self.walls[other.0][other.1]) = (false, false);
        (self.start, self.goal) = (one.min(other), one.max(other));
    }

    /// Puts the ends in two different cells.
    pub fn scatter_ends(&mut self, dice: &mut Dice) {
        [self.start, self.goal] =
            [(); 2].map(|()| (2 * dice.below(self.rows) + 1, 2 * dice.below(self.cols) + 1));
        if self.start == self.goal || self.is_wall(self.start) || self.is_wall(self.goal) {
            self.scatter_ends(dice);
        }
    }

    pub fn cell_of(&self, (y, x): Slot) -> Position {
        Position::new((y / 2).min(self.rows - 1) as u32, (x / 2).min(self.cols - 1) as u32)
    }

    /// The slots of a shortest route.
    pub fn route(&self) -> Vec<Slot> {
        let mut next = vec![vec![None; 2 * self.cols + 1]; 2 * self.rows + 1];
        let mut pending = VecDeque::from([self.goal]);
        while let Some(here) = pending.pop_front() {
            for (y, x) in around(here, 1) {
                if self.is_road((y, x)) && (y, x) != self.goal && next[y][x].is_none() {
                    next[y][x] = Some(here);
                    pending.push_back((y, x));
                }
            }
        }
        std::iter::successors(Some(self.start), |&(y, x)| next[y][x]).collect()
    }

    /// What is wrong with the walls of a maze, if anything.
    pub fn fault_in_walls(&self, maze: &Maze, blocks: bool) -> Option<String> {
        let grid = maze.grid();
        let size =
            if blocks { (2 * self.rows + 1, 2 * self.cols + 1) } else { (self.rows, self.cols) };
        if (grid.rows() as usize, grid.cols() as usize) != size || maze.is_blocks() != blocks {
            return Some(format!(
                "{} × {}, blocks {}, not {size:?}",
                grid.rows(),
                grid.cols(),
                maze.is_blocks()
            ));
        }
        let wrong = grid.cells().filter(|&cell| {
            let (row, col) = (grid.position(cell).row as usize, grid.position(cell).col as usize);
            if blocks {
                return maze.is_open(cell) == self.walls[row][col];
            }
            let east = col + 1 < self.cols && !self.walls[2 * row + 1][2 * col + 2];
            let south = row + 1 < self.rows && !self.walls[2 * row + 2][2 * col + 1];
            (maze.exits(cell).contains(Way::EAST), maze.exits(cell).contains(Way::SOUTH))
                != (east, south)
        });
        Some(wrong.count()).filter(|&wrong| wrong > 0).map(|wrong| format!("{wrong} cells differ"))
    }

    /// What is wrong with the walls or the ends of a maze, if anything. Only spots tell a start
    /// from a goal.
    pub fn fault_in(&self, maze: &Maze, blocks: bool, spots: bool) -> Option<String> {
        let place = |(y, x): Slot| {
            if blocks { Position::new(y as u32, x as u32) } else { self.cell_of((y, x)) }
        };
        let mut wanted = vec![place(self.start), place(self.goal)];
        if !spots {
            wanted.sort();
        }
        let ends: Vec<Position> = [maze.start()]
            .iter()
            .chain(maze.goals())
            .map(|&end| maze.grid().position(end))
            .collect();
        self.fault_in_walls(maze, blocks)
            .or((ends != wanted).then(|| format!("ends {ends:?}, not {wanted:?}")))
    }
}

pub fn around((y, x): Slot, by: usize) -> [Slot; 4] {
    [(y.wrapping_sub(by), x), (y, x.wrapping_sub(by)), (y, x + by), (y + by, x)]
}
