//! One game of an environment: the engine's rules, and a picture of them in tiles.

use std::sync::Arc;

use mazewing_core::rules::{Move, State};
use mazewing_core::{Cell, Ground, Item, Maze};

use crate::arrays;
use crate::error::{Error, Result};
use crate::positions::ACTIONS;

/// The numbers of `mazewing.gym.Tile`. Keys, gates and portals count up from their first.
mod tile {
    pub const WALL: u8 = 1;
    pub const PLAYER: u8 = 2;
    pub const GOAL: u8 = 3;
    pub const ICE: u8 = 4;
    pub const SPIDER: u8 = 5;
    pub const NECTAR: u8 = 6;
    pub const KEY: u8 = 7;
    pub const GATE: u8 = 11;
    pub const PORTAL: u8 = 15;
    pub const GRASS: u8 = 23;
}

/// What never changes in an episode.
pub struct Level {
    pub maze: Arc<Maze>,
    pub optimal_moves: i64,
    pub optimal_cost: i64,
    /// The blocks, without what can move or be gathered.
    tiles: Vec<u8>,
}

impl Level {
    pub fn new(maze: Arc<Maze>) -> Result<Self> {
        let tiles = fixed_tiles(&maze)?;
        let route = maze.shortest_route()?.filter(|route| route.moves() > 0);
        let route =
            route.ok_or_else(|| Error::value("the maze needs a route of one move or more"))?;
        let optimal_cost = route.cost(&maze) as i64;
        Ok(Self { maze, optimal_moves: route.moves() as i64, optimal_cost, tiles })
    }
}

fn fixed_tiles(maze: &Maze) -> Result<Vec<u8>> {
    let mut tiles = arrays::blocks(maze)?;
    let (rows, cols) = arrays::block_size(maze);
    if !maze.is_blocks() {
        // Corner ends have gaps in the border, which cannot be entered.
        tiles[cols] = tile::WALL;
        tiles[(rows - 1) * cols - 1] = tile::WALL;
    }
    let mut put = |cell, tile| {
        let (row, col) = arrays::block_of(maze, cell);
        tiles[row * cols + col] = tile;
    };
    if maze.has_terrain() {
        for cell in maze.grid().cells().filter(|&cell| maze.cost(cell) > 1) {
            put(cell, tile::GRASS + Ground::of(maze.cost(cell)) as u8 - Ground::Grass as u8);
        }
    }
    for cell in maze.ice() {
        put(cell, tile::ICE);
    }
    for (pair, twins) in (0..).zip(maze.portals()) {
        put(twins[0], tile::PORTAL + pair);
        put(twins[1], tile::PORTAL + pair);
    }
    for &goal in maze.goals() {
        put(goal, tile::GOAL);
    }
    Ok(tiles)
}

#[derive(Clone)]
pub struct Episode {
    pub level: Arc<Level>,
    pub state: State,
    pub steps: u64,
}

impl Episode {
    pub fn new(level: Level) -> Self {
        Self { state: State::start(&level.maze), level: level.into(), steps: 0 }
    }

    pub fn is_won(&self) -> bool {
        self.state.is_won(&self.level.maze)
    }

    /// Returns the cost. A blocked move changes nothing, and costs 1.
    pub fn step(&mut self, action: usize) -> u32 {
        self.steps += 1;
        let (state, cost) =
            self.state.after(&self.level.maze, ACTIONS[action]).unwrap_or((self.state, 1));
        self.state = state;
        cost
    }

    /// Whether each of [`ACTIONS`] would do anything.
    pub fn open_actions(&self) -> [bool; 5] {
        let maze = &self.level.maze;
        let player = self.state.player();
        let exits = maze.exits(player);
        let is_gated = |way| {
            let gate = |next| self.state.shut_gate(maze, next);
            !maze.items().is_empty() && maze.step(player, way).and_then(gate).is_some()
        };
        ACTIONS.map(|action| match action {
            Move::Go(way) => exits.contains(way) & !is_gated(way),
            _ => self.state.spider().is_some(),
        })
    }

    /// Draws all the blocks, or those within `reach` blocks of the player.
    pub fn draw(&self, reach: Option<usize>, out: &mut [u8]) {
        let maze = &*self.level.maze;
        let (_, cols) = arrays::block_size(maze);
        let player = arrays::block_of(maze, self.state.player());
        let view = match reach {
            Some(reach) => View::around(player, reach),
            None => View { top: 0, left: 0, cols },
        };
        match reach {
            Some(_) => view.copy(&self.level.tiles, cols, out),
            None => out.copy_from_slice(&self.level.tiles),
        }

        let mut put = |cell: Cell, tile| view.put(arrays::block_of(maze, cell), tile, out);
        for &(cell, _) in maze.items() {
            let tile = match self.state.item(maze, cell) {
                Some(Item::Nectar) => tile::NECTAR,
                Some(Item::Key(key)) => tile::KEY + key.index() as u8,
                Some(Item::Gate(key)) if !self.state.holds(key) => tile::GATE + key.index() as u8,
                _ => continue,
            };
            put(cell, tile);
        }
        put(self.state.player(), tile::PLAYER);
        if let Some(spider) = self.state.spider() {
            put(spider, tile::SPIDER);
        }
    }
}

/// A rectangle of blocks, which may reach past the maze.
struct View {
    top: isize,
    left: isize,
    cols: usize,
}

impl View {
    fn around((row, col): (usize, usize), reach: usize) -> Self {
        let before = |middle: usize| middle as isize - reach as isize;
        Self { top: before(row), left: before(col), cols: 2 * reach + 1 }
    }

    /// What lies outside the maze is wall.
    fn copy(&self, tiles: &[u8], tile_cols: usize, out: &mut [u8]) {
        out.fill(tile::WALL);
        let first = self.left.max(0) as usize;
        let end = tile_cols.min((self.left + self.cols as isize) as usize);
        let sources = tiles.chunks_exact(tile_cols).skip(self.top.max(0) as usize);
        let lines = out.chunks_exact_mut(self.cols).skip((-self.top).max(0) as usize);
        for (line, source) in lines.zip(sources) {
            line[(-self.left).max(0) as usize..][..end - first]
                .copy_from_slice(&source[first..end]);
        }
    }

    fn put(&self, (row, col): (usize, usize), tile: u8, out: &mut [u8]) {
        let row = row.checked_add_signed(-self.top);
        let col = col.checked_add_signed(-self.left).filter(|&col| col < self.cols);
        if let Some(block) = row.zip(col).and_then(|(row, col)| out.get_mut(row * self.cols + col))
        {
            *block = tile;
        }
    }
}
