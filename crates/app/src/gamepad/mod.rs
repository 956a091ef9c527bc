//! Gamepads, which press the keyboard's keys. On Linux they are the feature `gamepad`.

#[cfg(any(feature = "gamepad", not(target_os = "linux")))]
mod device;
#[cfg(any(feature = "gamepad", not(target_os = "linux")))]
mod keys;

use eframe::egui::{Context, RawInput};
use mazewing_game::Settings;

/// Adds what the pads have done to a frame's input. It is given the settings while a game is taking
/// moves.
pub type Feed = Box<dyn FnMut(&mut RawInput, Option<&Settings>)>;

#[cfg(any(feature = "gamepad", not(target_os = "linux")))]
pub fn feed(ctx: &Context) -> Option<Feed> {
    let mut changes = device::listen(ctx.clone());
    let mut keys = keys::Keys::default();
    Some(Box::new(move |input, settings| {
        for (button, is_down) in changes() {
            input.events.extend(keys.event_for(button, is_down, settings));
        }
    }))
}

#[cfg(not(any(feature = "gamepad", not(target_os = "linux"))))]
pub fn feed(_: &Context) -> Option<Feed> {
    None
}
