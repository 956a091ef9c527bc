//! Colour that is neither wall nor road: spots, and solutions drawn in.

use crate::read::picture::decode::{Raster, luma};
use crate::read::picture::plane::Plane;

/// Below this, colour is noise.
const FAINT: i32 = 24;
/// From this, colour is a mark.
const VIVID: u8 = 48;

/// Full light and two depths of shadow, in percent. A coloured wall in shadow is no mark.
const LIGHTS: [i32; 3] = [100, 78, 58];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hue {
    Red = 1,
    Orange,
    Yellow,
    Green,
    Blue,
    Purple,
}

impl Hue {
    pub const ALL: [Self; 6] =
        [Self::Red, Self::Orange, Self::Yellow, Self::Green, Self::Blue, Self::Purple];

    /// The colour must not be a grey.
    fn of(colour: [u8; 3]) -> Self {
        let [red, green, blue] = colour.map(i32::from);
        let span = chroma(colour.map(i32::from));
        let degrees = if red >= green.max(blue) {
            (360 + 60 * (green - blue) / span) % 360
        } else if green >= blue {
            120 + 60 * (blue - red) / span
        } else {
            240 + 60 * (red - green) / span
        };
        match degrees {
            18..48 => Self::Orange,
            48..72 => Self::Yellow,
            72..175 => Self::Green,
            175..262 => Self::Blue,
            262..330 => Self::Purple,
            _ => Self::Red,
        }
    }
}

/// A hue and its strength in one byte; 0 for none.
#[derive(Clone, Copy)]
pub struct Tint(pub u8);

impl Tint {
    #[inline]
    pub fn hue_number(self) -> u8 {
        self.0 >> 5
    }

    #[inline]
    pub fn strength(self) -> u8 {
        self.0 << 3
    }

    /// The same hue, strong enough for a mark.
    pub fn made_vivid(self) -> Self {
        Self(self.0 & !0x1f | (self.strength().max(VIVID + VIVID / 2) >> 3))
    }

    #[inline]
    pub fn is_vivid(self) -> bool {
        self.strength() >= VIVID
    }
}

#[inline]
fn chroma([red, green, blue]: [i32; 3]) -> i32 {
    red.max(green).max(blue) - red.min(green).min(blue)
}

/// The colours of wall and road, and all that lie between.
pub struct Palette {
    /// What a blend of the two looks like at each brightness, in each of the [`LIGHTS`].
    blends: [[[i32; 3]; LIGHTS.len()]; 256],
    /// JPEG smears the colour of coloured walls by this much.
    slack: i32,
    /// In 256ths. Colours are weaker in a dim photo.
    gain: i32,
}

impl Palette {
    pub fn new(dark: [u8; 3], light: [u8; 3]) -> Self {
        let (low, high) = (i32::from(luma(dark)), i32::from(luma(light)));
        let dark = dark.map(i32::from);
        let light = light.map(i32::from);
        let span = (high - low).max(1);
        let blend = |level: usize| {
            LIGHTS.map(|percent| {
                let along = (level as i32 * 100 / percent - low).clamp(-span, 2 * span);
                let lit = |channel: usize| {
                    dark[channel] + (light[channel] - dark[channel]) * along / span
                };
                [0, 1, 2].map(|channel| lit(channel) * percent / 100)
            })
        };
        let slack = chroma([0, 1, 2].map(|channel| light[channel] - dark[channel])) / 3;
        Self { blends: std::array::from_fn(blend), slack, gain: 256 * 230 / high.clamp(130, 230) }
    }

    #[inline]
    pub fn tint(&self, pixel: [u8; 3]) -> Tint {
        let colour = [i32::from(pixel[0]), i32::from(pixel[1]), i32::from(pixel[2])];
        if chroma(colour) * self.gain < FAINT << 8 {
            return Tint(0);
        }
        let off = |blend: [i32; 3]| {
            chroma([colour[0] - blend[0], colour[1] - blend[1], colour[2] - blend[2]])
        };
        let [lit, dim, dark] = self.blends[usize::from(luma(pixel))];
        let foreign = off(lit).min(off(dim)).min(off(dark)) - self.slack;
        let strength = ((foreign.min(chroma(colour)) * self.gain) >> 8).min(255);
        Tint(if strength < FAINT { 0 } else { (Hue::of(pixel) as u8) << 5 | (strength >> 3) as u8 })
    }

    /// The [`Tint`] of each pixel, if any has one.
    pub fn tints(&self, raster: &Raster) -> Option<Plane> {
        if raster.channels == 1 {
            return None;
        }
        let mut tints = None;
        for (at, &pixel) in raster.data.as_chunks().0.iter().enumerate() {
            if let Tint(tint @ 1..) = self.tint(pixel) {
                tints.get_or_insert_with(|| Plane::new(raster.width, raster.height)).data[at] =
                    tint;
            }
        }
        tints
    }
}
