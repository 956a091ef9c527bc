//! What the program or the page round the window provides.

use std::path::Path;
use std::sync::Arc;

use eframe::egui::Context;
use mazewing_game::{Language, System, Waker};

use crate::bot::StartBot;

/// What differs between a desktop, a browser and a test.
pub struct Host {
    /// How the player's own files are read and written.
    pub disk: Disk,
    /// The date, seeds and memory.
    pub system: System,
    /// The language to use until the player chooses one.
    pub language: Language,
    /// The address of a browser version, which shared results link to.
    pub site: Option<String>,
    /// Whether a file can be dropped on the window. Under Wayland none can.
    pub takes_drops: bool,
    /// How a bot is run. A browser can run none.
    pub start_bot: Option<StartBot>,
    /// Called with the moves of each win.
    pub on_win: Box<dyn FnMut(u32)>,
}

/// How files are read and replaced. An error is its cause, in words.
#[derive(Clone, Copy)]
pub struct Disk {
    /// Reads a whole file.
    pub read: fn(&Path) -> Result<Vec<u8>, String>,
    /// Replaces a file whole or not at all.
    pub write: fn(&Path, &[u8]) -> Result<(), String>,
    /// Finds system fonts that have these characters, for printing.
    pub fonts: fn(&[char]) -> Vec<mazewing_files::print::Font>,
}

pub(crate) fn waker(ctx: &Context) -> Waker {
    let ctx = ctx.clone();
    Arc::new(move || ctx.request_repaint())
}
