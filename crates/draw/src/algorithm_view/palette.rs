//! The colours of an algorithm's working.

use mazewing_core::internal::mix;

use crate::{Colour, Theme, rgb};

/// Colours by their role.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AlgorithmPalette {
    /// The maze itself: flat, on a ground that is the page.
    pub theme: Theme,
    /// Visited cells, from the first to the latest.
    pub visited: [Colour; 3],
    /// The same for a search that began at the goal.
    pub visited_from_goal: [Colour; 3],
    /// Cells that no passage reaches yet, and those ruled out.
    pub uncarved: Colour,
    /// Cells that wait their turn.
    pub frontier: Colour,
    /// Cells of a walk.
    pub walk: Colour,
    /// What was refused or erased.
    pub refused: Colour,
    /// What was just opened.
    pub opened: Colour,
    /// Numbers, arrows and the ring round the current cell.
    pub ink: Colour,
    /// How far the colours of sets are mixed with the ground.
    set_fading: f64,
}

const SETS: [Colour; 7] = [
    rgb(0xf0566a),
    rgb(0xf59a23),
    rgb(0xe3d21f),
    rgb(0x3fbf5f),
    rgb(0x1fb8d1),
    rgb(0x4f74f0),
    rgb(0xd45be0),
];

const fn flat(ground: u32, wall: u32, route: u32) -> Theme {
    let ground = rgb(ground);
    let wall = rgb(wall);
    Theme {
        page: ground,
        ground,
        wall,
        ink: wall,
        wall_width: 0.15,
        route: rgb(route),
        ..Theme::INK
    }
}

impl AlgorithmPalette {
    /// On white.
    pub const LIGHT: Self = Self {
        theme: flat(0xffffff, 0x1f3328, 0xee7b22),
        visited: [rgb(0xb3e3f7), rgb(0xb6b4f5), rgb(0xe6b3f5)],
        visited_from_goal: [rgb(0xe2f2b0), rgb(0xb0e8b8), rgb(0x94dccb)],
        uncarved: rgb(0xd9d6cc),
        frontier: rgb(0xf7c33c),
        walk: rgb(0xffe0b8),
        refused: rgb(0xd92f3c),
        opened: rgb(0x17a05a),
        ink: rgb(0x1f3328),
        set_fading: 0.45,
    };

    /// On slate.
    pub const DARK: Self = Self {
        theme: flat(0x1e2730, 0xdbe5dd, 0xff9640),
        visited: [rgb(0x245a75), rgb(0x45448f), rgb(0x73408a)],
        visited_from_goal: [rgb(0x55662a), rgb(0x2e6b40), rgb(0x1f6b5f)],
        uncarved: rgb(0x434d57),
        walk: rgb(0x6e4a25),
        refused: rgb(0xff6b73),
        opened: rgb(0x4fe093),
        ink: rgb(0xf4f7f2),
        set_fading: 0.5,
        ..Self::LIGHT
    };

    /// The colour of a set.
    pub fn set(&self, name: u32) -> Colour {
        // Steps of the golden ratio keep sets that are named one after another far apart in hue.
        let hue = (f64::from(name) * 0.618_034).fract();
        let fading = self.set_fading + 0.12 * (mix(name.into()) % 3) as f64 - 0.12;
        Colour::along(&SETS, hue).toward(self.theme.ground, fading)
    }
}
