//! What stands or flies in a maze.

use std::f32::consts::TAU;

use eframe::egui::{Color32, Painter, Pos2, Stroke, Vec2, vec2};
use mazewing_core::{Cell, Item};
use mazewing_draw::geometry::Geometry;
use mazewing_draw::{Scene, Sprite};
use mazewing_game::Game;

use super::Avatar;
use crate::shell::Shell;
use crate::sprites::Pose;
use crate::style::colour;
use crate::view::Projection;

/// From afar, the player and the goal keep this size, in points.
const SMALLEST: f32 = 15.0;
const GLINT_EVERY: f64 = 2.4;

pub struct Markers<'a> {
    pub painter: &'a Painter,
    pub shell: &'a Shell,
    pub projection: &'a Projection,
    pub scene: &'a Scene<'a>,
    /// The clock for glinting and bobbing, unless all is still.
    pub time: Option<f64>,
}

impl Markers<'_> {
    fn spot(&self, cell: Cell) -> Option<(Pos2, f32)> {
        let (centre, size) = self.scene.spot_in(cell);
        self.projection
            .region()
            .grown(2.0)
            .contains(centre)
            .then(|| (self.projection.screen(centre), self.projection.length(size)))
    }

    fn sprite(&self, sprite: Sprite, centre: Pos2, size: f32) {
        self.shell.style.sprites.paint(self.painter, sprite, centre, size);
    }

    /// Items that have been seen, and flags.
    pub fn things(&self, game: &Game) {
        self.portals(game);
        for &(cell, _) in game.maze().items() {
            let (Some(item), Some((centre, size))) =
                (game.item(cell).filter(|_| game.has_seen(cell)), self.spot(cell))
            else {
                continue;
            };
            let bob = self.time.map_or(0.0, |time| (2.5 * time + f64::from(centre.x)).sin() as f32);
            match item {
                Item::Gate(key) if game.holds(key) => {
                    self.sprite(Sprite::OpenGate(key), centre, size);
                }
                Item::Gate(_) => self.sprite(Sprite::Item(item), centre, (1.2 * size).max(10.0)),
                _ => {
                    let size =
                        (1.1 * size).max(1.3 * SMALLEST).min(self.projection.length(2.0).max(10.0));
                    self.painter.circle_filled(
                        centre,
                        0.56 * size,
                        Color32::WHITE.gamma_multiply(0.75),
                    );
                    self.sprite(Sprite::Item(item), centre + vec2(0.0, 0.04 * size * bob), size);
                }
            }
        }
        for (centre, size) in game.flags().iter().filter_map(|&cell| self.spot(cell)) {
            self.sprite(Sprite::Flag, centre, size.max(10.0));
        }
    }

    /// Each whirls under its number.
    fn portals(&self, game: &Game) {
        for (pair, cells) in (0u8..).zip(game.maze().portals()) {
            for (centre, size) in cells
                .iter()
                .filter(|&&cell| game.has_seen(cell))
                .filter_map(|&cell| self.spot(cell))
            {
                let size = (1.2 * size).max(SMALLEST);
                let turn =
                    self.time.map_or(0.0, |time| (-1.4 * time).rem_euclid(TAU.into()) as f32);
                self.shell.style.sprites.pose(
                    self.painter,
                    Sprite::PortalWhirl(pair),
                    Pose { turn, ..Pose::at(centre, size) },
                );
                self.sprite(Sprite::PortalNumber(pair), centre, size);
            }
        }
    }

    /// It turns the way that it walks, and spins a web where it has caught the butterfly.
    pub fn spider(&self, spider: &Avatar, has_caught: bool) {
        let mut centre = self.projection.screen(spider.at);
        let size = self.projection.length(0.85).max(1.5 * SMALLEST);
        if has_caught && !spider.is_gliding() {
            self.web(centre, 0.75 * size);
            centre += vec2(0.32, -0.36) * size;
        }
        let stride = if spider.is_gliding() { spider.flap.sin().round() as i8 } else { 0 };
        let pose = Pose {
            turn: if spider.is_gliding() { spider.turn } else { 0.0 },
            ..Pose::at(centre, size)
        };
        self.shell.style.sprites.pose(self.painter, Sprite::Spider(stride), pose);
    }

    fn web(&self, centre: Pos2, radius: f32) {
        let spoke = |index: u8| Vec2::angled(TAU * f32::from(index) / 8.0 + 0.2) * radius;
        for pen in
            [Stroke::new(3.0, Color32::from_black_alpha(70)), Stroke::new(1.4, Color32::WHITE)]
        {
            for index in 0..8 {
                self.painter.line_segment([centre, centre + spoke(index)], pen);
                for share in [0.45, 0.8] {
                    self.painter.line_segment(
                        [centre + spoke(index) * share, centre + spoke(index + 1) * share],
                        pen,
                    );
                }
            }
        }
    }

    /// The diamond shows even at night, to steer by.
    pub fn goals(&self, game: &Game) {
        let is_open = game.nectar_left() == 0;
        for (centre, size) in game.maze().goals().iter().filter_map(|&goal| self.spot(goal)) {
            let size = (1.15 * size).max(1.3 * SMALLEST);
            self.painter.circle_filled(
                centre,
                0.62 * size,
                Color32::from_rgb(0x8f, 0xdc, 0xf8).gamma_multiply(0.35),
            );
            self.sprite(
                if is_open { Sprite::Diamond } else { Sprite::LockedDiamond },
                centre,
                size,
            );
            let Some(time) = self.time.filter(|_| is_open) else { continue };
            for (delay, offset) in [(0.0, vec2(0.27, -0.24)), (0.25, vec2(-0.22, 0.03))] {
                let share = ((time - delay) % GLINT_EVERY / 0.7).min(1.0) as f32;
                let pose = Pose {
                    turn: share,
                    opacity: (share * TAU / 2.0).sin().max(0.0),
                    ..Pose::at(centre + offset * size, 0.6 * size)
                };
                self.shell.style.sprites.pose(self.painter, Sprite::Sparkle, pose);
            }
        }
    }

    /// The butterfly or, in a flat theme, a disc.
    pub fn player(&self, avatar: &Avatar, is_ghost: bool) {
        let maze = self.scene.maze;
        let theme = self.scene.theme;
        let centre = self.projection.screen(avatar.place());
        let opacity = avatar.opacity(maze) * if is_ghost { 0.45 } else { 1.0 };
        if !is_ghost && avatar.ring() > 0.0 {
            let radius = self.projection.length(0.6).max(SMALLEST) + 90.0 * avatar.ring().powi(2);
            self.painter.circle_stroke(
                centre,
                radius,
                Stroke::new(
                    4.0,
                    self.shell.style.palette.accent.gamma_multiply(avatar.ring().sqrt()),
                ),
            );
        }
        if theme.foliage.is_none() {
            let radius =
                (0.44 * self.projection.length(self.scene.passage_width())).max(SMALLEST / 3.0);
            let player = colour(theme.player);
            match is_ghost {
                true => self.painter.circle_stroke(
                    centre,
                    0.85 * radius,
                    Stroke::new(0.3 * radius, player),
                ),
                false => self.painter.circle_filled(centre, radius, player.gamma_multiply(opacity)),
            };
            return;
        }
        let size = self
            .projection
            .length(if maze.is_blocks() { 1.5 } else { 0.92 * maze.grid().room() })
            .max(1.7 * SMALLEST);
        if !is_ghost {
            self.painter.circle_filled(
                centre,
                0.52 * size,
                Color32::WHITE.gamma_multiply(if size < 40.0 { 0.9 } else { 0.6 } * opacity),
            );
        }
        let pose = Pose { turn: avatar.turn, opacity, ..Pose::at(centre, size) };
        let folded = if self.time.is_some() { 0.5 - 0.5 * avatar.flap.cos() } else { 0.0 };
        let squeeze = 1.0 - folded * if avatar.is_gliding() { 0.6 } else { 0.28 };
        self.shell.style.sprites.pose(self.painter, Sprite::Wings, Pose { squeeze, ..pose });
        self.shell.style.sprites.pose(self.painter, Sprite::Body, pose);
    }
}
