//! Lengths with a unit.

use std::fmt;
use std::str::FromStr;

use crate::Error;
use crate::error::failure;

pub(crate) const POINTS_IN_AN_INCH: f64 = 72.0;
pub(crate) const POINTS_IN_A_MM: f64 = POINTS_IN_AN_INCH / 25.4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Unit {
    Mm,
    Cm,
    Inch,
    Point,
    Pixel,
}

const UNITS: [(&str, Unit); 5] = [
    ("mm", Unit::Mm),
    ("cm", Unit::Cm),
    ("in", Unit::Inch),
    ("pt", Unit::Point),
    ("px", Unit::Pixel),
];

/// A length on paper or in pixels. It parses from a number and `mm`, `cm`, `in`, `pt` or `px`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Length {
    value: f64,
    unit: Unit,
}

impl Length {
    /// In millimetres.
    pub const fn mm(value: f64) -> Self {
        Self { value, unit: Unit::Mm }
    }

    /// In inches.
    pub const fn inches(value: f64) -> Self {
        Self { value, unit: Unit::Inch }
    }

    /// In pixels, whose size on paper follows from [`Style::dpi`](super::Style::dpi).
    pub const fn pixels(value: f64) -> Self {
        Self { value, unit: Unit::Pixel }
    }

    pub(crate) fn is_pixels(self) -> bool {
        self.unit == Unit::Pixel
    }

    pub(crate) fn in_points(self, dpi: f64) -> f64 {
        self.value
            * match self.unit {
                Unit::Mm => POINTS_IN_A_MM,
                Unit::Cm => 10.0 * POINTS_IN_A_MM,
                Unit::Inch => POINTS_IN_AN_INCH,
                Unit::Point => 1.0,
                Unit::Pixel => POINTS_IN_AN_INCH / dpi,
            }
    }

    pub(crate) fn in_pixels(self, dpi: f64) -> f64 {
        if self.is_pixels() { self.value } else { self.in_points(dpi) * dpi / POINTS_IN_AN_INCH }
    }

    /// False for one that is negative, infinite or not a number.
    pub(crate) fn is_sound(self) -> bool {
        self.value.is_finite() && self.value >= 0.0
    }

    /// Reads a length, or a bare number in this one's unit.
    pub(crate) fn parse_alike(self, text: &str) -> Option<Self> {
        let bare = || Some(Self { value: text.trim().parse().ok()?, ..self });
        text.parse().ok().or_else(bare).filter(|length| length.is_sound())
    }
}

impl fmt::Display for Length {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}{}", self.value, UNITS[self.unit as usize].0)
    }
}

impl FromStr for Length {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let lower = text.trim().to_ascii_lowercase();
        let with = |&(name, unit): &(&str, Unit)| {
            Some(Self { value: lower.strip_suffix(name)?.trim().parse().ok()?, unit })
        };
        let zero = || (lower == "0").then_some(Self::mm(0.0));
        UNITS.iter().find_map(with).or_else(zero).filter(|length| length.is_sound()).ok_or_else(
            || {
                failure!(Invalid, "bad-length", text = text.escape_debug())
                    .with_remedy("write-length")
            },
        )
    }
}

/// A length in points, as millimetres for a message.
pub(crate) fn millimetres(points: f64) -> f64 {
    (points / POINTS_IN_A_MM * 10.0).round() / 10.0
}
