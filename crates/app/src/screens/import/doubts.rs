//! Rings round the places in a picture that the warnings are about.

use eframe::egui::{Color32, Painter, Stroke};
use mazewing_draw::Point;
use mazewing_files::internal::Placement;

use super::plane::PreviewPlane;
use crate::style::hex;
use crate::view::Projection;

/// As in the picture that the command saves.
const RING: Color32 = hex(0xe60028);
/// More rings than this would hide the picture.
const MOST_RINGS: usize = 200;
/// The least radius of a ring, in points.
const LEAST_RADIUS: f32 = 9.0;

/// In pixels of the picture. Where the two sides come closest is first.
pub fn places(placement: &Placement) -> impl Iterator<Item = [f64; 2]> {
    let between = |[near, far]: [[f64; 2]; 2]| [0, 1].map(|axis| near[axis].midpoint(far[axis]));
    let closest = placement.closest().map(between);
    closest.into_iter().chain(placement.doubts().iter().copied()).take(MOST_RINGS)
}

pub fn paint(painter: &Painter, projection: &Projection, plane: PreviewPlane<'_>) {
    let Some(placement) = plane.attempt.placement() else { return };
    let ring = |centre: Point, radius: f32| {
        let at = projection.screen(centre);
        painter.circle_stroke(at, radius, Stroke::new(5.5, Color32::WHITE));
        painter.circle_stroke(at, radius + 1.25, Stroke::new(3.0, RING));
    };
    let radius = projection.length(0.5 * plane.corridor()).max(LEAST_RADIUS);
    for &place in placement.doubts().iter().take(MOST_RINGS) {
        ring(plane.of_pixel(place), radius);
    }
    if let Some([near, far]) = placement.closest().map(|sides| sides.map(|at| plane.of_pixel(at))) {
        let across = projection.length(0.8 * (far - near).length());
        ring((near + far) * 0.5, across.max(2.0 * radius));
        for side in [near, far] {
            painter.circle(projection.screen(side), 3.5, RING, Stroke::new(1.0, Color32::WHITE));
        }
    }
}
