//! Choices as small pictures in rows.

use eframe::egui::{Color32, Rect, Sense, Stroke, StrokeKind, TextureHandle, Ui, vec2};
use mazewing_draw::{Drawing, Raster, point};

use super::{as_button, line};
use crate::sprites::{WHOLE_TEXTURE, texture_of};
use crate::style::{Style, regular};

const LEAST_WIDTH: f32 = 60.0;
const HEIGHT: f32 = 72.0;
const GAP: f32 = 5.0;
const PICTURE: f32 = 44.0;

pub struct Thumbnail {
    pub label: String,
    pub name: &'static str,
    /// Gives the picture for `name`, in the unit square round the origin.
    pub draw: fn(&str) -> Option<Drawing>,
}

/// Each choice comes with whether it is chosen. Gives the one that was pressed.
pub fn gallery<T>(
    ui: &mut Ui,
    style: &Style,
    choices: impl IntoIterator<Item = (T, Thumbnail, bool)>,
) -> Option<T> {
    let room = ui.available_width() + GAP;
    let across = (room / (LEAST_WIDTH + GAP)).floor().max(1.0);
    let size = vec2((room / across - GAP).floor(), HEIGHT);
    let palette = &style.palette;
    let mut pressed = None;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(GAP, GAP);
        for (choice, thumbnail, is_chosen) in choices {
            let (rect, response) = ui.allocate_exact_size(size, Sense::click());
            let (fill, edge, ink) = match is_chosen {
                true => (palette.primary, palette.primary, palette.on_primary),
                false => (palette.well, palette.line, palette.text),
            };
            if ui.is_rect_visible(rect) {
                let painter = ui.painter();
                let (above, below) = rect.split_top_bottom_at_y(rect.bottom() - 20.0);
                painter.rect(rect, 10, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
                // The pictures are drawn for paper, and their dark lines need it in a dark theme.
                painter.rect_filled(above.shrink(2.0), 8, Color32::WHITE);
                let place = Rect::from_center_size(above.center(), vec2(PICTURE, PICTURE));
                painter.image(texture(ui, &thumbnail).id(), place, WHOLE_TEXTURE, Color32::WHITE);
                let label = line(painter, &thumbnail.label, regular(11.0), ink, rect.width());
                painter.galley(below.center() - label.size() / 2.0 - vec2(0.0, 1.0), label, ink);
            }
            let response = as_button(ui, style, response, &thumbnail.label, 10.0);
            ui.ctx().accesskit_node_builder(response.id, |node| node.set_toggled(is_chosen.into()));
            if response.clicked() {
                pressed = Some(choice);
            }
        }
    });
    pressed
}

/// Each is drawn once, when it first comes into view.
fn texture(ui: &Ui, thumbnail: &Thumbnail) -> TextureHandle {
    let side = (1.5 * PICTURE * ui.pixels_per_point()) as u32;
    let id = ui.scope_id().with((thumbnail.name, side));
    ui.data(|data| data.get_temp(id)).unwrap_or_else(|| {
        let mut raster = Raster::new(side, side, point(-0.5, -0.5), side.into());
        (thumbnail.draw)(thumbnail.name).unwrap_or_default().draw(&mut raster);
        let texture = texture_of(ui.ctx(), &raster);
        ui.data_mut(|data| _ = data.insert_temp(id, texture.clone()));
        texture
    })
}
