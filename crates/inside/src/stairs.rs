//! Stairs: a spiral that winds up round a pole, or down into a well.

use std::f64::consts::TAU;

use mazewing_core::{Cell, Way};
use mazewing_draw::geometry::Geometry;
use mazewing_draw::{Point, point};

use crate::HEDGE_HEIGHT;
use crate::atlas::Tile;
use crate::bridges::{DARK_WOOD, WOOD};
use crate::camera::place;
use crate::frame::Frame;
use crate::light::{Exposure, Rgb};
use crate::quads::Image;

const RADIUS: f64 = 0.2;
const STEPS_A_TURN: u32 = 10;
const STEPS_UP: u32 = 15;
const STEP_THICKNESS: f64 = 0.022;

/// The middle of a cell that has these stairs and may be in view.
fn centre_of(frame: &Frame<'_>, cell: Cell, way: Way) -> Option<Point> {
    let maze = frame.scene.maze;
    let has_stairs = maze.grid().floors() > 1 && maze.exits(cell).contains(way);
    has_stairs.then(|| maze.grid().centre(cell)).filter(|&centre| frame.may_see(centre, 0.4))
}

/// The corners of a step, from the pole round its outer edge.
fn tread(centre: Point, step: u32, radius: f64) -> [Point; 4] {
    let rim = |share: f64| {
        centre + Point::polar(radius, TAU * (f64::from(step) + share) / f64::from(STEPS_A_TURN))
    };
    [centre, rim(0.0), rim(0.47), rim(0.94)]
}

pub(crate) fn add_well(frame: &mut Frame<'_>, cell: Cell) {
    let Some(centre) = centre_of(frame, cell, Way::DOWN) else { return };
    let middle = place(centre, 0.0);
    for (radius, colour) in [(0.34, Rgb::hex(0xb9b4a8)), (0.29, Rgb::hex(0x1c1410))] {
        let colour = frame.lighting.shade(colour, middle, Exposure::FULL).opaque();
        frame.add_decal(Tile::Disc, middle, point(radius, 0.0), colour);
    }
    for step in 0..STEPS_A_TURN - 1 {
        let depth = f64::from(step) / f64::from(STEPS_A_TURN);
        let colour = frame.lighting.shade(WOOD * (1.0 - depth), middle, Exposure::FULL).opaque();
        let places = tread(centre, step, 0.26 - 0.07 * depth).map(|at| place(at, 0.0));
        frame.add_face(Image::solid(), places, colour);
    }
}

pub(crate) fn add(frame: &mut Frame<'_>, cell: Cell) {
    if let Some(centre) = centre_of(frame, cell, Way::UP) {
        add_spiral(frame, centre);
        add_sign(frame, centre, 0.68, 0.0);
    }
    if let Some(centre) = centre_of(frame, cell, Way::DOWN) {
        add_sign(frame, centre, 0.24, TAU / 2.0);
    }
}

fn add_spiral(frame: &mut Frame<'_>, centre: Point) {
    // From close by it would hide the ways on.
    let nearness = (frame.projection.distance(centre) - 0.3) / 0.9;
    let opacity = nearness.clamp(0.0, 1.0) * frame.opacity_at(place(centre, 0.5));
    frame.set_distance_of(centre);
    frame.add_rod(place(centre, 0.0), place(centre, HEDGE_HEIGHT + 0.06), 0.04, DARK_WOOD, opacity);
    for step in 0..STEPS_UP {
        let height = HEDGE_HEIGHT * f64::from(step + 1) / f64::from(STEPS_UP);
        let corners = tread(centre, step, RADIUS);
        let top = corners.map(|at| place(at, height));
        frame.set_distance_of(centre.toward(corners[2], 0.5));
        let lit = |brightness: f64| {
            frame.lighting.shade(WOOD * brightness, top[2], Exposure::FULL).faded(opacity)
        };
        let is_from_above = frame.projection.camera.height > height;
        let [edge, face] = [0.74, if is_from_above { 1.0 } else { 0.58 }].map(lit);
        for side in 0..4 {
            let [from, to] = [top[side], top[(side + 1) % 4]];
            let [below_from, below_to] = [from, to].map(|at| place(at.at, height - STEP_THICKNESS));
            frame.add_face(Image::solid(), [from, to, below_to, below_from], edge);
        }
        let level = if is_from_above { height } else { height - STEP_THICKNESS };
        frame.add_face(Image::solid(), corners.map(|at| place(at, level)), face);
    }
}

/// An arrow on a disc, turned from up by `turn`.
fn add_sign(frame: &mut Frame<'_>, centre: Point, height: f64, turn: f64) {
    let theme = frame.scene.theme;
    let middle = place(centre, height + 0.012 * (2.5 * frame.scene.time).sin());
    let opacity = frame.opacity_at(middle);
    frame.quads.set_distance(frame.projection.distance(centre) - RADIUS);
    frame.add_sprite(Tile::Disc, middle, 0.15, Rgb::of(theme.ink).faded(opacity));
    if let Some(arrow) = frame.billboard(middle, 0.095, turn) {
        frame.add_billboard(arrow, Tile::Arrow, Rgb::of(theme.page).faded(opacity));
    }
}
