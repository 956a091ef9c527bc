//! Icons, as shapes: the fonts have no arrows.

use eframe::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, vec2};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Icon {
    Play,
    Pause,
    Back,
    Forward,
    Plus,
    Minus,
    /// Four corners: show the whole maze.
    Fit,
    Lock,
}

impl Icon {
    /// `size` is the side of the square that it fills.
    pub fn paint(self, painter: &Painter, centre: Pos2, size: f32, colour: Color32) {
        let at = |x: f32, y: f32| centre + vec2(x, y) * size / 2.0;
        let pen = Stroke::new((size / 7.0).max(1.5), colour);
        let line = |points: &[Pos2]| {
            painter.line(points.to_vec(), pen);
        };
        let block = |from, to| {
            painter.rect_filled(Rect::from_two_pos(from, to), size / 10.0, colour);
        };
        match self {
            Self::Play => drop(painter.add(Shape::convex_polygon(
                vec![at(-0.7, -1.0), at(1.05, 0.0), at(-0.7, 1.0)],
                colour,
                Stroke::NONE,
            ))),
            Self::Pause => [-1.0, 1.0]
                .into_iter()
                .for_each(|side| block(at(0.2 * side, -0.85), at(0.75 * side, 0.85))),
            Self::Back => line(&[at(0.3, -0.8), at(-0.5, 0.0), at(0.3, 0.8)]),
            Self::Forward => line(&[at(-0.3, -0.8), at(0.5, 0.0), at(-0.3, 0.8)]),
            Self::Minus => line(&[at(-0.85, 0.0), at(0.85, 0.0)]),
            Self::Plus => [(0.85, 0.0), (0.0, 0.85)]
                .into_iter()
                .for_each(|(x, y)| line(&[at(-x, -y), at(x, y)])),
            Self::Fit => [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].into_iter().for_each(
                |(x, y)| {
                    line(&[at(0.25 * x, 0.85 * y), at(0.85 * x, 0.85 * y), at(0.85 * x, 0.25 * y)]);
                },
            ),
            Self::Lock => {
                painter.circle_stroke(at(0.0, -0.35), 0.22 * size, pen);
                block(at(-0.8, -0.2), at(0.8, 0.95));
            }
        }
    }
}
