//! What a swipe means.

use eframe::egui::Vec2;
use mazewing_core::Shape;
use mazewing_game::Direction;

pub fn direction_of_swipe(motion: Vec2, shape: Shape) -> Direction {
    let eighths = if shape == Shape::Square { 2.0 } else { 1.0 };
    Direction::FLAT[((motion.angle().to_degrees() / 45.0 / eighths).round() * eighths)
        .rem_euclid(8.0) as usize]
}
