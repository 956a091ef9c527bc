//! Sun, shade, the lantern and haze.

use std::ops::{Add, Mul};

use mazewing_draw::{Colour, Point, point, rgb};

use crate::Scene;
use crate::camera::{Place, smoothstep};

/// The direction of the sun on the plane, and the length of a shadow for each unit of height.
pub(crate) const TOWARD_SUN: Point = point(-0.6, 0.8);
pub(crate) const SHADOW_LENGTH: f64 = 0.56;

/// Red, green and blue, where 1 is full. Light may be brighter.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rgb(pub f32, pub f32, pub f32);

impl Rgb {
    pub const WHITE: Self = Self(1.0, 1.0, 1.0);
    pub const BLACK: Self = Self(0.0, 0.0, 0.0);

    pub const fn of(Colour([red, green, blue, _]): Colour) -> Self {
        Self(red as f32 / 255.0, green as f32 / 255.0, blue as f32 / 255.0)
    }

    pub const fn hex(value: u32) -> Self {
        Self::of(rgb(value))
    }

    pub fn toward(self, other: Self, share: f64) -> Self {
        self * (1.0 - share) + other * share
    }

    fn clamped(self) -> Self {
        Self(self.0.min(1.0), self.1.min(1.0), self.2.min(1.0))
    }

    pub fn opaque(self) -> Rgba {
        self.faded(1.0)
    }

    pub fn faded(self, opacity: f64) -> Rgba {
        let Self(red, green, blue) = self.clamped() * (255.0 * opacity);
        [red as u8, green as u8, blue as u8, (255.0 * opacity) as u8]
    }

    /// Light that adds to what is behind it.
    pub fn glowing(self, strength: f64) -> Rgba {
        let [red, green, blue, _] = self.faded(strength);
        [red, green, blue, 0]
    }
}

/// Premultiplied.
pub(crate) type Rgba = [u8; 4];

impl Add for Rgb {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1, self.2 + other.2)
    }
}

impl Mul for Rgb {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self(self.0 * other.0, self.1 * other.1, self.2 * other.2)
    }
}

impl Mul<f64> for Rgb {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        let factor = factor as f32;
        Self(self.0 * factor, self.1 * factor, self.2 * factor)
    }
}

/// How much of the sun and of the sky a surface gets, each from 0 to 1.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Exposure {
    pub sun: f32,
    pub sky: f32,
}

impl Exposure {
    pub const FULL: Self = Self { sun: 1.0, sky: 1.0 };

    /// That of an upright face in the open.
    pub fn facing(normal: Point) -> Self {
        Self { sun: smoothstep(-0.25, 0.9, normal.dot(TOWARD_SUN)) as f32, sky: 1.0 }
    }

    pub fn toward(self, other: Self, share: f64) -> Self {
        let share = share as f32;
        Self {
            sun: self.sun + (other.sun - self.sun) * share,
            sky: self.sky + (other.sky - self.sky) * share,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Hour {
    Day,
    /// The dark themes.
    Dusk,
    Night,
}

pub(crate) const LANTERN: Rgb = Rgb(1.0, 0.76, 0.42);

pub(crate) struct Lighting {
    pub hour: Hour,
    pub zenith: Rgb,
    /// The colour of the horizon, and of all that is far away.
    pub haze: Rgb,
    /// All is haze at this distance from the player.
    pub reach: f64,
    sky: Rgb,
    sun: Rgb,
    player: Place,
}

impl Lighting {
    pub fn of(scene: &Scene<'_>, player: Place, reach: f64) -> Self {
        let theme = scene.theme;
        let hour = match theme.page.luma() {
            _ if scene.is_night => Hour::Night,
            ..100 => Hour::Dusk,
            _ => Hour::Day,
        };
        let page = Rgb::of(theme.page);
        let [zenith, haze] = match (hour, theme.foliage) {
            (Hour::Night, Some(_)) => [0x070b20, 0x182246].map(Rgb::hex),
            (Hour::Night, None) => [Rgb::BLACK, Rgb::hex(0x10162e) * page],
            (Hour::Dusk, Some(_)) => [0x141c40, 0x5d5578].map(Rgb::hex),
            (Hour::Dusk, None) => [page, page],
            (Hour::Day, Some(_)) => [
                Rgb::hex(0x58abf2).toward(Rgb::of(theme.wall), 0.1),
                Rgb::hex(0xdff1f7).toward(Rgb::of(theme.ground), 0.45),
            ],
            (Hour::Day, None) => [page.toward(Rgb::hex(0xf0dfb4), 0.6), page],
        };
        let [sky, sun] = match (hour, theme.foliage) {
            (Hour::Night, _) => [Rgb(0.13, 0.17, 0.34), Rgb(0.05, 0.08, 0.13)],
            (_, None) => [Rgb(0.8, 0.83, 0.87), Rgb(0.2, 0.17, 0.13)],
            (Hour::Dusk, _) => [Rgb(0.66, 0.68, 0.9), Rgb(0.6, 0.36, 0.18)],
            (Hour::Day, _) => [Rgb(0.78, 0.8, 0.85), Rgb(0.28, 0.24, 0.14)],
        };
        Self { hour, zenith, haze, reach, sky, sun, player }
    }

    /// The light that falls on a place.
    pub fn at(&self, place: Place, exposure: Exposure) -> Rgb {
        let light = self.sky * f64::from(exposure.sky) + self.sun * f64::from(exposure.sun);
        if self.hour != Hour::Night {
            return light;
        }
        let away = place.at - self.player.at;
        let above = place.height - self.player.height.min(0.7);
        let falloff = 1.05 / (1.0 + 1.2 * (away.dot(away) + above * above));
        light + LANTERN * (falloff * f64::from(0.3 + 0.7 * exposure.sky))
    }

    /// How much of a place is lost in haze, from 0 to 1.
    pub fn haze_at(&self, at: Point) -> f64 {
        let distance = (at - self.player.at).length();
        let thin = (distance - 1.2).max(0.0) / (distance + 11.0);
        thin + (1.0 - thin) * smoothstep(0.6 * self.reach, self.reach, distance)
    }

    /// A plain surface, lit and in haze.
    pub fn shade(&self, colour: Rgb, place: Place, exposure: Exposure) -> Rgb {
        (colour * self.at(place, exposure)).clamped().toward(self.haze, self.haze_at(place.at))
    }
}
