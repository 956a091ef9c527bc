//! Content that lies outside the flow of a layout.

use eframe::egui::{
    Align, Align2, Area, Id, Layout, Popup, PopupCloseBehavior, Rect, Response, Stroke, Ui,
    UiBuilder,
};

use crate::style::Palette;

/// Lays `content` out in `rect`, whatever else is there.
pub fn within<T>(ui: &mut Ui, rect: Rect, layout: Layout, content: impl FnOnce(&mut Ui) -> T) -> T {
    content(&mut ui.new_child(UiBuilder::new().max_rect(rect).layout(layout)))
}

/// A place for controls that keep their ids, whatever comes and goes before them. A control whose
/// id changes loses the keyboard, and a click that has begun.
pub fn named_child(ui: &mut Ui, name: &str, rect: Rect, layout: Layout) -> Ui {
    let id = ui.scope_id().with(name);
    ui.new_child(UiBuilder::new().scope_id(id).max_rect(rect).layout(layout))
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
            super::scroll_area(ui).max_height(height).min_scrolled_height(height).show(ui, content);
        });
}

/// A card over the middle of `area` or, in a low window, of all the room under the menus.
pub fn floating_card(
    ui: &Ui,
    palette: Palette,
    name: &str,
    area: Rect,
    width: f32,
    content: impl FnOnce(&mut Ui),
) {
    let is_low = super::is_sideways(ui);
    let centre = if is_low { ui.max_rect().center() } else { area.center() };
    let margin = if is_low { 14.0 } else { 22.0 };
    Area::new(Id::unique(name)).pivot(Align2::CENTER_CENTER).fixed_pos(centre).show(
        ui.ctx(),
        |ui| {
            let edge = Stroke::new(1.0, palette.line);
            super::card_frame(&palette).stroke(edge).inner_margin(margin).show(ui, |ui| {
                ui.set_width(width.min(ui.ctx().content_rect().width() - 24.0) - 2.0 * margin);
                super::within_the_window(ui, 56.0 + 2.0 * margin, |ui| {
                    ui.with_layout(Layout::top_down(Align::Center), |ui| content(ui))
                });
            });
        },
    );
}
