//! Colours.

/// Red, green, blue and opacity, in sRGB, not premultiplied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Colour(pub [u8; 4]);

/// An opaque colour written `0xRRGGBB`.
pub const fn rgb(hex: u32) -> Colour {
    Colour([(hex >> 16) as u8, (hex >> 8) as u8, hex as u8, 255])
}

impl Colour {
    /// White.
    pub const WHITE: Self = rgb(0xffffff);
    /// Black.
    pub const BLACK: Self = rgb(0x000000);

    /// The same colour with another opacity.
    #[must_use]
    pub const fn alpha(self, alpha: u8) -> Self {
        Self([self.0[0], self.0[1], self.0[2], alpha])
    }

    /// The colour `share` of the way to `other`.
    #[must_use]
    pub fn toward(self, other: Self, share: f64) -> Self {
        let channel = |n: usize| {
            f64::from(self.0[n]) + (f64::from(other.0[n]) - f64::from(self.0[n])) * share
        };
        Self([0, 1, 2, 3].map(|n| (channel(n) + 0.5) as u8))
    }

    /// How light it looks, which is the grey that it prints as.
    pub fn luma(self) -> u8 {
        let [red, green, blue, _] = self.0.map(u32::from);
        ((299 * red + 587 * green + 114 * blue + 500) / 1000) as u8
    }

    /// The opaque colour that it makes over `paper`.
    #[must_use]
    pub fn flattened_on(self, paper: Self) -> Self {
        paper.alpha(255).toward(self.alpha(255), f64::from(self.0[3]) / 255.0)
    }

    /// One of 64 shades along `stops`, for a `share` from 0 to 1. Few shades let cells be filled
    /// together.
    pub fn along(stops: &[Self], share: f64) -> Self {
        let place = (share.clamp(0.0, 1.0) * 63.0).round() / 63.0 * (stops.len() - 1) as f64;
        let first = (place as usize).min(stops.len() - 2);
        stops[first].toward(stops[first + 1], place - first as f64)
    }
}
