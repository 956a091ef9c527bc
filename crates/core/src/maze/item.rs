//! Things that lie in a maze.

use super::Maze;
use super::features::PuzzleSize;
use crate::error::refusal;
use crate::phrase::grouped;
use crate::{Cell, Error, limits};

/// The four kinds of key. Each has a shape as well as a colour, and opens the gates that bear it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Key {
    /// Red.
    Circle,
    /// Blue.
    Square,
    /// Yellow.
    Triangle,
    /// Violet.
    Star,
}

impl Key {
    /// Every kind.
    pub const ALL: &[Self] = &[Self::Circle, Self::Square, Self::Triangle, Self::Star];

    /// Its place in [`ALL`](Self::ALL).
    pub fn index(self) -> usize {
        self as usize
    }

    /// The name of its shape.
    pub fn name(self) -> &'static str {
        ["circle", "square", "triangle", "star"][self.index()]
    }
}

/// What a cell may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Item {
    /// The goal counts only once every drop is gathered.
    #[doc(alias = "collectible")]
    Nectar,
    /// Once picked up it is kept, so no move can spoil a maze.
    Key(Key),
    /// The cell can be entered only with this key.
    #[doc(alias = "door")]
    Gate(Key),
}

impl Item {
    /// Whether a player gathers it.
    pub(crate) fn is_pickup(self) -> bool {
        !matches!(self, Self::Gate(_))
    }
}

impl Maze {
    /// Every item, in reading order.
    pub fn items(&self) -> &[(Cell, Item)] {
        &self.items
    }

    /// What a cell holds.
    pub fn item(&self, cell: Cell) -> Option<Item> {
        self.items.binary_search_by_key(&cell, |&(at, _)| at).ok().map(|index| self.items[index].1)
    }

    /// Puts an item in a cell, in place of what was there. There is one key of each kind, so
    /// placing a key moves it.
    ///
    /// # Errors
    /// If the cell is solid or an end, or the [`limits`] allow no more.
    pub fn place_item(&mut self, cell: Cell, item: Item) -> Result<(), Error> {
        if !self.is_open(cell) || self.is_end(cell) {
            return Err(refusal!(Invalid, "item-misplaced"));
        }
        check_room_for_items(self.grid.cell_count())?;
        let others = |like: fn(Item) -> bool| {
            self.items.iter().filter(|&&(at, item)| at != cell && like(item)).count()
        };
        match item {
            Item::Nectar if others(|item| item == Item::Nectar) >= limits::MAX_NECTAR => {
                return Err(too_much_nectar());
            }
            Item::Gate(_) if others(|item| matches!(item, Item::Gate(_))) >= limits::MAX_GATES => {
                return Err(refusal!(Limit, "too-many-gates", most = limits::MAX_GATES));
            }
            _ => {}
        }
        let stays = |&(at, other): &(Cell, Item)| {
            at != cell && !(other == item && matches!(item, Item::Key(_)))
        };
        if self.has_rules() && item.is_pickup() {
            let others = self.items.iter().filter(|it| stays(it) && it.1.is_pickup()).count();
            PuzzleSize { pickups: others + 1, ..self.puzzle_size() }.check()?;
        }
        self.items.retain(stays);
        self.remove_portals(cell);
        self.recipe = None;
        let index = self.items.partition_point(|&(at, _)| at < cell);
        self.items.insert(index, (cell, item));
        Ok(())
    }

    /// Removes the item in a cell.
    pub fn remove_item(&mut self, cell: Cell) {
        self.items.retain(|&(at, _)| at != cell);
        self.recipe = None;
    }

    /// Whether a player sees only what is in sight.
    pub fn is_night(&self) -> bool {
        self.night
    }

    /// Makes it night or day.
    pub fn set_night(&mut self, night: bool) {
        self.night = night;
        self.recipe = None;
    }
}

pub(crate) fn too_much_nectar() -> Error {
    refusal!(Limit, "too-much-nectar", most = limits::MAX_NECTAR)
}

pub(crate) fn check_room_for_items(cells: u64) -> Result<(), Error> {
    if cells <= limits::MAX_CELLS_WITH_ITEMS {
        return Ok(());
    }
    Err(refusal!(Limit, "too-large-for-items", most = grouped(limits::MAX_CELLS_WITH_ITEMS)))
}
