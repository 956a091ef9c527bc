//! How a maze is drawn, on paper or off it.

use std::str::FromStr;

use mazewing_core::named_choices;

use super::Length;
use crate::Error;
use crate::error::failure;

/// How a maze is drawn. Whatever is `None` suits itself to the maze and the format.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Style {
    /// The colours, and whether walls are hedges.
    pub theme: Theme,
    /// How the start and the goal are shown: by default, discs in a picture and arrows on a page.
    pub marks: Option<Marks>,
    /// The thickness of thin walls.
    pub wall_width: Option<WallWidth>,
    /// In place of the theme's.
    pub wall_colour: Option<Colour>,
    /// In place of the theme's.
    pub route_colour: Option<Colour>,
    /// In place of the theme's. This colour alone may be transparent.
    pub background: Option<Colour>,
    /// The side of a square cell; other shapes are in proportion. By default a maze fills its page.
    pub cell_size: Option<Length>,
    /// The empty border of the picture or the page.
    pub margin: Option<Length>,
    /// Pixels to the inch, from 10 to 4800: by default, 96 in a picture and 300 on a page.
    pub dpi: Option<u32>,
}

named_choices! {
    /// A set of colours.
    pub enum Theme {
        /// Black lines on white
        #[default]
        Ink = "ink",
        /// Hedges and flowers on sand
        Garden = "garden",
        /// The garden after dusk
        Dark = "dark",
        /// Light-blue walls and a yellow route
        Classic = "classic",
        /// White lines on black
        HighContrast = "high-contrast",
    }
}

named_choices! {
    /// How the start and the goal are shown.
    pub enum Marks {
        /// A green disc and a red one
        #[default]
        Discs = "discs",
        /// Arrows at the gaps; away from the border, a disc and a star
        Arrows = "arrows",
        /// The butterfly and the diamond
        Butterfly = "butterfly",
        /// Only the gaps
        None = "none",
    }
}

/// The thickness of a thin wall. It parses from a percentage such as `20%`, or a [`Length`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum WallWidth {
    /// A percentage of a cell, from 1 to 50.
    Percent(f64),
    /// The same whatever the size of the cells.
    Fixed(Length),
}

impl FromStr for WallWidth {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let percent = text
            .trim()
            .strip_suffix('%')
            .and_then(|number| number.trim().parse().ok())
            .map(Self::Percent);
        percent.or_else(|| text.parse().ok().map(Self::Fixed)).ok_or_else(|| {
            failure!(Invalid, "bad-wall-width", text = text.escape_debug())
                .with_remedy("write-width")
        })
    }
}

/// A colour in sRGB. It parses as in CSS: `navy`, `#1d5f86`, `rgb(29 95 134)`, `transparent`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(pub(crate) mazewing_draw::Colour);

impl Colour {
    /// No colour, for a background.
    pub const TRANSPARENT: Self = Self(mazewing_draw::Colour::WHITE.alpha(0));

    /// From its red, green and blue.
    pub const fn rgb(red: u8, green: u8, blue: u8) -> Self {
        Self(mazewing_draw::Colour([red, green, blue, 255]))
    }

    pub(crate) fn channels(self) -> [u8; 3] {
        let [red, green, blue, _] = self.0.0;
        [red, green, blue]
    }
}

impl FromStr for Colour {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match csscolorparser::parse(text).map(|colour| colour.to_rgba8()) {
            Ok([red, green, blue, 255]) => Ok(Self::rgb(red, green, blue)),
            Ok([.., 0]) => Ok(Self::TRANSPARENT),
            _ => Err(failure!(Invalid, "bad-colour", text = text.escape_debug())
                .with_remedy("write-colour")),
        }
    }
}
