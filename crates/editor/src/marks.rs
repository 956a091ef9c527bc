//! The things that stand in cells: the ends, the items, portals and the spider.

use std::sync::Arc;

use mazewing_core::{Cell, Error, Item, Maze};
use mazewing_draw::Sprite;
use mazewing_game::Draft;

use crate::grid::is_inside;
use crate::rules::place_for_twin;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Start,
    Goal,
    Item(Item),
    Spider,
    /// With the number of its pair.
    Portal(u8),
}

impl Mark {
    pub fn at(maze: &Maze, cell: Cell) -> Option<Self> {
        if cell == maze.start() {
            Some(Self::Start)
        } else if maze.goals().binary_search(&cell).is_ok() {
            Some(Self::Goal)
        } else if maze.spider() == Some(cell) {
            Some(Self::Spider)
        } else if let Some(pair) = maze.portal_pair(cell) {
            Some(Self::Portal(pair as u8))
        } else {
            maze.item(cell).map(Self::Item)
        }
    }

    pub fn sprite(self) -> Sprite {
        match self {
            Self::Start => Sprite::Butterfly,
            Self::Goal => Sprite::Diamond,
            Self::Item(item) => Sprite::Item(item),
            Self::Spider => Sprite::Spider(0),
            Self::Portal(pair) => Sprite::Portal(pair),
        }
    }

    /// Whether it may be put down in a cell. It takes the place of an item or a block, but not of
    /// an end.
    pub fn fits(self, draft: &Draft, cell: Cell) -> bool {
        let here = Self::at(&draft.maze, cell);
        let is_taken = match (self, here) {
            (_, None) => false,
            (Self::Portal(_), _) | (_, Some(Self::Start | Self::Goal | Self::Portal(_))) => true,
            (Self::Spider, _) | (_, Some(Self::Spider)) => true,
            _ => false,
        };
        let is_own = here == Some(self) && !matches!(self, Self::Portal(_));
        is_inside(draft, cell) && (!is_taken || is_own)
    }

    /// Puts it down in `to`, having lifted it from `from` if it was in the maze already.
    pub fn put(self, draft: &mut Draft, from: Option<Cell>, to: Cell) -> Result<(), Error> {
        let maze = Arc::make_mut(&mut draft.maze);
        maze.set_solid(to, false);
        match self {
            Self::Start => maze.set_start(to),
            Self::Spider => maze.set_spider(Some(to))?,
            Self::Portal(_) => {
                if maze.is_ice(to) {
                    maze.set_ice(to, false)?;
                }
                let twin = from
                    .and_then(|from| maze.portal_twin(from))
                    .or_else(|| place_for_twin(maze, to));
                if let Some(from) = from {
                    maze.remove_portals(from);
                }
                maze.add_portals(to, twin.unwrap_or(to))?;
            }
            Self::Goal => {
                maze.add_goal(to);
                if let Some(from) = from.filter(|&from| from != to) {
                    remove(maze, from);
                }
            }
            Self::Item(item) => {
                if let Some(from) = from {
                    maze.remove_item(from);
                }
                maze.place_item(to, item)?;
            }
        }
        Ok(())
    }
}

pub fn is_end(maze: &Maze, cell: Cell) -> bool {
    matches!(Mark::at(maze, cell), Some(Mark::Start | Mark::Goal))
}

/// Takes away an item, a pair of portals, the spider, or a goal that is not the last.
pub fn remove(maze: &mut Maze, cell: Cell) {
    let others: Vec<Cell> = maze.goals().iter().copied().filter(|&goal| goal != cell).collect();
    set_ends(maze, maze.start(), &others);
    maze.remove_item(cell);
    maze.remove_portals(cell);
    if maze.spider() == Some(cell) {
        // Taking it away cannot pass a limit.
        let _ = maze.set_spider(None);
    }
}

/// Sets the ends, and clears any block that they stand on. With no `goals`, those stay.
pub fn set_ends(maze: &mut Maze, start: Cell, goals: &[Cell]) {
    maze.set_start(start);
    if let Some(&first) = goals.first().filter(|_| goals != maze.goals()) {
        maze.set_goal(first);
        for &goal in goals.iter() {
            maze.add_goal(goal);
        }
    }
    for &end in goals.iter().chain([&start]) {
        maze.set_solid(end, false);
    }
}
