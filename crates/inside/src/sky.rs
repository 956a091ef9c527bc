//! The sky, with the sun and clouds or the moon and stars.

use std::f64::consts::TAU;

use mazewing_draw::{Point, point};

use crate::atlas::Tile;
use crate::camera::{Place, place, smoothstep};
use crate::frame::Frame;
use crate::light::{Hour, Rgb, TOWARD_SUN};
use crate::quads::Image;
use crate::random::Random;

const BANDS: u32 = 16;
const CLOUDS: u32 = 13;
const STARS: u32 = 420;

pub(crate) fn add(frame: &mut Frame<'_>) {
    add_gradient(frame);
    let is_sky_in_view = frame.projection.camera.pitch < 0.8;
    if frame.scene.theme.foliage.is_none() || !is_sky_in_view {
        return;
    }
    let sun = in_the_sky(frame, TOWARD_SUN.angle(), 0.5);
    if frame.lighting.hour == Hour::Day {
        frame.add_sprite(Tile::Glow, sun, 1.1, Rgb::hex(0xfffbe8).faded(0.95));
        frame.add_sprite(Tile::Disc, sun, 0.09, Rgb::hex(0xfffdf0).opaque());
    } else {
        add_stars(frame);
        frame.add_sprite(Tile::Glow, sun, 0.8, Rgb::hex(0x8fa4e0).glowing(0.5));
        frame.add_sprite(Tile::Disc, sun, 0.11, Rgb::hex(0xf6f3dc).opaque());
    }
    add_clouds(frame);
}

/// A place one unit along the ground from the eye, which moves with it.
fn in_the_sky(frame: &Frame<'_>, bearing: f64, slope: f64) -> Place {
    let camera = &frame.projection.camera;
    place(camera.at + Point::polar(1.0, bearing), camera.height + slope)
}

fn add_gradient(frame: &mut Frame<'_>) {
    let projection = frame.projection;
    let screen = projection.camera.screen;
    let edge = |band: u32| {
        let y = screen.y * f64::from(band) / f64::from(BANDS);
        let elevation =
            ((projection.centre.y - y) / projection.focal_length).atan() - projection.camera.pitch;
        let share = smoothstep(-0.25, 0.62, elevation).powi(2) * smoothstep(0.0, 0.2, elevation);
        (y, frame.lighting.haze.toward(frame.lighting.zenith, share.sqrt()).opaque())
    };
    for band in 0..BANDS {
        let (top, upper) = edge(band);
        let (bottom, lower) = edge(band + 1);
        let corners =
            [point(0.0, top), point(screen.x, top), point(screen.x, bottom), point(0.0, bottom)];
        frame.quads.add_flat(Image::solid(), corners, [upper, upper, lower, lower]);
    }
}

fn add_clouds(frame: &mut Frame<'_>) {
    let (colour, opacity) = match frame.lighting.hour {
        Hour::Day => (Rgb::WHITE, 0.95),
        Hour::Dusk => (Rgb::hex(0xc08fa4), 0.4),
        Hour::Night => (Rgb::hex(0x3a4678), 0.3),
    };
    let mut random = Random::new(7);
    for index in 0..CLOUDS {
        let drift = frame.scene.time * random.between(0.002, 0.005);
        let bearing = TAU * (f64::from(index) + 0.6 * random.share()) / f64::from(CLOUDS) + drift;
        let slope = [0.2, 0.42, 0.29, 0.75][index as usize % 4] * random.between(0.9, 1.15);
        let centre = in_the_sky(frame, bearing, slope);
        let size = random.between(0.5, 0.7) * (slope + 0.08);
        frame.add_sprite(Tile::Cloud(index as u8 % 2), centre, size, colour.faded(opacity));
    }
}

fn add_stars(frame: &mut Frame<'_>) {
    let mut random = Random::new(8);
    for _ in 0..STARS {
        let slope = random.between(0.08, 0.95).tan();
        let centre = in_the_sky(frame, random.between(0.0, TAU), slope);
        let twinkle = 0.75 + 0.25 * (frame.scene.time * random.between(0.8, 2.4)).sin();
        let size = 0.008 + 0.016 * random.share().powi(3);
        let colour = Rgb::hex(0xfff8e0).glowing(twinkle * smoothstep(0.0, 0.3, slope));
        frame.add_sprite(Tile::Glow, centre, size, colour);
    }
}
