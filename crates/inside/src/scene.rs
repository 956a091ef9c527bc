//! What there is to see.

use mazewing_core::{Cell, Item, Key, Maze};
use mazewing_draw::{Colour, Point, Sprite, Theme};

/// One floor of a maze at one moment.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    /// The maze, which gives the hedges, ground, bridges, stairs and portals.
    pub maze: &'a Maze,
    /// Its colours.
    pub theme: &'a Theme,
    /// The floor that the player is on.
    pub floor: u32,
    /// Only the lantern and the moon give light.
    pub is_night: bool,
    /// The seconds by which leaves sway and gems turn.
    pub time: f64,
    /// The player.
    pub player: Butterfly,
    /// The run that is being raced, if it is on this floor.
    pub ghost: Option<Butterfly>,
    /// The things on this floor that change in play.
    pub things: &'a [(Point, Thing)],
    /// Where the player has been.
    pub trail: &'a [Vec<Point>],
    /// The hint, as lines that end at the player.
    pub hint: &'a [Vec<Point>],
    /// The heat map.
    pub tint: Option<&'a dyn Fn(Cell) -> Option<Colour>>,
}

/// A butterfly in flight.
#[derive(Clone, Copy, Debug, Default)]
pub struct Butterfly {
    /// Its place on the plane.
    pub at: Point,
    /// Radians, clockwise from east.
    pub heading: f64,
    /// The phase of its wings, in radians.
    pub flap: f64,
}

/// Something that stands or floats in a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Thing {
    /// A goal, under its beam.
    Diamond {
        /// All the nectar has been gathered.
        is_open: bool,
    },
    /// A drop of nectar.
    Nectar,
    /// A key.
    Key(Key),
    /// A gate.
    Gate {
        /// The key that it needs.
        key: Key,
        /// That key is in hand.
        is_open: bool,
    },
    /// A player's marker.
    Flag,
    /// The spider.
    Spider,
}

impl Thing {
    /// How it looks on a map.
    pub fn sprite(self) -> Sprite {
        match self {
            Self::Diamond { is_open: true } => Sprite::Diamond,
            Self::Diamond { is_open: false } => Sprite::LockedDiamond,
            Self::Nectar => Sprite::Item(Item::Nectar),
            Self::Key(key) => Sprite::Item(Item::Key(key)),
            Self::Gate { key, is_open: true } => Sprite::OpenGate(key),
            Self::Gate { key, is_open: false } => Sprite::Item(Item::Gate(key)),
            Self::Flag => Sprite::Flag,
            Self::Spider => Sprite::Spider(0),
        }
    }
}
