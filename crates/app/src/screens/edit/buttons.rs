//! Buttons that have a picture over their name, and those pictures.

use eframe::egui::{
    Color32, Painter, Pos2, Rect, Response, Sense, Shape, Stroke, StrokeKind, Ui, UiBuilder, vec2,
};
use mazewing_draw::Sprite;

use crate::style::{Style, bold, regular};
use crate::widgets;

const RADIUS: f32 = 12.0;

/// Lines in a square of side 24. A line of one point is a dot.
pub type Lines = &'static [&'static [[i8; 2]]];

pub const WALL: Lines =
    &[&[[4, 20], [5, 15], [16, 4], [20, 8], [9, 19], [4, 20]], &[[13, 7], [17, 11]]];
pub const LINE: Lines = &[&[[5, 19], [19, 5]], &[[5, 19]], &[[19, 5]]];
pub const RECTANGLE: Lines =
    &[&[[4, 6], [20, 6], [20, 18], [4, 18], [4, 6]], &[[4, 6]], &[[20, 18]]];
pub const PAN: Lines = &[
    &[[12, 3], [12, 21]],
    &[[3, 12], [21, 12]],
    &[[9, 6], [12, 3], [15, 6]],
    &[[9, 18], [12, 21], [15, 18]],
    &[[6, 9], [3, 12], [6, 15]],
    &[[18, 9], [21, 12], [18, 15]],
];
pub const MASK: Lines = &[&[
    [12, 20],
    [4, 12],
    [3, 9],
    [4, 6],
    [7, 4],
    [10, 5],
    [12, 8],
    [14, 5],
    [17, 4],
    [20, 6],
    [21, 9],
    [20, 12],
    [12, 20],
]];
pub const ROUTE: Lines =
    &[&[[4, 5], [13, 5], [13, 12], [7, 12], [7, 19], [20, 19]], &[[4, 5]], &[[20, 19]]];
pub const BRIDGE: Lines = &[
    &[[8, 3], [8, 21]],
    &[[16, 3], [16, 21]],
    &[[2, 8], [5, 8]],
    &[[2, 16], [5, 16]],
    &[[19, 8], [22, 8]],
    &[[19, 16], [22, 16]],
];
pub const STAIRS: Lines =
    &[&[[3, 20], [9, 20], [9, 15], [14, 15], [14, 10], [19, 10], [19, 5], [22, 5]]];
pub const ICE: Lines = &[
    &[[12, 3], [12, 21]],
    &[[4, 7], [20, 17]],
    &[[4, 17], [20, 7]],
    &[[9, 4], [12, 7], [15, 4]],
    &[[9, 20], [12, 17], [15, 20]],
];
pub const TERRAIN: Lines = &[
    &[[3, 13], [8, 5], [12, 11], [15, 8], [21, 13]],
    &[[3, 19], [6, 17], [9, 19], [12, 17], [15, 19], [18, 17], [21, 19]],
];
pub const NEW: Lines = &[
    &[[5, 3], [14, 3], [19, 8], [19, 21], [5, 21], [5, 3]],
    &[[12, 10], [12, 16]],
    &[[9, 13], [15, 13]],
];
pub const SIZE: Lines = &[
    &[[4, 12], [12, 12], [12, 20], [4, 20], [4, 12]],
    &[[14, 4], [20, 4], [20, 10]],
    &[[20, 4], [15, 9]],
];
pub const GENERATE: Lines = &[
    &[[4, 4], [20, 4], [20, 20], [4, 20], [4, 4]],
    &[[9, 9]],
    &[[15, 15]],
    &[[15, 9]],
    &[[9, 15]],
];
pub const UNDO: Lines = &[
    &[[9, 4], [4, 9], [9, 14]],
    &[[4, 9], [15, 9], [18, 10], [20, 13], [20, 15], [18, 18], [15, 19], [10, 19]],
];
pub const REDO: Lines = &[
    &[[15, 4], [20, 9], [15, 14]],
    &[[20, 9], [9, 9], [6, 10], [4, 13], [4, 15], [6, 18], [9, 19], [14, 19]],
];
pub const SAVE: Lines = &[
    &[[12, 3], [12, 15]],
    &[[7, 10], [12, 15], [17, 10]],
    &[[4, 16], [4, 20], [20, 20], [20, 16]],
];
pub const CODE: Lines =
    &[&[[9, 9], [20, 9], [20, 20], [9, 20], [9, 9]], &[[5, 15], [4, 15], [4, 4], [15, 4], [15, 5]]];
pub const LEARN: Lines = &[
    &[[2, 9], [12, 4], [22, 9], [12, 14], [2, 9]],
    &[[6, 12], [6, 17], [9, 19], [15, 19], [18, 17], [18, 12]],
];
pub const PRINT: Lines = &[
    &[[7, 9], [7, 3], [17, 3], [17, 9]],
    &[[7, 17], [3, 17], [3, 9], [21, 9], [21, 17], [17, 17]],
    &[[7, 14], [17, 14], [17, 21], [7, 21], [7, 14]],
];
pub const MORE: Lines = &[&[[5, 12]], &[[12, 12]], &[[19, 12]]];
pub const PLAY: Lines = &[&[[7, 4], [20, 12], [7, 20], [7, 4]]];

#[derive(Clone, Copy)]
pub enum ButtonFace {
    Lines(Lines),
    Sprite(Sprite),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ButtonState {
    Plain,
    Chosen,
    Primary,
    Disabled,
}

/// `id` names its label in the catalogues.
pub fn button(
    ui: &mut Ui,
    style: &Style,
    rect: Rect,
    face: ButtonFace,
    id: &str,
    state: ButtonState,
) -> Response {
    let palette = &style.palette;
    let label = style.say(id);
    let builder = UiBuilder::new().max_rect(rect).id_salt(id);
    let ui = &mut ui.new_child(if state == ButtonState::Disabled {
        builder.disabled()
    } else {
        builder
    });
    let response = ui.interact(rect, eframe::egui::Id::unique(id), Sense::click());
    let painter = ui.painter();
    let ink = if state == ButtonState::Primary { palette.on_primary } else { palette.text };
    match state {
        ButtonState::Primary => _ = painter.rect_filled(rect, RADIUS, palette.primary),
        ButtonState::Chosen => {
            let fill = palette
                .card
                .lerp_to_gamma(palette.primary, if palette.is_dark { 0.3 } else { 0.15 });
            painter.rect(rect, RADIUS, fill, Stroke::new(2.0, palette.primary), StrokeKind::Inside);
        }
        ButtonState::Plain | ButtonState::Disabled => {}
    }
    let centre = rect.center() - vec2(0.0, 8.0);
    match face {
        ButtonFace::Lines(lines) => paint_lines(painter, lines, centre, ink),
        ButtonFace::Sprite(sprite) => style.sprites.paint(painter, sprite, centre, 27.0),
    }
    let font =
        if matches!(state, ButtonState::Primary | ButtonState::Chosen) { bold } else { regular };
    let width = painter.layout_no_wrap(label.clone(), font(12.5), ink).size().x;
    let size = (12.5 * (rect.width() - if state == ButtonState::Chosen { 10.0 } else { 5.0 })
        / width)
        .clamp(9.5, 12.5);
    let text = widgets::line(painter, &label, font((2.0 * size).floor() / 2.0), ink, rect.width());
    painter.galley(rect.center() + vec2(0.0, 14.5) - text.size() / 2.0, text, ink);
    widgets::as_button(ui, style, response, &label, RADIUS)
}

fn paint_lines(painter: &Painter, lines: Lines, centre: Pos2, ink: Color32) {
    let pen = Stroke::new(1.8, ink);
    for line in lines {
        let points: Vec<Pos2> = line
            .iter()
            .map(|&[x, y]| centre + vec2(f32::from(x - 12), f32::from(y - 12)))
            .collect();
        match points[..] {
            [dot] => painter.circle_filled(dot, if lines == GENERATE { 1.6 } else { 2.4 }, ink),
            [first, .., last] if first == last => {
                painter.add(Shape::closed_line(points[1..].to_vec(), pen))
            }
            _ => painter.line(points, pen),
        };
    }
}
