//! Cards behind words that would be lost among leaves.

use eframe::egui::{Rect, Shape, Ui, vec2};

use crate::style::Palette;

/// Shapes that come this near each other share a card.
const GAP: f32 = 30.0;

/// If `is_needed`, puts a card behind each group of the shapes that `content` paints.
pub fn with_backdrop<T>(
    ui: &mut Ui,
    palette: Palette,
    is_needed: bool,
    content: impl FnOnce(&mut Ui) -> T,
) -> T {
    let behind = ui.painter().add(Shape::Noop);
    let answer = content(ui);
    if !is_needed {
        return answer;
    }
    let mut groups: Vec<Rect> = Vec::new();
    ui.ctx().graphics(|layers| {
        let painted = layers.get(ui.layer_id()).into_iter().flat_map(|list| list.all_entries());
        for entry in painted.skip(behind.0) {
            let mut group = entry.shape.visual_bounding_rect();
            if !group.is_positive() {
                continue;
            }
            while let Some(near) =
                groups.iter().position(|other| other.expand(GAP).intersects(group))
            {
                group |= groups.swap_remove(near);
            }
            groups.push(group);
        }
    });
    let fill = palette.card.gamma_multiply(if palette.is_outlined { 1.0 } else { 0.92 });
    let margin =
        if ui.max_rect().size().min_elem() < 500.0 { vec2(6.0, 5.0) } else { vec2(14.0, 8.0) };
    let cards = groups.into_iter().map(|group| Shape::rect_filled(group.expand2(margin), 14, fill));
    ui.painter().set(behind, Shape::Vec(cards.collect()));
    answer
}
