//! Content that lies outside the flow of a layout.

use eframe::egui::{Layout, Popup, PopupCloseBehavior, Rect, Response, Ui, UiBuilder};

/// Lays `content` out in `rect`, whatever else is there.
pub fn within<T>(ui: &mut Ui, rect: Rect, layout: Layout, content: impl FnOnce(&mut Ui) -> T) -> T {
    content(&mut ui.new_child(UiBuilder::new().max_rect(rect).layout(layout)))
}

/// What drops down from a button. It stays open until `content` closes it, or a click lands
/// outside.
pub fn drop_down(button: &Response, width: f32, content: impl FnOnce(&mut Ui)) {
    let room = button.ctx.content_rect().size();
    let spacing = button.ctx.global_style().spacing.clone();
    Popup::from_toggle_button_response(button)
        .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
        .gap(4.0)
        .show(|ui| {
            *ui.spacing_mut() = spacing;
            ui.set_width(width.min(room.x - 40.0));
            let height = room.y - 150.0;
            super::scroll_area().max_height(height).min_scrolled_height(height).show(ui, content);
        });
}
