//! The window, for desktop and browser. This crate is internal to Mazewing and may change in any
//! release.
//!
//! [`App`] holds a stack of screens and one `Shell`, which is everything that screens share: the
//! player's profile, the words, the colours, messages, files, and work that must not freeze the
//! window.

mod app;
mod board;
#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod files;
mod gamepad;
mod job;
mod menu;
mod overlays;
mod screens;
mod shell;
mod sound;
mod sprites;
mod starting;
mod style;
mod view;
mod widgets;

pub use app::{App, Launch, Opening};
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::{WindowError, run};
pub use files::Disk;
