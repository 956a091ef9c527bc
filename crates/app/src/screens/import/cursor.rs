//! Pointing at a place in the preview with the keys.

use eframe::egui::{
    Color32, EventFilter, Key, Modifiers, Painter, Pos2, Response, Stroke, Ui, vec2,
};

/// The steps across and down that the arrow keys ask of a focused widget. Shift makes ten of one.
pub fn arrow_steps(ui: &Ui, focused: &Response) -> [i32; 2] {
    let arrows =
        EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(focused.id, arrows));
    let presses =
        |modifiers, key| ui.input_mut(|input| input.count_and_consume_key(modifiers, key)) as i32;
    let steps = |key| 10 * presses(Modifiers::SHIFT, key) + presses(Modifiers::NONE, key);
    [steps(Key::ArrowRight) - steps(Key::ArrowLeft), steps(Key::ArrowDown) - steps(Key::ArrowUp)]
}

/// Cross hairs that show on any picture, with arms that span `reach`.
pub fn paint_cross(painter: &Painter, at: Pos2, reach: std::ops::RangeInclusive<f32>) {
    for pen in [Stroke::new(5.0, Color32::WHITE), Stroke::new(2.0, Color32::BLACK)] {
        for arm in [vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(-1.0, 0.0), vec2(0.0, -1.0)] {
            painter.line_segment([at + *reach.start() * arm, at + *reach.end() * arm], pen);
        }
    }
}
