//! A burst of flowers and stars. Each piece's place is a function of the time, so nothing is kept.

use eframe::egui::{Painter, Pos2, Vec2, vec2};
use mazewing_core::internal::mix;
use mazewing_draw::{Sprite, rgb};

use crate::shell::Shell;
use crate::sprites::Pose;

pub const SECONDS: f32 = 2.8;
const PIECES: u64 = 90;
const PETALS: [u32; 4] = [0xf7a1c0, 0xcdb0f5, 0xf2607e, 0x8fdcf5];

/// The burst from `from`, `age` seconds on. It leans toward the middle of the painter's area.
pub fn paint(painter: &Painter, shell: &Shell, from: Pos2, age: f32) {
    let area = painter.clip_rect();
    for piece in 0..PIECES {
        let chance = |trait_index: u64| (mix(8 * piece + trait_index + 1) % 1000) as f32 / 1000.0;
        let spread =
            Vec2::angled(std::f32::consts::TAU * chance(0)) * chance(1).sqrt() * 0.55 * area.size();
        let thrown = (area.center() - from - vec2(0.0, 0.2 * area.height()))
            * (0.5 + 0.6 * chance(2))
            + spread;
        let fall =
            vec2(14.0 * (3.0 * age + 6.0 * chance(3)).sin(), (30.0 + 40.0 * chance(4)) * age * age);
        let centre = from + thrown * (1.0 - (-4.0 * age).exp()) + fall;
        let sprite = if piece % 5 == 4 {
            Sprite::Star(true)
        } else {
            Sprite::Flower(rgb(PETALS[piece as usize % 5]))
        };
        let turn = 8.0 * (chance(5) - 0.5) * age;
        let opacity = ((SECONDS - age) / 0.8).clamp(0.0, 1.0);
        shell.style.sprites.pose(
            painter,
            sprite,
            Pose { turn, opacity, ..Pose::at(centre, 16.0 + 12.0 * chance(6)) },
        );
    }
}
