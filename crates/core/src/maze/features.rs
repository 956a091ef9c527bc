//! Ice, portals and the spider: where they are. What they do is in [`rules`](crate::rules).

use super::Maze;
use crate::bit_set::BitSet;
use crate::error::refusal;
use crate::phrase::grouped;
use crate::{Cell, Error, limits};

/// A maze's ice, portals and spider.
#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct Features {
    /// Never an empty set.
    pub ice: Option<BitSet>,
    /// The cells of each pair are in reading order.
    pub portals: Vec<[Cell; 2]>,
    pub spider: Option<Cell>,
}

/// What decides how many states a search for par may meet.
#[derive(Clone, Copy)]
pub(crate) struct PuzzleSize {
    pub cells: u64,
    pub has_spider: bool,
    /// Keys and drops of nectar.
    pub pickups: usize,
}

impl PuzzleSize {
    /// The player in any cell, the spider in any cell, and any set of things in hand.
    pub fn states(self) -> u64 {
        let spider_cells = if self.has_spider { self.cells } else { 1 };
        self.cells.saturating_mul(spider_cells).saturating_mul(1 << self.pickups)
    }

    pub fn check(self) -> Result<(), Error> {
        if self.cells <= limits::MAX_CELLS_WITH_RULES && self.states() <= limits::MAX_STATES {
            return Ok(());
        }
        let room = limits::MAX_STATES >> self.pickups;
        let most = if self.has_spider { room.isqrt() } else { room };
        let most = grouped(most.min(limits::MAX_CELLS_WITH_RULES));
        let cells = grouped(self.cells);
        Err(match (self.has_spider, self.pickups) {
            (false, 0) => refusal!(Limit, "too-large-for-rules", cells = cells, most = most)
                .with_remedy("smaller-size"),
            (true, 0) => refusal!(Limit, "too-large-for-spider", cells = cells, most = most)
                .with_remedy("smaller-size"),
            (_, items) => {
                refusal!(Limit, "too-large-for-puzzle", cells = cells, most = most, items = items)
                    .with_remedy("smaller-puzzle")
            }
        })
    }
}

pub(crate) fn rules_need_squares() -> Error {
    refusal!(Unsupported, "rules-need-squares")
}

pub(crate) fn too_many_portals() -> Error {
    refusal!(Limit, "too-many-portals", most = limits::MAX_PORTAL_PAIRS)
}

impl Maze {
    /// Whether it has ice, portals or the spider, all of which a [`Solver`](crate::Solver) ignores.
    pub fn has_rules(&self) -> bool {
        self.has_ice() || !self.features.portals.is_empty() || self.features.spider.is_some()
    }

    /// Whether any cell is ice.
    pub fn has_ice(&self) -> bool {
        self.features.ice.is_some()
    }

    /// Whether a player slides on over this cell.
    #[inline]
    pub fn is_ice(&self, cell: Cell) -> bool {
        self.features.ice.as_ref().is_some_and(|ice| ice.contains(cell))
    }

    /// The cells of ice, in reading order.
    pub fn ice(&self) -> impl Iterator<Item = Cell> + '_ {
        self.features.ice.iter().flat_map(BitSet::iter).map(Cell::at)
    }

    /// Freezes or thaws a cell.
    ///
    /// # Errors
    /// Thawing never fails. Ice needs an open cell that is neither an end nor a portal, in a square
    /// maze on one floor with no crossings, within the [`limits`].
    pub fn set_ice(&mut self, cell: Cell, ice: bool) -> Result<(), Error> {
        if !ice {
            self.thaw(cell);
            return Ok(());
        }
        if !self.is_plain_square() {
            return Err(rules_need_squares());
        }
        self.puzzle_size().check()?;
        if !self.is_open(cell) || self.is_end(cell) || self.portal_twin(cell).is_some() {
            return Err(refusal!(Invalid, "ice-misplaced"));
        }
        self.features.ice.get_or_insert_with(|| BitSet::new(self.grid.slots())).insert(cell);
        self.recipe = None;
        Ok(())
    }

    /// The pairs of portals. A pair's number is one more than its place here.
    #[doc(alias = "teleports")]
    pub fn portals(&self) -> &[[Cell; 2]] {
        &self.features.portals
    }

    /// If this cell is a portal, the place of its pair in [`portals`](Self::portals).
    #[inline]
    pub fn portal_pair(&self, cell: Cell) -> Option<usize> {
        self.features.portals.iter().position(|pair| pair.contains(&cell))
    }

    /// If this cell is a portal, the cell that it leads to.
    #[inline]
    pub fn portal_twin(&self, cell: Cell) -> Option<Cell> {
        let [first, second] = self.features.portals[self.portal_pair(cell)?];
        Some(if cell == first { second } else { first })
    }

    /// Makes two cells a pair of portals, in place of any ice or item there.
    ///
    /// # Errors
    /// Unless they are two open cells, neither an end nor a portal already, within the [`limits`].
    pub fn add_portals(&mut self, first: Cell, second: Cell) -> Result<(), Error> {
        let is_free =
            |cell| self.is_open(cell) && !self.is_end(cell) && self.portal_pair(cell).is_none();
        if first == second || !is_free(first) || !is_free(second) {
            return Err(refusal!(Invalid, "portal-misplaced"));
        }
        if self.features.portals.len() >= limits::MAX_PORTAL_PAIRS {
            return Err(too_many_portals());
        }
        self.puzzle_size().check()?;
        for cell in [first, second] {
            self.thaw(cell);
            self.remove_item(cell);
        }
        self.features.portals.push([first.min(second), first.max(second)]);
        Ok(())
    }

    /// Removes the portal in this cell, and its twin. Later pairs move down by one number.
    pub fn remove_portals(&mut self, cell: Cell) {
        if let Some(pair) = self.portal_pair(cell) {
            self.features.portals.remove(pair);
            self.recipe = None;
        }
    }

    /// Where the spider starts, if there is one.
    #[doc(alias = "minotaur", alias = "pursuer")]
    pub fn spider(&self) -> Option<Cell> {
        self.features.spider
    }

    /// Places, moves or removes the spider.
    ///
    /// # Errors
    /// Removing never fails. The spider needs an open cell other than the start, in a square maze
    /// on one floor with no crossings, within the [`limits`].
    pub fn set_spider(&mut self, cell: Option<Cell>) -> Result<(), Error> {
        if let Some(cell) = cell {
            if !self.is_plain_square() {
                return Err(rules_need_squares());
            }
            PuzzleSize { has_spider: true, ..self.puzzle_size() }.check()?;
            if !self.is_open(cell) || cell == self.start {
                return Err(refusal!(Invalid, "spider-misplaced"));
            }
        }
        self.features.spider = cell;
        self.recipe = None;
        Ok(())
    }

    /// The same maze with no ice, portals or spider.
    #[must_use]
    pub fn without_rules(&self) -> Self {
        let recipe = self.recipe.clone().filter(|_| !self.has_rules());
        Self { features: Features::default(), recipe, ..self.clone() }
    }

    pub(crate) fn puzzle_size(&self) -> PuzzleSize {
        PuzzleSize {
            cells: self.grid.cell_count(),
            has_spider: self.features.spider.is_some(),
            pickups: self.items.iter().filter(|(_, item)| item.is_pickup()).count(),
        }
    }

    pub(crate) fn thaw(&mut self, cell: Cell) {
        let Some(ice) = self.features.ice.as_mut().filter(|ice| ice.contains(cell)) else { return };
        ice.remove(cell);
        if ice.next_from(0).is_none() {
            self.features.ice = None;
        }
        self.recipe = None;
    }
}
