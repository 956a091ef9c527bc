//! Listening to gamepads.

use eframe::egui::Context;
use gilrs::{Axis, Button, EventType, Gilrs};

/// A stick presses a direction past the first tilt, and lets go within the second, so that it does
/// not chatter.
const TILTS: (f32, f32) = (0.6, 0.4);

/// A pad's number, one of its buttons, and whether that is now down.
pub type Change = (usize, Button, bool);

fn changes_by(event: gilrs::Event) -> Vec<Change> {
    changes_of(event.event)
        .into_iter()
        .map(|(button, is_down)| (event.id.into(), button, is_down))
        .collect()
}

/// The buttons that an event presses or releases. The left stick works the direction pad.
fn changes_of(event: EventType) -> Vec<(Button, bool)> {
    let tilt = |ends: [Button; 2], value: f32| {
        let sides = ends.into_iter().zip([-value, value]);
        sides
            .filter(|&(_, tilt)| !(TILTS.1..TILTS.0).contains(&tilt))
            .map(|(end, tilt)| (end, tilt >= TILTS.0))
            .collect()
    };
    match event {
        EventType::ButtonPressed(button, _) => vec![(button, true)],
        EventType::ButtonReleased(button, _) => vec![(button, false)],
        EventType::AxisChanged(Axis::LeftStickX, value, _) => {
            tilt([Button::DPadLeft, Button::DPadRight], value)
        }
        EventType::AxisChanged(Axis::LeftStickY, value, _) => {
            tilt([Button::DPadDown, Button::DPadUp], value)
        }
        EventType::Disconnected => {
            [Button::DPadLeft, Button::DPadRight, Button::DPadDown, Button::DPadUp]
                .map(|end| (end, false))
                .into()
        }
        _ => Vec::new(),
    }
}

/// A thread sleeps until a pad stirs, and then wakes the window.
#[cfg(not(target_arch = "wasm32"))]
pub fn listen(ctx: Context) -> impl FnMut() -> Vec<Change> {
    let (sender, receiver) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        let Ok(mut pads) = Gilrs::new() else { return };
        loop {
            let changes = pads.next_event_blocking(None).map(changes_by).unwrap_or_default();
            for change in changes {
                let Ok(()) = sender.send(change) else { return };
                ctx.request_repaint();
            }
        }
    });
    move || receiver.try_iter().collect()
}

/// A browser must be asked, each frame, for as long as a pad is there.
#[cfg(target_arch = "wasm32")]
pub fn listen(ctx: Context) -> impl FnMut() -> Vec<Change> {
    let mut pads = Gilrs::new().ok();
    move || {
        let Some(pads) = &mut pads else { return Vec::new() };
        let changes = std::iter::from_fn(|| pads.next_event()).flat_map(changes_by).collect();
        if pads.gamepads().next().is_some() {
            ctx.request_repaint_after(std::time::Duration::from_millis(25));
        }
        changes
    }
}
