//! The player and the ghost. In a flat theme they are discs.

use mazewing_draw::{Point, Sprite, point};

use crate::atlas::Tile;
use crate::camera::{EYE_HEIGHT, Place, Projection, lerp, place, smoothstep};
use crate::frame::Frame;
use crate::light::{Hour, LANTERN, Rgb};
use crate::quads::Image;
use crate::{Butterfly, Scene};

/// The player flies this far ahead of the middle of its cell, to stay in front of the eye.
const LEAD: f64 = 0.12;
/// Its nose is raised by this many radians, which shows the wings to an eye behind it.
const CLIMB: f64 = 0.62;

/// From 0 between the hedges to 1 far above them.
fn altitude(projection: &Projection) -> f64 {
    smoothstep(0.0, 1.3, projection.camera.pitch)
}

/// The eye comes closer where a hedge is behind it, and the butterfly keeps its place on the
/// screen.
pub(crate) fn place_of_player(scene: &Scene<'_>, projection: &Projection) -> Place {
    let player = scene.player;
    let at = player.at + projection.forward * (LEAD * (1.0 - altitude(projection)));
    let below = (projection.camera.screen.y * 0.31 / projection.focal_length).min(0.56);
    let height = projection.camera.height.min(0.8) - below * projection.distance(at).min(0.8);
    let bob = 0.006 * player.flap.sin();
    place(at, lerp(height.max(0.06), EYE_HEIGHT, altitude(projection)) + bob)
}

pub(crate) fn add_player(frame: &mut Frame<'_>, centre: Place) {
    let depth = frame.projection.view(centre).depth;
    let size = (0.28 * depth).min(0.75);
    // It is never hidden, even by leaves that brush it.
    frame.quads.set_distance(-1.0);
    if frame.lighting.hour == Hour::Night {
        add_lantern(frame, centre, size);
    }
    add(frame, frame.scene.player, centre, size, Rgb::WHITE, 1.0);
}

pub(crate) fn add_ghost(frame: &mut Frame<'_>) {
    let Some(ghost) = frame.scene.ghost.filter(|ghost| frame.may_see(ghost.at, 0.3)) else {
        return;
    };
    let centre = place(ghost.at, 0.46);
    let opacity = 0.55 * frame.opacity_at(centre);
    frame.set_distance_of(ghost.at);
    frame.add_sprite(Tile::Glow, centre, 0.5, Rgb::WHITE.faded(opacity));
    add(frame, ghost, centre, 0.26, Rgb(0.85, 0.95, 1.0), opacity);
}

fn add_lantern(frame: &mut Frame<'_>, butterfly: Place, size: f64) {
    let swing = frame.projection.forward.across() * (0.03 * size * (2.0 * frame.scene.time).sin());
    let at = |below: f64| place(butterfly.at + swing, butterfly.height - below * size);
    let frame_colour = Rgb::hex(0x5a3418);
    frame.add_sprite(Tile::Glow, at(0.56), 3.2 * size, LANTERN.glowing(0.5));
    frame.add_rod(butterfly, at(0.45), 0.012 * size, frame_colour, 1.0);
    frame.add_rod(at(0.425), at(0.695), 0.09 * size, frame_colour, 1.0);
    frame.add_sprite(Tile::Disc, at(0.56), 0.25 * size, Rgb::hex(0xffb347).opaque());
    frame.add_sprite(Tile::Glow, at(0.56), 0.42 * size, Rgb::hex(0xfffbe0).opaque());
}

fn add(frame: &mut Frame<'_>, flier: Butterfly, centre: Place, size: f64, tint: Rgb, opacity: f64) {
    let theme = frame.scene.theme;
    if theme.foliage.is_none() {
        frame.add_sprite(Tile::Disc, centre, 0.5 * size, Rgb::of(theme.ink).faded(opacity));
        frame.add_sprite(Tile::Disc, centre, 0.45 * size, Rgb::of(theme.player).faded(opacity));
        return;
    }
    let forward = Point::polar(1.0, flier.heading);
    let climb = Point::polar(1.0, CLIMB * (1.0 - altitude(&frame.projection)));
    // `side`, `ahead` and `up` are the butterfly's own, in halves of its size.
    let at = |side: f64, ahead: f64, up: f64| {
        let level = forward.across() * side + forward * (ahead * climb.x - up * climb.y);
        let rise = ahead * climb.y + up * climb.x;
        place(centre.at + level * (size / 2.0), centre.height + rise * size / 2.0)
    };
    let fold = Point::polar(1.0, 0.42 - 0.5 * flier.flap.cos());
    for side in [-1.0, 1.0] {
        let image = Image::from(Sprite::Wings).part(point(0.5, 0.0), point(0.5 + side / 2.0, 1.0));
        let tip = |ahead: f64| at(side * fold.x, ahead, fold.y);
        let places = [at(0.0, 1.0, 0.0), tip(1.0), tip(-1.0), at(0.0, -1.0, 0.0)];
        let shade = 1.0 - 0.1 * (1.0 - side) * fold.y.max(0.0);
        frame.add_face(image, places, (tint * shade).faded(opacity));
    }
    let corners = [(-1.0, 1.0), (1.0, 1.0), (1.0, -1.0), (-1.0, -1.0)];
    let places = corners.map(|(side, ahead)| at(side, ahead, 0.0));
    frame.add_face(Sprite::Body, places, tint.faded(opacity));
}
