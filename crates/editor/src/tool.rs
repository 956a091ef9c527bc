//! The tools, and their settings.

use mazewing_core::{Ground, Item, Key, Maze, Shape};

use crate::marks::Mark;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    Wall,
    Line,
    Rectangle,
    Start,
    Goal,
    Nectar,
    Key,
    Gate,
    Mask,
    Route,
    Bridge,
    Stairs,
    Pan,
    Ice,
    Portal,
    Spider,
    Terrain,
}

impl Tool {
    /// Each with its name in the catalogues and its key, in the order of the toolbox.
    const TABLE: [(Self, &str, &str); 17] = [
        (Self::Wall, "wall", "W"),
        (Self::Line, "line", "L"),
        (Self::Rectangle, "rectangle", "R"),
        (Self::Pan, "pan", "H"),
        (Self::Start, "start", "S"),
        (Self::Goal, "goal", "G"),
        (Self::Mask, "mask", "M"),
        (Self::Route, "route", "T"),
        (Self::Nectar, "nectar", "N"),
        (Self::Key, "key", "K"),
        (Self::Gate, "gate", "D"),
        (Self::Bridge, "bridge", "B"),
        (Self::Stairs, "stairs", "U"),
        (Self::Ice, "ice", "I"),
        (Self::Portal, "portal", "P"),
        (Self::Spider, "spider", "C"),
        (Self::Terrain, "terrain", "E"),
    ];

    /// Those that have a use in this maze.
    pub fn all_for(maze: &Maze) -> impl Iterator<Item = (Self, &'static str, &'static str)> + '_ {
        Self::TABLE.into_iter().filter(|(tool, ..)| match tool {
            Self::Bridge => maze.grid().shape() == Shape::Square && !maze.is_blocks(),
            Self::Stairs => maze.grid().floors() > 1,
            Self::Ice | Self::Spider => {
                maze.grid().shape() == Shape::Square && maze.grid().floors() == 1
            }
            _ => true,
        })
    }

    pub fn name(self) -> &'static str {
        Self::TABLE.iter().find(|entry| entry.0 == self).map_or("", |entry| entry.1)
    }

    /// Whether it works from one point to another.
    pub fn spans(self) -> bool {
        matches!(self, Self::Line | Self::Rectangle)
    }
}

/// What a rectangle does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RectangleMode {
    Outline,
    Fill,
    Clear,
}

/// The tool in hand, and how each is set.
#[derive(Clone, Copy)]
pub struct ToolSettings {
    pub tool: Tool,
    pub line_builds: bool,
    pub inside: RectangleMode,
    pub adds_goals: bool,
    pub key: Key,
    /// What the terrain tool paints.
    pub ground: Ground,
    /// How many cells the brush of the mask and of terrain is across.
    pub brush: u8,
}

impl Default for ToolSettings {
    fn default() -> Self {
        Self {
            tool: Tool::Wall,
            line_builds: true,
            inside: RectangleMode::Outline,
            adds_goals: false,
            key: Key::Circle,
            ground: Ground::Mud,
            brush: 1,
        }
    }
}

impl ToolSettings {
    /// What `tool` puts in a cell, if it is one of those.
    pub fn mark_of(self, tool: Tool) -> Option<Mark> {
        Some(match tool {
            Tool::Start => Mark::Start,
            Tool::Goal => Mark::Goal,
            Tool::Nectar => Mark::Item(Item::Nectar),
            Tool::Key => Mark::Item(Item::Key(self.key)),
            Tool::Gate => Mark::Item(Item::Gate(self.key)),
            Tool::Spider => Mark::Spider,
            Tool::Portal => Mark::Portal(0),
            _ => return None,
        })
    }
}
