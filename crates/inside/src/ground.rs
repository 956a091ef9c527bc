//! The ground: gravel in light and shade, terrain, ice, the heat map and the trail.

use std::f64::consts::TAU;

use mazewing_core::{Cell, Ground};
use mazewing_draw::geometry::Geometry;
use mazewing_draw::{Point, Surface, point};

use crate::atlas::{GRAVEL_GREY, Tile};
use crate::camera::{place, smoothstep};
use crate::frame::Frame;
use crate::light::{Rgb, Rgba};
use crate::patch::{GROUND_STEPS, Patch, Patches};
use crate::quads::Image;
use crate::random::Random;

/// The gravel repeats after this many steps of a patch.
const GRAVEL_STEPS: usize = 4;
const TRAIL_WIDTH: f64 = 0.085;

pub(crate) fn add_gravel(frame: &mut Frame<'_>, patch: &Patch) {
    let theme = frame.scene.theme;
    let range = frame.projection.distance(patch.area.centre()) + frame.projection.camera.height;
    let stride = match range {
        ..4.0 => 1,
        ..8.0 => 2,
        _ => 4,
    };
    let is_plain = theme.foliage.is_none();
    let colour = Rgb::of(theme.ground);
    // This undoes the grey of the texture, so that far ground matches the haze.
    let gain = if is_plain { 1.0 } else { 255.0 / f64::from(GRAVEL_GREY) };
    let corner = |row: usize, col: usize| {
        let step = point(col as f64, row as f64) * (1.0 / GROUND_STEPS as f64);
        place(patch.area.min + step, 0.0)
    };
    let mut colours = [[Rgba::default(); GROUND_STEPS + 1]; GROUND_STEPS + 1];
    for row in (0..=GROUND_STEPS).step_by(stride) {
        for col in (0..=GROUND_STEPS).step_by(stride) {
            let exposure = patch.ground[row][col];
            let shaded = frame.lighting.shade(colour, corner(row, col), exposure);
            colours[row][col] = (shaded * gain).opaque();
        }
    }
    let share = |steps: usize| steps as f64 / GRAVEL_STEPS as f64;
    for top in (0..GROUND_STEPS).step_by(stride) {
        for left in (0..GROUND_STEPS).step_by(stride) {
            let from = point(share(left % GRAVEL_STEPS), share(top % GRAVEL_STEPS));
            let image = match is_plain {
                true => Image::solid(),
                false => {
                    Image::from(Tile::Gravel).part(from, from + point(share(stride), share(stride)))
                }
            };
            let bottom = top + stride;
            let right = left + stride;
            let steps = [(top, left), (top, right), (bottom, right), (bottom, left)];
            let places = steps.map(|(row, col)| corner(row, col));
            let colours = steps.map(|(row, col)| colours[row][col]);
            frame.quads.add_face(&frame.projection, image, places, colours);
        }
    }
}

fn lit(frame: &Frame<'_>, patches: &Patches, colour: Rgb, at: Point) -> Rgb {
    frame.lighting.shade(colour, place(at, 0.0), patches.exposure_at(at))
}

/// Covers a cell in quads that are small enough to show its light and shade.
fn fill_cell(frame: &mut Frame<'_>, patches: &Patches, cell: Cell, colour: Rgb, opacity: f64) {
    let grid = frame.scene.maze.grid();
    let centre = grid.centre(cell);
    let range = frame.projection.distance(centre) + frame.projection.camera.height;
    let steps: u32 = if range < 4.0 { 4 } else { 1 };
    for side in grid.sides(cell).iter().map(|way| grid.side(cell, way)) {
        for index in 0..steps * steps {
            let corner = |along: u32, out: u32| {
                let rim = side.at(f64::from(index % steps + along) / f64::from(steps));
                centre.toward(rim, f64::from(index / steps + out) / f64::from(steps))
            };
            let corners = [corner(0, 1), corner(1, 1), corner(1, 0), corner(0, 0)];
            let colours = corners.map(|at| lit(frame, patches, colour, at).faded(opacity));
            let places = corners.map(|at| place(at, 0.0));
            frame.quads.add_face(&frame.projection, Image::solid(), places, colours);
        }
    }
}

/// Each surface has marks as well as a colour, so that it reads without colour.
pub(crate) fn add_surface(frame: &mut Frame<'_>, patches: &Patches, cell: Cell) {
    let scene = frame.scene;
    let centre = scene.maze.grid().centre(cell);
    if !scene.maze.is_open(cell) || !frame.may_see(centre, 0.9) {
        return;
    }
    let surface = Surface::of(scene.maze, cell);
    if let Some(surface) = surface {
        fill_cell(frame, patches, cell, Rgb::of(surface.colour(scene.theme)), 0.94);
    }
    if let Some(tint) = scene.tint.and_then(|tint| tint(cell)) {
        fill_cell(frame, patches, cell, Rgb::of(tint), 0.7);
    }
    let Some(surface) = surface.filter(|_| frame.projection.distance(centre) < 6.0) else { return };
    let dark = Rgb::of(surface.colour(scene.theme)) * 0.7;
    let mut random = Random::new(Random::seed_of(centre));
    for _ in 0..9 {
        let at = centre + Point::polar(0.36 * random.share().sqrt(), random.between(0.0, TAU));
        let size = random.between(0.5, 1.0);
        let (tile, radius, colour, opacity) = match surface {
            Surface::Ice => {
                let long = point(0.1, -0.13) * size;
                let wide = long.across().unit() * 0.009;
                let corners = [wide - long, wide + long, long - wide, (long + wide) * -1.0];
                let colour = lit(frame, patches, Rgb::WHITE * 1.3, at).faded(0.8);
                frame.add_face(Tile::Disc, corners.map(|offset| place(at + offset, 0.0)), colour);
                (Tile::Glow, 0.24 * size, Rgb::WHITE * 1.3, 0.45)
            }
            Surface::Terrain(Ground::Water) => {
                let age = (0.3 * scene.time + 4.0 * size).fract();
                (Tile::Ring, 0.02 + 0.13 * age, Rgb::WHITE, 0.8 * smoothstep(1.0, 0.2, age))
            }
            Surface::Terrain(Ground::Mud) => (Tile::Disc, 0.085 * size, dark, 0.6),
            Surface::Terrain(Ground::Sand) => (Tile::Disc, 0.018 * size, dark, 0.9),
            Surface::Terrain(_) => (Tile::Glow, 0.16 * size, dark, 0.5),
        };
        let colour = lit(frame, patches, colour, at).faded(opacity);
        frame.add_decal(tile, place(at, 0.0), point(radius, 0.0), colour);
    }
}

/// The blades that stand up from grass.
pub(crate) fn add_growth(frame: &mut Frame<'_>, patches: &Patches, cell: Cell) {
    let scene = frame.scene;
    let centre = scene.maze.grid().centre(cell);
    let is_grass = Surface::of(scene.maze, cell) == Some(Surface::Terrain(Ground::Grass));
    let range = frame.projection.distance(centre) + frame.projection.camera.height;
    if !is_grass || range > 6.0 || !frame.may_see(centre, 0.7) {
        return;
    }
    let mut random = Random::new(Random::seed_of(centre) ^ 1);
    for _ in 0..36 {
        let at = centre + Point::polar(0.44 * random.share().sqrt(), random.between(0.0, TAU));
        let size = random.between(0.05, 0.1) * smoothstep(6.0, 4.5, range);
        let colour = lit(frame, patches, Rgb::hex(0x86c452), at).opaque();
        frame.set_distance_of(at);
        frame.add_sprite(Tile::Tuft, place(at, 0.45 * size), size, colour);
    }
}

/// A ribbon on the ground.
pub(crate) fn add_trail(frame: &mut Frame<'_>, patches: &Patches) {
    let colour = Rgb::of(frame.scene.theme.trail);
    for pair in frame.scene.trail.iter().flat_map(|line| line.windows(2)) {
        let along = pair[1] - pair[0];
        if !frame.may_see(pair[0] + along * 0.5, along.length() / 2.0 + 0.1) {
            continue;
        }
        let half = along.unit().across() * (TRAIL_WIDTH / 2.0);
        for &end in pair {
            let colour = lit(frame, patches, colour, end).opaque();
            frame.add_decal(Tile::Disc, place(end, 0.0), half, colour);
        }
        let pieces = (along.length() / 0.2).ceil() as u32;
        for piece in 0..pieces {
            let [from, to] = [piece, piece + 1]
                .map(|piece| pair[0] + along * (f64::from(piece) / f64::from(pieces)));
            let [first, last] = [from, to].map(|at| lit(frame, patches, colour, at).opaque());
            let places = [from - half, to - half, to + half, from + half].map(|at| place(at, 0.0));
            let colours = [first, last, last, first];
            frame.quads.add_face(&frame.projection, Image::stripe(), places, colours);
        }
    }
}
