//! Gamepads, which press the keyboard's keys. On Linux they are the feature `gamepad`.

#[cfg(any(feature = "gamepad", not(target_os = "linux")))]
mod device;
#[cfg(any(feature = "gamepad", not(target_os = "linux")))]
mod keys;

use eframe::egui::{Context, RawInput};
use mazewing_game::Settings;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PadUse {
    Menus,
    /// Any pad steers the butterfly.
    Game,
    /// The first pad to have been used is the first player's, and any other the second's.
    TwoPlayers,
}

/// Adds what the pads have done to a frame's input.
pub type Feed = Box<dyn FnMut(&mut RawInput, PadUse, &Settings)>;

#[cfg(any(feature = "gamepad", not(target_os = "linux")))]
pub fn feed(ctx: &Context) -> Option<Feed> {
    let mut changes = device::listen(ctx.clone());
    let mut keys = keys::Keys::default();
    Some(Box::new(move |input, pad_use, settings| {
        for (pad, button, is_down) in changes() {
            input.events.extend(keys.event_for(pad, button, is_down, pad_use, settings));
        }
    }))
}

#[cfg(not(any(feature = "gamepad", not(target_os = "linux"))))]
pub fn feed(_: &Context) -> Option<Feed> {
    None
}
