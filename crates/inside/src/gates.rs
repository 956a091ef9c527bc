//! A gate: an arch of bars across each way into its cell.

use std::f64::consts::PI;

use mazewing_core::{Item, Key};
use mazewing_draw::geometry::Geometry;
use mazewing_draw::{Point, Sprite, key_colour};

use crate::atlas::Tile;
use crate::camera::place;
use crate::frame::Frame;
use crate::light::Rgb;
use crate::walls::HALF_WIDTH;

const BARS: u32 = 10;
const SHOULDER: f64 = 0.66;
const ARCH: f64 = 0.16;

pub(crate) fn add(frame: &mut Frame<'_>, centre: Point, key: Key, is_open: bool) {
    let maze = frame.scene.maze;
    let Some(cell) = maze.grid().cell_at(centre) else { return };
    for way in maze.exits(cell).iter().filter(|way| !way.is_stairs()) {
        let side = maze.grid().side(cell, way);
        let margin = (HALF_WIDTH + 0.05) / side.length();
        // It stands back a little, out of the way of a butterfly that waits before it.
        let inward = (centre - side.at(0.5)).unit() * 0.12;
        add_arch(frame, [margin, 1.0 - margin].map(|share| side.at(share) + inward), key, is_open);
    }
}

fn add_arch(frame: &mut Frame<'_>, [left, right]: [Point; 2], key: Key, is_open: bool) {
    let colour = Rgb::of(key_colour(key));
    let top = |bar: u32| {
        let share = f64::from(bar) / f64::from(BARS);
        place(left.toward(right, share), SHOULDER + ARCH * (PI * share).sin())
    };
    let middle = left.toward(right, 0.5);
    let opacity = frame.opacity_at(place(middle, 0.5));
    frame.quads.set_distance(frame.projection.distance(middle) - 0.05);
    for bar in (1..BARS).filter(|_| !is_open) {
        frame.add_rod(place(top(bar).at, 0.02), top(bar), 0.016, colour, opacity);
    }
    for height in [0.08, 0.6].into_iter().filter(|_| !is_open) {
        frame.add_rod(place(left, height), place(right, height), 0.024, colour, opacity);
    }
    for bar in 0..BARS {
        frame.add_rod(top(bar), top(bar + 1), 0.03, colour, opacity);
    }
    for post in [left, right] {
        let head = place(post, SHOULDER + 0.04);
        frame.add_rod(place(post, 0.0), head, 0.045, colour * 0.85, opacity);
        frame.add_sprite(Tile::Disc, head, 0.07, colour.faded(opacity));
    }
    let (height, size) = if is_open { (SHOULDER + ARCH, 0.06) } else { (0.48, 0.11) };
    let half = (right - left).unit() * size;
    let corners = [(-1.0, size), (1.0, size), (1.0, -size), (-1.0, -size)];
    let places = corners.map(|(side, up)| place(middle + half * side, height + up));
    frame.add_face(Sprite::Item(Item::Gate(key)), places, Rgb::WHITE.faded(opacity));
}
