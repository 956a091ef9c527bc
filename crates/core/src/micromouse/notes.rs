//! What a bot has drawn on the maze.

use std::collections::BTreeMap;

use crate::{Cell, Grid, Way, Ways};

const COLOURS: [(&str, u32); 15] = [
    ("k", 0x000000),
    ("b", 0x2f6fe0),
    ("a", 0xb3b3b3),
    ("c", 0x19c3d6),
    ("g", 0x2fb34a),
    ("o", 0xf08c1a),
    ("r", 0xe0352b),
    ("w", 0xffffff),
    ("y", 0xf2d024),
    ("B", 0x17336b),
    ("C", 0x0c5f68),
    ("A", 0x404040),
    ("G", 0x14541f),
    ("R", 0x6b1713),
    ("Y", 0x6e5e0e),
];

/// One of the protocol's fifteen colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoteColour(u8);

impl NoteColour {
    pub(super) fn named(letter: &str) -> Option<Self> {
        COLOURS.iter().position(|&(name, _)| name == letter).map(|place| Self(place as u8))
    }

    /// Its name in the protocol.
    pub fn letter(self) -> &'static str {
        COLOURS[usize::from(self.0)].0
    }

    /// As `0xRRGGBB`.
    pub fn rgb(self) -> u32 {
        COLOURS[usize::from(self.0)].1
    }
}

/// What a bot has drawn in one cell.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CellNote {
    /// The sides where it believes that walls stand.
    pub walls: Ways,
    /// The colour of the floor.
    pub colour: Option<NoteColour>,
    /// Up to ten characters.
    pub text: String,
}

/// All that a bot has drawn.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes(BTreeMap<Cell, CellNote>);

impl Notes {
    /// The cells that it has drawn in, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, &CellNote)> {
        self.0.iter().map(|(&cell, note)| (cell, note))
    }

    /// What it has drawn in one cell.
    pub fn get(&self, cell: Cell) -> Option<&CellNote> {
        self.0.get(&cell)
    }

    pub(super) fn at(&mut self, cell: Cell) -> &mut CellNote {
        self.0.entry(cell).or_default()
    }

    pub(super) fn all_mut(&mut self) -> impl Iterator<Item = &mut CellNote> {
        self.0.values_mut()
    }

    /// A wall belongs to the cells on both sides of it.
    pub(super) fn set_wall(&mut self, grid: &Grid, cell: Cell, way: Way, is_wall: bool) {
        let beyond = grid.neighbour(cell, way).map(|next| (next, grid.way_back(cell, way)));
        for (cell, way) in beyond.into_iter().chain([(cell, way)]) {
            let walls = &mut self.at(cell).walls;
            *walls = if is_wall { walls.with(way) } else { walls.without(way) };
        }
    }
}
