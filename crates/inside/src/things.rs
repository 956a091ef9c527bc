//! What stands or floats in the passages: the diamond and its beam, items, portals, the spider and
//! the hint.

use std::f64::consts::TAU;

use mazewing_core::{Cell, Item};
use mazewing_draw::geometry::Geometry;
use mazewing_draw::{Point, Sprite, Theme, key_colour, point, portal_colour};

use crate::atlas::Tile;
use crate::bridges::deck_at;
use crate::camera::{Place, lerp, place, smoothstep};
use crate::frame::Frame;
use crate::light::{Hour, Rgb};
use crate::quads::Image;
use crate::{Thing, gates};

const FLOATING_HEIGHT: f64 = 0.36;
const BEAM: Rgb = Rgb::hex(0xaeeaff);
/// A farther beam is drawn at this distance, so that it never grows too thin to steer by.
const FARTHEST_BEAM: f64 = 22.0;
const FACETS: u32 = 8;
const HINT_SPACING: f64 = 0.25;

pub(crate) fn add_shadows(frame: &mut Frame<'_>) {
    for &(at, thing) in frame.scene.things {
        match thing {
            _ if !frame.may_see(at, 0.5) => {}
            Thing::Gate { .. } => {}
            Thing::Diamond { .. } => {
                frame.add_decal(Tile::Glow, place(at, 0.0), point(0.7, 0.0), BEAM.faded(0.9));
            }
            _ => frame.add_shadow(at, 0.22, 0.45),
        }
    }
}

pub(crate) fn add(frame: &mut Frame<'_>) {
    let time = frame.scene.time;
    for &(at, thing) in frame.scene.things {
        if let Thing::Diamond { is_open } = thing {
            add_beam(frame, at, is_open);
        }
        if !frame.may_see(at, 0.7) {
            continue;
        }
        let floor = deck_at(frame.scene.maze, at);
        let floating = place(at, floor + FLOATING_HEIGHT + 0.018 * (2.5 * time + at.x).sin());
        frame.set_distance_of(at);
        match thing {
            Thing::Diamond { is_open } => add_gem(frame, floating, is_open),
            Thing::Nectar => add_item(frame, floating, Item::Nectar, Rgb::hex(0xffd873)),
            Thing::Key(key) => add_item(frame, floating, Item::Key(key), Rgb::of(key_colour(key))),
            Thing::Gate { key, is_open } => gates::add(frame, at, key, is_open),
            Thing::Flag => add_standing(frame, Sprite::Flag, place(at, floor + 0.13), 0.38),
            Thing::Spider => {
                let stride = (5.0 * time).sin().round() as i8;
                add_standing(frame, Sprite::Spider(stride), place(at, floor + 0.21), 0.56);
            }
        }
    }
}

fn add_standing(frame: &mut Frame<'_>, sprite: Sprite, centre: Place, size: f64) {
    let colour = Rgb::WHITE.faded(frame.opacity_at(centre));
    frame.add_sprite(sprite, centre, size, colour);
}

fn add_item(frame: &mut Frame<'_>, centre: Place, item: Item, halo: Rgb) {
    let halo = halo.toward(Rgb::WHITE, 0.55).faded(0.9 * frame.opacity_at(centre));
    frame.add_sprite(Tile::Glow, centre, 0.62, halo);
    add_standing(frame, Sprite::Item(item), centre, 0.3);
    add_sparkles(frame, centre, 0.16);
}

fn add_sparkles(frame: &mut Frame<'_>, centre: Place, radius: f64) {
    for index in (0..4).filter(|_| frame.scene.theme.foliage.is_some()) {
        let age = (0.4 * frame.scene.time + 0.1 + f64::from(index) / 4.0).fract();
        let at = centre.at + Point::polar(radius, 2.4 * f64::from(index) + age);
        let size = 0.07 * (age * TAU / 2.0).sin();
        add_standing(frame, Sprite::Sparkle, place(at, centre.height + 0.3 * age - 0.1), size);
    }
}

fn add_beam(frame: &mut Frame<'_>, at: Point, is_open: bool) {
    let camera = frame.projection.camera;
    let distance = frame.projection.distance(at).clamp(1e-3, FARTHEST_BEAM);
    let toward = (at - camera.at).unit();
    let foot = camera.at + toward * distance;
    let is_plain = frame.scene.theme.foliage.is_none();
    let colour = match is_plain && frame.lighting.hour == Hour::Day {
        true => Rgb::hex(0x45b8ec),
        false => BEAM,
    };
    let pulse = 0.92 + 0.08 * (2.0 * frame.scene.time).sin();
    let strength = smoothstep(0.3, 1.6, distance) * pulse * if is_open { 1.0 } else { 0.6 };
    let radius = 0.16 + 0.022 * distance;
    let tall = 3.0 + 1.6 * distance;
    let image = Image::from(Tile::Glow).part(point(0.0, 0.5), point(1.0, 0.5));
    frame.quads.set_distance(distance + 0.01);
    for (width, colour) in [(2.4, colour), (0.9, colour.toward(Rgb::WHITE, 0.85))] {
        let half = toward.across() * (radius * width);
        let levels = [(0.0, 0.0), (1.0, 1.0), (0.4 * tall, 0.85), (tall, 0.0)];
        for pair in levels.windows(2) {
            let [(bottom, lower), (top, upper)] = [pair[0], pair[1]];
            let corners = [(-1.0, top), (1.0, top), (1.0, bottom), (-1.0, bottom)];
            let places = corners.map(|(side, height)| place(foot + half * side, height));
            let colours = [upper, upper, lower, lower].map(|level| colour.faded(level * strength));
            frame.quads.add_face(&frame.projection, image, places, colours);
        }
    }
}

/// A cut stone that turns. It is grey, with a drop of nectar, until it can be won.
fn add_gem(frame: &mut Frame<'_>, centre: Place, is_open: bool) {
    let shades =
        if is_open { [0x1c7fc4, 0x5ccbf7, 0xeafbff] } else { [0x6c777e, 0xaab4ba, 0xeceff1] };
    let [dark, middle, light] = shades.map(Rgb::hex);
    let opacity = frame.opacity_at(centre);
    frame.add_sprite(Tile::Glow, centre, 0.95, light.faded(0.8 * opacity));
    let turn = 0.7 * frame.scene.time;
    let corner = |facet: f64, radius: f64, above: f64| {
        let at = centre.at + Point::polar(radius, turn + TAU * facet / f64::from(FACETS));
        place(at, centre.height + above)
    };
    for facet in (0..FACETS).map(f64::from) {
        let girdle = |along: f64| corner(facet + along, 0.17, 0.05);
        let table = |along: f64| corner(facet + along, 0.1, 0.135);
        let triangles = [
            [girdle(0.0), girdle(1.0), corner(0.0, 0.0, -0.16)],
            [girdle(1.0), girdle(0.0), table(0.5)],
            [table(0.5), table(1.5), girdle(1.0)],
            [table(1.5), table(0.5), corner(0.0, 0.0, 0.135)],
        ];
        for (index, [a, b, c]) in triangles.into_iter().enumerate() {
            let on_screen = |at| frame.projection.screen(frame.projection.view(at));
            let [first, second, third] = [a, b, c].map(on_screen);
            if (second - first).across().dot(third - first) > 0.0 {
                continue;
            }
            let angle = turn + TAU * facet / f64::from(FACETS);
            let glint =
                (2.0 * angle + 1.9 * index as f64).sin() + if index > 0 { 0.35 } else { 0.0 };
            let colour =
                middle.toward(if glint > 0.0 { light } else { dark }, glint.abs().min(1.0));
            let tip = colour.toward(middle, 0.6).faded(opacity);
            let colours = [colour.faded(opacity), colour.faded(opacity), tip, tip];
            frame.quads.add_face(&frame.projection, Image::solid(), [a, b, c, c], colours);
        }
    }
    match is_open {
        true => add_sparkles(frame, centre, 0.2),
        false => add_standing(frame, Sprite::Item(Item::Nectar), centre, 0.17),
    }
}

pub(crate) fn add_portal(frame: &mut Frame<'_>, cell: Cell) {
    let maze = frame.scene.maze;
    let Some(pair) = maze.portal_pair(cell) else { return };
    let centre = place(maze.grid().centre(cell), 0.36);
    // One that the player stands in would fill the view.
    let away = (centre.at - frame.scene.player.at).length();
    let opacity = frame.opacity_at(centre) * lerp(0.2, 1.0, smoothstep(0.1, 0.7, away));
    let colour = Rgb::of(portal_colour(pair));
    frame.set_distance_of(centre.at);
    frame.add_decal(Tile::Glow, place(centre.at, 0.0), point(0.5, 0.0), colour.faded(0.7));
    frame.add_sprite(Tile::Glow, centre, 1.2, colour.toward(Rgb::WHITE, 0.4).faded(opacity));
    let white = Rgb::WHITE.faded(opacity);
    if let Some(whirl) = frame.billboard(centre, 0.62, -1.2 * frame.scene.time) {
        frame.add_billboard(whirl, Sprite::PortalWhirl(pair as u8), white);
    }
    frame.add_sprite(Sprite::PortalNumber(pair as u8), centre, 0.5, white);
}

/// Arrows on the ground, which light up in turn.
pub(crate) fn add_hint(frame: &mut Frame<'_>) {
    let scene = frame.scene;
    let is_night = frame.lighting.hour == Hour::Night;
    let ink = Rgb::of(if is_night { Theme::DARK.route } else { scene.theme.route });
    for pair in scene.hint.iter().flat_map(|line| line.windows(2)) {
        let along = pair[0] - pair[1];
        let count = (along.length() / HINT_SPACING).round().max(1.0) as u32;
        for index in 0..count {
            let at = pair[1] + along * ((f64::from(index) + 0.5) / f64::from(count));
            if !frame.may_see(at, 0.1) {
                continue;
            }
            let wave = (5.0 * (at - scene.player.at).length() - 5.0 * scene.time).sin().max(0.0);
            let colour = ink.toward(Rgb::hex(0xffb92e), 0.6 * wave);
            let colour = colour.faded(1.0 - frame.lighting.haze_at(at));
            let centre = place(at, deck_at(scene.maze, at) + 0.02);
            frame.set_distance_of(at);
            frame.add_decal(Tile::Arrow, centre, along.unit() * 0.075, colour);
        }
    }
}
