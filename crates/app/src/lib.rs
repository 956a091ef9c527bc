//! The window, for desktop and browser. This crate is internal to Mazewing and may change in any
//! release.
//!
//! [`App`] holds a stack of screens and one `Shell`, through which a screen reaches the profile,
//! dialogs, files and slow work. Widgets get only the `Style`: the words and the colours. No screen
//! imports another; it asks for one with a `Route`.

mod announcer;
mod app;
mod board;
mod bot;
#[cfg(target_arch = "wasm32")]
mod browser;
mod channel;
mod clipboard;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod files;
mod fonts;
mod gamepad;
mod held_keys;
mod host;
mod inside;
mod key_names;
mod menu;
mod navigation;
mod overlays;
mod pictures;
mod raw_input;
mod reading;
mod screen;
mod screen_stack;
mod screens;
mod shell;
mod sound;
mod sprites;
mod stored;
mod style;
mod toast;
mod view;
mod widgets;

pub use app::{App, Launch, Opening};
pub use bot::{BotCommand, BotLink, BotProcess, StartBot};
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::{WindowError, run};
pub use host::{Disk, Host};
