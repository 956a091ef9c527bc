//! Input as the platform gives it, put right before any screen reads it.

use eframe::egui::{Event, PointerButton, Pos2, RawInput, TouchPhase};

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

/// egui sees a drag only if its press, its first move and its release come in three frames. On a
/// slow phone a quick swipe fits in one, so its later events are held for the next frames.
#[derive(Default)]
pub struct DragPacer {
    /// Where the press was, until it has become a drag.
    origin: Option<Pos2>,
    held: Vec<Event>,
}

impl DragPacer {
    /// True if events are held, so that another frame is needed.
    pub fn apply(&mut self, input: &mut RawInput) -> bool {
        /// Past any wobble of a tap, in points.
        const DRAG: f32 = 12.0;
        input.events.splice(..0, self.held.drain(..));
        let mut has_pressed = false;
        let mut has_begun_drag = false;
        let first_held = input.events.iter().position(|event| match *event {
            Event::PointerButton { pressed: false, .. }
            | Event::Touch { phase: TouchPhase::End, .. } => {
                self.origin = None;
                has_begun_drag
            }
            Event::PointerButton { pos, .. } => {
                self.origin = Some(pos);
                has_pressed = true;
                false
            }
            Event::PointerMoved(at) if self.origin.is_some_and(|it| it.distance(at) > DRAG) => {
                if !has_pressed {
                    self.origin = None;
                    has_begun_drag = true;
                }
                has_pressed
            }
            _ => false,
        });
        self.held = input.events.split_off(first_held.unwrap_or(input.events.len()));
        !self.held.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use eframe::egui::{Modifiers, pos2};

    use super::*;

    fn frames(distance: f32) -> Vec<usize> {
        let button = |x, pressed| Event::PointerButton {
            pos: pos2(x, 0.0),
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        let mut events = vec![
            button(0.0, true),
            Event::PointerMoved(pos2(distance, 0.0)),
            button(distance, false),
        ];
        let mut pacer = DragPacer::default();
        let frame = |_| {
            let mut input = RawInput { events: std::mem::take(&mut events), ..Default::default() };
            pacer.apply(&mut input);
            input.events.len()
        };
        (0..4).map(frame).collect()
    }

    #[test]
    fn a_sudden_swipe_takes_three_frames_and_a_tap_one() {
        assert_eq!(frames(90.0), [1, 1, 1, 0]);
        assert_eq!(frames(3.0), [3, 0, 0, 0]);
    }
}
