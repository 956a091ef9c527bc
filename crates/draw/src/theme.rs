//! Colours by their role.

use crate::{Colour, rgb};

/// How a maze looks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Theme {
    /// What lies round the maze.
    pub page: Colour,
    /// The floor of the passages.
    pub ground: Colour,
    /// The walls.
    pub wall: Colour,
    /// The thickness of a thin wall, in cells.
    pub wall_width: f64,
    /// With foliage, walls are hedges and the butterfly is a butterfly; without, all is flat.
    pub foliage: Option<Foliage>,
    /// Stairs, the rails of bridges, and floor numbers.
    pub ink: Colour,
    /// The way to the goal.
    pub route: Colour,
    /// Where the player has been.
    pub trail: Colour,
    /// The player, where it is a plain disc.
    pub player: Colour,
    /// The start, where it is a plain disc.
    pub start: Colour,
    /// The goal, where it is a plain disc.
    pub goal: Colour,
    /// The heat map, from the goal outward.
    pub heat: [Colour; 4],
}

/// The colours of a hedge.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Foliage {
    /// Its underside.
    pub shade: Colour,
    /// Its lighter leaves.
    pub leaf: Colour,
    /// Its flowers.
    pub petals: [Colour; 3],
}

const HEAT: [Colour; 4] = [rgb(0xfff3a3), rgb(0xffb86b), rgb(0xe58bc0), rgb(0x8fa8f0)];

const fn garden(ground: u32, wall: u32, shade: u32, leaf: u32, petals: [u32; 3]) -> Theme {
    Theme {
        page: rgb(0xfaf5e9),
        ground: rgb(ground),
        wall: rgb(wall),
        wall_width: 0.34,
        foliage: Some(Foliage {
            shade: rgb(shade),
            leaf: rgb(leaf),
            petals: [rgb(petals[0]), rgb(petals[1]), rgb(petals[2])],
        }),
        ink: rgb(0x6b4a2b),
        route: rgb(0xb56b00),
        trail: rgb(0xf2bf8a),
        player: rgb(0xee7b22),
        start: rgb(0x00a344),
        goal: rgb(0xe02020),
        heat: HEAT,
    }
}

impl Theme {
    /// Hedges and flowers on sand.
    pub const GARDEN: Self =
        garden(0xf5e8c8, 0x357a56, 0x23573c, 0x4c9a6a, [0xf7a1c0, 0xffffff, 0xcdb0f5]);

    /// The garden after dusk.
    pub const DARK: Self = Self {
        page: rgb(0x141b22),
        ink: rgb(0xc9b48a),
        route: rgb(0xffd166),
        trail: rgb(0x7a5a3c),
        heat: [rgb(0x8a7a2a), rgb(0x8a4f2a), rgb(0x6a3560), rgb(0x2c3a78)],
        ..garden(0x222c36, 0x2f7058, 0x18402f, 0x438d70, [0xd98bb0, 0xdfe7f0, 0xa795e0])
    };

    /// Flat: light-blue walls, white roads, a yellow route and a red player.
    pub const CLASSIC: Self = Self {
        ground: Colour::WHITE,
        wall: rgb(0x5ec4f5),
        wall_width: 0.26,
        foliage: None,
        ink: rgb(0x1d5f86),
        route: rgb(0xffd91a),
        trail: rgb(0xffd0cc),
        player: rgb(0xe8312a),
        goal: rgb(0x1d5f86),
        ..Self::GARDEN
    };

    /// White on black, with nothing for ornament.
    pub const HIGH_CONTRAST: Self = Self {
        page: Colour::BLACK,
        ground: Colour::BLACK,
        wall: Colour::WHITE,
        wall_width: 0.2,
        ink: Colour::WHITE,
        route: rgb(0xffff00),
        trail: rgb(0x00858f),
        player: rgb(0xff8a00),
        heat: Self::DARK.heat,
        ..Self::CLASSIC
    };

    /// Black line art on white, for files and print.
    pub const INK: Self = Self {
        page: Colour::WHITE,
        ground: Colour::WHITE,
        wall: Colour::BLACK,
        wall_width: 0.125,
        foliage: None,
        ink: Colour::BLACK,
        route: rgb(0xf59a23),
        ..Self::GARDEN
    };

    /// The gardens of the journey: meadow, roses, topiary, autumn, moonlight, water, frost,
    /// lavender, bramble and yew.
    pub const GARDENS: [Self; 10] = [
        garden(0xf7eecb, 0x468a4c, 0x2c6234, 0x63a862, [0xffffff, 0xffe27a, 0xffffff]),
        garden(0xfbe9dc, 0x357a56, 0x23573c, 0x4c9a6a, [0xf7a1c0, 0xf2607e, 0xffd9e4]),
        garden(0xefebe4, 0x4d7d6f, 0x32584e, 0x6b9c8b, [0xcdb0f5, 0xa98af0, 0xffffff]),
        garden(0xfaedcf, 0xa8552a, 0x773718, 0xc9783a, [0xffd166, 0xffe9b0, 0xf7b267]),
        garden(0xdfe3f2, 0x35507e, 0x213455, 0x4d6c9f, [0xffffff, 0xfff3a3, 0xbfe3ff]),
        garden(0xe2f3ee, 0x1f7a80, 0x125358, 0x3b9ca0, [0xffc2dc, 0xffffff, 0xa8e6ff]),
        garden(0xf6f3ee, 0x2f6660, 0x1c4541, 0x8fbdb8, [0xffffff, 0xe2404f, 0xffffff]),
        garden(0xf6eedd, 0x6a5a9e, 0x483b74, 0x8a7abd, [0xe3d3ff, 0xffffff, 0xffe27a]),
        garden(0xf3e4c4, 0x5d6b34, 0x3c4720, 0x7f8c48, [0x8e3a6e, 0xffffff, 0xd9503f]),
        garden(0xf0e2c0, 0x2f7a45, 0x1c532d, 0x4fa05c, [0xffffff, 0xf7a1c0, 0xffd166]),
    ];

    /// The colour of a cell `share` of the greatest distance from the goal.
    pub fn heat_at(&self, share: f64) -> Colour {
        Colour::along(&self.heat, share)
    }
}
