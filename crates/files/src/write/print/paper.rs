//! Sizes of paper, and how many sheets of it.

use std::fmt;
use std::str::FromStr;

use mazewing_core::internal::listed;

use super::{Length, MAX_TILES};
use crate::Error;
use crate::error::failure;

const BY: [char; 3] = ['x', 'X', '×'];

/// The size of a page. It parses from a name such as `a4`, or a size with a unit such as `7x10in`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paper {
    pub(crate) width: Length,
    pub(crate) height: Length,
}

impl Paper {
    /// 210 × 297 mm.
    pub const A4: Self = Self::new(Length::mm(210.0), Length::mm(297.0));
    /// 148 × 210 mm.
    pub const A5: Self = Self::new(Length::mm(148.0), Length::mm(210.0));
    /// 8.5 × 11 in.
    pub const LETTER: Self = Self::new(Length::inches(8.5), Length::inches(11.0));

    /// The papers that have a name.
    pub const NAMED: &[(&str, Self)] = &[
        ("a2", Self::new(Length::mm(420.0), Length::mm(594.0))),
        ("a3", Self::new(Length::mm(297.0), Length::mm(420.0))),
        ("a4", Self::A4),
        ("a5", Self::A5),
        ("letter", Self::LETTER),
        ("legal", Self::new(Length::inches(8.5), Length::inches(14.0))),
        ("tabloid", Self::new(Length::inches(11.0), Length::inches(17.0))),
        ("6x9", Self::new(Length::inches(6.0), Length::inches(9.0))),
        ("8.5x11", Self::LETTER),
    ];

    /// Any size. Each side must be from 1 to 200 inches by the time that it is used.
    pub const fn new(width: Length, height: Length) -> Self {
        Self { width, height }
    }
}

impl fmt::Display for Paper {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match Self::NAMED.iter().find(|(_, paper)| paper == self) {
            Some((name, _)) => out.write_str(name),
            None => write!(out, "{}x{}", self.width, self.height),
        }
    }
}

impl FromStr for Paper {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let plain = text.trim().replace(BY, "x");
        let named = Self::NAMED
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(&plain))
            .map(|&(_, paper)| paper);
        // The unit px has an x of its own, so each is tried.
        let sized = |(at, _)| {
            let height: Length = plain[at + 1..].parse().ok()?;
            Some(Self::new(height.parse_alike(&plain[..at])?, height))
        };
        named.or_else(|| plain.match_indices('x').find_map(sized)).ok_or_else(|| {
            // It may be meant in inches or in centimetres, and a guess would go unnoticed until it
            // is printed.
            if plain
                .split_once('x')
                .is_some_and(|sides| <[&str; 2]>::from(sides).iter().all(|side| is_number(side)))
            {
                return failure!(Invalid, "paper-needs-unit", size = plain.escape_debug())
                    .with_remedy("add-unit");
            }
            failure!(
                Invalid,
                "bad-paper",
                text = text.escape_debug(),
                names = listed(Self::NAMED.iter().map(|(name, _)| name))
            )
            .with_remedy("write-paper")
        })
    }
}

fn is_number(text: &str) -> bool {
    text.trim().parse::<f64>().is_ok()
}

/// How many pages one maze is spread over. It parses from `ACROSSxDOWN`, such as `2x3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tiles {
    pub(crate) across: u32,
    pub(crate) down: u32,
}

impl Tiles {
    /// So many pages across, and so many down.
    ///
    /// # Errors
    /// If that is none, or more than [`MAX_TILES`].
    pub fn new(across: u32, down: u32) -> Result<Self, Error> {
        if (1..=MAX_TILES).contains(&across.saturating_mul(down)) {
            return Ok(Self { across, down });
        }
        Err(failure!(Limit, "bad-tile-count", across = across, down = down, most = MAX_TILES))
    }
}

impl FromStr for Tiles {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let counts =
            text.split_once(BY).map(|(across, down)| (across.trim().parse(), down.trim().parse()));
        let Some((Ok(across), Ok(down))) = counts else {
            return Err(failure!(Invalid, "bad-tiles", text = text.escape_debug()));
        };
        Self::new(across, down)
    }
}
