//! Input as the platform gives it, put right before any screen reads it.

use eframe::egui::{Event, PointerButton, RawInput};

/// A browser reports a finger both as a pointer and as a touch, and eframe passes on both presses
/// and both releases. A tool that toggles would act twice.
#[derive(Default)]
pub struct RepeatFilter {
    is_down: bool,
}

impl RepeatFilter {
    pub fn apply(&mut self, input: &mut RawInput) {
        input.events.retain(|event| match *event {
            Event::PointerButton { button: PointerButton::Primary, pressed, .. } => {
                // A second release is harmless, and may be the only one after a drag out of the
                // window.
                let is_repeat = pressed && self.is_down;
                self.is_down = pressed;
                !is_repeat
            }
            Event::PointerGone | Event::WindowFocused(false) => {
                self.is_down = false;
                true
            }
            _ => true,
        });
    }
}
