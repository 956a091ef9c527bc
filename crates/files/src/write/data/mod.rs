//! The formats that are text or data, as against drawings.

pub(crate) mod blocks;
pub(crate) mod contest;
pub(crate) mod graphml;
pub(crate) mod thin;
pub(crate) mod tiled;
pub(crate) mod trail;

use mazewing_core::{Item, Maze};

pub(super) fn ends_are_open(maze: &Maze) -> bool {
    maze.is_open(maze.start()) && maze.goals().iter().all(|&goal| maze.is_open(goal))
}

/// What data formats call an item, and the key that it is or needs.
fn item_names(item: Item) -> (&'static str, Option<&'static str>) {
    match item {
        Item::Nectar => ("nectar", None),
        Item::Key(key) => ("key", Some(key.name())),
        Item::Gate(key) => ("gate", Some(key.name())),
        _ => ("item", None),
    }
}
