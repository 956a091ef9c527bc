//! Terrain: what each cell costs to enter.

use super::Maze;
use crate::error::refusal;
use crate::memory::ensure_memory;
use crate::phrase::grouped;
use crate::{Cell, Error, limits, named_choices};

named_choices! {
    /// How a cost is shown.
    pub enum Ground {
        /// A cost of 1
        #[default]
        Path = "path",
        /// A cost of 2
        Grass = "grass",
        /// A cost of 3 or 4
        Sand = "sand",
        /// A cost from 5 to 7
        Mud = "mud",
        /// A cost of 8 or more
        Water = "water",
    }
}

impl Ground {
    /// The ground that shows this cost.
    pub fn of(cost: u8) -> Self {
        match cost {
            ..=1 => Self::Path,
            2 => Self::Grass,
            3..=4 => Self::Sand,
            5..=7 => Self::Mud,
            8.. => Self::Water,
        }
    }

    /// What it costs in a generated maze.
    pub fn usual_cost(self) -> u8 {
        match self {
            Self::Path => 1,
            Self::Grass => 2,
            Self::Sand => 3,
            Self::Mud => 5,
            Self::Water => 9,
        }
    }
}

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Terrain {
    /// For each slot. Padding and solid cells hold 1.
    pub costs: Vec<u8>,
    /// How many cells cost more than 1. It is never 0.
    costly: usize,
}

pub(crate) fn check_room_for_terrain(cells: u64) -> Result<(), Error> {
    if cells <= limits::MAX_CELLS_WITH_TERRAIN {
        return Ok(());
    }
    Err(refusal!(Limit, "too-large-for-terrain", most = grouped(limits::MAX_CELLS_WITH_TERRAIN)))
}

impl Maze {
    /// Whether any cell costs more than 1.
    pub fn has_terrain(&self) -> bool {
        self.terrain.is_some()
    }

    /// What it costs to enter a cell, from 1 to 255.
    #[inline]
    #[doc(alias = "weight")]
    pub fn cost(&self, cell: Cell) -> u8 {
        self.terrain.as_ref().map_or(1, |terrain| terrain.costs[cell.index()])
    }

    /// Sets what a cell costs. Setting 1 never fails.
    ///
    /// # Errors
    /// If the cost is 0, the cell is solid, or the maze is past the [`limits`].
    pub fn set_cost(&mut self, cell: Cell, cost: u8) -> Result<(), Error> {
        if cost == 1 {
            self.clear_cost(cell);
            return Ok(());
        }
        if cost == 0 || !self.is_open(cell) {
            return Err(refusal!(Invalid, "bad-cost"));
        }
        let terrain = match &mut self.terrain {
            Some(terrain) => terrain,
            None => self.terrain.insert(Terrain { costs: self.level_costs()?, costly: 0 }),
        };
        terrain.costly += usize::from(terrain.costs[cell.index()] == 1);
        terrain.costs[cell.index()] = cost;
        self.recipe = None;
        Ok(())
    }

    /// Sets what every open cell costs, asking for each in reading order. A 0 counts as 1.
    ///
    /// # Errors
    /// If the maze is past the [`limits`], or memory is short.
    pub fn set_costs(&mut self, mut cost_of: impl FnMut(Cell) -> u8) -> Result<(), Error> {
        let mut costs = self.level_costs()?;
        for (first, len) in self.grid.row_spans() {
            for (cost, slot) in costs[first.index()..][..len].iter_mut().zip(first.index()..) {
                if self.is_open(Cell::at(slot)) {
                    *cost = cost_of(Cell::at(slot)).max(1);
                }
            }
        }
        let costly = costs.iter().filter(|&&cost| cost > 1).count();
        self.terrain = (costly > 0).then_some(Terrain { costs, costly });
        self.recipe = None;
        Ok(())
    }

    /// The costs above 1 that its cells have, lowest first.
    pub fn distinct_costs(&self) -> Vec<u8> {
        let mut occurs = [false; 256];
        for &cost in self.terrain.iter().flat_map(|terrain| &terrain.costs) {
            occurs[usize::from(cost)] = true;
        }
        (2..=u8::MAX).filter(|&cost| occurs[usize::from(cost)]).collect()
    }

    /// The same maze with a cost of 1 everywhere.
    #[must_use]
    pub fn without_terrain(&self) -> Self {
        let recipe = self.recipe.clone().filter(|_| !self.has_terrain());
        Self { terrain: None, recipe, ..self.clone() }
    }

    pub(crate) fn clear_cost(&mut self, cell: Cell) {
        let Some(terrain) = self.terrain.as_mut().filter(|it| it.costs[cell.index()] > 1) else {
            return;
        };
        terrain.costs[cell.index()] = 1;
        terrain.costly -= 1;
        if terrain.costly == 0 {
            self.terrain = None;
        }
        self.recipe = None;
    }

    fn level_costs(&self) -> Result<Vec<u8>, Error> {
        check_room_for_terrain(self.grid.cell_count())?;
        ensure_memory(self.grid.slots() as u64)?;
        Ok(vec![1; self.grid.slots()])
    }
}
